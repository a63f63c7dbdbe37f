-- Training. A spot is a position, as in "35-48-18": the player's score, the opponent's, the turn total.

-- The last question that a player answered, and how many they have answered in all.
CREATE TABLE training_latest (
    player BIGINT PRIMARY KEY,
    number BIGINT NOT NULL,
    spot   TEXT NOT NULL,
    answer TEXT NOT NULL
);

-- The mistakes from a player's games that they have since answered right.
CREATE TABLE training_learned (
    player     BIGINT NOT NULL,
    learned_at BIGINT NOT NULL,
    spot       TEXT NOT NULL,
    PRIMARY KEY (player, learned_at, spot)
);

-- The leaderboards, kept up to date so that reading one adds nothing up. The program fills them from
-- the stored games, in the transaction that runs this file.
DROP TABLE standings;
CREATE TABLE standings (
    player  BIGINT NOT NULL,
    place   BIGINT NOT NULL,
    -- The request that had last reset the place, or 0. Only rows of the latest era are shown, so a
    -- reset takes no longer in a large server.
    era     BIGINT NOT NULL,
    -- The `by` of the leaderboard
    ranking TEXT NOT NULL,
    -- A UTC month, as in 202612, or 0 for all time
    period  BIGINT NOT NULL,
    -- Higher is better, and NULL is not ranked. For skill it is the mean cost of a game, negated.
    score   BIGINT,
    -- Fewer is better between equal scores
    losses  BIGINT NOT NULL,
    games   BIGINT NOT NULL,
    PRIMARY KEY (player, place, era, ranking, period)
);
CREATE INDEX standings_in_order ON standings (place, era, ranking, period, score DESC, losses, player)
    WHERE score IS NOT NULL;

-- The latest request that took everyone, or one player, off a place's leaderboards.
CREATE TABLE resets (
    place   BIGINT PRIMARY KEY,
    request BIGINT NOT NULL
);
CREATE TABLE removals (
    player  BIGINT NOT NULL,
    place   BIGINT NOT NULL,
    request BIGINT NOT NULL,
    PRIMARY KEY (player, place)
);
-- The question before either is answered once. `question` is the request that asked it.
CREATE TABLE closed_questions (
    question  BIGINT PRIMARY KEY,
    confirmed BIGINT NOT NULL
);

-- A player's name in a place is the latest of three, by the request in `named_by`. A move writes a
-- tally anyway, so it leaves the name there. All else leaves it in `names`.
CREATE TABLE names (
    player   BIGINT NOT NULL,
    place    BIGINT NOT NULL,
    name     TEXT NOT NULL,
    named_by BIGINT NOT NULL,
    PRIMARY KEY (player, place)
);
ALTER TABLE pig_tallies ADD COLUMN name TEXT;
ALTER TABLE pig_tallies ADD COLUMN named_by BIGINT;
ALTER TABLE dice_tallies ADD COLUMN name TEXT;
ALTER TABLE dice_tallies ADD COLUMN named_by BIGINT;

-- Accuracy is read from `grades` alone.
ALTER TABLE pig_tallies DROP COLUMN thrown;

-- For the duels of a pair. Against the computer, a player never has the first seat.
CREATE INDEX first_seats ON seats (player) WHERE seat = 0;

-- SQLite and PostgreSQL both run this file. Times are milliseconds since 1970.

CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    -- pig (against the computer), table, dice, or an invitation: duel or open
    kind       TEXT NOT NULL,
    level      TEXT,
    place      BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    seed       TEXT NOT NULL,
    salt       TEXT NOT NULL,
    -- Pig: its turns, as in "0:4231b 1:55h 0:6". Three Dice: "won tied lost run".
    moves      TEXT NOT NULL,
    moved_at   BIGINT NOT NULL,
    last_mover BIGINT,
    hints      BIGINT NOT NULL DEFAULT 0,
    -- The revision at which the latest hint was counted
    hinted     BIGINT NOT NULL DEFAULT -1,
    -- The request that ended the game, which also orders finished games
    ended_by   BIGINT
);

-- The computer has no row. A forgotten player leaves one with no player and no name.
CREATE TABLE seats (
    game   TEXT NOT NULL,
    seat   BIGINT NOT NULL,
    player BIGINT,
    name   TEXT,
    PRIMARY KEY (game, seat)
);
CREATE INDEX seats_by_player ON seats (player);

-- One row for each player, place and kind (pig, table or dice), so each has one live game at most.
CREATE TABLE slots (
    player    BIGINT NOT NULL,
    place     BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    live_game TEXT,
    last_game TEXT,
    next_seed TEXT,
    PRIMARY KEY (player, place, kind)
);
CREATE INDEX slots_in_use ON slots (live_game) WHERE live_game IS NOT NULL;

-- Requests that have taken effect, so that a repeated one does not take effect again.
CREATE TABLE handled (
    request BIGINT PRIMARY KEY
);

CREATE TABLE pig_tallies (
    player BIGINT NOT NULL,
    place  BIGINT NOT NULL,
    easy_won BIGINT NOT NULL, easy_lost BIGINT NOT NULL,
    steady_won BIGINT NOT NULL, steady_lost BIGINT NOT NULL,
    perfect_won BIGINT NOT NULL, perfect_lost BIGINT NOT NULL,
    table_won BIGINT NOT NULL, table_lost BIGINT NOT NULL,
    turns BIGINT NOT NULL, busts BIGINT NOT NULL, best_turn BIGINT NOT NULL,
    -- Winning chance, here and below in billionths
    thrown BIGINT NOT NULL,
    own_1 BIGINT NOT NULL, own_2 BIGINT NOT NULL, own_3 BIGINT NOT NULL,
    own_4 BIGINT NOT NULL, own_5 BIGINT NOT NULL, own_6 BIGINT NOT NULL,
    computer_1 BIGINT NOT NULL, computer_2 BIGINT NOT NULL, computer_3 BIGINT NOT NULL,
    computer_4 BIGINT NOT NULL, computer_5 BIGINT NOT NULL, computer_6 BIGINT NOT NULL,
    PRIMARY KEY (player, place)
);

CREATE TABLE dice_tallies (
    player BIGINT NOT NULL,
    place  BIGINT NOT NULL,
    won BIGINT NOT NULL, tied BIGINT NOT NULL, lost BIGINT NOT NULL, best_run BIGINT NOT NULL,
    triples BIGINT NOT NULL, straights BIGINT NOT NULL, pairs BIGINT NOT NULL, junk BIGINT NOT NULL,
    own_2 BIGINT NOT NULL, own_3 BIGINT NOT NULL, own_5 BIGINT NOT NULL, own_7 BIGINT NOT NULL,
    computer_2 BIGINT NOT NULL, computer_3 BIGINT NOT NULL,
    computer_5 BIGINT NOT NULL, computer_7 BIGINT NOT NULL,
    PRIMARY KEY (player, place)
);

-- One row for each finished game against the computer.
CREATE TABLE grades (
    game     TEXT PRIMARY KEY,
    player   BIGINT NOT NULL,
    place    BIGINT NOT NULL,
    level    TEXT NOT NULL,
    ended_by BIGINT NOT NULL,
    thrown   BIGINT NOT NULL,
    hints    BIGINT NOT NULL
);
CREATE INDEX grades_by_player ON grades (player, ended_by);
CREATE INDEX grades_for_skill ON grades (player, place, level, ended_by);

-- The leaderboards, kept up to date so that reading one adds nothing up.
CREATE TABLE standings (
    player BIGINT NOT NULL,
    place  BIGINT NOT NULL,
    name   TEXT NOT NULL,
    won    BIGINT NOT NULL,
    lost   BIGINT NOT NULL,
    skill  BIGINT,
    PRIMARY KEY (player, place)
);
CREATE INDEX standings_by_wins ON standings (place, won DESC, lost, player);
CREATE INDEX standings_by_skill ON standings (place, skill, player) WHERE skill IS NOT NULL;

CREATE TABLE pings (
    challenger BIGINT NOT NULL,
    challenged BIGINT NOT NULL,
    place      BIGINT NOT NULL,
    pinged_at  BIGINT NOT NULL,
    PRIMARY KEY (challenger, challenged, place)
);

CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

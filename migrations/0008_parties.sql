CREATE TABLE parties (
    id        TEXT PRIMARY KEY,
    place     BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    language  TEXT,
    seconds   BIGINT NOT NULL,
    seed      TEXT NOT NULL,
    salt      BIGINT NOT NULL,
    -- The request that opened it, by which its host joined
    opened_by BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- It grows with every step of the clock's, and not with a player's joining or holding.
    revision  BIGINT NOT NULL,
    -- resting, rolling, finished or abandoned
    phase     TEXT NOT NULL,
    -- Each round's dice, as in "46351 2224"
    rolls     TEXT NOT NULL,
    -- What a hold would bank now
    stake     BIGINT NOT NULL,
    -- The process that keeps its time, and when that last did something
    keeper    BIGINT,
    moved_at  BIGINT NOT NULL,
    ended_at  BIGINT
);
CREATE UNIQUE INDEX one_party_in_a_channel ON parties (channel) WHERE ended_at IS NULL;

-- Seats are in the order of `joined_by`. A forgotten player leaves a row with no player and no name.
CREATE TABLE party_guests (
    party      TEXT NOT NULL,
    joined_by  BIGINT NOT NULL,
    player     BIGINT,
    name       TEXT,
    score      BIGINT NOT NULL DEFAULT 0,
    -- For each hold its round and how many dice were showing, as in " 1:3 4:6"
    holds      TEXT NOT NULL DEFAULT '',
    held_round BIGINT NOT NULL DEFAULT 0,
    held_at    BIGINT NOT NULL DEFAULT 0,
    won        BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (party, joined_by)
);
CREATE UNIQUE INDEX guests_by_player ON party_guests (player, party);
CREATE INDEX guests_by_score ON party_guests (party, score);

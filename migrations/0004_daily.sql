-- The daily five. A day is its number: 1 is 2026-12-01.

-- `day` is the latest that the player opened, and `streak` is as it stood on `last_finished`.
CREATE TABLE daily_progress (
    player         BIGINT PRIMARY KEY,
    revision       BIGINT NOT NULL,
    day            BIGINT NOT NULL,
    last_finished  BIGINT,
    streak         BIGINT NOT NULL,
    right_in_month BIGINT NOT NULL,
    right_ever     BIGINT NOT NULL
);

CREATE TABLE daily_answers (
    player  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    -- One to five, as in "roll hold"
    answers TEXT NOT NULL,
    PRIMARY KEY (player, day)
);

-- The channels in which a player posted the last card that they shared.
CREATE TABLE daily_shares (
    player  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    PRIMARY KEY (player, day, channel)
);

-- A row for each right answer, with the player's running total. It tells how many came before a
-- server's leaderboards were cleared.
CREATE TABLE daily_points (
    player  BIGINT NOT NULL,
    request BIGINT NOT NULL,
    total   BIGINT NOT NULL,
    PRIMARY KEY (player, request)
);

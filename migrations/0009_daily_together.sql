CREATE TABLE daily_bonuses (
    player   BIGINT NOT NULL,
    day      BIGINT NOT NULL,
    chosen   BIGINT NOT NULL,
    is_right BIGINT NOT NULL,
    request  BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);

-- Who opened a day's five in which server, with a copy of how far they have come, so that a server's
-- day is counted from one index. A player keeps only their last two days.
CREATE TABLE daily_entries (
    player  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    place   BIGINT NOT NULL,
    -- As in `standings`
    era     BIGINT NOT NULL,
    answers TEXT NOT NULL DEFAULT '',
    -- Twice the right answers, and one more for a star. NULL until all five are answered.
    mark    BIGINT,
    streak  BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day, place)
);
CREATE INDEX daily_entries_here ON daily_entries (place, day, era, mark, answers, streak, player);

CREATE TABLE daily_posts (
    place         BIGINT PRIMARY KEY,
    revision      BIGINT NOT NULL,
    is_on         BIGINT NOT NULL,
    channel       BIGINT NOT NULL,
    language      TEXT,
    day           BIGINT NOT NULL,
    -- unsent, unsure, posted, gone, closed, deleted or refused
    state         TEXT NOT NULL,
    -- Since when it is unsure, or the id of the message that was posted, or 0
    detail        BIGINT NOT NULL,
    posted_before BIGINT,
    shown         BIGINT NOT NULL,
    not_before    BIGINT NOT NULL,
    failures      BIGINT NOT NULL,
    -- Players change these two, whatever the revision.
    changes       BIGINT NOT NULL DEFAULT 0,
    played_on     BIGINT NOT NULL DEFAULT 0
);

-- Stretches of days on each of which the bot ran. A day between them breaks no streak.
CREATE TABLE uptime (
    first_day BIGINT PRIMARY KEY,
    last_day  BIGINT NOT NULL
);

CREATE TABLE game_nights (
    place BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    is_on BIGINT NOT NULL,
    -- daily, or a day of the week
    days TEXT NOT NULL,
    -- Minutes after midnight, in the server's zone
    starts_at BIGINT NOT NULL,
    role BIGINT,
    seconds BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    channel_kind TEXT NOT NULL,
    language TEXT,
    -- The start of the latest night to which people were invited
    last_start BIGINT NOT NULL,
    -- NULL if nothing is to come
    look_at BIGINT,
    empty_nights BIGINT NOT NULL,
    obstacle TEXT,
    -- The invitation that is open, if one is, and until when it may be posted
    party TEXT,
    message BIGINT,
    post_until BIGINT
);

-- The role that a game night's invitation names. Such a party has 0 for `opened_by`.
ALTER TABLE parties ADD COLUMN role BIGINT;

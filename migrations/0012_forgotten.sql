-- All that is kept of a forgotten player: the HMAC-SHA256 of their id, and when they last asked.
CREATE TABLE forgotten (
    hash         TEXT PRIMARY KEY,
    forgotten_at BIGINT NOT NULL
);
-- Usually one. A restore joins the keys of two databases.
CREATE TABLE forgotten_keys (
    hash_key TEXT PRIMARY KEY
);

-- 1 if the player opened that day's five after being forgotten on the same day
ALTER TABLE daily_progress ADD COLUMN second_try BIGINT NOT NULL DEFAULT 0;

-- A name from the tz database, and the minutes after its midnight at which the server's day turns
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE servers ADD COLUMN day_turns_at BIGINT NOT NULL DEFAULT 0;

-- When the post is next looked at for a new day
ALTER TABLE daily_posts ADD COLUMN turns_at BIGINT NOT NULL DEFAULT 0;

-- When the streak would end where it was last added to. Day 0 began 20,787 days after 1970 did.
ALTER TABLE daily_progress ADD COLUMN streak_until BIGINT NOT NULL DEFAULT 0;
UPDATE daily_progress SET streak_until = (last_finished + 3 + 20787) * 86400000 WHERE last_finished IS NOT NULL;

-- The most of a party that players are known to have seen: 0 nothing, 1 a board, 2 its result
ALTER TABLE parties ADD COLUMN shown BIGINT NOT NULL DEFAULT 0;
UPDATE parties SET shown = CASE WHEN ended_at IS NULL THEN 1 ELSE 2 END;

-- Why Discord refused the latest call for a daily post, and what kind of channel it is in
ALTER TABLE daily_posts ADD COLUMN obstacle TEXT;
ALTER TABLE daily_posts ADD COLUMN channel_kind TEXT NOT NULL DEFAULT 'ordinary';
-- From here on `state` is unsent, posted, doubted or deleted. `detail` is the id of the message,
-- or for an unsent one a part of its nonce.
UPDATE daily_posts SET state = 'unsent', detail = 0 WHERE state = 'unsure';
UPDATE daily_posts
    SET obstacle = CASE state WHEN 'gone' THEN 'channel_gone' WHEN 'closed' THEN 'no_access' END,
        state = CASE detail WHEN 0 THEN 'unsent' ELSE 'posted' END
    WHERE state IN ('gone', 'closed', 'refused');

ALTER TABLE handled DROP COLUMN taken_over;

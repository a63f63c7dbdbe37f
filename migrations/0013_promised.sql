-- 1 if the game's seed was fixed, and its commitment shown, before the game was asked for
ALTER TABLE games ADD COLUMN promised BIGINT NOT NULL DEFAULT 0;

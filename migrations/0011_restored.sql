-- 1 for one that was running in a backup, whose seed may have been revealed since
ALTER TABLE games ADD COLUMN restored BIGINT NOT NULL DEFAULT 0;
ALTER TABLE parties ADD COLUMN restored BIGINT NOT NULL DEFAULT 0;

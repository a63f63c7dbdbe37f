-- 1 for a table, or its invitation, at the relaxed pace
ALTER TABLE games ADD COLUMN relaxed BIGINT NOT NULL DEFAULT 0;
-- For a finished table, the latest game that its Play again has opened
ALTER TABLE games ADD COLUMN rematch TEXT;
-- What was told under the result of a game against the computer, as JSON
ALTER TABLE games ADD COLUMN news TEXT;

-- 1 once the challenge has been accepted
ALTER TABLE pings ADD COLUMN accepted BIGINT NOT NULL DEFAULT 0;

-- Right answers in a row, up to the latest
ALTER TABLE training_latest ADD COLUMN run BIGINT NOT NULL DEFAULT 0;

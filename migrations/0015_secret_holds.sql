-- How long its invitation stands
ALTER TABLE parties ADD COLUMN minutes BIGINT NOT NULL DEFAULT 1;
-- The best score as of the last die, which is all that players may know of it
ALTER TABLE parties ADD COLUMN best BIGINT NOT NULL DEFAULT 0;
-- 1 if only absent players were still in at the last die
ALTER TABLE parties ADD COLUMN asks_the_absent BIGINT NOT NULL DEFAULT 0;
-- From here on `phase` may also be decided, which is finished but for showing it, or called_off.

-- 1 if they joined by holding
ALTER TABLE party_guests ADD COLUMN came_late BIGINT NOT NULL DEFAULT 0;
-- The latest round in which they pressed anything
ALTER TABLE party_guests ADD COLUMN pressed_round BIGINT NOT NULL DEFAULT 0;
UPDATE party_guests SET pressed_round = held_round WHERE party IN (SELECT id FROM parties WHERE ended_at IS NULL);
-- No Hold asks for its place any more.
DROP INDEX guests_by_score;

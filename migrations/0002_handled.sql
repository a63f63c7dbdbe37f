-- `taken_over` is 1 once the process that made a move has taken over another process's
-- placeholder to show it. The column has no default, so that a process of the first release, which
-- would miss what later migrations add, can store no further move.
CREATE TABLE handled_anew (
    request    BIGINT PRIMARY KEY,
    taken_over BIGINT NOT NULL
);
INSERT INTO handled_anew SELECT request, 0 FROM handled;
DROP TABLE handled;
ALTER TABLE handled_anew RENAME TO handled;

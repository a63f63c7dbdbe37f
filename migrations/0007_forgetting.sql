-- The players whose erasure has begun and has steps left. The last step deletes the row.
CREATE TABLE forgetting (
    player BIGINT PRIMARY KEY
);

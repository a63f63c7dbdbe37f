-- What a server's managers have chosen. NULL is the default.
CREATE TABLE servers (
    place    BIGINT PRIMARY KEY,
    -- roll, turn, board or private
    messages TEXT,
    -- A tag, such as pt-BR
    language TEXT
);

-- The language of whoever started the game
ALTER TABLE games ADD COLUMN language TEXT;
-- 1 if it was begun for its player's eyes alone
ALTER TABLE games ADD COLUMN private BIGINT NOT NULL DEFAULT 0;
-- When its player posted its result with Share
ALTER TABLE games ADD COLUMN shared_at BIGINT;

-- Every writer updates this one row first, so that writers take turns even across servers.
CREATE TABLE turn (writes INTEGER NOT NULL) STRICT;
INSERT INTO turn VALUES (0);

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    contest TEXT NOT NULL,
    hash TEXT NOT NULL,
    rules INTEGER NOT NULL,
    level TEXT NOT NULL,
    UNIQUE (contest, hash, rules)
) STRICT;

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE
) STRICT;

-- A row is never updated, and its id is never used again: a better game is a new row.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    merit INTEGER NOT NULL,
    score INTEGER,
    moves INTEGER NOT NULL,
    posted INTEGER NOT NULL,
    replay TEXT NOT NULL,
    UNIQUE (player, board)
) STRICT;
CREATE INDEX ranking ON entries (board, merit DESC, id);

-- How many entries have `merit >> shift = bucket`. A rank is a sum of a few hundred of these, however many play.
CREATE TABLE tallies (
    board INTEGER NOT NULL,
    shift INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER tally_added AFTER INSERT ON entries BEGIN
    INSERT INTO tallies
    VALUES (new.board, 0, new.merit, 1), (new.board, 8, new.merit >> 8, 1), (new.board, 16, new.merit >> 16, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER tally_removed AFTER DELETE ON entries BEGIN
    INSERT INTO tallies
    VALUES (old.board, 0, old.merit, -1), (old.board, 8, old.merit >> 8, -1), (old.board, 16, old.merit >> 16, -1)
    ON CONFLICT DO UPDATE SET players = players - 1;
END;

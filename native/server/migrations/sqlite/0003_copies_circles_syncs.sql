-- A hash of an entry's moves, or '' where equal moves prove nothing. The server fills in those that are NULL: the
-- entries of contests that may still take a copy of them.
ALTER TABLE entries ADD COLUMN line TEXT DEFAULT '';
ALTER TABLE entries ADD COLUMN copied INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET line = NULL WHERE posted > (SELECT max(posted) FROM entries) - 16 * 86400;
CREATE INDEX lines ON entries (line, board) WHERE copied = 0;

-- How many of a tally's players are copies.
ALTER TABLE tallies ADD COLUMN copies INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER tally_added;
DROP TRIGGER tally_removed;
CREATE TRIGGER tally_added AFTER INSERT ON entries BEGIN
    INSERT INTO tallies
    VALUES (new.board, 0, new.merit, 1, new.copied), (new.board, 8, new.merit >> 8, 1, new.copied),
        (new.board, 16, new.merit >> 16, 1, new.copied)
    ON CONFLICT DO UPDATE SET players = players + 1, copies = copies + new.copied;
END;
CREATE TRIGGER tally_removed AFTER DELETE ON entries BEGIN
    UPDATE tallies SET players = players - 1, copies = copies - old.copied
    WHERE board = old.board AND shift = 0 AND bucket = old.merit;
    UPDATE tallies SET players = players - 1, copies = copies - old.copied
    WHERE board = old.board AND shift = 8 AND bucket = old.merit >> 8;
    UPDATE tallies SET players = players - 1, copies = copies - old.copied
    WHERE board = old.board AND shift = 16 AND bucket = old.merit >> 16;
END;

CREATE TABLE circles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    invitation TEXT NOT NULL UNIQUE
) STRICT;

-- A circle's founder is its member with the lowest id, so one who leaves has a successor.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    circle INTEGER NOT NULL REFERENCES circles,
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (circle, player)
) STRICT;
CREATE INDEX memberships ON members (player);

CREATE TABLE syncs (
    id_hash TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    charge INTEGER NOT NULL,
    data TEXT NOT NULL
) STRICT;
CREATE INDEX expiry ON syncs (expires);

-- The sum of all charges, which the quota limits.
CREATE TABLE sync_usage (bytes INTEGER NOT NULL) STRICT;
INSERT INTO sync_usage VALUES (0);

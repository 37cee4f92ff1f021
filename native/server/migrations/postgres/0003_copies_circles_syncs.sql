-- A hash of an entry's moves, or '' where equal moves prove nothing. The server fills in those that are NULL: the
-- entries of contests that may still take a copy of them.
ALTER TABLE entries ADD COLUMN line TEXT COLLATE "C" DEFAULT '';
ALTER TABLE entries ADD COLUMN copied BIGINT NOT NULL DEFAULT 0;
UPDATE entries SET line = NULL WHERE posted > (SELECT max(posted) FROM entries) - 16 * 86400;
CREATE INDEX lines ON entries (line, board) WHERE copied = 0;

-- How many of a tally's players are copies.
ALTER TABLE tallies ADD COLUMN copies BIGINT NOT NULL DEFAULT 0;
CREATE OR REPLACE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tallies
    SELECT board, shift, merit >> shift, count(*) * TG_ARGV[0]::BIGINT, sum(copied) * TG_ARGV[0]::BIGINT
    FROM changed, (VALUES (0), (8), (16)) AS shifts (shift)
    GROUP BY 1, 2, 3
    ON CONFLICT (board, shift, bucket)
    DO UPDATE SET players = tallies.players + excluded.players, copies = tallies.copies + excluded.copies;
    RETURN NULL;
END $$;

CREATE TABLE circles (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    title TEXT NOT NULL,
    invitation TEXT COLLATE "C" NOT NULL UNIQUE
);

-- A circle's founder is its member with the lowest id, so one who leaves has a successor.
CREATE TABLE members (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    circle BIGINT NOT NULL REFERENCES circles,
    player BIGINT NOT NULL REFERENCES players,
    UNIQUE (circle, player)
);
CREATE INDEX memberships ON members (player);

CREATE TABLE syncs (
    id_hash TEXT COLLATE "C" PRIMARY KEY,
    version BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    charge BIGINT NOT NULL,
    data TEXT NOT NULL
);
CREATE INDEX expiry ON syncs (expires);

-- The sum of all charges, which the quota limits.
CREATE TABLE sync_usage (bytes BIGINT NOT NULL);
INSERT INTO sync_usage VALUES (0);

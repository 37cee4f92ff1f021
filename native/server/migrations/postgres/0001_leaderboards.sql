-- Every writer updates this one row first, so that writers take turns even across servers.
CREATE TABLE turn (writes BIGINT NOT NULL);
INSERT INTO turn VALUES (0);

CREATE TABLE boards (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    contest TEXT NOT NULL,
    hash TEXT NOT NULL,
    rules BIGINT NOT NULL,
    level TEXT NOT NULL,
    UNIQUE (contest, hash, rules)
);

CREATE TABLE players (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    key_hash TEXT COLLATE "C" NOT NULL UNIQUE,
    name TEXT NOT NULL,
    folded_name TEXT COLLATE "C" NOT NULL UNIQUE
);

-- A row is never updated, and its id is never used again: a better game is a new row.
CREATE TABLE entries (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    board BIGINT NOT NULL REFERENCES boards,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    merit BIGINT NOT NULL,
    score BIGINT,
    moves BIGINT NOT NULL,
    posted BIGINT NOT NULL,
    replay TEXT NOT NULL,
    UNIQUE (player, board)
);
CREATE INDEX ranking ON entries (board, merit DESC, id);

-- How many entries have `merit >> shift = bucket`. A rank is a sum of a few hundred of these, however many play.
CREATE TABLE tallies (
    board BIGINT NOT NULL,
    shift INTEGER NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) WITH (fillfactor = 50);

-- Once for a whole statement, because one transaction's updates of a row get slower with each.
CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tallies
    SELECT board, shift, merit >> shift, count(*) * TG_ARGV[0]::BIGINT
    FROM changed, (VALUES (0), (8), (16)) AS shifts (shift)
    GROUP BY 1, 2, 3
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = tallies.players + excluded.players;
    RETURN NULL;
END $$;

CREATE TRIGGER tally_added AFTER INSERT ON entries
REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally('1');

CREATE TRIGGER tally_removed AFTER DELETE ON entries
REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally('-1');

-- What a name looks like. The server fills these in. They are not unique, because names already stored stay.
ALTER TABLE players ADD COLUMN folded_skeleton TEXT;
ALTER TABLE players ADD COLUMN cased_skeleton TEXT;
CREATE INDEX folded_skeletons ON players (folded_skeleton);
CREATE INDEX cased_skeletons ON players (cased_skeleton);

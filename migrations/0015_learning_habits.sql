-- They last learnt by flipping cards, and not by typing.
ALTER TABLE player ADD COLUMN flips INTEGER NOT NULL DEFAULT 0;

ALTER TABLE course ADD COLUMN forgives_accents INTEGER NOT NULL DEFAULT 0;

-- Their DMs with the bot. Null until the first one is opened.
ALTER TABLE reminder ADD COLUMN channel INTEGER;

-- All the guesses of a go, one a line, until it is finished. A go under way keeps its latest.
ALTER TABLE daily_go RENAME COLUMN latest TO guessed;

-- In a quiz race, the right answers that were not first. They are no part of the score.
ALTER TABLE result ADD COLUMN behind INTEGER NOT NULL DEFAULT 0;

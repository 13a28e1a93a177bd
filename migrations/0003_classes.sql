-- A class list, exam papers, and a clock for each attempt.

-- Whoever has used `/class` in a channel.
CREATE TABLE teacher (
    channel INTEGER NOT NULL,
    player  INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    space   INTEGER NOT NULL,
    PRIMARY KEY (channel, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX teacher_of_player ON teacher (player);

CREATE TABLE student (
    channel      INTEGER NOT NULL,
    player       INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    space        INTEGER NOT NULL,
    name         TEXT,                         -- null to go by `member.name`
    number       TEXT,
    name_fixed   INTEGER NOT NULL DEFAULT 0,   -- by a teacher, so the student cannot change it
    time_percent INTEGER NOT NULL DEFAULT 100,
    marking      TEXT,                         -- null for each test's own
    PRIMARY KEY (channel, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX student_of_player ON student (player);

INSERT INTO student (channel, player, space)
SELECT DISTINCT channel, player, space FROM attempt JOIN test ON test.id = attempt.test;

ALTER TABLE test ADD COLUMN paged INTEGER NOT NULL DEFAULT 0;  -- an exam paper
ALTER TABLE test ADD COLUMN minutes INTEGER;
ALTER TABLE test ADD COLUMN listen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE test ADD COLUMN weight REAL NOT NULL DEFAULT 1;
ALTER TABLE test ADD COLUMN message INTEGER;                   -- its post
ALTER TABLE test ADD COLUMN lang TEXT;                         -- of its post
ALTER TABLE test ADD COLUMN remind_before INTEGER;             -- milliseconds before `due_at`
ALTER TABLE test ADD COLUMN reminded_at INTEGER;
ALTER TABLE test ADD COLUMN announced_at INTEGER;              -- that it has opened

ALTER TABLE attempt ADD COLUMN ends_at INTEGER;                  -- by its own clock
ALTER TABLE attempt ADD COLUMN extra INTEGER NOT NULL DEFAULT 0; -- milliseconds it may pass `due_at`
ALTER TABLE attempt ADD COLUMN handed_in_at INTEGER;             -- by its button or its last answer
ALTER TABLE attempt ADD COLUMN preview INTEGER NOT NULL DEFAULT 0;

UPDATE attempt SET handed_in_at = (
    SELECT max(answered_at) FROM answer WHERE answer.attempt = attempt.id
    HAVING count(*) >= (SELECT length FROM test WHERE test.id = attempt.test));

-- A teacher is never a student of the same class, and their own tries are previews.
CREATE TRIGGER teacher_added AFTER INSERT ON teacher
BEGIN
    DELETE FROM student WHERE (channel, player) = (new.channel, new.player);
    UPDATE attempt SET preview = 1
    WHERE player = new.player AND test IN (SELECT id FROM test WHERE channel = new.channel);
END;

CREATE TRIGGER teacher_not_enrolled BEFORE INSERT ON student
WHEN EXISTS (SELECT 1 FROM teacher WHERE (channel, player) = (new.channel, new.player))
BEGIN
    SELECT raise(IGNORE);
END;

-- Without `test` here, the search for a player's newest attempt at one walks through all of theirs.
DROP INDEX attempt_of_player;
CREATE INDEX attempt_of_player ON attempt (player, test);

-- open_until is when an attempt stops taking answers, handed in or not. Null is never.
CREATE VIEW timed_attempt AS
SELECT *, coalesce(min(ends_at, deadline), ends_at, deadline) AS open_until
FROM (
    SELECT attempt.*, paged, exam,
           CASE WHEN preview THEN NULL
                WHEN closed THEN coalesce(until, 0)
                ELSE max(due_at + extra, coalesce(until, 0)) END AS deadline
    FROM attempt
    JOIN test ON test.id = attempt.test
    LEFT JOIN allowance ON (allowance.player, allowance.test) = (attempt.player, attempt.test));

-- finished_at may lie ahead: a paper is handed in as it stands when its time runs out.
CREATE VIEW student_attempt AS
SELECT *, coalesce(handed_in_at, iif(paged, open_until, NULL)) AS finished_at
FROM timed_attempt WHERE NOT preview;

-- The attempt that gives each student's mark: their newest with an answer or a skip in it, or that
-- they handed in. Whoever only pressed Start has none, and is absent.
DROP VIEW counted_attempt;
CREATE VIEW counted_attempt AS
SELECT id, test, player
FROM attempt
WHERE NOT preview AND id = (
    SELECT max(id) FROM attempt rival
    WHERE (rival.test, rival.player) = (attempt.test, attempt.player)
      AND (handed_in_at IS NOT NULL OR EXISTS (SELECT 1 FROM answer WHERE answer.attempt = rival.id)));

-- Attempts at exams that are not handed in, and until when they take answers (null: no end).
-- A paper's form that was open at its end has 30 seconds more to arrive.
DROP VIEW unfinished_exam;
CREATE VIEW unfinished_exam AS
SELECT player, test, open_until + iif(paged, 30000, 0) AS open_until
FROM student_attempt sat
WHERE exam AND handed_in_at IS NULL
  AND id = (SELECT max(id) FROM attempt WHERE (test, player) = (sat.test, sat.player));

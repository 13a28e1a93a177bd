-- A class becomes a row, a test gets a kind, and changes get a history. The rules that these views
-- and triggers held are now in `school`.
DROP VIEW unfinished_exam;
DROP VIEW counted_attempt;
DROP VIEW student_attempt;
DROP VIEW timed_attempt;
DROP VIEW attempt_score;
DROP VIEW test_total;
DROP VIEW marked_answer;
DROP TRIGGER teacher_added;
DROP TRIGGER teacher_not_enrolled;

-- One year of one channel.
CREATE TABLE class (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    space       INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    locked      INTEGER NOT NULL DEFAULT 0,
    scale       TEXT,
    live_graded INTEGER NOT NULL DEFAULT 1,
    archived    INTEGER
) STRICT;
CREATE INDEX class_of_channel ON class (channel);
CREATE UNIQUE INDEX current_class ON class (channel) WHERE archived IS NULL;

INSERT INTO class (space, channel, scale)
SELECT max(space), channel, (SELECT scale FROM grade_scale WHERE grade_scale.channel = known.channel)
FROM (SELECT space, channel FROM test UNION SELECT space, channel FROM teacher
      UNION SELECT space, channel FROM student UNION SELECT space, channel FROM grade_scale) known
GROUP BY channel;

CREATE TABLE class_member (
    class        INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    player       INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    role         TEXT NOT NULL,                -- student, teacher or unlisted
    real_name    TEXT,
    name_fixed   INTEGER NOT NULL DEFAULT 0,   -- by a teacher
    number       TEXT,
    time_percent INTEGER NOT NULL DEFAULT 100,
    marking      TEXT,                         -- null for each test's own
    moderator    INTEGER NOT NULL DEFAULT 0,   -- had Manage Messages at their last /class
    PRIMARY KEY (class, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_member_of_player ON class_member (player);

INSERT INTO class_member (class, player, role, real_name, name_fixed, number, time_percent, marking)
SELECT class.id, player, 'student', name, name_fixed, number, time_percent, marking
FROM student JOIN class USING (channel);
-- 1.1 did not note the permission. Assuming it errs on the side of asking for one more /class.
INSERT OR REPLACE INTO class_member (class, player, role, moderator)
SELECT class.id, player, 'teacher', 1 FROM teacher JOIN class USING (channel);
INSERT OR IGNORE INTO class_member (class, player, role)
SELECT class.id, player, 'unlisted'
FROM attempt JOIN test ON test.id = attempt.test JOIN class USING (channel);

-- The name that they last gave to "Join" in this server.
ALTER TABLE member ADD COLUMN given_name TEXT;
UPDATE member SET given_name = (
    SELECT max(name) FROM student
    WHERE (student.player, student.space) = (member.player, member.space) AND NOT name_fixed);

ALTER TABLE deck ADD COLUMN author INTEGER REFERENCES player ON DELETE SET NULL;
UPDATE deck SET author = owner;
CREATE INDEX deck_of_author ON deck (author) WHERE author IS NOT NULL;

-- What an answer was marked under. Null where an earlier release did not note it.
ALTER TABLE answer ADD COLUMN marking TEXT;
-- In mastery homework `typed` is the first try, and these follow the later ones.
ALTER TABLE answer ADD COLUMN needs INTEGER;
ALTER TABLE answer ADD COLUMN tries INTEGER NOT NULL DEFAULT 1;
ALTER TABLE answer ADD COLUMN last_tried INTEGER;

ALTER TABLE attempt RENAME COLUMN preview TO purpose; -- 0 real, 1 a preview, 2 flagged by 1.1
ALTER TABLE attempt ADD COLUMN written_at INTEGER;    -- when an answer was last saved
ALTER TABLE attempt ADD COLUMN introduced INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempt ADD COLUMN remembered INTEGER NOT NULL DEFAULT 0;
UPDATE attempt SET
    purpose = 2 * purpose,
    written_at = (SELECT max(answered_at) FROM answer WHERE answer.attempt = attempt.id),
    remembered = (
        SELECT NOT (sealed OR live AND NOT closed) AND (
            NOT exam OR handed_in_at IS NOT NULL OR closed AND NOT EXISTS (
                SELECT 1 FROM allowance
                WHERE (allowance.player, allowance.test) = (attempt.player, attempt.test)))
        FROM test WHERE test.id = attempt.test);

CREATE INDEX unremembered_attempt ON attempt (test) WHERE NOT remembered;

-- A release now hands in every paper that has answers. So do the releases that have been.
UPDATE attempt SET handed_in_at = written_at
WHERE handed_in_at IS NULL AND written_at IS NOT NULL AND remembered
  AND test IN (SELECT id FROM test WHERE paged);
UPDATE attempt SET handed_in_at = written_at
WHERE handed_in_at IS NULL AND test IN (SELECT id FROM test WHERE live AND closed);

ALTER TABLE allowance ADD COLUMN best INTEGER NOT NULL DEFAULT 0;
ALTER TABLE allowance ADD COLUMN entered INTEGER; -- half marks, in place of any attempt
ALTER TABLE allowance ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
CREATE INDEX allowance_of_test ON allowance (test);

ALTER TABLE test ADD COLUMN class INTEGER REFERENCES class ON DELETE CASCADE;
ALTER TABLE test ADD COLUMN family INTEGER; -- the first of the tests that were set together
ALTER TABLE test ADD COLUMN kind TEXT NOT NULL DEFAULT 'homework';
ALTER TABLE test ADD COLUMN author INTEGER REFERENCES player ON DELETE SET NULL;
ALTER TABLE test ADD COLUMN part TEXT;      -- of its deck, such as 21–40
ALTER TABLE test ADD COLUMN closed_at INTEGER;
ALTER TABLE test ADD COLUMN released_at INTEGER;
ALTER TABLE test ADD COLUMN held_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE test ADD COLUMN unposted INTEGER NOT NULL DEFAULT 0;
UPDATE test SET
    class = (SELECT id FROM class WHERE class.channel = test.channel),
    family = id,
    kind = CASE WHEN live THEN 'live' WHEN paged THEN 'paged exam' WHEN exam THEN 'exam'
                ELSE 'homework' END,
    -- Neither time was noted. These leave every attempt as finished and as labelled as it was.
    closed_at = iif(closed, created_at, NULL),
    released_at = iif(sealed OR live AND NOT closed, NULL, max(created_at, coalesce(
        (SELECT max(written_at) FROM attempt WHERE attempt.test = test.id), 0))),
    -- Only 1.1 noted both a test's language and its post.
    unposted = NOT live AND lang IS NOT NULL AND message IS NULL
               AND NOT EXISTS (SELECT 1 FROM attempt WHERE attempt.test = test.id);
DROP INDEX sealed_test;
ALTER TABLE test DROP COLUMN live;
ALTER TABLE test DROP COLUMN exam;
ALTER TABLE test DROP COLUMN paged;
ALTER TABLE test DROP COLUMN sealed;
ALTER TABLE test DROP COLUMN closed;
CREATE INDEX test_of_class ON test (class, id);
CREATE INDEX test_of_family ON test (family);
CREATE INDEX test_of_author ON test (author) WHERE author IS NOT NULL;
CREATE INDEX unreleased_test ON test (space) WHERE released_at IS NULL;

DROP TABLE teacher;
DROP TABLE student;
DROP TABLE grade_scale;

-- The rulings that were made in one go, in any of a family's tests, share the id of the first.
ALTER TABLE ruling ADD COLUMN batch INTEGER;
UPDATE ruling SET batch = coalesce(part_of, id);
DROP INDEX ruling_parts;
ALTER TABLE ruling DROP COLUMN part_of;
CREATE INDEX ruling_of_batch ON ruling (batch);

-- Answers with their final marks, in halves. A ruling never lowers an answer that its card accepts.
-- `halves` is the mark of what was typed, and `earned` what the card adds to the score.
CREATE VIEW marked_answer AS
SELECT *, CASE WHEN needs IS NULL THEN halves WHEN needs = 0 OR halves = 2 THEN 2 ELSE 0 END AS earned
FROM (
    SELECT answer.attempt, attempt.test, attempt.player, answer.position, answer.typed,
           answer.typed_key, answer.answered_at, answer.correct, answer.marking,
           answer.needs, answer.tries, answer.last_tried,
           iif(correct, 2, coalesce((
               SELECT halves FROM ruling
               WHERE (ruling.test, ruling.position, ruling.typed_key)
                     = (attempt.test, answer.position, answer.typed_key)
                 AND coalesce(ruling.player, attempt.player) = attempt.player
                 AND (NOT capitals OR rtrim(ruling.typed, ' .!?') = rtrim(answer.typed, ' .!?'))
               ORDER BY ruling.player IS NULL, ruling.id DESC LIMIT 1), 0)) AS halves,
           EXISTS (
               SELECT 1 FROM ruling
               WHERE (ruling.test, ruling.position) = (attempt.test, answer.position)
                 AND ruling.typed_key IS NULL) AS dropped
    FROM attempt JOIN answer ON answer.attempt = attempt.id);

-- Lines are only ever added. An erasure empties the columns that point to its person.
CREATE TABLE history (
    id          INTEGER PRIMARY KEY,
    class       INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    at          INTEGER NOT NULL,
    author      INTEGER REFERENCES player ON DELETE SET NULL,
    author_name TEXT,    -- null for what a student did themselves
    topic       TEXT NOT NULL,
    before      TEXT NOT NULL, -- JSON, as is `after`
    after       TEXT NOT NULL,
    student     INTEGER REFERENCES player ON DELETE SET NULL,
    personal    INTEGER NOT NULL, -- it is about a student, erased or not
    test        INTEGER REFERENCES test ON DELETE SET NULL,
    test_name   TEXT,
    position    INTEGER,
    typed       TEXT,
    typed_key   TEXT,
    consequence INTEGER NOT NULL
) STRICT;
CREATE INDEX history_of_class ON history (class, id);
CREATE INDEX history_of_author ON history (author) WHERE author IS NOT NULL;
CREATE INDEX history_of_student ON history (student) WHERE student IS NOT NULL;
CREATE INDEX history_of_test ON history (test) WHERE test IS NOT NULL;

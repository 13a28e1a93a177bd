-- A live round is ungraded unless its own command says otherwise.
ALTER TABLE class DROP COLUMN live_graded;

-- The total that `entered` was given out of.
ALTER TABLE allowance ADD COLUMN entered_out_of INTEGER;
-- The student's newest attempt when the mark was entered or the excusal given.
ALTER TABLE allowance ADD COLUMN decided_after INTEGER;
-- An exam has sealed the homework during the student's extra time.
ALTER TABLE allowance ADD COLUMN held_back INTEGER NOT NULL DEFAULT 0;
CREATE INDEX allowance_by_time ON allowance (until) WHERE until IS NOT NULL;
UPDATE allowance SET entered_out_of = max((entered + 1) / 2, (
    SELECT length - (SELECT count(*) FROM ruling WHERE ruling.test = test.id AND typed_key IS NULL)
    FROM test WHERE test.id = allowance.test))
WHERE entered IS NOT NULL;
UPDATE allowance SET decided_after = (
    SELECT max(id) FROM attempt
    WHERE (attempt.test, attempt.player) = (allowance.test, allowance.player))
WHERE entered IS NOT NULL OR excused;

ALTER TABLE history ADD COLUMN test_kind TEXT;
UPDATE history SET test_kind = (SELECT kind FROM test WHERE test.id = history.test);
CREATE INDEX role_history ON history (class, student) WHERE topic = 'role';

-- What teachers decide about marks. `answer.correct` is only ever the automatic mark.

-- Of the rulings that fit an answer, the student's own come first, and then the newest. Deleting
-- one undoes it.
CREATE TABLE ruling (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    part_of   INTEGER REFERENCES ruling ON DELETE CASCADE, -- the first of several made in one go
    test      INTEGER NOT NULL REFERENCES test ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    player    INTEGER REFERENCES player ON DELETE CASCADE, -- null for the whole class
    typed     TEXT,    -- these three are null where the question is dropped
    typed_key TEXT,
    halves    INTEGER, -- 0 is wrong, 1 half a mark and 2 right
    capitals  INTEGER NOT NULL DEFAULT 0 -- it is only for answers with the capitals of `typed`
) STRICT;

CREATE INDEX ruling_on_answer ON ruling (test, position, typed_key);
CREATE INDEX ruling_of_player ON ruling (player) WHERE player IS NOT NULL;
CREATE INDEX ruling_parts ON ruling (part_of) WHERE part_of IS NOT NULL;
CREATE UNIQUE INDEX dropped_question ON ruling (test, position) WHERE typed_key IS NULL;

INSERT INTO ruling (test, position, typed, typed_key, halves)
SELECT test, position, typed_key, typed_key, 2 FROM accepted;

-- Accepting used to overwrite the automatic mark, which would leave nothing to undo.
UPDATE answer SET correct = 0
WHERE correct AND EXISTS (
    SELECT 1 FROM attempt JOIN accepted USING (test) JOIN test_card copy USING (test, position)
    WHERE attempt.id = answer.attempt AND accepted.position = answer.position
      AND accepted.typed_key = answer.typed_key AND lower(copy.answer) <> answer.typed_key);

DROP TABLE accepted;

-- Answers with their final marks. A ruling never lowers an answer that its card accepts.
CREATE VIEW marked_answer AS
SELECT answer.attempt, attempt.test, attempt.player, answer.position, answer.typed,
       answer.typed_key, answer.answered_at, answer.correct,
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
FROM attempt JOIN answer ON answer.attempt = attempt.id;

-- How many questions count in each test.
CREATE VIEW test_total AS
SELECT id AS test,
       length - (SELECT count(*) FROM ruling WHERE ruling.test = test.id AND typed_key IS NULL)
           AS out_of
FROM test;

CREATE VIEW attempt_score AS
SELECT attempt.id AS attempt, out_of,
       (SELECT coalesce(sum(halves), 0) FROM marked_answer marked
        WHERE marked.attempt = attempt.id AND NOT dropped) AS halves
FROM attempt JOIN test_total USING (test);

-- How a class's percentages become grades, such as `A=90 B=75`.
CREATE TABLE grade_scale (
    channel INTEGER PRIMARY KEY,
    space   INTEGER NOT NULL,
    scale   TEXT NOT NULL
) STRICT;

-- Cards get ids of their own and room for media, and tests and review cards know their source.

-- Grows with every change, so that a loaded copy can be told from the current one.
ALTER TABLE deck ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- In every table of cards:
--   commas is 0 (inferred), 1 (synonyms) or 2 (all required);
--   media is null, or [prompt's picture, prompt's recording, answer's picture, answer's recording].
ALTER TABLE card RENAME TO card_without_id;
CREATE TABLE card (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    deck     INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
    position INTEGER NOT NULL,
    prompt   TEXT NOT NULL,
    answer   TEXT NOT NULL,
    commas   INTEGER NOT NULL,
    media    TEXT
) STRICT;
INSERT INTO card (deck, position, prompt, answer, commas)
SELECT deck, position, prompt, answer, commas FROM card_without_id ORDER BY deck, position;
DROP TABLE card_without_id;
CREATE INDEX card_of_deck ON card (deck, position);

-- `card` may name one that has since been deleted. Its id is never used again.
ALTER TABLE test_card ADD COLUMN card INTEGER;
ALTER TABLE test_card ADD COLUMN media TEXT;
ALTER TABLE review_card ADD COLUMN card INTEGER;
ALTER TABLE review_card ADD COLUMN media TEXT;
CREATE INDEX review_of_card ON review_card (card) WHERE card IS NOT NULL;

ALTER TABLE test ADD COLUMN deck_id INTEGER REFERENCES deck ON DELETE SET NULL;
ALTER TABLE test ADD COLUMN reversed INTEGER NOT NULL DEFAULT 0; -- against its deck, when it was set
ALTER TABLE test ADD COLUMN revision INTEGER NOT NULL DEFAULT 0; -- of its cards
ALTER TABLE test ADD COLUMN exam INTEGER NOT NULL DEFAULT 0;     -- it was set sealed
ALTER TABLE test ADD COLUMN opens_at INTEGER;                    -- null if it opened at once
CREATE INDEX test_of_space ON test (space);
CREATE INDEX test_of_deck ON test (deck_id) WHERE deck_id IS NOT NULL;

UPDATE test SET exam = sealed,
    deck_id = (SELECT id FROM deck WHERE deck.space = test.space AND name_key = test.deck);

CREATE INDEX card_by_text ON card (deck, prompt, answer);
UPDATE test SET reversed = (
    SELECT coalesce(sum(
        EXISTS (SELECT 1 FROM card
                WHERE (deck, prompt, answer) = (test.deck_id, copy.answer, copy.prompt))
      - EXISTS (SELECT 1 FROM card
                WHERE (deck, prompt, answer) = (test.deck_id, copy.prompt, copy.answer))), 0) > 0
    FROM test_card copy WHERE copy.test = test.id);
UPDATE test_card SET card = (
    SELECT card.id FROM test JOIN card ON card.deck = test.deck_id
    WHERE test.id = test_card.test
      AND card.prompt = iif(reversed, test_card.answer, test_card.prompt)
      AND card.answer = iif(reversed, test_card.prompt, test_card.answer));
DROP INDEX card_by_text;

-- Results and tests outlive their deck, so they also hold its name. That follows a rename.
CREATE TRIGGER deck_renamed AFTER UPDATE OF name_key ON deck WHEN new.name_key <> old.name_key
BEGIN
    UPDATE test SET deck = new.name_key WHERE deck_id = new.id;
    UPDATE result SET deck = new.name_key WHERE space = new.space AND deck = old.name_key;
END;

-- Played where nobody else saw it. Null where that is not known.
ALTER TABLE result ADD COLUMN private INTEGER;

-- Attempts at exams that are not handed in, and until when they take answers (null: no end).
DROP VIEW withheld_attempt;
CREATE VIEW unfinished_exam AS
SELECT attempt.player, attempt.test,
       iif(closed, coalesce(until, 0), max(due_at, coalesce(until, 0))) AS open_until
FROM attempt
JOIN test ON test.id = attempt.test
LEFT JOIN allowance ON (allowance.player, allowance.test) = (attempt.player, attempt.test)
WHERE exam
  AND attempt.id = (SELECT max(id) FROM attempt newer
                    WHERE (newer.test, newer.player) = (attempt.test, attempt.player))
  AND (SELECT count(*) FROM answer WHERE answer.attempt = attempt.id) < length;

-- Work for a set time. Its id says what to do, as a button's does.
CREATE TABLE job (
    id     TEXT PRIMARY KEY,
    due_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX job_by_time ON job (due_at);

-- The decks of suspended quizzes that are not in `deck`, as JSON, each once.
CREATE TABLE suspended_deck (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    deck TEXT NOT NULL
) STRICT;

INSERT INTO suspended_deck (id, name, deck)
SELECT id, state ->> '$.game.Quiz.paper.material.name', json_object(
    'cards', json((
        SELECT json_group_array(json_object(
            'prompt', json_object('text', value ->> 'prompt'),
            'answer', json_object('text', value ->> 'answer'),
            'commas', iif(value ->> 'commas', 'Synonyms', 'Inferred')) ORDER BY key)
        FROM json_each(state, '$.game.Quiz.paper.material.cards'))),
    'languages', json(iif(state ->> '$.game.Quiz.paper.material.language' IS NULL, NULL,
        json_object('prompt', '', 'answer', state ->> '$.game.Quiz.paper.material.language'))))
FROM suspended_game WHERE json_valid(state) AND state -> '$.game.Quiz' IS NOT NULL;

UPDATE suspended_game SET state = json_set(json_remove(state, '$.game.Quiz.paper'),
    '$.deck', json_object('Copy', id),
    '$.game.Quiz.questions', json_object(
        'order', json_object('Listed', state -> '$.game.Quiz.paper.material.askable'),
        'length', json_array_length(state, '$.game.Quiz.paper.material.askable'),
        'marking', state -> '$.game.Quiz.paper.marking',
        'choices', state -> '$.game.Quiz.paper.has_choices',
        'listen', json('false'),
        'seed', state -> '$.game.Quiz.paper.seed',
        'own_seed', state -> '$.game.Quiz.paper.seed'))
WHERE id IN (SELECT id FROM suspended_deck);

UPDATE suspended_game
SET state = json_set(json_remove(state, '$.terms'), '$.settings', state -> '$.terms')
WHERE json_valid(state);

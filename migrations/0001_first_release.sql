-- Times are Unix milliseconds. A space is a server's id, or in DMs the user's own.

-- "Word", so that another program's database is never taken for ours.
PRAGMA application_id = 1466921572;

-- Everything personal cascades from this row.
CREATE TABLE player (
    id INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE member (
    player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    space  INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, space)
) STRICT, WITHOUT ROWID;

CREATE TABLE result (
    game        INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    space       INTEGER NOT NULL,
    board       TEXT NOT NULL,    -- hangman, guess, type, wpm or quiz
    difficulty  TEXT,             -- easy, normal or hard; null with a deck or a set word
    deck        TEXT,             -- its name in lower case, so that a result outlives its deck
    seconds     INTEGER,          -- a changed time limit
    score       INTEGER NOT NULL, -- points, guesses, words, words a minute or right answers
    out_of      INTEGER,          -- a quiz's length
    won         INTEGER NOT NULL,
    fair        INTEGER NOT NULL, -- played alone where that matters, and at a human speed
    ranked      INTEGER NOT NULL, -- fair, and on settings that compare
    finished_at INTEGER NOT NULL,
    UNIQUE (game, player)
) STRICT;

CREATE INDEX result_for_boards
    ON result (space, board, player, deck, difficulty, finished_at, score, won)
    WHERE ranked = 1;
CREATE INDEX result_of_player ON result (player, space, board, finished_at);

-- AUTOINCREMENT wherever an id travels in a button, so that it never comes to mean another row.
CREATE TABLE deck (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    space           INTEGER NOT NULL,
    owner           INTEGER REFERENCES player ON DELETE CASCADE, -- null for a server's deck
    name            TEXT NOT NULL,
    name_key        TEXT NOT NULL,
    hidden          INTEGER NOT NULL,
    size            INTEGER NOT NULL,
    prompt_language TEXT,
    answer_language TEXT,
    UNIQUE (space, name_key)
) STRICT;

CREATE INDEX deck_of_owner ON deck (owner) WHERE owner IS NOT NULL;

CREATE TABLE card (
    deck     INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
    position INTEGER NOT NULL,
    prompt   TEXT NOT NULL,
    answer   TEXT NOT NULL,
    commas   INTEGER NOT NULL,
    PRIMARY KEY (deck, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE test (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    space      INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    deck       TEXT NOT NULL,    -- as deck.name_key
    live       INTEGER NOT NULL,
    sealed     INTEGER NOT NULL, -- an exam that is not released
    shuffle    INTEGER NOT NULL,
    choices    INTEGER NOT NULL,
    marking    TEXT NOT NULL,
    length     INTEGER NOT NULL, -- cards at lower positions are asked, and the rest supply choices
    seed       INTEGER NOT NULL,
    language   TEXT,
    created_at INTEGER NOT NULL,
    due_at     INTEGER,
    closed     INTEGER NOT NULL DEFAULT 0,
    erased     INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX test_of_channel ON test (channel, id);
CREATE INDEX sealed_test ON test (space, deck) WHERE sealed = 1;

CREATE TABLE test_card (
    test     INTEGER NOT NULL REFERENCES test ON DELETE CASCADE,
    position INTEGER NOT NULL,
    prompt   TEXT NOT NULL,
    answer   TEXT NOT NULL,
    commas   INTEGER NOT NULL,
    PRIMARY KEY (test, position)
) STRICT, WITHOUT ROWID;

-- Further answers that the teacher has accepted, in the form that marking compares.
CREATE TABLE accepted (
    test      INTEGER NOT NULL REFERENCES test ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    typed_key TEXT NOT NULL,
    PRIMARY KEY (test, position, typed_key)
) STRICT, WITHOUT ROWID;

CREATE TABLE allowance (
    player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    test   INTEGER NOT NULL REFERENCES test ON DELETE CASCADE,
    until  INTEGER,
    retake INTEGER NOT NULL, -- granted, and not yet begun
    PRIMARY KEY (player, test)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempt (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    test       INTEGER NOT NULL REFERENCES test ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    UNIQUE (test, player, number)
) STRICT;

CREATE INDEX attempt_of_player ON attempt (player);

CREATE TABLE answer (
    attempt     INTEGER NOT NULL REFERENCES attempt ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    typed       TEXT NOT NULL, -- empty for a skip
    typed_key   TEXT NOT NULL,
    correct     INTEGER NOT NULL,
    answered_at INTEGER NOT NULL,
    PRIMARY KEY (attempt, position)
) STRICT, WITHOUT ROWID;

-- Attempts whose marks are not to be shown: those at an unreleased exam, and those at any other
-- test on its deck that its students could read the answers from.
CREATE VIEW withheld_attempt AS
SELECT attempt.id
FROM attempt
JOIN test ON test.id = attempt.test
WHERE EXISTS (
    SELECT 1 FROM test exam
    WHERE exam.sealed = 1 AND exam.space = test.space AND exam.deck = test.deck
      AND (exam.channel = test.channel OR EXISTS (
          SELECT 1 FROM attempt sat WHERE sat.test = exam.id AND sat.player = attempt.player)));

-- Each student's newest attempt at each test. A retake with no answer yet displaces nothing.
CREATE VIEW counted_attempt AS
SELECT id, test, player
FROM attempt
WHERE id = (
    SELECT max(id) FROM attempt rival
    WHERE rival.test = attempt.test AND rival.player = attempt.player
      AND (rival.number = 1 OR EXISTS (SELECT 1 FROM answer WHERE answer.attempt = rival.id)));

CREATE TABLE review_card (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    prompt      TEXT NOT NULL,
    answer      TEXT NOT NULL,
    commas      INTEGER NOT NULL,
    due_at      INTEGER NOT NULL,
    stability   REAL NOT NULL DEFAULT 0,
    difficulty  REAL NOT NULL DEFAULT 0,
    reviews     INTEGER NOT NULL DEFAULT 0,
    lapses      INTEGER NOT NULL DEFAULT 0,
    reviewed_at INTEGER,
    UNIQUE (player, prompt, answer)
) STRICT;

-- Untimed games, as JSON, between a clean stop and the next start.
CREATE TABLE suspended_game (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL
) STRICT;

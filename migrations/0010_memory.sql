-- One memory for each person, card and direction, in place of review cards.

-- What one person is learning of one deck, one way round.
CREATE TABLE course (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    player   INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    source   TEXT NOT NULL,            -- saved, built-in, or loose for cards that no deck has
    deck     INTEGER REFERENCES deck ON DELETE CASCADE,
    name     TEXT NOT NULL DEFAULT '', -- this and `language` are empty for a saved deck
    language TEXT NOT NULL DEFAULT '',
    reversed INTEGER NOT NULL,
    cards    INTEGER NOT NULL DEFAULT 0, -- this and `known` are kept by triggers
    known    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX course_of_player
    ON course (player, source, coalesce(deck, 0), name, language, reversed);
CREATE INDEX course_of_deck ON course (deck) WHERE deck IS NOT NULL;

-- A saved deck's card is named by its id, so that corrections reach it. Any other is copied.
CREATE TABLE memory (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    course     INTEGER NOT NULL REFERENCES course ON DELETE CASCADE,
    card       INTEGER REFERENCES card ON DELETE CASCADE,
    prompt     TEXT,
    answer     TEXT,
    commas     INTEGER,
    media      TEXT,
    marking    TEXT,    -- of its last miss
    needs      INTEGER NOT NULL,
    answers    INTEGER NOT NULL,
    answered   INTEGER,
    due        INTEGER NOT NULL,
    reviewed   INTEGER,
    days       INTEGER NOT NULL,
    stability  REAL NOT NULL,
    difficulty REAL NOT NULL,
    reviews    INTEGER NOT NULL,
    lapses     INTEGER NOT NULL,
    before     TEXT     -- as JSON, how it stood before its last answer. Null if that brought it here.
) STRICT;
CREATE UNIQUE INDEX memory_of_card ON memory (card, course) WHERE card IS NOT NULL;
CREATE UNIQUE INDEX memory_by_text ON memory (course, prompt, answer) WHERE card IS NULL;
CREATE INDEX memory_by_time ON memory (course, due);
CREATE INDEX memory_with_media ON memory (media) WHERE media IS NOT NULL;

CREATE TRIGGER memory_added AFTER INSERT ON memory
BEGIN
    UPDATE course SET cards = cards + 1, known = known + (new.needs = 0) WHERE id = new.course;
END;

CREATE TRIGGER memory_removed AFTER DELETE ON memory
BEGIN
    UPDATE course SET cards = cards - 1, known = known - (old.needs = 0) WHERE id = old.course;
END;

CREATE TRIGGER memory_changed AFTER UPDATE OF course, needs ON memory
WHEN old.course <> new.course OR (old.needs = 0) <> (new.needs = 0)
BEGIN
    UPDATE course SET cards = cards - 1, known = known - (old.needs = 0) WHERE id = old.course;
    UPDATE course SET cards = cards + 1, known = known + (new.needs = 0) WHERE id = new.course;
END;

-- Each saved card both ways round.
CREATE VIEW turned_card AS
SELECT id, deck, 0 AS reversed, prompt, answer, commas, media FROM card
UNION ALL
SELECT id, deck, 1, answer, prompt, commas,
       iif(media IS NULL, NULL, json_object('prompt', media -> 'answer', 'answer', media -> 'prompt'))
FROM card;

-- Each course with its deck's current name and language.
CREATE VIEW named_course AS
SELECT course.id, player, source, course.deck, deck.space, reversed, cards, known,
       coalesce(deck.hidden, 0) AS hidden, deck.size,
       coalesce(deck.name, course.name) AS name,
       coalesce(iif(reversed, prompt_language, answer_language), language) AS language
FROM course LEFT JOIN deck ON deck.id = course.deck;

-- What has been learnt of a card outlives it, among the loose cards of its deck's name.
CREATE TRIGGER card_removed BEFORE DELETE ON card
WHEN EXISTS (SELECT 1 FROM memory WHERE card = old.id)
BEGIN
    INSERT OR IGNORE INTO course (player, source, name, language, reversed)
    SELECT player, 'loose', name, language, reversed FROM named_course
    WHERE id IN (SELECT course FROM memory WHERE card = old.id);
    UPDATE OR IGNORE memory SET (course, card, prompt, answer, commas, media) = (
        SELECT loose.id, NULL, prompt, answer, commas, media
        FROM named_course own
        JOIN course loose USING (player, name, language, reversed)
        JOIN turned_card ON turned_card.id = old.id AND turned_card.reversed = own.reversed
        WHERE own.id = memory.course AND loose.source = 'loose')
    WHERE card = old.id;
END;

-- A cascade would come too late for the trigger above to find the deck's name.
CREATE TRIGGER deck_removed BEFORE DELETE ON deck
BEGIN
    DELETE FROM card WHERE deck = old.id;
END;

-- 1.0 did not note which card a review card was a copy of, so those are found by their text.
CREATE INDEX card_by_text ON card (prompt, answer);
UPDATE review_card SET card = (
    SELECT min(card.id) FROM card JOIN deck ON deck.id = card.deck
    WHERE ((card.prompt, card.answer) = (review_card.prompt, review_card.answer)
           OR (card.prompt, card.answer) = (review_card.answer, review_card.prompt))
      AND deck.space IN (SELECT space FROM member WHERE member.player = review_card.player))
WHERE untraced AND card IS NULL;
DROP INDEX card_by_text;

CREATE TEMP TABLE carried AS
SELECT *, iif(min(id) OVER (PARTITION BY player, card, reversed) = id, own_deck, NULL) AS deck
FROM (
    SELECT review.*, card.deck AS own_deck,
           coalesce(review.prompt <> card.prompt AND review.answer <> card.answer, 0) AS reversed
    FROM review_card review
    LEFT JOIN card ON card.id = review.card
        AND (review.prompt IN (card.prompt, card.answer) OR review.answer IN (card.prompt, card.answer)));

INSERT OR IGNORE INTO course (player, source, deck, reversed)
SELECT player, iif(deck IS NULL, 'loose', 'saved'), deck, reversed AND deck IS NOT NULL FROM carried;

-- Ids and counts of answers stay, since buttons in old messages have them. 1.1 did not note whether
-- a review was right, but a card that is due since its last review was missed.
INSERT INTO memory (id, course, card, prompt, answer, commas, media, needs, answers, answered,
                    due, reviewed, days, stability, difficulty, reviews, lapses)
SELECT carried.id, course.id, iif(carried.deck IS NULL, NULL, card),
       iif(carried.deck IS NULL, prompt, NULL), iif(carried.deck IS NULL, answer, NULL),
       iif(carried.deck IS NULL, commas, NULL), iif(carried.deck IS NULL, media, NULL),
       CASE WHEN reviewed_at IS NULL OR due_at <= reviewed_at THEN 2
            WHEN due_at - reviewed_at <= 86400000 THEN 2
            WHEN reviews - lapses < 2 THEN 1 ELSE 0 END,
       reviews + 1, coalesce(reviewed_at, due_at), due_at, reviewed_at,
       max(coalesce((due_at - reviewed_at) / 86400000, 0), 0), stability, difficulty, reviews, lapses
FROM carried JOIN course
    ON course.player = carried.player AND course.deck IS carried.deck
   AND course.reversed = (carried.reversed AND carried.deck IS NOT NULL);

DROP TABLE carried;
DROP TABLE review_card;

-- The days on which someone has answered a card that they are learning.
CREATE TABLE practice_day (
    player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    day    INTEGER NOT NULL, -- since 1970-01-01
    known  INTEGER NOT NULL, -- all their known cards, after its last answer
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

-- "Remind me".
CREATE TABLE reminder (
    player   INTEGER PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    asked_at INTEGER NOT NULL, -- its hour is that of every reminder
    zone_of  INTEGER NOT NULL, -- the space whose clocks that hour goes by
    lang     TEXT NOT NULL
) STRICT;

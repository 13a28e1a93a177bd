-- A make-up's answers reach the student's memory without a job.
DELETE FROM job WHERE id LIKE 'test-make-up:%';

-- A removed deck may have had the name of a built-in one, but only its cards had ids.
ALTER TABLE test ADD COLUMN built_in INTEGER NOT NULL DEFAULT 0;
UPDATE test SET built_in = 1
WHERE deck_id IS NULL AND NOT EXISTS (SELECT 1 FROM test_card WHERE test = test.id AND card IS NOT NULL);

-- While this is not null, an exam seals its untaught cards before it opens. It is the newest
-- homework or live round that they have been compared with.
ALTER TABLE test ADD COLUMN early_seal INTEGER;
ALTER TABLE test_card ADD COLUMN taught INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_course;
CREATE VIEW named_course AS
SELECT course.id, player, source, course.deck, reversed, cards, known, deck.size, deck.author,
       iif(owner IS NULL, deck.space, NULL) AS server,
       coalesce(deck.hidden, 0) AS hidden,
       coalesce(deck.name, course.name) AS name,
       coalesce(iif(reversed, prompt_language, answer_language), language) AS language
FROM course LEFT JOIN deck ON deck.id = course.deck;

-- A suspended quiz names its deck as everything else does.
UPDATE suspended_game SET state = json_set(json_remove(state, '$.part'),
    '$.copy', state -> '$.deck.Copy',
    '$.deck', json_object(
        'source', json(CASE
            WHEN deck.id IS NOT NULL THEN json_object('Saved', deck.id)
            WHEN wanted ->> 'Named' IS NOT NULL THEN json_object('BuiltIn', wanted ->> 'Named')
            WHEN wanted ->> 'Attached' IS NOT NULL THEN wanted
            ELSE '"Loose"' END),
        'name', coalesce(state ->> '$.settings.deck', ''),
        'reversed', coalesce(state -> '$.settings.setup.Quiz[2].reverse', json('false')),
        'part', state -> '$.part',
        'server', iif(deck.owner IS NULL, deck.space, NULL),
        'author', deck.author,
        'revision', coalesce(state ->> '$.deck.Saved.revision', 0)))
FROM (
    SELECT id, state ->> '$.deck.Saved.id' AS saved,
           coalesce(state ->> '$.settings.place.guild', state ->> '$.settings.starter.id') AS space,
           coalesce(state -> '$.settings.setup.Quiz[0].Part[0]', state -> '$.settings.setup.Quiz[0]') AS wanted
    FROM suspended_game WHERE json_valid(state) AND state ->> '$.deck' IS NOT NULL) quiz
LEFT JOIN deck ON deck.id = coalesce(saved, wanted ->> 'Saved',
    (SELECT id FROM deck WHERE (space, name) = (quiz.space, wanted ->> 'Named')))
WHERE suspended_game.id = quiz.id;
ALTER TABLE suspended_deck DROP COLUMN name;

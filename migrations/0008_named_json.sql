-- Grows whenever a job is scheduled again, so that finishing one run does not delete the next.
ALTER TABLE job ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- In every table of cards, `media` becomes null or
-- {"prompt": {"picture": …, "recording": …}, "answer": {"picture": …, "recording": …}}.
UPDATE card SET media = json_object(
    'prompt', json_object('picture', media ->> 0, 'recording', media ->> 1),
    'answer', json_object('picture', media ->> 2, 'recording', media ->> 3))
WHERE media IS NOT NULL;
UPDATE test_card SET media = json_object(
    'prompt', json_object('picture', media ->> 0, 'recording', media ->> 1),
    'answer', json_object('picture', media ->> 2, 'recording', media ->> 3))
WHERE media IS NOT NULL;
UPDATE review_card SET media = json_object(
    'prompt', json_object('picture', media ->> 0, 'recording', media ->> 1),
    'answer', json_object('picture', media ->> 2, 'recording', media ->> 3))
WHERE media IS NOT NULL;

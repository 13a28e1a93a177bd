-- ?1 students answer every card of the newest test. Every other answer is one of 20 wrong ones.

INSERT OR IGNORE INTO player (id)
WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
SELECT n FROM numbers;

CREATE TEMP VIEW newest AS SELECT * FROM test ORDER BY id DESC LIMIT 1;

INSERT OR IGNORE INTO member (player, space, name)
SELECT player.id, space, 'Student ' || player.id FROM player, newest WHERE player.id <= ?1;

INSERT OR IGNORE INTO class_member (class, player, role)
SELECT class, player.id, 'student' FROM player, newest WHERE player.id <= ?1;

INSERT INTO attempt (test, player, number, started_at, written_at, handed_in_at, remembered)
SELECT newest.id, player.id, 1, created_at, created_at, created_at, released_at IS NOT NULL
FROM player, newest WHERE player.id <= ?1;

INSERT INTO answer (attempt, position, typed, typed_key, correct, answered_at)
SELECT id, position, typed, typed, correct, started_at + 7000 * position
FROM (
    SELECT attempt.id, position, started_at, (player + position) % 2 AS correct,
           iif((player + position) % 2, card.answer, 'wrong ' || (player % 40)) AS typed
    FROM attempt JOIN test_card card USING (test)
    WHERE test = (SELECT id FROM newest));

-- A year of ranked results, spread evenly over the five boards.
-- Every tenth is in server ?1, among 1,999 players whose ids start at ?2.
-- The others, kept only if ?3, belong to 49,999 players in 997 other servers.
CREATE TEMP TABLE history AS
WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999999)
SELECT n,
       iif(n % 10 = 0, ?2 + n % 1999, 1 + n % 49999) AS player,
       iif(n % 10 = 0, ?1, 1 + n % 49999 % 997) AS space,
       '["hangman", "guess", "type", "wpm", "quiz"]' ->> (n / 10 % 5) AS board
FROM numbers WHERE n % 10 = 0 OR ?3;

INSERT INTO player (id) SELECT DISTINCT player FROM history;

INSERT INTO member (player, space, name)
SELECT DISTINCT player, space, 'Player ' || player FROM history;

INSERT INTO result (game, player, space, board, difficulty, deck, score, out_of,
                    won, fair, ranked, finished_at)
SELECT n, player, space, board,
       iif(board = 'quiz', NULL, 'normal'),
       iif(board = 'quiz', 'week ' || (n % 19), NULL),
       1 + n % 29,
       iif(board = 'quiz', 30, NULL),
       n % 7 > 0, TRUE, TRUE,
       1000 * (unixepoch() - 31 * (1000000 - n))
FROM history;

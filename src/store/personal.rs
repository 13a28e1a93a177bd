//! Handing over, and erasing, all that is stored about one person.

use sqlx::SqliteConnection;

use super::review::with_my_cards;
use super::{Result, Store};
use crate::model::class::Obstacle;
use crate::model::{ChannelId, Time, UserId};

/// Ids are written as text, since JSON numbers that large lose digits in many readers.
const EXPORT: &str = with_my_cards!(
    "SELECT json_pretty(json_object(
        'user_id', CAST(?1 AS TEXT),
        'names', json((
            SELECT json_group_array(json_object(
                'server_id', CAST(nullif(space, ?1) AS TEXT), 'name', name))
            FROM member WHERE player = ?1)),
        'results', json((
            SELECT json_group_array(json_object(
                'server_id', CAST(nullif(space, ?1) AS TEXT), 'game', board,
                'difficulty', difficulty, 'deck', deck, 'seconds', seconds, 'score', score,
                'out_of', out_of, 'won', won, 'fair', fair, 'ranked', ranked,
                'finished_utc', datetime(finished_at / 1000, 'unixepoch')))
            FROM result WHERE player = ?1)),
        'tests', json((
            SELECT json_group_array(json_object(
                'server_id', CAST(space AS TEXT), 'test', name, 'attempt', number,
                'started_utc', datetime(started_at / 1000, 'unixepoch'),
                'marks_withheld', withheld,
                'answers', json((
                    SELECT json_group_array(json_object(
                        'prompt', card.prompt, 'typed', typed, 'mark', iif(withheld, NULL, correct),
                        'answered_utc', datetime(answered_at / 1000, 'unixepoch')))
                    FROM answer JOIN test_card card USING (position)
                    WHERE answer.attempt = attempt.id AND card.test = test.id))))
            FROM (SELECT *, EXISTS (SELECT 1 FROM withheld_attempt WHERE id = attempt.id) withheld
                  FROM attempt) attempt
            JOIN test ON test.id = attempt.test
            WHERE player = ?1)),
        'allowances', json((
            SELECT json_group_array(json_object(
                'test', name, 'until_utc', datetime(until / 1000, 'unixepoch'), 'retake', retake))
            FROM allowance JOIN test ON test.id = allowance.test WHERE player = ?1)),
        'review_cards', json((
            SELECT json_group_array(json_object(
                'prompt', prompt, 'answer', answer, 'due_utc', datetime(due_at / 1000, 'unixepoch'),
                'stability', stability, 'difficulty', difficulty, 'reviews', reviews,
                'lapses', lapses, 'reviewed_utc', datetime(reviewed_at / 1000, 'unixepoch')))
            FROM mine)),
        'own_decks', json((
            SELECT json_group_array(json_object('name', name, 'cards', json((
                SELECT json_group_array(json_object('prompt', prompt, 'answer', answer))
                FROM card WHERE card.deck = deck.id))))
            FROM deck WHERE owner = ?1))), '  ')"
);

impl Store {
    /// As JSON. An unreleased exam shows what was typed, but no mark and no answer.
    pub async fn export_person(&self, user: UserId) -> Result<String> {
        Ok(sqlx::query_scalar(EXPORT)
            .bind(user.0)
            .fetch_one(&self.readers)
            .await?)
    }

    /// Erases a person, unless that would give them a second go at an open test: then it names it.
    pub async fn erase_person(&self, user: UserId, now: Time) -> Result<Result<(), Obstacle>> {
        let erased = self
            .writer
            .write(move |db| Box::pin(erase(db, user, now)))
            .await?;
        self.scrub().await;
        Ok(erased)
    }
}

async fn erase(
    db: &mut SqliteConnection,
    user: UserId,
    now: Time,
) -> sqlx::Result<Result<(), Obstacle>> {
    let open_test: Option<(String, i64)> = sqlx::query_as(
        "SELECT name, channel FROM attempt
         JOIN test ON test.id = attempt.test LEFT JOIN allowance USING (player, test)
         WHERE player = ?1 AND (NOT closed AND coalesce(due_at >= ?2, true) OR until >= ?2)",
    )
    .bind(user.0)
    .bind(now.0)
    .fetch_optional(&mut *db)
    .await?;
    if let Some((name, channel)) = open_test {
        return Ok(Err(Obstacle {
            name,
            channel: ChannelId(channel),
        }));
    }
    sqlx::query(
        "UPDATE test SET erased = erased + 1
         WHERE id IN (SELECT test FROM attempt WHERE player = ?1);
         DELETE FROM player WHERE id = ?1",
    )
    .bind(user.0)
    .execute(db)
    .await?;
    Ok(Ok(()))
}

//! Saves a live round as it goes. Each write keeps trying, since a round cannot wait.

use crate::card::Answer;
use crate::feature::class::sitting::begin_attempt;
use crate::model::{Player, TestId, Time};
use crate::school::Test;
use crate::store::{Store, StoreError, persistently};

pub async fn save_answer(
    store: &Store,
    test: TestId,
    student: &Player,
    answer: &Answer,
) -> Result<(), StoreError> {
    persistently(|| async {
        let store = store.begin().await?;
        let Some(sitting) = store.sitting(test, student).await? else {
            return Ok(());
        };
        let attempt = match sitting.newest() {
            Some(attempt) => attempt.id,
            None => begin_attempt(&store, &sitting, student, answer.at).await?,
        };
        store.add_answer(attempt, answer, sitting.marking()).await?;
        if answer.card >= sitting.test.length {
            store
                .change_test(test, |test| test.length = answer.card + 1)
                .await?;
        }
        // The answer has reached the disk only after the round's end.
        if sitting.test.closed.is_some() {
            store.hand_in(attempt, answer.at).await?;
        }
        store.commit().await
    })
    .await
}

/// Whoever played has finished. A round of no length leaves no test behind.
pub async fn end_round(
    store: &Store,
    test: TestId,
    asked: u32,
    now: Time,
) -> Result<(), StoreError> {
    persistently(|| async {
        if asked == 0 {
            return store.remove_test(test).await;
        }
        let store = store.begin().await?;
        let end = |test: &mut Test| {
            test.length = asked;
            test.closed = Some(now);
            test.released = Some(now);
        };
        if let Some(test) = store.change_test(test, end).await? {
            store.hand_in_all(test.id).await?;
        }
        store.commit().await
    })
    .await
}

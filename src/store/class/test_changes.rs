//! Setting, changing and removing tests. Every change is saved with the jobs that follow from it.

use std::sync::Arc;

use super::test::Tests;
use crate::card::Card;
use crate::model::{ClassId, DeckId, TestId};
use crate::offload;
use crate::school::{Test, follow_ups};
use crate::store::statement::{statement, values};
use crate::store::{Result, Store, cards};

impl Store {
    /// Stores a copy of `test` for each class, as one family. The ids in `test` are ignored.
    pub async fn create_tests(&self, test: &Test, classes: &[ClassId], cards: Vec<Card>) -> Tests {
        let cards = offload::run_urgent(move || cards::to_json(&cards)).await;
        let transaction = self.begin().await?;
        let mut family = None;
        let mut created = Vec::new();
        for &class in classes {
            let id = values!(
                TestId,
                "INSERT INTO test (class, space, channel, kind, name, author, deck, deck_id, part, length,
                     reversed, listen, shuffle, choices, marking, seed, language, created_at, opens_at,
                     due_at, minutes, released_at, weight, lang, remind_before, built_in, early_seal)
                 SELECT id, space, channel, {kind}, {name}, {author}, {key},
                     (SELECT id FROM deck WHERE id = {deck}), {part}, {count}, {reversed}, {listen},
                     {shuffle}, {choices}, {marking}, {seed}, {answer_language}, {now}, {opens}, {due},
                     {minutes}, {released}, {weight}, {lang}, {milliseconds}, {built_in}, {compared}
                 FROM class WHERE id = {class} RETURNING id",
                class, kind = test.kind, name = test.name, author = test.author, key = test.deck.name,
                deck = test.deck.id(), part = test.deck.part, count = test.length, reversed = test.deck.reversed,
                listen = test.listen, shuffle = test.shuffle, choices = test.choices,
                marking = test.marking, seed = test.seed, answer_language = test.deck.language,
                now = test.created, opens = test.opens, due = test.due, minutes = test.minutes,
                released = test.released, weight = test.weight, lang = test.lang,
                milliseconds = test.remind_before, built_in = test.deck.is_built_in(),
                compared = test.early_seal,
            ).one(&transaction).await?;
            let fill = statement!(
                "UPDATE test SET family = {family} WHERE id = {test};
                 INSERT INTO test_card (test, position, card, prompt, answer, commas, media)
                 SELECT {test}, key, value ->> 'card', value ->> 'prompt', value ->> 'answer',
                        value ->> 'commas', value ->> 'media'
                 FROM json_each({cards})",
                family = *family.get_or_insert(id),
                test = id,
                cards,
            );
            fill.run(&transaction).await?;
            created.extend(transaction.test(id).await?);
        }
        for test in &created {
            transaction.follow_up(None, Some(test)).await?;
        }
        transaction.commit().await.map(|()| created)
    }

    /// Reads, changes and saves a test in one transaction. `None` if the test has been removed.
    pub async fn change_test(
        &self,
        test: TestId,
        change: impl FnOnce(&mut Test) + Send,
    ) -> Result<Option<Arc<Test>>> {
        let transaction = self.begin().await?;
        let Some(old) = transaction.test(test).await? else {
            return Ok(None);
        };
        let mut test = Arc::clone(&old);
        change(Arc::make_mut(&mut test));
        let update =
            statement!(
            "UPDATE test SET name = {name}, length = {count}, opens_at = {opens}, due_at = {due},
                 closed_at = {closed}, released_at = {released}, held_back = {held_back},
                 weight = {weight}, message = {message}, unposted = {unposted},
                 reminded_at = {reminded}, announced_at = {announced}, reversed = {reversed},
                 revision = {revision}, waits = {waits}, early_seal = {compared}
             WHERE id = {test}",
            name = test.name, count = test.length, opens = test.opens, due = test.due,
            closed = test.closed, released = test.released, held_back = test.held_back,
            weight = test.weight, message = test.message, unposted = test.unposted,
            reminded = test.reminded, announced = test.announced, reversed = test.deck.reversed,
            revision = test.revision, waits = test.waits, compared = test.early_seal,
            test = test.id,
        );
        update.run(&transaction).await?;
        transaction.follow_up(Some(&old), Some(&test)).await?;
        transaction.commit().await.map(|()| Some(test))
    }

    async fn follow_up(&self, old: Option<&Test>, new: Option<&Test>) -> Result<()> {
        for (job, due) in follow_ups(old, new) {
            self.schedule(job, due).await?;
        }
        Ok(())
    }

    /// Keeps the tests of every year the way round that they were, once their deck is turned.
    pub async fn turn_tests_on(&self, deck: DeckId) -> Result<()> {
        for test in self.tests_ever_on(deck).await? {
            self.change_test(test.id, |test| test.deck.reversed = !test.deck.reversed)
                .await?;
        }
        Ok(())
    }

    /// Every attempt at the test goes too.
    pub async fn remove_test(&self, test: TestId) -> Result<()> {
        let transaction = self.begin().await?;
        let old = transaction.test(test).await?;
        transaction.follow_up(old.as_deref(), None).await?;
        let delete = statement!(
            "UPDATE history SET typed = NULL, typed_key = NULL WHERE test = {test};
             DELETE FROM test WHERE id = {test}",
            test,
        );
        delete.run(&transaction).await?;
        transaction.sweep_media().await?;
        transaction.commit().await
    }
}

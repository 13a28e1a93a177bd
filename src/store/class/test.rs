//! Tests and their cards. Every change to a test is saved with the jobs that follow from it.

use std::sync::Arc;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::card::{Card, DeckRef, Identity};
use crate::model::{ChannelId, ClassId, DeckId, GuildId, Space, TestId, Time, UserId};
use crate::offload;
use crate::school::{Test, follow_ups};
use crate::store::cards;
use crate::store::json::Json;
use crate::store::statement::{rows, statement, values};
use crate::store::types::from_row;
use crate::store::{Result, Store};

from_row!(Test {
    id,
    family,
    class,
    space,
    channel,
    kind,
    name,
    author,
    revision,
    length,
    dropped,
    listen,
    shuffle,
    choices,
    marking,
    seed,
    created,
    opens,
    waits,
    due,
    minutes,
    closed,
    released,
    held_back,
    early_seal,
    weight,
    erased,
    message,
    unposted,
    lang,
    remind_before,
    reminded,
    announced,
} and deck by deck_of);

fn deck_of(row: &SqliteRow) -> sqlx::Result<Identity> {
    let name: String = row.try_get("deck")?;
    Ok(Identity {
        source: match row.try_get("deck_id")? {
            Some(id) => DeckRef::Saved(id),
            None if row.try_get("built_in")? => DeckRef::BuiltIn(name.clone()),
            None => DeckRef::Loose,
        },
        name,
        language: row.try_get("language")?,
        reversed: row.try_get("reversed")?,
        part: row.try_get("part")?,
        server: row.try_get("space")?,
        author: row.try_get("author")?,
        ..Identity::default()
    })
}

/// The tests that `$filter` picks, newest first.
macro_rules! tests {
    ($store:expr, $filter:literal, $($parameters:tt)*) => {{
        let tests = rows!(
            Test,
            concat!(
                "SELECT *, created_at AS created, opens_at AS opens, due_at AS due, closed_at AS closed,
                        released_at AS released, reminded_at AS reminded, announced_at AS announced,
                        (SELECT count(*) FROM ruling WHERE ruling.test = test.id AND typed_key IS NULL)
                            AS dropped
                 FROM test WHERE ",
                $filter,
                " ORDER BY id DESC"
            ),
            $($parameters)*
        );
        Ok(tests.all($store).await?.into_iter().map(Arc::new).collect())
    }};
}

type Tests = Result<Vec<Arc<Test>>>;

impl Store {
    pub async fn test(&self, test: TestId) -> Result<Option<Arc<Test>>> {
        let found: Tests = tests!(self, "id = {test}", test);
        Ok(found?.pop())
    }

    /// A live round is among them from its first answer on.
    pub async fn tests(&self, class: ClassId) -> Tests {
        tests!(self, "class = {class} AND length > 0", class)
    }

    /// Those that were set together with it, and itself, apart from any of a past year.
    pub async fn family(&self, test: &Test) -> Tests {
        tests!(
            self,
            "family = {family} AND class IN (SELECT id FROM class WHERE archived IS NULL)",
            family = test.family
        )
    }

    /// In every class that they are or were in, and this year's in `channel`.
    pub async fn tests_around(&self, user: UserId, channel: Option<ChannelId>) -> Tests {
        tests!(
            self,
            "length > 0 AND class IN (
                 SELECT class FROM class_member WHERE player = {user}
                 UNION SELECT id FROM class WHERE channel = {channel} AND archived IS NULL)",
            user,
            channel,
        )
    }

    /// In this year's classes that they are in.
    pub async fn current_tests_of(&self, user: UserId) -> Tests {
        tests!(
            self,
            "length > 0 AND class IN (
                 SELECT id FROM class_member JOIN class ON id = class
                 WHERE player = {user} AND role <> 'unlisted' AND archived IS NULL)",
            user,
        )
    }

    /// Those of a student's tests this year that they have not handed in, and still have time for.
    pub async fn tests_ahead_of(&self, user: UserId, now: Time) -> Tests {
        tests!(
            self,
            "length > 0 AND class IN (
                 SELECT id FROM class_member JOIN class ON id = class
                 WHERE player = {user} AND role = 'student' AND archived IS NULL)
             AND (closed_at IS NULL AND coalesce(due_at >= {now}, true) OR EXISTS (
                 SELECT 1 FROM allowance WHERE player = {user} AND test = test.id AND until >= {now}))
             AND NOT EXISTS (
                 SELECT 1 FROM attempt
                 WHERE player = {user} AND test = test.id AND purpose <> 1 AND handed_in_at IS NOT NULL)",
            user,
            now,
        )
    }

    /// The unreleased tests in `space` and wherever `user` is known, and the exams that they have
    /// not handed in.
    pub async fn possible_secrets(&self, space: Space, user: Option<UserId>) -> Tests {
        tests!(
            self,
            "id IN (
                 SELECT id FROM test WHERE released_at IS NULL
                     AND space IN (SELECT space FROM member WHERE player = {user} UNION ALL SELECT {space})
                 UNION ALL
                 SELECT test.id FROM attempt JOIN test ON test.id = attempt.test
                 WHERE player = {user} AND handed_in_at IS NULL AND kind LIKE '%exam')",
            space,
            user,
        )
    }

    /// This year's homework that had not ended by then.
    pub async fn homework_open_at(&self, space: Space, since: Time) -> Tests {
        tests!(
            self,
            "class IN (SELECT id FROM class WHERE space = {space} AND archived IS NULL)
             AND kind IN ('homework', 'mastery')
             AND coalesce(due_at >= {since}, true) AND coalesce(closed_at >= {since}, true)",
            space,
            since,
        )
    }

    /// This year's homework and live rounds that were set after `compared`, one of each family.
    pub async fn lessons_after(&self, space: Space, compared: TestId) -> Tests {
        tests!(
            self,
            "class IN (SELECT id FROM class WHERE space = {space} AND archived IS NULL)
             AND id > {compared} AND kind NOT LIKE '%exam' AND id IN (SELECT max(id) FROM test
                 WHERE id > {compared} AND space = {space} GROUP BY family)",
            space,
            compared,
        )
    }

    /// Where a test still takes answers or keeps secrets.
    pub async fn channels_with_standing_tests(
        &self,
        now: Time,
    ) -> Result<Vec<(GuildId, ChannelId)>> {
        rows!(
            (GuildId, ChannelId),
            "SELECT space, channel FROM class WHERE archived IS NULL AND EXISTS (
                 SELECT 1 FROM test WHERE class = class.id AND (
                     released_at IS NULL OR closed_at IS NULL AND coalesce(due_at >= {now}, true)
                     OR EXISTS (SELECT 1 FROM allowance WHERE test = test.id AND until >= {now})))",
            now,
        )
        .all(self)
        .await
    }

    /// In every server.
    pub async fn unreleased_tests(&self) -> Tests {
        tests!(
            self,
            "id IN (SELECT id FROM test WHERE released_at IS NULL)",
        )
    }

    /// This year's.
    pub async fn tests_on(&self, deck: DeckId) -> Tests {
        tests!(
            self,
            "deck_id = {deck} AND class IN (SELECT id FROM class WHERE archived IS NULL)",
            deck
        )
    }

    /// Of every year.
    pub async fn tests_in(&self, channel: ChannelId) -> Tests {
        tests!(self, "channel = {channel}", channel)
    }

    /// The last homework and exam that `author` has set in each class of a server.
    pub async fn newest_set_by(&self, space: Space, author: UserId) -> Tests {
        tests!(
            self,
            "id IN (SELECT max(id) FROM test WHERE author = {author} AND space = {space} AND kind <> 'live'
                    GROUP BY class, kind LIKE '%exam')",
            author,
            space,
        )
    }

    /// For each family that `author` has set here lately, its other channels.
    pub async fn parallel_channels(
        &self,
        author: UserId,
        channel: ChannelId,
    ) -> Result<Vec<Vec<ChannelId>>> {
        let found = rows!(
            (TestId, ChannelId),
            "SELECT family, channel FROM test
             WHERE channel <> {channel}
               AND family IN (SELECT family FROM test WHERE author = {author} AND channel = {channel})
             ORDER BY family DESC, channel LIMIT 100",
            author,
            channel,
        );
        let found = found.all(self).await?;
        let families = found.chunk_by(|one, other| one.0 == other.0);
        Ok(families
            .map(|family| family.iter().map(|&(_, channel)| channel).collect())
            .collect())
    }

    /// Stores a copy of `test` for each class, as one family. Its ids are passed over.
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

    /// Reads, changes and saves it in one transaction. `None` if it has been removed.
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
        let tests: Tests = tests!(self, "deck_id = {deck}", deck);
        for test in tests? {
            self.change_test(test.id, |test| test.deck.reversed = !test.deck.reversed)
                .await?;
        }
        Ok(())
    }

    /// With every attempt at it.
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

    pub async fn test_cards(&self, test: TestId) -> Result<Vec<Card>> {
        rows!(
            Card,
            "SELECT * FROM test_card WHERE test = {test} ORDER BY position",
            test
        )
        .all(self)
        .await
    }

    /// Of the first `count`, all or only those that no homework or live round has used.
    pub async fn some_test_cards(
        &self,
        test: TestId,
        count: u32,
        taught: bool,
    ) -> Result<Vec<Card>> {
        rows!(
            Card,
            "SELECT * FROM test_card WHERE test = {test} AND position < {count} AND taught <= {taught}",
            test,
            count,
            taught,
        )
        .all(self)
        .await
    }

    /// Frees an exam's cards at `positions` from its early seal, and moves [`Test::early_seal`] on.
    pub async fn note_taught(
        &self,
        test: TestId,
        positions: Vec<u32>,
        compared: TestId,
    ) -> Result<()> {
        let update = statement!(
            "UPDATE test_card SET taught = 1
             WHERE test = {test} AND position IN (SELECT value FROM json_each({positions}));
             UPDATE test SET early_seal = (
                 SELECT max(early_seal, {compared}) FROM test_card WHERE test = {test} AND NOT taught)
             WHERE id = {test}",
            test,
            positions = Json::list(positions),
            compared,
        );
        update.run(self).await.map(drop)
    }

    /// Puts each card in place of the one at its position.
    pub async fn replace_test_cards(&self, test: TestId, changes: &[(u32, Card)]) -> Result<()> {
        let update = statement!(
            "UPDATE test_card SET prompt = new.value ->> 'prompt', answer = new.value ->> 'answer',
                 commas = new.value ->> 'commas', media = new.value ->> 'media'
             FROM (SELECT key, value FROM json_each({positions}) LIMIT -1) place
             JOIN (SELECT key, value FROM json_each({cards}) LIMIT -1) new USING (key)
             WHERE test = {test} AND position = place.value",
            test,
            positions = Json::list(changes.iter().map(|&(position, _)| position)),
            cards = cards::to_json(changes.iter().map(|(_, card)| card)),
        );
        let transaction = self.begin().await?;
        update.run(&transaction).await?;
        transaction
            .change_test(test, |test| test.revision += 1)
            .await?;
        transaction.commit().await
    }
}

//! Finding tests.

use std::sync::Arc;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::card::{DeckRef, Identity};
use crate::model::{ChannelId, ClassId, DeckId, GuildId, Space, TestId, Time, UserId};
use crate::school::Test;
use crate::store::statement::rows;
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

pub(super) type Tests = Result<Vec<Arc<Test>>>;

impl Store {
    pub async fn test(&self, test: TestId) -> Result<Option<Arc<Test>>> {
        let found: Tests = tests!(self, "id = {test}", test);
        Ok(found?.pop())
    }

    /// A class's tests. A live round counts from its first answer on.
    pub async fn tests(&self, class: ClassId) -> Tests {
        tests!(self, "class = {class} AND length > 0", class)
    }

    /// The test and the parallel classes' copies of it, apart from any of a past year.
    pub async fn family(&self, test: &Test) -> Tests {
        tests!(
            self,
            "family = {family} AND class IN (SELECT id FROM class WHERE archived IS NULL)",
            family = test.family
        )
    }

    /// The tests of every class that `user` is or was in, and of this year's class in `channel`.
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

    /// The tests of this year's classes that `user` is in.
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

    /// This year's homework that had not ended by `since`.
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

    /// The channels where a test still takes answers or keeps secrets.
    pub async fn channels_with_standing_tests(
        &self,
        now: Time,
    ) -> Result<Vec<(GuildId, ChannelId)>> {
        let query = rows!(
            (GuildId, ChannelId),
            "SELECT space, channel FROM class WHERE archived IS NULL AND EXISTS (
                 SELECT 1 FROM test WHERE class = class.id AND (
                     released_at IS NULL OR closed_at IS NULL AND coalesce(due_at >= {now}, true)
                     OR EXISTS (SELECT 1 FROM allowance WHERE test = test.id AND until >= {now})))",
            now,
        );
        query.all(self).await
    }

    /// The unreleased tests of every server.
    pub async fn unreleased_tests(&self) -> Tests {
        tests!(
            self,
            "id IN (SELECT id FROM test WHERE released_at IS NULL)",
        )
    }

    /// This year's tests on a saved deck.
    pub async fn tests_on(&self, deck: DeckId) -> Tests {
        tests!(
            self,
            "deck_id = {deck} AND class IN (SELECT id FROM class WHERE archived IS NULL)",
            deck
        )
    }

    pub(super) async fn tests_ever_on(&self, deck: DeckId) -> Tests {
        tests!(self, "deck_id = {deck}", deck)
    }

    /// A channel's tests of every year.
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

    /// For each family that `author` has set in `channel` lately, the family's other channels.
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
}

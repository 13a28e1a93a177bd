//! Attempts and allowances, put together as sittings.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::members::{Membership, members};
use crate::card::Score;
use crate::model::{AttemptId, Player, Space, TestId, Time, UserId};
use crate::school::{Allowance, Attempt, Class, Member, Sitting, StudentResult, Test, TestResults};
use crate::store::json::Json;
use crate::store::statement::{rows, statement, values};
use crate::store::types::from_row;
use crate::store::{Result, Store};

impl FromRow<'_, SqliteRow> for Allowance {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let entered = Option::zip(row.try_get("entered")?, row.try_get("entered_out_of")?);
        Ok(Self {
            until: row.try_get("until")?,
            retake: row.try_get("retake")?,
            best: row.try_get("best")?,
            entered: entered.map(|(marks, out_of)| Score { marks, out_of }),
            excused: row.try_get("excused")?,
            decided_after: row.try_get("decided_after")?,
            held_back: row.try_get("held_back")?,
        })
    }
}

from_row!(Attempt {
    id,
    purpose,
    started,
    ends,
    extra,
    handed_in,
    written,
    answered,
    skipped,
    marks,
    introduced,
    remembered
});

#[derive(FromRow)]
struct Owned<T> {
    test: TestId,
    player: UserId,
    #[sqlx(flatten)]
    value: T,
}

/// Someone whose answers in a released test have yet to reach their memory.
#[derive(Clone, Copy, FromRow)]
pub struct Unremembered {
    pub test: TestId,
    pub player: UserId,
}

/// A student's own deadline.
#[derive(Clone, Copy, FromRow)]
pub struct ExtraTime {
    pub test: TestId,
    player: UserId,
    pub until: Time,
    pub held_back: bool,
}

/// What some people have in some tests.
#[derive(Default)]
struct Records(HashMap<(TestId, UserId), Record>);

#[derive(Default)]
struct Record {
    allowance: Allowance,
    attempts: Vec<Attempt>,
    joined_later: bool,
}

impl Records {
    fn entry(&mut self, test: TestId, player: UserId) -> &mut Record {
        self.0.entry((test, player)).or_default()
    }

    fn take(&mut self, test: &Arc<Test>, member: &Arc<Member>) -> Sitting {
        let record = self.0.remove(&(test.id, member.id)).unwrap_or_default();
        Sitting {
            test: Arc::clone(test),
            member: Arc::clone(member),
            allowance: record.allowance,
            all_attempts: record.attempts,
            joined_later: record.joined_later,
        }
    }
}

impl Store {
    /// `None` if there is no such test.
    pub async fn sitting(&self, test: TestId, person: &Player) -> Result<Option<Sitting>> {
        let tests = Vec::from_iter(self.test(test).await?);
        Ok(self.sittings_of(person, &tests).await?.pop())
    }

    /// One for each test.
    pub async fn sittings_of(&self, person: &Player, tests: &[Arc<Test>]) -> Result<Vec<Sitting>> {
        if tests.is_empty() {
            return Ok(Vec::new());
        }
        let memberships = members!(Membership, "WHERE own.player = {user}", user = person.id);
        let memberships = memberships.all(self).await?.into_iter();
        let members: HashMap<_, _> = memberships
            .map(|own| (own.class, Arc::new(own.member)))
            .collect();
        let stranger = Arc::new(Member::unlisted(person));
        let mut records = self.records(tests, person.id..=person.id).await?;
        let sitting =
            |test: &Arc<Test>| records.take(test, members.get(&test.class).unwrap_or(&stranger));
        Ok(tests.iter().map(sitting).collect())
    }

    /// One for each of the class's members, whatever their role.
    pub async fn sittings_in(&self, class: &Class, test: &Arc<Test>) -> Result<Vec<Sitting>> {
        let mut records = self
            .records(std::slice::from_ref(test), UserId::EVERYONE)
            .await?;
        Ok(class
            .members
            .iter()
            .map(|member| records.take(test, member))
            .collect())
    }

    /// Of those on the class list, in its order.
    pub async fn results(&self, class: &Class, test: &Arc<Test>, now: Time) -> Result<TestResults> {
        let mut records = self
            .records(std::slice::from_ref(test), UserId::EVERYONE)
            .await?;
        let result = |student| StudentResult::of(records.take(test, student), now);
        Ok(TestResults {
            test: Arc::clone(test),
            students: class.students().map(result).collect(),
        })
    }

    async fn records(
        &self,
        tests: &[Arc<Test>],
        people: RangeInclusive<UserId>,
    ) -> Result<Records> {
        let (first_user, last_user) = people.into_inner();
        let tests = Json::list(tests.iter().map(|test| test.id));
        let allowances = rows!(
            Owned<Allowance>,
            "SELECT * FROM allowance
             WHERE test IN (SELECT value FROM json_each({tests}))
               AND player BETWEEN {first_user} AND {last_user}",
            tests,
            first_user,
            last_user,
        );
        let attempts = rows!(
            Owned<Attempt>,
            "SELECT *, started_at AS started, ends_at AS ends, handed_in_at AS handed_in,
                 written_at AS written,
                 (SELECT count(*) FROM answer WHERE attempt = own.id AND typed <> '') AS answered,
                 (SELECT count(*) FROM answer WHERE attempt = own.id AND typed = '') AS skipped,
                 (SELECT coalesce(sum(earned), 0) FROM marked_answer
                  WHERE attempt = own.id AND NOT dropped) AS marks
             FROM attempt own
             WHERE test IN (SELECT value FROM json_each({tests}))
               AND player BETWEEN {first_user} AND {last_user}
             ORDER BY id",
            tests,
            first_user,
            last_user,
        );
        // The first change of role after a test's end tells what the person was at the end. Whoever
        // has come from a parallel class that had the test is no newcomer to it.
        let newcomers = rows!(
            (TestId, UserId),
            "WITH first_change AS (
                 SELECT test.id AS test, family, student, before ->> 'Role' = 'Student' AS was_listed,
                        min(history.id)
                 FROM test CROSS JOIN history INDEXED BY role_history ON history.class = test.class
                 WHERE family IN (SELECT family FROM test WHERE id IN (SELECT value FROM json_each({tests})))
                   AND topic = 'role' AND student BETWEEN {first_user} AND {last_user}
                   AND (at > due_at OR at > closed_at)
                 GROUP BY test.id, student)
             SELECT test, student FROM (
                 SELECT test, student, max(was_listed) OVER (PARTITION BY family, student) AS had_it
                 FROM first_change)
             WHERE NOT had_it",
            tests,
            first_user,
            last_user,
        );
        let mut records = Records::default();
        for own in allowances.all(self).await? {
            records.entry(own.test, own.player).allowance = own.value;
        }
        for own in attempts.all(self).await? {
            records.entry(own.test, own.player).attempts.push(own.value);
        }
        for (test, player) in newcomers.all(self).await? {
            records.entry(test, player).joined_later = true;
        }
        Ok(records)
    }

    pub async fn save_allowance(
        &self,
        test: TestId,
        user: UserId,
        allowance: Allowance,
    ) -> Result<()> {
        let insert = statement!(
            "INSERT OR REPLACE INTO allowance (player, test, until, retake, best, entered,
                 entered_out_of, excused, decided_after, held_back)
             VALUES ({user}, {test}, {until}, {retake}, {best}, {marks}, {out_of}, {excused},
                 {attempt}, {held_back});
             DELETE FROM allowance WHERE player = {user} AND test = {test}
                 AND coalesce(until, entered) IS NULL AND NOT (retake OR best OR excused OR held_back)",
            user, test, until = allowance.until, retake = allowance.retake, best = allowance.best,
            marks = allowance.entered.map(|score| score.marks),
            out_of = allowance.entered.map(|score| score.out_of), excused = allowance.excused,
            attempt = allowance.decided_after, held_back = allowance.held_back,
        );
        insert.run(self).await.map(drop)
    }

    /// That which ends at `since` or later.
    pub async fn extra_homework_time(&self, space: Space, since: Time) -> Result<Vec<ExtraTime>> {
        rows!(
            ExtraTime,
            "SELECT test, player, until, allowance.held_back
             FROM allowance CROSS JOIN test ON test.id = allowance.test
             WHERE until >= {since} AND space = {space} AND kind IN ('homework', 'mastery')",
            space,
            since,
        )
        .all(self)
        .await
    }

    pub async fn hold_extra_time(&self, extra: ExtraTime, held_back: bool) -> Result<()> {
        let update = statement!(
            "UPDATE allowance SET held_back = {held_back} WHERE test = {test} AND player = {user}",
            held_back,
            test = extra.test,
            user = extra.player,
        );
        update.run(self).await.map(drop)
    }

    /// Its id is passed over, and the real one returned.
    pub async fn create_attempt(
        &self,
        test: TestId,
        user: UserId,
        attempt: &Attempt,
    ) -> Result<AttemptId> {
        values!(
            AttemptId,
            "INSERT INTO attempt (test, player, number, purpose, started_at, ends_at, extra, remembered)
             SELECT {test}, {user}, coalesce(max(number), 0) + 1, {purpose}, {now}, {ends},
                    {milliseconds}, {remembered}
             FROM attempt WHERE test = {test} AND player = {user} RETURNING id",
            test, user, purpose = attempt.purpose, now = attempt.started, ends = attempt.ends,
            milliseconds = attempt.extra, remembered = attempt.remembered,
        ).one(self).await
    }

    /// Previews aside.
    pub async fn has_attempts(&self, test: TestId) -> Result<bool> {
        values!(
            bool,
            "SELECT EXISTS (SELECT 1 FROM attempt WHERE test = {test} AND purpose <> 1)",
            test
        )
        .one(self)
        .await
    }

    /// Unless it is handed in already.
    pub async fn hand_in(&self, attempt: AttemptId, finished: Time) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET handed_in_at = {finished} WHERE id = {attempt} AND handed_in_at IS NULL",
            finished,
            attempt
        );
        update.run(self).await.map(drop)
    }

    /// Each as of its last answer.
    pub async fn hand_in_all(&self, test: TestId) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET handed_in_at = written_at WHERE test = {test} AND handed_in_at IS NULL",
            test
        );
        update.run(self).await.map(drop)
    }

    /// Sets back the clock of an attempt that has one.
    pub async fn extend_attempt(&self, attempt: AttemptId, ends: Time) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET ends_at = {ends} WHERE id = {attempt} AND ends_at < {ends}",
            ends,
            attempt
        );
        update.run(self).await.map(drop)
    }

    pub async fn note_introduced(&self, attempt: AttemptId, count: u32) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET introduced = max(introduced, {count}) WHERE id = {attempt}",
            count,
            attempt
        );
        update.run(self).await.map(drop)
    }

    /// False if that was noted already.
    pub async fn note_remembered(&self, attempt: AttemptId) -> Result<bool> {
        let update = statement!(
            "UPDATE attempt SET remembered = 1 WHERE id = {attempt} AND NOT remembered",
            attempt
        );
        Ok(update.run(self).await? > 0)
    }

    /// Those in `space`, or those of `user`.
    pub async fn unremembered(
        &self,
        space: Option<Space>,
        user: Option<UserId>,
    ) -> Result<Vec<Unremembered>> {
        rows!(
            Unremembered,
            "SELECT DISTINCT attempt.test, player
             FROM attempt INDEXED BY unremembered_attempt JOIN test ON test.id = attempt.test
             WHERE NOT remembered AND (player = {user} OR space = {space}) AND purpose <> 1
               AND coalesce(written_at, handed_in_at) IS NOT NULL AND released_at IS NOT NULL",
            space,
            user,
        )
        .all(self)
        .await
    }

    /// Lets a teacher try the test afresh. What 1.1.0 flagged may be a real attempt, and stays.
    pub async fn forget_previews(&self, test: TestId, user: UserId) -> Result<()> {
        let delete = statement!(
            "DELETE FROM attempt WHERE test = {test} AND player = {user} AND purpose = 1",
            test,
            user
        );
        delete.run(self).await.map(drop)
    }
}

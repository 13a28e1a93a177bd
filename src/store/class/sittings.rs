//! Attempts and allowances, put together as sittings.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::members::{Membership, members};
use crate::model::{Player, TestId, Time, UserId};
use crate::school::{Allowance, Attempt, Class, Member, Sitting, StudentResult, Test, TestResults};
use crate::store::json::JsonParam;
use crate::store::statement::rows;
use crate::store::types::from_row;
use crate::store::{Result, Store};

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

#[derive(sqlx::FromRow)]
struct Owned<T> {
    test: TestId,
    player: UserId,
    #[sqlx(flatten)]
    value: T,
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

    /// One sitting for each test.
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

    /// One sitting for each of the class's members, whatever their role.
    pub async fn sittings_in(&self, class: &Class, test: &Arc<Test>) -> Result<Vec<Sitting>> {
        let tests = std::slice::from_ref(test);
        let mut records = self.records(tests, UserId::EVERYONE).await?;
        let sitting = |member| records.take(test, member);
        Ok(class.members.iter().map(sitting).collect())
    }

    /// The results of the students on the class list, in the list's order.
    pub async fn results(&self, class: &Class, test: &Arc<Test>, now: Time) -> Result<TestResults> {
        let tests = std::slice::from_ref(test);
        let mut records = self.records(tests, UserId::EVERYONE).await?;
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
        let tests = JsonParam::list(tests.iter().map(|test| test.id));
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
}

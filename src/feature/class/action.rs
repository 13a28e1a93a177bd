//! One action by a teacher: one transaction, with its jobs and its history.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use super::holds;
use super::jobs::WithdrawPost;
use super::post::class_lang;
use super::teacher::Teacher;
use crate::card::Card;
use crate::model::{ClassId, Player, Refusal, TestId};
use crate::render::wording::refusal;
use crate::school::{
    Allowance, Change, Class, Member, Occasion, Role, SealsChanged, Sitting, StudentResult, Test,
    TestJob, Topic, Value,
};
use crate::store::{Store, Transaction};

/// A post that is not known to have appeared by then has failed.
const POSTING_TIME: Duration = Duration::from_mins(2);

/// Dropping an action changes nothing. Every other write waits while one is open.
#[must_use]
pub struct Action<'a> {
    teacher: &'a Teacher<'a>,
    store: Transaction,
    changes_tests: bool,
}

impl Deref for Action<'_> {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl<'a> Action<'a> {
    pub async fn begin(teacher: &'a Teacher<'a>) -> Result<Self, Refusal> {
        let store = teacher.store().begin().await?;
        let class = store.class_alone(teacher.class.id).await?;
        if class.is_none_or(|class| class.archived.is_some()) {
            return Err(refusal!(teacher.lang(), "class-archived"));
        }
        store
            .note_name(teacher.class.space, &teacher.caller.player)
            .await?;
        teacher.check_unchanged(&store).await?;
        teacher.enlist(&store).await?;
        Ok(Self {
            teacher,
            store,
            changes_tests: false,
        })
    }

    pub async fn commit(self) -> Result<(), Refusal> {
        let teacher = self.teacher;
        self.store.commit().await?;
        // So that the teacher's next screen is right. A job refreshes again, should this fail.
        if self.changes_tests
            && let Err(error) =
                holds::refresh(&teacher.services, teacher.class.space, teacher.now()).await
        {
            tracing::warn!("held-back homework is not up to date: {error}");
        }
        Ok(())
    }

    pub async fn log(&self, class: ClassId, changes: &[Change]) -> Result<(), Refusal> {
        let author = self.teacher.author();
        let now = self.teacher.now();
        Ok(self.record(class, Some(&author), now, changes).await?)
    }

    /// Sets a copy of `test` in each class. The response must be the post of this channel's copy.
    pub async fn set_tests(
        &mut self,
        test: &Test,
        classes: &[ClassId],
        cards: Vec<Card>,
    ) -> Result<Vec<Arc<Test>>, Refusal> {
        // Someone with Manage Server who sets work becomes one of the class's teachers.
        let caller = &self.teacher.caller;
        if self.teacher.class.member(&caller.player).role == Role::Unlisted {
            self.edit_member(&caller.player, |member| member.role = Role::Teacher)
                .await?;
        }
        let waits = test.waits;
        let mut tests = self.store.create_tests(test, classes, cards).await?;
        for test in &mut tests {
            let is_response = test.channel == caller.place.channel;
            // Parallel classes sit at different hours.
            if waits || !is_response && test.kind.is_exam() && test.opens.or(test.due).is_none() {
                *test = self.edit_test(test.id, |test| test.waits = true).await?;
            }
            let (occasion, due) = match is_response {
                true => (Occasion::Post, test.created + POSTING_TIME),
                false => (Occasion::PostElsewhere, test.created),
            };
            self.store.schedule(TestJob(test.id, occasion), due).await?;
            let set = Change::new(Topic::Test, Value::Nothing, &test.name);
            self.log(test.class, &[set.in_test(test.id)]).await?;
        }
        self.changes_tests = true;
        Ok(tests)
    }

    /// The answers go too. The history keeps each mark, and the post says that the test is gone.
    pub async fn remove_test(&mut self, test: &Test) -> Result<(), Refusal> {
        let mark = |sitting: Sitting| {
            let result = StudentResult::of(sitting, self.teacher.now());
            let score = result.score().filter(|_| !result.sitting.is_preview())?;
            let change = Change::new(Topic::Result, &score.to_string(), Value::Nothing);
            Some(Change {
                is_consequence: true,
                ..change.for_student(result.student().id)
            })
        };
        let marks = self.sittings(test.id).await?.into_iter().filter_map(mark);
        let changes = marks.chain([Change::new(Topic::Test, &test.name, Value::Nothing)]);
        let changes = Vec::from_iter(changes.map(|change| change.in_test(test.id)));
        self.log(test.class, &changes).await?;
        self.store.remove_test(test.id).await?;
        if let Some(message) = test.message {
            let job = WithdrawPost {
                channel: test.channel,
                message,
                lang: class_lang(&self.teacher.services, test),
            };
            self.store.schedule(job, self.teacher.now()).await?;
        }
        self.changes_tests = true;
        Ok(())
    }

    pub async fn edit_test(
        &mut self,
        test: TestId,
        change: impl FnOnce(&mut Test) + Send,
    ) -> Result<Arc<Test>, Refusal> {
        let mut changes = Vec::new();
        let noted = |test: &mut Test| {
            let old = test.clone();
            change(test);
            changes = Change::of_test(&old, test);
        };
        let test = self.store.change_test(test, noted).await?;
        let test = test.ok_or_else(|| refusal!(self.teacher.lang(), "test-gone"))?;
        self.log(test.class, &changes).await?;
        // A deadline that has been brought forward must not ping the class unasked.
        let now = self.teacher.now();
        if test.reminder().is_some_and(|time| time < now) {
            let reminder = TestJob(test.id, Occasion::Reminder);
            self.store.unschedule(reminder).await?;
        }
        self.changes_tests = true;
        Ok(test)
    }

    pub async fn edit_class(&self, change: impl FnOnce(&mut Class) + Send) -> Result<(), Refusal> {
        let old = self.store.class_alone(self.teacher.class.id).await?;
        let old = old.ok_or(Refusal::Stale)?;
        let mut new = old.clone();
        change(&mut new);
        self.store.save_class(&new).await?;
        self.log(new.id, &Change::of_class(&old, &new)).await
    }

    /// `person` has their name on Discord.
    pub async fn edit_member(
        &self,
        person: &Player,
        change: impl FnOnce(&mut Member) + Send,
    ) -> Result<Member, Refusal> {
        self.edit_member_in(&self.teacher.class, person, change)
            .await
    }

    /// `class` is one that the teacher teaches.
    pub async fn edit_member_in(
        &self,
        class: &Class,
        person: &Player,
        change: impl FnOnce(&mut Member) + Send,
    ) -> Result<Member, Refusal> {
        let author = self.teacher.author();
        let by = (Some(&author), self.teacher.now());
        let class = (class.space, class.id);
        Ok(self.store.change_member(class, person, by, change).await?)
    }

    /// `sitting` must have been read within this action.
    pub async fn edit_allowance(&self, sitting: &Sitting, new: Allowance) -> Result<(), Refusal> {
        if new == sitting.allowance {
            return Ok(());
        }
        let test = &sitting.test;
        self.store
            .save_allowance(test.id, sitting.member.id, new)
            .await?;
        if test.kind.is_homework() && new.until > sitting.allowance.until {
            self.store
                .schedule(SealsChanged(test.space), self.teacher.now())
                .await?;
        }
        let changes = Change::of_allowance(sitting, new, self.teacher.now());
        self.log(test.class, &changes).await
    }

    /// Everyone's sittings, as they stand within this action.
    pub async fn sittings(&self, test: TestId) -> Result<Vec<Sitting>, Refusal> {
        let gone = || refusal!(self.teacher.lang(), "test-gone");
        let test = self.store.test(test).await?.ok_or_else(gone)?;
        let class = self.store.class(test.class).await?.ok_or_else(gone)?;
        Ok(self.store.sittings_in(&class, &test).await?)
    }

    pub async fn sitting_of(&self, test: TestId, person: &Player) -> Result<Sitting, Refusal> {
        let sitting = self.store.sitting(test, person).await?;
        sitting.ok_or_else(|| refusal!(self.teacher.lang(), "test-gone"))
    }
}

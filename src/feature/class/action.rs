//! One action by a teacher: one transaction, with its jobs and its history.

use std::ops::Deref;
use std::sync::Arc;

use super::jobs;
use super::teacher::Teacher;
use crate::model::{ClassId, Player, Refusal, TestId};
use crate::render::wording::refusal;
use crate::school::{Allowance, Change, Class, Member, Sitting, StudentResult, Test};
use crate::service::secrecy::SealsChanged;
use crate::store::{Store, Transaction};

/// Dropping it changes nothing. Every other write waits for it.
#[must_use]
pub struct Action<'a> {
    teacher: &'a Teacher<'a>,
    store: Transaction,
    moves_seals: bool,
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
        if store
            .class_alone(teacher.class.id)
            .await?
            .is_none_or(|class| class.archived.is_some())
        {
            return Err(refusal!(teacher.lang(), "class-archived"));
        }
        store
            .note_name(teacher.class.space, &teacher.caller.player)
            .await?;
        teacher.enlist(&store).await?;
        Ok(Self {
            teacher,
            store,
            moves_seals: false,
        })
    }

    pub async fn commit(self) -> Result<(), Refusal> {
        let (space, now) = (self.teacher.class.space, self.teacher.now());
        if self.moves_seals {
            self.store.schedule(SealsChanged(space), now).await?;
        }
        self.store.commit().await?;
        // So that the teacher's next screen is right. The job does it again, should this fail.
        if self.moves_seals
            && let Err(error) = jobs::refresh_holds(&self.teacher.services, space, now).await
        {
            tracing::warn!("held-back homework is not up to date: {error}");
        }
        Ok(())
    }

    pub async fn log(&self, class: ClassId, changes: &[Change]) -> Result<(), Refusal> {
        Ok(self
            .store
            .record(
                class,
                Some(&self.teacher.author()),
                self.teacher.now(),
                changes,
            )
            .await?)
    }

    /// For a test that this action sets or removes.
    pub fn move_seals(&mut self) {
        self.moves_seals = true;
    }

    /// Its jobs and its post follow.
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
        jobs::schedule(&self.store, &test, self.teacher.now()).await?;
        jobs::update_post(&self.store, test.id, self.teacher.now()).await?;
        self.move_seals();
        Ok(test)
    }

    pub async fn edit_class(&self, change: impl FnOnce(&mut Class) + Send) -> Result<(), Refusal> {
        let old = self
            .store
            .class_alone(self.teacher.class.id)
            .await?
            .ok_or(Refusal::Stale)?;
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
        let (class, author) = (&self.teacher.class, self.teacher.author());
        Ok(self
            .store
            .change_member(
                (class.space, class.id),
                person,
                (Some(&author), self.teacher.now()),
                change,
            )
            .await?)
    }

    /// `sitting` must have been read within this action.
    pub async fn edit_allowance(&self, sitting: &Sitting, new: Allowance) -> Result<(), Refusal> {
        let (test, student) = (&sitting.test, sitting.member.id);
        if new == sitting.allowance {
            return Ok(());
        }
        let earned = StudentResult::of(sitting.clone(), self.teacher.now())
            .attempt
            .map(|attempt| attempt.marks);
        let changes = Change::of_allowance(sitting.allowance, new, earned).into_iter();
        self.store.save_allowance(test.id, student, new).await?;
        self.log(
            test.class,
            &Vec::from_iter(changes.map(|change| change.in_test(test.id).for_student(student))),
        )
        .await
    }

    /// Everyone's, as they stand within this action.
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

//! What follows when a server's seals change, and "Let them study".

use std::sync::Arc;

use super::action::Action;
use super::teacher::{ClassRef, Teach, Teacher};
use crate::command::{Job, Show};
use crate::model::{Lang, Refusal, Space, TestId, Time, control};
use crate::render::text::label;
use crate::render::wording::t;
use crate::render::{Button, Input, Screen};
use crate::school::{Hold, Seal, SealsChanged, Test};
use crate::service::Services;
use crate::store::StoreError;

impl Job for SealsChanged {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        refresh(services, self.0, now).await?;
        let waiting = services.store.unremembered(Some(self.0), None).await?;
        Ok(services.remember_attempts(waiting, now).await?)
    }
}

/// Notes which cards have been taught, and which homework an exam holds back.
pub async fn refresh(services: &Services, space: Space, now: Time) -> Result<(), StoreError> {
    let Services { secrecy, store, .. } = services;
    secrecy.note_taught(space, now).await?;
    let mut seals = secrecy.seals(space, now).await?;
    seals.retain(|seal| seal.hold == Hold::Open);
    let since = seals
        .iter()
        .map(|seal| seal.test.start())
        .fold(now, Time::min);
    for homework in store.homework_open_at(space, since).await? {
        let is_held = is_held_back(services, &seals, &homework, now).await?;
        if is_held != homework.held_back {
            store
                .change_test(homework.id, |test| test.held_back = is_held)
                .await?;
        }
    }
    // The same for students whose own deadline is later than their class's.
    for extra in store.extra_homework_time(space, since).await? {
        let Some(homework) = store.test(extra.test).await? else {
            continue;
        };
        let extended = Test {
            due: Some(extra.until),
            closed: None,
            held_back: extra.held_back,
            ..Test::clone(&homework)
        };
        let is_held = is_held_back(services, &seals, &extended, now).await?;
        if is_held != extra.held_back {
            store.hold_extra_time(extra, is_held).await?;
        }
    }
    Ok(())
}

/// Homework that ended while it was held back stays so.
async fn is_held_back(
    services: &Services,
    seals: &[Seal],
    homework: &Test,
    now: Time,
) -> Result<bool, StoreError> {
    let stays_held = homework.held_back && homework.has_ended(now);
    if stays_held || seals.is_empty() {
        return Ok(stays_held);
    }
    let cards = services.secrecy.asked_in(homework).await?;
    Ok(seals.iter().any(|seal| seal.holds_back(homework, &cards)))
}

control! { name: "test-let-study"; pub struct LetThemStudy(TestId); }

/// `None` unless the exam has sealed cards ahead of its opening.
pub fn let_them_study(lang: Lang, exam: &Test, now: Time) -> Option<Button> {
    (exam.hold(now) == Some(Hold::Early))
        .then(|| Button::plain(t!(lang, "button-let-study"), LetThemStudy(exam.id)))
}

impl Teach for LetThemStudy {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.0)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let exam = teacher.test(self.0).await?;
        let family = teacher.family(&exam).await?;
        let mut action = Action::begin(teacher).await?;
        for (_, test) in family {
            action
                .edit_test(test.id, |test| test.early_seal = None)
                .await?;
        }
        action.commit().await?;
        let news = t!(teacher.lang(), "test-may-study", test = label(&exam.name));
        Ok(Screen::untitled(news).into())
    }
}

//! What "Start" does.

use super::sitter::{PreviewAgain, Sitter, find_sitting, may_see_marks};
use super::{mastery, outcome, pages, question};
use crate::command::{Call, Handler, Show};
use crate::feature::class::naming::state;
use crate::model::{AttemptId, Caller, ClassId, Player, Refusal, Time};
use crate::render::text::{channel, label};
use crate::render::wording::{refusal, t};
use crate::school::{Allowance, Kind, Member, Role, Sitting, StartTest, Test, own_exam};
use crate::store::{Store, StoreError};

impl Handler for StartTest {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let sitting = find_sitting(call, self.0).await?;
        if !sitting.may_begin(call.caller.at) {
            return resume(call, sitting, String::new()).await;
        }
        let retake = sitting.newest().map(|_| t!(call.lang(), "test-retake"));
        begin(call, &sitting).await?;
        let sitting = find_sitting(call, self.0).await?;
        resume(call, sitting, retake.unwrap_or_default()).await
    }
}

impl Handler for PreviewAgain {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let sitting = find_sitting(call, self.0).await?;
        if sitting.is_preview() {
            let store = call.store().begin().await?;
            let user = call.caller.player.id;
            store.forget_previews(self.0, user).await?;
            store
                .create_attempt(self.0, user, &sitting.fresh_attempt(call.caller.at))
                .await?;
            store.commit().await?;
        }
        StartTest(self.0).run(call).await
    }
}

async fn begin(call: &Call, sitting: &Sitting) -> Result<(), Refusal> {
    let caller = &call.caller;
    let test = &sitting.test;
    check_own_class(call, sitting).await?;
    // Homework that is held back must not count as started. An exam is never held back from its sitter.
    if !test.kind.is_exam() {
        may_see_marks(call, sitting).await?;
    }
    let store = call.store().begin().await?;
    if sitting.member.role == Role::Unlisted {
        // Entering may bring along the student's attempt from a former class.
        enter(&store, test, &caller.player, caller.at).await?;
    }
    let current = store.sitting(test.id, &caller.player).await?;
    if let Some(sitting) = current.filter(|sitting| sitting.may_begin(caller.at)) {
        // Outside the test's server the student may go by another name.
        let person = match caller.space() == test.space {
            true => caller.player.clone(),
            false => sitting.member.on_discord(),
        };
        begin_attempt(&store, &sitting, &person, caller.at).await?;
    }
    Ok(store.commit().await?)
}

async fn check_own_class(call: &Call, sitting: &Sitting) -> Result<(), Refusal> {
    let caller = &call.caller;
    let store = call.store();
    check_may_enter(store, sitting.test.class, &sitting.member, caller).await?;
    if !sitting.test.kind.is_exam() {
        return Ok(());
    }
    let mut others = store.current_tests_of(caller.player.id).await?;
    others.retain(|other| other.kind.is_exam() && other.class != sitting.test.class);
    let others = store.sittings_of(&caller.player, &others).await?;
    match own_exam(sitting, &others, caller.at) {
        Some(Sitting { test, .. }) => Err(refusal!(
            caller.lang,
            "exam-in-own-class",
            test = label(&test.name),
            channel = channel(test.channel)
        )),
        None => Ok(()),
    }
}

/// Whether the caller is in the class, or may put themselves on its list.
pub async fn check_may_enter(
    store: &Store,
    class: ClassId,
    member: &Member,
    caller: &Caller,
) -> Result<(), Refusal> {
    if member.role != Role::Unlisted {
        return Ok(());
    }
    match store.class_alone(class).await? {
        Some(class) if class.door().admits(caller) => Ok(()),
        _ => Err(Refusal::ClassLocked),
    }
}

async fn enter(
    store: &Store,
    test: &Test,
    person: &Player,
    now: Time,
) -> Result<Member, StoreError> {
    let class = (test.space, test.class);
    store
        .change_member(class, person, (None, now), |member| member.enter(now))
        .await
}

/// Also enrols the student, and uses up their retake. `store` is a transaction.
pub async fn begin_attempt(
    store: &Store,
    sitting: &Sitting,
    person: &Player,
    now: Time,
) -> Result<AttemptId, StoreError> {
    let test = &sitting.test;
    enter(store, test, person, now).await?;
    if sitting.allowance.retake {
        let used = Allowance {
            retake: false,
            ..sitting.allowance
        };
        store.save_allowance(test.id, person.id, used).await?;
    }
    if test.unposted {
        store
            .change_test(test.id, |test| test.unposted = false)
            .await?;
    }
    store
        .create_attempt(test.id, person.id, &sitting.fresh_attempt(now))
        .await
}

async fn resume(call: &Call, sitting: Sitting, news: String) -> Result<Show, Refusal> {
    let lang = call.lang();
    let now = call.caller.at;
    let Some(&attempt) = sitting.newest() else {
        return match outcome::decided(call, &sitting).await? {
            Some(screen) => Ok(screen.into()),
            None if sitting.test.has_ended(now) => Err(refusal!(lang, "test-closed")),
            None => Err(refusal!(
                lang,
                "test-not-open",
                state = state(lang, &sitting.test, now)
            )),
        };
    };
    let sitter = Sitter::new(call, sitting, attempt).await?;
    if !sitter.is_open() {
        return Ok(sitter.show(outcome::screen(&sitter, news).await?));
    }
    if sitter.test().kind.is_exam() {
        let secrecy = &call.services.secrecy;
        secrecy
            .exam_begun(&call.caller, &sitter.sitting.test)
            .await?;
    }
    let screen = match sitter.test().kind {
        Kind::Mastery => return mastery::resume(sitter).await,
        Kind::PagedExam => pages::screen(&sitter, 0, news).await?,
        Kind::Live => return Err(refusal!(lang, "live-round")),
        Kind::Homework | Kind::Exam => {
            question::next_screen(&sitter, &call.store().cards_done(attempt.id).await?, news)
                .await?
        }
    };
    Ok(sitter.show(screen))
}

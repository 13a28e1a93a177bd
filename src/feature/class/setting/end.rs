//! `/class close` and `/class release`, and the buttons that do the same.

use std::sync::Arc;

use super::check_not_live;
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::{kind, real_name};
use crate::feature::class::post;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::feature::confirm::Question;
use crate::front::Audience;
use crate::model::{Lang, Refusal, TestId, Time, control};
use crate::render::text::{channel, label, lines};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, Input, Screen, Tone};
use crate::school::{Allowance, Occasion, Purpose, Role, Sitting, Test, TestJob, yet_to_sit};

command! {
    path: CLASS.sub("close");
    pub struct Close {
        test: Option<String> => suggest_tests,
    }
}

impl Teach for Close {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.find_test(self.test.as_deref()).await?;
        let close = CloseTest {
            test: test.id,
            asks: false,
        };
        close.run(teacher).await
    }
}

command! {
    path: CLASS.sub("release");
    pub struct Release {
        test: Option<String> => suggest_tests,
    }
}

impl Teach for Release {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let tests = teacher.store().tests(teacher.class.id).await?;
        let waiting = tests
            .iter()
            .find(|test| test.awaits_release() && test.has_opened(teacher.now()) && !test.unposted);
        let test = match waiting.filter(|_| self.test.is_none()) {
            Some(test) => test.id,
            None => teacher.find_test(self.test.as_deref()).await?.id,
        };
        ReleaseTest(test).run(teacher).await
    }
}

control! {
    name: "test-close";
    #[derive(Clone, Copy, Debug)]
    pub struct CloseTest {
        pub test: TestId,
        /// One slip of a thumb must not end a test that students are still sitting.
        pub asks: bool,
    }
}

impl Teach for CloseTest {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.test)
    }

    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let test = teacher.test(self.test).await?;
        check_not_live(lang, &test)?;
        let text = t!(lang, "test-close-ask", test = label(&test.name));
        let yes = Button::danger(t!(lang, "report-button-close"), self);
        let question = Question::new(kind(lang, &test), text, yes);
        if self.asks
            && let Some(ask) = question.unless_agreed(teacher)
        {
            return Ok(ask);
        }
        let mut action = Action::begin(teacher).await?;
        let cut_short = close(&mut action, test.id, teacher.now()).await?;
        tell_elsewhere(teacher, &action, &test, Occasion::Closed).await?;
        action.commit().await?;
        let tip = test.awaits_release().then(|| t!(lang, "test-release-tip"));
        let release = test
            .awaits_release()
            .then(|| Button::plain(t!(lang, "test-button-release"), ReleaseTest(test.id)));
        let closed = t!(lang, "test-now-closed", test = label(&test.name));
        let news = lines([closed].into_iter().chain(tip));
        let note = teachers_note(lang, &test, news, &cut_short).with_buttons(release);
        let notice = |test: &Test| post::closed(&teacher.services, test);
        Ok(notice_then_note(teacher, [&test], notice, note))
    }
}

/// Returns the names of those whose extra time or retake the closing ends.
pub async fn close(
    action: &mut Action<'_>,
    test: TestId,
    now: Time,
) -> Result<Vec<String>, Refusal> {
    let mut cut_short = Vec::new();
    for sitting in action.sittings(test).await? {
        if sitting.member.role == Role::Student && sitting.has_extra_time(now) {
            cut_short.push(real_name(&sitting.member));
        }
        let ended = Allowance {
            until: None,
            retake: false,
            ..sitting.allowance
        };
        action.edit_allowance(&sitting, ended).await?;
    }
    action
        .edit_test(test, |test| test.closed = test.closed.or(Some(now)))
        .await?;
    Ok(cut_short)
}

/// Hands in the papers with answers whose writers can see their marks, so that more time cannot
/// let answers be corrected. Call this before giving more time, and after a release.
pub async fn hand_in_marked(action: &Action<'_>, test: TestId, now: Time) -> Result<(), Refusal> {
    for sitting in action.sittings(test).await? {
        let attempts = &sitting.all_attempts;
        if sitting.test.kind.is_exam()
            && sitting.marks_are_out(now)
            && let Some(paper) = attempts.iter().rfind(|own| own.purpose != Purpose::Preview)
            && paper.written.is_some()
            && paper.handed_in.is_none()
        {
            let finished = sitting.finished_at(paper, now).or(paper.written);
            action.hand_in(paper.id, finished.unwrap_or(now)).await?;
        }
    }
    Ok(())
}

control! {
    name: "test-release";
    #[derive(Clone, Copy, Debug)]
    pub struct ReleaseTest(pub TestId);
}

impl Teach for ReleaseTest {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.0)
    }

    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let now = teacher.now();
        let test = teacher.test(self.0).await?;
        if !test.awaits_release() {
            return Err(refusal!(lang, "not-an-exam"));
        }
        let family = teacher.family(&test).await?;
        let family = Vec::from_iter(family.into_iter().map(|(_, test)| test));
        let mut action = Action::begin(teacher).await?;
        let mut sittings = Vec::new();
        for test in &family {
            sittings.extend(action.sittings(test.id).await?);
        }
        if let Some(early) = yet_to_sit(&family, &sittings, now) {
            return Err(refusal!(
                lang,
                "release-too-early",
                test = label(&early.name),
                channel = channel(early.channel)
            ));
        }
        let is_writing =
            |sitting: &&Sitting| !sitting.is_preview() && sitting.open_attempt(now).is_some();
        let writers = Vec::from_iter(sittings.iter().filter(is_writing));
        let names = writers
            .iter()
            .map(|sitting| format!("• {}", real_name(&sitting.member)));
        let text = Body::new(lang).headed(t!(lang, "release-ask", test = label(&test.name)), names);
        let yes = Button::danger(t!(lang, "test-button-release"), self);
        let question = Question::new(kind(lang, &test), text.finish(), yes).about(Vec::from_iter(
            writers.iter().map(|sitting| sitting.member.id),
        ));
        if !writers.is_empty()
            && let Some(ask) = question.unless_agreed(teacher)
        {
            return Ok(ask);
        }
        let mut cut_short = Vec::new();
        for test in &family {
            cut_short.extend(close(&mut action, test.id, now).await?);
            action
                .edit_test(test.id, |test| test.released = test.released.or(Some(now)))
                .await?;
            hand_in_marked(&action, test.id, now).await?;
            tell_elsewhere(teacher, &action, test, Occasion::Released).await?;
        }
        action.commit().await?;
        let held_by = post::held_by(&teacher.services, &test, now).await?;
        let channels = Vec::from_iter(family.iter().map(|test| channel(test.channel))).join(", ");
        let news = match &held_by {
            None => t!(
                lang,
                "release-done",
                test = label(&test.name),
                channels = channels
            ),
            Some(exam) => t!(
                lang,
                "test-held-by",
                test = label(&exam.name),
                channel = channel(exam.channel)
            ),
        };
        let note = teachers_note(lang, &test, news, &cut_short);
        let notice = |test: &Test| post::released(&teacher.services, test, held_by.as_deref());
        Ok(notice_then_note(teacher, &family, notice, note))
    }
}

control! {
    name: "test-next";
    /// Where a teacher goes once a test has ended.
    #[derive(Clone, Copy, Debug)]
    pub enum NextStep {
        Report(TestId),
        Mark(TestId),
    }
}

/// What the class must not read: whose extra time has ended.
fn teachers_note(lang: Lang, test: &Test, news: String, cut_short: &[String]) -> Screen {
    let names = cut_short.iter().map(|name| format!("• {name}"));
    let body = Body::new(lang)
        .text(news)
        .headed(t!(lang, "test-extra-time-ended"), names);
    Screen::new(Tone::Neutral, kind(lang, test), body.finish()).with_buttons([
        Button::main(t!(lang, "report-title"), NextStep::Report(test.id)),
        Button::plain(t!(lang, "button-mark"), NextStep::Mark(test.id)),
    ])
}

/// The class of the teacher's own channel is told by the response instead.
pub async fn tell_elsewhere(
    teacher: &Teacher<'_>,
    action: &Action<'_>,
    test: &Test,
    occasion: Occasion,
) -> Result<(), Refusal> {
    if test.channel != teacher.caller.place.channel {
        action
            .schedule(TestJob(test.id, occasion), teacher.now())
            .await?;
    }
    Ok(())
}

/// The notice, if one of `tests` is in this channel, and then the teacher's note.
fn notice_then_note<'a>(
    teacher: &Teacher<'_>,
    tests: impl IntoIterator<Item = &'a Arc<Test>>,
    notice: impl Fn(&Test) -> Screen,
    note: Screen,
) -> Show {
    let here = teacher.caller.place.channel;
    match tests.into_iter().find(|test| test.channel == here) {
        Some(test) => Show::two(notice(test), note),
        None => Show::aside(note),
    }
}

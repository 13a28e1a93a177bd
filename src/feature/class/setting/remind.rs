//! "Remind", which pings those who have not finished.

use std::sync::Arc;
use std::time::Duration;

use super::check_not_live;
use super::end::tell_elsewhere;
use crate::command::Show;
use crate::feature::class::action::Action;
use crate::feature::class::naming::state;
use crate::feature::class::post::reminders;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::front::{Audience, Response, Sent};
use crate::model::{Refusal, TestId, control};
use crate::render::text::channel;
use crate::render::wording::{refusal, t};
use crate::render::{Input, Screen};
use crate::school::Occasion;

const AT_MOST_EVERY: Duration = Duration::from_hours(1);

control! {
    name: "test-remind";
    #[derive(Clone, Copy, Debug)]
    pub struct Remind(pub TestId);
}

impl Teach for Remind {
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
        check_not_live(lang, &test)?;
        // After the deadline, a ping would also tell the class who has extra time.
        if !test.is_open(now) {
            let state = state(lang, &test, now);
            return Err(refusal!(lang, "remind-not-open", state = state));
        }
        if test.held_back {
            return Err(refusal!(lang, "remind-held-back"));
        }
        let screens = reminders(&teacher.services, &test, now).await?;
        let mut messages = screens.into_iter().map(Arc::new).map(Response::Public);
        let first = messages
            .next()
            .ok_or_else(|| refusal!(lang, "remind-nobody"))?;
        let action = Action::begin(teacher).await?;
        let mut last = None;
        action
            .change_test(test.id, |test| last = test.reminded.replace(now))
            .await?;
        if last >= Some(now - AT_MOST_EVERY) {
            return Err(refusal!(lang, "remind-too-soon"));
        }
        tell_elsewhere(teacher, &action, &test, Occasion::Reminded).await?;
        action.commit().await?;
        if test.channel != teacher.caller.place.channel {
            let sent = t!(lang, "remind-sent", channel = channel(test.channel));
            return Ok(Show::aside(Screen::untitled(sent)));
        }
        Ok(Show::Sent(Sent {
            follow_ups: messages.collect(),
            ..first.into()
        }))
    }
}

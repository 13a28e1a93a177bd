//! Pinging those who have not finished.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::check_not_live;
use super::post::class_lang;
use super::screens::{due, start_button, state};
use crate::command::{Call, Handler, Show};
use crate::feature::class::test_here;
use crate::front::{Audience, Response, Sent};
use crate::model::{Control, Refusal, TestId, Time, limits};
use crate::render::text::{label, lines};
use crate::render::wording::{refusal, t};
use crate::render::{Screen, Tone};
use crate::service::Services;
use crate::store::StoreError;
use crate::store::class::{Notice, Test};

const AT_MOST_EVERY: Duration = Duration::from_hours(1);

/// "Remind", for a teacher's private screens.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Remind(pub TestId);

impl Control for Remind {
    const NAME: &str = "test-remind";
}

impl Handler for Remind {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, now) = (call.lang(), call.caller.at);
        let test = test_here(call, self.0).await?;
        check_not_live(lang, &test)?;
        // After the deadline, a ping would also tell the class who has extra time.
        if !test.is_open(now) {
            return Err(refusal!(
                lang,
                "remind-not-open",
                state = state(lang, &test, now)
            ));
        }
        let screens = reminders(&call.services, &test, now).await?;
        let mut messages = screens.into_iter().map(Arc::new).map(Response::Public);
        let first = messages
            .next()
            .ok_or_else(|| refusal!(lang, "remind-nobody"))?;
        if !call
            .store()
            .claim(test.id, Notice::Reminder, now, now - AT_MOST_EVERY)
            .await?
        {
            return Err(refusal!(lang, "remind-too-soon"));
        }
        Ok(Show::Sent(Sent {
            follow_ups: messages.collect(),
            ..first.into()
        }))
    }
}

/// As many messages as the pings need, and none if everyone has finished.
pub async fn reminders(
    services: &Services,
    test: &Test,
    now: Time,
) -> Result<Vec<Screen>, StoreError> {
    let lang = class_lang(services, test);
    let text = t!(lang, "test-reminder", test = label(&test.name));
    let body = lines(
        [text]
            .into_iter()
            .chain(test.due.map(|time| due(lang, time))),
    );
    let screen = Screen::new(Tone::Waiting, t!(lang, "test-reminder-title"), body)
        .with_buttons([start_button(lang, test)]);
    let students = services.store.unfinished_students(test.id, now).await?;
    let screens = students.chunks(limits::PINGS).map(|students| Screen {
        pings: students.to_vec(),
        ..screen.clone()
    });
    Ok(screens.collect())
}

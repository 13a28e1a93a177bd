//! What happens to a test by the clock. Each job looks at the test as it then is, so one that is
//! late, or that a change has overtaken, does no harm.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::post::{class_lang, post};
use super::remind::reminders;
use super::screens::{due, kind, start_button};
use crate::command::Job;
use crate::front::{Delivery, Undelivered};
use crate::model::{AttemptId, ChannelId, Control, Lang, MessageId, Refusal, TestId, Time, UserId};
use crate::render::text::{label, lines, moment};
use crate::render::wording::t;
use crate::render::{Screen, Tone};
use crate::service::Services;
use crate::store::class::{GRACE, Notice, Test};
use crate::store::{Store, StoreError};

/// A deadline's own millisecond is still in time.
const JUST_AFTER: Duration = Duration::from_millis(1);

#[derive(Serialize, Deserialize)]
pub struct TestJob(TestId, Occasion);

#[derive(Serialize, Deserialize)]
enum Occasion {
    Opening,
    Reminder,
    Deadline,
    /// A teacher has changed something that its post says.
    Change,
}

impl Control for TestJob {
    const NAME: &str = "test-job";
}

/// Sets, or moves, the jobs for those of its times that lie ahead.
pub async fn schedule(store: &Store, test: &Test, now: Time) -> Result<(), StoreError> {
    for (occasion, time) in [
        (Occasion::Opening, test.opens),
        (Occasion::Reminder, test.reminder()),
        (Occasion::Deadline, test.due.map(|due| due + JUST_AFTER)),
    ] {
        if let Some(time) = time.filter(|&time| time > now) {
            store.schedule(TestJob(test.id, occasion), time).await?;
        }
    }
    Ok(())
}

pub async fn update_post(store: &Store, test: TestId, now: Time) -> Result<(), StoreError> {
    store.schedule(TestJob(test, Occasion::Change), now).await
}

impl Job for TestJob {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let Some(test) = services.store.test(self.0).await? else {
            return Ok(());
        };
        match self.1 {
            Occasion::Opening => open(services, &test, now).await,
            Occasion::Reminder => remind(services, &test, now).await,
            Occasion::Deadline | Occasion::Change => edit_post(services, &test, now).await,
        }
    }
}

/// Its post may be days old by now, so the opening gets a message of its own.
async fn open(services: &Services, test: &Test, now: Time) -> Result<(), Refusal> {
    if test.sealed {
        services.secrecy.exam_opened(test, now);
    }
    if let Some(opens) = test.opens.filter(|_| test.is_open(now)) {
        let lang = class_lang(services, test);
        let opened = t!(
            lang,
            "test-opened",
            test = label(&test.name),
            moment = moment(opens)
        );
        let body = lines(
            [opened]
                .into_iter()
                .chain(test.due.map(|time| due(lang, time))),
        );
        let screen = Screen::new(Tone::Waiting, kind(lang, test), body)
            .with_buttons([start_button(lang, test)]);
        post_once(services, test, Notice::Opening, opens, now, vec![screen]).await?;
    }
    edit_post(services, test, now).await
}

async fn remind(services: &Services, test: &Test, now: Time) -> Result<(), Refusal> {
    let is_due = |&time: &Time| time <= now && test.is_open(now);
    let Some(time) = test.reminder().filter(is_due) else {
        return Ok(());
    };
    let screens = reminders(services, test, now).await?;
    post_once(services, test, Notice::Reminder, time, now, screens).await
}

/// Posts nothing if such a notice has gone out since `since`.
async fn post_once(
    services: &Services,
    test: &Test,
    notice: Notice,
    since: Time,
    now: Time,
    screens: Vec<Screen>,
) -> Result<(), Refusal> {
    let Some((first, rest)) = screens.split_first() else {
        return Ok(());
    };
    if !services.store.claim(test.id, notice, now, since).await? {
        return Ok(());
    }
    let posted = retry_after_outage(services.front.post(test.channel, first).await);
    if posted.is_err() {
        services.store.give_up_claim(test.id, notice).await?;
        return posted;
    }
    for screen in rest {
        // To try the job again would ping the first ones twice.
        if let Err(cause) = services.front.post(test.channel, screen).await {
            tracing::warn!("part of a reminder was not posted: {cause:?}");
        }
    }
    Ok(())
}

async fn edit_post(services: &Services, test: &Test, now: Time) -> Result<(), Refusal> {
    let Some(message) = test.message else {
        return Ok(());
    };
    let screen = post(services, test, now).await?;
    retry_after_outage(services.front.edit(test.channel, message, &screen).await)
}

/// Trying again cannot bring back a deleted message or channel.
fn retry_after_outage(delivery: Delivery) -> Result<(), Refusal> {
    match delivery {
        Err(Undelivered::Outage) => Err(Refusal::Fault),
        _ => Ok(()),
    }
}

/// Rewrites the post of a test that has been removed.
#[derive(Serialize, Deserialize)]
pub struct WithdrawPost {
    pub channel: ChannelId,
    pub message: MessageId,
    pub lang: Lang,
}

impl Control for WithdrawPost {
    const NAME: &str = "test-withdraw";
}

impl Job for WithdrawPost {
    async fn run(self, services: &Arc<Services>, _: Time) -> Result<(), Refusal> {
        let screen = Screen::remark(t!(self.lang, "test-gone"));
        retry_after_outage(
            services
                .front
                .edit(self.channel, self.message, &screen)
                .await,
        )
    }
}

/// Gives a make-up its review cards if its time runs out before it is handed in.
#[derive(Serialize, Deserialize)]
pub struct EndMakeUp {
    pub channel: ChannelId,
    pub test: TestId,
    pub student: UserId,
    pub attempt: AttemptId,
}

impl Control for EndMakeUp {
    const NAME: &str = "test-make-up";
}

impl Job for EndMakeUp {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let store = &services.store;
        let sitting = store.sitting(self.channel, self.test, self.student).await?;
        let attempt = sitting.and_then(|sitting| sitting.attempt);
        let unfinished = attempt.filter(|attempt| attempt.id == self.attempt && !attempt.handed_in);
        match unfinished.and_then(|attempt| attempt.open_until) {
            Some(end) if now < end + GRACE => store.schedule(self, end + GRACE).await?,
            Some(_) => store.review_mistakes(self.attempt).await?,
            None => {}
        }
        Ok(())
    }
}

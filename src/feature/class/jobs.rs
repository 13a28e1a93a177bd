//! What happens to a test by the clock. Each job looks at the test as it then is, so one that is
//! late, or that a change has overtaken, does no harm.

use std::sync::Arc;
use std::time::Duration;

use super::deleted::CheckChannels;
use super::post::{self, class_lang, post};
use crate::command::{Feature, Job, Routes};
use crate::front::Undelivered;
use crate::model::{ChannelId, Lang, MessageId, Refusal, TestId, Time, control};
use crate::render::Screen;
use crate::render::text::{channel, label};
use crate::render::wording::t;
use crate::school::{Occasion, SealsChanged, Test, TestJob};
use crate::service::Services;
use crate::service::jobs::{nonce, retry_after_outage};
use crate::store::{Store, StoreError};

/// Between tries at what only a person can put right: an archived thread, or a closed channel.
const LONG_PAUSE: Duration = Duration::from_mins(10);

pub fn routes() -> Routes {
    Feature::new(())
        .job::<TestJob>()
        .job::<WithdrawPost>()
        .job::<SealsChanged>()
        .job::<CheckChannels>()
        .routes()
}

impl Job for TestJob {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let Some(test) = services.store.test(self.0).await? else {
            return Ok(());
        };
        let (screens, time) = match self.1 {
            Occasion::Opening => return self.open(services, &test, now).await,
            Occasion::Reminder => return self.remind(services, &test, now).await,
            Occasion::Deadline | Occasion::Change => {
                return self.edit_post(services, &test, now).await;
            }
            Occasion::Post | Occasion::PostElsewhere => {
                return self.ensure_post(services, &test, now).await;
            }
            Occasion::Closed => (vec![post::closed(services, &test)], test.closed),
            Occasion::Released => {
                let held_by = post::held_by(services, &test, now).await?;
                let notice = post::released(services, &test, held_by.as_deref());
                (vec![notice], test.released)
            }
            Occasion::Reminded => (post::reminders(services, &test, now).await?, test.reminded),
        };
        match time {
            Some(time) => self.send(services, &test, screens, time).await,
            None => Ok(()),
        }
    }
}

impl TestJob {
    /// `time` is when the screens were due. A screen sent before a failure is not repeated.
    async fn send(
        self,
        services: &Services,
        test: &Test,
        screens: Vec<Screen>,
        time: Time,
    ) -> Result<(), Refusal> {
        for (part, screen) in screens.into_iter().enumerate() {
            let screen = Screen {
                nonce: nonce(self, time, part),
                ..screen
            };
            retry_after_outage(services.front.post(test.channel, &screen).await)?;
        }
        Ok(())
    }

    async fn open(self, services: &Services, test: &Arc<Test>, now: Time) -> Result<(), Refusal> {
        let store = &services.store;
        if test.hold(now).is_some() {
            services.secrecy.seal_begun(test.id, now).await?;
            store.schedule(SealsChanged(test.space), now).await?;
        }
        let is_news =
            |&opens: &Time| test.is_open(now) && !test.unposted && test.announced < Some(opens);
        if let Some(opens) = test.opens.filter(is_news) {
            let notice = post::opened(services, test, opens);
            self.send(services, test, vec![notice], opens).await?;
            let announce = |test: &mut Test| test.announced = Some(now);
            store.change_test(test.id, announce).await?;
        }
        Ok(store.schedule(Self(test.id, Occasion::Change), now).await?)
    }

    async fn remind(self, services: &Services, test: &Arc<Test>, now: Time) -> Result<(), Refusal> {
        let is_due = |&time: &Time| time <= now && test.is_open(now) && test.reminded < Some(time);
        if let Some(time) = test.reminder().filter(is_due) {
            let screens = post::reminders(services, test, now).await?;
            if !screens.is_empty() {
                self.send(services, test, screens, time).await?;
                let note = |test: &mut Test| test.reminded = Some(now);
                services.store.change_test(test.id, note).await?;
            }
        }
        Ok(())
    }

    async fn edit_post(self, services: &Services, test: &Test, now: Time) -> Result<(), Refusal> {
        let Some(message) = test.message else {
            return Ok(());
        };
        let screen = post(services, test, now).await?;
        edit(services, self, (test.channel, message), &screen, now).await
    }

    /// A test for several classes is posted until that works. One for a single class is not, since
    /// its teacher has seen the command fail, and will have set it again.
    async fn ensure_post(
        self,
        services: &Services,
        test: &Arc<Test>,
        now: Time,
    ) -> Result<(), Refusal> {
        let store = &services.store;
        if test.message.is_some() || test.has_ended(now) {
            return Ok(());
        }
        if self.1 == Occasion::Post && store.family(test).await?.len() == 1 {
            return Ok(note_unposted(store, test).await?);
        }
        let screen = Screen {
            nonce: nonce(self, test.created, 0),
            ..post(services, test, now).await?
        };
        let failure = match services.front.post(test.channel, &screen).await {
            Ok(receipt) => return Ok(note_post(store, test.id, receipt.message).await?),
            Err(failure) => failure,
        };
        if let Some(author) = test.author.filter(|_| !test.unposted) {
            let lang = test.lang.unwrap_or(class_lang(services, test));
            let name = label(&test.name);
            let warning = Screen::untitled(t!(
                lang,
                "test-post-failed",
                test = name,
                channel = channel(test.channel)
            ));
            // `/class list` says so too, for a teacher whose DMs are closed.
            drop(services.front.whisper(author, &warning).await);
        }
        note_unposted(store, test).await?;
        retry_after_outage(Err(failure))?;
        Ok(store.schedule(self, now + LONG_PAUSE).await?)
    }
}

pub async fn note_post(store: &Store, test: TestId, message: MessageId) -> Result<(), StoreError> {
    let store = store.begin().await?;
    let posted = |test: &mut Test| {
        test.message = Some(message);
        test.unposted = false;
    };
    store.change_test(test, posted).await?;
    store.unschedule(TestJob(test, Occasion::Post)).await?;
    store.commit().await
}

/// Does nothing once somebody has started the test, which shows that the post is there.
async fn note_unposted(store: &Store, test: &Test) -> Result<(), StoreError> {
    let store = store.begin().await?;
    if !store.has_attempts(test.id).await? {
        store
            .change_test(test.id, |test| test.unposted = test.message.is_none())
            .await?;
    }
    store.commit().await
}

/// An archived thread takes the edit once somebody has written in it.
async fn edit(
    services: &Services,
    job: impl Job,
    (channel, message): (ChannelId, MessageId),
    screen: &Screen,
    now: Time,
) -> Result<(), Refusal> {
    match services.front.edit(channel, message, screen).await {
        Err(Undelivered::Archived) => {
            Ok(services.store.schedule(job, now + 6 * LONG_PAUSE).await?)
        }
        delivery => retry_after_outage(delivery),
    }
}

control! {
    name: "test-withdraw";
    /// Rewrites the post of a test that has been removed.
    pub struct WithdrawPost {
        pub channel: ChannelId,
        pub message: MessageId,
        pub lang: Lang,
    }
}

impl Job for WithdrawPost {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let post = (self.channel, self.message);
        let screen = Screen::untitled(t!(self.lang, "test-gone"));
        edit(services, self, post, &screen, now).await
    }
}

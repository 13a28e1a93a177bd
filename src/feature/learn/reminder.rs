//! "Remind me": one DM a day, while there are cards due and the learner keeps at it.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::review::{Review, first_due};
use crate::command::{Call, Handler, Job, Show};
use crate::front::{Delivery, Undelivered};
use crate::model::{Caller, ChannelId, Day, Lang, Place, Player, Refusal, Time, UserId, control};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::service::Services;
use crate::service::jobs::{nonce, retry_after_outage};
use crate::store::memory::Reminder;
use crate::store::{Store, StoreError};

/// After so many days without practice, reminders stop.
const PATIENCE: i32 = 7;

/// "Remind me", or "Stop" for someone who has a reminder.
pub async fn reminder_button(call: &Call) -> Result<Button, StoreError> {
    Ok(match call.store().reminder(call.caller.player.id).await? {
        Some(_) => Button::plain(t!(call.lang(), "button-stop-reminders"), SetReminder(false)),
        None => Button::plain(t!(call.lang(), "button-remind-me"), SetReminder(true)),
    })
}

fn stop_button(lang: Lang) -> Button {
    Button::plain(t!(lang, "button-stop-reminding"), SetReminder(false))
}

control! {
    name: "remind-me";
    #[derive(Clone, Copy, Debug)]
    pub struct SetReminder(bool);
}

impl Handler for SetReminder {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let caller = &call.caller;
        let services = &call.services;
        let lang = call.lang();
        let user = caller.player.id;
        if !self.0 {
            stop(call.store(), user).await?;
            return Ok(Show::aside(Screen::untitled(t!(lang, "reminder-stopped"))));
        }
        let reminder = Reminder {
            asked_at: caller.at,
            zone_of: caller.space(),
            lang,
            channel: None,
        };
        let zone = services.servers.zone(reminder.zone_of);
        let first = tomorrow(reminder, caller.at, &zone);
        let store = call.store().begin().await?;
        store.note_name(caller.space(), &caller.player).await?;
        if store.add_reminder(user, reminder).await? {
            store.schedule(DailyReminder(user), first).await?;
            store.commit().await?;
            let time = format!("<t:{}:t>", caller.at.unix_seconds());
            let promise = Screen::untitled(t!(lang, "reminder-set", time = time));
            let promise = promise.with_buttons([stop_button(lang)]);
            if let Err(Undelivered::DmsClosed) = send(services, user, reminder, &promise).await? {
                return Err(refusal!(lang, "reminder-dms-closed"));
            }
        }
        let confirmed = t!(lang, "reminder-confirmed");
        Ok(Show::aside(Screen::untitled(confirmed)))
    }
}

/// Sends a DM by the channel that the reminder keeps. Only closed DMs end the reminder.
async fn send(
    services: &Services,
    user: UserId,
    reminder: Reminder,
    screen: &Screen,
) -> Result<Delivery, StoreError> {
    let Services { front, store, .. } = services;
    let channel = match reminder.channel {
        Some(kept) => Ok(kept),
        None => front.open_dm(user).await,
    };
    let delivery = async { front.post(channel?, screen).await }.await;
    match delivery {
        Err(Undelivered::DmsClosed) => stop(store, user).await?,
        Err(Undelivered::ChannelLost) => store.keep_dm_channel(user, None).await?,
        _ if reminder.channel.is_none() => store.keep_dm_channel(user, channel.ok()).await?,
        _ => {}
    }
    Ok(delivery)
}

/// For "Stop", and for an erasure, which must not leave the person's id in a job.
pub async fn stop(store: &Store, user: UserId) -> Result<(), StoreError> {
    let store = store.begin().await?;
    store.remove_reminder(user).await?;
    store.unschedule(DailyReminder(user)).await?;
    store.commit().await
}

/// Never today, so that a reminder that an outage has made late is not followed by a second.
fn tomorrow(reminder: Reminder, now: Time, zone: &TimeZone) -> Time {
    let hour = reminder.asked_at.in_zone(zone).time();
    let day = Day::at(now, zone).next();
    zone.to_timestamp(day.date().to_datetime(hour))
        .map_or(Time(i64::MAX), Time::from)
}

control! {
    name: "daily-reminder";
    #[derive(Clone, Copy)]
    pub struct DailyReminder(UserId);
}

impl Job for DailyReminder {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let store = &services.store;
        let user = self.0;
        let Some(reminder) = store.reminder(user).await? else {
            return Ok(());
        };
        let lang = reminder.lang;
        let zone = services.servers.zone(reminder.zone_of);
        let practised = store.practice_days(user).await?.last().copied();
        let last = practised
            .into_iter()
            .fold(Day::at(reminder.asked_at, &zone), Day::max);
        if last.plus(PATIENCE) < Day::at(now, &zone) {
            return Ok(stop(store, user).await?);
        }
        let next = tomorrow(reminder, now, &zone);
        let call = in_own_dm(services, user, lang, now);
        if first_due(&call).await?.is_some() {
            let title = t!(lang, "button-learn");
            let learn = Button::main(title.clone(), Review(None));
            let screen = Screen {
                nonce: nonce(self, next, 0),
                ..Screen::new(Tone::Waiting, title, t!(lang, "reminder-due"))
            };
            let screen = screen.with_buttons([learn, stop_button(lang)]);
            match send(services, user, reminder, &screen).await? {
                Err(Undelivered::DmsClosed) => return Ok(()),
                delivery => retry_after_outage(delivery)?,
            }
        }
        Ok(store.schedule(self, next).await?)
    }
}

/// Stands for the press of the reminder's "Learn", so that the DM promises only what "Learn" shows.
fn in_own_dm(services: &Arc<Services>, id: UserId, lang: Lang, at: Time) -> Call {
    let caller = Caller {
        player: Player {
            id,
            name: String::new(),
        },
        place: Place {
            channel: ChannelId(0),
            guild: None,
        },
        lang,
        at,
        moderator: false,
        manager: false,
        roles: Vec::new(),
        bot_lacks: Vec::new(),
    };
    Call {
        services: Arc::clone(services),
        state: (),
        caller,
        input: Default::default(),
        progress: Default::default(),
    }
}

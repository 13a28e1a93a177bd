//! Reads the times that teachers type.

mod phrase;
#[cfg(test)]
mod tests;
mod zone;

use std::time::Duration;

use jiff::civil::{self, Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo, Timestamp};

pub use zone::{ChooseZone, Postponed};

use crate::command::{Call, Text};
use crate::model::{Lang, Refusal, Time};
use crate::render::text::{label, moment};
use crate::render::wording::refusal;
use phrase::{Day, Phrase, Unreadable};

/// An option that holds a time.
pub type When = Text<MAX_WHEN>;
pub const MAX_WHEN: u16 = 40;

/// What a time is read against.
pub struct Calendar {
    lang: Lang,
    now: Time,
    zone: TimeZone,
    is_zone_chosen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Opening,
    /// Of a test that opens then.
    Deadline(Time),
    Since,
}

impl Calendar {
    pub fn of(call: &Call) -> Self {
        Self {
            lang: call.lang(),
            now: call.caller.at,
            zone: call.services.servers.zone(call.caller.space()),
            is_zone_chosen: call.services.servers.has_chosen_zone(call.caller.space()),
        }
    }

    /// A bare day begins at midnight.
    pub fn opening(&self, text: &str) -> Result<Time, Refusal> {
        match self.read(text, Meaning::Opening)? {
            opens if opens <= self.now => Err(refusal!(self.lang, "opens-in-past")),
            opens => Ok(opens),
        }
    }

    /// A bare day lasts to its end. `14:45` and `friday` count from the opening, `2h` from now.
    pub fn deadline(&self, text: &str, opens: Option<Time>) -> Result<Time, Refusal> {
        let opens = opens.map_or(self.now, |opens| opens.max(self.now));
        match self.read(text, Meaning::Deadline(opens))? {
            due if due <= self.now => Err(refusal!(self.lang, "due-in-past")),
            due if due <= opens => Err(refusal!(
                self.lang,
                "due-before-opening",
                due = moment(due),
                opens = moment(opens)
            )),
            due => Ok(due),
        }
    }

    /// `30d` is that long ago, `monday` is the last one, and a bare day counts from its start.
    pub fn since(&self, text: &str) -> Result<Time, Refusal> {
        self.read(text, Meaning::Since)
    }

    fn read(&self, text: &str, meaning: Meaning) -> Result<Time, Refusal> {
        let lang = self.lang;
        let given = label(text);
        let phrase = phrase::read(text);
        if matches!(phrase, Ok(Phrase::Local(..)))
            && meaning != Meaning::Since
            && !self.is_zone_chosen
        {
            return Err(Refusal::NoZone);
        }
        let time =
            phrase.and_then(|phrase| self.resolve(phrase, meaning).ok_or(Unreadable::Unknown));
        time.map_err(|cause| match cause {
            Unreadable::Ambiguous => refusal!(lang, "date-ambiguous", given = given),
            Unreadable::Unknown if meaning == Meaning::Since => {
                refusal!(lang, "bad-since", given = given)
            }
            Unreadable::Unknown => refusal!(lang, "bad-time", given = given),
        })
    }

    fn resolve(&self, phrase: Phrase, meaning: Meaning) -> Option<Time> {
        match phrase {
            Phrase::Exact(timestamp) => Some(timestamp.into()),
            Phrase::Span(span) => {
                let span = match meaning {
                    Meaning::Since => -span.abs(),
                    _ => span,
                };
                let now = Timestamp::from_millisecond(self.now.0)
                    .ok()?
                    .to_zoned_datetime(self.zone.clone());
                Some(now.checked_add(span).ok()?.timestamp().into())
            }
            Phrase::Local(day, time) => {
                let local = self.local(day, time, meaning)?;
                Some(self.zone.to_timestamp(local).ok()?.into())
            }
        }
    }

    fn local(&self, day: Day, time: Option<civil::Time>, meaning: Meaning) -> Option<DateTime> {
        let (from, default_time) = match meaning {
            Meaning::Deadline(opens) => (opens, civil::time(23, 59, 59, 0)),
            Meaning::Opening | Meaning::Since => (self.now, civil::Time::midnight()),
        };
        let start = from.in_zone(&self.zone);
        let time = time.unwrap_or(default_time);
        let nearest = |fits: &dyn Fn(Date) -> bool| {
            let step = Span::new().days(if meaning == Meaning::Since { -1 } else { 1 });
            let days = start
                .date()
                .series(step)
                .take(367)
                .filter(|&date| fits(date));
            days.map(|date| date.to_datetime(time))
                .find(|&local| (local <= start) == (meaning == Meaning::Since))
        };
        match day {
            Day::Date(date) => Some(date.to_datetime(time)),
            Day::FromToday(days) => {
                let today = self.now.in_zone(&self.zone).date();
                let date = today.checked_add(Span::new().days(days)).ok()?;
                Some(date.to_datetime(time))
            }
            // A time of day before a later opening is a slip, and not a wish for the next day.
            Day::Unsaid if from > self.now => Some(start.date().to_datetime(time)),
            Day::Unsaid => nearest(&|_| true),
            Day::Weekday(weekday) => nearest(&|date| date.weekday() == weekday),
            Day::InYear { month, day } => {
                nearest(&|date| (date.month(), date.day()) == (month, day))
            }
        }
    }
}

/// How long before something, such as `1d`.
pub fn notice(lang: Lang, text: &str) -> Result<Duration, Refusal> {
    let span = text.to_lowercase().parse::<Span>();
    let length = span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()));
    match length {
        Ok(length) if length.as_secs() > 0 => Ok(length.unsigned_abs()),
        _ => Err(refusal!(lang, "bad-remind", given = label(text))),
    }
}

//! Reads the times that teachers type.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use crate::model::{Lang, Refusal, Time};
use crate::render::text::label;
use crate::render::wording::refusal;

/// `45m` is that long from now, and a bare date lasts to its end.
pub fn due(lang: Lang, text: &str, now: Time, zone: &TimeZone) -> Result<Time, Refusal> {
    let due = read(text, now, zone, |span| span, |date| date.at(23, 59, 59, 0));
    match due.ok_or_else(|| refusal!(lang, "bad-due", given = label(text)))? {
        due if due <= now => Err(refusal!(lang, "due-in-past")),
        due => Ok(due),
    }
}

/// `30d` is that long ago, and a bare date counts from its start.
pub fn since(lang: Lang, text: &str, now: Time, zone: &TimeZone) -> Result<Time, Refusal> {
    read(text, now, zone, |span| -span.abs(), DateTime::from)
        .ok_or_else(|| refusal!(lang, "bad-since", given = label(text)))
}

fn read(
    text: &str,
    now: Time,
    zone: &TimeZone,
    direct: fn(Span) -> Span,
    time_on: fn(Date) -> DateTime,
) -> Option<Time> {
    let timestamp = if let Some(tag) = text.strip_prefix("<t:") {
        Timestamp::from_second(tag.split([':', '>']).next()?.parse().ok()?).ok()?
    } else if let Ok(span) = text.to_lowercase().parse::<Span>() {
        let now = Timestamp::from_millisecond(now.0)
            .ok()?
            .to_zoned(zone.clone());
        now.checked_add(direct(span)).ok()?.timestamp()
    } else if let Ok(with_offset) = text.parse::<Timestamp>() {
        with_offset
    } else {
        let local = DateTime::strptime("%Y-%m-%d %H:%M", text)
            .or_else(|_| Date::strptime("%Y-%m-%d", text).map(time_on))
            .or_else(|_| text.parse());
        zone.to_timestamp(local.ok()?).ok()?
    };
    Some(timestamp.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const HELSINKI_IN_WINTER: TimeZone = TimeZone::fixed(jiff::tz::offset(2));

    fn utc(text: &str) -> Time {
        format!("{text}Z").parse::<Timestamp>().unwrap().into()
    }

    #[test]
    fn deadlines() {
        let now = utc("2027-01-10T10:00");
        for (text, expected) in [
            ("45m", "2027-01-10T10:45"),
            ("2H", "2027-01-10T12:00"),
            ("3d", "2027-01-13T10:00"),
            ("1h 30m", "2027-01-10T11:30"),
            ("2027-01-15 16:00", "2027-01-15T14:00"),
            ("2027-1-15 9:00", "2027-01-15T07:00"),
            ("2027-01-15", "2027-01-15T21:59:59"),
            ("<t:1800000000:R>", "2027-01-15T08:00"),
        ] {
            assert_eq!(
                due(Lang::ENGLISH, text, now, &HELSINKI_IN_WINTER).unwrap(),
                utc(expected),
                "{text}"
            );
        }
        for text in [
            "",
            "soon",
            "45",
            "2027-02-30 10:00",
            "<t:99999999999999>",
            "9999999d",
        ] {
            assert!(
                matches!(due(Lang::ENGLISH, text, now, &HELSINKI_IN_WINTER), Err(Refusal::Worded(why)) if why.contains("can't read")),
                "{text}"
            );
        }
        for text in ["0m", "-2h", "2026-01-01"] {
            assert!(
                matches!(due(Lang::ENGLISH, text, now, &HELSINKI_IN_WINTER), Err(Refusal::Worded(why)) if why.contains("has passed")),
                "{text}"
            );
        }
    }

    #[test]
    fn start_dates() {
        let since = |text| {
            since(
                Lang::ENGLISH,
                text,
                utc("2027-01-10T10:00"),
                &HELSINKI_IN_WINTER,
            )
            .unwrap()
        };
        assert_eq!(since("7d"), utc("2027-01-03T10:00"));
        assert_eq!(since("2027-01-01"), utc("2026-12-31T22:00"));
    }
}

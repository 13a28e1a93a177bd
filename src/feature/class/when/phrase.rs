//! What a typed time says, before it is placed on a calendar. English and Finnish are both read.

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::{Span, Timestamp};

const FILLERS: [&str; 4] = ["at", "on", "klo", "kello"];
const NEAR_DAYS: [(&str, i8); 7] = [
    ("yesterday", -1),
    ("eilen", -1),
    ("today", 0),
    ("tänään", 0),
    ("tomorrow", 1),
    ("huomenna", 1),
    ("ylihuomenna", 2),
];
/// From Monday on. Any beginning of three letters or more will do, and in Finnish of two.
const WEEKDAYS: [(&str, &str); 7] = [
    ("monday", "maanantaina"),
    ("tuesday", "tiistaina"),
    ("wednesday", "keskiviikkona"),
    ("thursday", "torstaina"),
    ("friday", "perjantaina"),
    ("saturday", "lauantaina"),
    ("sunday", "sunnuntaina"),
];

pub enum Phrase {
    Exact(Timestamp),
    Span(Span),
    Local(Day, Option<Time>),
}

#[derive(Clone, Copy)]
pub enum Day {
    Unsaid,
    Date(Date),
    FromToday(i8),
    Weekday(Weekday),
    InYear { month: i8, day: i8 },
}

#[derive(Clone, Copy)]
pub enum Unreadable {
    /// Such as `1/2/2027`, which is January in one country and February in another.
    Ambiguous,
    Unknown,
}

pub fn read(text: &str) -> Result<Phrase, Unreadable> {
    let lower = text.to_lowercase();
    if let Some(tag) = text.strip_prefix("<t:") {
        let seconds = tag
            .split([':', '>'])
            .next()
            .and_then(|seconds| seconds.parse().ok());
        let timestamp = seconds.and_then(|seconds| Timestamp::from_second(seconds).ok());
        return timestamp.map(Phrase::Exact).ok_or(Unreadable::Unknown);
    }
    // jiff would take `14:45:00` for a length of time.
    let local = day_and_time(&lower);
    if !matches!(local, Err(Unreadable::Unknown)) {
        return local;
    }
    let iso = |local: DateTime| Phrase::Local(Day::Date(local.date()), Some(local.time()));
    (lower.parse().map(Phrase::Span))
        .or_else(|_| text.parse().map(Phrase::Exact))
        .or_else(|_| text.parse().map(iso))
        .map_err(|_| Unreadable::Unknown)
}

fn day_and_time(text: &str) -> Result<Phrase, Unreadable> {
    let text = text
        .replace(',', " ")
        .replace(" am", "am")
        .replace(" pm", "pm");
    let all: Vec<&str> = text.split_whitespace().collect();
    let mut words = all.clone();
    words.retain(|word| !FILLERS.contains(word));
    let (day, time) = match words[..] {
        // Alone, `14.45` and `8` are times only after a word such as "klo".
        [word] if is_clock(word) || all.len() > 1 && time(word).is_some() => {
            (Day::Unsaid, Some(word))
        }
        [word] => (day(word)?, None),
        [first, second] if is_clock(first) => (day(second)?, Some(first)),
        [first, second] => (day(first)?, Some(second)),
        _ => return Err(Unreadable::Unknown),
    };
    let time = time.map(|word| self::time(word).ok_or(Unreadable::Unknown));
    Ok(Phrase::Local(day, time.transpose()?))
}

fn is_clock(word: &str) -> bool {
    word.contains(':') || word.ends_with("am") || word.ends_with("pm")
}

fn time(word: &str) -> Option<Time> {
    let half = [("am", 0), ("pm", 12)]
        .into_iter()
        .find_map(|(suffix, hours)| Some((word.strip_suffix(suffix)?, hours)));
    let clock = half.map_or(word, |(clock, _)| clock);
    let mut parts = clock.split([':', '.']);
    let hour: i8 = parts.next()?.parse().ok()?;
    let mut two_digits = || match parts.next() {
        Some(part) => part.parse().ok().filter(|_| part.len() == 2),
        None => Some(0),
    };
    let minute = two_digits()?;
    let second = two_digits()?;
    let hour = match half {
        Some((_, hours)) => (1..=12).contains(&hour).then(|| hour % 12 + hours)?,
        None => hour,
    };
    Time::new(hour, minute, second, 0)
        .ok()
        .filter(|_| parts.next().is_none())
}

fn day(word: &str) -> Result<Day, Unreadable> {
    let begins = |name: &str, shortest| word.len() >= shortest && name.starts_with(word);
    let mut weekdays = Weekday::Monday.cycle_forward().zip(WEEKDAYS);
    if let Some((weekday, _)) = weekdays.find(|(_, (en, fi))| begins(en, 3) || begins(fi, 2)) {
        return Ok(Day::Weekday(weekday));
    }
    if let Some(&(_, days)) = NEAR_DAYS.iter().find(|(name, _)| *name == word) {
        return Ok(Day::FromToday(days));
    }
    let separator = word
        .chars()
        .find(|c| "./-".contains(*c))
        .ok_or(Unreadable::Unknown)?;
    let numbers: Result<Vec<i16>, _> = word.split_terminator(separator).map(str::parse).collect();
    let (year, first, second) = match numbers.as_deref() {
        Ok(&[year @ 1000..=9999, month, day]) => return date(Some(year), month, day),
        Ok(&[first, second, year @ 1000..=9999]) => (Some(year), first, second),
        Ok(&[first, second, year @ 0..100]) if separator != '-' => {
            (Some(2000 + year), first, second)
        }
        // Without its last point, `8.10` could as well be a time.
        Ok(&[first, second]) if separator == '/' || word.ends_with('.') => (None, first, second),
        _ => return Err(Unreadable::Unknown),
    };
    match (first, second) {
        _ if separator == '.' || first > 12 || first == second => date(year, second, first),
        (_, 13..) => date(year, first, second),
        _ => Err(Unreadable::Ambiguous),
    }
}

fn date(year: Option<i16>, month: i16, day: i16) -> Result<Day, Unreadable> {
    let (Ok(month), Ok(day)) = (month.try_into(), day.try_into()) else {
        return Err(Unreadable::Unknown);
    };
    match year {
        Some(year) => Date::new(year, month, day)
            .map(Day::Date)
            .map_err(|_| Unreadable::Unknown),
        None => Ok(Day::InYear { month, day }),
    }
}

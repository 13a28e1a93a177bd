use super::*;

fn utc(text: &str) -> Time {
    format!("{text}Z").parse::<Timestamp>().unwrap().into()
}

/// Noon on a Sunday in Helsinki.
fn calendar() -> Calendar {
    Calendar {
        is_zone_chosen: true,
        lang: Lang::ENGLISH,
        now: utc("2027-01-10T10:00"),
        zone: TimeZone::posix("EET-2EEST,M3.5.0/3,M10.5.0/4").unwrap(),
    }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(read: Result<T, Refusal>, cause: &str) {
    assert!(
        matches!(&read, Err(Refusal::Worded(why)) if why.contains(cause)),
        "{read:?}"
    );
}

#[test]
fn deadlines() {
    for (text, expected) in [
        ("45m", "2027-01-10T10:45"),
        ("2H", "2027-01-10T12:00"),
        ("3d", "2027-01-13T10:00"),
        ("3 days", "2027-01-13T10:00"),
        ("1h 30m", "2027-01-10T11:30"),
        ("2027-01-15 16:00", "2027-01-15T14:00"),
        ("2027-01-15T16:00", "2027-01-15T14:00"),
        ("2027-01-15T16:00Z", "2027-01-15T16:00"),
        ("2027-01-15 16:00+01:00", "2027-01-15T15:00"),
        ("2027-1-15 9:00", "2027-01-15T07:00"),
        ("2027-01-15", "2027-01-15T21:59:59"),
        ("<t:1800000000:R>", "2027-01-15T08:00"),
        ("Friday", "2027-01-15T21:59:59"),
        ("sunday", "2027-01-10T21:59:59"),
        ("sun 9:00", "2027-01-17T07:00"),
        ("fri at 3 pm", "2027-01-15T13:00"),
        ("pe klo 8.15", "2027-01-15T06:15"),
        ("tomorrow 8:00", "2027-01-11T06:00"),
        ("8:00 huomenna", "2027-01-11T06:00"),
        ("tomorrow 12am", "2027-01-10T22:00"),
        ("14:45", "2027-01-10T12:45"),
        ("14:45:00", "2027-01-10T12:45"),
        ("klo 14.45", "2027-01-10T12:45"),
        ("9:00", "2027-01-11T07:00"),
        ("15.1.2027", "2027-01-15T21:59:59"),
        ("1.2.27 16:00", "2027-02-01T14:00"),
        ("1.6. klo 12", "2027-06-01T09:00"),
        ("9.1.", "2028-01-09T21:59:59"),
        ("15/1/2027", "2027-01-15T21:59:59"),
        ("1/15/2027", "2027-01-15T21:59:59"),
    ] {
        assert_eq!(
            calendar().deadline(text, None).ok(),
            Some(utc(expected)),
            "{text}"
        );
    }
}

#[test]
fn a_deadline_is_refused_by_its_cause() {
    let unreadable = [
        "",
        "soon",
        "45",
        "8.10",
        "25:00",
        "8:5",
        "30.2.",
        "friday noonish",
        "2027-02-30 10:00",
        "<t:99999999999999>",
        "9999999d",
    ];
    for (texts, cause) in [
        (&unreadable[..], "can't read"),
        (
            &["0m", "-2h", "2026-01-01", "yesterday", "today 8:00"],
            "has passed",
        ),
        (&["1/2/2027", "1/2", "01-02-2027 8:00"], "ambiguous"),
    ] {
        for text in texts {
            assert_refused(calendar().deadline(text, None), cause);
        }
    }
}

#[test]
fn a_deadline_follows_its_opening() {
    let opens = calendar().opening("saturday 8:00").ok();
    assert_eq!(opens, Some(utc("2027-01-16T06:00")));
    let due = |text| calendar().deadline(text, opens);
    assert_eq!(due("8:45").unwrap(), utc("2027-01-16T06:45"));
    assert_eq!(due("monday").unwrap(), utc("2027-01-18T21:59:59"));
    for text in ["7:00", "2h", "tomorrow"] {
        assert_refused(due(text), "before it opens");
    }
    assert_eq!(
        calendar().opening("monday").unwrap(),
        utc("2027-01-10T22:00")
    );
    assert_refused(calendar().opening("today"), "has passed");
}

#[test]
fn start_dates() {
    for (text, expected) in [
        ("7d", "2027-01-03T10:00"),
        ("2027-01-01", "2026-12-31T22:00"),
        ("monday", "2027-01-03T22:00"),
        ("10.8.", "2026-08-09T21:00"),
    ] {
        assert_eq!(calendar().since(text).unwrap(), utc(expected), "{text}");
    }
}

#[test]
fn notices() {
    assert_eq!(
        notice(Lang::ENGLISH, "1D 2h").unwrap(),
        Duration::from_hours(26)
    );
    for text in ["0m", "-1d", "friday"] {
        assert_refused(notice(Lang::ENGLISH, text), "can't read");
    }
}

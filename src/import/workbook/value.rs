//! The text of a cell of an Excel workbook.

use std::borrow::Cow;

use calamine::{Data, ExcelDateTime};

/// Excel shows this many digits, which hides the noise in sums such as 0.1 + 0.2.
const SIGNIFICANT_DIGITS: usize = 15;

pub fn text(value: &Data) -> Cow<'_, str> {
    match value {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => text.into(),
        Data::Int(number) => number.to_string().into(),
        Data::Float(number) => rounded(*number).to_string().into(),
        Data::Bool(truth) => truth.to_string().into(),
        Data::DateTime(moment) => date_text(moment).into(),
        // An error such as #N/A leaves the side empty, and so makes a bad line.
        Data::Error(_) | Data::Empty => "".into(),
    }
}

/// The file holds `50%` as 0.5, and a `1/2` that Excel took for a date as a day number.
pub fn may_look_different(value: &Data, has_number_format: bool) -> bool {
    match value {
        Data::DateTime(_) | Data::Bool(_) => true,
        Data::Int(_) | Data::Float(_) => has_number_format,
        _ => false,
    }
}

fn rounded(number: f64) -> f64 {
    let decimals = SIGNIFICANT_DIGITS - 1;
    format!("{number:.decimals$e}").parse().unwrap_or(number)
}

fn date_text(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let time = format!("{hour}:{minute:02}");
    match moment.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}

//! The text that a cell of an Excel workbook shows.

use calamine::{Data, NumberFormat};
use ssfmt::FormatOptions;

use crate::import::content::UNSHOWN;

/// Excel keeps this many digits, which hides the noise in sums such as 0.1 + 0.2.
const SIGNIFICANT_DIGITS: usize = 15;

/// The built-in formats that stand for the date as the viewer's own computer writes it.
const SYSTEM_DATES: [Option<u32>; 2] = [Some(14), Some(22)];

/// Where the `format` is unknown, a fraction could be `50%`, `1/2` or `0.50`, and is [`UNSHOWN`].
pub fn text(value: Data, format: Option<&NumberFormat>, options: &FormatOptions) -> String {
    let is_general = format.is_some_and(|format| matches!(&*format.format_code, "General" | "@"));
    let shown = match value {
        Data::String(text) => Some(text),
        Data::Bool(truth) => Some(truth.to_string().to_uppercase()),
        // An error such as #N/A leaves the side empty, and so makes a bad line.
        Data::Error(_) | Data::Empty => Some(String::new()),
        Data::Int(number) => return text(Data::Float(number as f64), format, options),
        Data::Float(number) if is_general || (format.is_none() && number.fract() == 0.0) => {
            Some(rounded(number).to_string())
        }
        Data::Float(number) => formatted(number, format, options),
        Data::DateTime(moment) if !is_general => formatted(moment.as_f64(), format, options),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => None,
    };
    shown.unwrap_or_else(|| UNSHOWN.to_owned())
}

fn formatted(
    number: f64,
    format: Option<&NumberFormat>,
    options: &FormatOptions,
) -> Option<String> {
    let format = format.filter(|format| !SYSTEM_DATES.contains(&format.format_id))?;
    let code = &format.format_code;
    // `[$-40B]` asks for Finnish names, and ssfmt has only English ones, whose ids end in 09.
    let is_foreign = code.contains("[$-") && !code.contains("09]") && !code.contains("[$-en");
    let has_names = ["mmm", "ddd", "AM/PM"]
        .iter()
        .any(|name| code.contains(name));
    let parsed = ssfmt::NumberFormat::parse(code).ok();
    let parsed = parsed.filter(|_| !(is_foreign && has_names))?;
    parsed.try_format(number, options).ok()
}

fn rounded(number: f64) -> f64 {
    let decimals = SIGNIFICANT_DIGITS - 1;
    format!("{number:.decimals$e}").parse().unwrap_or(number)
}

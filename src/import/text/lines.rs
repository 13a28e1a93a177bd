//! Tells the lines that may be cards from those that are only there for the eye.

use crate::import::content::is_formula_error;

/// Carriage return, Word's line and page breaks, and Unicode's own.
const LINE_ENDS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text with `\n` for every line end.
pub fn with_plain_line_ends(text: &str) -> String {
    // Files that were joined together have byte order marks in the middle too.
    let text = text.replace('\u{FEFF}', "");
    text.replace("\r\n", "\n").replace(LINE_ENDS, "\n")
}

/// The lines that are not blank, comments or decoration, with their numbers.
pub fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| is_content(line))
}

pub fn is_content(line: &str) -> bool {
    let line = line.trim();
    !(line.is_empty() || is_comment(line) || is_rule(line) || is_code_fence(line))
}

/// Whether a line is a quoted remark or a web address, whose colon separates nothing.
pub fn is_prose(line: &str) -> bool {
    let line = line.trim_start();
    let quotation = line.strip_prefix("> ");
    let is_address = line.starts_with("http://") || line.starts_with("https://");
    quotation.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        || (is_address && !line.trim_end().contains(char::is_whitespace))
}

/// A `#` that is a whole cell heads a column of numbers.
fn is_comment(line: &str) -> bool {
    let first_cell = line.split_once([',', ';', '\t']).map(|(cell, _)| cell);
    line.starts_with('#') && !first_cell.is_some_and(|cell| cell == "#" || is_formula_error(cell))
}

fn is_rule(line: &str) -> bool {
    let is_made_of = |stroke: char| line.chars().all(|c| c == stroke);
    line.len() >= 3 && ['-', '=', '_', '*'].into_iter().any(is_made_of)
}

fn is_code_fence(line: &str) -> bool {
    let language = line.strip_prefix("```");
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

//! The syntax of a `prompt:answer` line.

use crate::card::tidy;

/// Splits a line at every colon that has no backslash before it.
pub fn split(line: &str) -> impl Iterator<Item = &str> {
    let mut previous = None;
    line.split(move |c| previous.replace(c) != Some('\\') && c == ':')
}

/// Resolves `\:`, and the `\#` that keeps a line from being a comment.
///
/// `\/` is left for marking, which needs to know that this slash lists no synonyms.
pub fn unescape(side: &str) -> String {
    let bare = side.strip_prefix('\\').filter(|rest| opens_with_hash(rest));
    bare.unwrap_or(side).replace(r"\:", ":")
}

/// The text of a line's two sides, if it has two. Either may be empty.
pub fn sides(line: &str) -> Option<(String, String)> {
    let mut sides = split(line).map(|side| tidy(&unescape(side.trim())));
    let pair = (sides.next()?, sides.next()?);
    sides.next().is_none().then_some(pair)
}

/// The line that [`sides`] turns back into these two sides.
pub fn join(prompt: &str, answer: &str) -> String {
    // The space keeps a final backslash from escaping the colon.
    let gap = if prompt.ends_with('\\') { " " } else { "" };
    format!("{}{gap}:{}", escape(prompt), escape(answer))
}

pub fn escape(side: &str) -> String {
    let guard = if opens_with_hash(side) { r"\" } else { "" };
    format!("{guard}{}", side.replace(':', r"\:"))
}

/// Backslashes are looked through so that a side that begins with `\#` survives as well.
fn opens_with_hash(side: &str) -> bool {
    side.trim_start_matches('\\').starts_with('#')
}

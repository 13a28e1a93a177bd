//! The bracketed parts of a stored answer, which a player may type or leave out.

use std::ops::Range;

const OPENING: [char; 4] = ['(', '[', '（', '【'];
const CLOSING: [char; 4] = [')', ']', '）', '】'];

/// Up to this many parts are kept or left out one by one. Any further ones follow the last.
const MAX_CHOICES: usize = 3;

/// Where the outermost pairs of brackets are. A bracket without a partner is plain text.
pub fn parts(text: &str) -> Vec<Range<usize>> {
    let mut open = Vec::new();
    let mut parts: Vec<Range<usize>> = Vec::new();
    for (at, c) in text.char_indices() {
        if OPENING.contains(&c) {
            open.push(at);
        } else if CLOSING.contains(&c)
            && let Some(start) = open.pop()
        {
            while parts.pop_if(|inner| inner.start > start).is_some() {}
            parts.push(start..at + c.len_utf8());
        }
    }
    parts
}

/// The ways to type a text, from the barest to the text as written: `send`, `to send`, `(to) send`.
pub fn readings(text: &str) -> Vec<String> {
    let parts = parts(text);
    if parts.is_empty() {
        return vec![text.to_owned()];
    }
    let reading = |kept: u32| {
        let mut reading = String::new();
        let mut end = 0;
        for (index, part) in parts.iter().enumerate() {
            reading.push_str(&text[end..part.start]);
            if kept & (1 << index.min(MAX_CHOICES - 1)) != 0 {
                reading.push_str(inside(&text[part.clone()]));
            }
            end = part.end;
        }
        reading + &text[end..]
    };
    let subsets = 0..1 << parts.len().min(MAX_CHOICES);
    subsets.map(reading).chain([text.to_owned()]).collect()
}

fn inside(part: &str) -> &str {
    let opened = part.strip_prefix(OPENING).unwrap_or(part);
    opened.strip_suffix(CLOSING).unwrap_or(opened)
}

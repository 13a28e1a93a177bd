//! Tells what a file is from how it begins, so that a refusal can name it.

use super::{Foreign, ReadError};

const MAGIC_NUMBERS: [(&[u8], Foreign); 6] = [
    (b"%PDF-", Foreign::Pdf),
    (b"{\\rtf", Foreign::Document),
    (b"\xD0\xCF\x11\xE0", Foreign::OldOffice),
    (b"\x89PNG", Foreign::Picture),
    (b"\xFF\xD8\xFF", Foreign::Picture),
    (b"GIF89a", Foreign::Picture),
];

const MARKUP_OPENINGS: [&str; 3] = ["<?xml ", "<!doctype html", "<html"];
const JSON_OPENINGS: [&str; 4] = ["{\"", "[\"", "[{", "[[\""];

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Refuses the binary files that have a name.
pub fn check_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    match MAGIC_NUMBERS
        .iter()
        .find(|(magic, _)| bytes.starts_with(magic))
    {
        Some(&(_, kind)) => Err(ReadError::Foreign(kind)),
        None => Ok(()),
    }
}

/// Refuses HTML, XML and JSON, whose colons and commas would pass for separators.
pub fn check_text(text: &str) -> Result<(), ReadError> {
    let text = text.trim();
    let opening = text.chars().take(40).collect::<String>().to_lowercase();
    let squeezed: String = opening.split_whitespace().collect();
    let is_markup = text.ends_with('>') && MARKUP_OPENINGS.iter().any(|o| opening.starts_with(o));
    let is_json =
        text.ends_with(['}', ']']) && JSON_OPENINGS.iter().any(|o| squeezed.starts_with(o));
    if is_markup || is_json {
        return Err(ReadError::Foreign(Foreign::Code));
    }
    Ok(())
}

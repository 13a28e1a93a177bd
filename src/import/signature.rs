//! Tells what kind of file is no deck, so that a refusal can name it.

use infer::MatcherType;

use super::{Foreign, ReadError};

const MARKUP_OPENINGS: [&str; 3] = ["<?xml ", "<!doctype html", "<html"];
const JSON_OPENINGS: [&str; 4] = ["{\"", "[\"", "[{", "[[\""];

/// Refuses what is not text.
pub fn check_text(bytes: &[u8], text: &str) -> Result<(), ReadError> {
    // Only PDF and RTF are known by their signatures alone: `BMW:car` begins as a picture does.
    let kind = infer::get(bytes).map(|kind| kind.matcher_type());
    Err(ReadError::Foreign(match kind {
        _ if infer::archive::is_pdf(bytes) => Foreign::Pdf,
        _ if infer::archive::is_rtf(bytes) => Foreign::Document,
        _ if !is_binary(text) => return Ok(()),
        Some(MatcherType::Image) => Foreign::Picture,
        Some(MatcherType::Archive) => Foreign::Archive,
        _ => Foreign::Binary,
    }))
}

/// Text has a stray control character at most, while a tenth of random bytes are such.
fn is_binary(text: &str) -> bool {
    let is_stray = |c: &char| c.is_ascii_control() && !c.is_whitespace();
    text.chars().filter(is_stray).count() > 2 + text.chars().count() / 50
}

/// Code's colons and commas would pass for separators.
pub fn is_code(text: &str) -> bool {
    let text = text.trim();
    let opening = text.chars().take(40).collect::<String>().to_lowercase();
    let squeezed: String = opening.split_whitespace().collect();
    let is_markup = text.ends_with('>') && MARKUP_OPENINGS.iter().any(|o| opening.starts_with(o));
    let is_json =
        text.ends_with(['}', ']']) && JSON_OPENINGS.iter().any(|o| squeezed.starts_with(o));
    is_markup || is_json
}

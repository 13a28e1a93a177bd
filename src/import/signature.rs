//! Tells what kind of file this is, so that it finds its reader or a refusal can name it.

use infer::MatcherType;

use super::{Foreign, ReadError};

const MARKUP_OPENINGS: [&str; 3] = ["<?xml ", "<!doctype html", "<html"];
const JSON_OPENINGS: [&str; 4] = ["{\"", "[\"", "[{", "[[\""];

pub enum Container {
    Zip,
    /// Holds xls, doc and any Office file with a password.
    OldOffice,
}

/// `None` for what may be text. PDF and RTF are refused here, since they can pass for it.
pub fn container(bytes: &[u8]) -> Result<Option<Container>, ReadError> {
    if infer::archive::is_zip(bytes) {
        Ok(Some(Container::Zip))
    } else if infer::archive::is_msi(bytes) {
        Ok(Some(Container::OldOffice))
    } else if infer::archive::is_pdf(bytes) {
        Err(ReadError::Foreign(Foreign::Pdf))
    } else if infer::archive::is_rtf(bytes) {
        Err(ReadError::Foreign(Foreign::Document))
    } else {
        Ok(None)
    }
}

/// Refuses what is not text.
pub fn check_text(bytes: &[u8], text: &str) -> Result<(), ReadError> {
    // Signatures are asked only now, because `BMW:car` and `GIFT:lahja` begin as pictures do.
    if is_binary(text) {
        let kind = infer::get(bytes).map(|kind| kind.matcher_type());
        return Err(ReadError::Foreign(match kind {
            Some(MatcherType::Image) => Foreign::Picture,
            Some(MatcherType::Archive) => Foreign::Archive,
            _ => Foreign::Binary,
        }));
    }

    Ok(())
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

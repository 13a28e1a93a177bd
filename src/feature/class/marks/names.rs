//! A student's real name, as they or a teacher type it.

use crate::card::tidy;
use crate::model::{Lang, Refusal};
use crate::render::text::one_line;
use crate::render::wording::refusal;

pub const MAX_REAL_NAME: u16 = 60;

pub fn read_name(lang: Lang, typed: &str) -> Result<String, Refusal> {
    match one_line(&tidy(typed)) {
        name if name.contains(char::is_alphanumeric) => Ok(name),
        _ => Err(refusal!(lang, "roster-empty-name")),
    }
}

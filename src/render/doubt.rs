//! Why a card is doubtful, and how it will be marked. All of it is plain text.

use super::text::clip;
use super::wording::t;
use crate::card::marking::{Doubt, Examples};
use crate::model::Lang;

const EXAMPLE: usize = 40;

pub fn cause(lang: Lang, doubt: Doubt) -> String {
    match doubt {
        Doubt::Leftover => t!(lang, "doubt-leftover"),
        Doubt::SlashInPhrase => t!(lang, "doubt-slash"),
        Doubt::OddList => t!(lang, "doubt-list"),
    }
}

pub fn advice(lang: Lang, doubt: Doubt) -> String {
    match doubt {
        Doubt::Leftover => t!(lang, "doubt-leftover-advice"),
        Doubt::SlashInPhrase => t!(lang, "doubt-slash-advice"),
        Doubt::OddList => t!(lang, "doubt-list-advice"),
    }
}

/// What a card accepts, and what it refuses.
pub fn verdicts(lang: Lang, examples: &Examples) -> [String; 2] {
    let list = |texts: &[String]| {
        let quoted = |text: &String| t!(lang, "doubt-example", text = clip(text, EXAMPLE));
        Vec::from_iter(texts.iter().map(quoted)).join(", ")
    };
    let refuses = match &examples.refused[..] {
        [] => t!(lang, "doubt-refuses-other"),
        refused => t!(lang, "doubt-refuses", answers = list(refused)),
    };
    let accepts = t!(lang, "doubt-accepts", answers = list(&examples.accepted));
    [accepts, refuses]
}

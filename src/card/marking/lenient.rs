//! What lenient marking forgives on top of standard marking.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::accents::without_stroke;
use super::normal::fold;
use super::{accepts, forms, without_accents};
use crate::card::Card;

const LEADING_WORDS: [&str; 4] = ["to ", "a ", "an ", "the "];

/// In shorter words, one letter too often makes another word.
const MIN_LETTERS_FOR_A_SLIP: usize = 6;

/// Whether an answer in normal form is near enough to one of the `asked` cards, and is not
/// what one of the `others` asks for.
pub fn forgives<'a>(typed: &str, asked: &[&Card], others: impl Iterator<Item = &'a Card>) -> bool {
    let answers = || asked.iter().flat_map(|card| forms::all(card));
    if answers().any(|form| without_leading_word(&form) == without_leading_word(typed)) {
        return true;
    }
    let typed_loosely = loose(typed);
    // Only a near miss pays for a look at the rest of the deck.
    let letters = bare_letters(&typed_loosely);
    let mut others = others.filter(|card| might_spell(card, &letters));
    if answers().any(|form| loose(&form) == typed_loosely) {
        return !others.any(|card| accepts(card, typed));
    }
    // Not the whole answer, or `big large` would be one slip from `big/large`.
    let mut synonyms = asked.iter().flat_map(|card| forms::of_synonyms(card));
    synonyms.any(|form| is_slip(&typed_loosely, &loose(&form)))
        && !others
            .flat_map(forms::of_synonyms)
            .any(|form| loose(&form) == typed_loosely)
}

fn without_leading_word(form: &str) -> &str {
    let rest = LEADING_WORDS
        .iter()
        .find_map(|word| form.strip_prefix(word));
    rest.unwrap_or(form)
}

fn loose(form: &str) -> String {
    without_accents(without_leading_word(form))
}

/// Whether one letter is missing, extra, wrong or swapped with the next. A wrong digit is never
/// a slip, and nor is a mark that [`without_accents`] leaves on.
fn is_slip(typed: &str, answer: &str) -> bool {
    let letters = answer.chars().filter(|c| c.is_alphabetic()).count();
    let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
    let unmarked = |text: &str| String::from_iter(text.nfd().filter(|&c| !is_combining_mark(c)));
    letters >= MIN_LETTERS_FOR_A_SLIP
        && typed.chars().count().abs_diff(answer.chars().count()) <= 1
        && strsim::osa_distance(typed, answer) == 1
        && digits(typed) == digits(answer)
        && unmarked(typed) != unmarked(answer)
}

/// Rules most cards out cheaply: every form of an answer takes its letters from it in order.
fn might_spell(card: &Card, letters: &str) -> bool {
    let mut available = fold(card.answer.stored()).map(without_stroke);
    letters.chars().all(|letter| available.any(|c| c == letter))
}

/// The letters and digits of a text, without marks of any script.
fn bare_letters(text: &str) -> String {
    let is_letter = |&c: &char| c.is_alphanumeric() && !is_combining_mark(c);
    text.nfd().filter(is_letter).collect()
}

//! A hidden word on screen: its mask, its letter menus and its form.

use crate::card::MAX_ANSWER;
use crate::game::guess::Rating;
use crate::game::secret::{Secret, letters};
use crate::model::{ControlId, Lang};
use crate::render::text::lines;
use crate::render::wording::t;
use crate::render::{Entry, Field, Form, Menu, Row};

/// The word as `_ e _ _`, with a wide gap between words.
fn blanks(secret: &Secret, guessed: &[String]) -> String {
    let cells: Vec<&str> = secret
        .cells(guessed)
        .map(|cell| cell.unwrap_or("_"))
        .collect();
    cells.join(" ")
}

/// The blanks in code spans, where underscores are not markup. Each word has its own, so that a
/// narrow screen breaks between words.
fn mask(secret: &Secret, guessed: &[String]) -> String {
    format!("`{}`", blanks(secret, guessed).replace("   ", "`\u{2003}`"))
}

/// The mask, as large as a phone can show it without breaking a word.
pub fn heading(secret: &Secret, guessed: &[String]) -> String {
    let size = match word_lengths(secret).max() {
        Some(..=11) | None => "#",
        Some(12..=14) => "##",
        Some(_) => "###",
    };
    format!("{size} {}", mask(secret, guessed))
}

/// Such as "8 letters", or "3 + 5 letters" for two words.
pub fn length(lang: Lang, secret: &Secret) -> String {
    let lengths: Vec<String> = word_lengths(secret).map(|n| n.to_string()).collect();
    t!(lang, "word-letters", lengths = lengths.join(" + "))
}

fn word_lengths(secret: &Secret) -> impl Iterator<Item = usize> {
    let lengths = secret.text().split(' ').map(|word| letters(word).count());
    lengths.filter(|&length| length > 0)
}

/// The alphabet of the word's language in two menus, since one holds only 25 entries. `is_offered`
/// is asked about each letter in lower case. A word in another script gets no menus.
pub fn letter_menus(
    lang: Lang,
    secret: &Secret,
    is_offered: impl Fn(&str) -> bool,
    control: impl Fn(u8) -> ControlId,
) -> Vec<Row> {
    if !secret.is_latin() {
        return Vec::new();
    }
    let alphabet = secret.language().alphabet();
    let (first, second) = alphabet.split_at(alphabet.find('n').unwrap_or_default());
    let menu = |(index, half): (u8, &str)| {
        let placeholder = t!(
            lang,
            "letter-menu",
            first = capital(half.chars().next()?),
            last = capital(half.chars().next_back()?)
        );
        let offered = half
            .chars()
            .filter(|letter| is_offered(letter.encode_utf8(&mut [0; 4])));
        let entries = offered.map(capital).map(Entry::plain);
        let menu = Menu::new(placeholder, control(index), entries);
        (!menu.entries.is_empty()).then_some(Row::Menu(menu))
    };
    (0..).zip([first, second]).filter_map(menu).collect()
}

/// `ß` stays as it is, since its capital is two letters.
fn capital(letter: char) -> String {
    match letter.to_uppercase() {
        capital if capital.len() == 1 => capital.collect(),
        _ => letter.into(),
    }
}

/// Asks for a letter or the word, under a reminder of the puzzle.
pub fn guess_form(
    lang: Lang,
    secret: &Secret,
    guessed: &[String],
    control: impl Into<ControlId>,
) -> Form {
    let field = Field::line("guess", t!(lang, "form-letter-or-word"), MAX_ANSWER);
    Form {
        text: Some(heading(secret, guessed)),
        ..Form::new(t!(lang, "form-your-guess"), control, [field])
    }
}

/// Adds lines under the word of a [`guess_form`].
pub(super) fn with_reminders(mut form: Form, reminders: [String; 2]) -> Form {
    form.text = Some(lines(form.text.into_iter().chain(reminders)));
    form
}

pub fn rating(lang: Lang, guesses: u32) -> String {
    match Rating::of(guesses) {
        Rating::Lucky => t!(lang, "rating-lucky"),
        Rating::Amazing => t!(lang, "rating-amazing"),
        Rating::ReallyGood => t!(lang, "rating-really-good"),
        Rating::Ok => t!(lang, "rating-ok"),
        Rating::PrettyBad => t!(lang, "rating-pretty-bad"),
        Rating::NotYourGame => t!(lang, "rating-not-your-game"),
    }
}

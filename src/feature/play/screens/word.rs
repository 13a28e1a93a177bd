//! A hidden word on screen: its mask, its letter menus and its form.

use std::slice;

use crate::card::MAX_ANSWER;
use crate::game::guess::Rating;
use crate::game::secret::{Secret, letters};
use crate::game::tried::Tried;
use crate::model::language::Language;
use crate::model::{ControlId, Lang};
use crate::render::text::{dotted, lines, literal};
use crate::render::wording::t;
use crate::render::{Body, Entry, Field, Form, Menu, Screen};
use crate::service::Services;

/// Such as `_ e _ _`, in code spans, where underscores are not markup. Each word has its own span,
/// so that a narrow screen breaks between words.
pub fn mask<'a>(cells: impl Iterator<Item = Option<&'a str>>) -> String {
    let cells: Vec<&str> = cells.map(|cell| cell.unwrap_or("_")).collect();
    format!("`{}`", cells.join(" ").replace("   ", "`\u{2003}`"))
}

/// The mask, as large as a phone can show it without breaking a word.
pub fn heading(secret: &Secret, guessed: &[String]) -> String {
    format!("{} {}", size(secret, 1), mask(secret.cells(guessed)))
}

/// The heading at which so many lines of the word fit a phone.
fn size(secret: &Secret, lines: usize) -> &'static str {
    match (word_lengths(secret).max().unwrap_or(0), lines) {
        (..=11, ..=2) => "#",
        (..=14, ..=6) => "##",
        _ => "###",
    }
}

/// The secret-word game's board: a line for each letter that was found, and then the misses.
pub fn hits_and_misses(lang: Lang, secret: &Secret, tried: &Tried, services: &Services) -> String {
    let size = size(secret, tried.found.len());
    let line = |letter| format!("{size} {}", mask(secret.cells(slice::from_ref(letter))));
    let hits = match &tried.found[..] {
        [] => heading(secret, &[]),
        found => Body::one_of(2, lang).list(found.iter().map(line)).finish(),
    };
    lines([hits, misses(lang, secret, tried, services)])
}

/// The wrong letters and words. Empty without any.
pub fn misses(lang: Lang, secret: &Secret, tried: &Tried, services: &Services) -> String {
    let letters = (!tried.missed.is_empty()).then(|| literal(&tried.missed.join(" "), 200));
    let words = (tried.wrong_words.iter()).map(|word| quote(word, secret.language(), services));
    match dotted(letters.into_iter().chain(words)) {
        none if none.is_empty() => none,
        misses => t!(lang, "word-missed", misses = misses),
    }
}

/// A member's guess or answer, if it is fit to repeat.
pub fn quote(guess: &str, language: Language, services: &Services) -> String {
    if services.words.blocklist.catches_in(language, guess) {
        return "•••".to_owned();
    }
    literal(guess, 60)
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

/// Adds the untried letters of the word's language in two menus, since one holds only 25 entries.
/// A word in another script gets no menus.
pub fn with_letter_menus(
    screen: Screen,
    lang: Lang,
    secret: &Secret,
    tried: &Tried,
    control: impl Fn(u8) -> ControlId,
) -> Screen {
    if !secret.is_latin() {
        return screen;
    }
    let alphabet = secret.language().alphabet();
    let (first, second) = alphabet.split_at(alphabet.find('n').unwrap_or_default());
    let menu = |(index, half): (u8, &str)| {
        let first = capital(half.chars().next()?);
        let last = capital(half.chars().next_back()?);
        let placeholder = t!(lang, "letter-menu", first = first, last = last);
        let offered = half
            .chars()
            .filter(|letter| !tried.has(letter.encode_utf8(&mut [0; 4])));
        let entries = offered.map(capital).map(Entry::plain);
        Some(Menu::new(placeholder, control(index), entries))
    };
    let menus = (0..).zip([first, second]).filter_map(menu);
    menus.fold(screen, Screen::with_menu)
}

/// `ß` stays as it is, since its capital is two letters.
fn capital(letter: char) -> String {
    match letter.to_uppercase() {
        capital if capital.len() == 1 => capital.collect(),
        _ => letter.into(),
    }
}

/// Asks for a letter or the word, under a reminder of the puzzle.
pub fn guess_form(lang: Lang, puzzle: String, control: impl Into<ControlId>) -> Form {
    let field = Field::line("guess", t!(lang, "form-letter-or-word"), MAX_ANSWER);
    Form {
        text: Some(puzzle),
        ..Form::new(t!(lang, "form-your-guess"), control, [field])
    }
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

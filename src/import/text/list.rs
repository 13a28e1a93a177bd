//! Rewrites lists as a plain card a line, with the note that says so.

use super::{Separator, lines, sniff};
use crate::import::{MAX_ROWS, Note};

const BULLETS: [char; 10] = ['-', '*', '+', '>', '•', '◦', '▪', '·', '–', '\u{F0B7}'];

/// The bullets that are also typed with no space after them.
const TIGHT_BULLETS: [char; 6] = ['-', '–', '•', '◦', '▪', '\u{F0B7}'];

/// A hyphen before so few small letters may belong to an ending, such as `-ssa` or `-tion`.
const MAX_ENDING_LETTERS: usize = 4;

/// With fewer pieces, `a,b;c,d` is as likely one card with synonyms.
const MIN_CARDS_ON_ONE_LINE: usize = 3;

/// The text without its list numbers and bullets, if most of its lines have them.
pub fn without_markers(text: &str) -> Option<(String, Note)> {
    let mut total = 0;
    let mut items = 0;
    let mut tight = 0;
    let mut previous = 0;
    let mut has_tight_bullets = false;
    for (_, line) in lines::content(text) {
        total += 1;
        match marker(line) {
            Some((Marker::Bullet, _)) => items += 1,
            Some((Marker::TightBullet, rest)) => {
                tight += 1;
                has_tight_bullets |= !(line.trim_start().starts_with('-') && could_be_ending(rest));
            }
            Some((Marker::Number(number), _)) => {
                // Numbers that do not count up are part of the cards, as in `24. Dezember`.
                items += usize::from(number == 1 || number.checked_sub(1) == Some(previous));
                previous = number;
            }
            None => {}
        }
    }
    if has_tight_bullets {
        items += tight;
    }
    if items < 2 || items * 2 < total {
        return None;
    }
    let bare = |line| match marker(line) {
        Some((Marker::TightBullet, _)) if !has_tight_bullets => line,
        Some((_, rest)) => rest,
        None => line,
    };
    let text = text.lines().flat_map(|line| [bare(line), "\n"]).collect();
    Some((text, Note::ListMarkers))
}

/// A line for each card, if the text is one line of them, as Quizlet can export.
pub fn from_one_line(text: &str) -> Option<(String, Note)> {
    let mut content = lines::content(text);
    let (_, line) = content.next().filter(|_| content.next().is_none())?;
    if Separator::Colon.split(line).count() == 2 {
        return None; // One native card, whatever its answer lists.
    }
    let usual = [Separator::Semicolon, Separator::Comma];
    let mut candidates = usual.into_iter().chain(sniff::frequent_symbols(line));
    candidates.find_map(|between| {
        let cards = between.split(line).filter(|card| !card.trim().is_empty());
        let cards: Vec<&str> = cards.take(MAX_ROWS + 1).collect();
        let text = cards.join("\n");
        // Cutting at the wrong one of the two separators leaves half a card at each end.
        let within = sniff::choose(&text, None).ok()??.separator;
        let is_whole = |card: &&str| within.split(card).count() > 1;
        let is_list = cards.len() >= MIN_CARDS_ON_ONE_LINE && cards.first().is_some_and(is_whole);
        is_list.then_some((text, Note::OneLine(between)))
    })
}

enum Marker {
    Bullet,
    TightBullet,
    Number(u32),
}

/// A line's list marker and what follows it.
fn marker(line: &str) -> Option<(Marker, &str)> {
    let line = line.trim_start();
    let is_spaced = |rest: &&str| rest.is_empty() || rest.starts_with(char::is_whitespace);
    let is_word = |rest: &&str| rest.starts_with(char::is_alphabetic);
    if let Some(rest) = line.strip_prefix(BULLETS).filter(is_spaced) {
        return Some((Marker::Bullet, rest.trim_start()));
    }
    if let Some(rest) = line.strip_prefix(TIGHT_BULLETS).filter(is_word) {
        return Some((Marker::TightBullet, rest));
    }
    let (number, rest) = line.split_once(['.', ')'])?;
    let marker = Marker::Number(number.parse().ok()?);
    (is_spaced(&rest) || is_word(&rest)).then(|| (marker, rest.trim_start()))
}

fn could_be_ending(text: &str) -> bool {
    let letters = text.chars().take_while(|c| c.is_lowercase()).count();
    (1..=MAX_ENDING_LETTERS).contains(&letters)
}

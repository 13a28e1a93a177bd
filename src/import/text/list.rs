//! Rewrites lists as a plain card a line, with the note that says so.

use super::{Separator, lines, sniff};
use crate::import::{MAX_ROWS, Note};

const BULLETS: [char; 10] = ['-', '*', '+', '>', '•', '◦', '▪', '·', '–', '\u{F0B7}'];

/// With fewer pieces, `a,b;c,d` is as likely one card with synonyms.
const MIN_CARDS_ON_ONE_LINE: usize = 3;

/// The text without its list numbers and bullets, if most of its lines have them.
pub fn without_markers(text: &str) -> Option<(String, Note)> {
    let (mut total, mut items, mut previous) = (0, 0, 0);
    for (_, line) in lines::content(text) {
        total += 1;
        match marker(line) {
            Some((Marker::Bullet, _)) => items += 1,
            Some((Marker::Number(number), _)) => {
                // Numbers that do not count up are part of the cards, as in `24. Dezember`.
                items += usize::from(number == 1 || number.checked_sub(1) == Some(previous));
                previous = number;
            }
            None => {}
        }
    }
    if items < 2 || items * 2 < total {
        return None;
    }
    let bare = |line| marker(line).map_or(line, |(_, rest)| rest);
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
    Number(u32),
}

/// A line's list marker and what follows it.
fn marker(line: &str) -> Option<(Marker, &str)> {
    let (word, rest) = line.trim_start().split_once(char::is_whitespace)?;
    let marker = match word.strip_prefix(BULLETS) {
        Some("") => Marker::Bullet,
        _ => Marker::Number(word.strip_suffix(['.', ')'])?.parse().ok()?),
    };
    Some((marker, rest.trim_start()))
}

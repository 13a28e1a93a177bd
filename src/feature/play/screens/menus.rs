//! What comes before a game has started.

use std::cmp::Reverse;

use super::{difficulty, typing_name};
use crate::card::{Deck, language_code};
use crate::feature::play::offers::{OfferTyping, PickDeck, PickDifficulty};
use crate::game::TypingMode;
use crate::import::Findings;
use crate::model::{Difficulty, Keyword, Lang, limits};
use crate::render::text::{dotted, label, lines, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Screen, Tone};

/// The difficulties of one typing game, and the way to the others.
pub fn difficulties(lang: Lang, OfferTyping(pace, options): OfferTyping) -> Screen {
    let level_button = |&level: &Difficulty| {
        let pick = PickDifficulty(level, pace, options);
        Button::main(difficulty(lang, level), pick)
    };
    let mode_button = |&mode: &TypingMode| {
        let label = match mode {
            TypingMode::Survival => t!(lang, "button-survival"),
            TypingMode::Sprint => t!(lang, "button-sprint"),
            TypingMode::Race => t!(lang, "button-race"),
        };
        Button::plain(label, OfferTyping(pace.in_mode(mode), options))
    };
    let summary = match pace.mode {
        TypingMode::Survival => t!(lang, "menu-survival"),
        TypingMode::Sprint => t!(lang, "menu-sprint"),
        TypingMode::Race => t!(lang, "menu-race"),
    };
    let others = TypingMode::ALL.iter().filter(|&&mode| mode != pace.mode);
    let body = lines([summary, t!(lang, "menu-difficulty")]);
    Screen::new(Tone::Waiting, typing_name(lang, pace.mode), body)
        .with_buttons(Difficulty::ALL.iter().map(level_button))
        .with_buttons(others.map(mode_button))
}

pub struct OfferedDeck<'a> {
    pub name: String,
    pub size: Option<usize>,
    pub built_in: Option<&'a Deck>,
}

/// Saved decks come first, then the built-in ones by their sides in `lang`, then in English.
pub fn decks(lang: Lang, mut decks: Vec<OfferedDeck<'_>>, pick: PickDeck) -> Screen {
    let nearness = |deck| Reverse([lang, Lang::ENGLISH].map(|lang| sides_in(lang, deck)));
    decks.sort_by_key(|deck| deck.built_in.map(nearness));
    let more = (decks.len() > limits::ENTRIES).then(|| t!(lang, "menu-more-decks"));
    decks.truncate(limits::ENTRIES);
    let entry = |deck: OfferedDeck<'_>| {
        let about = (deck.built_in).map(|_| t!(lang, "deck-about", deck = deck.name.as_str()));
        let size = deck.size.map(|count| t!(lang, "cards", count = count));
        Entry {
            description: size.map(|size| dotted([about.unwrap_or_default(), size])),
            ..Entry::plain(deck.name)
        }
    };
    let own_file = small(&t!(lang, "menu-own-file"));
    let body = lines([t!(lang, "menu-deck"), more.unwrap_or_default(), own_file]);
    let entries = decks.into_iter().map(entry);
    let menu = Menu::new(t!(lang, "menu-deck-placeholder"), pick, entries);
    Screen::new(Tone::Waiting, t!(lang, "name-quiz"), body).with_menu(menu)
}

fn sides_in(lang: Lang, deck: &Deck) -> usize {
    let languages = deck.languages.iter();
    let sides = languages.flat_map(|of| [&of.prompt, &of.answer]);
    let langs = sides.filter_map(|name| Lang::find(language_code(name)?));
    langs.filter(|&side| side == lang).count()
}

pub fn empty_quiz(lang: Lang, file: &str, findings: Findings) -> Screen {
    let Findings { text, file: rest } = findings;
    let score = t!(lang, "quiz-over", right = 0, total = 0);
    let body = paragraphs([t!(lang, "no-cards", file = label(file)), text, score]);
    Screen::new(Tone::Neutral, t!(lang, "name-quiz"), body).with_files(rest)
}

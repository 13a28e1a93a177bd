//! What comes before a game has started.

use super::difficulty;
use crate::card::QuizOptions;
use crate::feature::play::controls::{PickDeck, StartGame};
use crate::game::{Pace, QuizMode, Setup, Words};
use crate::import::Findings;
use crate::model::{Difficulty, Keyword, Lang, limits};
use crate::render::text::{label, lines, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Screen, Tone};

pub fn difficulties(lang: Lang, pace: Pace) -> Screen {
    let button = |&level: &Difficulty| {
        Button::main(
            difficulty(lang, level),
            StartGame(Setup::Typing(Words::List(level), pace)),
        )
    };
    Screen::new(
        Tone::Waiting,
        t!(lang, "name-typing"),
        t!(lang, "menu-difficulty"),
    )
    .with_buttons(Difficulty::ALL.iter().map(button))
}

pub fn decks(lang: Lang, mut names: Vec<String>, mode: QuizMode, options: QuizOptions) -> Screen {
    let more = (names.len() > limits::ENTRIES).then(|| t!(lang, "menu-more-decks"));
    names.truncate(limits::ENTRIES);
    let body = lines(
        [t!(lang, "menu-deck")]
            .into_iter()
            .chain(more)
            .chain([small(&t!(lang, "menu-own-file"))]),
    );
    let menu = Menu::new(
        t!(lang, "menu-deck-placeholder"),
        PickDeck(mode, options),
        names.into_iter().map(Entry::plain),
    );
    Screen::new(Tone::Waiting, t!(lang, "name-quiz"), body).with_menu(menu)
}

pub fn empty_quiz(lang: Lang, file: &str, findings: Findings) -> Screen {
    let Findings { text, file: rest } = findings;
    let score = t!(lang, "quiz-over", right = 0, total = 0);
    let body = paragraphs([t!(lang, "no-cards", file = label(file)), text, score]);
    Screen::new(Tone::Neutral, t!(lang, "name-quiz"), body).with_files(rest)
}

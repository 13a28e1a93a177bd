//! What comes before a game has started.

use super::{Update, difficulty};
use crate::import::Reading;
use crate::model::{Asking, Control, Difficulty, Keyword, Lang, Pace, QuizMode, Setup, Words};
use crate::render::text::{label, lines, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Menu, Row, Screen, Tone};
use crate::view::decks::Findings;

const MAX_OPTIONS: usize = 25;

pub fn difficulties(lang: Lang, pace: Pace) -> Screen {
    let button = |&level: &Difficulty| {
        Button::main(
            difficulty(lang, level),
            Control::Start(Setup::Typing(Words::List(level), pace)),
        )
    };
    Screen::new(
        Tone::Waiting,
        t!(lang, "name-typing"),
        t!(lang, "menu-difficulty"),
    )
    .with_buttons(Difficulty::ALL.iter().map(button))
}

pub fn decks(lang: Lang, mut names: Vec<String>, mode: QuizMode, asking: Asking) -> Screen {
    let more = (names.len() > MAX_OPTIONS).then(|| t!(lang, "menu-more-decks"));
    names.truncate(MAX_OPTIONS);
    let body = lines(
        [t!(lang, "menu-deck")]
            .into_iter()
            .chain(more)
            .chain([small(&t!(lang, "menu-own-file"))]),
    );
    let mut screen = Screen::new(Tone::Waiting, t!(lang, "name-quiz"), body);
    if !names.is_empty() {
        screen.rows.push(Row::Menu(Menu {
            placeholder: t!(lang, "menu-deck-placeholder"),
            control: Control::PickDeck(mode, asking),
            options: names,
        }));
    }
    screen
}

pub fn empty_quiz(lang: Lang, file: &str, reading: &Reading) -> Screen {
    let Findings { text, file: rest } = Findings::of(lang, reading);
    let score = t!(lang, "quiz-over", right = 0, total = 0);
    let body = paragraphs([t!(lang, "no-cards", file = label(file)), text, score]);
    Screen::new(Tone::Neutral, t!(lang, "name-quiz"), body).with_files(rest)
}

impl Update {
    /// Puts what was wrong with an attached file above a quiz's first screen.
    pub fn with_findings(self, findings: Findings) -> Self {
        Self {
            news: paragraphs([findings.text, self.news]),
            screen: self.screen.with_files(findings.file),
            ..self
        }
    }
}

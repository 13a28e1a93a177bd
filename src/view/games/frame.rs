//! The titles, buttons and lines that every game's screens are made from.

use super::{difficulty, game_name};
use crate::game::{Placing, Stop};
use crate::model::catalog::MAX_ANSWER;
use crate::model::{Act, Control, Lang, Terms};
use crate::render::text::{self, fitted, label, name, small};
use crate::render::wording::t;
use crate::render::{Button, Field, Form};
use crate::wordlist::Blocklist;

/// What a view needs besides the game itself.
pub struct Frame<'a> {
    pub terms: &'a Terms,
    pub blocklist: &'a Blocklist,
    pub step: u32,
    /// The language of whoever moved, for what only they will see.
    pub reader: Lang,
}

impl Frame<'_> {
    pub(super) fn lang(&self) -> Lang {
        self.terms.lang
    }

    pub(super) fn control(&self, act: Act) -> Control {
        Control::Move {
            game: self.terms.id,
            step: self.step,
            act,
        }
    }

    pub(super) fn title(&self) -> String {
        let difficulty = self
            .terms
            .setup
            .difficulty()
            .map(|level| difficulty(self.lang(), level));
        text::dotted(
            [game_name(self.lang(), &self.terms.setup)]
                .into_iter()
                .chain(difficulty),
        )
    }

    pub(super) fn give_up_button(&self) -> Button {
        Button::plain(t!(self.lang(), "button-give-up"), self.control(Act::GiveUp))
    }

    pub(super) fn guess_button(&self) -> Button {
        Button::main(t!(self.lang(), "button-guess"), self.control(Act::OpenForm))
    }

    pub(super) fn start_button(&self) -> Button {
        Button::main(t!(self.lang(), "button-start"), self.control(Act::Start))
    }

    /// Asks for a letter or the word, under a reminder of the puzzle.
    pub(super) fn guess_form(&self, puzzle: &str) -> Form {
        let field = Field {
            placeholder: Some(t!(self.reader, "form-letter-or-word")),
            ..Field::line(text::clip(puzzle, 45), MAX_ANSWER)
        };
        Form {
            title: t!(self.reader, "form-your-guess"),
            control: self.control(Act::Text(0)),
            fields: vec![field],
        }
    }

    /// A member's words, if they are fit to repeat in public.
    pub(super) fn quote(&self, words: &str) -> String {
        if self.blocklist.catches(words) {
            return "•••".to_owned();
        }
        text::literal(words, 60)
    }

    pub(super) fn stop_reason(&self, why: Stop) -> String {
        match why {
            Stop::By(_) => t!(self.lang(), "stop-asked"),
            Stop::Abandoned => t!(self.lang(), "stop-abandoned"),
            Stop::Interrupted => t!(self.lang(), "stop-interrupted"),
        }
    }

    pub(super) fn deck_line(&self) -> String {
        let line = |deck: &String| small(&t!(self.lang(), "from-deck", deck = label(deck)));
        self.terms.deck.as_ref().map(line).unwrap_or_default()
    }

    pub(super) fn standings<'a>(&self, placings: impl IntoIterator<Item = Placing<'a>>) -> String {
        let row = |placing: Placing<'_>| {
            let points = t!(self.lang(), "points", count = placing.points);
            format!("**{}.** {} · {points}", placing.rank, name(placing.player))
        };
        fitted(self.lang(), placings.into_iter().map(row), 1200)
    }
}

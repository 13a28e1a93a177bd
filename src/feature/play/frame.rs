//! The titles, buttons and lines that every game's screens are made from.

use super::GameMove;
use super::screens::{difficulty, game_name};
use crate::game::{Act, GameSettings, Placing, Stop};
use crate::model::{ControlId, Lang};
use crate::render::Button;
use crate::render::text::{self, fitted, label, name, small};
use crate::render::wording::t;
use crate::service::Services;

/// What a view needs besides the game itself.
pub struct Frame<'a> {
    pub settings: &'a GameSettings,
    pub services: &'a Services,
    pub step: u32,
    /// The language of whoever moved, for what only they will see.
    pub reader: Lang,
}

impl Frame<'_> {
    pub fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub fn control(&self, act: Act) -> ControlId {
        GameMove {
            game: self.settings.id,
            step: self.step,
            act,
        }
        .into()
    }

    pub fn title(&self) -> String {
        let difficulty = self
            .settings
            .setup
            .difficulty()
            .map(|level| difficulty(self.lang(), level));
        text::dotted(
            [game_name(self.lang(), &self.settings.setup)]
                .into_iter()
                .chain(difficulty),
        )
    }

    pub fn give_up_button(&self) -> Button {
        Button::plain(t!(self.lang(), "button-give-up"), self.control(Act::GiveUp))
    }

    pub fn guess_button(&self) -> Button {
        Button::main(t!(self.lang(), "button-guess"), self.control(Act::OpenForm))
    }

    pub fn start_button(&self) -> Button {
        Button::main(t!(self.lang(), "button-start"), self.control(Act::Start))
    }

    /// A member's words, if they are fit to repeat in public.
    pub fn quote(&self, words: &str) -> String {
        if self.services.words.blocklist.catches(words) {
            return "•••".to_owned();
        }
        text::literal(words, 60)
    }

    pub fn stop_reason(&self, why: Stop) -> String {
        match why {
            Stop::By(_) => t!(self.lang(), "stop-asked"),
            Stop::Abandoned => t!(self.lang(), "stop-abandoned"),
            Stop::Interrupted => t!(self.lang(), "stop-interrupted"),
        }
    }

    pub fn deck_line(&self) -> String {
        let line = |deck: &String| small(&t!(self.lang(), "from-deck", deck = label(deck)));
        self.settings.deck.as_ref().map(line).unwrap_or_default()
    }

    pub fn standings<'a>(&self, placings: impl IntoIterator<Item = Placing<'a>>) -> String {
        let row = |placing: Placing<'_>| {
            let points = t!(self.lang(), "points", count = placing.points);
            format!("**{}.** {} · {points}", placing.rank, name(placing.player))
        };
        fitted(self.lang(), placings.into_iter().map(row), 1200)
    }
}

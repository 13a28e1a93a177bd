//! The titles, buttons and lines that every game's screens are made from.

use std::sync::Arc;

use super::screens::{difficulty, game_name, language, word};
use super::{GameMove, language_of};
use crate::game::{Act, GameSettings, Setup, Stop, Words};
use crate::model::language::Language;
use crate::model::{ControlId, Lang, Time};
use crate::render::text::{self, label, name, small};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::service::Services;

/// What a view needs besides the game itself.
pub struct Frame<'a> {
    pub settings: &'a GameSettings,
    pub services: &'a Arc<Services>,
    pub step: u32,
    /// The language of whoever moved, for what only they will see.
    pub reader: Lang,
    pub now: Time,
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

    /// A screen under the game's title.
    pub fn screen(&self, tone: Tone, body: String) -> Screen {
        Screen::new(tone, self.title(), body)
    }

    pub fn title(&self) -> String {
        let lang = self.lang();
        let setup = &self.settings.setup;
        let level = setup.difficulty().map(|level| difficulty(lang, level));
        let words = self.language_to_name().map(|words| language(lang, words));
        let parts = [Some(game_name(lang, setup)), level, words];
        text::dotted(parts.into_iter().flatten())
    }

    /// The language of the words, if it was asked for or is known not to be that of the screen.
    fn language_to_name(&self) -> Option<Language> {
        let settings = self.settings;
        let known = match &settings.setup {
            Setup::Hangman(words) | Setup::Guess(words) | Setup::Typing(words, _) => match words {
                Words::List(_) => Some(settings.language),
                Words::Deck(_) => settings.cards.as_deref().and_then(language_of),
            },
            // A quiz says what to answer in, and a set word can be in any language.
            Setup::Duel(_) | Setup::Quiz(..) | Setup::Live => None,
        };
        let foreign = known.filter(|language| language.wording() != self.lang());
        settings.options.language.or(foreign)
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

    pub fn quote(&self, words: &str) -> String {
        word::quote(words, self.settings.language, self.services)
    }

    /// Whether anyone but the starter can see the game.
    pub fn has_company(&self) -> bool {
        let settings = self.settings;
        settings.place.guild.is_some()
            && !settings.setup.is_private()
            && self.services.front.is_online()
    }

    pub fn stop_reason(&self, why: Stop) -> String {
        match why {
            Stop::By(_) => t!(self.lang(), "stop-asked"),
            Stop::Abandoned => t!(self.lang(), "stop-abandoned"),
            Stop::Interrupted => t!(self.lang(), "stop-interrupted"),
        }
    }

    /// A small line on the deck that the words are from, and on who alone may guess.
    pub fn notes(&self) -> String {
        let lang = self.lang();
        let settings = self.settings;
        let deck = (settings.deck.as_ref()).map(|deck| t!(lang, "from-deck", deck = label(deck)));
        let solo =
            (settings.options.solo).then(|| t!(lang, "solo", name = name(&settings.starter)));
        small(&text::dotted(deck.into_iter().chain(solo)))
    }
}

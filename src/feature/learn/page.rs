//! A page of a deck's list.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::media::answer_sound;
use crate::card::{DeckRef, LoadedDeck, Part, QuizOptions};
use crate::command::Call;
use crate::game::{QuizMode, Setup, StartGame};
use crate::model::Refusal;
use crate::render::wording::t;
use crate::render::{Button, Pages};
use crate::service::library::Use;
use crate::service::media::Sound;

const CARDS_A_PAGE: usize = 20;

/// Travels in button ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageRef {
    deck: DeckRef,
    reversed: bool,
    /// Counts from 0.
    number: u16,
    /// The deck's revision when the button was made. An edit may have moved the cards since.
    revision: Option<u32>,
}

impl PageRef {
    pub fn first(deck: DeckRef, reversed: bool) -> Self {
        Self {
            deck,
            reversed,
            number: 0,
            revision: None,
        }
    }

    /// Every press comes through here, and so meets the secrecy rule anew.
    pub async fn open<'a>(&self, call: &'a Call) -> Result<ListPage<'a>, Refusal> {
        let library = &call.services.library;
        let deck = library
            .deck(&call.caller, &self.deck, Use::Study, self.reversed)
            .await?;
        let is_here = match deck.id() {
            Some(id) => call.store().deck(call.caller.space(), id).await?.is_some(),
            None => true,
        };
        Ok(ListPage {
            call,
            pages: Pages::even(deck.cards().len(), CARDS_A_PAGE, self.number.into()),
            has_changed: self.revision.is_some() && self.revision != revision(&deck),
            can_be_played: !deck.hidden && (is_here || call.caller.place.guild.is_none()),
            deck,
        })
    }
}

fn revision(deck: &LoadedDeck) -> Option<u32> {
    deck.id().map(|_| deck.revision)
}

pub struct ListPage<'a> {
    pub call: &'a Call,
    pub deck: Arc<LoadedDeck>,
    pub pages: Pages,
    /// The deck is not as it was when the pressed button was made.
    pub has_changed: bool,
    can_be_played: bool,
}

impl ListPage<'_> {
    pub fn turned_to(&self, number: usize) -> PageRef {
        PageRef {
            deck: self.deck.reference(),
            reversed: self.deck.reversed,
            number: number as u16,
            revision: revision(&self.deck),
        }
    }

    /// Where the page's cards stand in the whole deck.
    pub fn part(&self) -> Part {
        self.deck.span(self.pages.items.clone())
    }

    /// The page's cards, as a deck.
    pub fn cards(&self) -> DeckRef {
        match self.pages.count {
            1 => self.deck.reference(),
            _ => self.deck.source.clone().with_part(Some(self.part())),
        }
    }

    pub fn prompt_sound(&self, position: usize) -> Option<Sound> {
        let prompt = &self.deck.cards()[position].prompt;
        prompt.media().recording.map(Sound::Recording)
    }

    pub fn answer_sound(&self, position: usize) -> Option<Sound> {
        answer_sound(self.call, &self.deck, position)
    }

    /// Single words, and a dictation, can be asked only where they can be heard.
    pub fn can_be_asked(&self, listen: bool) -> bool {
        let needs_sound = listen || self.deck.deck.is_word_list();
        let is_heard = |position| self.answer_sound(position).is_some();
        !needs_sound || self.pages.items.clone().any(is_heard)
    }

    /// `None` where no quiz would start.
    pub fn quiz_button(&self, listen: bool) -> Option<Button> {
        let options = QuizOptions {
            shuffle: true,
            reverse: self.deck.reversed,
            listen: listen || self.deck.deck.is_word_list(),
            ..QuizOptions::default()
        };
        let quiz = StartGame(Setup::Quiz(self.cards(), QuizMode::Private, options));
        (self.can_be_played && self.can_be_asked(listen))
            .then(|| Button::plain(t!(self.call.lang(), "button-quiz-me"), quiz))
    }
}

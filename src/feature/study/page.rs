//! A page of a deck, which is also one round of flash cards.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::card::{DeckRef, LoadedDeck, QuizOptions};
use crate::command::Call;
use crate::feature::play::StartGame;
use crate::game::{QuizMode, Setup};
use crate::model::{Caller, Refusal};
use crate::render::Button;
use crate::render::wording::t;
use crate::service::library::Use;
use crate::service::media::Sound;

/// About as many new words as anyone learns at one go.
pub const CARDS_A_PAGE: usize = 20;

/// Travels in button ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageRef {
    deck: DeckRef,
    reversed: bool,
    /// Counts from 0.
    number: u16,
    /// The deck's, when the button was made. An edit may have moved the cards since.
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
    pub async fn open<'a>(&self, call: &'a Call) -> Result<Page<'a>, Refusal> {
        let (caller, library) = (&call.caller, &call.services.library);
        let purpose = if sees_hidden_decks(caller) {
            Use::Teach
        } else {
            Use::Play
        };
        let deck = library
            .deck(caller, &self.deck, purpose, self.reversed)
            .await?;
        let last = deck.cards().len().saturating_sub(1) / CARDS_A_PAGE;
        Ok(Page {
            call,
            reversed: self.reversed,
            number: usize::from(self.number).min(last),
            last,
            has_changed: self.revision.is_some() && self.revision != revision(&deck),
            deck,
        })
    }
}

/// Those who may use `/deck`: a server's teachers, and anyone in their own DMs.
pub fn sees_hidden_decks(caller: &Caller) -> bool {
    caller.moderator || caller.place.guild.is_none()
}

fn revision(deck: &LoadedDeck) -> Option<u32> {
    deck.origin.map(|origin| origin.revision)
}

pub struct Page<'a> {
    pub call: &'a Call,
    pub deck: Arc<LoadedDeck>,
    reversed: bool,
    pub number: usize,
    /// The number of the deck's last page.
    pub last: usize,
    /// The deck is not as it was when the pressed button was made.
    pub has_changed: bool,
}

impl Page<'_> {
    /// Where its cards are in the deck.
    pub fn positions(&self) -> Range<usize> {
        let first = self.number * CARDS_A_PAGE;
        first..self.deck.cards().len().min(first + CARDS_A_PAGE)
    }

    pub fn reference(&self) -> PageRef {
        self.turned_to(self.number)
    }

    pub fn turned_to(&self, number: usize) -> PageRef {
        PageRef {
            deck: self.deck.reference(),
            reversed: self.reversed,
            number: number as u16,
            revision: revision(&self.deck),
        }
    }

    pub fn prompt_sound(&self, position: usize) -> Option<Sound> {
        self.deck.cards()[position]
            .prompt
            .media()
            .recording
            .map(Sound::Recording)
    }

    /// What dictation would play, if the card has a recording or its language a voice.
    pub fn answer_sound(&self, position: usize) -> Option<Sound> {
        let media = &self.call.services.media;
        let sound = media.answer_sound(self.call.caller.space(), &self.deck, position);
        media.can_play(&sound).then_some(sound)
    }

    /// `None` where no quiz would start. A list of single words is asked as a dictation.
    pub fn quiz_button(&self) -> Option<Button> {
        let listen = self.deck.cards().iter().all(|card| card.prompt.is_blank());
        let can_be_heard = || {
            self.positions()
                .any(|position| self.answer_sound(position).is_some())
        };
        if self.deck.hidden || listen && !can_be_heard() {
            return None;
        }
        let options = QuizOptions {
            shuffle: true,
            reverse: self.reversed,
            listen,
            ..QuizOptions::default()
        };
        let quiz = StartGame(Setup::Quiz(
            self.deck.reference(),
            QuizMode::Private,
            options,
        ));
        Some(Button::plain(t!(self.call.lang(), "button-quiz-me"), quiz))
    }
}

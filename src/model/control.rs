//! What a button, menu or form means, and how that is written as its id.
//!
//! Ids outlive the process in old messages, so add variants at the end and reorder nothing.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::standing::Period;
use super::{
    Asking, AttemptId, Board, DeckId, Difficulty, DraftId, GameId, QuizMode, ReviewId, Setup,
    TestId,
};

const VERSION: &str = "1:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    /// A move, which counts only in this game and at this step of it.
    Move {
        game: GameId,
        step: u32,
        act: Act,
    },
    /// Starts a game in place of the menu that offered it.
    Start(Setup),
    /// Starts a game under the result of an earlier one.
    Again(Setup),
    /// The deck menu of `/quiz`.
    PickDeck(QuizMode, Asking),
    Errand(ErrandAct),
}

/// A press that no game deals with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrandAct {
    Page {
        board: Board,
        period: Period,
        difficulty: Option<Difficulty>,
        /// A deck's name may not fit in an id, so this is its [`fingerprint`].
        deck: Option<u32>,
        page: u32,
    },
    Deck(DeckAct),
    StartTest(TestId),
    Question {
        test: TestId,
        attempt: AttemptId,
        card: u32,
        act: QuestionAct,
    },
    Review {
        card: ReviewId,
        reviews: i32,
        act: QuestionAct,
    },
    Erase,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    OpenForm,
    /// A form or a menu. The number tells a screen's menus apart.
    Text(u8),
    GiveUp,
    Start,
    Join,
    Next,
    Hint,
    Skip,
    Choose(u8),
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionAct {
    OpenForm,
    Text,
    Skip,
    Choose(u8),
}

impl From<ErrandAct> for Control {
    fn from(act: ErrandAct) -> Self {
        Self::Errand(act)
    }
}

impl From<DeckAct> for Control {
    fn from(act: DeckAct) -> Self {
        ErrandAct::Deck(act).into()
    }
}

impl From<QuestionAct> for Act {
    fn from(act: QuestionAct) -> Self {
        match act {
            QuestionAct::OpenForm => Self::OpenForm,
            QuestionAct::Text => Self::Text(0),
            QuestionAct::Skip => Self::Skip,
            QuestionAct::Choose(choice) => Self::Choose(choice),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeckAct {
    /// `hidden` travels here too, since the draft does not outlast a restart.
    Paste {
        draft: DraftId,
        hidden: bool,
    },
    Replace(DraftId),
    Swap(DeckId),
    Remove(DeckId),
}

impl Control {
    pub fn to_id(&self) -> String {
        // Postcard fails only on sequences of unknown length, which no control has.
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        let mut id = String::from(VERSION);
        URL_SAFE_NO_PAD.encode_string(bytes, &mut id);
        id
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(id.strip_prefix(VERSION)?).ok()?;
        postcard::from_bytes(&bytes).ok()
    }

    /// A form must be the first answer to a press, so such a press cannot be deferred.
    pub fn opens_form(&self) -> bool {
        match self {
            Self::Move { act, .. } => *act == Act::OpenForm,
            Self::Errand(ErrandAct::Question { act, .. } | ErrandAct::Review { act, .. }) => {
                *act == QuestionAct::OpenForm
            }
            _ => false,
        }
    }
}

/// A short stand-in for a text, the same in every release.
pub fn fingerprint(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card::marking::Marking;
    use crate::model::DeckRef;
    use crate::wordlist::MAX_DECK_NAME_BYTES;

    #[test]
    fn ids_in_old_messages_keep_their_meaning() {
        let hint = Control::Move {
            game: GameId(7),
            step: 1,
            act: Act::Hint,
        };
        for (id, control) in [
            ("1:AA4BBg", hint),
            ("1:BAJU", ErrandAct::StartTest(TestId(42)).into()),
            ("1:BAU", ErrandAct::Erase.into()),
        ] {
            assert_eq!(control.to_id(), id);
            assert_eq!(Control::from_id(id), Some(control));
        }
    }

    #[test]
    fn foreign_ids_are_not_controls() {
        for id in ["", "1:", "2:BAU", "1:!!", "1:_w"] {
            assert_eq!(Control::from_id(id), None, "{id}");
        }
    }

    #[test]
    fn the_longest_id_fits_discord() {
        let asking = Asking {
            marking: Marking::Lenient,
            count: Some(u16::MAX),
            ..Asking::default()
        };
        let deck = DeckRef::Named("x".repeat(MAX_DECK_NAME_BYTES));
        let again = Control::Again(Setup::Live(deck, Some(u16::MAX), asking));
        assert!(again.to_id().len() <= 100);
    }
}

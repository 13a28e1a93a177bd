//! The JSON of a personal export. Its keys are released, and stay.

use std::cell::RefCell;

use serde::{Serialize, Serializer};
use tokio::sync::mpsc;

use crate::card::{Card, Deck};
use crate::model::MediaId;
use crate::service::secrecy::OwnExams;
use crate::store::personal::{ExportedAttempt, Records, Utc};
use crate::store::review::ReviewCard;

#[derive(Serialize)]
pub struct PersonalData {
    #[serde(flatten)]
    pub records: Records,
    pub tests: Vec<ExportedAttempt>,
    #[serde(serialize_with = "reviews")]
    pub review_cards: Vec<ReviewCard>,
    pub own_decks: OwnDecks,
    /// An exam or a live round holds back marks or cards for now.
    pub some_withheld: bool,
}

/// Written as they arrive, since together they may not fit in memory. That blocks the thread.
pub struct OwnDecks {
    decks: RefCell<mpsc::Receiver<(String, Deck)>>,
    exams: OwnExams,
}

impl OwnDecks {
    pub fn new(decks: mpsc::Receiver<(String, Deck)>, exams: OwnExams) -> Self {
        Self {
            decks: decks.into(),
            exams,
        }
    }
}

impl Serialize for OwnDecks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let decks = std::iter::from_fn(|| self.decks.borrow_mut().blocking_recv());
        serializer.collect_seq(decks.map(|(name, deck)| {
            let shown = deck.cards.iter().filter(|card| !self.exams.withholds(card));
            ExportedDeck {
                name,
                cards: shown.map(ExportedCard::from).collect(),
            }
        }))
    }
}

#[derive(Serialize)]
struct ExportedDeck {
    name: String,
    cards: Vec<ExportedCard>,
}

#[derive(Serialize)]
struct ExportedCard {
    prompt: String,
    answer: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    media: Vec<MediaId>,
}

impl From<&Card> for ExportedCard {
    fn from(card: &Card) -> Self {
        Self {
            prompt: card.prompt.stored().to_owned(),
            answer: card.answer.stored().to_owned(),
            media: card.media_ids().collect(),
        }
    }
}

#[derive(Serialize)]
struct ExportedReview {
    #[serde(flatten)]
    card: ExportedCard,
    due_utc: Utc,
    stability: f64,
    difficulty: f64,
    reviews: i32,
    lapses: i32,
    reviewed_utc: Option<Utc>,
}

fn reviews<S: Serializer>(cards: &[ReviewCard], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(
        cards
            .iter()
            .map(|ReviewCard { card, memory, .. }| ExportedReview {
                card: card.into(),
                due_utc: Utc(memory.due),
                stability: memory.stability,
                difficulty: memory.difficulty,
                reviews: memory.reviews,
                lapses: memory.lapses,
                reviewed_utc: memory.last_review.map(Utc),
            }),
    )
}

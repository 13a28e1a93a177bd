//! The JSON of a personal export. People's tools may read its keys, so they do not change.

use std::cell::RefCell;

use serde::{Serialize, Serializer};
use tokio::sync::mpsc;

use crate::card::{Card, Deck, Identity};
use crate::memory::Needs;
use crate::model::{Keyword, MediaId};
use crate::school::{Secrets, Value};
use crate::service::learning::VisibleCards;
use crate::store::class::HistoryLine;
use crate::store::personal::{ExportedAllowance, ExportedAttempt, Records, Utc};

#[derive(Serialize)]
pub struct PersonalData {
    #[serde(flatten)]
    pub records: Records,
    pub allowances: Vec<ExportedAllowance>,
    pub history: Vec<ExportedChange>,
    pub tests: Vec<ExportedAttempt>,
    #[serde(serialize_with = "reviews")]
    pub review_cards: VisibleCards,
    pub own_decks: OwnDecks,
    /// An exam or a live round holds back marks or cards for now.
    pub some_withheld: bool,
}

/// Decks are written as they arrive, blocking the thread, since all may not fit in memory.
pub struct OwnDecks {
    decks: RefCell<mpsc::Receiver<(Identity, Deck)>>,
    exams: Secrets,
}

impl OwnDecks {
    pub fn new(decks: mpsc::Receiver<(Identity, Deck)>, exams: Secrets) -> Self {
        Self {
            decks: decks.into(),
            exams,
        }
    }
}

impl Serialize for OwnDecks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let decks = std::iter::from_fn(|| self.decks.borrow_mut().blocking_recv());
        serializer.collect_seq(decks.map(|(identity, deck)| {
            let cards = deck.cards.iter();
            let shown = cards.filter(|card| !self.exams.withholds(&identity, card));
            ExportedDeck {
                cards: shown.map(ExportedCard::from).collect(),
                name: identity.name,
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
struct ExportedReview<'a> {
    #[serde(flatten)]
    card: ExportedCard,
    due_utc: Utc,
    stability: f64,
    difficulty: f64,
    reviews: i32,
    lapses: i32,
    reviewed_utc: Option<Utc>,
    deck: Option<&'a str>,
    reversed: bool,
    known: bool,
    answers: u32,
    answered_utc: Option<Utc>,
    marking: Option<&'static str>,
}

fn reviews<S: Serializer>(visible: &VisibleCards, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(visible.cards.iter().map(|remembered| {
        let deck = visible
            .courses
            .get(&remembered.course)
            .map(|course| &course.deck);
        let memory = remembered.trace.memory;
        ExportedReview {
            card: ExportedCard::from(&remembered.card),
            due_utc: Utc(memory.due),
            stability: memory.stability,
            difficulty: memory.difficulty,
            reviews: memory.reviews,
            lapses: memory.lapses,
            reviewed_utc: memory.reviewed.map(Utc),
            deck: deck.map(|deck| deck.name.as_str()),
            reversed: deck.is_some_and(|deck| deck.reversed),
            known: memory.needs == Needs::KNOWN,
            answers: memory.answers,
            answered_utc: memory.answered.map(Utc),
            marking: remembered.marking.map(Keyword::name),
        }
    }))
}

/// A line of a class's history.
#[derive(Serialize)]
pub struct ExportedChange {
    changed_utc: Utc,
    teacher: Option<String>,
    change: &'static str,
    test: Option<String>,
    prompt: Option<String>,
    typed: Option<String>,
    before: serde_json::Value,
    after: serde_json::Value,
}

impl From<HistoryLine> for ExportedChange {
    fn from(line: HistoryLine) -> Self {
        let plain = |value| match value {
            Value::Nothing => serde_json::Value::Null,
            Value::Excused => "excused".into(),
            Value::Flag(flag) => flag.into(),
            Value::Number(number) => number.into(),
            Value::Moment(time) => serde_json::json!(Utc(time)),
            Value::Text(text) => text.into(),
            Value::Role(role) => role.name().into(),
        };
        Self {
            changed_utc: Utc(line.at),
            teacher: line.author_name,
            change: line.topic.name(),
            test: line.test_name,
            prompt: line.prompt,
            typed: line.typed,
            before: plain(line.before),
            after: plain(line.after),
        }
    }
}

//! What a session runs on, and its cards.

use std::sync::Arc;

use super::media::answer_sound;
use super::session::{Session, Style};
use super::step::Step;
use crate::card::marking::{Marking, Verdict};
use crate::card::{Card, LoadedDeck};
use crate::command::Call;
use crate::model::{ControlId, Refusal, Time, fingerprint};
use crate::render::Screen;
use crate::service::media::Sound;

/// A future that a handler's task can await.
pub trait Pending<T>: Future<Output = Result<T, Refusal>> + Send {}

impl<T, F: Future<Output = Result<T, Refusal>> + Send> Pending<T> for F {}

/// A person's course, or mastery homework.
pub trait Syllabus: Send + Sync {
    /// Whether the learner's own word counts, as in "I was right" and "Knew it".
    const TRUSTS_LEARNER: bool;

    fn call(&self) -> &Call;
    fn title(&self) -> String;
    /// The deck's name, and the language to answer in.
    fn subject(&self) -> (String, Option<&str>);
    fn control(&self, step: Step) -> ControlId;
    /// At least a session's worth of the due cards, those answered last first.
    fn due(&self, style: Style) -> impl Pending<Vec<SessionCard>>;
    /// The cards that are still there, due or not.
    fn items(&self, keys: &[i64]) -> impl Pending<Vec<SessionCard>>;
    /// The next new cards. Their keys mean nothing yet.
    fn unseen(&self, count: usize, style: Style) -> impl Pending<Vec<SessionCard>>;
    /// Makes new cards due.
    fn introduce(&mut self, items: &[SessionCard]) -> impl Pending<()>;
    /// Saves the answers, and may raise their verdicts to what a teacher has ruled. The save
    /// fails if another device has answered one of the cards meanwhile.
    fn record(&mut self, answers: &mut [MarkedCard]) -> impl Pending<()>;
    /// Replaces the cards' last verdicts. A `Forgiven` verdict forgives accents from now on.
    fn overrule(&mut self, _answers: &[MarkedCard]) -> impl Pending<()> {
        async { Err(Refusal::Stale) }
    }
    /// How many cards are known, of how many.
    fn progress(&self) -> impl Pending<(u32, u32)>;
    fn ending(&self, session: Session) -> impl Pending<Screen>;
}

/// A card in a session.
#[derive(Clone)]
pub struct SessionCard {
    pub key: i64,
    /// How often the card has been answered, which tells a form from an earlier round.
    pub turn: u32,
    /// The time of the last answer, unless that answer made the card known.
    pub last_try: Option<Time>,
    pub deck: Arc<LoadedDeck>,
    pub position: usize,
    pub marking: Marking,
    pub accents: Accents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accents {
    Required,
    /// Required until the learner presses "Forgive accents".
    Forgivable,
    Forgiven,
}

impl SessionCard {
    pub fn card(&self) -> &Card {
        &self.deck.cards()[self.position]
    }

    /// A card without a prompt can only be asked by its sound.
    fn is_dictation(&self, style: Style) -> bool {
        style == Style::Dictation || self.card().prompt.is_blank()
    }

    /// What "Listen" plays while the card is being asked.
    pub fn question_sound(&self, call: &Call, style: Style) -> Option<Sound> {
        match self.is_dictation(style) {
            true => self.answer_sound(call),
            false => self.card().prompt.media().recording.map(Sound::Recording),
        }
    }

    pub fn answer_sound(&self, call: &Call) -> Option<Sound> {
        answer_sound(call, &self.deck, self.position)
    }

    pub fn can_be_asked(&self, call: &Call, style: Style) -> bool {
        let has_answer = style == Style::Flipping || !self.card().answer.stored().is_empty();
        has_answer && (!self.is_dictation(style) || self.answer_sound(call).is_some())
    }

    /// The name of the card's box in a form, which says what the card was when the form opened.
    pub fn box_name(&self) -> String {
        let Card { prompt, answer, .. } = self.card();
        let text = fingerprint(&format!("{}\n{}", prompt.stored(), answer.stored()));
        format!("{}-{}-{text:x}", self.key, self.turn)
    }

    /// Whether `accents` applies to this card, and is all that `typed` has wrong.
    pub fn slips_in(&self, accents: Accents, typed: &str) -> bool {
        self.accents == accents && self.deck.key.differs_only_in_accents(self.position, typed)
    }

    pub fn mark(self, typed: &str) -> MarkedCard {
        let verdict = match self.deck.key.mark(self.position, typed, self.marking) {
            Verdict::Wrong if self.slips_in(Accents::Forgiven, typed) => Verdict::Forgiven,
            verdict => verdict,
        };
        MarkedCard {
            typed: typed.trim().to_owned(),
            ..self.judged(verdict)
        }
    }

    /// Marked by the learner's own word.
    pub fn judged(self, verdict: Verdict) -> MarkedCard {
        MarkedCard {
            item: self,
            typed: String::new(),
            verdict,
        }
    }
}

pub struct MarkedCard {
    /// The card as it was before the answer.
    pub item: SessionCard,
    /// Empty if the box was left blank.
    pub typed: String,
    pub verdict: Verdict,
}

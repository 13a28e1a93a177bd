//! How long a session is, and which card comes next.

use serde::{Deserialize, Serialize};

use super::syllabus::{MarkedCard, SessionCard, Syllabus};
use crate::card::{Likeness, Media, shuffled};
use crate::model::{Refusal, Time};
use crate::render::layout;

pub const SESSION_CARDS: usize = 20;
const NEW_CARDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Typing,
    Dictation,
    Flipping,
}

/// All that a session keeps beyond the memory. It travels in button ids.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Session {
    pub style: Style,
    /// New cards are still to come, as far as the due ones leave room.
    pub brings_new: bool,
    /// The time of the session's first answer.
    began: Option<Time>,
    /// How many cards have had their first try.
    pub tried: u8,
    /// How many of those tries were right.
    pub right: u8,
}

impl Session {
    pub fn learning(style: Style) -> Self {
        Self {
            style,
            brings_new: true,
            began: None,
            tried: 0,
            right: 0,
        }
    }

    /// The due cards alone.
    pub fn review(style: Style) -> Self {
        Self {
            brings_new: false,
            ..Self::learning(style)
        }
    }

    pub fn has_tried(&self, item: &SessionCard) -> bool {
        self.began.is_some() && item.last_try >= self.began
    }

    pub fn count(&mut self, answers: &[MarkedCard], now: Time) {
        for answer in answers {
            if !self.has_tried(&answer.item) {
                self.tried = self.tried.saturating_add(1);
                self.right = self.right.saturating_add(answer.verdict.is_right().into());
            }
        }
        self.began.get_or_insert(now);
    }

    pub async fn queue(&self, syllabus: &impl Syllabus) -> Result<Queue, Refusal> {
        let due = syllabus.due(self.style).await?.into_iter();
        let (retries, mut untried): (Vec<_>, Vec<_>) = due.partition(|item| self.has_tried(item));
        let room = SESSION_CARDS.saturating_sub(self.tried.into());
        untried.truncate(room);
        let new = match NEW_CARDS.min(room - untried.len()) {
            count @ 1.. if self.brings_new => syllabus.unseen(count, self.style).await?,
            _ => Vec::new(),
        };
        let seed = syllabus.call().caller.at.0.cast_unsigned();
        Ok(Queue {
            retries,
            untried: shuffled(untried, seed).collect(),
            new,
            seed,
        })
    }
}

/// The cards that a session has left.
pub struct Queue {
    /// Answered in this session and not known yet, the latest first.
    retries: Vec<SessionCard>,
    /// Due, in a random order.
    untried: Vec<SessionCard>,
    pub new: Vec<SessionCard>,
    seed: u64,
}

impl Queue {
    pub fn left(&self) -> usize {
        self.retries.len() + self.untried.len() + self.new.len()
    }

    /// New cards come once each due card has had a try, and so space out the retries.
    pub fn is_at_new_cards(&self) -> bool {
        self.untried.is_empty() && !self.new.is_empty()
    }

    /// A missed flash card goes to the back of the pile.
    pub fn flash_card(&self) -> Option<&SessionCard> {
        self.untried.first().or(self.retries.last())
    }

    /// The questions of one form, of which none has its answer among the `marked`.
    pub fn form(&self, marked: &[MarkedCard]) -> Vec<SessionCard> {
        let likeness = |item: &SessionCard| item.deck.likenesses[item.position];
        let in_view: Vec<Likeness> = marked.iter().map(|marked| likeness(&marked.item)).collect();
        let waiting = self.retries.iter().rev().chain(&self.untried);
        let is_given_away = |item: &SessionCard| {
            let asked = likeness(item);
            in_view.iter().any(|shown| shown.shows_answer_of(&asked))
        };
        let mut fair = Vec::from_iter(waiting.filter(|item| !is_given_away(item)));
        // A prompt with media has a form to itself, and would cut the form of the others short.
        fair.sort_by_key(|item| item.card().prompt.media() != Media::default());
        let pages = layout::pages(fair.iter().map(|item| &item.card().prompt));
        let count = pages.first().map_or(0, |page| page.end);
        shuffled(fair.into_iter().take(count).cloned(), self.seed).collect()
    }
}

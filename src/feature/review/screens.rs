//! The next card to review.

use super::{ReviewQuestion, is_dictation};
use crate::model::{Lang, Time};
use crate::render::question::{Question, QuestionAct, skip_button};
use crate::render::text::{countdown, dotted, lines, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Screen, Tone};
use crate::service::secrecy::Reviewable;
use crate::store::review::{MAX_REVIEW_CARDS, ReviewCard};

/// All that a screen needs of a player's cards.
pub struct Queue {
    first: Option<ReviewCard>,
    due: usize,
    is_full: bool,
    withholding: bool,
}

impl Queue {
    pub fn of(Reviewable { cards, withholding }: Reviewable, now: Time) -> Self {
        Self {
            due: cards.partition_point(|card| card.memory.due <= now),
            is_full: cards.len() >= MAX_REVIEW_CARDS,
            first: cards.into_iter().next(),
            withholding,
        }
    }

    pub fn next_due(&self) -> Option<&ReviewCard> {
        self.first.as_ref().filter(|_| self.due > 0)
    }

    pub fn screen(&self, lang: Lang, news: String) -> Screen {
        let full = self
            .is_full
            .then(|| small(&t!(lang, "review-full", most = MAX_REVIEW_CARDS)));
        let notes = lines([withheld(lang, self.withholding), full.unwrap_or_default()]);
        let title = t!(lang, "review-title");
        let Some(next) = self.next_due() else {
            let (tone, outlook) = match &self.first {
                Some(next) => (
                    Tone::Good,
                    t!(lang, "review-done", when = countdown(next.memory.due)),
                ),
                None => (Tone::Neutral, t!(lang, "review-empty")),
            };
            return Screen::new(tone, title, paragraphs([news, outlook, notes]));
        };
        let question = Question {
            lang,
            card: &next.card,
            choices: Vec::new(),
            dictation: is_dictation(&next.card),
        };
        let title = dotted([title, t!(lang, "review-due", count = self.due)]);
        let control = |act| ReviewQuestion::on(next, act).into();
        let skip = skip_button(lang, ReviewQuestion::on(next, QuestionAct::Skip));
        let mut screen = question.screen(title, notes, control, [skip]);
        screen.body = lines([news, screen.body]);
        screen
    }
}

pub fn withheld(lang: Lang, withholding: bool) -> String {
    let note = withholding.then(|| small(&t!(lang, "review-withheld")));
    note.unwrap_or_default()
}

//! One marked answer as a row of a list, such as `❌ kissa → cat, not “dog”`.

use super::text::{literal, plain_side, short_side};
use super::wording::t;
use crate::card::marking::Verdict;
use crate::card::{Card, Marks};
use crate::model::Lang;

/// The room for an answer in a list of many.
pub const SHORT_ANSWER: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// Right, but the spelling is worth a look.
    Forgiven,
    Half,
    Wrong,
    /// An empty box on a paper.
    Blank,
    /// The question counts for nobody.
    Dropped,
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => Self::Right,
            Verdict::Forgiven => Self::Forgiven,
            Verdict::Wrong => Self::Wrong,
        }
    }
}

impl From<Marks> for Outcome {
    fn from(mark: Marks) -> Self {
        match mark {
            Marks::RIGHT => Self::Right,
            Marks::HALF => Self::Half,
            _ => Self::Wrong,
        }
    }
}

impl Outcome {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Right | Self::Forgiven => "✅",
            Self::Half => "½",
            Self::Wrong => "❌",
            Self::Blank => "⬜",
            Self::Dropped => "➖",
        }
    }

    /// `typed` is empty for a skip. `room` is for the card's answer.
    pub fn row(self, lang: Lang, card: &Card, typed: &str, room: usize) -> String {
        let answer = literal(&plain_side(&card.answer), room);
        let given = literal(typed, SHORT_ANSWER);
        let answer = match self {
            Self::Right => answer,
            Self::Wrong if !typed.is_empty() => {
                t!(lang, "learn-wrong", answer = answer, typed = given)
            }
            Self::Wrong | Self::Forgiven => format!("**{answer}**"),
            Self::Half => t!(lang, "test-row-half", answer = answer, typed = given),
            Self::Blank => t!(lang, "test-row-blank", answer = answer),
            Self::Dropped => t!(lang, "test-row-dropped", answer = answer),
        };
        match card.prompt.is_blank() {
            true => format!("{} {answer}", self.sign()),
            false => format!("{} {} → {answer}", self.sign(), short_side(&card.prompt)),
        }
    }
}

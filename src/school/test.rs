//! What a teacher sets, and the state that it is in.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Hold;
use crate::card::marking::Marking;
use crate::card::{DeckRef, Identity, Marks, Order, Questions, Score};
use crate::model::{
    ChannelId, ClassId, DeckId, Lang, MessageId, Place, Space, TestId, Time, UserId, control,
    keywords,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One try at each question, marked at once.
    Homework,
    /// Homework that asks each card until it is known.
    Mastery,
    /// One question at a time, with marks only once it is released.
    Exam,
    /// An exam in pages that can be changed until it is handed in.
    PagedExam,
    /// Played together on the channel's screen, with marks once it ends.
    Live,
}

keywords!(Kind {
    Homework = "homework",
    Mastery = "mastery",
    Exam = "exam",
    PagedExam = "paged exam",
    Live = "live",
});

impl Kind {
    pub fn is_exam(self) -> bool {
        matches!(self, Self::Exam | Self::PagedExam)
    }

    pub fn is_homework(self) -> bool {
        matches!(self, Self::Homework | Self::Mastery)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Upcoming,
    Open,
    /// An exam that has ended, and whose marks are still secret.
    Unreleased,
    Closed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub id: TestId,
    /// Shared by the tests that were set together for parallel classes.
    pub family: TestId,
    pub class: ClassId,
    pub space: Space,
    pub channel: ChannelId,
    pub kind: Kind,
    pub name: String,
    /// Who set the test, where that is known.
    pub author: Option<UserId>,

    /// The deck as it stood when the test was set. Its name is a [`name_key`](crate::model::name_key).
    pub deck: Identity,
    /// Must rise with every change to the test's cards, or students go on getting the old cards.
    pub revision: u32,
    /// The first so many cards are asked. The rest supply wrong choices.
    pub length: u32,
    /// How many of the asked cards count for nobody.
    pub dropped: u32,
    pub listen: bool,
    pub shuffle: bool,
    pub choices: bool,
    pub marking: Marking,
    /// Fixes the choices, and each student's order. Never shown.
    pub seed: i64,

    pub created: Time,
    /// `None` if the test opened at once.
    pub opens: Option<Time>,
    /// The test opens only when a teacher opens it.
    pub waits: bool,
    pub due: Option<Time>,
    /// From each student's own start.
    pub minutes: Option<u16>,
    /// When a teacher ended the test. A new deadline takes this back.
    pub closed: Option<Time>,
    /// When the marks stopped being secret. Homework's marks are released as it is set.
    pub released: Option<Time>,
    /// An exam's seal keeps this homework from its students, or did so when it ended.
    pub held_back: bool,
    /// An exam that seals its untaught cards before it opens has compared them with the homework
    /// and live rounds up to this one.
    pub early_seal: Option<TestId>,

    /// Multiplies the test's marks and length in the gradebook.
    pub weight: f64,
    /// How many students have erased their results.
    pub erased: u32,

    /// The test's post, where that is known.
    pub message: Option<MessageId>,
    /// The post has failed, and nobody has been seen to start the test.
    pub unposted: bool,
    /// The language of the post.
    pub lang: Option<Lang>,
    /// In milliseconds before `due`.
    pub remind_before: Option<i64>,
    pub reminded: Option<Time>,
    /// When the class was told that the test has opened.
    pub announced: Option<Time>,
}

impl Test {
    pub fn state(&self, now: Time) -> State {
        match (self.has_ended(now), self.has_opened(now)) {
            (true, _) if self.awaits_release() => State::Unreleased,
            (true, _) => State::Closed,
            (false, true) => State::Open,
            (false, false) => State::Upcoming,
        }
    }

    pub fn is_open(&self, now: Time) -> bool {
        self.state(now) == State::Open
    }

    pub fn has_ended(&self, now: Time) -> bool {
        self.closed.is_some() || self.due.is_some_and(|due| due < now)
    }

    pub fn has_opened(&self, now: Time) -> bool {
        match self.waits {
            // Otherwise no make-up could ever be sat.
            true => self.has_ended(now),
            false => self.opens.is_none_or(|opens| opens <= now),
        }
    }

    pub fn awaits_release(&self) -> bool {
        self.kind.is_exam() && self.released.is_none()
    }

    /// How the test keeps its cards from everyone in its server.
    pub fn hold(&self, now: Time) -> Option<Hold> {
        match self.has_opened(now) {
            _ if self.released.is_some() || self.unposted => None,
            true => Some(Hold::Open),
            false => self.early_seal.map(|_| Hold::Early),
        }
    }

    /// When the test opens, or opened.
    pub fn start(&self) -> Time {
        self.opens.unwrap_or(self.created)
    }

    /// When the test stops, or stopped, taking answers from the class. `None` is never.
    pub fn end(&self) -> Option<Time> {
        self.due.into_iter().chain(self.closed).min()
    }

    /// How many questions count.
    pub fn out_of(&self) -> u32 {
        self.length.saturating_sub(self.dropped)
    }

    pub fn score(&self, marks: Marks) -> Score {
        let out_of = self.out_of();
        Score { marks, out_of }
    }

    /// When those who have not finished are to be reminded.
    pub fn reminder(&self) -> Option<Time> {
        Some(self.due? - Duration::from_millis(self.remind_before?.cast_unsigned()))
    }

    /// The test's cards at these positions, in this order. `own_seed` orders each question's choices.
    pub fn questions(&self, order: Arc<[u32]>, own_seed: u64) -> Questions {
        Questions {
            length: order.len(),
            order: Order::Listed(order),
            marking: self.marking,
            choices: self.choices,
            listen: self.listen,
            seed: self.seed.cast_unsigned(),
            own_seed,
        }
    }

    pub fn place(&self) -> Place {
        Place {
            channel: self.channel,
            guild: self.deck.server,
        }
    }
}

control! {
    name: "test";
    /// "Start": begins or resumes an attempt, or shows how it went.
    #[derive(Clone, Copy, Debug)]
    pub struct StartTest(pub TestId);
}

control! {
    name: "deck-update-tests";
    /// "Update tests": carries a deck's corrections into the tests that were set on it.
    pub struct UpdateTests(pub DeckId);
}

control! {
    name: "test-open";
    /// "Open now", for a teacher.
    #[derive(Clone, Copy, Debug)]
    pub struct OpenNow(pub TestId);
}

control! { name: "offer-homework"; pub struct OfferHomework(pub DeckRef); }
control! { name: "offer-live"; pub struct OfferLive(pub DeckRef); }
control! { name: "offer-exam"; pub struct OfferExam(pub DeckRef); }

//! One press in a session, whatever is being learnt.

use serde::{Deserialize, Serialize};

use super::marks::with_marks;
use super::media::play;
use super::screens::{self, View};
use super::session::{Session, Style};
use super::syllabus::{MarkedCard, SessionCard, Syllabus};
use crate::card::marking::Verdict;
use crate::command::Show;
use crate::front::Audience;
use crate::model::Refusal;
use crate::render::question::QuestionAct;
use crate::render::wording::{refusal, t};
use crate::render::{Input, Screen};

/// What a button's id holds of a session.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub session: Session,
    pub act: Act,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Act {
    Next,
    /// So many of the new cards have been shown.
    Met(u8),
    /// Plays the new card at this place.
    HearNew(u8),
    /// On the cards with these keys.
    Question(QuestionAct, Vec<i64>),
    /// "I was right". A menu has its misses in its entries.
    Overrule(Vec<Miss>),
    ForgiveAccents(Vec<Miss>),
    Flip(i64),
    HearAnswer(i64),
    Judge {
        key: i64,
        turn: u32,
        knew: bool,
    },
}

/// A wrong answer that can be taken back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Miss {
    pub key: i64,
    /// The card's turn after the answer.
    pub turn: u32,
    pub was_first_try: bool,
}

impl From<Session> for Step {
    fn from(session: Session) -> Self {
        Self {
            session,
            act: Act::Next,
        }
    }
}

impl Step {
    pub fn audience(&self) -> Audience {
        match self.act {
            Act::Question(QuestionAct::OpenForm, _) => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    pub async fn take(self, syllabus: &mut impl Syllabus) -> Result<Show, Refusal> {
        let session = self.session;
        Press { syllabus, session }.act(self.act).await
    }
}

struct Press<'a, S> {
    syllabus: &'a mut S,
    session: Session,
}

impl<S: Syllabus> Press<'_, S> {
    async fn act(mut self, act: Act) -> Result<Show, Refusal> {
        let call = self.syllabus.call();
        let screen = match act {
            Act::Next => self.next(&[]).await?,
            Act::Met(shown) => self.meet(shown.into()).await?,
            Act::HearNew(place) => {
                let new = self.session.queue(self.syllabus).await?.new;
                let item = new.get(usize::from(place));
                return play(call, item.and_then(|item| item.answer_sound(call))).await;
            }
            Act::Question(QuestionAct::OpenForm, keys) => {
                let items = self.find(&keys).await?;
                return Ok(screens::form(self.syllabus, self.session, &items).into());
            }
            Act::Question(QuestionAct::Listen, keys) => {
                let sound = self.find(&keys).await?[0].question_sound(call, self.session.style);
                return play(call, sound).await;
            }
            Act::Question(_, keys) => self.mark(&keys).await?,
            _ if !S::TRUSTS_LEARNER => return Err(Refusal::Stale),
            Act::Overrule(mut misses) => {
                if let Input::Chosen(values) = &call.input {
                    let read = |value: &String| serde_json::from_str::<Miss>(value);
                    misses.extend(values.iter().flat_map(read));
                }
                let news = t!(call.lang(), "learn-overruled");
                self.overrule(&misses, Verdict::Right, news).await?
            }
            Act::ForgiveAccents(misses) => {
                let news = t!(call.lang(), "learn-accents-forgiven");
                self.overrule(&misses, Verdict::Forgiven, news).await?
            }
            Act::Flip(key) => {
                let item = &self.find(&[key]).await?[0];
                let left = self.session.queue(self.syllabus).await?.left();
                self.view(left).await?.back(item)
            }
            Act::HearAnswer(key) => {
                return play(call, self.find(&[key]).await?[0].answer_sound(call)).await;
            }
            Act::Judge { key, turn, knew } => {
                let verdict = if knew { Verdict::Right } else { Verdict::Wrong };
                let item = self.find_at_turn(key, turn).await?;
                self.record(&mut [item.judged(verdict)]).await?;
                self.next(&[]).await?
            }
        };
        Ok(screen.into())
    }

    async fn view(&self, left: usize) -> Result<View<'_, S>, Refusal> {
        Ok(View {
            syllabus: self.syllabus,
            session: self.session,
            left,
            known: self.syllabus.progress().await?,
        })
    }

    /// The next screen, which leaves room for the marks of the `marked`.
    async fn next(&mut self, marked: &[MarkedCard]) -> Result<Screen, Refusal> {
        let flips = self.session.style == Style::Flipping;
        let mut queue = self.session.queue(self.syllabus).await?;
        // A flash card shows its own answer, so new ones need no screen of their own.
        if flips && queue.is_at_new_cards() {
            self.syllabus.introduce(&queue.new).await?;
            self.session.brings_new = false;
            queue = self.session.queue(self.syllabus).await?;
        }
        if queue.left() == 0 {
            return self.syllabus.ending(self.session).await;
        }
        let view = self.view(queue.left()).await?;
        Ok(match queue.flash_card() {
            Some(item) if flips => view.front(item),
            _ if queue.is_at_new_cards() && marked.is_empty() => view.new_cards(&queue.new, 0),
            _ if queue.is_at_new_cards() => view.pause(),
            _ => match &queue.form(marked)[..] {
                [] => view.pause(),
                items => view.questions(items),
            },
        })
    }

    async fn meet(&mut self, shown: usize) -> Result<Screen, Refusal> {
        let queue = self.session.queue(self.syllabus).await?;
        // Otherwise this button has been pressed before, and its cards are due already.
        if queue.is_at_new_cards() {
            if shown < queue.new.len() {
                return Ok(self.view(queue.left()).await?.new_cards(&queue.new, shown));
            }
            self.syllabus.introduce(&queue.new).await?;
        }
        self.session.brings_new = false;
        self.next(&[]).await
    }

    async fn record(&mut self, answers: &mut [MarkedCard]) -> Result<(), Refusal> {
        self.syllabus.record(answers).await?;
        self.session.count(answers, self.syllabus.call().caller.at);
        Ok(())
    }

    async fn mark(&mut self, keys: &[i64]) -> Result<Screen, Refusal> {
        let call = self.syllabus.call();
        let Input::Filled(boxes) = &call.input else {
            return Err(Refusal::Stale);
        };
        let items = self.syllabus.items(keys).await?;
        let mut marked = Vec::new();
        let mut problem = None;
        for (name, typed) in boxes {
            let is_asked = |item: &&SessionCard| name.starts_with(&format!("{}-", item.key));
            match items.iter().find(is_asked) {
                Some(item) if item.box_name() == *name => marked.push(item.clone().mark(typed)),
                Some(item) if !name.starts_with(&format!("{}-{}-", item.key, item.turn)) => {
                    problem = Some(t!(call.lang(), "learn-earlier-round"));
                }
                _ => problem = Some(t!(call.lang(), "learn-card-changed")),
            }
        }
        if marked.is_empty() {
            return Err(problem.map_or(Refusal::Stale, Refusal::Worded));
        }
        self.record(&mut marked).await?;
        self.after_marks(&marked, problem.unwrap_or_default()).await
    }

    async fn overrule(
        &mut self,
        misses: &[Miss],
        verdict: Verdict,
        news: String,
    ) -> Result<Screen, Refusal> {
        if misses.is_empty() {
            return Err(Refusal::Stale);
        }
        let mut marked = Vec::new();
        for miss in misses {
            let item = self.find_at_turn(miss.key, miss.turn).await?;
            marked.push(item.judged(verdict));
            self.session.right = self.session.right.saturating_add(miss.was_first_try.into());
        }
        self.syllabus.overrule(&marked).await?;
        self.after_marks(&marked, news).await
    }

    async fn after_marks(
        &mut self,
        marked: &[MarkedCard],
        news: String,
    ) -> Result<Screen, Refusal> {
        let screen = self.next(marked).await?;
        let session = self.session;
        Ok(with_marks(screen, self.syllabus, session, marked, &news))
    }

    /// At least one card, in the order of `keys`.
    async fn find(&self, keys: &[i64]) -> Result<Vec<SessionCard>, Refusal> {
        let mut items = self.syllabus.items(keys).await?;
        if items.is_empty() {
            return Err(refusal!(self.syllabus.call().lang(), "learn-card-changed"));
        }
        items.sort_by_key(|item| keys.iter().position(|&key| key == item.key));
        Ok(items)
    }

    async fn find_at_turn(&self, key: i64, turn: u32) -> Result<SessionCard, Refusal> {
        let item = self.find(&[key]).await?.pop();
        item.filter(|item| item.turn == turn)
            .ok_or_else(|| refusal!(self.syllabus.call().lang(), "learn-earlier-round"))
    }
}

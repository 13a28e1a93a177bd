//! `/review`: missed cards come back at growing intervals.

mod schedule;

use serde::{Deserialize, Serialize};

use crate::card::marking::{AnswerKey, Marking, Verdict};
use crate::card::{Card, Deck, Given, MAX_CARDS};
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::front::Audience;
use crate::model::{Control, Lang, Refusal, ReviewId};
use crate::offload;
use crate::render::question::{self, Question, QuestionAct, introduction, skip_button};
use crate::render::text::{countdown, dotted, file_name, lines, paragraphs, small};
use crate::render::wording::t;
use crate::render::{File, Screen, Tone};
use crate::service::secrecy::Reviewable;
use crate::store::review::ReviewCard;
use schedule::schedule;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<Review>()
        .control::<ReviewQuestion>()
        .routes()
}

command! {
    path: Path::new("review");
    struct Review {
        export: bool,
    }
}

impl Handler for Review {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, reviewable) = (call.lang(), reviewable(call).await?);
        if self.export {
            return Ok(offload::run(move || export(lang, reviewable)).await.into());
        }
        Ok(next(call, String::new(), &reviewable).into())
    }
}

/// A card's buttons, which work until it has been answered.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ReviewQuestion {
    card: ReviewId,
    reviews: i32,
    act: QuestionAct,
}

impl Control for ReviewQuestion {
    const NAME: &str = "review";
    const NUMBER: Option<&[u8]> = Some(&[4, 4]);
}

impl ReviewQuestion {
    fn on(card: &ReviewCard, act: QuestionAct) -> Self {
        Self {
            card: card.id,
            reviews: card.memory.reviews,
            act,
        }
    }
}

impl Handler for ReviewQuestion {
    fn audience(&self) -> Audience {
        match self.act {
            QuestionAct::OpenForm | QuestionAct::Listen => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, Reviewable { cards, .. }) = (call.lang(), reviewable(call).await?);
        let is_asked =
            |card: &&ReviewCard| card.id == self.card && card.memory.reviews == self.reviews;
        let asked = cards.iter().find(is_asked).ok_or(Refusal::Stale)?.clone();
        let verdict = match self.act.given(&call.input) {
            None => {
                return Ok(
                    question::form(lang, &asked.card, Self::on(&asked, QuestionAct::Text)).into(),
                );
            }
            Some(Given::Typed(text)) => {
                let (card, text) = (asked.card.clone(), text.to_owned());
                offload::run_urgent(move || mark(&text, card, cards)).await
            }
            Some(_) => Verdict::Wrong,
        };
        let memory = schedule(asked.memory, verdict.is_right(), call.caller.at);
        if !call.store().reschedule(&asked, memory).await? {
            return Err(Refusal::Stale);
        }
        let news = question::verdict(lang, &asked.card, verdict);
        Ok(next(call, news, &reviewable(call).await?).into())
    }
}

async fn reviewable(call: &Call) -> Result<Reviewable, Refusal> {
    Ok(call
        .services
        .secrecy
        .review_cards(call.caller.player.id, call.caller.at)
        .await?)
}

/// The player's cards with the same prompt accept each other's answers.
fn mark(text: &str, asked: Card, all: Vec<ReviewCard>) -> Verdict {
    let prompt = asked.prompt.clone();
    let namesakes = all
        .into_iter()
        .map(|other| other.card)
        .filter(|other| other.prompt == prompt);
    let cards: Vec<Card> = [asked].into_iter().chain(namesakes).collect();
    AnswerKey::new(&cards).mark(0, text, Marking::Standard)
}

fn withheld(lang: Lang, reviewable: &Reviewable) -> String {
    let note = reviewable
        .withholding
        .then(|| small(&t!(lang, "review-withheld")));
    note.unwrap_or_default()
}

/// The next card that is due, under `news`.
fn next(call: &Call, news: String, reviewable: &Reviewable) -> Screen {
    let (lang, cards) = (call.lang(), &reviewable.cards);
    let (title, withheld) = (t!(lang, "review-title"), withheld(lang, reviewable));
    let due = cards.partition_point(|card| card.memory.due <= call.caller.at);
    let next = match cards.first() {
        Some(next) if due > 0 => next,
        Some(next) => {
            let done = t!(lang, "review-done", when = countdown(next.memory.due));
            return Screen::new(Tone::Good, title, paragraphs([news, done, withheld]));
        }
        None => {
            return Screen::new(
                Tone::Neutral,
                title,
                paragraphs([news, t!(lang, "review-empty"), withheld]),
            );
        }
    };
    let question = Question {
        lang,
        card: &next.card,
        choices: Vec::new(),
    };
    let title = dotted([title, t!(lang, "review-due", count = due)]);
    let skip = skip_button(lang, ReviewQuestion::on(next, QuestionAct::Skip));
    let mut screen = question.screen(
        title,
        withheld,
        |act| ReviewQuestion::on(next, act).into(),
        [skip],
    );
    screen.body = lines([news, screen.body]);
    screen
}

/// As many cards as one deck holds, those due first.
fn export(lang: Lang, reviewable: Reviewable) -> Screen {
    let (title, withheld) = (t!(lang, "review-title"), withheld(lang, &reviewable));
    let cards = reviewable.cards.into_iter().take(MAX_CARDS);
    let deck = Deck {
        cards: cards.map(|review| review.card).collect(),
        languages: None,
    };
    if deck.cards.is_empty() {
        return Screen::remark(lines([t!(lang, "review-empty"), withheld]));
    }
    let file = File {
        name: file_name(&title, "txt"),
        bytes: deck.export().into_bytes(),
    };
    Screen::remark(lines([
        introduction(lang, &title, deck.cards.len(), None),
        withheld,
    ]))
    .with_files([file])
}

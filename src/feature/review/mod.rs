//! `/review`: missed cards come back at growing intervals.

mod export;
mod screens;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::card::marking::{AnswerKey, Marking, Verdict};
use crate::card::{Card, Given};
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::front::{Audience, Response};
use crate::model::{Control, Refusal, ReviewId};
use crate::offload;
use crate::render::Screen;
use crate::render::question::{self, QuestionAct};
use crate::service::media::Sound;
use crate::service::secrecy::Reviewable;
use crate::store::review::{ReviewCard, schedule};
use screens::Queue;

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
        if self.export {
            return Ok(export::export(call, reviewable(call).await?).await?.into());
        }
        Ok(next(call, String::new()).await?.into())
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

    /// The card, and then it with the others that have its prompt, whose answers it accepts too.
    fn find(self, all: Vec<ReviewCard>) -> Option<(ReviewCard, Vec<Card>)> {
        let is_asked =
            |card: &&ReviewCard| card.id == self.card && card.memory.reviews == self.reviews;
        let asked = all.iter().find(is_asked)?.clone();
        let others = all.into_iter().map(|other| other.card);
        let others =
            others.filter(|other| !is_dictation(other) && other.prompt == asked.card.prompt);
        let namesakes = [asked.card.clone()].into_iter().chain(others).collect();
        Some((asked, namesakes))
    }
}

impl Handler for ReviewQuestion {
    fn audience(&self) -> Audience {
        match self.act {
            QuestionAct::OpenForm => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, Reviewable { cards, .. }) = (call.lang(), reviewable(call).await?);
        let found = offload::run_urgent(move || self.find(cards)).await;
        let (asked, namesakes) = found.ok_or(Refusal::Stale)?;
        let verdict = match (self.act, self.act.given(&call.input)) {
            (QuestionAct::Listen, _) => {
                let sound = sound(&asked.card).ok_or(Refusal::Stale)?;
                let clip = call.services.media.play(lang, &sound).await?;
                return Ok(Response::Private(Arc::new(clip)).into());
            }
            (_, None) => {
                let send = Self::on(&asked, QuestionAct::Text);
                return Ok(question::form(lang, &asked.card, send).into());
            }
            (_, Some(Given::Typed(text))) => {
                let text = text.to_owned();
                let mark =
                    move || AnswerKey::new(&namesakes, None).mark(0, &text, Marking::Standard);
                offload::run_urgent(mark).await
            }
            _ => Verdict::Wrong,
        };
        let memory = schedule(asked.memory, verdict.is_right(), call.caller.at);
        if !call.store().reschedule(&asked, memory).await? {
            return Err(Refusal::Stale);
        }
        let screen = next(call, question::verdict(lang, &asked.card, verdict)).await?;
        Ok(question::with_answer_media(screen, &asked.card).into())
    }
}

async fn reviewable(call: &Call) -> Result<Reviewable, Refusal> {
    let (user, now) = (call.caller.player.id, call.caller.at);
    Ok(call.services.secrecy.review_cards(user, now).await?)
}

/// The next card that is due, under `news`.
async fn next(call: &Call, news: String) -> Result<Screen, Refusal> {
    let (reviewable, now) = (reviewable(call).await?, call.caller.at);
    let queue = offload::run_urgent(move || Queue::of(reviewable, now)).await;
    if let Some(sound) = queue.next_due().and_then(|next| sound(&next.card)) {
        call.services.media.prepare_sound(sound);
    }
    Ok(queue.screen(call.lang(), news))
}

/// A card with no prompt at all is asked by its answer's recording.
fn is_dictation(card: &Card) -> bool {
    card.prompt.is_blank()
}

fn sound(card: &Card) -> Option<Sound> {
    let heard = if is_dictation(card) {
        &card.answer
    } else {
        &card.prompt
    };
    heard.media().recording.map(Sound::Recording)
}

//! Sitting a paged exam, whose answers can be changed until the student hands in.

mod boxes;
mod screens;

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::outcome;
use super::sitter::Sitter;
use crate::card::{Answer, Given};
use crate::command::{Call, Handler, Show};
use crate::front::Audience;
use crate::model::{AttemptId, Refusal, TestId, control};
use crate::render::numbered::NumberedQuestion;
use crate::render::wording::{refusal, t};
use crate::render::{Input, Pages, Screen, layout};
use screens::PageView;

control! {
    name: "paper";
    /// A button or the form of one page.
    #[derive(Clone, Copy, Debug)]
    pub struct ExamPage {
        test: TestId,
        attempt: AttemptId,
        page: u32,
        act: PageAct,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum PageAct {
    Show,
    OpenForm,
    Save,
    Listen,
    AskToHandIn,
    HandIn,
    /// Shows the first page that has a blank.
    ShowBlank,
}

impl Handler for ExamPage {
    fn audience(&self) -> Audience {
        match self.act {
            PageAct::OpenForm => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let mut sitter = Sitter::find(call, self.test, self.attempt).await?;
        let number = self.page as usize;
        let no_news = String::new();
        let screen = match self.act {
            PageAct::Save => save(&mut sitter, number).await?,
            _ if !sitter.is_open() => screen(&sitter, number, no_news).await?,
            PageAct::Show => screen(&sitter, number, no_news).await?,
            PageAct::ShowBlank => screen(&sitter, first_blank(&sitter).await?, no_news).await?,
            PageAct::OpenForm => return Ok(sitter.show_form(page(&sitter, number).await?.form())),
            PageAct::Listen => {
                let questions = pages(&sitter).get(number).cloned().ok_or(Refusal::Stale)?;
                return sitter.listen(questions.start).await;
            }
            PageAct::AskToHandIn => page(&sitter, number).await?.asking_to_hand_in(),
            PageAct::HandIn => {
                call.store().hand_in(self.attempt, call.caller.at).await?;
                sitter.reload().await?;
                outcome::screen(&sitter, no_news).await?
            }
        };
        Ok(sitter.show(screen))
    }
}

/// Page `number`, or the last if there are fewer. A closed attempt shows its outcome.
pub async fn screen(sitter: &Sitter<'_>, number: usize, news: String) -> Result<Screen, Refusal> {
    if !sitter.is_open() {
        return outcome::screen(sitter, news).await;
    }
    let page = page(sitter, number).await?;
    if let [only] = &page.questions[..] {
        sitter.prepare_sound(only.number);
    }
    Ok(page.screen(news))
}

/// The next page comes only once this one is on disk.
async fn save(sitter: &mut Sitter<'_>, number: usize) -> Result<Screen, Refusal> {
    let call = sitter.call;
    let lang = sitter.lang();
    let Input::Filled(fields) = &call.input else {
        return Err(Refusal::Stale);
    };
    if sitter.attempt.handed_in.is_none()
        && sitter.sitting.attempt_being_written(sitter.now()).is_none()
    {
        return Err(refusal!(lang, "paper-too-late"));
    }
    let store = sitter
        .begin_saving()
        .await?
        .ok_or_else(|| refusal!(lang, "paper-handed-in-already"))?;
    let change = |(name, text): &(String, String)| {
        let card = boxes::changed(name, text)?;
        let marked = sitter
            .paper
            .mark(sitter.question_of(card)?, Given::Typed(text));
        Some(Answer {
            card,
            typed: marked.text,
            right: marked.verdict.is_right(),
            at: call.caller.at,
        })
    };
    let changes = Vec::from_iter(fields.iter().filter_map(change));
    let marking = sitter.sitting.marking();
    store
        .save_page(sitter.attempt.id, &changes, marking, sitter.now())
        .await?;
    store.commit().await?;
    sitter.reload().await?;
    let news = t!(lang, "paper-saved", page = number + 1);
    screen(sitter, number + 1, news).await
}

fn pages(sitter: &Sitter<'_>) -> Vec<Range<usize>> {
    let cards = sitter.paper.deck.cards();
    let prompt = |&card: &u32| &cards[card as usize].prompt;
    layout::pages(sitter.order.iter().map(prompt))
}

async fn first_blank(sitter: &Sitter<'_>) -> Result<usize, Refusal> {
    let done = sitter.call.store().cards_done(sitter.attempt.id).await?;
    let done: HashSet<u32> = done.into_iter().collect();
    let has_blank = |page: Range<usize>| sitter.order[page].iter().any(|card| !done.contains(card));
    Ok(pages(sitter).into_iter().position(has_blank).unwrap_or(0))
}

async fn page<'a>(sitter: &'a Sitter<'_>, number: usize) -> Result<PageView<'a>, Refusal> {
    let pages = Pages::among(pages(sitter), number);
    let cards = &sitter.order[pages.items.clone()];
    let store = sitter.call.store();
    let saved = store.answers_in(sitter.attempt.id, cards).await?;
    let question = |(number, &card): (usize, &u32)| {
        let saved = saved.iter().find(|saved| saved.card == card);
        let typed = saved.map(|saved| saved.typed.clone()).unwrap_or_default();
        let prompt = sitter.paper.deck.cards()[card as usize].prompt.clone();
        NumberedQuestion {
            number,
            prompt,
            name: boxes::name(card, &typed),
            typed,
        }
    };
    Ok(PageView {
        lang: sitter.lang(),
        test: sitter.test(),
        attempt: sitter.attempt,
        ends: sitter.ends(),
        questions: pages.items.clone().zip(cards).map(question).collect(),
        pages,
    })
}

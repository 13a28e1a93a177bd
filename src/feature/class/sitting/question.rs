//! Sitting a test one question at a time.

use std::collections::HashSet;

use super::outcome;
use super::sitter::Sitter;
use crate::card::marking::Verdict;
use crate::card::{Answer, Card, Given, Marked, Marks, Side};
use crate::command::{Call, Handler, Show};
use crate::front::Audience;
use crate::model::{AttemptId, ControlId, Lang, Refusal, TestId, control};
use crate::render::Screen;
use crate::render::question::{self, Question, QuestionAct, answer_in, numbered, skip_button};
use crate::render::text::{dotted, label, lines, side, small};
use crate::render::wording::{refusal, t};
use crate::service::learning::recalled;

control! {
    name: "question";
    /// One question of one attempt.
    #[derive(Clone, Copy, Debug)]
    pub struct TestQuestion {
        pub test: TestId,
        pub attempt: AttemptId,
        pub card: u32,
        pub act: QuestionAct,
    }
}

impl Handler for TestQuestion {
    fn audience(&self) -> Audience {
        match self.act {
            QuestionAct::OpenForm => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let sitter = Sitter::find(call, self.test, self.attempt).await?;
        if !sitter.is_open() && sitter.attempt.handed_in.is_none() {
            return Err(refusal!(call.lang(), "test-closed"));
        }
        let done = call.store().cards_done(self.attempt).await?;
        if done.contains(&self.card) {
            return Err(Refusal::Stale);
        }
        let question = sitter.question_of(self.card).ok_or(Refusal::Stale)?;
        match self.act.given(&call.input) {
            Some(given) => answer(sitter, question, given).await,
            None if self.act == QuestionAct::Listen => sitter.listen(question).await,
            None => {
                let control = Self {
                    act: QuestionAct::Text,
                    ..self
                };
                let form = question::form(call.lang(), &asked(&sitter, question), control);
                Ok(sitter.show_form(form))
            }
        }
    }
}

/// The next screen comes only once the answer is on disk.
async fn answer(
    mut sitter: Sitter<'_>,
    question: usize,
    given: Given<'_>,
) -> Result<Show, Refusal> {
    let attempt = sitter.attempt.id;
    let card = sitter.order[question];
    let store = sitter.begin_saving().await?.ok_or(Refusal::Stale)?;
    let marked = sitter.paper.mark(question, given);
    let answer = Answer {
        card,
        typed: marked.text.clone(),
        right: marked.verdict.is_right(),
        at: sitter.now(),
    };
    let marking = sitter.sitting.marking();
    if !store.add_answer(attempt, &answer, marking).await? {
        return Err(Refusal::Stale);
    }
    let ruled = store.answers_in(attempt, &[card]).await?.pop();
    let ruled = ruled.ok_or(Refusal::Stale)?;
    if sitter.remembers_at_once() {
        let answers = Vec::from_iter(recalled(&sitter.paper.deck, &ruled));
        sitter.remember(&store, answers).await?;
    }
    let done = store.cards_done(attempt).await?;
    let is_complete = done.len() >= sitter.order.len();
    if is_complete {
        store.hand_in(attempt, answer.at).await?;
    }
    store.commit().await?;
    if is_complete {
        sitter.reload().await?;
    }
    let revealed = sitter.marks_shown().then(|| sitter.paper.card(question));
    let news = match revealed {
        Some(card) => feedback(sitter.lang(), card, &marked, ruled.mark),
        None if marked.text.is_empty() => t!(sitter.lang(), "test-skipped"),
        None => t!(sitter.lang(), "test-answer-saved"),
    };
    let screen = next_screen(&sitter, &done, news).await?;
    Ok(sitter.show(match revealed {
        Some(card) => question::with_answer_media(screen, card),
        None => screen,
    }))
}

/// `mark` includes the teacher's rulings, and `marked` does not.
fn feedback(lang: Lang, card: &Card, marked: &Marked, mark: Marks) -> String {
    match (mark, marked.verdict) {
        _ if marked.text.is_empty() => t!(lang, "test-skipped-answer", answer = side(&card.answer)),
        (Marks::HALF, _) => t!(lang, "test-half-right", answer = side(&card.answer)),
        (Marks::RIGHT, Verdict::Wrong) => question::verdict(lang, card, Verdict::Right),
        (_, verdict) => question::verdict(lang, card, verdict),
    }
}

/// The first question whose card is not `done`, or else the outcome.
pub async fn next_screen(
    sitter: &Sitter<'_>,
    done: &[u32],
    news: String,
) -> Result<Screen, Refusal> {
    let is_done: HashSet<&u32> = done.iter().collect();
    let Some(next) = sitter.order.iter().position(|card| !is_done.contains(card)) else {
        return outcome::screen(sitter, news).await;
    };
    let lang = sitter.lang();
    let test = sitter.test();
    let control = |act| {
        ControlId::from(TestQuestion {
            test: test.id,
            attempt: sitter.attempt.id,
            card: sitter.order[next],
            act,
        })
    };
    let question = Question {
        card: &asked(sitter, next),
        ..Question::on(&sitter.paper, next, lang)
    };
    let title = numbered(&sitter.title(), done.len(), sitter.order.len());
    let footnote = small(&dotted([
        label(&test.name),
        answer_in(lang, test.deck.language.as_deref()),
    ]));
    let skip = skip_button(lang, control(QuestionAct::Skip));
    let mut screen = question.screen(title, footnote, control, [skip]);
    screen.body = lines([news, screen.body]);
    sitter.prepare_sound(next);
    Ok(screen)
}

/// The card without its answer. Dictation keeps the answer's picture, as a hint.
fn asked(sitter: &Sitter<'_>, question: usize) -> Card {
    let card = sitter.paper.card(question);
    let hint = sitter.test().listen.then(|| card.answer.media());
    Card::new(
        card.prompt.clone(),
        Side::default().with_media(hint.unwrap_or_default()),
    )
}

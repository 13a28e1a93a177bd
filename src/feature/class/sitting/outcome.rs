//! What a student sees once their attempt takes no more answers.

use std::collections::HashMap;
use std::sync::Arc;

use super::sitter::{PreviewAgain, Sitter, may_see_marks};
use crate::command::Call;
use crate::feature::class::naming::kind;
use crate::feature::learn::button_for_test;
use crate::model::Refusal;
use crate::offload;
use crate::render::marked::{Outcome, SHORT_ANSWER};
use crate::render::text::{decimal, label, lines, small};
use crate::render::wording::t;
use crate::render::{Body, Button, File, Screen, Tone};
use crate::school::{Attempt, Kind, Role, Sitting, Status, StudentResult};
use crate::store::class::MarkedAnswer;

pub async fn screen(sitter: &Sitter<'_>, news: String) -> Result<Screen, Refusal> {
    let lang = sitter.lang();
    let test = sitter.test();
    if let Some(screen) = decided(sitter.call, &sitter.sitting).await? {
        return Ok(screen);
    }
    let result = StudentResult::of(sitter.sitting.clone(), sitter.now());
    let body = Body::new(lang).text(news);
    let (tone, body, file) = match result.attempt {
        None => (Tone::Neutral, body.text(t!(lang, "test-absent")), None),
        Some(attempt) if sitter.marks_shown() => {
            let score = result.score().map(|score| decimal(lang, score));
            let body = body.text(t!(lang, "test-result", score = score.unwrap_or_default()));
            let (body, file) = with_questions(sitter, attempt, body).await?;
            (Tone::Good, body, file)
        }
        Some(attempt) => {
            let handed_in = t!(
                lang,
                "test-handed-in",
                answered = attempt.answered,
                total = test.length
            );
            let next = match test.released {
                None => t!(lang, "test-marks-after-release"),
                Some(_) => t!(lang, "test-marks-soon"),
            };
            (Tone::Neutral, body.text(lines([handed_in, next])), None)
        }
    };
    let body = body.text(small(&label(&test.name))).finish();
    let screen = Screen::new(tone, sitter.title(), body).with_files(file);
    Ok(screen.with_buttons(next_step(sitter).await?))
}

/// "Learn", or for a teacher another preview.
pub async fn next_step(sitter: &Sitter<'_>) -> Result<Option<Button>, Refusal> {
    match (sitter.sitting.is_preview(), sitter.marks_shown()) {
        (true, _) => Ok(Some(Button::plain(
            t!(sitter.lang(), "test-button-again"),
            PreviewAgain(sitter.test().id),
        ))),
        (false, true) => button_for_test(sitter.call, sitter.test()).await,
        (false, false) => Ok(None),
    }
}

/// For a student whose result no attempt gives: an excusal, an entered mark or an absence.
pub async fn decided(call: &Call, sitting: &Sitting) -> Result<Option<Screen>, Refusal> {
    let lang = call.lang();
    let result = StudentResult::of(sitting.clone(), call.caller.at);
    let verdict = match (result.status, result.score()) {
        _ if sitting.is_preview() => return Ok(None),
        (Status::Excused, _) => t!(lang, "test-excused"),
        (Status::Missing, _) if sitting.member.role == Role::Student => t!(lang, "test-missed"),
        (Status::Entered, Some(score)) if may_see_marks(call, sitting).await? => {
            t!(lang, "test-entered", score = decimal(lang, score))
        }
        (Status::Entered, _) => t!(lang, "test-marks-after-release"),
        _ => return Ok(None),
    };
    let body = lines([verdict, small(&label(&sitting.test.name))]);
    let title = kind(lang, &sitting.test);
    Ok(Some(Screen::new(Tone::Neutral, title, body)))
}

/// Adds each question to `body`. If the questions overflow, a file holds them all.
async fn with_questions(
    sitter: &Sitter<'_>,
    attempt: Attempt,
    body: Body,
) -> Result<(Body, Option<File>), Refusal> {
    let lang = sitter.lang();
    let test = Arc::clone(&sitter.sitting.test);
    let answers = sitter.call.store().answers_of(attempt.id).await?;
    let deck = Arc::clone(&sitter.paper.deck);
    let order = Arc::clone(&sitter.order);
    let write = move || {
        let by_card: HashMap<u32, &MarkedAnswer> =
            answers.iter().map(|answer| (answer.card, answer)).collect();
        // A paper's blanks have been seen. Other questions that were never reached have not.
        let question = |position: &u32| {
            let card = &deck.cards()[*position as usize];
            match by_card.get(position) {
                Some(answer) if answer.dropped => Some((Outcome::Dropped, card, &*answer.typed)),
                Some(answer) => Some((answer.earned.into(), card, &*answer.typed)),
                None => (test.kind == Kind::PagedExam).then_some((Outcome::Blank, card, "")),
            }
        };
        let questions = || order.iter().filter_map(question);
        let unanswered = match order.len().saturating_sub(attempt.answered as usize) {
            count @ 1.. if test.kind != Kind::Mastery => t!(lang, "test-unanswered", count = count),
            _ => String::new(),
        };
        let rows =
            questions().map(|(outcome, card, typed)| outcome.row(lang, card, typed, SHORT_ANSWER));
        let body = body.list(rows).text(unanswered);
        let lines = questions().map(|(outcome, card, typed)| {
            let sign = outcome.sign();
            format!("{sign} {} → {} ({typed})", card.prompt, card.answer)
        });
        let file = body.overflows().then(|| File::of_lines(&test.name, lines));
        (body, file)
    };
    Ok(offload::run_urgent(write).await)
}

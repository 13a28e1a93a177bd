//! What a student sees once their attempt takes no more answers.

use std::collections::HashMap;
use std::sync::Arc;

use super::sitter::{PreviewAgain, Sitter, may_see_marks};
use crate::card::{Card, Marks};
use crate::command::Call;
use crate::feature::class::naming::kind;
use crate::feature::learn::button_for_test;
use crate::model::{Lang, Refusal};
use crate::offload;
use crate::render::text::{decimal, label, lines, literal, short_side, small};
use crate::render::wording::t;
use crate::render::{Body, Button, File, Screen, Tone};
use crate::school::{Attempt, Kind, Role, Sitting, Status, StudentResult};
use crate::store::class::MarkedAnswer;

pub async fn screen(sitter: &Sitter<'_>, news: String) -> Result<Screen, Refusal> {
    let (lang, test) = (sitter.lang(), sitter.test());
    if let Some(screen) = decided(sitter.call, &sitter.sitting).await? {
        return Ok(screen);
    }
    let result = StudentResult::of(sitter.sitting.clone(), sitter.now());
    let body = Body::new(lang).text(news);
    let (tone, body, file) = match result.attempt {
        None => (Tone::Neutral, body.text(t!(lang, "test-absent")), None),
        Some(attempt) if sitter.marks_shown() => {
            let score = result
                .score()
                .map(|score| decimal(lang, score))
                .unwrap_or_default();
            let (body, file) = marked(
                sitter,
                attempt,
                body.text(t!(lang, "test-result", score = score)),
            )
            .await?;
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
    let screen = Screen::new(
        tone,
        sitter.title(),
        body.text(small(&label(&test.name))).finish(),
    );
    Ok(screen
        .with_files(file)
        .with_buttons(next_step(sitter).await?))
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
    let (lang, result) = (
        call.lang(),
        StudentResult::of(sitting.clone(), call.caller.at),
    );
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
    Ok(Some(Screen::new(
        Tone::Neutral,
        kind(lang, &sitting.test),
        body,
    )))
}

/// Adds each question to `body`. They all go in a file too, if they do not fit.
async fn marked(
    sitter: &Sitter<'_>,
    attempt: Attempt,
    body: Body,
) -> Result<(Body, Option<File>), Refusal> {
    let (lang, test) = (sitter.lang(), Arc::clone(&sitter.sitting.test));
    let answers = sitter.call.store().answers_of(attempt.id).await?;
    let (deck, order) = (Arc::clone(&sitter.paper.deck), Arc::clone(&sitter.order));
    let write = move || {
        let by_card: HashMap<u32, &MarkedAnswer> =
            answers.iter().map(|answer| (answer.card, answer)).collect();
        // A paper's blanks have been seen. Other questions that were never reached have not.
        let rows: Vec<Row<'_>> = order
            .iter()
            .map(|&card| Row {
                card: &deck.cards()[card as usize],
                answer: by_card.get(&card).copied(),
            })
            .filter(|row| test.kind == Kind::PagedExam || row.answer.is_some())
            .collect();
        let unanswered = match order.len().saturating_sub(attempt.answered as usize) {
            count @ 1.. if test.kind != Kind::Mastery => t!(lang, "test-unanswered", count = count),
            _ => String::new(),
        };
        let body = body
            .list(rows.iter().map(|row| row.markdown(lang)))
            .text(unanswered);
        let file = body
            .overflows()
            .then(|| File::of_lines(&test.name, rows.iter().map(Row::plain)));
        (body, file)
    };
    Ok(offload::run_urgent(write).await)
}

/// One question of a marked attempt.
struct Row<'a> {
    card: &'a Card,
    /// `None` for a blank on a paper.
    answer: Option<&'a MarkedAnswer>,
}

impl Row<'_> {
    fn typed(&self) -> &str {
        self.answer.map_or("", |answer| &answer.typed)
    }

    fn sign(&self) -> &'static str {
        match self.answer {
            None => "⬜",
            Some(MarkedAnswer { dropped: true, .. }) => "➖",
            Some(MarkedAnswer {
                earned: Marks::RIGHT,
                ..
            }) => "✅",
            Some(MarkedAnswer {
                earned: Marks::HALF,
                ..
            }) => "½",
            Some(_) => "❌",
        }
    }

    fn markdown(&self, lang: Lang) -> String {
        let (right, typed) = (short_side(&self.card.answer), literal(self.typed(), 70));
        let answer = match self.answer {
            None => t!(lang, "test-row-blank", answer = right),
            Some(MarkedAnswer { dropped: true, .. }) => {
                t!(lang, "test-row-dropped", answer = right)
            }
            Some(MarkedAnswer {
                earned: Marks::RIGHT,
                ..
            }) => right,
            Some(MarkedAnswer {
                earned: Marks::HALF,
                ..
            }) => {
                t!(lang, "test-row-half", answer = right, typed = typed)
            }
            Some(_) if self.typed().is_empty() => t!(lang, "test-row-skipped", answer = right),
            Some(_) => t!(lang, "test-row-wrong", answer = right, typed = typed),
        };
        match short_side(&self.card.prompt) {
            _ if self.card.prompt.is_blank() => format!("{} {answer}", self.sign()),
            prompt => format!("{} {prompt} → {answer}", self.sign()),
        }
    }

    fn plain(&self) -> String {
        let Card { prompt, answer, .. } = self.card;
        format!("{} {prompt} → {answer} ({})", self.sign(), self.typed())
    }
}

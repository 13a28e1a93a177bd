//! What a student sees once their attempt takes no more answers.

use std::collections::HashMap;
use std::sync::Arc;

use super::screens::PreviewAgain;
use super::sitter::Sitter;
use crate::card::{Card, MarkedAnswer, Marks};
use crate::model::{AttemptId, Lang, Refusal};
use crate::offload;
use crate::render::text::{label, length, lines, literal, paragraphs, short_side, small};
use crate::render::wording::t;
use crate::render::{Button, File, Screen, Tone};

const ANSWERS_ROOM: usize = 2600;

pub async fn screen(sitter: &Sitter<'_>, news: String) -> Result<Screen, Refusal> {
    let (lang, test, sitting) = (sitter.lang(), sitter.test(), &sitter.sitting);
    let counted = if sitting.is_preview {
        Some(sitter.attempt.id)
    } else {
        sitting.counted
    };
    let mut screen = match counted {
        None => Screen::remark(t!(lang, "test-absent")),
        Some(attempt) if sitter.marks_shown() => marked(sitter, attempt).await?,
        Some(_) => {
            let handed_in = t!(
                lang,
                "test-handed-in",
                answered = sitter.attempt.answered,
                total = test.length
            );
            let next = if test.sealed {
                t!(lang, "test-marks-after-release")
            } else {
                t!(lang, "test-marks-soon")
            };
            Screen::remark(lines([handed_in, next]))
        }
    };
    screen.title = sitter.title();
    screen.body = lines([paragraphs([news, screen.body]), small(&label(&test.name))]);
    let again = sitting
        .is_preview
        .then(|| Button::plain(t!(lang, "test-button-again"), PreviewAgain(test.id)));
    Ok(screen.with_buttons(again))
}

async fn marked(sitter: &Sitter<'_>, attempt: AttemptId) -> Result<Screen, Refusal> {
    let (lang, test, store) = (sitter.lang(), sitter.test().clone(), sitter.call.store());
    let (score, answers) = tokio::try_join!(store.score(attempt), store.marked_answers(attempt))?;
    let (deck, order) = (Arc::clone(&sitter.paper.deck), Arc::clone(&sitter.order));
    let screen = move || {
        let by_card: HashMap<u32, &MarkedAnswer> =
            answers.iter().map(|answer| (answer.card, answer)).collect();
        // A paper's blanks have been seen. Other questions that were never reached have not.
        let rows: Vec<Row<'_>> = order
            .iter()
            .map(|&card| Row {
                card: &deck.cards()[card as usize],
                answer: by_card.get(&card).copied(),
            })
            .filter(|row| test.paged || row.answer.is_some())
            .collect();
        let mut room = ANSWERS_ROOM;
        let fits = |row: &String| {
            room.checked_sub(length(row) + 1)
                .map(|left| room = left)
                .is_some()
        };
        let mut shown: Vec<String> = rows
            .iter()
            .map(|row| row.markdown(lang))
            .take_while(fits)
            .collect();
        let file = (shown.len() < rows.len()).then(|| {
            shown.push(t!(lang, "and-more", count = rows.len() - shown.len()));
            File::of_lines(&test.name, rows.iter().map(Row::plain))
        });
        let given = answers
            .iter()
            .filter(|answer| !answer.typed.is_empty())
            .count();
        let unanswered = order.len().saturating_sub(given);
        let body = paragraphs([
            t!(lang, "test-result", score = score.to_string()),
            lines(shown),
            match unanswered {
                0 => String::new(),
                count => t!(lang, "test-unanswered", count = count),
            },
        ]);
        Screen::new(Tone::Good, String::new(), body).with_files(file)
    };
    Ok(offload::run_urgent(screen).await)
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
                mark: Marks::RIGHT, ..
            }) => "✅",
            Some(MarkedAnswer {
                mark: Marks::HALF, ..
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
                mark: Marks::RIGHT, ..
            }) => right,
            Some(MarkedAnswer {
                mark: Marks::HALF, ..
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

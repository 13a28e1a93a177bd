//! The quiz as a race.

use unicode_segmentation::UnicodeSegmentation;

use super::quiz::{
    answer_form, ask, asked, in_brief, introduction, learn, listen, revealed, with_media_of,
};
use super::word::mask;
use crate::card::marking::Verdict;
use crate::feature::play::{Frame, View};
use crate::game::quiz::race::{Event, QUESTION_TIME, Race};
use crate::game::{Act, Placing, Rules};
use crate::model::{Caller, Lang, Player, Refusal, UserId};
use crate::render::question::{self, skip_button};
use crate::render::text::{
    countdown, dotted, length, lines, literal, medal, name, short_side, side, small,
};
use crate::render::wording::t;
use crate::render::{Body, Form, Screen, Tone};
use crate::session::{Aside, Placement, Scene, Update};

/// The leaders whose points stand under each question.
const RUNNING_SCORES: usize = 5;
/// A word is repeated beside its answer, but a whole clue would only bury it.
const REPEATED_PROMPT: usize = 24;

impl View for Race {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let rules = small(&t!(frame.lang(), "quiz-race-rules"));
        let news = lines([introduction(&self.paper, frame), rules]);
        next(self, news, frame)
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        let lang = frame.lang();
        let (question, verdict) = match event {
            Event::Tried { right: true } => {
                let card = self.paper.card(self.question);
                return Scene::aside(question::verdict(frame.reader, card, Verdict::Right));
            }
            Event::Tried { right: false } => {
                return Scene::aside(t!(frame.reader, "quiz-race-wrong"));
            }
            Event::Changed => {
                let update = Placement::Board.of(current(self, frame));
                let remnant = in_brief(&self.paper, self.question);
                return update.answering(remnant).into();
            }
            Event::Stopped(why) => return ending(self, frame.stop_reason(why), frame).into(),
            Event::Skipped { question } => (question, t!(lang, "quiz-race-skipped")),
            Event::Closed { question, scorers } => (question, credit(lang, &scorers)),
        };
        let card = revealed(&self.paper, self.paper.position(question));
        let answer = format!("**{}**", side(&card.answer));
        let solution = match short_side(&card.prompt) {
            prompt if card.prompt.is_blank() || length(&prompt) > REPEATED_PROMPT => answer,
            prompt => format!("{prompt} → {answer}"),
        };
        let update = next(self, lines([solution, verdict]), frame);
        with_media_of(update, &self.paper, question).into()
    }

    fn form(&self, _user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        Ok(answer_form(&self.paper, self.question, frame))
    }

    fn listen(&self, caller: &Caller, frame: &Frame<'_>) -> Result<Aside, Refusal> {
        Ok(listen(&self.paper, self.question, caller, frame))
    }
}

/// Names the players who were right, the fastest first.
fn credit(lang: Lang, scorers: &[Player]) -> String {
    let Some((first, others)) = scorers.split_first() else {
        return t!(lang, "quiz-race-nobody");
    };
    let first = t!(lang, "quiz-race-first", name = name(first));
    if others.is_empty() {
        return first;
    }
    let others: Vec<&str> = others.iter().map(|scorer| scorer.name.as_str()).collect();
    let names = literal(&others.join(", "), 300);
    lines([first, small(&t!(lang, "quiz-race-behind", names = names))])
}

/// The next question or else the ending, under `news`.
fn next(race: &Race, news: String, frame: &Frame<'_>) -> Update {
    let lang = frame.lang();
    if race.was_ignored() {
        ending(race, t!(lang, "quiz-race-ignored"), frame).under(news)
    } else if race.is_over() {
        ending(race, t!(lang, "quiz-race-over"), frame).under(news)
    } else {
        let update = Placement::Timed.of(current(race, frame));
        asked(update, news, &race.paper, race.question)
    }
}

fn current(race: &Race, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let hint = (race.is_hinted()).then(|| t!(lang, "hint", hint = outline(race)));
    let closes = race.closes().unwrap_or(frame.now + QUESTION_TIME);
    let clock = t!(lang, "ends", when = countdown(closes));
    let status = lines([hint.unwrap_or_default(), clock, running_scores(race)]);
    let mut skip = skip_button(lang, frame.control(Act::Skip));
    if let votes @ 1.. = race.skip_votes() {
        skip.label += &format!(" {votes}/{}", race.skip_votes_needed());
    }
    ask(&race.paper, race.question, status, [skip], frame)
}

/// The answer's first letter, unless that is all of it, and a blank for each of the others.
fn outline(race: &Race) -> String {
    let paper = &race.paper;
    let answer = paper.deck.key.main_answer(paper.position(race.question));
    let cells = Vec::from_iter(answer.graphemes(true));
    let is_shown = |place, cell: &str| match place {
        0 => cells.len() > 1 && cell.starts_with(char::is_alphanumeric),
        _ => matches!(cell, " " | "-" | "'"),
    };
    let numbered = cells.iter().enumerate();
    mask(numbered.map(|(place, &cell)| is_shown(place, cell).then_some(cell)))
}

fn running_scores(race: &Race) -> String {
    let placings = race.standings().into_iter();
    let scorers = placings.filter(|placing| placing.points > 0);
    let scores = scorers.map(|placing| format!("{} **{}**", name(placing.player), placing.points));
    match dotted(scores.take(RUNNING_SCORES)) {
        none if none.is_empty() => none,
        scores => format!("🏆 {scores}"),
    }
}

fn ending(race: &Race, heading: String, frame: &Frame<'_>) -> Update {
    let lang = frame.lang();
    let row = |placing: Placing<'_>| {
        let behind = race.behind(placing.player.id);
        let behind = (behind > 0).then(|| t!(lang, "quiz-race-times-behind", count = behind));
        let name = name(placing.player);
        Some(match placing.points {
            0 => format!("• {name} · {}", behind?),
            points => dotted([
                format!("{} {name}", medal(placing.rank)),
                t!(lang, "points", count = points),
                behind.unwrap_or_default(),
            ]),
        })
    };
    let rows = race.standings().into_iter().filter_map(row);
    let table = Body::one_of(3, lang).list(rows).finish();
    let body = lines([format!("### {heading}"), table]);
    let screen = frame.screen(Tone::Good, body);
    Placement::Turn.of(screen.with_buttons(learn(&race.paper, frame)))
}

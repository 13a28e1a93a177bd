//! The quiz, alone and as a race.

use crate::card::marking::Verdict;
use crate::card::{DeckRef, Paper, QuizOptions};
use crate::feature::play::PlayAgain;
use crate::feature::play::host::{Save, save_outcome};
use crate::feature::play::{Frame, View};
use crate::game::quiz::race::{self, QUESTION_TIME, Race};
use crate::game::quiz::{Solo, solo};
use crate::game::{Act, Rules, Setup, Suspended, count};
use crate::model::{Player, Refusal, Time, UserId};
use crate::render::question::{self, Question, QuestionAct, card_row, numbered, skip_button};
use crate::render::text::{fitted, lines, literal, name, paragraphs, short_side, side, small};
use crate::render::wording::t;
use crate::render::{Button, Form, Screen, Tone};
use crate::session::{Placement, Scene, Update};

pub fn introduction(paper: &Paper, frame: &Frame<'_>) -> String {
    question::introduction(
        frame.lang(),
        &paper.deck.name,
        paper.length(),
        paper.deck.language(),
    )
}

pub fn ask(
    paper: &Paper,
    question: usize,
    footnote: String,
    others: impl IntoIterator<Item = Button>,
    frame: &Frame<'_>,
) -> Screen {
    let title = numbered(&frame.title(), question, paper.length());
    Question::on(paper, question, frame.lang()).screen(
        title,
        footnote,
        |act| frame.control(game_act(act)),
        others,
    )
}

fn game_act(act: QuestionAct) -> Act {
    match act {
        QuestionAct::OpenForm => Act::OpenForm,
        QuestionAct::Text => Act::Text(0),
        QuestionAct::Skip => Act::Skip,
        QuestionAct::Choose(place) => Act::Choose(place),
        QuestionAct::Listen => Act::Listen,
    }
}

pub fn answer_form(paper: &Paper, question: usize, frame: &Frame<'_>) -> Form {
    question::form(
        frame.reader,
        paper.card(question),
        frame.control(Act::Text(0)),
    )
}

impl View for Solo {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        solo_screen(self, frame).under(introduction(&self.paper, frame))
    }

    fn scene(&self, event: solo::Event, frame: &Frame<'_>) -> Scene {
        let news = match event {
            solo::Event::Answered { question, verdict } => {
                question::verdict(frame.lang(), self.paper.card(question), verdict)
            }
            solo::Event::Stopped(why) => frame.stop_reason(why),
        };
        solo_screen(self, frame).under(news).into()
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        if user != self.player.id {
            return Err(Refusal::SomeoneElsesGame(self.player.clone()));
        }
        Ok(answer_form(&self.paper, self.answered, frame))
    }

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        if !self.missed.is_empty() {
            let missed = self.missed_positions().into_iter().map(count).collect();
            let retry = DeckRef::Missed(frame.settings.id);
            frame
                .services
                .library
                .keep(retry, self.paper.deck.clone(), Some(missed));
        }
        save_outcome(self, frame, at)
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Quiz(self.suspended()))
    }
}

fn solo_screen(quiz: &Solo, frame: &Frame<'_>) -> Update {
    if quiz.is_over() {
        return Placement::Turn.of(solo_result(quiz, frame));
    }
    let others = [
        skip_button(frame.lang(), frame.control(Act::Skip)),
        frame.give_up_button(),
    ];
    Placement::Turn.of(ask(
        &quiz.paper,
        quiz.answered,
        String::new(),
        others,
        frame,
    ))
}

fn solo_result(quiz: &Solo, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let score = t!(
        lang,
        "quiz-over",
        right = quiz.right(),
        total = quiz.paper.length()
    );
    let tone = if quiz.right() == quiz.paper.length() {
        Tone::Good
    } else {
        Tone::Neutral
    };
    let Setup::Quiz(_, mode, options) = frame.settings.setup else {
        return Screen::new(tone, frame.title(), score);
    };
    if quiz.missed.is_empty() {
        return Screen::new(tone, frame.title(), score);
    }
    let rows = quiz
        .missed_positions()
        .into_iter()
        .map(|card| card_row(&quiz.paper.deck.cards()[card]));
    let missed = lines([
        t!(lang, "quiz-missed"),
        fitted(lang, rows, 1800),
        small(&t!(lang, "quiz-review-tip")),
    ]);
    let retry = Setup::Quiz(
        DeckRef::Missed(frame.settings.id),
        mode,
        QuizOptions {
            count: None,
            ..options
        },
    );
    Screen::new(tone, frame.title(), paragraphs([score, missed])).with_buttons([Button::plain(
        t!(lang, "button-retry-missed"),
        PlayAgain(retry),
    )])
}

impl View for Race {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let rules = t!(frame.lang(), "quiz-race-rules");
        race_screen(self, frame).under(lines([introduction(&self.paper, frame), rules]))
    }

    fn scene(&self, event: race::Event, frame: &Frame<'_>) -> Scene {
        let news = match event {
            race::Event::Tried { right: true } => {
                let card = self.paper.card(self.question);
                return Scene::aside(question::verdict(frame.reader, card, Verdict::Right));
            }
            race::Event::Tried { right: false } => {
                return Scene::aside(t!(frame.reader, "quiz-race-wrong"));
            }
            race::Event::Closed { question, scorers } => reveal(self, question, &scorers, frame),
            race::Event::Stopped(why) => frame.stop_reason(why),
        };
        race_screen(self, frame).under(news).into()
    }

    fn form(&self, _user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        Ok(answer_form(&self.paper, self.question, frame))
    }
}

fn reveal(race: &Race, question: usize, scorers: &[Player], frame: &Frame<'_>) -> String {
    let (lang, card) = (frame.lang(), race.paper.card(question));
    let answer = format!("{} → **{}**", short_side(&card.prompt), side(&card.answer));
    let Some((first, others)) = scorers.split_first() else {
        return lines([t!(lang, "quiz-race-nobody"), answer]);
    };
    let others: Vec<&str> = others.iter().map(|scorer| scorer.name.as_str()).collect();
    let behind = (!others.is_empty()).then(|| {
        t!(
            lang,
            "quiz-race-behind",
            names = literal(&others.join(", "), 300)
        )
    });
    lines(
        [answer, t!(lang, "quiz-race-first", name = name(first))]
            .into_iter()
            .chain(behind),
    )
}

fn race_screen(race: &Race, frame: &Frame<'_>) -> Update {
    let lang = frame.lang();
    if !race.is_over() {
        let clock = small(&t!(
            lang,
            "quiz-race-time",
            seconds = QUESTION_TIME.as_secs()
        ));
        return Placement::Timed.of(ask(&race.paper, race.question, clock, [], frame));
    }
    let heading = if race.was_ignored() {
        t!(lang, "quiz-race-ignored")
    } else {
        t!(lang, "quiz-race-over")
    };
    let body = lines([heading, frame.standings(race.standings())]);
    Placement::Turn.of(Screen::new(Tone::Good, frame.title(), body))
}

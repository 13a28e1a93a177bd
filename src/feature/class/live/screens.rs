//! A live class round on the channel's screen.

use super::{MyPlace, record, standings};
use crate::card::{Answer, CardSummary};
use crate::feature::class::setting::NextStep;
use crate::feature::play::screens::quiz::{answer_form, ask, introduction, listen};
use crate::feature::play::{Frame, Save, View};
use crate::game::live::{Event, Live};
use crate::game::{Act, Rules};
use crate::model::{Caller, Player, Refusal, Time, UserId};
use crate::render::question::{card_row, numbered, prompt, with_answer_media};
use crate::render::text::{countdown, dotted, label, lines, name, paragraphs, side};
use crate::render::wording::t;
use crate::render::{Button, Form, Picture, Screen, Tone};
use crate::session::{Aside, Placement, Scene, Update};

const MISTAKES: usize = 3;

impl View for Live {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let rules = t!(
            frame.lang(),
            "live-rules",
            name = name(&self.teacher),
            seconds = self.limit.as_secs()
        );
        let teams = self
            .teams
            .map(|teams| t!(frame.lang(), "live-teams-rules", teams = teams));
        let graded = match self.graded {
            true => t!(frame.lang(), "live-graded"),
            false => t!(frame.lang(), "live-ungraded"),
        };
        let parts = [introduction(&self.paper, frame), lines([rules, graded])];
        let body = paragraphs(parts.into_iter().chain(teams));
        let screen = Screen::new(Tone::Waiting, frame.title(), body);
        Placement::Board.of(screen.with_buttons([frame.start_button()]))
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        Scene::from(match event {
            Event::Asked { closes } => Placement::Timed.of(question(self, closes, frame)),
            // Renewing the screen would send its picture again.
            Event::Recounted { .. } if has_picture(self) => return Scene::default(),
            Event::Previewed => return Scene::aside(t!(frame.reader, "live-preview")),
            Event::Recounted { closes } => Placement::Board.of(question(self, closes, frame)),
            Event::Answered(student, answer) => return received(self, student, answer, frame),
            Event::Revealed => {
                let row = card_row(self.paper.card(self.question()));
                Placement::Board.of(reveal(self, frame)).leaving(row)
            }
            Event::Stopped(why) => {
                let body = paragraphs([frame.stop_reason(why), podium(self, frame)]);
                let screen = Screen::new(Tone::Neutral, frame.title(), body);
                Placement::Board.of(screen.with_buttons(controls(self, frame)))
            }
        })
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        self.check_may_answer(user)?;
        Ok(answer_form(&self.paper, self.question(), frame))
    }

    fn listen(&self, caller: &Caller, frame: &Frame<'_>) -> Result<Aside, Refusal> {
        Ok(listen(&self.paper, self.question(), caller, frame))
    }

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        let store = frame.services.store.clone();
        let test = self.test;
        let length = self.recorded_length();
        Box::pin(async move {
            record::end_round(&store, test, length, at)
                .await
                .map(|()| Vec::new())
        })
    }
}

/// The student hears that an answer is in only once it is on disk.
fn received(live: &Live, student: Player, answer: Answer, frame: &Frame<'_>) -> Scene {
    let lang = frame.reader;
    let store = frame.services.store.clone();
    let test = live.test;
    let team = live.scores().team_of(student.id);
    let team = team.map(|team| standings::team_name(lang, team));
    let team = team.map(|team| t!(lang, "live-your-team", team = team));
    let received = t!(lang, "live-received", answer = label(&answer.typed));
    let screen = Screen::untitled(lines([received].into_iter().chain(team)));
    let saved = async move {
        record::save_answer(&store, test, &student, &answer).await?;
        Ok(screen)
    };
    Scene {
        update: None,
        aside: Some(Aside::or_refusal(lang, saved)),
    }
}

/// The buttons that answer nothing, which have a row of their own.
fn controls(live: &Live, frame: &Frame<'_>) -> impl Iterator<Item = Button> {
    let lang = frame.lang();
    let next = Button::plain(t!(lang, "button-next"), frame.control(Act::Next));
    let place = Button::plain(t!(lang, "button-my-place"), MyPlace(frame.settings.id));
    let pause = Button::plain(t!(lang, "button-pause"), frame.control(Act::Pause));
    let report = Button::plain(t!(lang, "report-title"), NextStep::Report(live.test));
    let has_players = live.scores().players() > 0;
    [
        (!live.is_over()).then_some(next),
        live.next_question().map(|_| pause),
        (has_players || !live.is_over()).then_some(place),
        (has_players && live.is_over()).then_some(report),
    ]
    .into_iter()
    .flatten()
}

fn has_picture(live: &Live) -> bool {
    let card = live.paper.card(live.question());
    card.prompt.media().picture.is_some()
}

fn question(live: &Live, closes: Time, frame: &Frame<'_>) -> Screen {
    let ends = t!(frame.lang(), "ends", when = countdown(closes));
    let answered = t!(frame.lang(), "live-answered", count = live.answers.len());
    let answered = (!has_picture(live)).then_some(answered);
    let status = dotted([ends].into_iter().chain(answered));
    ask(&live.paper, live.question(), status, [], frame).with_buttons(controls(live, frame))
}

fn reveal(live: &Live, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let card = live.paper.card(live.question());
    let summary = CardSummary::of(live.answers.values());
    let right = t!(
        lang,
        "live-right",
        answer = side(&card.answer),
        right = summary.right,
        total = summary.answered
    );
    let split = lines([prompt(card), right, mistakes(live, &summary, frame)]);
    let standings = match live.is_over() {
        true => podium(live, frame),
        false => standings::leaders(lang, &live.scores()),
    };
    let body = paragraphs([split, standings]);
    let title = numbered(&frame.title(), live.question(), live.paper.length());
    let screen = Screen {
        picture: card.prompt.media().picture.map(Picture::Stored),
        ..Screen::new(Tone::Good, title, body).with_buttons(controls(live, frame))
    };
    with_answer_media(screen, card)
}

/// A typed answer shows only if it is shared, so that no one student can write on the screen.
fn mistakes(live: &Live, summary: &CardSummary, frame: &Frame<'_>) -> String {
    let mut rows = Vec::new();
    let mut others = summary.answered - summary.right;
    for (typed, times) in summary.mistakes.iter().take(MISTAKES) {
        if *times > 1 || live.paper.questions.choices {
            rows.push(t!(
                frame.lang(),
                "live-wrong",
                answer = frame.quote(typed),
                count = *times
            ));
            others -= times;
        }
    }
    rows.extend((others > 0).then(|| t!(frame.lang(), "live-others", count = others)));
    lines(rows)
}

fn podium(live: &Live, frame: &Frame<'_>) -> String {
    paragraphs([
        t!(frame.lang(), "live-over"),
        standings::podium(frame.lang(), &live.scores()),
    ])
}

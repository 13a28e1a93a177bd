//! A live class round on the channel's screen.

use crate::card::{Answer, CardSummary};
use crate::feature::play::screens::quiz::{answer_form, ask, introduction};
use crate::feature::play::{Frame, Save, View};
use crate::game::live::{Event, Live};
use crate::game::{Act, Rules};
use crate::model::{Player, Refusal, Time, UserId};
use crate::render::question::{numbered, prompt};
use crate::render::text::{countdown, dotted, label, lines, name, paragraphs, side, small};
use crate::render::wording::t;
use crate::render::{self, Button, Form, Screen, Tone};
use crate::session::{Aside, Placement, Scene, Update};

const LEADERS: usize = 5;
const MISTAKES: usize = 3;

impl View for Live {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let rules = t!(
            frame.lang(),
            "live-rules",
            name = name(&self.teacher),
            seconds = self.limit.as_secs()
        );
        let body = paragraphs([introduction(&self.paper, frame), rules]);
        let screen = Screen::new(Tone::Waiting, frame.title(), body);
        Placement::Board.of(screen.with_buttons([frame.start_button()]))
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        Scene::from(match event {
            Event::Asked { closes } => Placement::Timed.of(question(self, closes, frame)),
            Event::Recounted { closes } => Placement::Board.of(question(self, closes, frame)),
            Event::Answered(student, answer) => return received(self, student, answer, frame),
            Event::Revealed => Placement::Board.of(reveal(self, frame)),
            Event::Stopped(why) => {
                let body = paragraphs([frame.stop_reason(why), leaders(self, frame)]);
                Placement::Board.of(Screen::new(Tone::Neutral, frame.title(), body))
            }
        })
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        self.check_may_answer(user)?;
        Ok(answer_form(&self.paper, self.question(), frame))
    }

    fn save(&self, frame: &Frame<'_>, _at: Time) -> Save {
        let (store, test, length) = (
            frame.services.store.clone(),
            self.test,
            self.recorded_length(),
        );
        Box::pin(async move {
            store
                .end_live_round(test, length)
                .await
                .map(|()| Vec::new())
        })
    }
}

/// The student hears that an answer is in only once it is on disk.
fn received(live: &Live, student: Player, answer: Answer, frame: &Frame<'_>) -> Scene {
    let (lang, store) = (frame.reader, frame.services.store.clone());
    let (space, test) = (frame.settings.space(), live.test);
    let screen = Screen::remark(t!(lang, "live-received", answer = label(&answer.typed)));
    let saved = async move {
        match store.save_live_answer(space, test, student, answer).await {
            Ok(()) => screen,
            Err(error) => render::refusal(lang, &error.into()),
        }
    };
    Scene {
        update: None,
        aside: Some(Aside::Later(Box::pin(saved))),
    }
}

fn next_button(frame: &Frame<'_>) -> Button {
    Button::plain(t!(frame.lang(), "button-next"), frame.control(Act::Next))
}

fn question(live: &Live, closes: Time, frame: &Frame<'_>) -> Screen {
    let status = dotted([
        t!(frame.lang(), "ends", when = countdown(closes)),
        t!(frame.lang(), "live-answered", count = live.answers.len()),
    ]);
    ask(
        &live.paper,
        live.question(),
        status,
        [next_button(frame)],
        frame,
    )
}

fn reveal(live: &Live, frame: &Frame<'_>) -> Screen {
    let (lang, card) = (frame.lang(), live.paper.card(live.question()));
    let summary = CardSummary::of(live.answers.values());
    let right = t!(
        lang,
        "live-right",
        answer = side(&card.answer),
        right = summary.right,
        total = summary.answered
    );
    let split = lines([prompt(card), right, mistakes(live, &summary, frame)]);
    let body = paragraphs([split, leaders(live, frame)]);
    let title = numbered(&frame.title(), live.question(), live.paper.length());
    Screen::new(Tone::Good, title, body).with_buttons((!live.is_over()).then(|| next_button(frame)))
}

/// A typed answer shows only if it is shared, so that no one student can write on the screen.
fn mistakes(live: &Live, summary: &CardSummary, frame: &Frame<'_>) -> String {
    let (mut rows, mut others) = (Vec::new(), summary.answered - summary.right);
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

/// Those without points are left out, so that nobody is shown up in public.
fn leaders(live: &Live, frame: &Frame<'_>) -> String {
    let leaders = live
        .standings()
        .into_iter()
        .filter(|placing| placing.points > 0);
    let table = frame.standings(leaders.take(LEADERS));
    if !live.is_over() {
        return table;
    }
    let tip = (!live.standings().is_empty()).then(|| small(&t!(frame.lang(), "live-report-tip")));
    lines(
        [t!(frame.lang(), "live-over"), table]
            .into_iter()
            .chain(tip),
    )
}

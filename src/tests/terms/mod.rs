//! Random terms, whose gradebooks must agree with a model of the marks.

mod effort;
mod model;

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::files::columns;
use super::stage::{Stage, person};
use crate::model::ControlId;
use crate::render::Input;
use model::{CARDS, Kind, STUDENTS, Test};

const TERMS: u64 = 6;
const STEPS: usize = 90;
const TESTS: usize = 3;

struct Term<'a> {
    stage: &'a mut Stage,
    rng: StdRng,
    /// The clock moves by whole hours and all deadlines are at half past, so none is a close call.
    now: u32,
    tests: Vec<Test>,
    starts: Vec<ControlId>,
    log: String,
}

#[tokio::test]
async fn random_terms_agree_with_the_model() {
    let mut stage = Stage::new("unused").await;
    for seed in 0..TERMS {
        stage
            .play(&format!(
                "in {}\nrole Ann; Bob; Cat\nTeacher: /class roster role:8",
                100 + seed
            ))
            .await;
        let mut term = Term {
            stage: &mut stage,
            rng: StdRng::seed_from_u64(seed),
            now: 0,
            tests: Vec::new(),
            starts: Vec::new(),
            log: format!("term {seed}\n"),
        };
        for step in 0..STEPS {
            match step % (STEPS / TESTS) {
                0 => term.set().await,
                _ => term.step().await,
            }
            for test in &mut term.tests {
                test.hand_in_released(term.now);
            }
            if step % 3 == 2 {
                term.compare().await;
            }
        }
    }
}

impl Term<'_> {
    async fn play(&mut self, lines: &str) {
        self.log.extend([lines, "\n"]);
        self.stage.play(lines).await;
    }

    fn offers(&self, label: &str) -> bool {
        let shown = &self.stage.room.state().shown;
        shown
            .iter()
            .any(|message| message.screen.buttons().any(|button| button.label == label))
    }

    /// Every test has words of its own, so that no exam holds another test back.
    fn word(&self, stem: &str, test: usize, card: usize) -> String {
        format!("{stem}{}t{test}c{card}", self.stage.place.channel.0)
    }

    /// In the model's time, and as it is typed.
    fn deadline(&mut self) -> (u32, String) {
        let minutes = 30 + 60 * self.rng.random_range(0..3);
        (self.now + minutes, format!("due:{minutes}m"))
    }

    async fn set(&mut self) {
        let test = self.tests.len();
        let due = self.rng.random_bool(0.6).then(|| self.deadline());
        let (kind, minutes, command) = *[
            (Kind::Homework, None, "assign"),
            (Kind::Exam, None, "assign feedback:later"),
            (Kind::Paper, None, "exam"),
            (Kind::Paper, Some(90), "exam minutes:90"),
        ]
        .choose(&mut self.rng)
        .unwrap();
        let deck = self.word("deck", test, 0);
        let (due, typed) = due.unzip();
        let card = |card| {
            format!(
                "{}:{}\n",
                self.word("ask", test, card),
                self.word("right", test, card)
            )
        };
        self.stage
            .attach("deck.txt", String::from_iter((0..CARDS).map(card)));
        self.play(&format!("Teacher: /deck add file:deck.txt name:{deck}"))
            .await;
        self.play(&format!(
            "Teacher: /class {command} deck:{deck} name:T{test} {}",
            typed.unwrap_or_default()
        ))
        .await;
        self.starts
            .push(self.stage.button(&person("Ann"), "Start").1);
        self.tests.push(Test {
            kind,
            due,
            minutes,
            weight: u32::from(kind != Kind::Homework),
            ..Test::default()
        });
    }

    async fn step(&mut self) {
        let now = self.now;
        let newest = self.tests.len() - 1;
        let index = self.rng.random_range(0..=newest + 2).min(newest);
        let who = self.rng.random_range(0..STUDENTS.len());
        let number = self.rng.random_range(0..4);
        let (until, due) = self.deadline();
        let choice = self.rng.random_range(0..26);
        let test = &mut self.tests[index];
        let name = STUDENTS[who];
        let command = match choice {
            0..10 => return self.sit(index, who).await,
            10..12 => return self.rule(index).await,
            12 => return self.drop_or_restore(index).await,
            13..15 => {
                self.now += 60;
                self.log += "an hour passes\n";
                return tokio::time::advance(Duration::from_hours(1)).await;
            }
            15 => {
                test.close();
                "close".to_owned()
            }
            16 if test.kind != Kind::Homework && !test.released => {
                test.close();
                test.released = true;
                self.play(&format!("Teacher: /class release test:T{index}"))
                    .await;
                if self.offers("Release") {
                    self.play("Teacher presses Release").await;
                }
                return;
            }
            16..18 => {
                (test.due, test.closed) = (Some(until), false);
                format!("edit {due}")
            }
            18..22 => {
                test.allow(who, until, number < 2, now);
                format!("allow student:{name} {due} retake:{}", number < 2)
            }
            22 => {
                test.students[who].best = number > 0;
                format!("allow student:{name} best:{}", number > 0)
            }
            23 => {
                let never_ends = test.kind == Kind::Homework && test.due.is_none() && !test.closed;
                if !never_ends {
                    test.weight = number;
                }
                format!("edit weight:{number}")
            }
            _ => {
                let halves = self.rng.random_range(0..=2 * test.out_of());
                let (entered, excused, score) = match number {
                    0 => (
                        Some((halves, test.out_of())),
                        false,
                        (f64::from(halves) / 2.0).to_string(),
                    ),
                    1 => (None, true, "excused".to_owned()),
                    _ => (None, false, "none".to_owned()),
                };
                test.students[who].decide(entered, excused);
                format!("mark student:{name} score:{score}")
            }
        };
        self.play(&format!("Teacher: /class {command} test:T{index}"))
            .await;
    }

    async fn sit(&mut self, index: usize, who: usize) {
        let name = STUDENTS[who];
        self.log += &format!("{name} starts T{index}\n");
        self.stage.room.state().shown.clear();
        self.stage
            .press(&person(name), &self.starts[index], Input::default(), None)
            .await
            .unwrap();
        self.tests[index].start(who, self.now);
        let is_writing = self.tests[index].is_writing(who, self.now);
        assert_eq!(
            self.offers("Answer"),
            is_writing,
            "{}{}",
            self.log,
            self.stage.last_shown().text()
        );
        let count = self.rng.random_range(0..=CARDS);
        if !is_writing || count == 0 {
            return;
        }
        let stems = [(); CARDS].map(|()| {
            *["right", "right", "near", "far"]
                .choose(&mut self.rng)
                .unwrap()
        });
        let mut answers: [String; CARDS] =
            std::array::from_fn(|card| self.word(stems[card], index, card));
        let is_paper = self.tests[index].kind == Kind::Paper;
        let go = self.tests[index].students[who].goes.last_mut().unwrap();
        let mut lines = String::new();
        if is_paper {
            answers[self.rng.random_range(0..=CARDS)..].fill(String::new());
            go.handed_in = count == CARDS;
            go.has_work |= go.answers != answers || go.handed_in;
            lines += &format!("{name} fills Answer: {}\n", answers.join("|"));
            lines += &format!("{name} presses Hand in\n").repeat(2 * usize::from(go.handed_in));
            go.answers = answers;
        } else {
            for (blank, answer) in go
                .answers
                .iter_mut()
                .zip(answers)
                .filter(|(old, _)| old.is_empty())
                .take(count)
            {
                lines += &format!("{name} fills Answer: {answer}\n");
                *blank = answer;
            }
            (go.has_work, go.handed_in) = (true, !go.answers[CARDS - 1].is_empty());
        }
        self.play(lines.trim_end()).await;
    }

    /// On whichever answer the desk shows first.
    async fn rule(&mut self, index: usize) {
        self.play(&format!("Teacher: /class mark test:T{index}"))
            .await;
        if self.offers("Half") {
            let desk = self.stage.last_shown().text();
            let halves = self.rng.random_range(0..3);
            let answer = desk.split(['“', '”']).nth(1).unwrap();
            self.tests[index].rulings.insert(answer.to_owned(), halves);
            self.play(&format!(
                "Teacher presses {}",
                ["Wrong", "Half", "Right"][halves as usize]
            ))
            .await;
        }
    }

    async fn drop_or_restore(&mut self, index: usize) {
        let test = &mut self.tests[index];
        let card = self.rng.random_range(0..CARDS);
        let (sign, button) = if test.dropped[card] {
            ("🚫", "Undo")
        } else {
            ("", "Drop question")
        };
        test.dropped[card] = !test.dropped[card] && test.out_of() > 1;
        self.play(&format!("Teacher: /class mark test:T{index}\nTeacher picks {sign} {}. ask\nTeacher presses {button}", card + 1)).await;
    }

    async fn compare(&mut self) {
        let is_zero = self.rng.random();
        let view = if is_zero { "" } else { "missing:blank" };
        self.stage
            .play(&format!("Teacher: /class grades {view}"))
            .await;
        let wanted = [
            &["T0", "T1", "T2"][..self.tests.len()],
            &["Percent", "Missing"],
        ]
        .concat();
        let expected = Vec::from_iter(
            (0..STUDENTS.len()).map(|who| model::row(&self.tests, who, self.now, is_zero)),
        );
        assert_eq!(
            columns(self.stage, &wanted),
            expected,
            "{}{:?}",
            self.log,
            self.tests
        );
    }
}

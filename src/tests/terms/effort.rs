//! Once a test has ended, doing more or better never gives a lower grade.
//!
//! The teacher treats three students alike. At every turn Ann does at least as much and as well as
//! Bob, and Bob as Cat, so their percentages must stay in that order.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::model::{CARDS, STUDENTS};
use crate::model::ControlId;
use crate::render::Input;
use crate::tests::files::columns;
use crate::tests::stage::{Stage, person};

const TERMS: u64 = 12;
const WEEKS: usize = 3;

struct Term<'a> {
    stage: &'a mut Stage,
    rng: StdRng,
    log: String,
}

/// A test that has been set. `deck` is also in each of its words.
struct Set {
    name: String,
    deck: String,
    is_paper: bool,
    start: ControlId,
}

#[tokio::test]
async fn doing_more_or_better_never_gives_a_lower_grade() {
    let mut stage = Stage::new("unused").await;
    let mut compared = 0;
    for seed in 0..TERMS {
        let mut term = Term {
            stage: &mut stage,
            rng: StdRng::seed_from_u64(seed),
            log: String::new(),
        };
        term.play(&format!(
            "in {}\nrole Ann; Bob; Cat\nTeacher: /class roster role:8",
            100 + seed
        ))
        .await;
        for week in 0..WEEKS {
            term.week(&format!("t{seed}w{week}")).await;
            term.play("Teacher: /class grades").await;
            let cells = columns(term.stage, &["Percent"]);
            let percents = Vec::from_iter(
                cells
                    .iter()
                    .map(|cell| cell.trim_end_matches('%').parse::<u32>().ok()),
            );
            // Everyone has a percentage or nobody has, since doing nothing must not avoid a grade.
            let is_alike = percents
                .iter()
                .all(|own| own.is_some() == percents[0].is_some());
            assert!(
                is_alike && percents.iter().rev().is_sorted(),
                "{percents:?}\n{}",
                term.log
            );
            compared += u32::from(percents[0] != percents[2]);
        }
    }
    assert!(
        compared > 20,
        "only {compared} gradebooks told the students apart"
    );
}

impl Term<'_> {
    async fn play(&mut self, lines: &str) {
        self.log.extend([lines, "\n"]);
        self.stage.play(lines).await;
    }

    async fn hours_pass(&mut self) {
        self.log += "two hours pass\n";
        tokio::time::advance(Duration::from_hours(2)).await;
        self.stage.settle().await;
    }

    /// Homework, and mostly an exam on the same cards, which may cut the homework short.
    async fn week(&mut self, deck: &str) {
        let cards = (0..CARDS).map(|card| format!("ask{deck}c{card}:right{deck}c{card}\n"));
        self.stage.attach("deck.txt", String::from_iter(cards));
        self.play(&format!("Teacher: /deck add file:deck.txt name:{deck}"))
            .await;
        let homework = self.set("assign", deck, "H").await;
        if self.rng.random() {
            self.play(&format!(
                "Teacher: /class edit test:{} weight:2",
                homework.name
            ))
            .await;
        }
        self.sit(&homework).await;
        if self.rng.random() {
            self.hours_pass().await;
            self.retake(&homework).await;
        }
        if self.rng.random_bool(0.8) {
            let commands = ["exam", "exam minutes:20", "assign feedback:later"];
            let command = commands.choose(&mut self.rng).unwrap();
            let exam = self.set(command, deck, "E").await;
            self.sit(&exam).await;
            self.hours_pass().await;
            self.play(&format!(
                "Teacher: /class release test:{}\n> are out",
                exam.name
            ))
            .await;
            if self.rng.random() {
                self.retake(&exam).await;
            }
        }
        self.hours_pass().await;
    }

    async fn set(&mut self, command: &str, deck: &str, prefix: &str) -> Set {
        let name = format!("{prefix}{deck}");
        self.play(&format!(
            "Teacher: /class {command} deck:{deck} name:{name} due:90m"
        ))
        .await;
        Set {
            name,
            deck: deck.to_owned(),
            is_paper: command.starts_with("exam"),
            start: self.stage.button(&person("Ann"), "Start").1,
        }
    }

    async fn retake(&mut self, test: &Set) {
        for student in STUDENTS {
            let line = format!(
                "Teacher: /class allow test:{} student:{student} retake:true due:90m",
                test.name
            );
            self.play(&line).await;
        }
        self.sit(test).await;
    }

    /// One number below `bound` for each student, highest first.
    fn in_order(&mut self, bound: usize) -> [usize; STUDENTS.len()] {
        let mut numbers = STUDENTS.map(|_| self.rng.random_range(0..bound));
        numbers.sort_by_key(|&number| std::cmp::Reverse(number));
        numbers
    }

    async fn sit(&mut self, test: &Set) {
        // The steps are "Start", each answer, and "Hand in".
        let steps = self.in_order(CARDS + 4);
        let knows = [(); CARDS].map(|()| self.in_order(2));
        for (who, student) in STUDENTS
            .into_iter()
            .enumerate()
            .filter(|&(who, _)| steps[who] > 0)
        {
            self.log += &format!("{student} starts {}\n", test.name);
            let start = self
                .stage
                .press(&person(student), &test.start, Input::default(), None);
            start.await.unwrap();
            let answer = |card: usize| {
                format!(
                    "{}{}c{card}",
                    ["wrong", "right"][knows[card][who]],
                    test.deck
                )
            };
            let answers = Vec::from_iter((0..CARDS).take(steps[who] - 1).map(answer));
            for form in answers.chunks(if test.is_paper { CARDS } else { 1 }) {
                self.play(&format!("{student} fills Answer: {}", form.join("|")))
                    .await;
            }
            if test.is_paper && steps[who] > CARDS + 1 {
                self.play(&format!("{student} presses Hand in\n").repeat(2))
                    .await;
            }
        }
    }
}

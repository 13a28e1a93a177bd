//! A class and the daily word, which go on beside the games and through their restarts.

use std::collections::HashMap;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::model::ControlId;
use crate::render::Input;
use crate::tests::room::Message;
use crate::tests::stage::{HERE, Stage, person};

const STUDENTS: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];
const ANSWERS: [&str; 3] = ["snow", "rain", "wind"];
const DAY_MILLIS: i64 = 86_400_000;

/// What everyone has done, to hold against what the bot says of it.
#[derive(Default)]
pub struct School {
    test: Option<Test>,
    /// Each player's guesses by day, and whether the last of them was right.
    daily: HashMap<(i64, &'static str), (u32, bool)>,
    pub reports: u32,
}

struct Test {
    post: Message,
    start: ControlId,
    is_paper: bool,
    /// Whether each answer so far was right.
    marks: HashMap<&'static str, Vec<bool>>,
}

pub fn day(stage: &Stage) -> i64 {
    stage.room.now().0 / DAY_MILLIS
}

impl School {
    pub async fn open(stage: &mut Stage) -> Self {
        stage.attach("weather.txt", "lumi:snow\nsade:rain\ntuuli:wind");
        stage
            .play(
                "Teacher: /deck add file:weather.txt hidden:true
                 Teacher: /admin settings daily:10
                 Teacher: /daily",
            )
            .await;
        Self::default()
    }

    pub fn daily_goes(&self) -> usize {
        self.daily.len()
    }

    pub async fn step(&mut self, stage: &mut Stage, rng: &mut StdRng) {
        stage.place = HERE;
        let student = *STUDENTS.choose(rng).unwrap();
        match (&mut self.test, rng.random_range(0..16)) {
            (_, 0..3) => self.guess_daily(stage, student, rng.random_bool(0.2)).await,
            (None, _) => self.test = Some(Test::set(stage, rng.random()).await),
            (Some(test), 3) => {
                test.end(stage).await;
                (self.test, self.reports) = (None, self.reports + 1);
            }
            (Some(test), _) => test.answer(stage, student, rng.random()).await,
        }
    }

    async fn guess_daily(&mut self, stage: &mut Stage, player: &'static str, solves: bool) {
        let day = day(stage);
        let (guesses, solved) = self.daily.entry((day, player)).or_default();
        stage.play(&format!("{player}: /daily")).await;
        if !*solved {
            (*guesses, *solved) = (*guesses + 1, solves);
            // The same letter twice running would count once, as a double tap.
            let guess = if solves {
                "banana"
            } else {
                ["a", "z"][*guesses as usize % 2]
            };
            stage.play(&format!("{player} fills Guess: {guess}")).await;
        }
        let said = if *solved { "in " } else { "" };
        stage.play(&format!(">> {said}{guesses} guess")).await;
        let is_solved = |day: &i64| matches!(self.daily.get(&(*day, player)), Some((_, true)));
        if let streak @ 2.. = (0..=day).rev().take_while(is_solved).count() {
            stage.play(&format!(">> 🔥 {streak}-day streak")).await;
        }
    }
}

impl Test {
    async fn set(stage: &mut Stage, is_paper: bool) -> Self {
        let command = if is_paper { "exam" } else { "assign" };
        stage
            .play(&format!("Teacher: /class {command} deck:weather"))
            .await;
        let (post, start) = stage.button(&person("Ann"), "Start");
        Self {
            post,
            start,
            is_paper,
            marks: HashMap::new(),
        }
    }

    /// A paper's one page is written afresh, and homework goes on to its next question.
    async fn answer(&mut self, stage: &mut Stage, student: &'static str, rights: [bool; 3]) {
        let marks = self.marks.entry(student).or_default();
        let asked = match (self.is_paper, marks.len()) {
            (true, _) => 0..ANSWERS.len(),
            (false, answered) if answered < ANSWERS.len() => answered..answered + 1,
            (false, _) => return,
        };
        marks.truncate(asked.start);
        marks.extend(&rights[asked.clone()]);
        let typed: Vec<&str> = asked
            .map(|card| if rights[card] { ANSWERS[card] } else { "fog" })
            .collect();
        stage
            .press(
                &person(student),
                &self.start,
                Input::Nothing,
                Some(&self.post),
            )
            .await
            .unwrap();
        stage
            .play(&format!("{student} fills Answer: {}", typed.join("|")))
            .await;
    }

    async fn end(&self, stage: &mut Stage) {
        stage.play("Teacher: /class close").await;
        if self.is_paper {
            stage.play("Teacher presses Release").await;
            let shown = stage.room.state().shown.clone();
            let is_notice = |message: &&Message| message.text().contains("are out. Press");
            assert_eq!(shown.iter().filter(is_notice).count(), 1);
        }
        stage.play("Teacher: /class report").await;
        for (student, marks) in &self.marks {
            let right = marks.iter().filter(|&&right| right).count();
            stage.play(&format!(">> {student} · {right}/3")).await;
        }
    }
}

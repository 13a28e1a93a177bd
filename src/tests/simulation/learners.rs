//! Learn, and mastery homework in two parallel classes, against a model of what is known.

use std::collections::HashMap;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::model::{ChannelId, ControlId};
use crate::render::Input;
use crate::tests::learn::numbered_cards;
use crate::tests::stage::{Stage, person};

const CARDS: usize = 14;
/// The channel of each class, and its student.
const CLASSES: [(i64, &str); 2] = [(11, "Fay"), (12, "Gus")];

/// For each student and card, how many more right answers it needs.
#[derive(Default)]
struct Model(HashMap<(&'static str, usize), u8>);

impl Model {
    fn note(&mut self, student: &'static str, card: usize, right: bool) {
        let needs = self.0.entry((student, card)).or_insert(1);
        *needs = if right { needs.saturating_sub(1) } else { 2 };
    }

    fn known(&self, student: &str) -> usize {
        self.0
            .iter()
            .filter(|((own, _), needs)| *own == student && **needs == 0)
            .count()
    }
}

#[derive(Default)]
pub struct Learners {
    memory: Model,
    /// Each class's "Start", and what has been typed in the homework alone.
    homework: Option<(Vec<ControlId>, Model)>,
    pub forms: u32,
    pub reports: u32,
}

impl Learners {
    pub async fn open(stage: &mut Stage) -> Self {
        stage.attach("words.txt", numbered_cards(CARDS));
        stage.play("Teacher: /deck add file:words.txt").await;
        for (channel, student) in CLASSES {
            stage.place.channel = ChannelId(channel);
            stage
                .play(&format!(
                    "Teacher: /class student student:{student} name:{student}"
                ))
                .await;
        }
        Self::default()
    }

    pub async fn step(&mut self, stage: &mut Stage, rng: &mut StdRng) {
        let class = *[0, 1].choose(rng).unwrap();
        let (channel, student) = CLASSES[class];
        stage.place.channel = ChannelId(channel);
        match (&mut self.homework, rng.random_range(0..24)) {
            (_, 0) => {
                stage.spend(&format!("{student}: /study deck:words")).await;
                if stage.offers("Forget") {
                    stage
                        .spend(&format!("{student} presses Forget\n").repeat(2))
                        .await;
                    self.memory.0.retain(|(own, _), _| *own != student);
                }
            }
            (_, 1..10) => {
                stage
                    .spend(&format!(
                        "{student}: /study deck:words\n{student} presses Learn"
                    ))
                    .await;
                self.answer(stage, student, false, rng).await;
            }
            (None, _) => self.homework = Some((set(stage).await, Model::default())),
            (Some((_, typed)), 10) => {
                for (channel, student) in CLASSES {
                    stage.place.channel = ChannelId(channel);
                    stage
                        .spend("Teacher: /class close\nTeacher: /class report")
                        .await;
                    if typed.0.keys().any(|(own, _)| *own == student) {
                        stage
                            .play(&format!(">> {student} · {}/{CARDS}", typed.known(student)))
                            .await;
                    }
                    stage.play(">> of 1 finished").await;
                }
                (self.homework, self.reports) = (None, self.reports + 1);
            }
            (Some((starts, _)), _) => {
                stage
                    .press(&person(student), &starts[class], Input::Nothing, None)
                    .await
                    .unwrap();
                self.answer(stage, student, true, rng).await;
            }
        }
        let known = self.memory.known(student);
        stage
            .spend(&format!(
                "{student}: /study\n>> words · {known}/{CARDS} known"
            ))
            .await;
    }

    /// Sends the next form, if there is one.
    async fn answer(
        &mut self,
        stage: &mut Stage,
        student: &'static str,
        is_homework: bool,
        rng: &mut StdRng,
    ) {
        if stage.offers("Next") {
            stage.spend(&format!("{student} presses Next")).await;
        }
        if !stage.offers("Answer") {
            return;
        }
        let mut typed = self
            .homework
            .as_mut()
            .filter(|_| is_homework)
            .map(|(_, typed)| typed);
        let knows = |card| {
            let right = rng.random_bool(0.8);
            self.memory.note(student, card, right);
            if let Some(typed) = &mut typed {
                typed.note(student, card, right);
            }
            right
        };
        stage.answer_form(student, knows).await;
        let known = typed.unwrap_or(&mut self.memory).known(student);
        stage.play(&format!(">> {known}/{CARDS} known")).await;
        self.forms += 1;
    }
}

/// Sets the homework in both classes at once.
async fn set(stage: &mut Stage) -> Vec<ControlId> {
    stage
        .spend("Teacher: /class assign deck:words mastery:true shuffle:true classes:room11,room12")
        .await;
    let start = |(channel, student)| {
        stage.place.channel = ChannelId(channel);
        stage.button(&person(student), "Start").1
    };
    CLASSES.map(start).into()
}

//! Learn, and the one memory behind it.

mod accents;
mod fortnight;
mod home;
mod mastery;
mod memory;
mod ranges;
mod reminder;
mod secrecy;
mod session;

use std::time::Duration;

use super::room::dm_of;
use super::stage::{Stage, person};
use super::transcript::play;
use crate::front::Response;
use crate::memory::Memory;
use crate::model::Place;
use crate::render::Field;

/// Ann meets the cards of `week1`, and is asked them.
const BEGINS: &str = "Ann: /study deck:week1\nAnn presses Learn\nAnn presses Next";

async fn week1() -> Stage {
    play("unused", "Teacher: /deck add file:week1.txt").await
}

/// The deck `words`, from `sana1:word1` on.
async fn words(count: usize) -> Stage {
    let mut stage = Stage::new("unused").await;
    stage.attach("words.txt", numbered_cards(count));
    stage.play("Teacher: /deck add file:words.txt").await;
    stage
}

pub fn numbered_cards(count: usize) -> String {
    (1..=count).map(|n| format!("sana{n}:word{n}\n")).collect()
}

/// The key in a box of Learn. Those come in a random order, but a transcript fills them in the order
/// that their cards were met.
pub fn card_of(field: &Field) -> Option<i64> {
    match Vec::from_iter(field.name.split('-'))[..] {
        [key, _turn, _text] => key.parse().ok(),
        _ => None,
    }
}

impl Stage {
    /// Plays a transcript in which each action takes a moment, since an answer is known by its time.
    pub async fn spend(&mut self, transcript: &str) {
        for line in transcript.lines().map(str::trim) {
            if line.starts_with(char::is_uppercase) {
                tokio::time::advance(Duration::from_millis(1)).await;
            }
            self.play(line).await;
        }
    }

    pub fn go_to_dm(&mut self, name: &str) {
        let channel = dm_of(person(name).id);
        self.place = Place {
            channel,
            guild: None,
        };
    }

    /// Whether the last screen has this button.
    pub fn offers(&self, label: &str) -> bool {
        self.last_shown()
            .screen
            .buttons()
            .any(|button| button.label == label)
    }

    /// Sends one form on [`numbered_cards`]. `knows` gets the number of each card that is asked.
    pub async fn answer_form(&mut self, name: &str, mut knows: impl FnMut(usize) -> bool) {
        let (_, Response::Form(mut form)) = self.click(&person(name), "Answer").await else {
            panic!("Answer opened no form");
        };
        form.fields.sort_by_key(card_of);
        let screen = self.last_shown().text();
        let mut typed = Vec::new();
        for field in form.fields {
            let card: usize = field.label.split_once("sana").unwrap().1.parse().unwrap();
            let answer = format!("word{card}");
            let mut in_view = screen.split(|c: char| !c.is_alphanumeric());
            assert!(
                !in_view.any(|word| word == answer),
                "{answer} is asked in view of:\n{screen}"
            );
            typed.push(if knows(card) { answer } else { "no".into() });
        }
        self.spend(&format!("{name} submits: {}", typed.join("|")))
            .await;
    }

    /// Goes on to the session's ending, and counts the presses. A form or a flash card takes two.
    pub async fn finish_session(
        &mut self,
        name: &str,
        mut knows: impl FnMut(usize) -> bool,
    ) -> usize {
        let mut presses = 0;
        loop {
            if self.offers("Answer") {
                self.answer_form(name, &mut knows).await;
                presses += 2;
            } else if self.offers("Flip") {
                let text = self.last_shown().text();
                let number = text.split_once("sana").unwrap().1.split_whitespace().next();
                let knew = knows(number.unwrap().parse().unwrap());
                let verdict = if knew { "Knew it" } else { "Again" };
                self.spend(&format!("{name} presses Flip\n{name} presses {verdict}"))
                    .await;
                presses += 2;
            } else if self.offers("Next") {
                self.spend(&format!("{name} presses Next")).await;
                presses += 1;
            } else {
                return presses;
            }
            assert!(presses < 500, "the session does not end");
        }
    }

    /// Of the one card that asks `prompt`.
    pub async fn memory(&self, name: &str, prompt: &str) -> Option<Memory> {
        let cards = self
            .app
            .services()
            .store
            .all_remembered(person(name).id)
            .await
            .unwrap();
        let mut asking = cards
            .iter()
            .filter(|own| own.card.prompt.stored() == prompt);
        let memory = asking.next().map(|own| own.trace.memory);
        assert!(asking.next().is_none(), "{prompt} is remembered twice");
        memory
    }
}

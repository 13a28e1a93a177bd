//! Plays a test that is written as a chat.
//!
//! | Line | Means |
//! |---|---|
//! | `Ann: text` | a chat message, or a command if it starts with `/` |
//! | `Ann by DM: text` | a DM to the bot |
//! | `Ann presses Label` | the newest such button; `old Label` is the oldest |
//! | `Ann fills Label: text` | presses the button and sends its form |
//! | `wait 2.5s`, `restart` | time passes; the bot stops cleanly and starts again |
//! | `> text` | since the last action, a public message has shown this |
//! | `>> text` | a private message or a DM has |
//! | `! text` | no message has |
//! | `-` | nothing at all was shown |

use jiff::SignedDuration;

use super::room::{Message, dm_of};
use super::stage::{Stage, person};
use crate::front::Response;
use crate::model::{Control, Place, Player};
use crate::render::File;

/// Plays `transcript` on a new stage whose one normal word is `word`.
pub async fn play(word: &str, transcript: &str) -> Stage {
    let mut stage = Stage::new(word).await;
    stage.play(transcript).await;
    stage
}

impl Stage {
    pub async fn play(&mut self, transcript: &str) {
        for line in transcript
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
        {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            if ["-", "!", ">", ">>"].contains(&word) {
                self.check(word, rest, line);
                continue;
            }
            self.room.state().shown.clear();
            match word {
                "wait" => {
                    self.wait(rest.parse::<SignedDuration>().unwrap().unsigned_abs())
                        .await
                }
                "restart" => self.restart().await,
                _ => self.act(line).await,
            }
            self.settle().await;
        }
    }

    /// The last message that was posted or edited.
    pub fn last_shown(&self) -> Message {
        self.room.state().shown.last().unwrap().clone()
    }

    pub fn attached(&self, extension: &str) -> File {
        let files = &self.last_shown().screen.files;
        files
            .iter()
            .find(|file| file.name.ends_with(extension))
            .unwrap()
            .clone()
    }

    pub fn attached_text(&self, extension: &str) -> String {
        String::from_utf8(self.attached(extension).bytes).unwrap()
    }

    fn check(&self, sign: &str, wanted: &str, line: &str) {
        let shown = self.room.state().shown.clone();
        let is_public =
            |message: &Message| message.only_for.is_none() && message.channel == self.place.channel;
        let mut holding = shown
            .iter()
            .filter(|message| message.text().contains(wanted));
        let holds = match sign {
            ">" => holding.any(is_public),
            ">>" => holding.any(|message| !is_public(message)),
            _ => holding.next().is_none(),
        };
        let texts: Vec<String> = shown.iter().map(Message::text).collect();
        assert!(
            holds,
            "`{line}` does not hold. Shown:\n{}",
            texts.join("\n----")
        );
    }

    async fn act(&self, line: &str) {
        let (action, text) = line.split_once(": ").unwrap_or((line, ""));
        let (name, action) = action.split_once(' ').unwrap_or((action, ""));
        let player = person(name);
        match action.split_once(' ') {
            None if text.starts_with('/') => drop(self.command(&player, text).await.unwrap()),
            None => self.chat(&player, self.place, text),
            Some(("by", "DM")) => {
                let channel = dm_of(player.id);
                self.chat(
                    &player,
                    Place {
                        channel,
                        guild: None,
                    },
                    text,
                );
            }
            Some(("presses", label)) => drop(self.click(&player, label).await),
            Some(("fills", label)) => self.fill(&player, label, text).await,
            Some(_) => panic!("cannot read `{line}`"),
        }
    }

    pub fn button(&self, player: &Player, label: &str) -> (Message, Control) {
        let mut messages = self.seen_by(player);
        let label = label.strip_prefix("old ").unwrap_or_else(|| {
            messages.reverse();
            label
        });
        let found = messages.iter().find_map(|message| {
            let button = message
                .screen
                .buttons()
                .find(|button| button.label == label)?;
            Some((message.clone(), button.control.clone()))
        });
        found.unwrap_or_else(|| panic!("{} sees no button {label}", player.name))
    }

    pub async fn click(&self, player: &Player, label: &str) -> (Message, Response) {
        let (message, control) = self.button(player, label);
        let response = self
            .press(player, &control, Vec::new(), Some(&message))
            .await
            .unwrap();
        (message, response)
    }

    pub async fn fill(&self, player: &Player, label: &str, text: &str) {
        if let (message, Response::Form(form)) = self.click(player, label).await {
            self.press(player, &form.control, vec![text.into()], Some(&message))
                .await
                .unwrap();
        }
    }
}

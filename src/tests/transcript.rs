//! Plays a test that is written as a chat.
//!
//! | Line | Means |
//! |---|---|
//! | `Ann: text` | a chat message, or a command if it starts with `/` |
//! | `Ann by DM: text` | a DM to the bot |
//! | `Ann presses Label` | the newest such button; `old Label` is the oldest |
//! | `Ann fills Label: text` | presses the button and sends its form, which must open; a bar parts the boxes |
//! | `Ann submits: text` | sends the form that opened last, also a second time; `submits unchanged` types nothing |
//! | `Ann picks Label` | from the newest such menu; a bar parts several entries |
//! | `down 2h` | the bot stops cleanly, and starts again after that long |
//! | `wait 2.5s`, `restart` | time passes; the bot stops cleanly and starts again |
//! | `Ann writes a; b` | presses "Start", and answers each question in turn |
//! | `appoint Sami` | Teacher makes Sami a teacher of this class |
//! | `ex-Teacher …` | Teacher, without Manage Messages |
//! | `in 11`, `locale fi` | what follows is in that channel of the server, or in that language |
//! | `attach a.txt: talo:house; kuu:moon` | a file of these lines can be attached |
//! | `role Ann; Bob` | these people have role 8, and are listed for any role |
//! | `> text` | since the last action, a public message has shown this |
//! | `>> text` | a private message or a DM has |
//! | `! text` | no message has |
//! | `-` | nothing at all was shown |
//! | `= Student, Right: …; …` | the last CSV has just these rows, with bars between their cells |
//! | `= Changes/By: Teacher` | so has that tab of the last workbook |
//! | `+ text`, `~ text` | the last JSON file has this, or has not |
//!
//! A number is found only whole, so `2 due` does not pass for `12 due`.

use jiff::SignedDuration;

use super::files::{columns, tab_columns};
use super::room::{Message, dm_of};
use super::stage::{Stage, person};
use crate::app::Request;
use crate::front::Response;
use crate::model::{ControlId, Lang, Place, Player};
use crate::render::{File, Input};

/// Plays `transcript` on a new stage whose one normal word is `word`.
pub async fn play(word: &str, transcript: &str) -> Stage {
    let mut stage = Stage::new(word).await;
    stage.play(transcript).await;
    stage
}

/// Makes a test of each transcript. Teacher has added the deck `week1` before it begins.
macro_rules! transcripts {
    ($($name:ident: $transcript:literal,)*) => {$(
        #[tokio::test]
        async fn $name() {
            $crate::tests::classes::with_week1($transcript).await;
        }
    )*};
}
pub(super) use transcripts;

/// Whether `text` has `wanted`, and not as a part of a longer number.
fn has_whole(text: &str, wanted: &str) -> bool {
    fn runs_on(edge: Option<char>, mut beyond: impl Iterator<Item = char>) -> bool {
        let next = beyond.next().and_then(|next| {
            if next == '.' {
                beyond.next()
            } else {
                Some(next)
            }
        });
        [edge, next]
            .iter()
            .all(|c| c.is_some_and(|c| c.is_ascii_digit()))
    }
    text.match_indices(wanted).any(|(start, _)| {
        !runs_on(wanted.chars().next(), text[..start].chars().rev())
            && !runs_on(
                wanted.chars().next_back(),
                text[start + wanted.len()..].chars(),
            )
    })
}

#[test]
fn a_number_is_found_only_whole() {
    for (text, wanted, is_found) in [
        ("12 due", "2 due", false),
        ("12 due, 2 due", "2 due", true),
        ("2.5/3", "5/3", false),
        ("1/30", "1/3", false),
        ("weight 2.5", "weight 2", false),
        ("you got 1/3.", "1/3", true),
    ] {
        assert_eq!(has_whole(text, wanted), is_found, "{wanted} in {text}");
    }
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
            if ["=", "+", "~"].contains(&word) {
                self.check_file(word, rest, line);
                continue;
            }
            self.room.state().shown.clear();
            match word {
                "in" => self.place.channel.0 = rest.parse().unwrap(),
                "locale" => self.lang = Lang::find(rest).unwrap(),
                "role" => self.room.state().members = rest.split("; ").map(person).collect(),
                "attach" => {
                    let (name, lines) = rest.split_once(": ").unwrap();
                    self.attach(name, lines.replace("; ", "\n"));
                }
                "wait" => {
                    self.wait(rest.parse::<SignedDuration>().unwrap().unsigned_abs())
                        .await
                }
                "appoint" => {
                    self.act(&format!("Teacher: /class student student:{rest}"))
                        .await;
                    self.act("Teacher presses Make teacher").await;
                    self.act("Teacher presses Make teacher").await;
                }
                "restart" => self.restart().await,
                "down" => {
                    self.restart_after(rest.parse::<SignedDuration>().unwrap().unsigned_abs())
                        .await
                }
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
        let mut holding = shown.iter().filter(|message| match sign {
            ">" | ">>" => has_whole(&message.text(), wanted),
            _ => message.text().contains(wanted),
        });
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

    fn check_file(&self, sign: &str, wanted: &str, line: &str) {
        if sign != "=" {
            let json: serde_json::Value =
                serde_json::from_slice(&self.attached(".json").bytes).unwrap();
            return assert!(
                json.to_string().contains(wanted) == (sign == "+"),
                "`{line}` does not hold in {json}"
            );
        }
        let (header, rows) = wanted.split_once(':').unwrap();
        let found = match header.split_once('/') {
            Some((tab, names)) => tab_columns(self, tab, &Vec::from_iter(names.split(", "))),
            None => columns(self, &Vec::from_iter(header.split(", "))),
        };
        assert!(
            found.join("; ").trim() == rows.trim(),
            "`{line}` does not hold in {found:?}"
        );
    }

    async fn act(&self, line: &str) {
        let (action, text) = line.split_once(": ").unwrap_or((line, ""));
        let (name, action) = action.split_once(' ').unwrap_or((action, ""));
        let player = Player {
            name: name.to_owned(),
            ..person(name.trim_start_matches("ex-"))
        };
        match action.split_once(' ') {
            None if action.is_empty() && text.starts_with('/') => {
                drop(self.command(&player, text).await.unwrap())
            }
            None if action.is_empty() => self.chat(&player, self.place, text),
            None if action == "submits" => drop(self.submit(&player, text).await),
            Some(("submits", "unchanged")) => {
                let form = self.room.state().form.clone().expect("a form is open").2;
                drop(self.submit(&player, &form.fields[0].initial).await)
            }
            Some(("picks", labels)) => drop(self.pick(&player, labels).await),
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
            Some(("writes", answers)) => {
                self.click(&player, "Start").await;
                for answer in answers.split("; ") {
                    self.fill(&player, "Answer", answer).await;
                }
            }
            Some(("fills", label)) => self.fill(&player, label, text).await,
            _ => panic!("cannot read `{line}`"),
        }
    }

    pub fn button(&self, player: &Player, label: &str) -> (Message, ControlId) {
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
            .press(
                player,
                &control,
                Input::Pressed(label.trim_start_matches("old ").to_owned()),
                Some(&message),
            )
            .await
            .unwrap();
        (message, response)
    }

    pub async fn fill(&self, player: &Player, label: &str, texts: &str) {
        let (_, response) = self.click(player, label).await;
        assert!(
            matches!(response, Response::Form(_)),
            "{label} opened no form: {response:?}"
        );
        self.submit(player, texts).await;
    }

    /// Sends the form that opened last. Boxes after the last text keep what they held.
    pub async fn submit(&self, player: &Player, texts: &str) -> Response {
        let (user, source, form) = self.room.state().form.clone().expect("a form is open");
        assert_eq!(user, player.id);
        let mut texts = texts
            .split('|')
            .map(|text| text.trim().replace(r"\n", "\n"));
        let fields = form
            .fields
            .into_iter()
            .map(|field| (field.name, texts.next().unwrap_or(field.initial)));
        let press = Request::Press(form.control, Input::Filled(fields.collect()));
        self.request(player, Ok(press), source).await.unwrap()
    }

    /// Uses the newest menu that has all of `labels`.
    pub async fn pick(&self, player: &Player, labels: &str) -> Response {
        for message in self.seen_by(player).iter().rev() {
            for menu in message.screen.menus() {
                let value = |label: &str| {
                    Some(
                        menu.entries
                            .iter()
                            .find(|entry| entry.label.starts_with(label.trim()))?
                            .value
                            .clone(),
                    )
                };
                if let Some(values) = labels.split('|').map(value).collect() {
                    return self
                        .press(player, &menu.control, Input::Chosen(values), Some(message))
                        .await
                        .unwrap();
                }
            }
        }
        panic!("{} sees no menu with {labels}", player.name)
    }
}

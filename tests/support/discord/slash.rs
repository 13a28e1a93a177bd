//! Turns `/quiz deck:Week 1 shuffle:true` into what a client sends.
//!
//! It goes by the commands that the bot registered, so a test can type only what a person could.

use serde_json::{Value, json};
use serenity::model::application::{CommandOptionType, CommandType, InteractionType};

use super::json::Lenient;
use super::{Action, Id, World};

pub struct SlashCommand {
    id: Value,
    name: String,
    subcommand: Option<String>,
    options: Vec<TypedOption>,
    resolved: Value,
}

struct TypedOption {
    declared: Value,
    value: Value,
}

impl SlashCommand {
    pub fn parse(line: &str, world: &World) -> Self {
        let mut words = line.trim_start_matches('/').split(' ').peekable();
        let name = words.next().unwrap_or_default();
        let root = named(&world.commands, name).unwrap_or_else(|| panic!("there is no /{name}"));
        let subcommand = words.next_if(|word| !word.contains(':'));
        let leaf = subcommand.map_or(root, |word| {
            named(root["options"].items(), word)
                .unwrap_or_else(|| panic!("there is no /{name} {word}"))
        });

        let mut typed: Vec<(&Value, String)> = Vec::new();
        for word in words {
            let start = word
                .split_once(':')
                .and_then(|(name, text)| Some((named(leaf["options"].items(), name)?, text)));
            match (start, typed.last_mut()) {
                (Some((declared, text)), _) => typed.push((declared, text.to_owned())),
                (None, Some((_, text))) => text.extend([" ", word]),
                (None, None) => panic!("`{word}` is no option of /{name}"),
            }
        }

        let mut command = Self {
            id: root["id"].clone(),
            name: name.to_owned(),
            subcommand: subcommand.map(str::to_owned),
            options: Vec::new(),
            resolved: json!({}),
        };
        for (declared, text) in typed {
            let value = command.resolve(declared, &text, world);
            command.options.push(TypedOption {
                declared: declared.clone(),
                value,
            });
        }
        command
    }

    /// The positions of the options that autocomplete.
    pub fn completable(&self) -> Vec<usize> {
        (0..self.options.len())
            .filter(|&position| self.options[position].declared["autocomplete"] == true)
            .collect()
    }

    pub fn ask_for_suggestions(&self, position: usize) -> Action {
        self.action(InteractionType::Autocomplete, Some(position))
    }

    /// Picks the first suggestion. With none, the text goes as it was typed.
    pub fn complete(&mut self, position: usize, suggestions: &[Value]) {
        if let Some(first) = suggestions.first() {
            self.options[position].value = first["value"].clone();
        }
    }

    pub fn send(&self) -> Action {
        self.action(InteractionType::Command, None)
    }

    fn resolve(&mut self, declared: &Value, text: &str, world: &World) -> Value {
        let kind = serde_json::from_value(declared["type"].clone()).expect("an option has a type");
        match kind {
            CommandOptionType::String => {
                let choices = declared["choices"].items();
                let offered =
                    choices.is_empty() || choices.iter().any(|choice| choice["value"] == text);
                assert!(offered, "`{text}` is not among {choices:?}");
                json!(text)
            }
            CommandOptionType::User => {
                let user = world.users.values().find(|user| user.name == text);
                let user = user.unwrap_or_else(|| panic!("nobody is called {text}"));
                self.resolved["users"][user.id.to_string()] = user.to_json();
                self.resolved["members"][user.id.to_string()] = user.to_member_json();
                json!(user.id)
            }
            CommandOptionType::Role => {
                let colours = json!({"primary_color": 0});
                self.resolved["roles"][text] = json!({
                    "id": text, "name": "7B", "color": 0, "colors": colours, "position": 1,
                    "permissions": "0", "hoist": false, "managed": false, "mentionable": false,
                });
                json!(text)
            }
            CommandOptionType::Channel => {
                let channel = Id::parse(text).expect("a channel is given by its id");
                self.resolved["channels"][text] = world.channels[&channel].to_json();
                json!(text)
            }
            CommandOptionType::Attachment => {
                let file = world.files.iter().rfind(|file| file.name == text);
                let file = file.unwrap_or_else(|| panic!("{text} was never uploaded"));
                self.resolved["attachments"][file.id.to_string()] = file.to_json();
                json!(file.id)
            }
            _ => text
                .parse()
                .expect("the option takes a number or a boolean"),
        }
    }

    fn action(&self, kind: InteractionType, focus: Option<usize>) -> Action {
        let options = self.options.iter().enumerate().map(|(position, option)| {
            let TypedOption { declared, value } = option;
            let mut sent =
                json!({"name": declared["name"], "type": declared["type"], "value": value});
            if focus == Some(position) {
                sent["focused"] = json!(true);
            }
            sent
        });
        let mut options: Value = options.collect();
        if let Some(name) = &self.subcommand {
            options =
                json!([{"name": name, "type": CommandOptionType::SubCommand, "options": options}]);
        }
        let data = json!({
            "id": self.id,
            "type": CommandType::ChatInput,
            "name": self.name,
            "options": options,
            "resolved": self.resolved,
        });
        Action {
            kind,
            data,
            source: None,
        }
    }
}

fn named<'a>(declarations: &'a [Value], name: &str) -> Option<&'a Value> {
    declarations
        .iter()
        .find(|declared| declared["name"] == name)
}

//! The options given with a command, before they are read as a [`super::Command`].

use super::{Asking, Keyword, Player, Upload};

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Flag(bool),
    Number(u16),
    User(Player),
    File(Upload),
}

/// The front end has checked each value against the [catalog](super::catalog).
#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);

impl Options {
    fn get(&self, name: &str) -> Option<&Value> {
        let (_, value) = self.0.iter().find(|(given, _)| given == name)?;
        Some(value)
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        match self.get(name)? {
            Value::Text(text) => Some(text.trim().to_owned()),
            _ => None,
        }
    }

    pub(super) fn keyword<K: Keyword>(&self, name: &str) -> Option<K> {
        K::from_name(&self.text(name)?)
    }

    pub(super) fn given_flag(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        self.given_flag(name).unwrap_or(false)
    }

    pub(super) fn number(&self, name: &str) -> Option<u16> {
        match self.get(name)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub(super) fn user(&self, name: &str) -> Option<Player> {
        match self.get(name)? {
            Value::User(player) => Some(player.clone()),
            _ => None,
        }
    }

    pub(super) fn file(&self) -> Option<Upload> {
        match self.get("file")? {
            Value::File(upload) => Some(upload.clone()),
            _ => None,
        }
    }

    pub(super) fn asking(&self) -> Asking {
        Asking {
            shuffle: self.flag("shuffle"),
            reverse: self.flag("reverse"),
            choices: self.flag("choices"),
            marking: self.keyword("marking").unwrap_or_default(),
            count: self.number("count"),
        }
    }
}

//! A message of the bot's as a reader saw it at one moment.

use std::fmt;
use std::time::Instant;

use super::{File, Id, Message};

#[derive(Clone)]
pub struct Screen {
    pub message: Id,
    /// Orders this among everything else that happened on Discord.
    pub moment: Id,
    pub shown_at: Instant,
    pub only_for: Option<Id>,
    /// The source, invisible characters included.
    pub markdown: String,
    pub is_voice: bool,
    pub files: Vec<File>,
}

impl Screen {
    pub(super) fn of(message: &Message, moment: Id) -> Self {
        let mut parts = vec![message.content.as_str()];
        parts.extend(message.embed_texts());
        Self {
            message: message.id,
            moment,
            shown_at: Instant::now(),
            only_for: message.only_for,
            markdown: parts.join("\n"),
            is_voice: message.is_voice,
            files: message.files.clone(),
        }
    }

    /// The text without emphasis, code marks, escapes or invisible characters.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut source = self.markdown.chars().peekable();
        while let Some(character) = source.next() {
            match character {
                '\\' => text.push(source.next_if(char::is_ascii_punctuation).unwrap_or('\\')),
                '\u{a0}' => text.push(' '),
                '*' | '`' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' => {}
                visible => text.push(visible),
            }
        }
        text
    }

    /// Whether one line holds these words in this order, as a row of a table would.
    pub fn has_line(&self, words: &[&str]) -> bool {
        self.text().lines().any(|line| {
            let mut line = line.split(|c: char| !c.is_alphanumeric() && c != '/');
            words.iter().all(|wanted| line.any(|word| word == *wanted))
        })
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

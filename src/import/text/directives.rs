//! What a file says about itself at its top: Anki's `#key:value` lines and Excel's `sep=;`.

use super::Separator;
use crate::import::limits::MAX_COLUMNS;

#[derive(Default)]
pub struct Directives {
    pub separator: Option<Separator>,
    /// Whether the fields are HTML, if the file says.
    pub html: Option<bool>,
    /// The columns, counted from 0, in which Anki keeps its own ids, deck names and tags.
    pub bookkeeping: Vec<usize>,
}

impl Directives {
    /// The directives, and the text to read, in which every line keeps its number.
    pub fn take(text: &str) -> (Self, &str) {
        let mut directives = Self::default();
        let first = text.lines().next().unwrap_or_default();
        if let Some(name) = first.strip_prefix("sep=").filter(|name| name.len() == 1) {
            directives.separator = Separator::named(name);
            return (directives, &text[first.len()..]);
        }
        let comments = text.lines().map_while(|line| line.strip_prefix('#'));
        for (key, value) in comments.filter_map(|comment| comment.split_once(':')) {
            directives.set(&key.trim().to_lowercase(), value);
        }
        (directives, text)
    }

    pub fn is_anki(&self) -> bool {
        self.html.is_some() || !self.bookkeeping.is_empty()
    }

    fn set(&mut self, key: &str, value: &str) {
        // A spreadsheet pads every line with its own separator, which is then the true one.
        let word = value.trim_end_matches([',', ';', '\t']);
        let padding = &value[word.len()..];
        let is_padded = word.ends_with(char::is_alphabetic) && padding.starts_with([',', ';']);
        let separator = if is_padded { &padding[..1] } else { value };
        match key {
            "separator" => self.separator = Separator::named(separator),
            "html" => self.html = word.trim().parse().ok(),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                if let Ok(number @ 1..=MAX_COLUMNS) = word.trim().parse()
                    && !self.bookkeeping.contains(&(number - 1))
                {
                    self.bookkeeping.push(number - 1);
                }
            }
            _ => {}
        }
    }
}

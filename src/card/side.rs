//! One side of a card: its text, picture and recording.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::furigana::Furigana;
use crate::model::{MediaId, NONCHARACTERS, single_spaced};

/// The most characters on one side of a card.
pub const MAX_SIDE_CHARS: usize = 400;
/// The longest guess or answer.
pub const MAX_ANSWER: u16 = MAX_SIDE_CHARS as u16;

/// A side displays as a person reads it. The text is empty where the media say it all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Side {
    text: Arc<str>,
    /// Boxed, since most cards have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    media: Option<Box<Media>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Media {
    pub picture: Option<MediaId>,
    pub recording: Option<MediaId>,
}

impl Media {
    pub fn ids(self) -> impl Iterator<Item = MediaId> {
        self.picture.into_iter().chain(self.recording)
    }
}

impl Side {
    /// The text in which `\/` still tells a literal slash from one between synonyms.
    pub fn stored(&self) -> &str {
        &self.text
    }

    /// The side that [`Side::stored`] gave this text for.
    pub fn from_stored(stored: String) -> Self {
        Self {
            text: stored.into(),
            media: None,
        }
    }

    /// Past [`MAX_SIDE_CHARS`], escapes aside.
    pub fn is_too_long(&self) -> bool {
        self.text.chars().count() - self.text.matches(r"\/").count() > MAX_SIDE_CHARS
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.media.is_none()
    }

    pub fn media(&self) -> Media {
        self.media.as_deref().copied().unwrap_or_default()
    }

    pub fn with_media(self, media: Media) -> Self {
        Self {
            media: (media != Media::default()).then(|| Box::new(media)),
            ..self
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text.replace(r"\/", "/");
        match Furigana::of(&text) {
            Some(Furigana { written, kana }) => formatter.pad(&format!("{written}（{kana}）")),
            None => formatter.pad(&text),
        }
    }
}

/// Text as cards hold it: composed, on one line, single-spaced and without invisible characters.
pub fn tidy(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let composed: String = if text.is_ascii() {
        visible.collect()
    } else {
        visible.nfc().collect()
    };
    single_spaced(&composed)
}

/// Joiners are not among these: Persian spelling and emoji need them.
fn is_invisible(c: char) -> bool {
    let is_hyphenation_hint = matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}');
    let is_direction_mark =
        matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_no_text = NONCHARACTERS.contains(&c) || (c.is_control() && !c.is_whitespace());
    is_hyphenation_hint || is_direction_mark || is_no_text
}

//! One field of an Anki note, taken out of its HTML.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::import::markup;

/// A field's word is at its start, and the patterns are slow on the essays that some go on to.
const MAX_HTML_BYTES: usize = 16 * 1024;

/// The file's name is whichever group matched.
static FILE: LazyLock<Regex> = LazyLock::new(|| {
    let source = r#"\ssrc\s*=\s*(?:"([^"<>]+)"|'([^'<>]+)'|([^\s"'<>]+))"#;
    markup::pattern(&format!(
        r"(?i)\[sound:([^\[\]]+)\]|<(?:img|audio)\b[^<>]*?{source}"
    ))
});

pub struct Field {
    pub text: String,
    pub has_more_lines: bool,
    /// The names of its pictures and recordings.
    pub files: Vec<String>,
}

impl Field {
    pub fn parse(html: &str) -> Self {
        let html = &html[..html.floor_char_boundary(MAX_HTML_BYTES)];
        let visible = markup::without_tags(html);
        let (text, has_more_lines) = markup::first_line(&visible);
        let name = |found: regex_lite::Captures| {
            let name = found.iter().skip(1).flatten().next()?.as_str();
            Some(html_escape::decode_html_entities(name).into_owned())
        };
        Self {
            text: text.to_owned(),
            has_more_lines,
            files: FILE.captures_iter(html).filter_map(name).collect(),
        }
    }
}

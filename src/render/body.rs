//! A screen's text, whose lists share whatever room its other paragraphs leave.

use super::text::{how_many_fit, length, lines, paragraphs};
use super::wording::t;
use crate::model::{Lang, limits};

/// For the line that says how many rows were left out, and the blank one after it.
const LAST_LINE: usize = 40;

#[must_use]
pub struct Body {
    lang: Lang,
    room: usize,
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    /// Always shown whole.
    text: String,
    rows: Vec<String>,
}

impl Body {
    /// For the whole of a screen.
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            room: limits::EMBED_DESCRIPTION,
            paragraphs: Vec::new(),
        }
    }

    /// For one of so many equal parts of a screen, where the others are written elsewhere.
    pub fn one_of(parts: usize, lang: Lang) -> Self {
        Self {
            room: limits::EMBED_DESCRIPTION / parts,
            ..Self::new(lang)
        }
    }

    /// A paragraph that is never cut. An empty one is left out.
    pub fn text(mut self, text: impl Into<Option<String>>) -> Self {
        let text = text.into().unwrap_or_default();
        let rows = Vec::new();
        self.paragraphs.push(Paragraph { text, rows });
        self
    }

    /// A line for each row that fits, and then how many more there are.
    pub fn list(self, rows: impl IntoIterator<Item = String>) -> Self {
        self.headed(String::new(), rows)
    }

    /// A list under the heading `text`. Without rows, neither is shown.
    pub fn headed(mut self, text: String, rows: impl IntoIterator<Item = String>) -> Self {
        let rows = Vec::from_iter(rows);
        if !rows.is_empty() {
            self.paragraphs.push(Paragraph { text, rows });
        }
        self
    }

    /// Whether any row is left out.
    pub fn overflows(&self) -> bool {
        let mut shown = self.paragraphs.iter().zip(self.rows_shown());
        shown.any(|(paragraph, shown)| shown < paragraph.rows.len())
    }

    pub fn finish(self) -> String {
        let lang = self.lang;
        let shown = self.rows_shown();
        let write = |(Paragraph { text, rows }, shown): (Paragraph, usize)| {
            let count = rows.len() - shown;
            let more = (count > 0).then(|| t!(lang, "and-more", count = count));
            let rows = rows.into_iter().take(shown);
            lines([text].into_iter().chain(rows).chain(more))
        };
        paragraphs(self.paragraphs.into_iter().zip(shown).map(write))
    }

    /// The shortest list takes its equal share first, and leaves what it does not need.
    fn rows_shown(&self) -> Vec<usize> {
        let size = |rows: &[String]| rows.iter().map(|row| length(row) + 1).sum::<usize>();
        let fixed = |paragraph: &Paragraph| match paragraph.rows.len() {
            0 => length(&paragraph.text) + 2,
            _ => length(&paragraph.text) + LAST_LINE,
        };
        let mut room = (self.room).saturating_sub(self.paragraphs.iter().map(fixed).sum());
        let mut order = Vec::from_iter(self.paragraphs.iter().enumerate());
        order.sort_by_cached_key(|(_, paragraph)| size(&paragraph.rows));
        let mut shown = vec![0; order.len()];
        for (done, &(place, paragraph)) in order.iter().enumerate() {
            shown[place] = how_many_fit(&paragraph.rows, room / (order.len() - done));
            room -= size(&paragraph.rows[..shown[place]]);
        }
        shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(sign: &str, count: usize) -> Vec<String> {
        vec![sign.repeat(49); count]
    }

    #[test]
    fn long_lists_share_the_room_that_the_rest_leaves() {
        let body = Body::new(Lang::ENGLISH)
            .text("!".repeat(1000))
            .list(rows("x", 500))
            .headed("Few".into(), rows("y", 2))
            .headed("Never".into(), [])
            .list(rows("z", 100));
        assert!(body.overflows());
        let text = body.finish();
        let shown = ["x", "y", "z"].map(|sign| text.matches(&sign.repeat(49)).count());
        assert_eq!(shown, [29, 2, 28]);
        assert!(length(&text) <= limits::EMBED_DESCRIPTION);
        assert!(text.ends_with("… and 72 more") && !text.contains("Never"));
    }
}

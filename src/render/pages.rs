//! Turning the pages of a long list.

use std::ops::Range;

use super::Button;
use super::text::how_many_fit;
use super::wording::t;
use crate::model::{ControlId, Lang, limits};

/// A page's rows leave the rest of a screen for what stands round the list.
const ROOM: usize = limits::EMBED_DESCRIPTION * 3 / 4;

/// Where a reader is in a list. Pages count from 0, and one past the end is the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages {
    pub current: usize,
    /// At least 1.
    pub count: usize,
    /// The positions of the items on the current page.
    pub items: Range<usize>,
}

impl Pages {
    /// With `each` of the `items` to a page.
    pub fn even(items: usize, each: usize, wanted: usize) -> Self {
        let count = items.div_ceil(each).max(1);
        let current = wanted.min(count - 1);
        Self {
            current,
            count,
            items: current * each..items.min((current + 1) * each),
        }
    }

    /// With as many rows to a page as fit a screen, up to `most`.
    pub fn fitting(rows: &[String], most: usize, wanted: usize) -> Self {
        let page_from = |start: usize| {
            let rest = &rows[start..rows.len().min(start + most)];
            start..start + how_many_fit(rest, ROOM).max(1).min(rest.len())
        };
        let next = |page: &Range<usize>| (page.end < rows.len()).then(|| page_from(page.end));
        Self::among(std::iter::successors(Some(page_from(0)), next), wanted)
    }

    /// With pages that have been laid out already.
    pub fn among(pages: impl IntoIterator<Item = Range<usize>>, wanted: usize) -> Self {
        let pages = Vec::from_iter(pages);
        let count = pages.len().max(1);
        let current = wanted.min(count - 1);
        Self {
            current,
            count,
            items: pages.get(current).cloned().unwrap_or_default(),
        }
    }

    pub fn previous(&self) -> Option<usize> {
        self.current.checked_sub(1)
    }

    pub fn next(&self) -> Option<usize> {
        Some(self.current + 1).filter(|&next| next < self.count)
    }

    /// Such as `2/5`. Empty when there is one page.
    pub fn label(&self) -> String {
        match self.count {
            1 => String::new(),
            count => format!("{}/{count}", self.current + 1),
        }
    }

    /// "Previous" and "Next", where there is such a page. `turn_to` makes their controls.
    pub fn buttons<C: Into<ControlId>>(
        &self,
        lang: Lang,
        turn_to: impl Fn(usize) -> C,
    ) -> Vec<Button> {
        let ways = [
            (t!(lang, "button-previous"), self.previous()),
            (t!(lang, "button-next"), self.next()),
        ];
        let button = |(label, page): (_, Option<_>)| Some(Button::plain(label, turn_to(page?)));
        ways.into_iter().filter_map(button).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_past_the_end_is_the_last_and_long_rows_make_short_pages() {
        let place = |pages: Pages| (pages.label(), pages.next(), pages.items);
        assert_eq!(place(Pages::even(25, 10, 9)), ("3/3".into(), None, 20..25));
        assert_eq!(place(Pages::even(0, 10, 0)), (String::new(), None, 0..0));
        let rows = vec!["x".repeat(1000); 7];
        let second = Pages::fitting(&rows, 20, 1);
        assert_eq!(place(second), ("2/3".into(), Some(2), 3..6));
    }
}

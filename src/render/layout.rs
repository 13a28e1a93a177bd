//! Which questions share a form, in an exam or in Learn.

use std::ops::Range;

use crate::card::{Media, Side};
use crate::model::limits::{FIELD_LABEL, FORM_PARTS};

/// The characters of one page's prompts. Escaped, prompts and answers fit in a message.
const PAGE_CHARS: usize = 1200;

/// Whether a prompt fits whole in the label of its box, after its number as in `12. `.
pub fn fits_label(question: usize, prompt: &Side) -> bool {
    let number = (question + 1).ilog10() as usize + "1. ".len();
    let mut units = prompt.stored().encode_utf16();
    units.nth(FIELD_LABEL - number).is_none()
}

/// Long prompts stand above the boxes, in the place of one of them. A picture or a recording has a
/// page to itself, since a form cannot show it.
pub fn pages<'a>(prompts: impl IntoIterator<Item = &'a Side>) -> Vec<Range<usize>> {
    let mut pages: Vec<Range<usize>> = Vec::new();
    let mut load = Load::default();
    for (question, prompt) in prompts.into_iter().enumerate() {
        let joined = load.with(question, prompt);
        match pages.last_mut().filter(|_| joined.fits()) {
            Some(page) => (page.end, load) = (question + 1, joined),
            None => {
                pages.push(question..question + 1);
                load = Load::default().with(question, prompt);
            }
        }
    }
    pages
}

#[derive(Clone, Copy, Default)]
struct Load {
    boxes: usize,
    chars: usize,
    has_long_prompt: bool,
    has_media: bool,
}

impl Load {
    fn with(self, question: usize, prompt: &Side) -> Self {
        Self {
            boxes: self.boxes + 1,
            chars: self.chars + prompt.stored().chars().count(),
            has_long_prompt: self.has_long_prompt || !fits_label(question, prompt),
            has_media: self.has_media || prompt.media() != Media::default(),
        }
    }

    fn fits(self) -> bool {
        let parts = self.boxes + usize::from(self.has_long_prompt);
        !self.has_media && parts <= FORM_PARTS && self.chars <= PAGE_CHARS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::MediaId;

    fn sizes(prompts: &[Side]) -> Vec<usize> {
        pages(prompts).iter().map(Range::len).collect()
    }

    fn prompts(lengths: &[usize]) -> Vec<Side> {
        let side = |&length: &usize| Side::from_stored("ä".repeat(length));
        lengths.iter().map(side).collect()
    }

    #[test]
    fn a_page_holds_fewer_when_prompts_are_long() {
        assert_eq!(sizes(&prompts(&[5; 12])), [5, 5, 2]);
        assert_eq!(sizes(&prompts(&[42; 5])), [5]);
        assert_eq!(sizes(&prompts(&[5, 43, 5, 5, 5])), [4, 1]);
        assert_eq!(sizes(&prompts(&[5, 5, 5, 5, 43])), [4, 1]);
        assert_eq!(sizes(&prompts(&[400; 4])), [3, 1]);
    }

    #[test]
    fn a_picture_has_a_page_to_itself() {
        let mut prompts = prompts(&[5; 5]);
        prompts[2] = Side::default().with_media(Media {
            picture: Some(MediaId::of(b"a cat")),
            recording: None,
        });
        assert_eq!(sizes(&prompts), [2, 1, 2]);
    }
}

//! Measuring, fitting and drawing text in the bundled font.

use std::sync::LazyLock;

use plotters::prelude::{Color, Rectangle};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{FontDesc, FontFamily, FontStyle, RGBColor, register_font};

use super::style::{BACKGROUND, BRIGHT, GAP, MUTED};
use super::{Area, ChartError};

const FAMILY: &str = "Inter";
const FONT: &[u8] = include_bytes!("font/Inter-Medium.otf");

/// Makes the font known to plotters, whose font table is shared by the whole process.
pub fn load_font() -> Result<(), ChartError> {
    static LOADED: LazyLock<bool> =
        LazyLock::new(|| register_font(FAMILY, FontStyle::Normal, FONT).is_ok());
    LOADED.then_some(()).ok_or(ChartError::Font)
}

/// A size and colour of text.
#[derive(Clone, Copy)]
pub struct Pen {
    size: f64,
    colour: RGBColor,
}

impl Pen {
    const TITLE: Self = Self::new(48.0, BRIGHT);
    pub const FIGURE: Self = Self::new(42.0, BRIGHT);
    pub const LABEL: Self = Self::new(38.0, MUTED);

    const fn new(size: f64, colour: RGBColor) -> Self {
        Self { size, colour }
    }

    /// The width of the widest of `texts`.
    pub fn widest(
        self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<i32, ChartError> {
        let font = self.font();
        texts.into_iter().try_fold(0, |widest, text| {
            let (width, _) = font.box_size(text.as_ref()).map_err(|_| ChartError::Font)?;
            Ok(widest.max(width as i32))
        })
    }

    /// This pen, made smaller if need be so that text now `width` wide fits in `room`.
    pub fn fitted(self, width: i32, room: i32) -> Self {
        let scale = f64::from(room) / f64::from(width.max(room));
        Self::new(self.size * scale, self.colour)
    }

    /// Writes one line, aligned on `x` and centred on `y`.
    pub fn write(
        self,
        area: &Area,
        text: &str,
        align: HPos,
        (x, y): (i32, i32),
    ) -> Result<(), ChartError> {
        // plotters puts the baseline half the size below its top anchor, and digits stand 0.6 of
        // the size tall, so their middle is 0.2 below the anchor.
        let anchor = y - (self.size * 0.2) as i32;
        let style = self.font().color(&self.colour);
        Ok(area.draw_text(text, &style.pos(Pos::new(align, VPos::Top)), (x, anchor))?)
    }

    /// Writes one line from `x` on a cleared patch, so that no grid line strikes through it.
    pub fn write_over_grid(
        self,
        area: &Area,
        text: &str,
        (x, y): (i32, i32),
    ) -> Result<(), ChartError> {
        let half_height = (self.size * 0.4) as i32;
        let end = x + self.widest([text])?;
        let patch = [(x, y - half_height), (end, y + half_height)];
        area.draw(&Rectangle::new(patch, BACKGROUND.filled()))?;
        self.write(area, text, HPos::Left, (x, y))
    }

    fn font(self) -> FontDesc<'static> {
        FontDesc::new(FontFamily::Name(FAMILY), self.size, FontStyle::Normal)
    }
}

/// A panel's title, broken into lines that fit.
pub struct Title {
    lines: Vec<String>,
    pen: Pen,
}

impl Title {
    const LINE_HEIGHT: i32 = 52;

    /// Breaks `text` between words, and shrinks it if one word alone is wider than `room`.
    pub fn wrap(text: &str, room: i32) -> Result<Self, ChartError> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_ascii_whitespace() {
            match lines.last_mut() {
                Some(line) if Pen::TITLE.widest([format!("{line} {word}")])? <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        let pen = Pen::TITLE.fitted(Pen::TITLE.widest(&lines)?, room);
        Ok(Self { lines, pen })
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * Self::LINE_HEIGHT + GAP
    }

    pub fn draw(&self, area: &Area) -> Result<(), ChartError> {
        for (row, line) in (0..).zip(&self.lines) {
            let middle = row * Self::LINE_HEIGHT + Self::LINE_HEIGHT / 2;
            self.pen.write(area, line, HPos::Left, (0, middle))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_title_breaks_between_words() {
        load_font().unwrap();
        let title = Title::wrap("Sanaa minuutissa viimeisimmissä peleissä", 500).unwrap();
        assert_eq!(title.lines, ["Sanaa minuutissa", "viimeisimmissä peleissä"]);
        assert_eq!(title.pen.size, Pen::TITLE.size);
    }

    #[test]
    fn a_word_wider_than_the_room_shrinks_to_fit() {
        load_font().unwrap();
        let title = Title::wrap("Kirjoitusnopeusharjoitustulokset", 400).unwrap();
        let width = title.pen.widest(&title.lines).unwrap();
        assert!((390..=400).contains(&width), "{width}");
    }
}

//! Pictures of scores and progress, sized to be read on a phone.
//!
//! The bundled font lacks most of the world's scripts, so pictures hold the bot's own titles and
//! numbers and never what users wrote.

mod axis;
mod bars;
mod pairs;
mod style;
mod text;
mod trend;

use plotters::coord::Shift;
use plotters::prelude::{BitMapBackend, DrawingArea, DrawingAreaErrorKind, IntoDrawingArea};

use style::{BACKGROUND, MARGIN, WIDTH};
use text::Title;

/// More would make a picture so tall that Discord shrinks it past reading.
const MAX_PANELS: usize = 4;

/// A part of the picture, with (0, 0) at its own top left corner.
type Area<'a> = DrawingArea<BitMapBackend<'a>, Shift>;

/// One titled chart in a picture.
#[derive(Debug, Clone, PartialEq)]
pub enum Panel {
    /// Labelled counts, listed from the top down.
    Bars {
        title: String,
        bars: Vec<(String, u32)>,
    },
    /// Two percentages to each label, and what the two are called.
    Pairs {
        title: String,
        names: [String; 2],
        pairs: Vec<pairs::Pair>,
    },
    /// Figures in order, oldest first. The highest and the latest are labelled.
    Trend { title: String, values: Vec<f64> },
}

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    #[error("a picture holds 1 to {MAX_PANELS} panels, not {0}")]
    PanelCount(usize),
    #[error("the bundled font is damaged")]
    Font,
    #[error("cannot draw the picture: {0}")]
    Draw(Box<dyn std::error::Error + Send + Sync>),
    #[error("cannot encode the picture: {0}")]
    Encode(#[from] png::EncodingError),
}

impl From<ChartError> for crate::model::Refusal {
    fn from(error: ChartError) -> Self {
        tracing::error!("{error}");
        Self::Fault
    }
}

// Generic because plotters does not export its bitmap backend's error type.
impl<E: std::error::Error + Send + Sync + 'static> From<DrawingAreaErrorKind<E>> for ChartError {
    fn from(error: DrawingAreaErrorKind<E>) -> Self {
        Self::Draw(Box::new(error))
    }
}

/// Draws one to four panels, one below another, as a PNG.
pub fn draw(panels: &[Panel]) -> Result<Vec<u8>, ChartError> {
    if !(1..=MAX_PANELS).contains(&panels.len()) {
        return Err(ChartError::PanelCount(panels.len()));
    }
    text::load_font()?;
    let mut pixels = Vec::new();
    for panel in panels {
        panel.paint_below(&mut pixels)?;
    }
    encode(&pixels)
}

/// The bytes in one row of RGB pixels.
const ROW_BYTES: usize = WIDTH as usize * 3;

impl Panel {
    /// Appends this panel's rows of pixels to those of the panels above it.
    fn paint_below(&self, pixels: &mut Vec<u8>) -> Result<(), ChartError> {
        let (title, plot_height) = match self {
            Self::Bars { title, bars } => (title, bars::height(bars)),
            Self::Pairs { title, pairs, .. } => (title, pairs::height(pairs)),
            Self::Trend { title, .. } => (title, trend::HEIGHT),
        };
        let title = Title::wrap(title, WIDTH - 2 * MARGIN)?;
        let height = title.height() + plot_height + 2 * MARGIN;

        let start = pixels.len();
        pixels.resize(start + ROW_BYTES * height as usize, 0);
        let size = (WIDTH as u32, height as u32);
        let panel = BitMapBackend::with_buffer(&mut pixels[start..], size).into_drawing_area();
        panel.fill(&BACKGROUND)?;

        let (heading, plot) = panel
            .margin(MARGIN, MARGIN, MARGIN, MARGIN)
            .split_vertically(title.height());
        title.draw(&heading)?;
        match self {
            Self::Bars { bars, .. } => bars::draw(&plot, bars),
            Self::Pairs { names, pairs, .. } => pairs::draw(&plot, names, pairs),
            Self::Trend { values, .. } => trend::draw(&plot, values),
        }
    }
}

fn encode(pixels: &[u8]) -> Result<Vec<u8>, ChartError> {
    let mut file = Vec::new();
    let height = pixels.len() / ROW_BYTES;
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours pack well even at the quickest setting.
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests;

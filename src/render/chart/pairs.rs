//! Two percentages to a label, as flat bars of two colours.

use plotters::prelude::{Color, RGBColor, Rectangle};
use plotters::style::text_anchor::HPos;

use super::style::{ACCENT, GAP, MUTED};
use super::text::Pen;
use super::{Area, ChartError};

const ROW_HEIGHT: i32 = 42;
const HALF_BAR: i32 = 17;
const PAIR_HEIGHT: i32 = 2 * ROW_HEIGHT + GAP;
const LEGEND_HEIGHT: i32 = ROW_HEIGHT + 2 * GAP;
const COLOURS: [RGBColor; 2] = [ACCENT, MUTED];

pub type Pair = (String, [u32; 2]);

pub fn height(pairs: &[Pair]) -> i32 {
    LEGEND_HEIGHT + pairs.len() as i32 * PAIR_HEIGHT
}

pub fn draw(area: &Area, names: &[String; 2], pairs: &[Pair]) -> Result<(), ChartError> {
    let bar = |from, to, y, colour: RGBColor| {
        let corners = [(from, y - HALF_BAR), (to, y + HALF_BAR)];
        area.draw(&Rectangle::new(corners, colour.filled()))
    };
    let mut x = 0;
    let y = ROW_HEIGHT / 2;
    for (name, colour) in names.iter().zip(COLOURS) {
        bar(x, x + 2 * HALF_BAR, y, colour)?;
        x += 2 * HALF_BAR + GAP;
        Pen::LABEL.write(area, name, HPos::Left, (x, y))?;
        x += Pen::LABEL.widest([name])? + 3 * GAP;
    }

    let left = Pen::LABEL.widest(pairs.iter().map(|(label, _)| label))? + GAP;
    let length = area.dim_in_pixel().0 as i32 - left - GAP - Pen::FIGURE.widest(["100"])?;
    for (index, (label, percentages)) in (0..).zip(pairs) {
        let top = LEGEND_HEIGHT + index * PAIR_HEIGHT;
        Pen::LABEL.write(area, label, HPos::Right, (left - GAP, top + ROW_HEIGHT))?;
        for ((row, &percent), colour) in (0..).zip(percentages).zip(COLOURS) {
            let y = top + row * ROW_HEIGHT + ROW_HEIGHT / 2;
            let end = left + length * percent.min(100) as i32 / 100;
            // A sliver keeps the colour of a zero in sight.
            bar(left, end.max(left + 4), y, colour)?;
            Pen::FIGURE.write(area, &percent.to_string(), HPos::Left, (end + GAP, y))?;
        }
    }
    Ok(())
}

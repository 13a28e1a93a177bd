//! Counts as bars. They lie flat because eleven labels do not fit side by side on a phone.

use plotters::prelude::{Color, Rectangle};
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::style::{ACCENT, GAP, GRID, GRID_WIDTH};
use super::text::Pen;
use super::{Area, ChartError};

const ROW_HEIGHT: i32 = 46;
const HALF_BAR: i32 = 18;

/// One row a bar, and one for the axis.
pub fn height(bars: &[(String, u32)]) -> i32 {
    (bars.len() as i32 + 1) * ROW_HEIGHT
}

pub fn draw(area: &Area, bars: &[(String, u32)]) -> Result<(), ChartError> {
    let width = area.dim_in_pixel().0 as i32;
    let highest = bars.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let axis = Axis::covering(0.0, highest.into());

    let label_width = Pen::LABEL.widest(bars.iter().map(|(label, _)| label))?;
    let label_room = width / 3;
    let label_pen = Pen::LABEL.fitted(label_width, label_room);
    let left = label_width.min(label_room) + GAP;
    let length = width - left - GAP - Pen::FIGURE.widest([highest.to_string()])?;
    let x_of = |value| left + axis.offset(value, length);

    let bottom = height(bars) - ROW_HEIGHT;
    for tick in axis.ticks() {
        let x = x_of(tick);
        let line = [(x, 0), (x + GRID_WIDTH, bottom)];
        area.draw(&Rectangle::new(line, GRID.filled()))?;
        let below = (x, bottom + ROW_HEIGHT / 2 + GAP / 2);
        Pen::LABEL.write(area, &tick.to_string(), HPos::Center, below)?;
    }

    for (row, (label, count)) in (0..).zip(bars) {
        let y = row * ROW_HEIGHT + ROW_HEIGHT / 2;
        let end = x_of(f64::from(*count));
        label_pen.write(area, label, HPos::Right, (left - GAP, y))?;
        if *count > 0 {
            let corners = [(left, y - HALF_BAR), (end, y + HALF_BAR)];
            area.draw(&Rectangle::new(corners, ACCENT.filled()))?;
        }
        Pen::FIGURE.write_over_grid(area, &count.to_string(), (end + GAP, y))?;
    }
    Ok(())
}

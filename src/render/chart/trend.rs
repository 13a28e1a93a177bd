//! Figures as a line, with a star on the highest and a large dot on the latest.

use std::f64::consts::TAU;

use plotters::prelude::{Circle, Color, PathElement, Polygon, Rectangle};
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::style::{ACCENT, BRIGHT, GAP, GRID, GRID_WIDTH};
use super::text::Pen;
use super::{Area, ChartError};

pub const HEIGHT: i32 = 320;
/// Leaves room above the top grid line for the highest figure's label.
const TOP: i32 = 68;
const BOTTOM: i32 = HEIGHT - GAP;

const LINE_WIDTH: u32 = 6;
const DOT_RADIUS: i32 = 7;
const LATEST_RADIUS: i32 = 11;
/// To a star's tips and to the notches between them.
const STAR_RADII: [f64; 2] = [25.0, 12.0];
/// From the middle of a marked point to its label.
const LABEL_DISTANCE: i32 = 36;

/// Draws the finite `values`, or nothing if there are none.
pub fn draw(area: &Area, values: &[f64]) -> Result<(), ChartError> {
    let values: Vec<f64> = values.iter().copied().filter(|v| v.is_finite()).collect();
    let Some(&latest) = values.last() else {
        return Ok(());
    };
    let lowest = values.iter().copied().fold(latest, f64::min);
    let highest = values.iter().copied().fold(latest, f64::max);
    let axis = Axis::covering(lowest, highest);
    let y_of = |value| BOTTOM - axis.offset(value, BOTTOM - TOP);

    let width = area.dim_in_pixel().0 as i32;
    let left = Pen::LABEL.widest(axis.ticks().map(|tick| tick.to_string()))? + GAP;
    let right = width - LABEL_DISTANCE - Pen::FIGURE.widest([figure(latest)])?;
    for tick in axis.ticks() {
        let y = y_of(tick);
        let line = [(left, y), (right, y + GRID_WIDTH)];
        area.draw(&Rectangle::new(line, GRID.filled()))?;
        Pen::LABEL.write(area, &tick.to_string(), HPos::Right, (left - GAP, y))?;
    }

    // Counted from the right, so that a lone figure sits where the latest always does.
    let spacing = f64::from(right - left - LABEL_DISTANCE) / (values.len() - 1).max(1) as f64;
    let x_of = |index| right - (spacing * (values.len() - 1 - index) as f64) as i32;
    let point = |(index, &value): (usize, &f64)| (x_of(index), y_of(value));
    let points = Vec::from_iter(values.iter().enumerate().map(point));
    draw_line(area, &points)?;

    // The latest is labelled to the right of the line and the highest above it, so the labels
    // cross neither the line nor each other.
    let y = y_of(latest);
    area.draw(&Circle::new((right, y), LATEST_RADIUS, BRIGHT.filled()))?;
    let beside = (right + LABEL_DISTANCE, y);
    Pen::FIGURE.write(area, &figure(latest), HPos::Left, beside)?;
    if let Some(index) = values.iter().rposition(|&value| value == highest) {
        let x = x_of(index);
        let y = y_of(highest);
        area.draw(&Polygon::new(star((x, y)), BRIGHT.filled()))?;
        if highest > latest {
            let label = figure(highest);
            let centred = x - Pen::FIGURE.widest([&label])? / 2;
            let above = (centred.max(left + GAP), y - LABEL_DISTANCE - GAP);
            Pen::FIGURE.write_over_grid(area, &label, above)?;
        }
    }
    Ok(())
}

fn draw_line(area: &Area, points: &[(i32, i32)]) -> Result<(), ChartError> {
    // Segment by segment, because plotters grows spikes on the sharp corners of a thick path.
    for segment in points.windows(2) {
        area.draw(&PathElement::new(segment, ACCENT.stroke_width(LINE_WIDTH)))?;
    }
    for &point in points {
        area.draw(&Circle::new(point, DOT_RADIUS, ACCENT.filled()))?;
    }
    Ok(())
}

/// The corners of an upright five-pointed star.
fn star((x, y): (i32, i32)) -> Vec<(i32, i32)> {
    (0..10)
        .zip(STAR_RADII.into_iter().cycle())
        .map(|(corner, radius)| {
            let (sin, cos) = (f64::from(corner) * TAU / 10.0).sin_cos();
            (x + (radius * sin) as i32, y - (radius * cos) as i32)
        })
        .collect()
}

/// A value to one decimal, or to none if that decimal is zero.
fn figure(value: f64) -> String {
    format!("{value:.1}").trim_end_matches(".0").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_a_decimal_only_when_it_tells_something() {
        let figures = [61.24, 59.97, 100.0, 0.0].map(figure);
        assert_eq!(figures, ["61.2", "60", "100", "0"]);
    }
}

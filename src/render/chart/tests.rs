use std::io::Cursor;
use std::thread;

use plotters::style::RGBColor;

use super::style::{ACCENT, BRIGHT};
use super::*;

fn bars(counts: &[u32]) -> Panel {
    Panel::Bars {
        title: "Pistemäärät".to_owned(),
        bars: counts
            .iter()
            .map(|&count| ("2–4".to_owned(), count))
            .collect(),
    }
}

fn trend(values: &[f64]) -> Panel {
    Panel::Trend {
        title: String::new(),
        values: values.to_vec(),
    }
}

/// Draws `panels` and decodes the file into rows of pixels.
fn picture(panels: &[Panel]) -> Vec<Vec<RGBColor>> {
    let file = Cursor::new(draw(panels).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let colour = |rgb: &[u8]| RGBColor(rgb[0], rgb[1], rgb[2]);
    pixels
        .chunks(ROW_BYTES)
        .map(|row| row.chunks(3).map(colour).collect())
        .collect()
}

#[test]
fn a_picture_needs_one_to_four_panels() {
    assert!(matches!(draw(&[]), Err(ChartError::PanelCount(0))));
    let five = vec![bars(&[1]); 5];
    assert!(matches!(draw(&five), Err(ChartError::PanelCount(5))));
}

#[test]
fn panels_are_stacked_in_order() {
    let panels = [bars(&[1, 2]), trend(&[3.0, 4.0])];
    let apart = [picture(&panels[..1]), picture(&panels[1..])].concat();
    assert!(picture(&panels) == apart);
}

#[test]
fn bars_are_as_long_as_their_counts() {
    let mut lengths: Vec<usize> = picture(&[bars(&[1, 0, 4])])
        .iter()
        .map(|row| row.iter().filter(|&&pixel| pixel == ACCENT).count())
        .filter(|&length| length > 0)
        .collect();
    lengths.dedup();
    let [one, four] = lengths[..] else {
        panic!("expected two bars, found {lengths:?}");
    };
    assert!(four.abs_diff(4 * one) <= 6, "{lengths:?}");
}

#[test]
fn a_rising_trend_is_highest_on_the_right() {
    let columns: Vec<usize> = picture(&[trend(&[10.0, 20.0, 30.0])])
        .iter()
        .filter_map(|row| row.iter().position(|&pixel| pixel == ACCENT))
        .collect();
    assert!(columns.first() > columns.last());
}

#[test]
fn awkward_figures_are_drawn_clear_of_the_edges() {
    for panel in [
        bars(&[]),
        bars(&[0; 11]),
        bars(&[u32::MAX, 1]),
        trend(&[42.0]),
        trend(&[0.0; 30]),
        trend(&[123_456.7, -5.0]),
    ] {
        let rows = picture(std::slice::from_ref(&panel));
        assert!(rows.iter().any(|row| row.contains(&BRIGHT)), "{panel:?}");
        let sides = rows.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
        let mut edges = sides.chain(&rows[0]).chain(&rows[rows.len() - 1]);
        assert!(edges.all(|&pixel| pixel == BACKGROUND), "{panel:?}");
    }
}

#[test]
fn figures_that_are_not_numbers_are_left_out() {
    let drawn = |values: &[f64]| draw(&[trend(values)]).unwrap();
    assert!(drawn(&[1.0, f64::NAN, 2.0, f64::INFINITY]) == drawn(&[1.0, 2.0]));
    assert!(drawn(&[f64::NAN]) == drawn(&[]));
}

#[test]
fn threads_drawing_at_once_get_the_same_picture() {
    let panels = [bars(&[3, 1]), trend(&[40.0, 52.5, 47.0])];
    let files = thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| draw(&panels).unwrap()))
            .map(|thread| thread.join().unwrap())
    });
    assert!(files.iter().all(|file| *file == files[0]));
}

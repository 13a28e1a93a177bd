//! Reads cards that are typed as two lines each, with blank lines between them.

use super::lines;
use crate::import::MAX_ROWS;
use crate::import::section::Row;

/// A row for each block, if four in five have two lines. The others become titles or bad lines.
pub fn rows(text: &str) -> Option<Vec<Row>> {
    let mut blocks: Vec<(usize, Vec<&str>)> = Vec::new();
    let mut previous = None;
    for (number, line) in lines::content(text).take(2 * MAX_ROWS + 1) {
        match blocks.last_mut() {
            Some((_, block)) if previous == Some(number - 1) => block.push(line),
            _ => blocks.push((number, vec![line])),
        }
        previous = Some(number);
    }
    let has_title = blocks.first().is_some_and(|(_, block)| block.len() == 1);
    let pairs = blocks.iter().filter(|(_, block)| block.len() == 2).count();
    let row = |(number, block): &(usize, Vec<&str>)| Row::of_cells(*number, block.iter().copied());
    (pairs >= 2 && pairs * 5 >= (blocks.len() - usize::from(has_title)) * 4)
        .then(|| blocks.iter().map(row).collect())
}

//! Reads cards that are typed as two lines each.

use std::iter;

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

/// A row for every two lines. Of an odd number, a first line that stands apart is the title.
pub fn alternate_lines(text: &str) -> impl Iterator<Item = Row> {
    let top = Vec::from_iter(lines::content(text).take(3).map(|(number, _)| number));
    let stands_apart = matches!(top[..], [title, one, two] if one - title > two - one);
    let has_title = stands_apart && lines::content(text).count() % 2 == 1;
    let mut lines = lines::content(text);
    let title = has_title.then(|| lines.next()).flatten();
    let pairs = iter::from_fn(move || {
        let (number, prompt) = lines.next()?;
        let answer = lines.next().map(|(_, answer)| answer);
        Some(Row::of_cells(number, [prompt].into_iter().chain(answer)))
    });
    let title = title.map(|(number, title)| Row::of_cells(number, [title]));
    title.into_iter().chain(pairs)
}

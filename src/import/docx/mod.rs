//! Brings a Word document to sections: each table, and the lines between them.

mod body;
mod parts;
mod styles;

pub use parts::main_part;

use super::archive::Archive;
use super::collector::excerpt;
use super::section::{Contents, Row, Section, Shape, Top, bounded};
use super::{Format, MAX_ROWS, Note, ReadError, ReadOptions, Separator, text};
use body::{Block, Table};
use styles::Styles;

const STYLES: &str = "word/styles.xml";

/// Beside a table, fewer lines than this are remarks even if they hold a colon or a dash.
const MIN_LIST_LINES: usize = 3;

/// Finding a separator is slow, so only this many sections may be lists beside tables.
const MAX_LISTS: usize = 500;

/// A row whose cells all have this many lines, or more, is a whole list typed into one row.
const MIN_STACKED_LINES: usize = 3;

/// A paragraph and a table's row each count as one line.
pub fn read(
    document: &[u8],
    archive: &mut Archive,
    options: &ReadOptions,
) -> Result<Contents, ReadError> {
    let styles = archive.part(STYLES).unwrap_or_default();
    let blocks = body::read(document, Styles::read(&styles)?)?;
    let has_table = blocks.iter().any(|block| matches!(block, Block::Table(_)));
    let mut contents = Contents::new(Format::Docx, Vec::new());
    let (mut lines_above, mut table_rows, mut run) = (0, 0, Vec::new());
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        match block {
            Block::Heading(text) => {
                contents.notes.push(Note::Title(excerpt(&text)));
                run.push(String::new());
            }
            Block::Line(text) => run.push(text),
            Block::Table(table) => {
                let height = table.rows.len();
                let section = section(table, lines_above)?;
                table_rows += section.rows.len();
                if table_rows > MAX_ROWS {
                    return Err(ReadError::TooManyRows);
                }
                contents.sections.push(section);
                lines_above += height;
            }
        }
        if matches!(blocks.peek(), None | Some(Block::Table(_))) && !run.is_empty() {
            let may_be_list = run.len() >= MIN_LIST_LINES && contents.sections.len() < MAX_LISTS;
            let list = || text::read(&run.join("\n"), options);
            let mut found = if has_table {
                let list = may_be_list.then(list).and_then(Result::ok);
                list.filter(is_list).unwrap_or_else(|| remarks(&run))
            } else {
                list()?
            };
            for row in found.sections.iter_mut().flat_map(|s| &mut s.rows) {
                row.line += lines_above;
            }
            lines_above += run.len();
            run.clear();
            contents.sections.extend(found.sections);
            contents.notes.extend(found.notes);
            if !has_table {
                contents.separator = found.separator;
            }
            if contents.separators.is_empty() {
                contents.separators = found.separators;
            }
        }
    }
    Ok(contents)
}

/// Commas part the cells of no list that was typed in Word, while every instruction has one.
fn is_list(contents: &Contents) -> bool {
    let rows = contents.sections.iter().flat_map(|section| &section.rows);
    let is_card = |row: &&Row| row.has_two_sides() && !row.source.contains("__");
    contents.format != Format::Separated(Separator::Comma)
        && rows.filter(is_card).count() >= MIN_LIST_LINES
}

/// One line beside a table is its title. More are reported, so that none goes unmentioned.
fn remarks(run: &[String]) -> Contents {
    let lines = (1..).zip(run).filter(|(_, text)| !text.trim().is_empty());
    let rows: Vec<Row> = lines.map(|(line, text)| Row::new(line, text, [])).collect();
    match &rows[..] {
        [title] => Contents {
            notes: vec![Note::Title(excerpt(&title.source))],
            ..Contents::new(Format::Docx, Vec::new())
        },
        _ => {
            let section = Section::new(Shape::Grid, Top::Card, rows);
            Contents {
                separators: text::separators(&run.join("\n")),
                ..Contents::new(Format::Docx, vec![section])
            }
        }
    }
}

fn section(table: Table, lines_above: usize) -> Result<Section, ReadError> {
    let rows = (lines_above + 1..).zip(&table.rows);
    let rows = rows.flat_map(|(line, cells)| unstacked(line, cells));
    let rows = bounded(rows.filter(|row| row.filled().next().is_some()))?;
    let top = match table.has_header {
        true => Top::Header,
        false => Top::Unknown,
    };
    Ok(Section::new(Shape::Grid, top, rows))
}

fn unstacked(line: usize, cells: &[String]) -> Vec<Row> {
    let stacks: Vec<Vec<&str>> = (cells.iter())
        .map(|cell| cell.lines().filter(|l| !l.trim().is_empty()).collect())
        .collect();
    let heights: Vec<usize> = stacks.iter().map(Vec::len).filter(|&n| n > 0).collect();
    match heights[..] {
        [height, _, ..] if height >= MIN_STACKED_LINES && heights.iter().all(|&n| n == height) => {
            let level = |at: usize| stacks.iter().map(move |s| s.get(at).copied().unwrap_or(""));
            (0..height)
                .map(|at| Row::of_cells(line, level(at)))
                .collect()
        }
        _ => vec![Row::of_cells(line, cells.iter().map(String::as_str))],
    }
}

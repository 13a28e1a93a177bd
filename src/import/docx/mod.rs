//! Brings a Word document to sections: each table, and the lines between them.

mod body;
mod styles;

use super::archive::Archive;
use super::collector::excerpt;
use super::section::{Contents, Row, Section, Shape, Top, bounded};
use super::xml::{self, attribute};
use super::{MAX_ROWS, Note, ReadError, ReadOptions, Separator, text};
use body::{Block, Table};
use styles::Styles;

const RELATIONSHIPS: &str = "_rels/.rels";
const USUAL_PART: &str = "word/document.xml";
const STYLES: &str = "word/styles.xml";

/// Beside a table, fewer lines than this are remarks even if they hold a colon or a dash.
const MIN_LIST_LINES: usize = 3;

/// Finding a separator is slow, so only this many sections may be lists beside tables.
const MAX_LISTS: usize = 500;

/// A row whose cells all have this many lines, or more, is a whole list typed into one row.
const MIN_STACKED_LINES: usize = 3;

/// The name of the part that holds the text, if this is a Word file. Word for the web has its own.
pub fn main_part(archive: &mut Archive) -> Result<Option<String>, ReadError> {
    let mut name = USUAL_PART.to_owned();
    for element in xml::elements(&archive.part(RELATIONSHIPS).unwrap_or_default()) {
        let element = element?;
        if attribute(&element, "Type")?.is_some_and(|kind| kind.ends_with("/officeDocument")) {
            let target = attribute(&element, "Target")?.unwrap_or_default();
            name = target.trim_start_matches('/').to_owned();
        }
    }
    // A presentation names its main part in the same way.
    Ok(Some(name).filter(|name| name.starts_with("word/") && archive.has(name)))
}

/// A paragraph and a table's row each count as one line.
pub fn read(
    part: &str,
    archive: &mut Archive,
    options: &ReadOptions,
) -> Result<Contents, ReadError> {
    let styles = archive.part(STYLES).unwrap_or_default();
    let blocks = body::read(&archive.part(part)?, Styles::read(&styles)?)?;
    let has_table = blocks.iter().any(|block| matches!(block, Block::Table(_)));
    let mut contents = Contents::default();
    let mut lines_above = 0;
    let mut table_rows = 0;
    let mut run = Vec::new();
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
                list.filter(|list| is_list(list, options))
                    .unwrap_or_else(|| remarks(&run))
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

/// No list that was typed in Word has commas for a separator, while every instruction has one, or
/// else brackets.
fn is_list(contents: &Contents, options: &ReadOptions) -> bool {
    let is_prose = matches!(
        contents.separator,
        Some(Separator::Comma | Separator::Brackets)
    );
    let rows = contents.sections.iter().flat_map(|section| &section.rows);
    let is_card = |row: &&Row| row.has_two_sides() && !row.source.contains("__");
    (options.separator.is_some() || !is_prose) && rows.filter(is_card).count() >= MIN_LIST_LINES
}

/// One line beside a table is its title. More are reported, so that none goes unmentioned.
fn remarks(run: &[String]) -> Contents {
    let lines = (1..).zip(run).filter(|(_, text)| !text.trim().is_empty());
    let rows: Vec<Row> = lines.map(|(line, text)| Row::new(line, text, [])).collect();
    match &rows[..] {
        [title] => Contents::new(Vec::new(), [Note::Title(excerpt(&title.source))]),
        _ => {
            let section = Section::new(Shape::Grid, Top::Card, rows);
            Contents {
                separators: text::separators(&run.join("\n")),
                ..Contents::new(vec![section], None)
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

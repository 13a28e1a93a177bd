//! Reads the XML of a Word document as lines and tables.

use std::mem;

use quick_xml::events::{BytesStart, Event};

use super::styles::{Styles, is_on, value};
use crate::import::error::damaged;
use crate::import::limits::MAX_COLUMNS;
use crate::import::xml::{self, attribute};
use crate::import::{MAX_ROWS, ReadError};

/// Text that was moved away, the second copy of a text box, readings over kanji, tab stops and
/// formatting that has been changed since.
const UNSEEN: [&str; 5] = ["moveFrom", "Fallback", "rt", "tabs", "rPrChange"];

/// Word replaces a typed `-->` or `==>` with these Wingdings.
const ARROWS: [char; 2] = ['\u{F0E0}', '\u{F0E8}'];

/// Room for an empty paragraph or two after each card.
const MAX_LINES: usize = 3 * MAX_ROWS;

pub enum Block {
    Heading(String),
    Line(String),
    /// A table with a row of two filled cells. Any other table is only a frame, and gives lines.
    Table(Table),
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// Whether the table's first row is set to repeat on every page.
    pub has_header: bool,
    /// The empty cells that stand for the rest of a cell that spans several columns.
    covered: usize,
}

#[derive(Default)]
struct Body {
    styles: Styles,
    blocks: Vec<Block>,
    /// The tables that are open, innermost last.
    tables: Vec<Table>,
    paragraph: String,
    is_heading: bool,
    /// The style of the open paragraph hides it.
    hides_paragraph: bool,
    /// The open run of text is hidden.
    hides_run: bool,
    in_text: bool,
    has_pictures: bool,
    lines: usize,
}

pub fn read(document: &[u8], styles: Styles) -> Result<Vec<Block>, ReadError> {
    let mut body = Body {
        styles,
        ..Body::default()
    };
    let mut xml = xml::reader(document);
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(element) if UNSEEN.contains(&element.local_name().as_ref()) => {
                xml.read_to_end(element.name()).map_err(damaged)?;
            }
            Event::Start(element) => body.start(&element)?,
            Event::End(element) => body.end(element.local_name().as_ref()),
            Event::Text(text) if body.in_text => body.paragraph.push_str(&text),
            Event::GeneralRef(entity) if body.in_text => body.paragraph += &xml::resolve(&entity)?,
            Event::Eof => return body.finish(),
            _ => {}
        }
        if body.lines > MAX_LINES {
            return Err(ReadError::TooManyRows);
        }
    }
}

impl Body {
    fn finish(self) -> Result<Vec<Block>, ReadError> {
        let has_words = self.blocks.iter().any(|block| match block {
            Block::Heading(_) => false,
            Block::Line(text) => !text.trim().is_empty(),
            Block::Table(_) => true,
        });
        if self.has_pictures && !has_words {
            return Err(ReadError::OnlyPictures);
        }
        Ok(self.blocks)
    }

    fn start(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        match element.local_name().as_ref() {
            "r" => self.hides_run = self.hides_paragraph,
            "rStyle" => self.hides_run |= self.styles.hidden.contains(&value(element)?),
            "vanish" => self.hides_run = is_on(element)?,
            "t" | "tab" | "br" | "cr" | "noBreakHyphen" | "sym" if self.hides_run => {}
            "drawing" | "pict" => self.has_pictures = true,
            "t" => self.in_text = true,
            "tab" => self.paragraph.push('\t'),
            "br" | "cr" => self.paragraph.push('\n'),
            "noBreakHyphen" => self.paragraph.push('-'),
            "sym" => {
                let code = attribute(element, "w:char")?.unwrap_or_default();
                let symbol = u32::from_str_radix(&code, 16).ok().and_then(char::from_u32);
                self.paragraph.extend(symbol.filter(|c| ARROWS.contains(c)));
            }
            "pStyle" => {
                let style = value(element)?;
                self.is_heading = self.styles.headings.contains(&style);
                self.hides_paragraph = self.styles.hidden.contains(&style);
            }
            "tbl" => {
                self.tables.push(Table::default());
                self.lines += 1;
            }
            _ => self.start_in_table(element)?,
        }
        Ok(())
    }

    fn start_in_table(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        let Some(table) = self.tables.last_mut() else {
            return Ok(());
        };
        let name = element.local_name();
        if name.as_ref() == "tr" {
            table.rows.push(Vec::new());
            table.covered = 0;
            self.lines += 1;
        }
        let Some((row, above)) = table.rows.split_last_mut() else {
            return Ok(());
        };
        let count = || value(element).map(|n| n.parse().unwrap_or(0).min(MAX_COLUMNS));
        match name.as_ref() {
            "tblHeader" if above.is_empty() => table.has_header = is_on(element)?,
            "gridBefore" => table.covered = count()?,
            "gridSpan" => table.covered = count()?.saturating_sub(1),
            "tc" => {
                let added = mem::take(&mut table.covered) + 1;
                row.resize(row.len() + added, String::new());
            }
            "vMerge" if value(element)? != "restart" => {
                let column = row.len().checked_sub(1);
                let merged = above.last().and_then(|up| up.get(column?));
                if let (Some(cell), Some(merged)) = (row.last_mut(), merged) {
                    cell.clone_from(merged);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, name: &str) {
        match name {
            "t" => self.in_text = false,
            "p" => self.end_paragraph(),
            "tbl" => {
                let table = self.tables.pop().unwrap_or_default();
                let filled = |row: &Vec<String>| row.iter().filter(|c| !c.is_empty()).count();
                if table.rows.iter().any(|row| filled(row) >= 2) {
                    self.blocks.push(Block::Table(table));
                } else {
                    (table.rows.iter()).for_each(|row| self.add_lines(&row.concat()));
                }
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        self.hides_paragraph = false;
        let text = mem::take(&mut self.paragraph).replace(ARROWS, "→");
        let is_heading = mem::take(&mut self.is_heading) && !text.trim().is_empty();
        let row = self.tables.last_mut().and_then(|t| t.rows.last_mut());
        match row.and_then(|row| row.last_mut()) {
            Some(_) if text.trim().is_empty() => {}
            Some(cell) if cell.is_empty() => *cell = text,
            Some(cell) => cell.extend(["\n", &text]),
            None if is_heading => {
                self.blocks.push(Block::Heading(text));
                self.lines += 1;
            }
            None => self.add_lines(&text),
        }
    }

    fn add_lines(&mut self, text: &str) {
        let room = MAX_LINES.saturating_sub(self.lines) + 1;
        for line in text.split('\n').take(room) {
            self.blocks.push(Block::Line(line.to_owned()));
            self.lines += 1;
        }
    }
}

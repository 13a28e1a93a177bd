//! Reads the XML of a Word document as lines and tables.

use std::collections::HashSet;
use std::mem;

use quick_xml::events::{BytesStart, Event};

use crate::import::error::damaged;
use crate::import::limits::MAX_COLUMNS;
use crate::import::xml::{self, attribute};
use crate::import::{MAX_ROWS, ReadError};

/// Text that was moved away, the second copy of a text box, readings over kanji, and tab stops.
const UNSEEN: [&str; 4] = ["moveFrom", "Fallback", "rt", "tabs"];

/// Word replaces a typed `-->` or `==>` with these Wingdings.
const ARROWS: [char; 2] = ['\u{F0E0}', '\u{F0E8}'];

/// Room for an empty paragraph or two after each card.
const MAX_LINES: usize = 3 * MAX_ROWS;

pub enum Block {
    Heading(String),
    Line(String),
    /// It has a row with two filled cells. Any other is only a frame, and gives lines.
    Table(Table),
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// Whether its first row is set to repeat on every page.
    pub has_header: bool,
    /// The empty cells that stand for the rest of a cell that spans several columns.
    covered: usize,
}

#[derive(Default)]
struct Body {
    heading_styles: HashSet<String>,
    blocks: Vec<Block>,
    /// The tables that are open, innermost last.
    tables: Vec<Table>,
    paragraph: String,
    is_heading: bool,
    in_text: bool,
    lines: usize,
}

pub fn read(document: &[u8], styles: &[u8]) -> Result<Vec<Block>, ReadError> {
    let mut body = Body {
        heading_styles: heading_styles(styles)?,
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
            Event::Eof => return Ok(body.blocks),
            _ => {}
        }
        if body.lines > MAX_LINES {
            return Err(ReadError::TooManyRows);
        }
    }
}

/// The ids of the title and heading styles. Ids are in Word's language, but names in English.
fn heading_styles(styles: &[u8]) -> Result<HashSet<String>, ReadError> {
    let mut xml = xml::reader(styles);
    let (mut headings, mut id) = (HashSet::new(), None);
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(element) if element.local_name().as_ref() == "style" => {
                id = attribute(&element, "w:styleId")?;
            }
            Event::Start(element) if element.local_name().as_ref() == "name" => {
                let name = value(&element)?.to_lowercase();
                if name.starts_with("heading") || name.ends_with("title") {
                    headings.extend(id.take());
                }
            }
            Event::Eof => return Ok(headings),
            _ => {}
        }
    }
}

fn value(element: &BytesStart) -> Result<String, ReadError> {
    Ok(attribute(element, "w:val")?.unwrap_or_default())
}

impl Body {
    fn start(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        match element.local_name().as_ref() {
            "t" => self.in_text = true,
            "tab" => self.paragraph.push('\t'),
            "br" | "cr" => self.paragraph.push('\n'),
            "noBreakHyphen" => self.paragraph.push('-'),
            "sym" => {
                let code = attribute(element, "w:char")?.unwrap_or_default();
                let symbol = u32::from_str_radix(&code, 16).ok().and_then(char::from_u32);
                self.paragraph.extend(symbol.filter(|c| ARROWS.contains(c)));
            }
            "pStyle" => self.is_heading = self.heading_styles.contains(&value(element)?),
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
            (table.covered, self.lines) = (0, self.lines + 1);
        }
        let Some((row, above)) = table.rows.split_last_mut() else {
            return Ok(());
        };
        let count = || value(element).map(|n| n.parse().unwrap_or(0).min(MAX_COLUMNS));
        match name.as_ref() {
            "tblHeader" if above.is_empty() => {
                table.has_header = !matches!(value(element)?.as_str(), "0" | "false" | "off");
            }
            "gridBefore" => table.covered = count()?,
            "gridSpan" => table.covered = count()?.saturating_sub(1),
            "tc" => {
                let added = mem::take(&mut table.covered) + 1;
                row.resize(row.len() + added, String::new());
            }
            "vMerge" if value(element)? != "restart" => {
                let merged = above
                    .last()
                    .and_then(|up| up.get(row.len().checked_sub(1)?));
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
                    table
                        .rows
                        .iter()
                        .for_each(|row| self.add_lines(&row.concat()));
                }
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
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
        for line in text
            .split('\n')
            .take(MAX_LINES.saturating_sub(self.lines) + 1)
        {
            self.blocks.push(Block::Line(line.to_owned()));
            self.lines += 1;
        }
    }
}

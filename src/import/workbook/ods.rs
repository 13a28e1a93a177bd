//! Reads the `content.xml` of an ods file.
//!
//! calamine is not used here: it expands repeated rows and columns in memory, up to a hundred
//! million cells for a file of a few kilobytes, before a caller can look at any of them.

use quick_xml::events::{BytesStart, Event};

use super::Grid;
use crate::import::ReadError;
use crate::import::error::damaged;
use crate::import::xml::{self, Xml, attribute};

pub fn read(content: &[u8]) -> Result<Grid, ReadError> {
    let (mut xml, mut grid) = (xml::reader(content), Grid::default());
    let (mut rows, mut columns) = (0..0, 0..0);
    loop {
        let element = match xml.read_event().map_err(damaged)? {
            Event::Start(element) => element,
            Event::Eof => return Ok(grid),
            _ => continue,
        };
        match element.local_name().as_ref() {
            "table" => {
                grid.start_sheet(&attribute(&element, "table:name")?.unwrap_or_default());
                rows = 0..0;
            }
            "table-row" => {
                let count = repeats(&element, "table:number-rows-repeated")?;
                rows = rows.end..count.saturating_add(rows.end);
                columns = 0..0;
            }
            "table-cell" | "covered-table-cell" => {
                let count = repeats(&element, "table:number-columns-repeated")?;
                columns = columns.end..count.saturating_add(columns.end);
                let text = cell_text(&mut xml, &element)?;
                // Blanks repeat to the edge of the sheet. Anything else soon meets a limit.
                if !text.trim().is_empty() {
                    for row in rows.clone() {
                        for column in columns.clone() {
                            grid.set(row, column, &text)?;
                        }
                    }
                }
            }
            _ => {}
        }
    }
}

/// The text that a cell shows, which ods keeps for dates and numbers too.
fn cell_text(xml: &mut Xml, cell: &BytesStart) -> Result<String, ReadError> {
    let mut text = String::new();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Text(piece) => text.push_str(&piece),
            Event::CData(piece) => text.push_str(&piece),
            Event::GeneralRef(entity) => text += &xml::resolve(&entity)?,
            Event::Start(inner) => match inner.local_name().as_ref() {
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                "annotation" | "frame" | "ruby-text" => {
                    xml.read_to_end(inner.name()).map_err(damaged)?;
                }
                _ => {}
            },
            Event::End(end) if end.name() == cell.name() => break,
            Event::Eof => return Err(ReadError::Damaged),
            _ => {}
        }
    }
    let is_error = attribute(cell, "calcext:value-type")?.is_some_and(|kind| kind == "error");
    Ok(if is_error { String::new() } else { text })
}

fn repeats(element: &BytesStart, name: &str) -> Result<usize, ReadError> {
    let count = attribute(element, name)?.map_or(Ok(1), |count| count.parse());
    Ok(count.map_err(damaged)?.max(1))
}

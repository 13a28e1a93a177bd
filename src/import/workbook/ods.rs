//! Reads the `content.xml` of an ods file.
//!
//! calamine is not used here: it gives 0.5 for a cell that shows `50%`, and expands repeated rows
//! and columns in memory, up to a hundred million cells for a file of a few kilobytes.

use quick_xml::events::{BytesStart, Event};

use super::Grid;
use crate::import::ReadError;
use crate::import::archive::Archive;
use crate::import::error::damaged;
use crate::import::limits::MAX_COLUMNS;
use crate::import::section::Contents;
use crate::import::xml::{self, Xml, attribute};

const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub fn is_spreadsheet(archive: &mut Archive) -> bool {
    let kind = archive.part("mimetype");
    kind.is_ok_and(|kind| kind.starts_with(MEDIA_TYPE))
}

pub fn read(content: &[u8]) -> Result<Contents, ReadError> {
    let mut xml = xml::reader(content);
    let mut grid = Grid::default();
    let mut rows = 0..0;
    let mut columns = 0..0;
    loop {
        let element = match xml.read_event().map_err(damaged)? {
            Event::Start(element) => element,
            Event::Eof => return Ok(grid.finish()),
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
                if !text.trim().is_empty() && !columns.is_empty() {
                    for row in rows.clone() {
                        for column in columns.clone().take(MAX_COLUMNS) {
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

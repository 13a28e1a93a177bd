//! Brings a spreadsheet to tables, one for each sheet.

mod budget;
mod grid;
mod ods;
mod xlsx;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::table::Document;
use super::{Foreign, Format, ReadError};
use grid::Grid;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    budget::check_unpacked_size(&mut archive)?;
    let has = |archive: &Archive, name| archive.index_for_name(name).is_some();
    let mut grid = Grid::default();
    if has(&archive, "xl/workbook.xml") {
        budget::check_references(&mut archive)?;
        xlsx::read(bytes, &mut grid)?;
        grid.finish(Format::Xlsx)
    } else if part(&mut archive, "mimetype").is_ok_and(|kind| kind.starts_with(ODS_TYPE)) {
        ods::read(&part(&mut archive, "content.xml")?, &mut grid)?;
        grid.finish(Format::Ods)
    } else if has(&archive, "word/document.xml") || has(&archive, "content.xml") {
        Err(ReadError::Foreign(Foreign::Document))
    } else {
        Err(ReadError::Foreign(Foreign::Archive))
    }
}

fn part(archive: &mut Archive, name: &str) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let mut entry = archive.by_name(name).map_err(damaged)?;
    entry.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// The parsers' own errors tell a teacher nothing more than this.
fn damaged(_: impl std::error::Error) -> ReadError {
    ReadError::Damaged
}

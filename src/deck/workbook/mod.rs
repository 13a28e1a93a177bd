//! Brings a spreadsheet to tables, one for each sheet.

mod grid;
mod ods;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::table::Document;
use super::{Foreign, Format, MAX_UNPACKED_BYTES, ReadError};
use grid::Grid;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let largest_part = measure(&mut archive)?;
    let has = |archive: &Archive, name| archive.index_for_name(name).is_some();
    let mut grid = Grid::default();
    if has(&archive, "xl/workbook.xml") {
        xlsx::read(bytes, largest_part, &mut grid)?;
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

/// Checks the unpacked size by unpacking to nowhere, since the sizes that a zip states can lie.
/// Gives the size of the largest part.
fn measure(archive: &mut Archive) -> Result<u64, ReadError> {
    let (mut left, mut largest) = (MAX_UNPACKED_BYTES as u64, 0);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(ReadError::UnpacksTooLarge)?;
        largest = largest.max(size);
    }
    Ok(largest)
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

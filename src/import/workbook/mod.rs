//! Brings a spreadsheet to sections, one for each sheet.

mod grid;
mod ods;
mod value;
mod xls;
mod xlsx;

use super::archive::Archive;
use super::section::Contents;
use super::{Format, ReadError};
use grid::Grid;

const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub fn read_xlsx(bytes: &[u8]) -> Result<Contents, ReadError> {
    Ok(xlsx::read(bytes)?.finish(Format::Xlsx))
}

pub fn read_xls(bytes: &[u8]) -> Result<Contents, ReadError> {
    Ok(xls::read(bytes)?.finish(Format::Xls))
}

pub fn is_ods(archive: &mut Archive) -> bool {
    let kind = archive.part("mimetype");
    kind.is_ok_and(|kind| kind.starts_with(ODS_TYPE))
}

pub fn read_ods(archive: &mut Archive) -> Result<Contents, ReadError> {
    Ok(ods::read(&archive.part("content.xml")?)?.finish(Format::Ods))
}

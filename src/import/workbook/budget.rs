//! Refuses the small zips that would take huge memory or time to read.

use std::io::{self, BufReader, Read};

use calamine::Style;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::{Archive, damaged};
use crate::import::{MAX_UNPACKED_BYTES, ReadError};

/// Generous, since it is compared with the worst case and not with what a workbook really takes.
const MAX_WORST_CASE_BYTES: usize = 5 * MAX_UNPACKED_BYTES;

/// The elements of an xlsx that calamine keeps a record for as soon as it opens the file.
const RECORDS: [&str; 6] = ["xf", "font", "fill", "border", "sheet", "definedName"];

/// Unpacks everything to nowhere, since the sizes that a zip states can lie.
pub fn check_unpacked_size(archive: &mut Archive) -> Result<(), ReadError> {
    let mut left = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(ReadError::UnpacksTooLarge)?;
    }
    Ok(())
}

/// The parts of an xlsx refer to each other, which multiplies them: each record may take a copy
/// of the longest tag, and each sheet may have the largest part parsed once more.
pub fn check_references(archive: &mut Archive) -> Result<(), ReadError> {
    let (mut records, mut sheets, mut longest_tag, mut largest_part) = (0_usize, 0_usize, 0, 0);
    let mut buffer = Vec::new();
    for index in 0..archive.len() {
        let mut xml =
            Reader::from_reader(BufReader::new(archive.by_index(index).map_err(damaged)?));
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    records += usize::from(RECORDS.contains(&tag.local_name().as_ref()));
                    sheets += usize::from(tag.local_name().as_ref() == "sheet");
                    longest_tag = longest_tag.max(tag.len());
                }
                // A picture is no XML, and broken XML is for calamine to report.
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => {}
            }
        }
        largest_part = largest_part.max(xml.buffer_position() as usize);
    }
    let kept = records.saturating_mul(size_of::<Style>() + longest_tag);
    let parsed = sheets.saturating_mul(largest_part);
    if kept.max(parsed) > MAX_WORST_CASE_BYTES {
        return Err(ReadError::UnpacksTooLarge);
    }
    Ok(())
}

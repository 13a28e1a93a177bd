//! Refuses the small xlsx files that would take huge memory or time to read.

use std::io::BufReader;

use calamine::Style;
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::import::ReadError;
use crate::import::archive::Archive;
use crate::import::limits::MAX_WORST_CASE_BYTES;

/// The elements of an xlsx that calamine keeps a record for as soon as it opens the file.
const RECORDS: [&str; 6] = ["xf", "font", "fill", "border", "sheet", "definedName"];

/// The parts of an xlsx refer to each other, which multiplies them: each record may take a copy
/// of the longest tag, and each sheet may have the largest part parsed once more.
pub fn check(archive: &mut Archive) -> Result<(), ReadError> {
    let (mut records, mut sheets, mut longest_tag, mut largest_part) = (0_usize, 0_usize, 0, 0);
    let mut buffer = Vec::new();
    archive.for_each_part(|part| {
        let mut xml = Reader::from_reader(BufReader::new(part));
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
        Ok(())
    })?;
    let kept = records.saturating_mul(size_of::<Style>() + longest_tag);
    let parsed = sheets.saturating_mul(largest_part);
    if kept.max(parsed) > MAX_WORST_CASE_BYTES {
        return Err(ReadError::UnpacksTooLarge);
    }
    Ok(())
}

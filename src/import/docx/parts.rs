//! Finds the part of a Word file that holds its text.

use quick_xml::events::Event;

use crate::import::ReadError;
use crate::import::archive::Archive;
use crate::import::error::damaged;
use crate::import::xml::{self, attribute};

const RELATIONSHIPS: &str = "_rels/.rels";
const USUAL_NAME: &str = "word/document.xml";

/// Its XML, or `None` if the archive is no Word file. Word for the web gives it another name.
pub fn main_part(archive: &mut Archive) -> Result<Option<Vec<u8>>, ReadError> {
    let named = match archive.has(RELATIONSHIPS) {
        true => main_target(&archive.part(RELATIONSHIPS)?)?,
        false => None,
    };
    let name = named
        .as_deref()
        .unwrap_or(USUAL_NAME)
        .trim_start_matches('/');
    if !archive.has(name) {
        return Ok(None);
    }
    let part = archive.part(name)?;
    // A presentation names its main part in the same way.
    Ok((name == USUAL_NAME || is_document(&part)).then_some(part))
}

fn main_target(relationships: &[u8]) -> Result<Option<String>, ReadError> {
    let mut xml = xml::reader(relationships);
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(element) => {
                let kind = attribute(&element, "Type")?;
                if kind.is_some_and(|kind| kind.ends_with("/officeDocument")) {
                    return attribute(&element, "Target");
                }
            }
            Event::Eof => return Ok(None),
            _ => {}
        }
    }
}

fn is_document(part: &[u8]) -> bool {
    let mut xml = xml::reader(part);
    loop {
        match xml.read_event() {
            Ok(Event::Start(root)) => return root.local_name().as_ref() == "document",
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

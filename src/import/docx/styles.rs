//! The styles of a Word document that change how its text is read.

use std::collections::HashSet;

use quick_xml::events::{BytesStart, Event};

use crate::import::ReadError;
use crate::import::error::damaged;
use crate::import::xml::{self, attribute};

/// Styles by their ids.
#[derive(Default)]
pub struct Styles {
    /// Titles too.
    pub headings: HashSet<String>,
    pub hidden: HashSet<String>,
}

impl Styles {
    pub fn read(part: &[u8]) -> Result<Self, ReadError> {
        let (mut xml, mut styles, mut id) = (xml::reader(part), Self::default(), None);
        loop {
            let element = match xml.read_event().map_err(damaged)? {
                Event::Start(element) => element,
                Event::Eof => return Ok(styles),
                _ => continue,
            };
            match element.local_name().as_ref() {
                "style" => id = attribute(&element, "w:styleId")?,
                // Ids are in Word's language, but names in English.
                "name" => {
                    let name = value(&element)?.to_lowercase();
                    if name.starts_with("heading") || name.ends_with("title") {
                        styles.headings.extend(id.clone());
                    }
                }
                "vanish" if is_on(&element)? => styles.hidden.extend(id.clone()),
                _ => {}
            }
        }
    }
}

pub fn value(element: &BytesStart) -> Result<String, ReadError> {
    Ok(attribute(element, "w:val")?.unwrap_or_default())
}

/// A setting that is named is on, unless its value says otherwise.
pub fn is_on(element: &BytesStart) -> Result<bool, ReadError> {
    Ok(!matches!(value(element)?.as_str(), "0" | "false" | "off"))
}

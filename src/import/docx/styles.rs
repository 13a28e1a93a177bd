//! The styles of a Word document that change how its text is read.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use crate::import::ReadError;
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
        let mut styles = Self::default();
        let mut id = None;
        for element in xml::elements(part) {
            let element = element?;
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
        Ok(styles)
    }
}

pub fn value(element: &BytesStart) -> Result<String, ReadError> {
    Ok(attribute(element, "w:val")?.unwrap_or_default())
}

/// A setting that is named is on, unless its value says otherwise.
pub fn is_on(element: &BytesStart) -> Result<bool, ReadError> {
    Ok(!matches!(value(element)?.as_str(), "0" | "false" | "off"))
}

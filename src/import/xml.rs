//! What the readers of ods and docx share.

use quick_xml::events::{BytesRef, BytesStart};
use quick_xml::{Reader, XmlVersion};

use super::ReadError;
use super::error::damaged;

pub type Xml<'a> = Reader<&'a [u8]>;

/// A reader that gives an empty element a start and an end, like any other.
pub fn reader(bytes: &[u8]) -> Xml<'_> {
    let mut xml = Reader::from_reader(bytes);
    xml.config_mut().expand_empty_elements = true;
    xml
}

pub fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>, ReadError> {
    let Some(attribute) = element.try_get_attribute(name).map_err(damaged)? else {
        return Ok(None);
    };
    let value = attribute.normalized_value(XmlVersion::Implicit1_0);
    Ok(Some(value.map_err(damaged)?.into_owned()))
}

/// The text that a reference such as `&amp;` stands for.
pub fn resolve(entity: &BytesRef) -> Result<String, ReadError> {
    let reference = format!("&{};", &**entity);
    let text = quick_xml::escape::unescape(&reference).map_err(damaged)?;
    Ok(text.into_owned())
}

//! What the readers of ods and docx share.

use std::iter;

use quick_xml::events::{BytesRef, BytesStart, Event};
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

/// The start of every element, for XML whose text does not matter.
pub fn elements(bytes: &[u8]) -> impl Iterator<Item = Result<BytesStart<'_>, ReadError>> {
    let mut xml = reader(bytes);
    let events = iter::repeat_with(move || xml.read_event());
    let events = events.take_while(|event| !matches!(event, Ok(Event::Eof)));
    events.filter_map(|event| match event {
        Ok(Event::Start(element)) => Some(Ok(element)),
        other => other.map_err(damaged).err().map(Err),
    })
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

//! What a button, menu or form means, and how that is written as its id.
//!
//! Ids outlive the process in old messages. A control may gain fields at its end, which old ids
//! read as zero (`false`, `None`, an enum's first variant), and an enum may gain variants at its
//! end. Nothing else may change. `tests::formats` pins an id of each kind.

use std::borrow::Cow;
use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// In place of a name, on every id that 1.0 wrote.
const NUMBERED: &str = "1";
/// Enough zeros for the fields that a control has gained.
const PADDING: [u8; 16] = [0; 16];

pub trait Control: Serialize + DeserializeOwned {
    /// Short, unique and without a colon.
    const NAME: &'static str;
    /// The bytes that stood for this control in the ids of 1.0.
    const NUMBER: Option<&'static [u8]> = None;
}

/// A control's name and its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ControlId {
    name: Cow<'static, str>,
    fields: Vec<u8>,
}

impl ControlId {
    /// Whatever follows a second colon is passed over, so a front end may add to an id.
    pub fn parse(id: &str) -> Option<Self> {
        let mut parts = id.split(':');
        Some(Self {
            name: parts.next()?.to_owned().into(),
            fields: URL_SAFE_NO_PAD.decode(parts.next()?).ok()?,
        })
    }

    /// `None` if it is some other control.
    pub fn read<C: Control>(&self) -> Option<C> {
        let fields = match &*self.name {
            NUMBERED => self.fields.strip_prefix(C::NUMBER?)?,
            name if name == C::NAME => &self.fields,
            _ => return None,
        };
        postcard::from_bytes(&[fields, &PADDING].concat()).ok()
    }

    pub fn is<C: Control>(&self) -> bool {
        self.read::<C>().is_some()
    }
}

impl<C: Control> From<C> for ControlId {
    fn from(control: C) -> Self {
        Self {
            name: C::NAME.into(),
            // Postcard fails only on sequences of unknown length, which no control has.
            fields: postcard::to_allocvec(&control).unwrap_or_default(),
        }
    }
}

impl fmt::Display for ControlId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = URL_SAFE_NO_PAD.encode(&self.fields);
        write!(formatter, "{}:{fields}", self.name)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Before(u32);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct After(u32, bool, Option<u16>);

    impl Control for Before {
        const NAME: &'static str = "page";
    }

    impl Control for After {
        const NAME: &'static str = "page";
    }

    #[test]
    fn an_old_id_reads_new_fields_as_zero() {
        let id = format!("{}:added", ControlId::from(Before(300)));
        let read = ControlId::parse(&id).unwrap().read();
        assert_eq!(read, Some(After(300, false, None)));
    }

    #[test]
    fn foreign_ids_are_not_controls() {
        for id in ["", "page", "1:", "1:BAU", "other:AQ", "page:!!"] {
            assert!(
                !ControlId::parse(id).is_some_and(|id| id.is::<Before>()),
                "{id}"
            );
        }
    }
}

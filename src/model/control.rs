//! What a button, menu, form or job means, and how that is written as its id.
//!
//! Ids outlive the process in old messages, so a control whose fields change their meaning needs a
//! new name. Jobs are stored, and must not change at all.

use std::borrow::Cow;
use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Implemented by [`control!`].
pub trait Control: Serialize + DeserializeOwned {
    /// Short and unique, of letters and hyphens.
    const NAME: &'static str;
}

/// Declares a struct or an enum as a control or a job.
macro_rules! control {
    (name: $name:literal; $(#[$meta:meta])* $visibility:vis $kind:ident $type:ident $($body:tt)+) => {
        $(#[$meta])*
        #[derive(serde::Serialize, serde::Deserialize)]
        $visibility $kind $type $($body)+

        impl $crate::model::Control for $type {
            const NAME: &'static str = $name;
        }
    };
}
pub(crate) use control;

/// A control's name and its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ControlId {
    name: Cow<'static, str>,
    fields: Vec<u8>,
    /// The stamp of the question to which this control says yes.
    pub agreed: Option<u32>,
}

impl ControlId {
    /// Whatever follows a second colon is passed over, so a front end may add to an id.
    pub fn parse(id: &str) -> Option<Self> {
        let mut parts = id.split(':');
        let mut head = parts.next()?.split('!');
        Some(Self {
            name: head.next()?.to_owned().into(),
            agreed: head.next().and_then(|stamp| stamp.parse().ok()),
            fields: URL_SAFE_NO_PAD.decode(parts.next()?).ok()?,
        })
    }

    /// `None` for the id of some other control.
    pub fn read<C: Control>(&self) -> Option<C> {
        let fields = (self.name == C::NAME).then_some(&self.fields)?;
        let (control, rest) = postcard::take_from_bytes(fields).ok()?;
        rest.is_empty().then_some(control)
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
            agreed: None,
        }
    }
}

impl fmt::Display for ControlId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)?;
        if let Some(stamp) = self.agreed {
            write!(formatter, "!{stamp}")?;
        }
        write!(formatter, ":{}", URL_SAFE_NO_PAD.encode(&self.fields))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    control! { name: "page"; #[derive(Debug, PartialEq)] struct Page(u32); }

    #[test]
    fn an_id_reads_back_with_its_stamp() {
        let mut id = ControlId::from(Page(300));
        id.agreed = Some(7);
        let read = ControlId::parse(&format!("{id}:added")).unwrap();
        assert_eq!((read.read(), read.agreed), (Some(Page(300)), Some(7)));
    }

    #[test]
    fn ids_of_another_name_or_shape_do_not_read() {
        for id in ["", "page", "page:", "page:AQE", "other:AQ", "page:!!"] {
            let is_read = ControlId::parse(id).is_some_and(|id| id.is::<Page>());
            assert!(!is_read, "{id}");
        }
    }
}

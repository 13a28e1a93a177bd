//! Reads a stored answer as its author meant it.
//!
//! From the loosest bond to the tightest, an answer is divided by semicolons and commas
//! ([`lists`]), slashes ([`slashes`]), spaces ([`phrase`]) and brackets. No step copies text more
//! than a few times, so the tree grows in step with the answer.

mod commas;
mod endings;
mod inflection;
mod lists;
mod phrase;
mod slashes;
mod split;

pub use commas::{comma_items, count_gaps, is_sentence, resolve_commas};
pub use lists::{parse, plain_items};
pub use slashes::has_slash_in_phrase;

/// The most of an answer's readings that [`Node::readings`] gives.
const MAX_READINGS: usize = 32;

/// What may be typed for an answer, or for a part of one.
#[derive(Clone, Debug)]
pub enum Node {
    Text(String),
    /// Each in turn, with nothing between them.
    Sequence(Vec<Node>),
    /// Each in turn, however separated.
    AllOf(Vec<Node>),
    /// Exactly one.
    OneOf(Vec<Node>),
    /// One, or several in any order.
    AnyOf(Vec<Node>),
}

impl Node {
    /// The text of a piece of a stored answer, in which `\/` is a slash.
    pub fn text(stored: &str) -> Self {
        Self::Text(stored.replace(r"\/", "/"))
    }

    fn optional(self) -> Self {
        Self::OneOf(vec![Self::Text(String::new()), self])
    }

    /// Joins nodes, unless there is only one.
    fn group(join: fn(Vec<Self>) -> Self, nodes: impl IntoIterator<Item = Self>) -> Self {
        match <[Self; 1]>::try_from(Vec::from_iter(nodes)) {
            Ok([only]) => only,
            Err(nodes) => join(nodes),
        }
    }

    /// The nodes with a space between each two.
    fn spaced(nodes: impl IntoIterator<Item = Self>) -> Self {
        let spaced = nodes.into_iter().flat_map(|node| [Self::text(" "), node]);
        Self::group(Self::Sequence, spaced.skip(1))
    }

    /// Typical ways to type the answer, the barest first: each synonym without and with its
    /// optional parts.
    pub fn readings(&self) -> Vec<String> {
        match self {
            Self::Text(text) => vec![text.clone()],
            Self::Sequence(nodes) => side_by_side(nodes, ""),
            Self::AllOf(nodes) => side_by_side(nodes, ", "),
            Self::OneOf(nodes) | Self::AnyOf(nodes) => {
                let readings = nodes.iter().flat_map(Self::readings);
                readings.take(MAX_READINGS).collect()
            }
        }
    }
}

/// Joins the first readings of all the nodes, then the second, and so on: never every combination.
fn side_by_side(nodes: &[Node], separator: &str) -> Vec<String> {
    let columns: Vec<Vec<String>> = nodes.iter().map(Node::readings).collect();
    let rows = columns.iter().map(Vec::len).max().unwrap_or_default();
    let row = |row: usize| {
        let cells = (columns.iter()).filter_map(|cells| cells.get(row).or(cells.last()));
        let filled = cells.map(String::as_str).filter(|cell| !cell.is_empty());
        Vec::from_iter(filled).join(separator)
    };
    (0..rows.min(MAX_READINGS)).map(row).collect()
}

//! An answer's grammar, packed into one string so that a deck of them stays small.

use super::grammar::Node;
use super::keyboard::{HALF_SPACE, comparable, with_soft_stops, words_and_gaps};

// Control characters, which `keyboard` leaves in no text.
/// Opens choices of which one is typed.
pub const ONE_OF: char = '\u{1}';
/// Opens choices of which one or more are typed.
pub const ANY_OF: char = '\u{2}';
/// Stands between two choices.
pub const OR: char = '\u{3}';
/// Closes the choices.
pub const END: char = '\u{4}';
/// Stands between two required forms.
pub const THEN: char = '\u{5}';

/// Letters to be typed, spaces for gaps, and the marks above.
#[derive(Debug)]
pub struct Pattern(Box<str>);

impl Pattern {
    pub fn new(node: &Node) -> Self {
        let mut packed = String::new();
        pack(node, &mut packed);
        Self(packed.into())
    }

    /// The pattern of this text and no other.
    pub fn literal(text: &str) -> Self {
        Self(comparable(text).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Every word that some reading has.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split([' ', ONE_OF, ANY_OF, OR, END, THEN])
    }
}

fn pack(node: &Node, packed: &mut String) {
    match node {
        Node::Text(text) => {
            let soft_gap = String::from_iter([ONE_OF, OR, ' ', END]);
            packed.push_str(&words_and_gaps(&with_soft_stops(text)).replace(HALF_SPACE, &soft_gap));
        }
        Node::Sequence(nodes) => nodes.iter().for_each(|node| pack(node, packed)),
        Node::AllOf(nodes) => pack_list(None, THEN, nodes, packed),
        Node::OneOf(nodes) => pack_list(Some(ONE_OF), OR, nodes, packed),
        Node::AnyOf(nodes) => pack_list(Some(ANY_OF), OR, nodes, packed),
    }
}

fn pack_list(opening: Option<char>, divider: char, nodes: &[Node], packed: &mut String) {
    packed.extend(opening);
    for (index, node) in nodes.iter().enumerate() {
        packed.extend((index > 0).then_some(divider));
        pack(node, packed);
    }
    packed.extend(opening.and(Some(END)));
}

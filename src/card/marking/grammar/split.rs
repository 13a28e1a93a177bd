//! Divides a stored answer at the marks that stand outside its brackets.

const OPENING: [char; 5] = ['(', '[', '{', '（', '【'];
const CLOSING: [char; 5] = [')', ']', '}', '）', '】'];
pub const COMMAS: [char; 4] = [',', '、', '，', '،'];
const SEMICOLONS: [char; 3] = [';', '；', '؛'];
/// What may stand before the number of a sense.
const DIVIDERS: [char; 3] = [' ', ',', ';'];

/// A stretch of text, without the brackets that it may have stood in.
#[derive(Clone, Copy)]
pub enum Stretch<'a> {
    Plain(&'a str),
    Bracketed(&'a str),
}

/// The text in and between its outermost brackets. A bracket without a partner is plain text.
pub fn stretches(text: &str) -> Vec<Stretch<'_>> {
    let mut stretches = Vec::new();
    let mut end = 0;
    for (open, close) in brackets(text) {
        let mut inside = text[open..close].chars();
        inside.next();
        inside.next_back();
        stretches.push(Stretch::Plain(&text[end..open]));
        stretches.push(Stretch::Bracketed(inside.as_str()));
        end = close;
    }
    stretches.push(Stretch::Plain(&text[end..]));
    stretches.retain(|stretch| !matches!(stretch, Stretch::Plain("")));
    stretches
}

pub fn without_brackets(text: &str) -> String {
    let plain = stretches(text).into_iter().map(|stretch| match stretch {
        Stretch::Plain(text) => text,
        Stretch::Bracketed(_) => "",
    });
    plain.collect::<String>().trim().to_owned()
}

/// The text with spaces for its brackets.
pub fn flattened(text: &str) -> String {
    text.replace(OPENING, " ").replace(CLOSING, " ")
}

/// Divides at semicolons, or at the marks of `1. bank 2. shore` or `a) bank b) shore`.
pub fn senses(text: &str) -> Vec<&str> {
    numbered(text).unwrap_or_else(|| filled(pieces(text, &SEMICOLONS, |_, _| true)))
}

fn numbered(text: &str) -> Option<Vec<&str>> {
    let (first, mut rest) = text.split_at_checked(2)?;
    let later_marks: Vec<String> = match first {
        // Not `1.5`.
        _ if rest.starts_with(char::is_numeric) => return None,
        "1." | "1)" => (2..100).map(|n| format!("{n}{}", &first[1..])).collect(),
        "a)" => ('b'..='z').map(|letter| format!("{letter})")).collect(),
        _ => return None,
    };
    let mut senses = Vec::new();
    for mark in later_marks {
        let divides = |(before, after): &(&str, &str)| {
            before.ends_with(DIVIDERS) && !after.starts_with(char::is_numeric)
        };
        let places = rest.match_indices(&mark).map(|(at, _)| at);
        let mut halves = places.map(|at| (&rest[..at], &rest[at + mark.len()..]));
        let Some((sense, later)) = halves.find(divides) else {
            break;
        };
        senses.push(sense.trim_end_matches(DIVIDERS));
        rest = later;
    }
    (!senses.is_empty()).then(|| filled([senses, vec![rest]].concat()))
}

/// The comma of `1,5` divides nothing.
pub fn at_commas(text: &str) -> Vec<&str> {
    filled(pieces(text, &COMMAS, is_outside_number))
}

/// Divides `go - went - gone`.
pub fn at_dashes(text: &str) -> Vec<&str> {
    let is_spaced = |before: &str, after: &str| before.ends_with(' ') && after.starts_with(' ');
    filled(pieces(text, &['-', '–', '—'], is_spaced))
}

/// The pieces keep their spaces, which show how closely a slash binds.
pub fn at_slashes(text: &str) -> Vec<&str> {
    let mut pieces = pieces(text, &['/', '／'], |before, _| !before.ends_with('\\'));
    pieces.retain(|piece| !piece.trim().is_empty());
    pieces
}

pub fn words(text: &str) -> Vec<&str> {
    let spaced = pieces(text, &[' '], |_, _| true);
    spaced.into_iter().flat_map(at_commas).collect()
}

fn is_outside_number(before: &str, after: &str) -> bool {
    !before.ends_with(char::is_numeric) || !after.starts_with(char::is_numeric)
}

fn filled(pieces: Vec<&str>) -> Vec<&str> {
    let trimmed = pieces.into_iter().map(str::trim);
    trimmed.filter(|piece| !piece.is_empty()).collect()
}

/// Divides at those of `marks` for which `divides` holds, given the text before and after.
fn pieces<'a>(text: &'a str, marks: &[char], divides: impl Fn(&str, &str) -> bool) -> Vec<&'a str> {
    if !marks.iter().any(|&mark| text.contains(mark)) {
        return vec![text];
    }
    let mut brackets = brackets(text).into_iter().peekable();
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices() {
        brackets.next_if(|&(_, close)| close <= at);
        let is_bracketed = brackets.peek().is_some_and(|&(open, _)| open <= at);
        let next = at + c.len_utf8();
        if !is_bracketed && marks.contains(&c) && divides(&text[start..at], &text[next..]) {
            pieces.push(&text[start..at]);
            start = next;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Where the outermost pairs of brackets start and end.
fn brackets(text: &str) -> Vec<(usize, usize)> {
    let mut open = Vec::new();
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| !c.is_alphanumeric()) {
        if OPENING.contains(&c) {
            open.push(at);
        } else if CLOSING.contains(&c)
            && let Some(start) = open.pop()
        {
            while pairs.pop_if(|inner| inner.0 > start).is_some() {}
            pairs.push((start, at + c.len_utf8()));
        }
    }
    pairs
}

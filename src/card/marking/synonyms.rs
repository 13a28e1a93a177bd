//! Splits a stored answer into its synonyms, without making a fragment one of them.

use super::accents::is_latin;
use super::brackets;

const COMMAS: [char; 4] = [',', '、', '，', '،'];

/// The articles of each language that has them before the noun.
const ARTICLES: [&[&str]; 8] = [
    &["a", "an", "the"],
    &[
        "der", "die", "das", "den", "dem", "des", "ein", "eine", "einen",
    ],
    &["le", "la", "les", "un", "une", "des"],
    &["el", "la", "los", "las", "un", "una", "unos", "unas"],
    &["il", "lo", "la", "gli", "le", "un", "uno", "una"],
    &["o", "a", "os", "as", "um", "uma"],
    &["en", "ett", "et", "ei"],
    &["de", "het", "een"],
];

/// Common words of English or Finnish too, so articles only beside another article.
const HOMOGRAPHS: [&str; 4] = ["as", "den", "die", "ei"];

/// The synonyms that stored text lists, or the text itself. Escapes and brackets stay in them.
pub fn split(stored: &str, commas: bool) -> Vec<String> {
    let mut pieces = pieces(stored, commas).into_iter().map(str::trim);
    let Some(first) = pieces.find(|piece| !piece.is_empty()) else {
        return vec![stored.to_owned()];
    };
    let mut synonyms = vec![first.to_owned()];
    for piece in pieces.filter(|piece| !piece.is_empty() && !is_ending(piece, first)) {
        synonyms.push(piece.to_owned());
        // `to buy/bribe` writes its `to` once for all.
        if is_infinitive(first) && !is_infinitive(piece) {
            synonyms.push(format!("to {piece}"));
        }
    }
    synonyms
}

fn pieces(stored: &str, commas: bool) -> Vec<&str> {
    let bracketed = brackets::parts(stored);
    let is_divider = |c: char| c == '/' || (commas && COMMAS.contains(&c));
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, divider) in stored.match_indices(is_divider) {
        let (before, after) = (&stored[start..at], &stored[at + divider.len()..]);
        let divides = match divider {
            "/" => slash_divides(before, after.split(is_divider).next().unwrap_or(after)),
            _ => !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)),
        };
        if divides && !bracketed.iter().any(|part| part.contains(&at)) {
            pieces.push(before);
            start = at + divider.len();
        }
    }
    pieces.push(&stored[start..]);
    pieces
}

/// Whether a slash stands between two answers, unlike those of `1/2`, `km/h` and `el/la niña`.
fn slash_divides(before: &str, after: &str) -> bool {
    if before.ends_with('\\') {
        return false;
    }
    let left = bare(before.trim_end().rsplit([' ', '/']).next());
    let right = bare(after.split_whitespace().next());
    let is_number = left.ends_with(char::is_numeric) || right.starts_with(char::is_numeric);
    // `der Wagen/das Auto` and `yes / I do` go on to a whole phrase.
    let opens_phrase = after.split_whitespace().count() > 1
        && (after.starts_with(' ')
            || are_articles(&bare(before.split_whitespace().next()), &right));
    !(is_number
        || are_articles(&left, &right)
        || is_fragment(&left)
        || (is_fragment(&right) && !opens_phrase))
}

/// A word in lower case without the punctuation round it.
fn bare(word: Option<&str>) -> String {
    let word = word.unwrap_or_default();
    word.trim_matches(|c: char| !c.is_alphanumeric() && c != '-')
        .to_lowercase()
}

fn is_fragment(word: &str) -> bool {
    let is_letter = word.chars().count() == 1 && word.chars().all(is_latin);
    is_letter || (are_articles(word, word) && !HOMOGRAPHS.contains(&word))
}

/// Whether both words are articles of one language.
fn are_articles(one: &str, other: &str) -> bool {
    let has_both = |articles: &&[&str]| articles.contains(&one) && articles.contains(&other);
    ARTICLES.iter().any(has_both)
}

/// Whether a piece only inflects the first, as in `portugués/-esa` and `Lehrer/in`.
fn is_ending(piece: &str, first: &str) -> bool {
    let is_noun = |word: &str| word.starts_with(char::is_uppercase);
    let follows_noun = first.split_whitespace().next_back().is_some_and(is_noun);
    (piece.starts_with('-') && !first.starts_with('-'))
        || (follows_noun && matches!(piece, "in" | "innen"))
}

fn is_infinitive(text: &str) -> bool {
    let first_word = text.split_once(' ').map(|(word, _)| bare(Some(word)));
    first_word.is_some_and(|word| word == "to")
}

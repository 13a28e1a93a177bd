//! Reads the slashes of an answer, each by the words on its two sides.

use super::inflection::{Headwords, cites_form};
use super::phrase::{Context, Phrase};
use super::{Node, commas, endings, split};
use crate::card::marking::accents::is_latin;
use crate::card::marking::small_words::{Kind, bare, is, is_function_word, placeholder};

/// What a slash stands between.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slash {
    /// Nothing, since it is part of the text: `1/2`, `km/h`.
    Literal,
    /// A verb and its prefix: `auf/stehen`.
    Prefix,
    /// A word and its ending: `bon/ne`.
    Ending,
    /// Two words of one phrase: `a lazy/inactive person`.
    Words,
    /// Two whole answers: `der Wagen/das Auto`.
    Answers,
    /// Either words or answers, so both readings are right: `turn left/right`, `give up/quit`.
    Unclear,
}

pub fn parse(text: &str, context: Context) -> Node {
    let pieces = split::at_slashes(text);
    if let Some(phrases) = with_contraction(&pieces) {
        let answers = phrases.map(|words| Phrase::new(&words).into_answer(context));
        return Node::AnyOf(answers.into());
    }
    let mut slashes = Vec::new();
    for pair in pieces.windows(2) {
        slashes.push(match slashes.last() {
            Some(Slash::Ending) if endings::is_further(pair[1].trim()) => Slash::Ending,
            _ => between(pair[0], pair[1]),
        });
    }
    let is_forms = !slashes.contains(&Slash::Ending)
        && !slashes.contains(&Slash::Literal)
        && Headwords::new(&pieces).is_some_and(|list| list.is_forms());
    if is_forms {
        let form = |piece: &&str| Phrase::new(&split::words(piece)).into_node(context);
        return Node::AllOf(pieces.iter().map(form).collect());
    }
    let mut answers = phrases(&pieces, &slashes, Slash::Answers);
    if slashes.contains(&Slash::Unclear) {
        answers.extend(phrases(&pieces, &slashes, Slash::Words));
    }
    let nodes = (answers.into_iter()).map(|phrase| phrase.into_answer(context));
    Node::group(Node::AnyOf, nodes)
}

/// Whether it is a guess how far a slash reaches, as in `to do/conduct studies` or `Fachmann/-frau`.
pub fn has_slash_in_phrase(text: &str) -> bool {
    split::at_slashes(text).windows(2).any(|pair| {
        let [before, after] = [pair[0], pair[1]].map(split::words);
        match between(pair[0], pair[1]) {
            Slash::Words => !are_small_pair(&before, &after),
            Slash::Ending => endings::inflect(before[before.len() - 1], after[0]).is_none(),
            slash => slash == Slash::Unclear,
        }
    })
}

/// The two phrases of `I'm/I am cold`, whose one slash stands between a word and two words.
fn with_contraction<'a>(pieces: &[&'a str]) -> Option<[Vec<&'a str>; 2]> {
    let [before, after] = <[&str; 2]>::try_from(pieces).ok()?.map(split::words);
    let [left, right] = contraction(&before, &after)?;
    let start = &before[..before.len() - left];
    Some([
        [&before, &after[right..]].concat(),
        [start, &after].concat(),
    ])
}

/// How many words on each side of a slash make a contraction and its full form.
fn contraction(before: &[&str], after: &[&str]) -> Option<[usize; 2]> {
    let shortens = |short: &str, first: &str, second: &str| {
        let [short, first, second] = [short, first, second].map(bare);
        let starts_alike = short.chars().next() == first.chars().next();
        short.contains('\'') && starts_alike && is(Kind::Contracted, &second)
    };
    match (before, after) {
        ([.., short], [first, second, ..]) if shortens(short, first, second) => Some([1, 2]),
        ([.., first, second], [short, ..]) if shortens(short, first, second) => Some([2, 1]),
        _ => None,
    }
}

/// The answers that the pieces make, when unclear slashes are read as `unclear`.
fn phrases(pieces: &[&str], slashes: &[Slash], unclear: Slash) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let mut phrase = Phrase::new(&split::words(pieces.first().unwrap_or(&"")));
    for (&slash, piece) in slashes.iter().zip(pieces.iter().skip(1)) {
        let words = split::words(piece);
        let Some((first, rest)) = words.split_first() else {
            continue;
        };
        match slash {
            Slash::Literal => phrase.lengthen_last(&format!("/{first}")),
            Slash::Prefix => phrase.lengthen_last(first),
            Slash::Ending => phrase.add_ending(first),
            Slash::Words => phrase.add_choice(first),
            Slash::Unclear if unclear == Slash::Words => phrase.add_choice(first),
            Slash::Answers | Slash::Unclear => {
                phrases.push(std::mem::replace(&mut phrase, Phrase::new(&[first])));
            }
        }
        phrase.extend(rest);
    }
    phrases.push(phrase);
    phrases
}

fn between(before: &str, after: &str) -> Slash {
    let is_spaced = before.ends_with(' ') || after.starts_with(' ');
    let [before, after] = [before, after].map(split::words);
    let (Some(&left), Some(&right)) = (before.last(), after.first()) else {
        return Slash::Answers;
    };
    let are_single = matches!(before[..], [_] | ["to", _]) && after.len() == 1;
    // `a doctor/a medic` and `pudding / a dessert` go on with an article.
    let opens_phrase = after.len() > 1 && (is_spaced || matches!(before[0], "a" | "an" | "the"));
    let is_marked = endings::is_marked(right) && !endings::is_marked(left);
    let inflects = endings::inflect(left, right).is_some()
        || (endings::is_further(right) && cites_form(left, right));
    if is_marked || (inflects && !opens_phrase) {
        Slash::Ending
    } else if contraction(&before, &after).is_some() {
        Slash::Answers
    } else if is_literal(left, right, is_spaced) {
        Slash::Literal
    } else if !is_spaced && is_prefixed_verb(left, right) {
        Slash::Prefix
    } else if are_small_pair(&before, &after) {
        Slash::Words
    } else if are_single || is_spaced || are_parallel(&before, &after) {
        Slash::Answers
    } else if is_within_phrase(&before, &after) {
        Slash::Words
    } else {
        Slash::Unclear
    }
}

fn is_literal(left: &str, right: &str, is_spaced: bool) -> bool {
    let is_letter = |word: &str| {
        let mut letters = word.chars().filter(|c| c.is_alphanumeric());
        letters.next().is_some_and(is_latin) && letters.next().is_none()
    };
    // `I/me` and `a/an` are words, while `km/h` and `I/O` are not.
    let is_symbol = |word| is_letter(word) && !is_function_word(word);
    let are_initials =
        is_letter(left) && is_letter(right) && !(is(Kind::Article, left) && left != "I");
    let numbers = [
        left.ends_with(char::is_numeric),
        right.starts_with(char::is_numeric),
    ];
    let is_number = numbers == [true; 2] || (numbers.contains(&true) && !is_spaced);
    !endings::is_marked(right) && (is_number || are_initials || is_symbol(left) || is_symbol(right))
}

fn is_prefixed_verb(left: &str, right: &str) -> bool {
    const INFINITIVES: [&str; 5] = ["en", "eln", "ern", "tun", "sein"];
    INFINITIVES.iter().any(|end| right.ends_with(end))
        && is(Kind::VerbPrefix, left)
        && right.starts_with(char::is_lowercase)
        && right != "en"
}

/// Whether two small words of one kind share the rest: `el/la cantante`, `look at/for`,
/// `there is/are`.
fn are_small_pair(before: &[&str], after: &[&str]) -> bool {
    let left = before[before.len() - 1];
    let right = after[0];
    let are_both = |kind| is(kind, left) && is(kind, right);
    if !is_function_word(left) {
        let has_one_side = before.len().min(after.len()) == 1;
        return are_both(Kind::FiniteVerb) && has_one_side;
    }
    let says_nothing = |words: &[&str]| words.iter().all(|word| is_function_word(word));
    // In `on/on top of` and `at/in front of`, the longer is a preposition too.
    let are_prepositions =
        before.len() == 1 && after.len() > 1 && says_nothing(&after[after.len() - 1..]);
    let is_fragment = (says_nothing(before) || says_nothing(after)) && bare(left) != bare(right);
    (placeholder(left).is_some() && placeholder(right).is_some())
        || (is_fragment
            && (are_both(Kind::Article)
                || are_both(Kind::Pronoun)
                || (are_both(Kind::Preposition) && !are_prepositions)))
}

/// Whether what follows the slash starts afresh.
fn are_parallel(before: &[&str], after: &[&str]) -> bool {
    let both_open_with = |kind| is(kind, before[0]) && is(kind, after[0]);
    let restarts = both_open_with(Kind::Article) || both_open_with(Kind::Pronoun);
    bare(before[0]) == bare(after[0])
        || (restarts && after.len() > 1)
        || commas::ends_sentence(before[before.len() - 1])
}

/// Whether one side would be a broken-off phrase, or a stray word from a sentence.
fn is_within_phrase(before: &[&str], after: &[&str]) -> bool {
    let content_words = before.iter().filter(|word| !is_function_word(word)).count();
    let is_noun_phrase = before.len() > 1
        && after.len() > 1
        && matches!(bare(before[0]).as_str(), "a" | "an" | "the");
    let is_clause = is(Kind::Pronoun, before[0]) && before.len() > 2;
    let is_long = content_words > 2 && bare(before[0]) != "to";
    let starts_sentence = after.len() > 1 && after[0].starts_with(char::is_uppercase);
    is_noun_phrase || ((is_clause || is_long) && !starts_sentence)
}

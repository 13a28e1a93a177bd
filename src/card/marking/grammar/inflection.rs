//! Tells the forms of one word, such as `sing, sang, sung`, from a list of different words.

use super::{endings, split};
use crate::card::marking::small_words::{self, Kind, is};
use crate::card::marking::without_accents;

/// No course lists more forms of a word than this.
const MAX_FORMS: usize = 8;

/// The consonants that endings are made of.
const ENDING_CONSONANTS: &str = "dmnrst";

/// How a word ends, and the endings that take the place of those letters in a plural, a genitive
/// or a Latin gender.
const DECLENSIONS: [(&str, &str); 10] = [
    ("", "s es is n en er ar or ren"),
    ("a", "ae"),
    ("er", "a ra ri ris"),
    ("f", "ves"),
    ("is", "e"),
    ("o", "inis onis"),
    ("s", "dis ris tis"),
    ("um", "i"),
    ("us", "a i eris oris"),
    ("x", "cis ctis gis"),
];

/// A list in which every item is one word, apart from articles and auxiliaries.
pub struct Headwords {
    /// In lower case, without accents.
    words: Vec<String>,
    /// Whether the last alone has an auxiliary, as in `gehen, ging, ist gegangen`.
    ends_in_perfect: bool,
}

impl Headwords {
    pub fn new(items: &[&str]) -> Option<Self> {
        let are_infinitives = items.iter().all(|item| item.trim().starts_with("to "));
        if are_infinitives || !(2..=MAX_FORMS).contains(&items.len()) {
            return None;
        }
        let words = Option::from_iter(items.iter().copied().map(head_word))?;
        let is_perfect = |item: &&str| {
            let first = item.split_once(' ').map(|(first, _)| first);
            matches!(first, Some("hat" | "ist" | "har" | "heeft"))
        };
        let ends_in_perfect = items.iter().position(is_perfect) == Some(items.len() - 1);
        Some(Self {
            words,
            ends_in_perfect,
        })
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Whether the items are surely forms of one word. Two words prove nothing: `grey, gray`.
    pub fn is_forms(&self) -> bool {
        self.len() > 2 && self.is_akin()
    }

    /// Whether the last word looks like a form of an earlier one.
    pub fn is_akin(&self) -> bool {
        let [earlier @ .., last] = self.words.as_slice() else {
            return false;
        };
        let is_degrees = matches!(earlier, [_, more] if are_degrees(more, last));
        let participle = last.strip_prefix("ge").unwrap_or(last);
        let leads_to_last = |word: &String| is_form_of(word, last) || is_form_of(word, participle);
        let is_small = |word: &String| small_words::is_function_word(word);
        let are_small = self.words.iter().all(is_small) || is(Kind::Opener, &self.words[0]);
        let initials = [last, participle].map(|form| form.chars().next());
        let starts_alike = |word: &&String| initials.contains(&word.chars().next());
        let alike = self.words.iter().filter(starts_alike).count();
        // `go, went, gone` is forms, while two of `lay, put, lie` are alike by chance.
        let extends_first = last.starts_with(&self.words[0]) && !last.ends_with('s');
        // No form is so much shorter than its word: `mother, mum, mom`.
        let shrinks = self.words[0].chars().count() >= last.chars().count() + 3;
        let is_one_word = (alike >= self.len().min(3) || extends_first) && !shrinks;
        self.ends_in_perfect
            || is_degrees
            || (is_one_word && earlier.iter().any(leads_to_last) && !are_small)
    }
}

/// Whether the `second` item of a list declines the `first`: `rex, regis`, `altus, a`.
pub fn cites_form(first: &str, second: &str) -> bool {
    let plural = ["die ", "Pl. ", "pl. "].map(|label| second.strip_prefix(label));
    let plural = plural.into_iter().flatten().next();
    let (Some(word), Some(form)) = (head_word(first), head_word(plural.unwrap_or(second))) else {
        return false;
    };
    let declines = |&(replaced, endings): &(&str, &str)| {
        let stem = word.strip_suffix(replaced).filter(|stem| stem.len() > 1);
        let alone = (!replaced.is_empty()).then_some(form.as_str());
        let ending = stem.and_then(|stem| form.strip_prefix(stem).or(alone));
        ending.is_some_and(|ending| endings.split(' ').any(|known| known == ending))
    };
    let is_plural = plural.is_some() && matches!(form.strip_prefix(&word), Some("" | "e" | "nen"));
    !endings::is_marked(second) && (is_plural || DECLENSIONS.iter().any(declines))
}

/// Whether these are the comparative and the superlative of one English word.
fn are_degrees(more: &str, most: &str) -> bool {
    const IRREGULAR: [&str; 4] = ["better best", "worse worst", "more most", "less least"];
    let stems = more.strip_suffix("er").zip(most.strip_suffix("est"));
    stems.is_some_and(|(one, other)| one == other)
        || IRREGULAR.contains(&&*format!("{more} {most}"))
}

/// The one word of an item that is not a small one. Of `was/were` it is the first.
fn head_word(item: &str) -> Option<String> {
    let plain = split::without_brackets(item);
    let plain = if plain.is_empty() { item } else { &plain };
    let words: Vec<&str> = plain.split('/').next()?.split_whitespace().collect();
    let is_small = |word: &&str| is(Kind::Article, word) || is(Kind::Auxiliary, word);
    // `got up` and `stand auf` end in a particle.
    let words = match words.as_slice() {
        [rest @ .., last] if !rest.iter().all(is_small) && is(Kind::Preposition, last) => rest,
        all => all,
    };
    let (head, before) = words.split_last()?;
    let word = without_accents(&small_words::bare(head));
    before.iter().all(is_small).then_some(word)
}

/// Whether `form` is `word` with other vowels or a short ending.
fn is_form_of(word: &str, form: &str) -> bool {
    let [length, form_length] = [word, form].map(|text| text.chars().count());
    let stem = consonants(word);
    // One consonant is in too many words to allow for much of an ending.
    let longest_ending = stem.chars().count().min(2);
    let is_ending = |ending: &str| {
        ending.len() <= longest_ending && ending.chars().all(|c| ENDING_CONSONANTS.contains(c))
    };
    length > 1
        && word.chars().next() == form.chars().next()
        && (length.saturating_sub(1)..=length + 2 * longest_ending).contains(&form_length)
        && consonants(form).strip_prefix(&stem).is_some_and(is_ending)
}

/// The first letter and the consonants after it, with doubled ones once.
fn consonants(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup();
    let later = letters.iter().skip(1).filter(|&&c| !"aeiouyw".contains(c));
    letters.iter().take(1).chain(later).collect()
}

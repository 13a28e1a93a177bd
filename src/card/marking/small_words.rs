//! The small words that show how an answer is built. The lists are model-written.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::card::language::table;
use crate::model::{Keyword, keywords};

/// A kind of small word. A word may be of several kinds, in one language or in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Article,
    Pronoun,
    Preposition,
    /// Goes with a verb in a list of its forms: `to go`, `ist gegangen`.
    Auxiliary,
    /// Changes with its subject: `there is/are`.
    FiniteVerb,
    /// Joins the word before it in a contraction: `I am`, `do not`.
    Contracted,
    /// Comes off a German verb: `auf/stehen`.
    VerbPrefix,
    /// Says what sort of word the answer is: `adj.`
    Label,
    /// Ends in a full stop without ending a sentence.
    Abbreviation,
    /// Opens a remark, and is followed by a comma: `Well, I never`.
    Opener,
    /// Closes a remark, after a comma: `no, thanks`.
    Courtesy,
    /// Opens a clause, after a comma: `ich denke, dass es regnet`.
    Conjunction,
}

keywords!(Kind {
    Article = "article", Pronoun = "pronoun", Preposition = "preposition",
    Auxiliary = "auxiliary", FiniteVerb = "finite-verb", Contracted = "contracted",
    VerbPrefix = "verb-prefix", Label = "label", Abbreviation = "abbreviation",
    Opener = "opener", Courtesy = "courtesy", Conjunction = "conjunction",
});

/// What dictionaries write in place of an object: the short ways, and the ways in full.
const PLACEHOLDERS: [(&str, &[&str]); 12] = [
    ("sb sby smb s.o s.b", &["somebody", "someone"]),
    ("sb's sb.'s s.o.'s", &["somebody's", "someone's"]),
    ("sth smth sthg s.th s.t", &["something"]),
    ("qn qqn", &["quelqu'un"]),
    ("qc qch qqc qqch", &["quelque chose"]),
    ("jd jmd", &["jemand"]),
    ("jdn jmdn", &["jemanden"]),
    ("jdm jmdm", &["jemandem"]),
    ("etw", &["etwas"]),
    ("ngn", &["någon"]),
    ("ngt", &["något"]),
    ("jtk jtak", &["jotakin", "jotain"]),
];

static KINDS: LazyLock<HashMap<&str, Vec<Kind>>> = LazyLock::new(|| {
    let mut kinds: HashMap<_, Vec<_>> = HashMap::new();
    for (name, words) in table(include_str!("small_words.txt")) {
        for word in words.split_whitespace() {
            kinds.entry(word).or_default().extend(Kind::from_name(name));
        }
    }
    kinds
});

/// For each way to write a placeholder, all the ways.
static SPELLINGS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut spellings = HashMap::new();
    for (short, full) in PLACEHOLDERS {
        let all = Vec::from_iter(short.split(' ').chain(full.iter().copied()));
        spellings.extend(all.iter().map(|&word| (word, all.clone())));
    }
    spellings
});

/// A word in lower case, without the punctuation round it.
pub fn bare(word: &str) -> String {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '\'' && c != '’');
    word.to_lowercase().replace('’', "'")
}

pub fn kinds(word: &str) -> &'static [Kind] {
    KINDS.get(bare(word).as_str()).map_or(&[], Vec::as_slice)
}

pub fn is(kind: Kind, word: &str) -> bool {
    kinds(word).contains(&kind)
}

/// Whether a word is only grammar, and says nothing by itself.
pub fn is_function_word(word: &str) -> bool {
    let is_grammar = |kind| matches!(kind, Kind::Article | Kind::Pronoun | Kind::Preposition);
    kinds(word).iter().copied().any(is_grammar) || placeholder(word).is_some()
}

/// Every way to write the placeholder that a word is, if it is one.
pub fn placeholder(word: &str) -> Option<&'static [&'static str]> {
    SPELLINGS.get(bare(word).as_str()).map(Vec::as_slice)
}

/// Whether a placeholder is written short, as `sb`, and so cannot be an ordinary word.
pub fn is_shorthand(word: &str) -> bool {
    let word = bare(word);
    let mut shorthands = PLACEHOLDERS.iter().flat_map(|(short, _)| short.split(' '));
    shorthands.any(|short| short == word)
}

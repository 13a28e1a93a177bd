//! The small words that show how an answer is built. The lists are model-written.

use std::collections::HashMap;
use std::sync::LazyLock;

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

const WORDS: [(Kind, &str); 11] = [
    (
        Kind::Article,
        "a an the der die das den dem des ein eine einen einem einer eines le la les l' un une du \
         el los las una unos unas il lo i gli uno un' o os as um uma en ett et ei de het een",
    ),
    (
        Kind::Pronoun,
        "i you he she it we they me him her us them my your his its our their this that these \
         those i'm it's he's she's ich du er sie es wir ihr mein meine dein deine sein seine je tu \
         il elle on nous vous ils elles mon ma mes ton ta tes son sa ses ce cet cette ces yo tú él \
         ella usted ellos ellas ustedes nosotros nosotras io lui lei jag han hon vi minä sinä hän",
    ),
    (
        Kind::Preposition,
        "about after at by down for from in into of off on onto out over to up upon with an auf \
         aus bei für mit nach über um von vor zu à au aux avec chez dans de en par pour sur a con \
         para por da di per su av för i med om på till",
    ),
    (
        Kind::Auxiliary,
        "to att å sich se hat ist haben sein has have har är heeft is am er",
    ),
    (Kind::FiniteVerb, "am is are was were has have do does"),
    (
        Kind::VerbPrefix,
        "ab an auf aus bei dar durch ein fern fest fort her heraus herein hin hinzu kennen los mit \
         nach statt teil um vor vorbei weg weiter wieder zu zurück zusammen",
    ),
    (
        Kind::Label,
        "m f n nm nf nt mf pl sg mpl fpl masc fem neut adj adv v vt vi prep conj pron fam inf \
         coll ugs etc usw",
    ),
    (Kind::Abbreviation, "mr mrs ms dr st sr sra mme prof"),
    (
        Kind::Opener,
        "yes no well oh but sorry hello hi fine ja nein doch aber hallo gut oui non mais bonjour \
         bien sí sì pero hola ma sim não nej men hej kyllä ei mutta да нет",
    ),
    (
        Kind::Courtesy,
        "please thanks thank bitte danke merci s'il gracias por grazie per obrigado obrigada tack \
         takk kiitos спасибо пожалуйста",
    ),
    (
        Kind::Conjunction,
        "but which who because where what when how dass weil wenn ob aber sondern mais pero porque men että koska \
         mutta joka jos kun что чтобы который но że ale který",
    ),
];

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
    for (kind, words) in WORDS {
        for word in words.split(' ') {
            kinds.entry(word).or_default().push(kind);
        }
    }
    kinds
});

/// For each way to write a placeholder, all the ways.
static SPELLINGS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let groups = PLACEHOLDERS.map(|(short, full)| short.split(' ').chain(full.iter().copied()));
    let entries = groups.into_iter().flat_map(|group| {
        let all: Vec<&str> = group.clone().collect();
        group.map(move |word| (word, all.clone()))
    });
    entries.collect()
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
    PLACEHOLDERS
        .iter()
        .any(|(short, _)| short.split(' ').any(|short| short == word))
}

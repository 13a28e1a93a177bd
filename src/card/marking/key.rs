//! What each card of a deck accepts.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::character::{Character, Difference};
use super::grammar::{comma_items, count_gaps, is_sentence, parse, resolve_commas};
use super::keyboard::{comparable, with_soft_stops};
use super::matcher::Typed;
use super::meanings::Meanings;
use super::pattern::Pattern;
use super::{Marking, Verdict, leading, lenient, without_macrons};
use crate::card::{Card, Commas, Side, language_code, tidy};

/// The most synonyms in one typed answer that may each differ by a leading word.
const MAX_LISTED: usize = 4;

/// Made once for a deck, off the game thread. Cards are named by their position in it.
#[derive(Debug)]
pub struct AnswerKey {
    cards: Vec<KeyedCard>,
    /// The code of the answers' language, if it is known.
    language: Option<&'static str>,
    meanings: Meanings,
    /// The typical readings of all the answers, in order.
    hashes: Vec<(AnswerHash, PromptId)>,
}

#[derive(Debug)]
struct KeyedCard {
    answer: Side,
    commas: Commas,
    /// In its prompt.
    gaps: usize,
    prompt: PromptId,
    pattern: Pattern,
    hashes: Box<[AnswerHash]>,
}

/// The position of the first card that has a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct PromptId(u32);

/// The hashes of one way to type an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct AnswerHash {
    /// Without accents or a leading word.
    loose: u32,
    /// In English, without a leading word too.
    exact: u32,
}

impl AnswerKey {
    /// `language` is that of the answers, by any of its names.
    pub fn new(cards: &[Card], language: Option<&str>) -> Self {
        let commas = resolve_commas(cards, language);
        let language = language.and_then(language_code);
        // Prompts are compared exactly, because `Sie` and `sie` are different words.
        let mut prompts: HashMap<&Side, PromptId> = HashMap::new();
        let mut entries = Vec::with_capacity(cards.len());
        for ((card, commas), own) in cards.iter().zip(commas).zip(0..) {
            let prompt = match card.prompt.stored() {
                "" => PromptId(own),
                _ => *prompts.entry(&card.prompt).or_insert(PromptId(own)),
            };
            entries.push(KeyedCard::new(card, commas, prompt, language));
        }
        let hashes = entries
            .iter()
            .flat_map(|card| card.hashes.iter().map(|&hash| (hash, card.prompt)));
        Self {
            meanings: Meanings::new(cards),
            hashes: sorted(hashes),
            language,
            cards: entries,
        }
    }

    pub fn mark(&self, position: usize, typed: &str, marking: Marking) -> Verdict {
        let card = &self.cards[position];
        let typed = spelled(typed, self.language);
        let text = comparable(&typed);
        if text.is_empty() {
            return Verdict::Wrong;
        }
        // Greek is written in capitals to do without its accents.
        let is_greek_capitals = text.chars().all(|c| matches!(c, 'Α'..='Ϋ' | ' '));
        let tolerance = match marking {
            Marking::Strict if !is_greek_capitals => Difference::None,
            _ => Difference::Capitals,
        };
        if self.accepts(position, &typed, tolerance) {
            return Verdict::Right;
        }
        if marking != Marking::Lenient {
            return Verdict::Wrong;
        }
        let as_written = self.as_written(position);
        let patterns = self.patterns(position, &as_written);
        let fits = |text: &str| Typed::new(text, tolerance).fits(patterns.clone());
        let alternatives = match self.language {
            Some("en") | None => leading::alternatives(&text, fits),
            Some(_) => Vec::new(),
        };
        match lenient::best_fit(&text, &alternatives, &card.pattern, patterns) {
            Some(difference) if !self.is_another_answer(&text, difference, card.prompt) => {
                Verdict::Forgiven
            }
            _ => Verdict::Wrong,
        }
    }

    /// Whether `typed` would be right with other accents, and is no other card's answer as it is.
    pub fn differs_only_in_accents(&self, position: usize, typed: &str) -> bool {
        let typed = spelled(typed, self.language);
        let asked = self.cards[position].prompt;
        // The other kana is a difference of spelling too, but no accent.
        !typed.chars().any(|c| Character::new(c).is_unspaced())
            && self.accepts(position, &typed, Difference::Spelling)
            && !self.accepts(position, &typed, Difference::Capitals)
            && !self.is_another_answer(&comparable(&typed), Difference::Spelling, asked)
    }

    /// Whether `typed` is right but for `tolerance`. Where capitals count, so do leading words.
    fn accepts(&self, position: usize, typed: &str, tolerance: Difference) -> bool {
        let as_written = self.as_written(position);
        let patterns = self.patterns(position, &as_written);
        let fits = |text: &str| Typed::new(text, tolerance).fits(patterns.clone());
        let frees_leading_words =
            tolerance > Difference::None && self.is_english() && self.cards[position].is_phrase();
        let accepts = |typed: &str| {
            fits(&comparable(typed))
                || (frees_leading_words && fits_but_for_leading_words(typed, fits))
        };
        // A stop between two letters may divide words, or be that of an abbreviation.
        accepts(typed) || (typed.contains('.') && accepts(&with_soft_stops(typed)))
    }

    /// Whether two cards share a synonym or a meaning, so that a student could defend either.
    pub fn overlap(&self, one: usize, other: usize) -> bool {
        let answers = |giver: usize, asked: usize| {
            self.cards[giver].hashes.iter().any(|&given| {
                let later = &self.hashes[self.hashes.partition_point(|&(hash, _)| hash < given)..];
                let mut takers = later.iter().take_while(|&&(hash, _)| hash == given);
                takers.any(|(_, taker)| self.meanings.covers(taker.0 as usize, asked))
            })
        };
        self.meanings.are_shared(one, other) || answers(one, other) || answers(other, one)
    }

    /// The one word or phrase that stands for a card's answer in a game, a choice or dictation.
    pub fn main_answer(&self, position: usize) -> String {
        let card = &self.cards[position];
        let main = self.right_answers(position).next();
        main.unwrap_or_else(|| card.answer.to_string())
    }

    /// The typical ways to answer a card, the barest first.
    pub(super) fn right_answers(&self, position: usize) -> impl Iterator<Item = String> + use<> {
        let card = &self.cards[position];
        right_readings(card.answer.stored(), card.commas, card.gaps)
    }

    pub(super) fn is_english(&self) -> bool {
        self.language == Some("en")
    }

    /// How a card's commas are read, for a copy of it that is marked away from its deck.
    /// The reading is `Inferred` only if nobody has said and the answer has no commas.
    pub fn commas(&self, position: usize) -> Commas {
        self.cards[position].commas
    }

    /// How many forms an answer must list, as in `go, went, gone`. 1 for an ordinary one.
    pub fn forms_wanted(&self, position: usize) -> usize {
        let card = &self.cards[position];
        match card.commas {
            Commas::Required if !is_sentence(card.answer.stored()) => {
                comma_items(&card.answer).len().max(1)
            }
            _ => 1,
        }
    }

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        let held = |card: &KeyedCard| card.pattern.as_str().len() + size_of_val(&*card.hashes);
        self.cards.iter().map(held).sum::<usize>()
            + size_of_val(&*self.cards)
            + self.meanings.weight()
            + size_of_val(&*self.hashes)
    }

    fn as_written(&self, position: usize) -> Pattern {
        let shown = self.cards[position].answer.to_string();
        Pattern::literal(&spelled(&shown, self.language))
    }

    /// The patterns of a card, and then those of the other cards that answer its prompt.
    fn patterns<'a>(
        &'a self,
        position: usize,
        as_written: &'a Pattern,
    ) -> impl Iterator<Item = &'a Pattern> + Clone {
        let card = &self.cards[position];
        let namesakes = (self.meanings.covering(position)).map(|other| &self.cards[other].pattern);
        [as_written, &card.pattern].into_iter().chain(namesakes)
    }

    /// Whether a near miss is really what another question of the deck asks for.
    fn is_another_answer(&self, text: &str, difference: Difference, asked: PromptId) -> bool {
        let typed = AnswerHash::new(text, self.language);
        let first = (self.hashes).partition_point(|(hash, _)| hash.loose < typed.loose);
        let later = self.hashes[first..].iter();
        let alike = later.take_while(|(hash, _)| hash.loose == typed.loose);
        let mut others = alike.filter(|(_, prompt)| *prompt != asked);
        match difference {
            Difference::None | Difference::Capitals => false,
            Difference::Spelling => others.any(|(hash, _)| *hash == typed),
            Difference::HalfSwap | Difference::Slip => others.next().is_some(),
        }
    }
}

/// Tidy text, without what its language does not need.
fn spelled(text: &str, language: Option<&str>) -> String {
    match language {
        Some("la") => without_macrons(&tidy(text)),
        _ => tidy(text),
    }
}

/// Whether `typed`, or else each synonym that it lists, `fits` with or without a leading word.
fn fits_but_for_leading_words(typed: &str, fits: impl Fn(&str) -> bool + Copy) -> bool {
    let nearly_fits = |text: &str| {
        let alternatives = leading::alternatives(text, fits);
        alternatives.iter().any(|text| fits(text))
    };
    let listed = Vec::from_iter(typed.split([',', ';', '/']).map(comparable));
    let is_synonym = |text: &String| !text.is_empty() && (fits(text) || nearly_fits(text));
    nearly_fits(&comparable(typed))
        || ((2..=MAX_LISTED).contains(&listed.len()) && listed.iter().all(is_synonym))
}

/// The plain answers that notation such as `big/large` stands for. Commas divide nothing here.
pub fn readings(answer: &str) -> Vec<String> {
    sorted(right_readings(&tidy(answer), Commas::Required, 0))
}

/// The typical readings of an answer that could be typed for it, the barest first.
pub(super) fn right_readings(
    stored: &str,
    commas: Commas,
    gaps: usize,
) -> impl Iterator<Item = String> + use<> {
    let grammar = parse(stored, commas, gaps);
    let pattern = Pattern::new(&grammar);
    let tidied = grammar.readings().into_iter().map(|reading| tidy(&reading));
    tidied.filter(move |reading| {
        let typed = Typed::new(&comparable(reading), Difference::None);
        reading.contains(char::is_alphanumeric) && typed.fits([&pattern].into_iter())
    })
}

impl KeyedCard {
    /// Whether the answer stands by itself. In a sentence or a gap, every word counts.
    fn is_phrase(&self) -> bool {
        self.gaps == 0 && !is_sentence(self.answer.stored())
    }

    fn new(card: &Card, commas: Commas, prompt: PromptId, language: Option<&str>) -> Self {
        let answer = &card.answer;
        let gaps = count_gaps(&card.prompt);
        let grammar = parse(&spelled(answer.stored(), language), commas, gaps);
        let texts = sorted(grammar.readings().into_iter().chain([answer.to_string()]));
        let texts = texts.iter().map(|text| comparable(text));
        let texts = texts.filter(|text| !text.is_empty());
        Self {
            answer: answer.clone(),
            commas,
            gaps,
            prompt,
            pattern: Pattern::new(&grammar),
            hashes: sorted(texts.map(|text| AnswerHash::new(&text, language))).into(),
        }
    }
}

impl AnswerHash {
    fn new(text: &str, language: Option<&str>) -> Self {
        let bare = leading::without_leading_word(text);
        let text = if language == Some("en") { bare } else { text };
        let hash = |text: &str, form: fn(Character) -> char| {
            let text = String::from_iter(text.chars().map(Character::new).map(form));
            BuildHasherDefault::<DefaultHasher>::new().hash_one(text) as u32
        };
        Self {
            loose: hash(bare, |character| character.plain),
            exact: hash(text, |character| character.lower),
        }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    Vec::from_iter(BTreeSet::from_iter(items))
}

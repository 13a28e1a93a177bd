//! The decks that ship: their sizes, their clues and the answers that they take.

use std::collections::HashSet;

use super::decks::BUILT_IN;
use super::*;
use crate::card::marking::{AnswerKey, Marking, readings};
use crate::card::{Card, language_code};
use crate::import::{self, ReadOptions};
use crate::model::fingerprint;

fn decks() -> BTreeMap<String, Deck> {
    Wordlists::load(None).unwrap().decks
}

fn is_clues(name: &str) -> bool {
    Language::from_name(name).is_none() && !name.starts_with("pictures")
}

fn key(deck: &Deck) -> AnswerKey {
    AnswerKey::new(&deck.cards, deck.language())
}

/// In lower case, with a space on both sides of each word.
fn spaced(text: &str) -> String {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric());
    format!(" {} ", Vec::from_iter(words).join(" "))
}

#[test]
fn every_file_is_built_in_and_every_line_is_a_card() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("wordlists/decks");
    assert_eq!(fs::read_dir(folder).unwrap().count(), BUILT_IN.len());
    for (name, text) in BUILT_IN {
        let reading = import::read(text.as_bytes(), ReadOptions::default()).unwrap();
        let headers = usize::from(Language::from_name(name).is_some());
        let lines = Vec::from_iter(text.lines().skip(headers));
        assert_eq!(reading.deck.cards.len(), lines.len(), "{name}");
        for (card, line) in reading.deck.cards.iter().zip(lines) {
            let read = format!("{}:{}", card.prompt.stored(), card.answer.stored());
            assert_eq!(read, line);
        }
    }
}

#[test]
fn there_is_enough_to_play() {
    let decks = decks();
    let topics = decks.iter().filter(|(name, _)| is_clues(name));
    let sizes = Vec::from_iter(topics.map(|(_, deck)| deck.cards.len()));
    assert!(sizes.len() >= 13 && sizes.iter().all(|&size| size >= 120));
    assert!(sizes.iter().sum::<usize>() >= 1_700);
    for language in &Language::ALL[1..] {
        let deck = &decks[language.name()];
        assert!(deck.cards.len() >= 400, "{language:?}");
        assert_eq!(deck.language(), Some("English"));
    }
}

#[test]
fn the_same_pictures_are_named_in_every_language() {
    let decks = decks();
    let prompts = |deck: &Deck| Vec::from_iter(deck.cards.iter().map(|card| card.prompt.clone()));
    let english = prompts(&decks["pictures"]);
    assert!(english.len() >= 240);
    for language in &Language::ALL[1..] {
        let deck = &decks[&format!("pictures-{}", language.name())];
        let answered_in = deck.language().and_then(language_code);
        assert_eq!(prompts(deck), english);
        assert_eq!(answered_in, Some(language.code()));
    }
}

#[test]
fn the_cards_of_earlier_releases_keep_their_places_and_prompts() {
    let decks = decks();
    for (name, count, expected) in [
        ("animals", 68, 0x95751100),
        ("countries", 67, 0x70f0b613),
        ("food", 66, 0x8c606256),
        ("nature", 66, 0x501e005c),
        ("school", 64, 0x4f5711d1),
        ("pictures", 147, 0xa8b6cd63),
        ("finnish", 158, 0xeaf49469),
        ("french", 154, 0xd9672a12),
        ("german", 156, 0xa04e93d0),
        ("spanish", 156, 0xff46a110),
        ("swedish", 155, 0x6ee7b4ab),
    ] {
        let prompts = decks[name].cards[..count].iter();
        let prompts = String::from_iter(prompts.map(|card| card.prompt.stored()));
        assert_eq!(fingerprint(&prompts), expected, "{name}");
    }
}

#[test]
fn no_prompt_is_repeated_and_no_clue_holds_its_answer() {
    let mut clues = HashSet::new();
    for (name, deck) in decks() {
        let prompts: HashSet<_> = deck.cards.iter().map(|card| &card.prompt).collect();
        assert_eq!(prompts.len(), deck.cards.len(), "{name}");
        for Card { prompt, answer, .. } in deck.cards.iter().filter(|_| is_clues(&name)) {
            let clue = spaced(prompt.stored());
            for reading in readings(answer.stored()) {
                assert!(!clue.contains(&spaced(&reading)), "{clue}: {reading}");
            }
            assert!(clues.insert(clue), "{prompt}");
        }
    }
}

#[test]
fn every_listed_answer_is_taken_with_and_without_its_brackets() {
    let mut refused = Vec::new();
    for deck in decks().values() {
        let key = key(deck);
        for (position, card) in deck.cards.iter().enumerate() {
            for answer in card.answer.stored().split([';', '/']) {
                let bare = String::from_iter(answer.split(['(', ')']).step_by(2));
                let typed = [bare, answer.replace(['(', ')'], "")];
                let is_wrong =
                    |text: &String| !key.mark(position, text, Marking::Standard).is_right();
                refused.extend(typed.into_iter().filter(is_wrong));
            }
        }
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn a_card_takes_what_people_type_and_no_near_miss() {
    let decks = decks();
    for (name, prompt, right, wrong) in [
        ("countries", "fifty stars", "the U.S.A.", "States of"),
        ("countries", "tulips", "Holland", "Amsterdam"),
        ("animals", "hutch", "a bunny", "a"),
        ("nature", "from an acorn", "an oak tree", "tree"),
        ("history", "Dallas", "John F. Kennedy", "John"),
        ("history", "six wives", "henry viii", "Henry"),
        ("science", "alive and dead", "Schrodinger", "Erwin"),
        ("science", "76 years", "halleys comet", "comet"),
        ("finnish", "äiti", "mother", "father"),
        ("sports", "cricket over", "6", "7"),
        ("films", "Peter Parker", "spiderman", "spider"),
        ("films", "Corleone", "godfather", "the"),
        ("pictures", "🚲", "a bike", "Fahrrad"),
        ("pictures-german", "🚲", "fahrrad", "der Fahrrad"),
        ("pictures-french", "🥚", "oeuf", "egg"),
    ] {
        let deck = &decks[name];
        let asks = |card: &Card| card.prompt.stored().contains(prompt);
        let position = deck.cards.iter().position(asks).unwrap();
        let key = key(deck);
        let is_right = |typed| key.mark(position, typed, Marking::Standard).is_right();
        assert!(is_right(right) && !is_right(wrong), "{right}, {wrong}");
    }
}

#[test]
fn no_card_has_a_blocked_word() {
    let lists = Wordlists::load(None).unwrap();
    let mut blocked = Vec::new();
    for deck in lists.decks.values() {
        let Some(languages) = &deck.languages else {
            panic!("a deck has no languages");
        };
        let language = |name: &str| Language::from_name(&name.to_lowercase()).unwrap();
        for card in &deck.cards {
            let sides = [
                (&languages.prompt, &card.prompt),
                (&languages.answer, &card.answer),
            ];
            for (name, side) in sides {
                if lists.blocklist.catches_in(language(name), side.stored()) {
                    blocked.push(side.stored());
                }
            }
        }
    }
    assert_eq!(blocked, [""; 0]);
}

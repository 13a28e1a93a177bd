use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::Language::{English, Finnish, French, German, Spanish, Swedish};
use super::*;

fn built_in() -> Wordlists {
    Wordlists::load(None).unwrap()
}

fn with_files(files: &[(&str, &str)]) -> Result<Wordlists, WordlistError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Wordlists::load(Some(folder.path()))
}

fn all_words(lists: &Wordlists, language: Language) -> impl Iterator<Item = &Word> {
    let list = move |&difficulty| lists.for_typing(language, difficulty).iter();
    Difficulty::ALL.iter().flat_map(list)
}

#[test]
fn each_language_has_many_distinct_clean_words_in_its_own_alphabet() {
    let lists = built_in();
    for &language in Language::ALL {
        let mut seen = HashSet::new();
        for Word { text, .. } in all_words(&lists, language) {
            let plain = plain_letters(language, text);
            let in_alphabet = |letter| language.alphabet().contains(letter);
            assert!(plain.chars().all(in_alphabet), "{text}");
            assert!(seen.insert(text.to_lowercase()), "{text} is listed twice");
            assert!(!lists.blocklist.catches_in(language, text), "{text}");
        }
        assert!(seen.len() >= 700, "{language:?}");
        let mut easy = lists.for_typing(language, Difficulty::Easy).iter();
        assert!(easy.all(|word| word.text.chars().count() <= 5));
    }
}

#[test]
fn each_english_word_has_a_clean_hint_that_does_not_hold_it() {
    let lists = built_in();
    for Word { text, hint } in all_words(&lists, English) {
        let hint = hint.as_deref().unwrap().to_lowercase();
        let mut words = hint.split(|c: char| !c.is_alphabetic());
        assert!(words.all(|word| word != text), "{text}: {hint}");
        assert!(!lists.blocklist.catches_in(English, &hint), "{hint}");
    }
}

/// The misses of a player who tries the commonest letter of the `words` that still fit.
fn misses(secret: &str, words: &[String]) -> usize {
    let mut fitting: Vec<&String> = words.iter().collect();
    fitting.retain(|word| word.chars().count() == secret.chars().count());
    let mut tried = BTreeSet::new();
    let mut misses = 0;
    while fitting.len() > 1 {
        let letters: BTreeSet<char> = fitting.iter().flat_map(|word| word.chars()).collect();
        let rarity =
            |&&letter: &&char| Reverse(fitting.iter().filter(|word| word.contains(letter)).count());
        let letter = *letters.difference(&tried).min_by_key(rarity).unwrap();
        tried.insert(letter);
        misses += usize::from(!secret.contains(letter));
        let agrees = |(a, b)| (a == letter) == (b == letter);
        fitting.retain(|word| word.chars().zip(secret.chars()).all(agrees));
    }
    misses
}

#[test]
fn a_harder_list_costs_a_good_guesser_more_misses() {
    let lists = built_in();
    for &language in Language::ALL {
        let plain = |word: &Word| plain_letters(language, &word.text);
        let known: BTreeSet<String> = all_words(&lists, language).map(plain).collect();
        let known = Vec::from_iter(known);
        let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        let [easy, normal, hard] = levels.map(|level| lists.for_guessing(language, level));
        assert!(easy.len().min(hard.len()) >= 150 && normal.len() >= 365);
        let [easy, normal, hard] = [easy, normal, hard].map(|list| {
            let sample = list.iter().step_by(list.len() / 40).take(40);
            sample.map(|w| misses(&plain(w), &known)).sum::<usize>()
        });
        assert!(easy < normal && normal < hard, "{language:?}");
    }
    let hard = lists.for_guessing(English, Difficulty::Hard);
    for text in ["jazz", "lynx"] {
        assert!(hard.iter().any(|word| word.text == text), "{text}");
    }
}

#[test]
fn a_hosts_files_replace_and_add() {
    let lists = with_files(&[
        ("hard.txt", "\u{feff}owl: hoots\r\n"),
        ("finnish/easy.txt", "pöllö"),
        ("decks/Week 1.txt", "talo:house"),
    ])
    .unwrap();
    for (language, level, line) in [
        (English, Difficulty::Hard, "owl:hoots"),
        (Finnish, Difficulty::Easy, "pöllö"),
    ] {
        let only = [Word::from_line(line)];
        assert_eq!(**lists.for_typing(language, level), only);
        assert_eq!(**lists.for_guessing(language, level), only);
        assert!(lists.for_guessing(language, Difficulty::Normal).len() > 1);
    }
    assert_eq!(lists.decks["week 1"].cards.len(), 1);
    assert!(lists.decks.contains_key("finnish"));
}

#[test]
fn a_bad_file_is_named() {
    for (name, text, cause) in [
        ("easy.txt", "# nothing\n", " has no words"),
        ("german/hard.txt", "Eule\n : ruft", ": line 2 has no word"),
        ("blocklist.txt", "a (except sv)", ": line 1 names sv"),
    ] {
        let error = with_files(&[(name, text)]).err().unwrap().to_string();
        assert!(error.contains(&format!("{name}{cause}")), "{error}");
    }
}

#[test]
fn the_blocklist_matches_whole_words_and_phrases() {
    let lists = with_files(&[("blocklist.txt", "darn\nold goat\n")]).unwrap();
    for text in ["DARN", "oh, dárn it", "you old-goat"] {
        assert!(lists.blocklist.catches_in(English, text), "{text}");
    }
    for text in ["darning", "old", "goat old", "crap"] {
        assert!(!lists.blocklist.catches_in(English, text), "{text}");
    }
}

#[test]
fn a_rude_word_is_blocked_wherever_it_is_not_an_innocent_one() {
    let blocklist = built_in().blocklist;
    for (text, innocent, rude) in [
        ("slut", Swedish, English),
        ("dick", German, Finnish),
        ("en retard", French, English),
        ("bite", English, French),
        ("hora", Spanish, Swedish),
        ("höra", Swedish, French),
    ] {
        assert!(!blocklist.catches_in(innocent, text), "{text}");
        assert!(blocklist.catches_in(rude, text), "{text}");
    }
    let hosts = with_files(&[("blocklist.txt", "bite")]).unwrap();
    assert!(hosts.blocklist.catches_in(English, "bite"));
}

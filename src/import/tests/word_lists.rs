//! Lists of words that have no prompts.

use super::workbooks::xlsx;
use super::*;

const DRAGONS: [&str; 3] = [" → wyvern", " → sea serpent", " → hydra"];

#[test]
fn single_words_are_refused_until_they_are_called_a_word_list() {
    let texts = [
        "wyvern\nsea serpent\nhydra",
        "wyvern\n\nsea serpent\n\nhydra",
        "1. wyvern\n2. sea serpent\n3. hydra",
        "Word,\nwyvern,\n\"sea serpent\",\nhydra,",
        "Week 3\n- wyvern\n- sea serpent\n- hydra",
        "wyvern, sea serpent, hydra",
    ];
    let sheet = xlsx(
        &[&["|English", "|wyvern", "|sea serpent", "|hydra"]],
        |_| (),
    );
    for file in texts.map(Vec::from).into_iter().chain([sheet]) {
        let text = String::from_utf8_lossy(&file);
        assert_eq!(refusal(&file), ReadError::WordList, "{text}");
        assert_eq!(shown(&with_columns(&file, "1").unwrap()), DRAGONS, "{text}");
    }
}

#[test]
fn one_column_of_a_table_is_a_word_list() {
    let reading = with_columns("Finnish,English\nkoira,dog\nkissa,cat", "2").unwrap();
    assert_eq!(shown(&reading), [" → dog", " → cat"]);
    assert_eq!(reading.deck.languages.unwrap().answer, "English");
}

#[test]
fn hyphens_do_not_divide_the_words_of_a_word_list() {
    let reading = with_columns("ice-cream\nT-shirt", "1").unwrap();
    assert_eq!(shown(&reading), [" → ice-cream", " → T-shirt"]);
}

#[test]
fn numbering_that_became_the_prompts_is_noted() {
    assert_eq!(
        reading("1\twyvern\n2\thydra").notes,
        [Note::NumberedPrompts]
    );
}

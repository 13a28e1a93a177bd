//! The `prompt:answer` format.

use super::*;

#[test]
fn bad_lines_are_reported_by_number_and_skipped() {
    let reading = reading("koira:dog\n\nmaaliskuu:March:extra\nhassu rivi\nlumi:\nkissa : cat\n:");
    assert_eq!(shown(&reading), PETS);
    assert_eq!(bad_line_numbers(&reading), [3, 4, 5, 7]);
    assert_eq!(reading.bad_lines[0].text, "maaliskuu:March:extra");
}

#[test]
fn a_first_line_without_a_colon_is_the_title() {
    let reading = reading("# comment\nPets, week 3\nkoira:dog\nkissa:cat");
    assert_eq!(shown(&reading), PETS);
    assert_eq!(reading.notes, [Note::Title("Pets, week 3".into())]);
}

#[test]
fn a_file_of_nothing_has_no_cards() {
    for file in ["", "\u{FEFF}", " \r\n\n", "# only a comment"] {
        let reading = reading(file);
        assert_eq!(reading.deck, Deck::default());
        assert!(reading.bad_lines.is_empty());
    }
}

#[test]
fn escapes_are_literal() {
    let reading = reading("keskipäivä:12\\:00\n\\#tag:and\\/or");
    assert_eq!(shown(&reading), ["keskipäivä → 12:00", "#tag → and/or"]);
    assert_eq!(reading.deck.cards[1].answer.stored(), r"and\/or");
}

#[test]
fn what_a_pdf_leaves_in_a_word_is_dropped() {
    assert_eq!(cards("koi\u{FFFE}ra:dog\nkissa:c\u{FFFF}at"), PETS);
}

#[test]
fn only_exact_duplicates_are_dropped() {
    let reading = reading("sie:she\nSie:she\nsie:they\nsie : she");
    assert_eq!(shown(&reading), ["sie → she", "Sie → she", "sie → they"]);
    let first = line(4);
    assert_eq!(reading.notes, [Note::Duplicates { count: 1, first }]);
}

#[test]
fn other_separators_inside_the_sides_do_not_take_over() {
    for (prompt, answer) in [
        ("iso", "big, large, huge"),
        ("iso", "big; large"),
        ("mennä", "go - went - gone"),
        ("15 - 2", "13"),
        ("x + y = z", "equation"),
        ("C++", "language"),
        ("laulu", "a - b, c - d, e - f"),
        ("kysymys", "English"),
        ("sana", "term, word, meaning"),
        ("tapaus", "case, instance, example"),
    ] {
        let expected = format!("{prompt} → {answer}");
        assert_eq!(cards(format!("{prompt}:{answer}")), [expected]);
    }
}

#[test]
fn remarks_and_addresses_are_not_cards() {
    let reading = reading("koira: dog\n> Note: learn these\nhttps://example.org\nkissa: cat");
    assert_eq!(shown(&reading), PETS);
    assert_eq!(bad_line_numbers(&reading), [2, 3]);
}

#[test]
fn an_export_is_plain_to_read_and_can_be_edited() {
    let export = reading("Finnish,English\nkoira,dog").deck.export();
    assert_eq!(
        export,
        "#format:wordhall\n#languages:Finnish:English\nkoira:dog\n"
    );
    let edited = reading(export + "oops\n# a comment\nkissa:cat\n");
    assert_eq!(shown(&edited), PETS);
    assert_eq!(bad_line_numbers(&edited), [4]);
}

#[test]
fn reversing_swaps_the_languages_with_the_sides() {
    let deck = reading("Finnish:English\nkoira:dog").deck;
    assert_eq!(deck.reversed(), reading("English:Finnish\ndog:koira").deck);
}

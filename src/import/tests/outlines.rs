//! The tables that a file's owner picks from, and what the picks give.

use super::packages::{Layout, collection};
use super::workbooks::{xlsx, zip};
use super::*;
use crate::media::tests::wav;

fn tables(file: impl AsRef<[u8]>) -> Vec<Table> {
    reading(file).outline.tables
}

fn with_pick(file: impl AsRef<[u8]>, table: &Table, columns: Option<Columns>) -> Reading {
    let options = ReadOptions {
        picked: [(table.id, columns.unwrap())].into(),
        ..ReadOptions::default()
    };
    read(file.as_ref(), options).unwrap()
}

#[test]
fn one_side_gives_way_to_the_other_and_any_columns_can_be_joined() {
    let file = "Infinitive,Translation,Past\nsing,laulaa,sang\nswim,uida,swam";
    let table = &tables(file)[0];
    assert_eq!(table.columns[2].header, "Past");
    assert_eq!(table.columns[2].first_values, ["sang", "swam"]);
    let first = |columns| shown(&with_pick(file, table, columns)).remove(0);
    assert_eq!(first(table.with_prompt(ColumnSet::one(1))), "laulaa → sing");
    assert_eq!(first(table.with_prompt(ColumnSet::default())), " → laulaa");
    assert_eq!(
        first(table.with_answer([0, 2].into_iter().collect())),
        "laulaa → sing, sang"
    );
    assert_eq!(table.with_answer(ColumnSet::default()), None);
}

#[test]
fn sheets_with_one_header_are_one_table_and_a_spare_one_gives_no_card() {
    let file = xlsx(
        &[
            &["Sıra|Kelime|Anlam", "1|koira|dog", "2|kissa|cat"],
            &["Sıra|Kelime|Anlam"],
            &["fish|kala", "hen|kana"],
        ],
        |_| (),
    );
    let [_, other] = &tables(&file)[..] else {
        panic!("not two tables")
    };
    assert_eq!(
        shown(&with_pick(
            &file,
            other,
            other.with_prompt(ColumnSet::one(1))
        )),
        ["koira → dog", "kissa → cat", "kala → fish", "kana → hen"]
    );
}

#[test]
fn sheets_of_another_shape_are_asked_about_and_can_be_left_out() {
    let words: &[&str] = &["Word|Meaning", "koira|dog"];
    let more: &[&str] = &["Word|Meaning", "kissa|cat"];
    let alike = reading(xlsx(&[words, &["Read me"], more], |_| ()));
    assert!(alike.outline.unsure().is_none());

    let file = xlsx(&[words, &["7A|Monday", "7B|Friday"], more], |_| ());
    let guessed = reading(&file);
    assert!(warnings(&guessed)[0].contains("all read: Sheet1, Sheet3 / Sheet2"));
    let options = ReadOptions {
        left_out: [guessed.outline.unsure().unwrap().id].into(),
        ..ReadOptions::default()
    };
    let picked = read(&file, options).unwrap();
    assert_eq!(shown(&picked), PETS);
    assert!(picked.outline.unsure().is_none() && picked.outline.tables.len() == 2);
}

#[test]
fn refused_text_has_an_outline_and_reads_with_a_picked_separator() {
    for (file, separator) in [
        ("koira\ndog\nkissa\ncat", Separator::Lines),
        ("Pets\n\nkoira\ndog\nkissa\ncat", Separator::Lines),
        ("koira dog\nkissa cat", Separator::Space),
    ] {
        let past = ReadOptions::default().past(&refusal(file)).unwrap();
        let outline = read(file.as_bytes(), past).unwrap().outline;
        assert!(outline.separators.contains(&separator) && outline.tables.len() == 1);
        let options = ReadOptions {
            separator: Some(separator),
            ..ReadOptions::default()
        };
        assert_eq!(
            shown(&read(file.as_bytes(), options).unwrap()),
            PETS,
            "{file}"
        );
    }
}

#[test]
fn a_card_that_is_only_heard_is_noted_and_keeps_its_sound_under_a_written_prompt() {
    let fields = ["Audio", "Sentence", "Translation"];
    let notes = collection(Layout::Older, &fields, &["[sound:a.wav]|koira|dog"], "");
    let file = zip([
        ("collection.anki2", &notes[..]),
        ("media", br#"{"0": "a.wav"}"#),
        ("0", &wav(100)),
    ]);
    assert!(reading(&file).notes.contains(&Note::SoundOnly(1)));
    let table = &tables(&file)[0];
    let written = with_pick(&file, table, table.with_prompt(ColumnSet::one(1)));
    assert_eq!(shown(&written), ["koira → dog"]);
    assert!(written.deck.cards[0].prompt.media().recording.is_some());
}

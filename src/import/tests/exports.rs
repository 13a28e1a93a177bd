//! Decks that are written out, for other programs or for their teacher to edit.

use super::*;
use crate::model::{CardId, MediaId};

/// A deck as the store would give it, with ids from 1.
fn saved(lines: &str) -> Deck {
    let mut deck = reading(format!("#format:wordhall\n{lines}")).deck;
    for (id, card) in (1..).zip(&mut deck.cards) {
        card.id = Some(CardId(id));
    }
    deck
}

fn ids(reading: &Reading) -> Vec<Option<CardId>> {
    reading.deck.cards.iter().map(|card| card.id).collect()
}

#[test]
fn the_released_settings_keep_their_meaning() {
    let deck = saved("a:b\n#commas:true\nc:d\n#commas:false\ne:f");
    let commas = Vec::from_iter(deck.cards.iter().map(|card| card.commas));
    assert_eq!(
        commas,
        [Commas::Inferred, Commas::Synonyms, Commas::Inferred]
    );
}

#[test]
fn csv_has_ankis_settings_and_no_formula() {
    let deck = saved("#languages:Finnish:English\n=puoli:half, a half\n\\#1:-ing");
    let expected = "\u{FEFF}#format:wordhall\r\n#separator:Comma\r\n#html:false\r\n\
        #languages:Finnish,English\r\n'=puoli,\"half, a half\"\r\n'#1,'-ing\r\n";
    let csv = deck.export_csv().unwrap();
    assert_eq!(String::from_utf8_lossy(&csv), expected);
    assert_eq!(reading(csv).deck.languages, deck.languages);
}

#[test]
fn csv_still_reads_after_excel_has_saved_it() {
    for by in [",", ";"] {
        let file = "#format:wordhall|\n#separator:Comma|\n#html:false|\nkoira|dog\nkissa|cat\n|";
        let reading = reading(file.replace('|', by));
        assert_eq!(shown(&reading), PETS);
        assert_eq!(reading.bad_lines, []);
    }
}

#[test]
fn a_corrected_card_is_still_the_same_card() {
    let deck = saved("#commas:required\nkoira:dgo\nkisa:cat\nkala:fish\nlumi:snow");
    let edited = "kala:fish\nkissa:cat\nsää:weather\nkoira:dog\nno colon\n:no prompt";
    let reading = read_edited(edited, &deck).unwrap();
    let expected = [Some(3), Some(2), None, Some(1)].map(|id| id.map(CardId));
    assert_eq!(ids(&reading), expected);
    assert_eq!(bad_line_numbers(&reading), [5, 6]);
    assert!((reading.deck.cards.iter()).all(|card| card.commas == Commas::Required));
}

#[test]
fn a_corrected_word_keeps_its_picture() {
    let mut deck = saved(":cat\n:dgo");
    let media = Media {
        picture: Some(MediaId::of(b"dog")),
        recording: None,
    };
    deck.cards[1].prompt = Side::default().with_media(media);
    assert_eq!(deck.editable_text(), "cat\ndgo");
    let reading = read_edited("cat\ndog\nfish", &deck).unwrap();
    assert_eq!(ids(&reading), [Some(CardId(1)), Some(CardId(2)), None]);
    assert_eq!(reading.deck.cards[1].prompt.media(), media);
}

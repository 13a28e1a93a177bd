//! Headers in words that the reader does not know, and overruling its guess.

use super::*;

fn with_first_row(file: &str, first_row: FirstRow) -> Reading {
    let options = ReadOptions {
        first_row: Some(first_row),
        ..ReadOptions::default()
    };
    read(file.as_bytes(), options).unwrap()
}

#[test]
fn a_header_shows_by_its_shape() {
    for file in [
        "sıra,kelime,anlam\n1,koira,dog\n2,kissa,cat",
        "Fince,İngilizce\nkoira,dog\nkissa,cat",
        "Hayvanlar,\n7B,\nFince,İngilizce\nkoira,dog\nkissa,cat",
        "Słowo\tZnaczenie\nkoira\tdog\nkissa\tcat",
        "λέξη;σημασία\nkoira;dog\nkissa;cat",
        "Fince:English\nkoira:dog\nkissa:cat",
    ] {
        let reading = reading(file);
        assert_eq!(shown(&reading), PETS, "{file}");
        assert_eq!(reading.first_row, Some(FirstRow::Header), "{file}");
    }
}

#[test]
fn a_card_that_merely_has_a_capital_is_no_header() {
    for file in [
        "Koira,dog\nkissa,cat\nkala,fish",
        "Monday,Montag\ndog,Hund\ncat,Katze",
        "Hello!,Hei!\ndog,koira\ncat,kissa",
        "Dog,Koira\nCat,Kissa\nFish,Kala",
    ] {
        let reading = reading(file);
        assert_eq!(
            (reading.deck.cards.len(), reading.notes),
            (3, vec![]),
            "{file}"
        );
    }
}

#[test]
fn a_doubtful_first_row_stays_a_card_with_a_note() {
    let reading = reading("Africa:Afrikka\ndog:koira\ncat:kissa");
    assert_eq!(reading.deck.cards.len(), 3);
    assert_eq!(reading.notes, [Note::MaybeHeader("Africa:Afrikka".into())]);
}

#[test]
fn any_guess_about_the_first_row_can_be_overruled() {
    for (file, guess, other_cards) in [
        ("Finnish,English\nkoira,dog\nkissa,cat", FirstRow::Header, 3),
        ("Finland,Suomi\ndog,koira\ncat,kissa", FirstRow::Header, 3),
        (
            "Unit 3 - Pets\nkoira - dog\nkissa - cat",
            FirstRow::Header,
            3,
        ),
        ("| a | b |\n|-|-|\n| koira | dog |", FirstRow::Header, 2),
        (
            "Pets\nkelime,anlam\nkoira,dog\nkissa,cat",
            FirstRow::Card,
            2,
        ),
    ] {
        assert_eq!(reading(file).first_row, Some(guess), "{file}");
        let overruled = with_first_row(file, guess.other());
        assert_eq!(overruled.first_row, Some(guess.other()), "{file}");
        assert_eq!(overruled.deck.cards.len(), other_cards, "{file}");
    }
}

#[test]
fn an_export_has_no_first_row_to_doubt() {
    assert_eq!(reading("#format:wordhall\nkoira:dog").first_row, None);
}

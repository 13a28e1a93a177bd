//! Text files that are past a limit, ambiguous or no deck at all.

use super::*;

#[test]
fn each_limit_is_the_last_size_that_is_read() {
    let deck = |size| String::from_iter((0..size).map(|n| format!("w{n}:x\n")));
    assert_eq!(cards(deck(MAX_CARDS)).len(), MAX_CARDS);
    assert_eq!(refusal(deck(MAX_CARDS + 1)), ReadError::TooManyCards);

    let card = |length| format!("a:b\nc:{}", "ä".repeat(length));
    assert_eq!(cards(card(MAX_SIDE_CHARS)).len(), 2);
    let skipped = reading(card(MAX_SIDE_CHARS + 1));
    assert_eq!(shown(&skipped), ["a → b"]);
    assert_eq!(bad_line_numbers(&skipped), [2]);
    assert_eq!(skipped.bad_lines[0].fault, Fault::TooLong);

    assert_eq!(
        refusal("a:b\n".repeat(MAX_ROWS + 1)),
        ReadError::TooManyRows
    );
    assert_eq!(
        refusal(vec![b'\n'; MAX_TEXT_BYTES + 1]),
        ReadError::TooLarge
    );
}

#[test]
fn other_kinds_of_file_are_named() {
    let noise: Vec<u8> = (0..=255).collect();
    for (file, kind) in [
        (&b"%PDF-1.7\na:b"[..], Foreign::Pdf),
        (b"{\\rtf1 a:b}", Foreign::Document),
        (
            b"// pets\n::Q1:: koira {=dog ~cat}\n\nkissa {\n=cat\n~dog\n}",
            Foreign::Gift,
        ),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", Foreign::Picture),
        (b"{\n  \"koira\": \"dog\"\n}", Foreign::Code),
        (b"<!DOCTYPE html>\n<p>a:b</p>", Foreign::Code),
        (&noise, Foreign::Binary),
    ] {
        assert_eq!(refusal(file), ReadError::Foreign(kind));
    }
}

#[test]
fn two_equally_good_separators_are_refused() {
    let error = refusal("koira - dog: it barks\nkissa - cat: it purrs");
    assert_eq!(
        error,
        ReadError::TwoSeparators(Separator::Colon, Separator::Dash)
    );
}

#[test]
fn rendered_anki_cards_are_refused() {
    assert_eq!(
        refusal("#html:true\nkoira\tkoira<hr id=answer>dog"),
        ReadError::AnkiCards
    );
}

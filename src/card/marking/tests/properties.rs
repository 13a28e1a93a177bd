//! Laws that hold for any answer, however odd.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use unicode_normalization::UnicodeNormalization;

use super::super::{normal_form, without_accents};
use super::Marking::{Lenient, Standard, Strict};
use super::Verdict::{Forgiven, Right, Wrong};
use super::{AnswerKey, card, key};
use crate::card::{Card, Commas, tidy};

/// Text that is dense in what marking gives a meaning to.
fn text() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "/", ",", ";", "(", ")", "[", "]", "\\", " ", " ", ".", "?", "¿", "’", "…", "-", "to ",
        "the ", "la", "a", "1", "ß", "İ", "ä", "\u{301}", "か", "\u{3099}", "Word", "longer", "sb",
    ];
    let piece = prop_oneof![
        9 => select(PIECES).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 1..10).prop_map(|pieces| pieces.concat())
}

fn deck() -> impl Strategy<Value = Vec<Card>> {
    let commas = select(
        &[
            Commas::Inferred,
            Commas::Synonyms,
            Commas::Required,
            Commas::Headword,
        ][..],
    );
    let any_card = ("[ab]", text(), commas).prop_map(|(prompt, answer, commas)| {
        let answer = Some(tidy(&answer)).filter(|answer| !answer.is_empty());
        Card {
            commas,
            ..card(&prompt, answer.as_deref().unwrap_or("x"))
        }
    });
    vec(any_card, 1..4)
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn the_answer_as_shown_and_the_main_answer_are_right(deck in deck()) {
        let key = AnswerKey::new(&deck, None);
        for typed in [deck[0].answer.to_string(), key.main_answer(0)] {
            prop_assert_eq!(key.mark(0, &typed, Strict), Right, "{:?}", typed);
        }
    }

    #[test]
    fn each_marking_takes_all_that_a_stricter_one_does(deck in deck(), slip in "[a-z]?") {
        let key = AnswerKey::new(&deck, None);
        let typed = without_accents(&format!("{}{slip}", deck[deck.len() - 1].answer)).to_lowercase();
        let verdicts = [Strict, Standard, Lenient].map(|marking| key.mark(0, &typed, marking));
        prop_assert!(matches!(verdicts, [Right | Wrong, Right, Right] | [Wrong, Wrong, Forgiven | Wrong]));
    }

    #[test]
    fn a_copy_with_its_commas_is_read_as_in_its_deck(deck in deck()) {
        let key = AnswerKey::new(&deck, None);
        let copy = AnswerKey::new(&[Card { commas: key.commas(0), ..deck[0].clone() }], None);
        prop_assert_eq!(copy.main_answer(0), key.main_answer(0));
    }

    #[test]
    fn synonyms_are_right_in_any_order_until_one_is_wrong(
        typed in Just(vec!["glad", "very merry", "content", "jolly"]).prop_shuffle(),
        count in 1..=4_usize,
        divider in select(&[", ", "; ", " / ", ","][..]),
    ) {
        let key = key(&[&["glad", "very merry", "content", "jolly"].join(divider)]);
        let typed = typed[..count].join(", ");
        prop_assert_eq!(key.mark(0, &typed, Standard), Right);
        prop_assert_eq!(key.mark(0, &format!("{typed}, sad"), Lenient), Wrong);
    }

    #[test]
    fn the_normal_form_ignores_case_composition_and_spacing(text in text()) {
        let retyped: String = text.to_ascii_uppercase().replace(' ', "  ").nfd().collect();
        prop_assert_eq!(normal_form(&format!(" {retyped} ")), normal_form(&text));
    }

    #[test]
    fn normalising_twice_changes_nothing_more(text in text()) {
        let normal = normal_form(&text);
        let plain = without_accents(&text);
        prop_assert_eq!(&normal_form(&normal), &normal);
        prop_assert_eq!(&without_accents(&plain), &plain);
    }
}

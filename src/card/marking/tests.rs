//! Examples and laws of marking. `PROPTEST_CASES` lengthens the run.

use crate::card::Commas;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use unicode_normalization::UnicodeNormalization;

use super::Marking::{Lenient, Standard};
use super::Verdict::{Forgiven, Right, Wrong};
use super::*;

fn card(prompt: &str, answer: &str) -> Card {
    Card {
        prompt: Side::from_stored(prompt.into()),
        answer: Side::from_stored(answer.into()),
        id: None,
        commas: Commas::Inferred,
    }
}

/// Checks that each stored answer gives this verdict for each thing typed beside it.
#[track_caller]
fn assert_marks(marking: Marking, verdict: Verdict, cases: &[(&str, &[&str])]) {
    for (stored, tries) in cases {
        for typed in *tries {
            let given = mark(typed, &card("prompt", stored), &[], marking);
            assert_eq!(given, verdict, "{typed:?} for {stored:?}");
        }
    }
}

#[test]
fn standard_marking_ignores_how_an_answer_is_typed() {
    assert_marks(
        Standard,
        Right,
        &[
            (
                "ice cream",
                &["  ICE   Cream. ", "ice\u{A0}cream!", "ｉｃｅ cream"],
            ),
            ("l'été", &["L’ÉTÉ", "l´e\u{301}te\u{301}"]),
            ("Straße", &["STRASSE"]),
            ("İyi", &["iyi"]),
            ("ŉ kat", &["'n kat"]),
            ("¿Qué tal?", &["qué tal", "Qué tal ?"]),
            ("?", &["?"]),
        ],
    );
}

#[test]
fn bracketed_parts_are_optional() {
    assert_marks(
        Standard,
        Right,
        &[
            (
                "(to) run [fast]",
                &["run", "to run", "run fast", "(to) run [fast]"],
            ),
            ("colo(u)r", &["color", "colour"]),
            ("お休み（なさい）", &["お休み", "お休みなさい"]),
            ("know (someone/something)", &["know"]),
        ],
    );
    assert_marks(
        Standard,
        Wrong,
        &[
            ("butterfly (insect)", &["insect"]),
            ("know (someone/something)", &["something", "know someone"]),
            ("(all)", &[""]),
        ],
    );
}

#[test]
fn slashes_list_synonyms() {
    assert_marks(
        Standard,
        Right,
        &[
            ("big / large", &["big", "large", "big/large"]),
            ("to buy/bribe", &["to buy", "bribe", "to bribe"]),
            ("der Wagen/das Auto", &["der Wagen", "das Auto"]),
            ("yes / I do", &["yes", "I do"]),
            ("die/perish", &["die", "perish"]),
            ("네/응", &["네", "응"]),
            ("Lehrer/in", &["Lehrer", "Lehrer/in"]),
            (r"and\/or", &["and/or"]),
        ],
    );
}

#[test]
fn a_fragment_is_never_right() {
    assert_marks(
        Lenient,
        Wrong,
        &[
            ("1/2", &["1", "2"]),
            ("km/h", &["km", "h"]),
            ("km / h", &["h"]),
            ("el/la estudiante", &["el", "la"]),
            ("der / die Angestellte", &["der"]),
            ("el profesor/a de español", &["a de español"]),
            ("portugués/-esa", &["-esa"]),
            ("Lehrer/in", &["in"]),
            (r"and\/or", &["and", "or"]),
        ],
    );
}

#[test]
fn nothing_and_lists_of_tries_are_wrong() {
    assert_marks(
        Lenient,
        Wrong,
        &[
            (
                "cat",
                &["", " ", "?", "cat/dog", "cat, dog", "cat (dog)", "dog cat"],
            ),
            ("big/large", &["big large", "large/big"]),
        ],
    );
}

#[test]
fn commas_list_synonyms_only_where_the_card_says_so() {
    for (commas, verdict) in [(false, Wrong), (true, Right)] {
        let card = Card {
            commas,
            ..card("iso", "big, large、大、1,5")
        };
        for typed in ["big", "large", "大", "1,5"] {
            assert_eq!(mark(typed, &card, &[], Standard), verdict, "{typed}");
        }
        assert_eq!(mark("5", &card, &[], Standard), Wrong);
    }
}

#[test]
fn cards_with_the_very_same_prompt_share_answers() {
    let deck = [card("sie", "she"), card("sie", "they"), card("Sie", "you")];
    assert_eq!(mark("they", &deck[0], &deck, Standard), Right);
    assert_eq!(mark("you", &deck[0], &deck, Standard), Wrong);
}

#[test]
fn only_lenient_marking_forgives_accents_leading_words_and_a_slip() {
    let cases: &[(&str, &[&str])] = &[
        ("árbol", &["arbol"]),
        ("łódź", &["lodz"]),
        ("ёж/γάτα", &["еж", "γατα"]),
        ("to run", &["run"]),
        ("apple", &["an apple", "the apple"]),
        (
            "butterfly",
            &["buterfly", "butterflyy", "butterfli", "buttrefly"],
        ),
        ("éléphant", &["elepant"]),
    ];
    assert_marks(Lenient, Forgiven, cases);
    assert_marks(Standard, Wrong, cases);
}

#[test]
fn leniency_has_limits() {
    assert_marks(
        Lenient,
        Wrong,
        &[
            ("horse", &["house"]),
            ("to walk", &["to talk"]),
            ("butterfly", &["buterfli"]),
            ("December 24", &["December 25"]),
            ("かぎ", &["かき"]),
            ("ありがとうございます", &["ありかとうございます"]),
        ],
    );
}

#[test]
fn another_cards_answer_is_not_a_slip() {
    let deck = [
        card("aavikko", "desert"),
        card("jälkiruoka", "the dessert/pudding"),
        card("weather", "sää"),
        card("gets", "saa"),
    ];
    assert_eq!(mark("dessert", &deck[0], &deck, Lenient), Wrong);
    assert_eq!(mark("desart", &deck[0], &deck, Lenient), Forgiven);
    assert_eq!(mark("saa", &deck[2], &deck, Lenient), Wrong);
}

#[test]
fn the_main_answer_is_the_first_synonym_without_brackets() {
    for (stored, commas, main) in [
        ("(to) Send/post", false, "Send"),
        ("big, large", true, "big"),
        ("big, large", false, "big, large"),
        (r"and\/or", false, "and/or"),
        ("(none)", false, "none"),
    ] {
        assert_eq!(main_answer(&Side::from_stored(stored.into()), commas), main);
    }
}

#[test]
fn accents_come_off_three_scripts_and_case_stays() {
    assert_eq!(without_accents("Ångström Øl Ά й"), "Angstrom Ol Α и");
    assert_eq!(without_accents("かぎ 한국 हिंदी"), "かぎ 한국 हिंदी");
}

/// Text that is dense in what marking gives a meaning to.
fn text() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "/", ",", "(", ")", "[", "]", "\\", " ", " ", ".", "?", "¿", "’", "…", "-", "to ", "the ",
        "la", "a", "1", "ß", "İ", "ä", "\u{301}", "か", "\u{3099}", "Word", "longer",
    ];
    let piece = prop_oneof![
        9 => select(PIECES).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 1..10).prop_map(|pieces| pieces.concat())
}

fn any_card() -> impl Strategy<Value = Card> {
    ("[ab]", text(), any::<bool>()).prop_map(|(prompt, answer, commas)| {
        let answer = Some(tidy(&answer)).filter(|answer| !answer.is_empty());
        Card {
            commas: if commas {
                Commas::Synonyms
            } else {
                Commas::Inferred
            },
            ..card(&prompt, answer.as_deref().unwrap_or("x"))
        }
    })
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn the_answer_as_shown_and_the_main_answer_are_right(deck in vec(any_card(), 1..4)) {
        let card = &deck[0];
        for typed in [card.answer.to_string(), main_answer(&card.answer, card.commas == Commas::Synonyms)] {
            prop_assert_eq!(mark(&typed, card, &deck, Standard), Right, "{:?}", typed);
        }
    }

    #[test]
    fn leniency_changes_nothing_but_wrong_to_forgiven(
        deck in vec(any_card(), 1..4),
        slip in "[a-z]?",
    ) {
        let typed = without_accents(&format!("{}{slip}", deck[deck.len() - 1].answer));
        let verdicts = [Standard, Lenient].map(|marking| mark(&typed, &deck[0], &deck, marking));
        prop_assert!(matches!(verdicts, [Right, Right] | [Wrong, Forgiven | Wrong]));
    }

    #[test]
    fn the_normal_form_ignores_case_composition_and_spacing(text in text()) {
        let retyped: String = text.to_ascii_uppercase().replace(' ', "  ").nfd().collect();
        prop_assert_eq!(normal_form(&format!(" {retyped} ")), normal_form(&text));
    }

    #[test]
    fn normalising_twice_changes_nothing_more(text in text()) {
        let (normal, plain) = (normal_form(&text), without_accents(&text));
        prop_assert_eq!(&normal_form(&normal), &normal);
        prop_assert_eq!(&without_accents(&plain), &plain);
    }
}

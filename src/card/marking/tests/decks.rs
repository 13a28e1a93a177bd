//! What the rest of a deck, and its owner's word, add to one card.

use super::Marking::{Lenient, Standard};
use super::Verdict::{Forgiven, Right, Wrong};
use super::{AnswerKey, card, key};
use crate::card::marking::with_synonym;
use crate::card::{Card, Commas, Deck};

fn deck(cards: &[Card]) -> Deck {
    Deck {
        cards: cards.to_vec(),
        languages: None,
    }
}

#[test]
fn a_deck_of_forms_settles_a_card_that_could_be_synonyms() {
    let unclear = "vara, är, blev";
    assert_eq!(key(&[unclear]).commas(0), Commas::Synonyms);
    let verbs = key(&[
        unclear,
        "sova, sov, sovit",
        "ta, tar, tat",
        "bita, bet, bitit",
        "fin, vacker",
    ]);
    assert_eq!(verbs.commas(0), Commas::Required);
    assert_eq!(verbs.mark(0, "vara", Standard), Wrong);
    assert_eq!(verbs.mark(4, "fin", Standard), Right);
}

#[test]
fn one_verb_does_not_turn_a_deck_of_synonyms_into_forms() {
    let key = key(&["see, saw, seen", "big, large, huge", "cat"]);
    let commas = [0, 1, 2].map(|position| key.commas(position));
    assert_eq!(
        commas,
        [Commas::Required, Commas::Synonyms, Commas::Inferred]
    );
}

#[test]
fn a_second_form_is_an_answer_only_if_the_owner_says_so() {
    let mut cards = [card("king", "rex, regis")];
    assert_eq!(AnswerKey::new(&cards, None).commas(0), Commas::Headword);
    cards[0].commas = Commas::Synonyms;
    let key = AnswerKey::new(&cards, Some("Latin"));
    assert_eq!(key.mark(0, "regis", Standard), Right);
}

#[test]
fn a_prompt_that_is_a_sentence_asks_for_the_whole_answer() {
    let key = AnswerKey::new(
        &[card(
            "Which two colours does Finland's flag have?",
            "blue, white",
        )],
        None,
    );
    assert_eq!(key.mark(0, "blue", Standard), Wrong);
}

#[test]
fn stated_commas_overrule_the_evidence() {
    for (answer, commas, typed, verdict) in [
        ("see, saw, seen", Commas::Synonyms, "saw", Right),
        ("salt, pepper", Commas::Required, "salt", Wrong),
        ("salt, pepper", Commas::Required, "salt pepper", Right),
    ] {
        let key = AnswerKey::new(
            &[Card {
                commas,
                ..card("prompt", answer)
            }],
            None,
        );
        assert_eq!(key.mark(0, typed, Standard), verdict, "{typed}");
    }
}

#[test]
fn cards_with_the_very_same_prompt_share_answers() {
    let key = AnswerKey::new(
        &[card("sie", "she"), card("Sie", "you"), card("sie", "they")],
        None,
    );
    assert_eq!(key.mark(0, "they", Standard), Right);
    assert_eq!(key.mark(0, "you", Standard), Wrong);
}

#[test]
fn cards_without_a_prompt_share_nothing() {
    let key = AnswerKey::new(&[card("", "owl"), card("", "hawk")], None);
    assert_eq!(key.mark(0, "hawk", Lenient), Wrong);
    assert!(!key.overlap(0, 1));
}

#[test]
fn a_prompt_may_have_a_thousand_answers() {
    let cards: Vec<Card> = (0..1000)
        .map(|n| card("a number", &n.to_string()))
        .collect();
    assert_eq!(AnswerKey::new(&cards, None).mark(0, "999", Standard), Right);
}

#[test]
fn brackets_are_never_multiplied_out() {
    let words: Vec<String> = (0..60).map(|n| format!("w{n}")).collect();
    let key = key(&[&format!("({}) end", words.join(") ("))]);
    let every_third: Vec<&str> = words.iter().step_by(3).map(String::as_str).collect();
    assert_eq!(
        key.mark(0, &format!("{} end", every_third.join(" ")), Standard),
        Right
    );
    assert!(key.weight() < 4000);
}

#[test]
fn another_cards_answer_is_not_a_slip() {
    let key = key(&[
        "desert",
        "the dessert/pudding",
        "sää",
        "saa",
        "to work",
        "work",
    ]);
    assert_eq!(key.mark(0, "dessert", Lenient), Wrong);
    assert_eq!(key.mark(0, "desart", Lenient), Forgiven);
    assert_eq!(key.mark(2, "saa", Lenient), Wrong);
    assert_eq!(key.mark(4, "work", Lenient), Forgiven);
}

#[test]
fn cards_overlap_by_a_synonym_a_prompt_or_a_namesakes_answer() {
    let key = AnswerKey::new(
        &[
            card("kuusi", "six"),
            card("kuusi", "spruce, fir"),
            card("pihta", "(a) fir"),
            card("if", "si"),
            card("yes", "sí"),
        ],
        None,
    );
    assert!(key.overlap(0, 1) && key.overlap(1, 2) && key.overlap(2, 0));
    assert!(!key.overlap(0, 3) && !key.overlap(3, 4));
}

#[test]
fn a_synonym_is_added_without_changing_how_the_rest_is_read() {
    let added = |answer, synonym| {
        with_synonym(&deck(&[card("prompt", answer)]), 0, synonym)
            .map(|card| card.answer.stored().to_owned())
    };
    assert_eq!(added("big", "and/or").unwrap(), r"big; and\/or");
    assert_eq!(added("big, large", "large").unwrap(), "big, large");
    assert_eq!(
        added("Nice to see you", "Welcome!").unwrap(),
        "Nice to see you / Welcome!"
    );
    assert_eq!(added(&"a".repeat(399), "long"), None);
}

#[test]
fn each_gap_of_a_sentence_must_be_filled() {
    for answer in ["drunk, drinks", "drunk; drinks", "drunk / drinks"] {
        let cards = [card("I have never ___ tea, but she ___ it", answer)];
        let widened = with_synonym(&deck(&cards), 0, "had has").unwrap_or_else(|| cards[0].clone());
        for cards in [cards, [widened]] {
            let key = AnswerKey::new(&cards, None);
            let marks = ["drunk drinks", "drinks"].map(|typed| key.mark(0, typed, Standard));
            assert_eq!(marks, [Right, Wrong], "{}", cards[0].answer);
        }
    }
    let one_gap = AnswerKey::new(&[card("It is ___ here", "cold, chilly")], None);
    assert_eq!(one_gap.mark(0, "chilly", Standard), Right);
}

#[test]
fn editing_one_card_leaves_the_others_marked_as_they_were() {
    let answers = [
        "vara, är, blev",
        "sova, sov, sovit",
        "ta, tar, tat",
        "bita, bet, bitit",
    ];
    let before = Deck {
        cards: answers.map(|answer| card("verb", answer)).into(),
        languages: None,
    };
    let mut after = before.clone();
    after.cards[3] = card("verb", "bita");
    after.inherit_commas(&before);
    let stored = Vec::from_iter(after.cards.iter().map(|card| card.commas));
    assert_eq!(stored[..2], [Commas::Required, Commas::Inferred]);
}

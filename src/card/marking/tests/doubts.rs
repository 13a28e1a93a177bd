//! Which cards are doubtful, and what is said of them.

use super::card;
use crate::card::marking::Doubt::{self, Leftover, OddList, SlashInPhrase};
use crate::card::{Commas, Deck, LoadedDeck};

fn deck(lines: &str) -> Deck {
    let sides = lines
        .lines()
        .map(|line| line.trim().split_once(':').unwrap());
    Deck {
        cards: sides.map(|(prompt, answer)| card(prompt, answer)).collect(),
        languages: None,
    }
}

fn doubts(deck: Deck) -> Vec<(Doubt, usize)> {
    LoadedDeck::new(String::new(), deck).doubts
}

#[test]
fn a_plain_list_has_no_doubts() {
    let plain = "iso:big/large
        siisti:tidy, neat
        kaksi:2
        1. toukokuuta:May 1
        Kaarle XII:Charles XII
        Olen kymmenen.:I am 10 years old.
        ranta:1. bank 2. shore
        kala:fish (group 2)
        opettaja:el/la profesor/a
        nopeus:km/h
        summa:2 + 2
        soitin:mp3 player";
    assert_eq!(doubts(deck(plain)), []);
}

#[test]
fn doubtful_cards_come_by_cause_with_what_they_take() {
    let lines = "piirtää:to draw/paint pictures
        omena:äpple 4
        soittaa:1 bellen / 2 spelen
        puhua:tala I
        pitkä:long | grow";
    let deck = LoadedDeck::new(String::new(), deck(lines));
    assert_eq!(Vec::from_iter(deck.doubtful()), [1, 2, 3, 4, 0]);
    assert_eq!(
        [deck.doubts[3].0, deck.doubts[4].0],
        [Leftover, SlashInPhrase]
    );
    let examples = deck.examples(2);
    assert_eq!(examples.accepted, ["1 bellen", "2 spelen"]);
    assert_eq!(examples.refused, ["bellen", "spelen"]);
}

#[test]
fn a_form_that_cannot_be_worked_out_is_doubtful() {
    let lines = "a:Kaufmann/-frau\nb:Fahrer/-in\nc:we're/we are";
    assert_eq!(doubts(deck(lines)), [(SlashInPhrase, 0)]);
    let lines = "a:big, large\nb:en bil, bilar\nc:tidy, neat";
    assert_eq!(doubts(deck(lines)), [(OddList, 1)]);
}

#[test]
fn a_list_against_the_habit_is_doubtful_until_its_owner_has_said() {
    let mut deck = deck("a:big, large\nb:sing, sang, sung\nc:tidy, neat\nd:Good night, Mum!");
    assert_eq!(doubts(deck.clone()), [(OddList, 1)]);
    deck.cards[1].commas = Commas::Required;
    assert_eq!(doubts(deck), []);
}

//! What each marking overlooks in the spelling of an answer.

use super::super::{normal_form, without_accents};
use super::Marking::{Lenient, Standard, Strict};
use super::Verdict::{Forgiven, Right};
use super::{assert_marks, assert_marks_in};

#[test]
fn what_a_keyboard_makes_of_a_word_is_right_in_every_marking() {
    for marking in [Standard, Lenient, Strict] {
        assert_marks(
            marking,
            Right,
            "ice cream => Ice   cream. | ice\u{A0}cream! | ｉｃｅ cream
             l'été => l’été | l´e\u{301}te\u{301}
             ¿Qué tal? => Qué tal ?
             ŉ kat => 'n kat
             cœur => coeur
             Straße => Strasse
             ılık => Ilık
             iyi => İyi
             ήλιος => ΗΛΙΟΣ | Ηλιος
             соба́ка => собака
             мёд => мед
             סֵפֶר => ספר
             قَلَم => قلم
             یک => يك
             می\u{200C}روم => میروم | می روم | می\u{200C}روم
             パン => ﾊﾟﾝ
             țară => ţară",
        );
    }
}

#[test]
fn spaces_beside_a_unit_and_the_stops_of_an_abbreviation_do_not_count() {
    for marking in [Standard, Lenient, Strict] {
        assert_marks(
            marking,
            Right,
            "25% => 25 % != 25 | 2 5%
             25 % => 25%
             8 kg => 8kg != 8 g
             (about) 8kg => 8 kg | about 8 kg
             $3 => $ 3 != 3
             20 °C => 20°C | 20° C
             9:15 p.m. => 9:15 pm | 9:15pm | 9:15 p. m. != 915 pm | 9:15 am
             9 pm => 9 p.m. | 9p.m.
             U.K.; Britain => UK | U.K | U. K.
             UK => U.K.
             Mr. Hill => Mr Hill | Mr.Hill
             2.5 => 2.5 != 25 | 2 5 | 2,5
             25 => != 2.5 | .25",
        );
    }
}

#[test]
fn latin_alone_needs_no_macrons() {
    for marking in [Standard, Lenient, Strict] {
        let table = "fēmina => femina | fēmina\nrosă => rosa\nvilla => vīlla";
        assert_marks_in(Some("latina"), marking, Right, table);
    }
    assert_marks(Standard, Right, "māja => != maja");
}

#[test]
fn standard_marking_ignores_capitals_but_not_spelling() {
    assert_marks(
        Standard,
        Right,
        "die Katze => DIE KATZE | die katze
         ice cream => != icecream
         árbol => != arbol
         ήλιος => != ηλιος
         чай => != чаи
         ılık => != ilik
         schön => != schoen
         to run => != run
         butterfly => != buterfly",
    );
}

#[test]
fn strict_marking_requires_capitals_but_lets_a_phone_start_with_one() {
    assert_marks(
        Strict,
        Right,
        "Friday => Friday. != friday | FRIDAY
         die Katze/der Kater => Die Katze | der Kater != die katze
         I am Finnish => != i am Finnish | I Am Finnish",
    );
}

#[test]
fn lenient_marking_forgives_other_spellings_leading_words_and_a_slip() {
    assert_marks(
        Lenient,
        Forgiven,
        "łódź => lodz
         γάτα => γατα
         schön => schoen | schon
         パン => ぱん
         xiè xie => xie4 xie5 | xièxie | xiexie
         갈 거예요 => 갈거예요
         to run => run != a run
         apple => an apple | the apple != to apple
         butterfly => buterfly | butterflyy | butterfli | buttrefly | ubtterfly != buterfli
         éléphant => elepant
         ice cream => icecream
         la voiture => la voitur",
    );
}

#[test]
fn leniency_has_limits() {
    assert_marks(
        Lenient,
        Forgiven,
        "horse => != house
         to walk => != to talk
         la voiture => != le voiture | les voiture | voiture
         eine Tasche => != ein Tasche
         (an) orange => the orange != a orange
         (o) cavalo => != a cavalo
         el/la pintor/a => != el pintora
         drink, drank, drunk => != drink drank drank
         December 24 => != December 25
         1.5 kilometres => != 15 kilometres | 1,5 kilometres | 1 5 kilometres
         15 kilometres => != 1.5 kilometres
         mp3 => != mp4
         a lot => != alot
         ありがとうございます => != ありかとうございます",
    );
}

#[test]
fn accents_come_off_three_scripts_and_case_stays() {
    assert_eq!(without_accents("Ångström Øl Ά й"), "Angstrom Ol Α и");
    assert_eq!(without_accents("かぎ 한국 हिंदी"), "かぎ 한국 हिंदी");
}

#[test]
fn the_stored_normal_form_is_as_released() {
    assert_eq!(
        normal_form(" ¿Sœur , Straße / Ёж’s ? "),
        "sœur, strasse/ёж's"
    );
}

#[test]
fn a_hyphen_after_a_letter_is_as_good_as_a_space_or_nothing() {
    for marking in [Standard, Strict] {
        assert_marks(
            marking,
            Right,
            "mother-in-law => mother in law | motherinlaw | mother-in law != mother law
             post office => post-office != postoffice
             go (on) foot => go-foot | go-on-foot
             Haupt- => Haupt | Haupt- != Haup
             -5 => -5 != 5
             3-4 => 3-4 != 34 | 3 4
             -ssa => -ssa != ssa",
        );
    }
}

#[test]
fn a_slip_of_accents_is_told_from_any_other() {
    let answers = ["pájaro", "sí", "si", "schön/hübsch", "カメラ", "café"];
    let key = super::key_in(Some("English"), &answers);
    for (position, typed, is_of_accents) in [
        (0, "Pajaro", true),
        (0, "pajaró", true),
        (0, "pájaro", false),
        (0, "pajarro", false),
        (0, "", false),
        (1, "si", false),
        (2, "sí", false),
        (3, "huebsch", true),
        (4, "かめら", false),
        (5, "a cafe", true),
    ] {
        let found = key.differs_only_in_accents(position, typed);
        assert_eq!(found, is_of_accents, "{typed}");
    }
}

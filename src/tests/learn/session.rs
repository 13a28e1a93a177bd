//! One session, from its new cards to its ending.

use std::collections::HashSet;

use super::{BEGINS, week1, words};
use crate::model::Lang;
use crate::tests::stage::{Stage, person};

#[tokio::test]
async fn ten_right_words_take_six_presses_and_more_brings_the_next_ten() {
    let mut stage = words(25).await;
    stage
        .spend(
            "
        Ann: /study deck:words
        >> [Learn][Cards]
        Ann presses Learn
        >> 10 new words
        >> sana10 → word10
        ! sana11",
        )
        .await;
    assert_eq!(1 + stage.finish_session("Ann", |_| true).await, 6);
    stage
        .spend(
            "
        >> 10 of 10 right at the first try
        >> 10/25 known
        ! [Forget]
        >> The next cards are due
        Ann presses More
        >> sana11 → word11
        ! sana10",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        Ann presses More
        >> 5 new words",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> 25/25 known
        ! [More]",
        )
        .await;
    assert_eq!(stage.seen_by(&person("Ann")).len(), 1);
    assert!(stage.seen_by(&person("Bob")).is_empty());
}

#[tokio::test]
async fn a_missed_card_comes_back_until_it_is_right_twice_running_and_never_beside_its_answer() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        ! book
        Ann fills Answer: book|shelf|cat
        >> ✅ kirja → book
        >> ❌ kirjahylly → bookshelf, not “shelf”
        >> 2/3 known
        ! [Answer]
        Ann presses Next
        ! bookshelf
        Ann fills Answer: bookshelf
        >> 2/3 known
        Ann presses Next
        Ann fills Answer: |
        >> ❌ kirjahylly → bookshelf
        ! I was right
        Ann presses Next
        Ann fills Answer: bookshelf
        >> 2/3 known
        Ann presses Next
        Ann fills Answer: bookshelf
        >> 3/3 known
        >> 2 of 3 right at the first try
        ! [Next]"
        ))
        .await;
}

#[tokio::test]
async fn due_cards_come_before_new_ones() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /quiz deck:week1 count:1
        Ann: novel
        Ann: /study deck:week1
        Ann presses Learn
        >> 1. kirja
        ! kissa
        Ann fills Answer: book
        Ann presses Next
        >> 2 new words
        >> 3 left
        ! kirja →",
        )
        .await;
}

#[tokio::test]
async fn a_restart_or_another_device_goes_on_where_the_session_was() {
    let mut stage = words(10).await;
    stage
        .spend(
            "
        Ann: /study deck:words
        Ann presses Learn
        Ann presses Next",
        )
        .await;
    stage.answer_form("Ann", |_| true).await;
    stage
        .spend(
            "
        restart
        Ann: /study deck:words
        Ann presses Learn
        >> 5/10 known
        >> 5 left
        Ann presses Answer
        restart
        Ann submits: no|no|no|no|no
        >> 5 left",
        )
        .await;
}

#[tokio::test]
async fn a_right_answer_elsewhere_does_not_end_a_session_that_has_just_begun() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /study deck:week1
        Ann presses Learn
        Ann: /quiz deck:week1 count:1
        Ann: book
        Ann presses Next
        >> 3 left",
        )
        .await;
}

#[tokio::test]
async fn screens_name_the_deck_and_language_and_borrow_no_answer() {
    let mut stage = Stage::new("unused").await;
    stage.attach("ruotsi.csv", "Suomi,Ruotsi\nmetsä,skog\n");
    stage.attach("englanti.csv", "Suomi,Englanti\nmetsä,forest\n");
    stage
        .spend(
            "
        Teacher: /deck add file:ruotsi.csv
        Teacher: /deck add file:englanti.csv
        Ann: /quiz deck:englanti
        Ann: tree
        Ann: /study deck:ruotsi
        Ann presses Learn
        >> ruotsi · answer in Swedish
        Ann presses Next
        >> ruotsi · answer in Swedish
        Ann fills Answer: forest
        >> ❌ metsä → skog
        >> ruotsi · answer in Swedish
        Ann: /review deck:englanti
        >> englanti · answer in English
        Ann fills Answer: forest
        >> ✅",
        )
        .await;
}

#[tokio::test]
async fn a_question_says_when_several_forms_are_wanted() {
    let mut stage = Stage::new("unused").await;
    stage.attach("verbs.txt", "mennä:go, went, gone\nkissa:cat\n");
    stage
        .spend(
            "
        Teacher: /deck add file:verbs.txt commas:false
        Ann: /study deck:verbs
        Ann presses Learn
        Ann presses Next
        >> mennä · 3 forms
        ! kissa ·
        Ann fills Answer: go|cat
        >> ❌ mennä",
        )
        .await;
}

#[tokio::test]
async fn marking_is_the_accommodations_or_else_that_of_the_miss() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /quiz deck:week1 cards:2-2 marking:lenient
        Ann: no
        Bob: /quiz deck:week1 cards:2-2
        Bob: no
        Ann: /review
        Ann fills Answer: bookshelv
        >> ✅ kirjahylly
        Bob: /review
        Bob fills Answer: bookshelv
        >> ❌ kirjahylly
        Teacher: /class student student:Bob name:Boris marking:lenient
        Bob: /review
        Bob fills Answer: bookshelv
        >> ✅ kirjahylly",
        )
        .await;
}

#[tokio::test]
async fn i_was_right_takes_back_one_slip_or_several() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|cst
        Ann presses I was right
        >> now counts as right
        >> 3 of 3 right at the first try
        >> 3/3 known"
        ))
        .await;
    let slip = stage.memory("Ann", "kissa").await;
    let sure = stage.memory("Ann", "kirja").await;
    assert_eq!(slip, sure);
    stage
        .spend(
            "
        Bob: /study deck:week1
        Bob presses Learn
        Bob presses Next
        Bob fills Answer: bok|shelf|cst
        Bob picks kirja → bok|kissa
        >> 2/3 known
        >> 1. kirjahylly",
        )
        .await;
}

#[tokio::test]
async fn a_form_from_an_earlier_round_counts_once() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|dog
        Ann submits: no|no|cat
        >> earlier round
        Ann: /review
        >> 2/3 known
        Ann fills Answer: dog
        Ann presses old I was right
        >> earlier round"
        ))
        .await;
    assert_eq!(stage.memory("Ann", "kissa").await.unwrap().answers, 2);
}

#[tokio::test]
async fn a_card_that_changes_under_a_form_costs_no_other_answer() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann presses Answer"
        ))
        .await;
    let form = stage.room.state().form.clone();
    stage
        .spend(
            r"
        Teacher: /deck edit deck:week1
        Teacher submits: kirja:book\nkissa:kitten",
        )
        .await;
    stage.room.state().form = form;
    stage
        .spend(
            "
        Ann submits: book|bookshelf|cat
        >> ✅ kirja → book
        >> edited or removed
        >> 1/2 known
        ! ❌
        Ann fills Answer: kitten
        >> 2/2 known",
        )
        .await;
}

#[tokio::test]
async fn a_removed_deck_is_named_and_its_cards_are_kept_and_found_again() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|dog
        Teacher: /deck remove deck:week1
        Teacher presses Remove
        Ann presses Next
        >> has been removed
        Ann: /review
        >> 1. kissa
        >> 2/3 known
        Teacher: /deck add file:week1.txt
        {BEGINS}
        >> 2/3 known
        Ann: /study
        >> week1 · 2/3 known · 1 due
        ! 0/"
        ))
        .await;
    assert_eq!(stage.memory("Ann", "kissa").await.unwrap().answers, 1);
}

#[tokio::test]
async fn a_backlog_comes_twenty_at_a_time_and_new_cards_as_there_is_room() {
    let mut stage = words(60).await;
    stage
        .spend("Ann: /study deck:words\nAnn presses Learn")
        .await;
    for _ in 0..3 {
        stage.finish_session("Ann", |_| true).await;
        stage.spend("Ann presses More").await;
    }
    stage.spend("Ann presses Next").await;
    stage.answer_form("Ann", |_| true).await;
    stage.answer_form("Ann", |_| true).await;
    stage
        .spend("down 960h\nAnn: /quiz deck:words count:3\nAnn: word1\nAnn: word2\nAnn: word3")
        .await;
    stage
        .spend("Ann: /study deck:words\nAnn presses Learn\n>> 20 left")
        .await;

    let mut asked = HashSet::new();
    let misses_three_first = |card| !asked.insert(card) || asked.len() > 3;
    stage.finish_session("Ann", misses_three_first).await;
    assert_eq!(asked.len(), 20);
    stage
        .spend(
            "
        >> 17 of 20 right at the first try
        >> 17 due
        Ann presses More
        >> 20 left",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage.spend(">> 20 of 20 right\n>> 43/60 known").await;
}

#[tokio::test]
async fn cards_are_asked_in_a_random_order() {
    let mut stage = words(5).await;
    stage
        .spend("Ann: /study deck:words\nAnn presses Learn\nAnn presses Next")
        .await;
    for command in ["Ann: /review", "Ann: /study deck:words\nAnn presses Cards"] {
        let mut screens = HashSet::new();
        for _ in 0..10 {
            stage.spend(command).await;
            screens.insert(stage.last_shown().text());
        }
        assert!(screens.len() > 2);
    }
}

#[tokio::test]
async fn a_missed_flash_card_goes_to_the_back_of_the_pile() {
    let mut stage = words(3).await;
    stage
        .spend(
            "
        Ann: /study deck:words
        Ann presses Cards
        >> 3 left
        ! word1
        ! word2
        ! word3",
        )
        .await;
    let mut asked = Vec::new();
    let misses_the_first = |card| {
        asked.push(card);
        asked.len() > 1
    };
    stage.finish_session("Ann", misses_the_first).await;
    assert_eq!(asked[3..], [asked[0]; 2]);
    stage
        .spend(">> 2 of 3 right at the first try\n>> 3/3 known")
        .await;
}

#[tokio::test]
async fn the_way_that_one_last_learnt_is_the_way_of_the_next_session() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /study deck:week1
        Ann presses Cards
        Ann presses Flip
        >> 3 left
        restart
        Ann presses Knew it
        Ann: /study
        Ann presses Remind me
        wait 25h",
        )
        .await;
    stage.go_to_dm("Ann");
    stage
        .spend(
            "
        Ann presses Learn
        >> [Flip]
        Ann: /review
        >> [Flip]
        Ann presses Answer by typing
        >> 2 left
        Ann: /review
        >> [Answer][Cards]
        Ann presses Cards
        Ann: /review deck:week1
        >> [Flip]",
        )
        .await;
}

#[tokio::test]
async fn a_form_that_is_sent_from_two_devices_at_once_counts_once() {
    let mut stage = week1().await;
    stage
        .spend(&format!("{BEGINS}\nAnn presses Answer\nwait 1s"))
        .await;
    let ann = person("Ann");
    let (first, second) = tokio::join!(stage.submit(&ann, "no|no|no"), stage.submit(&ann, "a|b|c"));
    let refused = [first, second].map(|response| format!("{response:?}").contains("earlier round"));
    assert!(refused[0] != refused[1]);
    assert_eq!(stage.memory("Ann", "kissa").await.unwrap().answers, 1);
}

#[tokio::test]
async fn a_session_is_in_finnish_too() {
    let mut stage = week1().await;
    stage.lang = Lang::from_locale("fi");
    stage.spend("Ann: /study deck:week1").await;
    for _ in 0..2 {
        let first = stage
            .last_shown()
            .screen
            .buttons()
            .next()
            .unwrap()
            .label
            .clone();
        stage
            .spend(&format!(
                "Ann presses {first}\n>> kissa\n! Learn\n! Next\n! known\n! new word\n! Answer"
            ))
            .await;
    }
}

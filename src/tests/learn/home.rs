//! `/study` without a deck, `/review`, and the other ways into Learn.

use super::{BEGINS, week1, words};
use crate::tests::decks::ELSEWHERE;
use crate::tests::stage::HERE;

#[tokio::test]
async fn the_home_offers_the_soonest_homework_and_then_due_cards() {
    let mut stage = words(9).await;
    stage
        .spend(
            "
        Ann: /study
        >> Pick a deck
        ! [Learn]
        Teacher: /class student student:Ann name:Annika
        Ann: /quiz deck:finnish count:1 shuffle:false
        Ann: no
        Teacher: /class assign deck:words cards:1-2 name:Later due:5d
        Teacher: /class assign deck:words cards:3-4 name:Sooner due:2d mastery:true
        Ann: /study
        >> First up: Sooner
        >> words · 0/9 known
        Ann presses Learn
        >> sana3 → word3",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        Ann: /study
        >> First up: Later
        Ann presses Learn
        >> sana1 → word1",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        Ann: /study
        >> You have cards due
        >> words · 4/9 known
        Ann presses Learn
        >> 1. koira
        Ann: /study
        Ann picks words
        >> sana9 → word9",
        )
        .await;
}

#[tokio::test]
async fn a_classs_decks_follow_its_students_into_a_dm_and_their_own_into_a_server() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class student student:Ann name:Annika
        Teacher: /class assign deck:week1",
        )
        .await;
    stage.go_to_dm("Ann");
    stage.attach("own.txt", "kuu:moon\n");
    stage
        .spend(&format!(
            "
        Ann: /deck add file:own.txt
        Ann presses Learn
        >> kuu → moon
        Ann: /study
        >> week1 · 0/3
        {BEGINS}
        Ann fills Answer: book|bookshelf|cat"
        ))
        .await;
    stage.place = HERE;
    stage
        .spend(
            "
        Ann: /study
        >> week1 · 3/3
        >> own · 0/1
        Ann: /study deck:own
        >> moon
        ! Quiz me
        Bob: /study deck:own
        >> no deck called",
        )
        .await;
    stage.place = ELSEWHERE;
    stage
        .spend(
            "
        Bob: /study deck:week1
        >> no deck called",
        )
        .await;
}

#[tokio::test]
async fn review_takes_due_cards_alone_one_deck_after_another() {
    let mut stage = words(9).await;
    stage
        .spend(
            "
        Ann: /review
        >> nothing to review
        Ann: /quiz deck:words cards:9-9 reverse:true
        Ann: no
        Ann: /quiz deck:words count:1
        Ann: no
        Ann: /review deck:week9
        >> not learning a deck called “week9”
        Ann: /review
        >> 1. sana1
        ! word9",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> 1/9 known
        Ann presses Another deck
        >> 1. word9
        Ann fills Answer: sana9
        Ann presses Next
        Ann fills Answer: sana9
        ! Another deck
        Ann: /review
        >> That is all for now",
        )
        .await;
}

#[tokio::test]
async fn a_quiz_a_marked_test_and_homework_offer_learn() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /quiz deck:week1 count:1
        Ann: no
        Ann presses Learn
        >> 1. kirja
        Teacher: /class assign deck:week1 count:1
        Bob presses Start
        Bob fills Answer: no
        >> [Learn]
        Bob presses Learn
        >> 1. kirja
        Cat: /homework
        >> [Learn]
        Cat presses Learn
        >> 3 new words",
        )
        .await;
}

#[tokio::test]
async fn text_in_a_dm_answers_a_private_quiz_and_is_otherwise_told_what_to_press() {
    let mut stage = week1().await;
    stage.go_to_dm("Ann");
    stage
        .spend(
            "
        Ann: /quiz file:week1.txt mode:private count:1
        Ann by DM: book",
        )
        .await;
    assert!(stage.last_shown().text().contains("you got 1/1"));
    stage
        .spend(
            "
        Ann: /study deck:finnish
        Ann presses Learn
        Ann presses Next
        Ann by DM: dog
        > press Answer",
        )
        .await;
}

#[tokio::test]
async fn a_newcomer_is_two_steps_from_learning() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /study
        >> /deck add
        Ann picks spanish
        >> 10 new words",
        )
        .await;
}

//! `/study`, media and dictation.

#[cfg(unix)]
mod dictation;
mod media;

use super::stage::{Stage, person};
use super::transcript::play;

const WEEK1: &str = "Teacher: /deck add file:week1.txt";

#[tokio::test]
async fn a_card_that_was_not_known_comes_back_in_the_round_and_in_review() {
    let mut stage = play("word", WEEK1).await;
    stage
        .play(
            "
        Ann: /study deck:week1
        >> kirjahylly → bookshelf
        ! Page
        Ann presses Cards
        >> 3 to go
        >> kirja
        ! book
        Ann presses Flip
        >> book
        Ann presses Again
        >> comes back in this round, and in /review
        >> kirjahylly
        Ann presses Flip
        Ann presses Knew it
        restart
        Ann presses Flip
        >> cat
        Ann presses Knew it
        >> 1 to go
        Ann presses Flip
        >> book
        Ann presses Knew it
        >> the last card",
        )
        .await;
    assert_eq!(stage.seen_by(&person("Ann")).len(), 1);
    assert!(stage.seen_by(&person("Bob")).is_empty());
    stage
        .play(
            "
        Ann: /review
        >> 1 due
        Ann fills Answer: book
        >> That is all for now
        Ann presses Quiz me
        >> 1/3",
        )
        .await;
}

#[tokio::test]
async fn a_long_deck_comes_in_pages_and_rounds_that_fit_however_long_its_cards() {
    let mut stage = Stage::new("word").await;
    let card = |number| {
        format!(
            "sana{number} {}:word{number} {}\n",
            "*".repeat(390),
            "😀".repeat(190)
        )
    };
    stage.attach("long.txt", (1..=22).map(card).collect::<String>());
    stage
        .play(
            "
        Teacher: /deck add file:long.txt
        Ann: /study deck:long
        >> Page 1 of 2
        >> word20
        ! word21
        Ann presses Next
        >> word22
        ! [Next]
        Ann presses Previous
        Ann presses Cards",
        )
        .await;
    stage
        .play(&"Ann presses Flip\nAnn presses Knew it\n".repeat(20))
        .await;
    stage
        .play(
            "
        >> cards 1–20 of 22
        Ann presses Next cards
        >> sana21
        >> 2 to go",
        )
        .await;
}

#[tokio::test]
async fn only_teachers_study_a_hidden_deck() {
    play(
        "word",
        "
        Teacher: /deck add file:week1.txt hidden:true
        Ann: /study deck:week1
        ! book
        >> week1
        Teacher: /study deck:week1
        >> bookshelf
        ! Quiz me",
    )
    .await;
}

#[tokio::test]
async fn an_exam_closes_cards_that_were_open_before_it() {
    let mut stage = play("word", WEEK1).await;
    stage
        .play(
            "
        Ann: /study deck:week1
        Ann presses Cards
        Teacher: /class assign deck:week1 feedback:later
        Ann presses Flip
        >> exam
        ! book
        Ann presses List
        >> exam
        ! book",
        )
        .await;
}

#[tokio::test]
async fn a_student_who_is_sitting_an_exam_cannot_study_its_words_in_another_deck() {
    let mut stage = play("word", WEEK1).await;
    stage.attach("midterm.txt", "kissa:cat\nkoira:dog\n");
    stage
        .play(
            "
        Teacher: /deck add file:midterm.txt hidden:true
        Teacher: /class assign deck:midterm feedback:later
        Ann presses Start
        Ann: /study deck:week1
        ! bookshelf
        Bob: /study deck:week1
        >> bookshelf",
        )
        .await;
}

#[tokio::test]
async fn a_press_on_a_deck_that_has_changed_marks_no_other_card() {
    let mut stage = play("word", WEEK1).await;
    stage
        .play(
            "
        Ann: /study deck:week1
        Ann presses Cards
        Ann presses Flip
        Teacher presses Swap sides
        Ann presses Again
        >> The deck has changed
        >> book → kirja
        Ann: /review
        >> nothing to review",
        )
        .await;
}

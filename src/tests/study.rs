//! `/study`, media and dictation.

#[cfg(unix)]
mod dictation;
mod media;

use super::stage::Stage;
use super::transcript::play;

const WEEK1: &str = "Teacher: /deck add file:week1.txt";

#[tokio::test]
async fn a_long_deck_comes_in_pages_that_fit_however_long_its_cards() {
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
        .spend(&"Ann presses Flip\nAnn presses Knew it\n".repeat(10))
        .await;
    stage
        .spend(">> 10/22 known\nAnn presses More\n>> 10 left")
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
        .spend(
            "
        Ann: /study deck:week1 cards:1-1
        Ann presses Cards
        Ann presses Flip
        Teacher presses Fix
        Teacher presses Swap sides
        Ann presses Knew it
        >> 1/1 known",
        )
        .await;
    assert_eq!(stage.memory("Ann", "kirja").await.unwrap().answers, 1);
}

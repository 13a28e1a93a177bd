//! What Learn must not show.

use super::{BEGINS, week1};
use crate::tests::stage::HERE;

#[tokio::test]
async fn an_exams_answers_count_only_once_its_marks_are_out() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|cat
        Teacher: /class exam deck:week1
        Ann presses Start
        Ann fills Answer: book|shelf|
        Ann presses Hand in
        Ann presses Hand in
        ! [Learn]
        Ann: /study
        >> week1 · 3/3 known · withheld
        ! [Learn]
        Ann: /homework
        ! [Learn]
        Teacher: /class release"
        ))
        .await;
    assert_eq!(stage.memory("Ann", "kirja").await.unwrap().answers, 2);
    stage
        .spend(
            "
        restart
        Ann: /study
        >> week1 · 1/3 known · 2 due
        Ann presses Start
        >> [Learn]",
        )
        .await;
    assert_eq!(stage.memory("Ann", "kissa").await.unwrap().answers, 2);
}

#[tokio::test]
async fn a_hidden_deck_is_never_listed_and_gives_only_what_was_shown() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /deck add file:week1.txt name:secret hidden:true
        Teacher: /class assign deck:secret count:2 name:Friday
        Ann presses Start
        Ann fills Answer: novel
        Ann: /study
        ! secret
        Ann: /study deck:secret
        >> no deck called
        Ann fills Answer: bookshelf
        Ann presses Learn
        >> 1. kirja
        >> 0/1 known
        Ann fills Answer: book
        Ann presses Next
        Ann fills Answer: book
        >> 1/1 known
        ! [More]
        ! [Next]
        Ann: /review export:true",
        )
        .await;
    assert!(!stage.attached_text(".txt").contains("kissa"));
}

#[tokio::test]
async fn a_seal_stops_an_open_session_and_holds_in_a_dm() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann presses Answer
        Teacher: /class exam deck:week1
        Ann submits: no|no|no
        >> is in an exam
        ! book"
        ))
        .await;
    stage.go_to_dm("Ann");
    stage
        .spend(
            "
        Ann: /review
        >> withheld
        ! kirja
        Ann: /review deck:week1
        >> is in an exam
        Ann: /study deck:week1
        ! kirja
        Ann: /review export:true
        >> withheld",
        )
        .await;
    assert!(stage.last_shown().screen.files.is_empty());
    stage.spend("Ann: /mydata export").await;
    assert!(!stage.attached_text(".json").contains("bookshelf"));
    stage.place = HERE;
    stage
        .spend(
            "
        Teacher: /class release
        Ann: /review
        >> 3 left",
        )
        .await;
}

#[tokio::test]
async fn a_writer_is_kept_from_the_exams_words_in_any_deck() {
    let mut stage = week1().await;
    stage.attach("midterm.txt", "kissa:cat\n");
    stage
        .spend(&format!(
            "
        {BEGINS}
        Teacher: /deck add file:midterm.txt hidden:true
        Teacher: /class exam deck:midterm
        Ann presses Start
        Ann presses old Answer
        >> withheld
        Ann: /review
        >> 2 left
        ! kissa"
        ))
        .await;
}

#[tokio::test]
async fn an_exam_whose_post_never_appeared_holds_back_no_marks_of_the_second_try() {
    let mut stage = week1().await;
    stage.room.state().outages = 1;
    stage
        .spend(
            "
        Teacher: /class exam deck:week1 name:Lost
        Teacher: /class exam deck:week1 name:Again
        Ann presses Start
        Ann fills Answer: book|bookshelf|dog
        Ann presses Hand in
        Ann presses Hand in
        Teacher: /class release
        > The marks of Again are out
        Ann presses Start
        >> you got 2/3
        Ann: /review
        >> 1. kissa
        Ann: /homework
        ! Lost",
        )
        .await;
}

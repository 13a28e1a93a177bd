//! Live class rounds.

use super::stage::Stage;
use super::transcript::play;
use crate::render::Row;

async fn round(options: &str, transcript: &str) -> Stage {
    let opening = format!(
        "Teacher: /deck add file:week1.txt
        Teacher: /class live deck:week1 {options}
        Teacher presses Start"
    );
    play("unused", &format!("{opening}\n{transcript}")).await
}

#[tokio::test]
async fn a_round_is_paced_by_the_teacher_and_scored_by_speed() {
    round(
        "",
        "
        > kirja
        Ann presses Next
        >> Only Teacher
        Ann fills Answer: book
        >> Your answer is in
        ! right
        Ann presses Answer
        >> answered already
        Dan: book
        -
        wait 10s
        > 1 answered
        Bob: /guess text:book
        Cat fills Answer: darn
        Eve fills Answer: darn
        Teacher presses Next
        > book · 2 of 4
        > ••• · 2
        ! darn
        > 1. Ann · 1000 points
        > 2. Bob · 750 points
        Teacher presses Next
        > kirjahylly
        Dan fills Answer: shelf
        wait 22s
        > Other answers · 1
        Teacher: /stop
        Teacher: /class report
        >> Ann · 1/2
        >> Dan · 0/2
    ",
    )
    .await;
}

#[tokio::test]
async fn teams_rank_by_their_average_and_the_round_ends_on_a_podium() {
    round(
        "teams:2 count:1",
        "
        Ann fills Answer: book
        >> You play for 🔴 Red team
        wait 10s
        Bob fills Answer: book
        >> You play for 🔵 Blue team
        Cat fills Answer: pen
        >> Red team
        Teacher presses Next
        > 🥇 🔵 Blue team · 750 points
        > 🥈 🔴 Red team · 500 points
        > 🥇 Ann · 1000 points
        > 🥈 Bob · 750 points
        ! Cat
        Cat presses My place
        >> #3 of 3, with 0 points
        >> 750 points away
        >> Red team is #2 of 2
        restart
        Cat presses My place
        >> no longer kept
    ",
    )
    .await;
}

#[tokio::test]
async fn my_place_does_not_mark_a_question_that_is_open() {
    round(
        "",
        "
        Ann presses My place
        >> no place
        Ann fills Answer: book
        Ann presses My place
        >> with 0 points
        Teacher presses Next
        Ann presses My place
        >> #1 of 1, with 1000 points
    ",
    )
    .await;
}

#[tokio::test]
async fn a_round_that_only_its_teacher_answered_is_no_test() {
    round(
        "",
        "
        Teacher fills Answer: book
        >> Preview
        Teacher presses Next
        > 0 of 0
        Teacher: /stop
        Teacher: /class report
        >> found no tests
    ",
    )
    .await;
}

#[tokio::test]
async fn another_teachers_answer_is_a_preview_too() {
    let transcript = "
        Teacher: /deck add file:week1.txt
        appoint Teacher2
        Teacher: /class live deck:week1
        Teacher presses Start
        Teacher2 fills Answer: book
        >> Preview
    ";
    play("unused", transcript).await;
}

#[tokio::test]
async fn next_is_not_in_the_row_of_the_answers() {
    let screen = round("", "").await.last_shown().screen;
    let labels = |row: &Row| match row {
        Row::Buttons(buttons) => Vec::from_iter(buttons.iter().map(|b| b.label.clone())),
        Row::Menu(_) => Vec::new(),
    };
    let rows = Vec::from_iter(screen.rows.iter().map(labels));
    assert_eq!(rows, [vec!["Answer"], vec!["Next", "My place"]]);
}

//! `cards:21-40`.

use super::words;

#[tokio::test]
async fn every_command_takes_a_range_and_names_a_bad_one() {
    let mut stage = words(50).await;
    for command in ["quiz", "study", "class assign", "class exam", "class live"] {
        stage
            .spend(&format!(
                "Teacher: /{command} deck:words cards:41-60\n>> has 50 cards, so it has no cards 41"
            ))
            .await;
        stage
            .spend(&format!(
                "Teacher: /{command} deck:words cards:x\n>> Write it as"
            ))
            .await;
    }
    stage
        .spend(
            "
        Ann: /quiz deck:words cards:21-22
        > sana21
        Ann: word21
        Ann: word22
        > you got 2/2
        Ann: /study deck:words cards:21-23
        >> sana23
        ! sana24
        ! sana20
        Ann presses Learn
        >> 3 new words",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> 3/3 known
        ! [More]
        Ann: /study
        >> 3/50 known
        Teacher: /class assign deck:words cards:31-40
        Ann presses Start
        >> sana31
        >> 1/10
        Teacher: /class live deck:words cards:50-50
        Teacher presses Start
        > sana50",
        )
        .await;
}

#[tokio::test]
async fn an_exam_on_a_range_seals_only_its_cards() {
    let mut stage = words(6).await;
    stage
        .spend(
            "
        Ann: /quiz deck:words cards:2-3
        Ann: no
        Ann: no
        Bob: /quiz deck:words cards:5-6
        Teacher: /class exam deck:words cards:3-4
        Bob: word5
        > Good
        Bob: /stop
        Bob: /quiz deck:words cards:4-5
        >> are in an exam
        Bob: /study deck:words
        ! word3
        Ann: /review
        >> 1. sana2
        ! sana3
        Ann: /study deck:words cards:1-2
        >> word2
        Teacher: /class assign deck:words cards:5-6 mastery:true
        Bob presses Start
        >> word6
        Ann: /review deck:words",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> withheld
        Ann presses More
        >> 3 new words
        ! sana3
        ! sana4",
        )
        .await;
}

#[tokio::test]
async fn quiz_me_asks_its_page_and_a_count_is_explained() {
    let mut stage = words(21).await;
    stage
        .spend(
            "
        Ann: /study deck:words
        Ann presses Next
        Ann presses Quiz me
        >> sana21
        >> 1/1
        Teacher: /class assign deck:words count:5
        >> only the first 5 of 21
        Teacher: /class assign deck:words count:5 shuffle:true
        ! only the first",
        )
        .await;
}

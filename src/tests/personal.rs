use super::classes::sits;
use super::stage::{HERE, Stage};
use super::transcript::play;

#[tokio::test]
async fn missed_words_come_back_over_days() {
    let mut stage = Stage::new("unused").await;
    stage
        .spend(
            "
        Ann: /quiz file:week1.txt
        Ann: book
        Ann: shelf
        Ann: dog
        Bob: /review
        >> nothing to review
        Ann: /review
        Ann fills Answer: bookshelf|cat
        Ann presses Next
        Ann fills Answer: bookshelf|cat
        >> 2/2 known
        down 24h
        Ann: /review
        Ann fills Answer: bookshelf|cat
        down 24h
        Ann: /review
        >> all for now
        down 240h
        Ann: /review
        >> 2 left
        Ann: /review export:true",
        )
        .await;
    assert!(stage.attached_text(".txt").contains("kirjahylly:bookshelf"));
}

#[tokio::test]
async fn erasing_waits_for_an_open_test_and_then_leaves_no_trace() {
    let stage = play(
        "keyboard",
        &format!(
            "
        Zelda: /guess
        Zelda: keyboard
        Teacher: /class assign deck:finnish count:1 name:Friday
        {}
        Zelda: /mydata delete
        Zelda presses Delete
        >> attempt at Friday
        Teacher: /class close
        Zelda presses Delete
        >> erased
        Teacher: /class report
        >> 1 student has erased
        ! Zelda
        Zelda: /leaderboard
        ! Zelda",
            sits("Zelda", &["xylophone"]),
        ),
    )
    .await;
    for file in [stage.database(), stage.database().with_extension("db-wal")] {
        let bytes = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        assert!(!bytes.contains("Zelda") && !bytes.contains("xylophone"));
    }
}

/// Ann is writing an exam on words that her own deck has too, and has gone to her DM.
async fn locked_by_an_exam() -> Stage {
    let mut stage = play(
        "unused",
        "Teacher: /deck add file:week1.txt\nTeacher: /class exam deck:week1 name:Final",
    )
    .await;
    stage
        .spend("Ann presses Start\nAnn fills Answer: book|shelf|cat")
        .await;
    stage.go_to_dm("Ann");
    stage
        .spend("Ann: /homework\n>> Final\nAnn: /quiz file:week1.txt\n>> withheld")
        .await;
    stage
}

#[tokio::test]
async fn a_kick_frees_a_student_and_the_exam_goes_on_if_the_bot_comes_back() {
    let mut stage = locked_by_an_exam().await;
    stage.room.state().servers.clear();
    stage
        .spend(
            "
        restart
        Ann: /homework
        ! Final
        Ann: /quiz file:week1.txt count:1
        > kirja
        Ann: book
        Ann: /review
        ! kirjahylly",
        )
        .await;
    stage.room.state().servers.extend(HERE.guild);
    stage.place = HERE;
    stage
        .spend(
            "
        Bob: /quiz deck:week1
        >> in an exam
        Ann presses Start
        >> shelf
        Ann: /mydata delete
        Ann presses Delete
        >> still open",
        )
        .await;
    stage.room.state().servers.clear();
    stage.go_to_dm("Ann");
    stage
        .spend(
            "
        Ann: /mydata delete
        Ann presses Delete
        >> is erased",
        )
        .await;
}

#[tokio::test]
async fn an_exam_in_a_deleted_channel_ends_and_gives_its_misses() {
    let mut stage = locked_by_an_exam().await;
    stage.room.state().deleted.insert(HERE.channel);
    stage.restart().await;
    stage.settle().await;
    stage
        .spend(
            "
        Ann: /homework
        >> no open tests
        wait 1m
        Ann: /review
        >> 1. kirjahylly
        ! withheld
        Ann: /mydata delete
        Ann presses Delete
        >> is erased",
        )
        .await;
}

#[tokio::test]
async fn homework_with_no_deadline_puts_off_an_erasure_for_thirty_days() {
    let mut stage = Stage::new("unused").await;
    stage
        .spend(
            "
        Teacher: /class assign deck:finnish count:1
        Ann presses Start
        Ann fills Answer: dog
        down 719h
        Ann: /mydata delete
        Ann presses Delete
        >> still open
        down 2h
        Ann presses Delete
        >> is erased",
        )
        .await;
}

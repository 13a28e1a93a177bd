use super::classes::sits;
use super::transcript::play;

#[tokio::test]
async fn missed_words_come_back_over_days() {
    let stage = play(
        "unused",
        "
        Ann: /quiz file:week1.txt
        Ann: book
        Ann: shelf
        Ann: dog
        Bob: /review
        >> nothing to review
        Ann: /review
        >> 2 due
        Ann fills Answer: bookshelf
        >> Good
        Ann presses Skip
        >> the right answer is cat
        >> all for now
        wait 25h
        Ann: /review
        >> 1 due
        >> kissa
        wait 240h
        Ann: /review
        >> 2 due
        Ann: /review export:true
    ",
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

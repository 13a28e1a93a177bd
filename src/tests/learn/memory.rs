//! Every answer counts in one memory, wherever it is given.

use sqlx::{Connection, SqliteConnection};

use super::{BEGINS, week1, words};
use crate::store::Store;
use crate::store::memory::MAX_REMEMBERED;
use crate::tests::stage::person;

#[tokio::test]
async fn a_miss_brings_a_card_in_and_then_right_answers_count_from_anywhere() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Ann: /quiz deck:week1
        Ann: novel
        Ann: bookshelf
        Ann: cat",
        )
        .await;
    assert_eq!(stage.memory("Ann", "kissa").await, None);
    stage
        .spend(
            "
        Ann: /study
        >> week1 · 0/3 known · 1 due
        Ann: /quiz deck:week1 count:1 mode:private
        Ann fills Answer: book
        Ann: /study
        >> week1 · 0/3 known · 1 due
        Teacher: /class assign deck:week1 count:1
        Ann presses Start
        Ann fills Answer: book
        Ann: /study
        >> week1 · 1/3 known
        ! 1 due",
        )
        .await;
    assert_eq!(stage.memory("Ann", "kirja").await.unwrap().answers, 3);
}

#[tokio::test]
async fn each_direction_has_its_own_memory() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|cat
        Ann: /study deck:week1 reverse:true
        Ann presses Learn
        >> 3 new words
        Ann presses Next
        >> . bookshelf
        Ann fills Answer: kirja|no|no
        Ann: /study
        >> week1 · 3/3 known
        >> week1 ⇄ · 1/3 known · 2 due"
        ))
        .await;
}

#[tokio::test]
async fn a_miss_anywhere_is_a_lapse_of_a_mature_card() {
    let mut stage = words(1).await;
    stage
        .spend(
            "
        Ann: /quiz deck:words
        Ann: no",
        )
        .await;
    let misses = [
        "Ann: /quiz deck:words mode:private\nAnn fills Answer: no",
        "Teacher: /class assign deck:words\nAnn presses Start\nAnn fills Answer: no",
        "Ann: /study deck:words\nAnn presses Cards\nAnn presses Flip\nAnn presses Again",
    ];
    for (lapses, miss) in (1..).zip(misses) {
        for _ in 0..4 {
            stage.spend("Ann: /review").await;
            stage.finish_session("Ann", |_| true).await;
            let due = stage.memory("Ann", "sana1").await.unwrap().due;
            stage.restart_after(due.since(stage.room.now())).await;
        }
        let before = stage.memory("Ann", "sana1").await.unwrap();
        stage.spend(miss).await;
        let after = stage.memory("Ann", "sana1").await.unwrap();
        assert_eq!(
            (after.lapses, after.due),
            (lapses, after.answered.unwrap()),
            "{miss}"
        );
        assert!(after.days < before.days, "{before:?} {after:?}");
    }
}

#[tokio::test]
async fn a_ruling_corrects_the_memory() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|cat
        Teacher: /class assign deck:week1 count:1
        Ann presses Start
        Ann fills Answer: volume
        Ann: /study
        >> 2/3 known
        Teacher: /class accept prompt:kirja answer:volume
        Ann: /study
        >> 3/3 known"
        ))
        .await;
}

#[tokio::test]
async fn forget_asks_first_and_needs_no_backlog_cleared() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann: /quiz deck:finnish count:1 shuffle:false
        Ann: no
        Ann: /quiz file:week1.txt count:1
        Ann: no
        Ann: /study deck:week1
        Ann presses Forget
        >> 3 cards start afresh
        Ann presses Forget
        >> week1 is forgotten
        Ann presses Answer
        >> no longer learning
        Ann: /study
        Ann picks week1.txt
        Ann presses Forget
        Ann presses Forget
        >> week1.txt is forgotten
        Ann: /study
        >> finnish · 0/
        ! week1.txt"
        ))
        .await;
    assert_eq!(stage.memory("Ann", "kirja").await, None);
}

#[tokio::test]
async fn a_memory_follows_a_built_in_card_that_gains_an_answer() {
    let mut stage = week1().await;
    let decks = stage.folder.path().join("decks");
    std::fs::create_dir(&decks).unwrap();
    let others = "kuusi:six\nkuusi:spruce\n";
    std::fs::write(decks.join("pets.txt"), format!("kani:rabbit\n{others}")).unwrap();
    stage.restart().await;
    stage
        .spend(
            "
        Ann: /quiz deck:pets cards:1-2 shuffle:false
        Ann: no
        Ann: no
        Ann: /quiz deck:pets cards:1-1 reverse:true
        Ann: no",
        )
        .await;
    std::fs::write(
        decks.join("pets.txt"),
        format!("kani:rabbit; bunny\n{others}"),
    )
    .unwrap();
    stage.restart().await;
    let store = Store::open(&stage.database()).await.unwrap();
    let remembered = store.all_remembered(person("Ann").id).await.unwrap();
    let cards = remembered.iter().map(|own| &own.card);
    let mut lines = Vec::from_iter(cards.map(|card| format!("{}:{}", card.prompt, card.answer)));
    lines.sort();
    assert_eq!(
        lines,
        ["kani:rabbit; bunny", "kuusi:six", "rabbit; bunny:kani"]
    );
}

#[tokio::test]
async fn a_full_memory_takes_no_new_card_until_a_deck_is_forgotten() {
    let mut stage = words(9).await;
    stage
        .spend(
            "
        Ann: /quiz deck:finnish count:1 shuffle:false
        Ann: no",
        )
        .await;
    let mut database = SqliteConnection::connect(stage.database().to_str().unwrap())
        .await
        .unwrap();
    let fill = sqlx::query(
        "WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?)
         INSERT INTO memory (course, prompt, answer, commas, needs, answers, due, days, stability,
                             difficulty, reviews, lapses)
         SELECT course, n, n, 0, 0, 1, due * 2, 0, 0, 0, 0, 0 FROM memory, copy",
    );
    fill.bind(MAX_REMEMBERED - 3)
        .execute(&mut database)
        .await
        .unwrap();
    stage
        .spend(
            "
        Ann: /study deck:words
        Ann presses Learn
        >> 2 new words",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> 2/9 known
        >> which is the most
        ! [More]
        Ann: /quiz deck:words cards:8-9
        Ann: no
        Ann: no",
        )
        .await;
    let kept = stage
        .app
        .services()
        .store
        .cards_remembered(person("Ann").id)
        .await;
    assert_eq!(kept.unwrap(), MAX_REMEMBERED);
    stage
        .spend(
            "
        Ann: /study deck:finnish
        Ann presses Forget
        Ann presses Forget
        Ann: /study deck:words
        Ann presses Learn
        >> 7 new words",
        )
        .await;
}

#[tokio::test]
async fn study_and_the_export_have_ones_own_learning() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|dog
        Ann presses Next
        down 24h
        Ann fills Answer: cat
        Ann: /study
        Ann presses Remind me
        Ann: /stats
        ! known
        Ann: /study
        >> 2 words known, in 2 days of practice"
        ))
        .await;
    stage.spend("Ann: /mydata export").await;
    let data: serde_json::Value = serde_json::from_str(&stage.attached_text(".json")).unwrap();
    let card = |own: &serde_json::Value| {
        format!(
            "{} {} {} {}",
            own["deck"], own["answer"], own["known"], own["answers"]
        )
    };
    let cards = Vec::from_iter(data["review_cards"].as_array().unwrap().iter().map(card));
    assert_eq!(
        cards,
        [
            r#""week1" "cat" false 2"#,
            r#""week1" "book" true 1"#,
            r#""week1" "bookshelf" true 1"#
        ]
    );
    assert_eq!(
        data["practice_days"][1],
        serde_json::json!({"day": "2027-01-16", "known": 2})
    );
    assert_eq!(data["reminder"]["asked_utc"], "2027-01-16 08:00:00");
    stage
        .spend(
            "
        Ann: /mydata delete
        Ann presses Delete",
        )
        .await;
    assert!(
        stage
            .app
            .services()
            .store
            .next_jobs(9)
            .await
            .unwrap()
            .iter()
            .all(|job| !job.id.contains("reminder"))
    );
}

#[tokio::test]
async fn a_dm_keeps_the_days_of_the_server() {
    let mut stage = words(1).await;
    stage
        .spend(
            "
        Head: /admin settings timezone:Asia/Tokyo
        Ann: /quiz deck:words
        Ann: no
        Ann: /quiz deck:finnish count:1
        Ann: no
        down 8h",
        )
        .await;
    stage.go_to_dm("Ann");
    for deck in ["words", "finnish"] {
        stage
            .spend(&format!("Ann: /review deck:{deck}\nAnn fills Answer: no"))
            .await;
    }
    // It is 16:00 by the host's clocks, and past midnight in Tokyo.
    let store = &stage.app.services().store;
    let cards = store.all_remembered(person("Ann").id).await.unwrap();
    assert_eq!(
        Vec::from_iter(cards.iter().map(|own| own.trace.memory.reviews)),
        [2, 2]
    );
}

//! `/review`.

use super::stage::{Stage, person};
use super::transcript::play;
use crate::card::{Card, Side};
use crate::model::{Caller, Time};
use crate::store::review::{Enrolled, MAX_REVIEW_CARDS, Memory};

/// Ann has known "kirja" in four reviews, each when it was due.
async fn with_a_mature_card() -> Stage {
    let mut stage = Stage::new("word").await;
    stage.attach("one.txt", "kirja:book\n");
    stage
        .play(
            "
        Teacher: /deck add file:one.txt
        Ann: /quiz deck:one mode:private
        Ann presses Skip",
        )
        .await;
    for _ in 0..4 {
        let due = memory(&stage).await.due;
        stage.restart_after(due.since(stage.room.now())).await;
        stage.play("Ann: /review\nAnn fills Answer: book").await;
    }
    stage.play("down 24h").await;
    stage
}

async fn memory(stage: &Stage) -> Memory {
    let cards = stage
        .app
        .services()
        .store
        .review_cards(person("Ann").id)
        .await;
    cards.unwrap()[0].memory
}

async fn miss(stage: &Stage, prompt: &str, answer: &str, at: Time) -> Enrolled {
    let caller = Caller {
        player: person("Ann"),
        place: stage.place,
        lang: stage.lang,
        at,
        moderator: false,
        manager: false,
        bot_lacks: Vec::new(),
    };
    let [prompt, answer] = [prompt, answer].map(|text| Side::from_stored(text.into()));
    let store = &stage.app.services().store;
    store
        .add_to_review(&caller, Card::new(prompt, answer))
        .await
        .unwrap()
}

#[tokio::test]
async fn a_miss_in_a_quiz_a_test_or_a_flash_card_is_a_lapse() {
    let mut stage = with_a_mature_card().await;
    assert!(memory(&stage).await.stability > 100.0);
    let misses = [
        "Ann: /quiz deck:one mode:private\nAnn fills Answer: cat",
        "Teacher: /class assign deck:one\nAnn presses Start\nAnn fills Answer: cat",
        "Ann: /study deck:one\nAnn presses Cards\nAnn presses Flip\nAnn presses Again",
    ];
    for (lapses, miss) in (1..).zip(misses) {
        stage.play(miss).await;
        assert_eq!(memory(&stage).await.lapses, lapses, "{miss}");
        stage
            .play("wait 1s\nAnn: /review\nAnn fills Answer: book\nwait 1s")
            .await;
        let interval = memory(&stage).await.due.since(stage.room.now());
        assert!(interval.as_secs() < 30 * 86_400, "{interval:?}");
    }
}

#[tokio::test]
async fn a_miss_that_is_saved_twice_counts_once() {
    let mut stage = with_a_mature_card().await;
    let at = stage.room.now();
    miss(&stage, "kirja", "book", at).await;
    let once = memory(&stage).await;
    miss(&stage, "kirja", "book", at).await;
    assert_eq!((once.lapses, once.due, memory(&stage).await), (1, at, once));

    stage
        .play("wait 1s\nAnn: /review\nAnn fills Answer: book")
        .await;
    let reviewed = memory(&stage).await;
    miss(&stage, "kirja", "book", at).await;
    assert_eq!(memory(&stage).await, reviewed);
}

#[tokio::test]
async fn a_full_review_takes_no_new_card_and_says_so() {
    let mut stage = play("word", "").await;
    let now = stage.room.now();
    assert_eq!(miss(&stage, "", "cat", now).await, Enrolled::LeftOut);
    assert_eq!(miss(&stage, "kissa", "cat", now).await, Enrolled::InReview);
    stage
        .app
        .services()
        .store
        .fill_review(person("Ann").id, MAX_REVIEW_CARDS - 2, now)
        .await;
    assert_eq!(miss(&stage, "koira", "dog", now).await, Enrolled::InReview);
    assert_eq!(miss(&stage, "kirja", "book", now).await, Enrolled::LeftOut);
    assert_eq!(miss(&stage, "kissa", "cat", now).await, Enrolled::InReview);
    stage
        .play("Ann: /review\n>> 10000 due\n>> New words are not added")
        .await;
}

#[tokio::test]
async fn withheld_cards_are_said_to_be_withheld() {
    let mut stage = with_a_mature_card().await;
    stage
        .play(
            "
        Teacher: /class assign deck:one feedback:later
        Ann: /review
        >> withheld
        ! kirja
        Ann: /review export:true
        >> withheld
        ! kirja",
        )
        .await;
    assert!(stage.last_shown().screen.files.is_empty());
}

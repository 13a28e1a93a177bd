//! Reading a deck another way, and editing, renaming and merging decks.

use sqlx::{Connection, SqliteConnection};

use super::stage::Stage;
use crate::import::{ReadOptions, read};
use crate::media::tests::{png, wav};
use crate::model::{ChannelId, Place};
use crate::render::Picture;

/// A stage on which the teacher has just added `cards` as the deck `words`.
pub async fn with_deck(cards: &str) -> Stage {
    let mut stage = Stage::new("unused").await;
    stage.attach("words.txt", cards);
    stage.play("Teacher: /deck add file:words.txt").await;
    stage
}

async fn database(stage: &Stage) -> SqliteConnection {
    SqliteConnection::connect(stage.database().to_str().unwrap())
        .await
        .unwrap()
}

async fn texts(stage: &Stage, query: &'static str) -> Vec<String> {
    sqlx::query_scalar(query)
        .fetch_all(&mut database(stage).await)
        .await
        .unwrap()
}

async fn execute(stage: &Stage, statement: &'static str) {
    sqlx::query(statement)
        .execute(&mut database(stage).await)
        .await
        .unwrap();
}

async fn reviews(stage: &mut Stage, learner: &str) -> Vec<String> {
    stage.play(&format!("{learner}: /review export:true")).await;
    let deck = read(&stage.attached(".txt").bytes, ReadOptions::default())
        .unwrap()
        .deck;
    deck.cards
        .iter()
        .map(|card| format!("{}:{}", card.prompt, card.answer))
        .collect()
}

#[tokio::test]
async fn the_preview_shows_how_commas_are_read_and_turns_them() {
    let mut stage = with_deck("siisti:tidy, neat\nkissa:cat").await;
    stage
        .play(
            "
        >> tidy is enough for tidy, neat
        Teacher presses Commas
        >> tidy, neat must be typed in full
        Ann: /quiz deck:words count:1
        Ann: neat
        > you got 0/1
        Teacher presses Commas
        Ann: /quiz deck:words count:1
        Ann: neat
        > you got 1/1
        Teacher: /deck add file:words.txt name:all commas:false
        >> must be typed in full
    ",
        )
        .await;
}

#[tokio::test]
async fn the_first_row_can_be_overruled_until_the_deck_is_edited() {
    let mut stage = with_deck("Finnish,English\nkoira,dog\nkissa,cat").await;
    stage
        .play(
            "
        >> 2 cards
        Teacher presses Fix
        Teacher presses Swap sides
        Teacher presses Fix
        Teacher presses First row
        >> 3 cards
        >> English → Finnish
        Teacher presses Fix
        Teacher presses First row
        >> 2 cards
        Teacher presses Fix
        Teacher: /deck edit deck:words card:dog
        Teacher submits: hound
        Teacher presses First row
        >> edited since
    ",
        )
        .await;
}

#[tokio::test]
async fn a_list_of_single_words_is_saved_only_when_asked() {
    let mut stage = with_deck("wyvern\nwyvern egg").await;
    stage
        .play(
            "
        >> not saved
        Teacher presses Use as a word list
        >> words · 2 cards
        Ann: /hangman deck:words
        Ann: y
        > _ y _
    ",
        )
        .await;
}

#[tokio::test]
async fn a_workbook_can_become_a_deck_a_sheet() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, rows) in [
        ("Pets", [["koira", "dog"], ["kissa", "cat"]]),
        ("Sky", [["kuu", "moon"], ["pilvi", "cloud"]]),
    ] {
        workbook
            .add_worksheet()
            .set_name(name)
            .unwrap()
            .write_row_matrix(0, 0, rows)
            .unwrap();
    }
    let mut stage = Stage::new("unused").await;
    stage.attach("Year_5.xlsx", workbook.save_to_buffer().unwrap());
    stage
        .play(
            "
        Teacher: /deck add file:Year_5.xlsx
        >> Year 5 · 4 cards
        Teacher presses One deck a sheet
        Teacher: /deck add file:Year_5.xlsx hidden:true
        Teacher presses One deck a sheet
        >> Year 5 Pets already
        Teacher presses Replace
        Teacher: /deck list
        >> Year 5 Pets · 2 cards · hidden
        >> Year 5 Sky · 2 cards · hidden
        ! 4 cards
    ",
        )
        .await;
}

#[tokio::test]
async fn a_correction_reaches_reviews_at_once_and_tests_when_asked() {
    let mut stage = with_deck("saada:recieve\nkissa:cat").await;
    stage
        .play(
            r"
        Teacher: /class assign deck:words shuffle:false
        Ann presses Start
        Ann fills Answer: receive
        Ann fills Answer: cat
        Bob: /quiz deck:words reverse:true count:1
        Bob: antaa
        Teacher: /deck edit deck:words
        Teacher submits: saada:receive\nkissa:cat\nkoira:dog
        >> 1 card corrected · 1 card added
    ",
        )
        .await;
    assert!(
        reviews(&mut stage, "Ann")
            .await
            .contains(&"saada:receive".into())
    );
    assert_eq!(reviews(&mut stage, "Bob").await, ["receive:saada"]);
    stage
        .play(
            "
        Teacher presses Fix
        Teacher presses Swap sides
        Teacher: /deck show deck:words
        Teacher presses Update tests
        >> 1 card updated · 1 mark changed
        Teacher: /class report
        >> 2/2
        Teacher: /deck show deck:words
        ! Update tests
    ",
        )
        .await;
}

#[tokio::test]
async fn a_correction_does_not_reach_those_who_learnt_from_a_file() {
    let mut stage = with_deck("saada:recieve").await;
    stage
        .play(
            "
        Ann: /quiz deck:words
        Ann: get
        Cat: /quiz file:words.txt
        Cat: get
        Teacher: /deck edit deck:words card:saada
        Teacher submits: saada | receive",
        )
        .await;
    assert_eq!(reviews(&mut stage, "Ann").await, ["saada:receive"]);
    assert_eq!(reviews(&mut stage, "Cat").await, ["saada:recieve"]);
}

#[tokio::test]
async fn a_bad_or_late_edit_loses_nothing() {
    let mut stage = with_deck("koira:dog\nkissa:cat").await;
    stage
        .play(
            r"
        Teacher: /deck edit deck:words
        Teacher submits: koira:hound\nkissa cat
        >> Invalid line 2
        Teacher presses Edit again
    ",
        )
        .await;
    let form = stage.room.state().form.clone().unwrap().2;
    assert_eq!(form.fields[0].initial, "koira:hound\nkissa cat");
    stage
        .play(
            "
        Teacher: /deck rename deck:words name:pets
        Teacher submits: koira:hound
        >> changed in the meantime
        Teacher: /deck edit deck:pets card:lehmä
        >> no card lehmä
        Teacher: /deck edit deck:pets card:kissa
        Teacher submits: kissa |
        >> empty
        Teacher: /deck show deck:pets
        >> koira → dog
        >> kissa → cat
    ",
        )
        .await;
}

#[tokio::test]
async fn boards_and_seals_follow_a_rename_and_a_merge_keeps_the_secret() {
    let mut stage = with_deck("koira:dog\nkirja:book").await;
    stage
        .play(
            "
        Ann: /quiz deck:words count:1
        Ann: dog
        Teacher: /class assign deck:words feedback:later
        Teacher presses Fix
        Teacher fills Rename: Pets
        >> Pets · 2 cards
        Ann: /leaderboard deck:pets
        > Ann
        Ann: /quiz deck:pets
        ! koira
        Teacher: /deck add file:week1.txt
        Teacher: /deck rename deck:week1 name:PETS
        >> already
        Teacher: /deck merge name:term
        Teacher picks Pets | week1
        >> 1 repeated card
        Ann: /study deck:term
        >> bookshelf
        ! koira
    ",
        )
        .await;
}

#[tokio::test]
async fn picks_for_a_merge_are_kept_across_pages() {
    let mut stage = Stage::new("unused").await;
    for week in 10..40 {
        stage.attach("week.txt", format!("sana {week}:word {week}"));
        stage
            .play(&format!("Teacher: /deck add file:week.txt name:w{week}"))
            .await;
    }
    stage
        .play(
            "
        Teacher: /deck merge name:term
        Teacher picks w10 | w11
        Teacher presses Next
        Teacher picks w39
        >> Picked: w10, w11, w39
        Teacher presses Merge
        >> term · 3 cards
    ",
        )
        .await;
}

#[tokio::test]
async fn media_are_attached_exported_and_deleted_when_unused() {
    let mut stage = with_deck("koira:dog\nkissa:cat").await;
    stage.attach("dog.png", png(1));
    stage.attach("dog.wav", wav(200));
    stage
        .play("Teacher: /deck attach deck:words card:koira file:dog.png")
        .await;
    assert!(matches!(
        stage.last_shown().screen.picture,
        Some(Picture::Stored(_))
    ));
    stage
        .play(
            "
        Teacher: /deck attach deck:words card:koira file:dog.wav
        >> comes with the answer
        Teacher: /deck attach deck:words card:koira file:words.txt
        >> words.txt
        Teacher: /deck export deck:words
    ",
        )
        .await;
    let exported = read(&stage.attached(".zip").bytes, ReadOptions::default()).unwrap();
    let dog = &exported.deck.cards[0];
    assert!(dog.prompt.media().picture.is_some() && dog.answer.media().recording.is_some());
    stage
        .play("Teacher: /deck export deck:words format:csv\n>> no pictures")
        .await;
    assert!(stage.attached_text(".csv").contains("kissa,cat"));
    stage
        .play("Teacher: /deck attach deck:words card:koira side:prompt")
        .await;
    assert_eq!(texts(&stage, "SELECT id FROM media").await.len(), 1);
    stage
        .play("Teacher: /deck remove deck:words\nTeacher presses Remove")
        .await;
    assert!(texts(&stage, "SELECT id FROM media").await.is_empty());
}

#[tokio::test]
async fn a_quota_stops_growth_but_not_corrections() {
    let mut stage = Stage::new("unused").await;
    stage.place = Place {
        channel: ChannelId(30),
        guild: None,
    };
    stage.play("Ann: /deck add file:week1.txt").await;
    execute(&stage, "UPDATE deck SET text_bytes = 30 << 20").await;
    stage
        .play(
            "
        Ann: /deck add file:week1.txt name:more
        >> 20 MiB
        Ann: /deck edit deck:week1 card:kirja
        Ann submits: kirja | volume
        >> 1 card corrected
    ",
        )
        .await;
}

#[tokio::test]
async fn a_synonym_is_saved_to_either_side_of_a_card() {
    let mut stage = with_deck("koira:dog").await;
    for (reverse, synonym) in [(false, "hound"), (true, "hauva")] {
        stage
            .play(&format!(
                "Teacher: /class assign deck:words reverse:{reverse}
                Teacher: /class accept prompt:{} answer:{synonym}
                Teacher presses Save to deck
                Teacher presses Save to deck",
                if reverse { "dog; hound" } else { "koira" }
            ))
            .await;
    }
    stage
        .play("Teacher: /deck show deck:words\n>> koira; hauva → dog; hound")
        .await;
}

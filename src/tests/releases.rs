//! What each release stored opens whole. A fixture is never changed once its release is out.

use super::stage::{Stage, database_in, person};
use crate::model::ControlId;
use crate::render::Input;
use crate::session::Shutdown;

const V1_0_0: &[u8] = include_bytes!("../../tests/fixtures/1.0.0.db");
const V1_1_0: &[u8] = include_bytes!("../../tests/fixtures/1.1.0.db");
const V1_2_0: &[u8] = include_bytes!("../../tests/fixtures/1.2.0.db");
const V1_3_0: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/1.3.0.db");

async fn open(fixture: &[u8]) -> Stage {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(database_in(folder.path()), fixture).unwrap();
    Stage::on(folder, "unused", 99).await
}

#[tokio::test]
async fn a_database_of_1_0_0_has_its_results_decks_and_reviews() {
    let mut stage = open(V1_0_0).await;
    stage
        .play(
            "
        Ann: /leaderboard difficulty:easy
        > Ann · 12 points
        > Bob · 2.0 guesses
        > Ann · 1 word
        > Bob · 30 WPM
        > Ann · 2 right
        Teacher: /class roster
        Teacher: /deck list
        >> week1 · 3 cards
        >> Säät · 2 cards · hidden
        Teacher: /deck show deck:säät
        >> answer in English
        >> ja/tai → and/or
        Ann: /review
        >> all for now
        Ann: /review export:true
    ",
        )
        .await;
    assert!(stage.attached_text(".txt").contains("kissa:cat"));
}

#[tokio::test]
async fn a_database_of_1_0_0_has_its_tests() {
    let mut stage = open(V1_0_0).await;
    stage
        .play(
            "
        Teacher: /class report test:Practice
        >> Bob · 1/1 · retake
        Teacher: /class report test:week1
        >> Cat · 1/1
        Teacher: /class report test:Exam
        >> not released
        >> Cat · 1/2 · not finished
    ",
        )
        .await;
    let start = ControlId::parse("test:Bg").unwrap();
    stage
        .press(&person("Cat"), &start, Input::Nothing, None)
        .await
        .unwrap();
    stage
        .play(
            "
        >> ja/tai
        Cat fills Answer: either
        >> Handed in
        Teacher: /class release
        Cat presses Start
        >> you got 2/2
    ",
        )
        .await;
}

#[tokio::test]
async fn the_games_that_1_0_0_suspended_go_on() {
    let mut stage = open(V1_0_0).await;
    for game in [
        "Ann: e\n> _ _ è _ e\n> Missed: z\n> Hint: sweet",
        "Ann: plum\n> in 2 guesses",
        "Ann: bookshelf\nAnn: cat\n> you got 2/3",
    ] {
        stage.place.channel.0 += 1;
        stage.play(game).await;
    }
}

#[tokio::test]
async fn a_database_of_1_1_0_has_its_server_its_class_and_its_jobs() {
    let mut stage = open(V1_1_0).await;
    stage
        .play(
            "
        Ann: /leaderboard game:hangman period:all
        > 11 points
        Ann: /daily
        >> 1 guess so far
        Teacher: /admin settings
        >> Europe/Helsinki
        Teacher: /class report test:Homework
        >> Ann Virta (007) · 2.5/3
    ",
        )
        .await;
    let paper = ControlId::parse("test:BA").unwrap();
    stage
        .press(&person("Bob"), &paper, Input::Nothing, None)
        .await
        .unwrap();
    stage.play(">> kept\nwait 121m\n> Later").await;
}

#[tokio::test]
async fn the_games_that_1_1_0_suspended_go_on() {
    let mut stage = open(V1_1_0).await;
    let quiz = "Cat: bookshelf\nCat: cat\n> you got 3/3";
    for game in [
        "Cat: k\n> k e _",
        "Cat: keyboard\n> in 2 guesses",
        quiz,
        quiz,
    ] {
        stage.place.channel.0 += 1;
        stage.play(game).await;
    }
}

#[tokio::test]
async fn review_cards_of_1_0_0_keep_their_schedules_and_find_their_deck() {
    let mut stage = open(V1_0_0).await;
    let cat = stage.memory("Ann", "kissa").await.unwrap();
    assert_eq!(
        (cat.due.0, cat.reviewed.unwrap().0),
        (1_800_259_235_100, 1_800_000_035_100)
    );
    assert_eq!(
        (cat.stability, cat.difficulty, cat.reviews, cat.lapses),
        (3.1262, 5.314577829570867, 1, 0)
    );
    stage
        .spend(
            "
        down 73h
        Ann: /study
        >> week1 · 0/3 known · 1 due
        Ann: /review
        Ann fills Answer: cat
        >> 1/3 known
        Bob: /review
        >> 1. kirja",
        )
        .await;
    assert!(stage.memory("Ann", "kissa").await.unwrap().days > cat.days);
}

#[tokio::test]
async fn a_review_card_of_1_1_0_is_due_as_it_was() {
    let mut stage = open(V1_1_0).await;
    assert_eq!(
        stage.memory("Ann", "kirjahylly").await.unwrap().due.0,
        1_800_000_000_000
    );
    stage.spend("Ann: /mydata export").await;
    assert!(stage.attached_text(".json").contains(r#""deck": "week1""#));
}

#[tokio::test]
async fn a_database_of_1_2_0_has_its_classes_and_its_past_year() {
    let mut stage = open(V1_2_0).await;
    stage
        .spend(
            "
        wait 1s
        Teacher: /class report test:First
        >> Annika (007) · 2/3
        >> Bob · 1.5/3
        Teacher: /class grades
        ! Eve
        Teacher: /class roster
        Teacher presses History
        >> volume
        Teacher: /class list
        Teacher picks The year that ended
        >> Eve
        Teacher: /class release
        Teacher presses Release
        Teacher: /class report test:Final
        >> Bob · 1/2
        Bob: /review
        >> 1. sana12
        in 11
        Teacher: /class report
        >> Cecilia · 3/3",
        )
        .await;
}

#[tokio::test]
async fn a_database_of_1_2_0_has_its_learning_and_its_games() {
    let mut stage = open(V1_2_0).await;
    stage
        .spend(
            "
        wait 1s
        in 12
        Dan: word2
        > you got 2/2
        in 10
        Ann: /study
        >> First up: Second
        >> words · 5/12 known · 5 due
        Ann presses Learn
        >> 2/3 known
        Ann fills Answer: cat
        Ann presses Next
        Ann fills Answer: cat
        >> homework is done
        Ann: /study deck:words cards:12-12
        >> are in an exam
        wait 25h
        >> You have cards due",
        )
        .await;
}

/// An exam that one class is writing and another awaits, a colleague, and two games under way.
const LESSON_OF_1_3_0: &str = "
    Teacher: /deck add file:words.txt hidden:true
    in 11
    Teacher: /class student student:Cat name:Cecilia
    in 10
    Teacher: /class student student:Teacher2
    Teacher presses Make teacher
    Teacher presses Make teacher
    Teacher: /class exam deck:words cards:1-2 name:Final classes:room11
    Bob presses Start
    Bob fills Answer: word1|no
    in 12
    Dan: /quiz file:week1.txt
    Dan: book
    in 13
    Eve: /guess
    Eve: k";

#[tokio::test]
#[ignore = "it writes the fixture, which is for the day of the release"]
async fn write_the_database_of_1_3_0() {
    let mut stage = Stage::new("keyboard").await;
    stage.attach("words.txt", super::learn::numbered_cards(12));
    stage.spend(LESSON_OF_1_3_0).await;
    stage.app.close(Shutdown::Suspend).await.unwrap();
    std::fs::copy(stage.database(), V1_3_0).unwrap();
}

#[tokio::test]
async fn a_database_of_1_3_0_has_its_exam_its_teachers_and_its_games() {
    let mut stage = open(&std::fs::read(V1_3_0).unwrap()).await;
    stage
        .spend(
            "
        wait 1s
        Teacher3: /class report
        ! Final
        Teacher2: /class close
        Teacher2: /class report
        >> Bob · 1/2
        in 11
        Teacher: /class report
        >> [Open now]
        in 12
        Dan: bookshelf
        Dan: cat
        > you got 3/3
        in 13
        Eve: keyboard
        > 2 guesses",
        )
        .await;
}

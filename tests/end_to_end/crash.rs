//! Kills the process while it writes, and holds the database against what people had been shown.
//!
//! `WORDHALL_KILLS=100 cargo test --test end_to_end crash:: -- --nocapture` is the long run.

use std::{array, env};

use futures_util::future::join_all;
use rustix::process::Signal;
use sqlx::SqliteConnection;

use crate::support::{Person, Stage};

const USUAL_KILLS: usize = 4;
/// Of players, and again of students.
const CROWD: usize = 8;
/// The cards in a form of Learn.
const FORM: usize = 5;
/// A kill comes after a random number of requests, at most this many.
const LONGEST_LIFE: usize = 300;

#[tokio::test]
async fn every_result_and_answer_that_was_shown_is_saved_exactly_once() {
    let kills = env::var("WORDHALL_KILLS").map_or(USUAL_KILLS, |kills| kills.parse().unwrap());
    let mut stage = Stage::with_word("lantern").await;
    assign_a_long_test(&mut stage.teacher("Tara")).await;

    let mut players = Vec::new();
    let mut students = Vec::new();
    let mut learners = Vec::new();
    for _ in 0..kills {
        let new_players: [_; CROWD] = array::from_fn(|_| stage.member_elsewhere("Player"));
        let new_students: [_; CROWD] = array::from_fn(|_| stage.member("Student"));
        let learner = stage.member("Learner");
        let life = stage.discord.read(|world| world.traffic.requests)
            + rand::random_range(1..=LONGEST_LIFE);
        tokio::select! {
            _ = join_all(new_players.clone().map(win_again_and_again)) => unreachable!(),
            _ = join_all(new_students.clone().map(answer_on_and_on)) => unreachable!(),
            () = learn_on_and_on(learner.clone()) => unreachable!(),
            () = stage.discord.until("it is time", |world| world.traffic.requests >= life) => {}
        }
        stage.stop(Signal::KILL).await;
        stage.start().await;
        players.extend(new_players);
        students.extend(new_students);
        learners.push(learner);
    }

    let mut database = stage.host.open_database().await;
    let health: String = sqlx::query_scalar("PRAGMA integrity_check")
        .fetch_one(&mut database)
        .await
        .unwrap();
    assert_eq!(health, "ok");
    let mut results = Tally::default();
    let mut answers = Tally::default();
    for player in &players {
        results.add(
            player.view().matches("That was lucky!").count(),
            saved_results(&mut database, player).await,
        );
    }
    for student in &mut students {
        let saved = saved_answers(&mut database, student).await;
        answers.add(student.view().matches("that's right").count(), saved);
        student.presses("Start").await;
        student.sees_privately(&question(saved)).await;
    }
    let mut forms = Tally::default();
    for learner in &learners {
        forms.add(
            learner.view().matches("❌").count() / FORM,
            saved_forms(&mut database, learner).await,
        );
    }
    println!("{kills} kills; results: {results:?}; answers: {answers:?}; forms: {forms:?}");
}

#[derive(Debug, Default)]
struct Tally {
    shown: usize,
    saved: usize,
}

impl Tally {
    /// A kill between a write and its screen leaves one more saved than shown. Nothing else may differ.
    fn add(&mut self, shown: usize, saved: usize) {
        assert!(
            (shown..=shown + 1).contains(&saved),
            "{shown} shown, but {saved} saved"
        );
        self.shown += shown;
        self.saved += saved;
    }
}

fn question(position: usize) -> String {
    format!("question {position:03}")
}

fn answer(position: usize) -> String {
    format!("answer {position:03}")
}

async fn assign_a_long_test(teacher: &mut Person) {
    let cards =
        (0..LONGEST_LIFE).map(|position| format!("{}:{}\n", question(position), answer(position)));
    teacher.uploads("long.txt", cards.collect::<String>());
    teacher.runs("/deck add file:long.txt").await;
    teacher.sees_privately("cards").await;
    teacher.runs("/class assign deck:long").await;
    teacher.finds("Start").await;
}

async fn win_again_and_again(mut player: Person) {
    loop {
        player.runs("/guess").await;
        player.runs("/guess text:lantern").await;
        player.sees("That was lucky!").await;
    }
}

async fn answer_on_and_on(mut student: Person) {
    student.presses("Start").await;
    for position in 0.. {
        student.sees_privately(&question(position)).await;
        student.fills_in("Answer", &answer(position)).await;
    }
}

/// Two forms take turns, since their cards are never known.
async fn learn_on_and_on(mut learner: Person) {
    learner.runs("/study deck:long").await;
    learner.presses("Learn").await;
    learner.sees_privately("new words").await;
    learner.presses("Next").await;
    loop {
        learner.sees_privately("known").await;
        learner.fills_in("Answer", "no").await;
    }
}

/// Also checks that no form was saved in part.
async fn saved_forms(database: &mut SqliteConnection, learner: &Person) -> usize {
    let query = "SELECT coalesce(sum(answers), 0) FROM memory JOIN course ON course.id = course WHERE player = ?";
    let answers: u32 = sqlx::query_scalar(query)
        .bind(learner.id.0)
        .fetch_one(database)
        .await
        .unwrap();
    assert_eq!(answers as usize % FORM, 0);
    answers as usize / FORM
}

async fn saved_results(database: &mut SqliteConnection, player: &Person) -> usize {
    let query = sqlx::query("SELECT game FROM result WHERE player = ?").bind(player.id.0);
    query.fetch_all(database).await.unwrap().len()
}

/// Also checks that they are the answers given, in order, with no gap and no repeat.
async fn saved_answers(database: &mut SqliteConnection, student: &Person) -> usize {
    let query = "SELECT typed FROM answer JOIN attempt ON attempt.id = answer.attempt
                 WHERE player = ? ORDER BY position";
    let typed: Vec<String> = sqlx::query_scalar(query)
        .bind(student.id.0)
        .fetch_all(database)
        .await
        .unwrap();
    assert_eq!(typed, (0..typed.len()).map(answer).collect::<Vec<_>>());
    typed.len()
}

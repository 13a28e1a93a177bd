//! What the manual promises, each from its first command to its end.

use serenity::model::Permissions;

use crate::support::{Person, Stage};

/// A class whose teacher has just added the deck `fruit`, and a student.
async fn class() -> (Stage, Person, Person) {
    let stage = Stage::online().await;
    let mut teacher = stage.teacher("Tea");
    teacher.uploads("fruit.txt", "omena:apple\n");
    teacher.runs("/deck add file:fruit.txt").await;
    teacher.sees_privately("1 card").await;
    let ada = stage.member("Ada");
    (stage, teacher, ada)
}

#[tokio::test]
async fn a_game_of_hangman_reaches_the_leaderboard_and_the_stats() {
    let stage = Stage::with_word("lantern").await;
    let mut ada = stage.member("Ada");
    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
    ada.says("lantern");
    ada.sees("points").await;
    ada.repeats_until("/leaderboard game:hangman", "Ada").await;
    ada.runs("/stats").await;
    ada.sees("Solved 1 of 1").await;
}

#[tokio::test]
async fn the_daily_word_is_solved_in_private_and_shared_without_the_word() {
    let stage = Stage::with_word("lantern").await;
    let mut ada = stage.member("Ada");
    ada.runs("/daily").await;
    ada.fills_in("Guess", "lantern").await;
    ada.sees_privately("1 guess").await;
    ada.presses("Share").await;
    assert!(!ada.sees("Ada").await.text().contains("lantern"));
}

#[tokio::test]
async fn a_typing_game_counts_a_word_and_ends_on_a_mistake() {
    let stage = Stage::with_word("lantern").await;
    let mut ada = stage.member("Ada");
    ada.runs("/type difficulty:normal seconds:30").await;
    ada.presses("Start").await;
    for typed in ["lantern", "latern"] {
        ada.sees("lantern").await;
        ada.says(typed);
    }
    ada.sees("Score: 1").await;
}

#[tokio::test]
async fn a_solo_quiz_becomes_a_race_that_another_wins() {
    let (stage, _, mut ada) = class().await;
    let mut bo = stage.member("Bo");
    ada.runs("/quiz deck:fruit").await;
    ada.presses("Race").await;
    ada.sees("omena").await;
    bo.says("apple");
    bo.sees("🥇 Bo").await;
}

#[tokio::test]
async fn a_deck_of_ones_own_is_learnt_in_a_dm() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada").in_dm();
    ada.uploads("fruit.txt", "omena:apple\n");
    ada.runs("/deck add file:fruit.txt").await;
    ada.presses("Learn").await;
    ada.presses("Next").await;
    ada.fills_in("Answer", "apple").await;
    ada.sees_privately("1/1 known").await;
    ada.runs("/study").await;
    ada.sees_privately("fruit").await;
}

#[tokio::test]
async fn a_miss_in_a_quiz_comes_back_in_the_review() {
    let (_stage, _, mut ada) = class().await;
    ada.runs("/quiz deck:fruit mode:private").await;
    ada.fills_in("Answer", "pear").await;
    ada.sees_privately("0/1").await;
    ada.runs("/review").await;
    ada.sees_privately("omena").await;
}

#[tokio::test]
async fn homework_goes_from_a_file_to_the_report() {
    let (_stage, mut teacher, mut ada) = class().await;
    teacher.presses("Homework").await;
    teacher.presses("Set").await;
    ada.presses("Start").await;
    ada.presses("Next").await;
    ada.fills_in("Answer", "apple").await;
    ada.sees_privately("1/1").await;
    ada.runs("/homework").await;
    ada.sees_privately("1/1").await;
    teacher.runs("/class report").await;
    assert!(
        teacher
            .sees_privately("Ada")
            .await
            .has_line(&["Ada", "1/1"])
    );
}

#[tokio::test]
async fn an_exam_goes_from_a_file_over_the_desk_to_the_gradebook() {
    let (_stage, mut teacher, mut ada) = class().await;
    teacher.presses("Exam").await;
    teacher.presses("Set").await;
    ada.presses("Start").await;
    ada.fills_in("Answer", "an appel").await;
    ada.sees_privately("an appel").await;
    teacher.runs("/class close").await;
    teacher.presses("Mark").await;
    teacher.presses("Half").await;
    teacher.runs("/class release").await;
    teacher.sees("are out").await;
    ada.presses("Start").await;
    ada.sees_privately("0.5/1").await;
    teacher.runs("/class grades").await;
    assert!(teacher.sees_privately("Ada").await.has_line(&["Ada", "50"]));
    teacher.receives(".xlsx").await;
}

#[tokio::test]
async fn a_live_round_goes_from_a_file_to_its_report() {
    let (_stage, mut teacher, mut ada) = class().await;
    teacher.presses("Live round").await;
    teacher.presses("Start").await;
    ada.fills_in("Answer", "apple").await;
    ada.sees_privately("Your answer is in").await;
    teacher.presses("Next").await;
    teacher.presses("Report").await;
    assert!(
        teacher
            .sees_privately("Ada")
            .await
            .has_line(&["Ada", "1/1"])
    );
}

#[tokio::test]
async fn an_admin_sets_the_language_and_starts_a_season() {
    let stage = Stage::online().await;
    let mut admin = stage.member("Aino");
    stage
        .discord
        .change(|world| world.user(admin.id).permissions |= Permissions::MANAGE_GUILD);
    admin.runs("/admin season name:Winter").await;
    admin.presses("Start season").await;
    admin.sees("Winter").await;
    admin.runs("/admin settings language:finnish").await;
    admin.gets_a_private_reply().await;
    admin.runs("/hangman").await;
    admin.sees("Hirsipuu").await;
}

#[tokio::test]
async fn a_person_takes_their_data_and_erases_it() {
    let (_stage, _, mut ada) = class().await;
    ada.runs("/quiz deck:fruit mode:private").await;
    ada.fills_in("Answer", "pear").await;
    ada.sees_privately("0/1").await;
    let mut exports = Vec::new();
    for _ in 0..2 {
        ada.runs("/mydata export").await;
        exports.push(String::from_utf8(ada.receives(".json").await.bytes.to_vec()).unwrap());
        ada.runs("/mydata delete").await;
        ada.presses("Delete").await;
        ada.sees_privately("erased").await;
    }
    assert!(exports[0].contains("omena") && !exports[1].contains("omena"));
}

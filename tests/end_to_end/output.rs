//! Everything that the application can say reaches Discord as it was meant.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use hyper::StatusCode;
use image::{ImageFormat, RgbImage};

use crate::support::discord::{Fault, File, Screen, Target, World};
use crate::support::{Host, Person, Stage};
use crate::{add_deck, guessing_lantern};

#[tokio::test]
async fn a_private_game_shows_the_channel_nothing() {
    let stage = Stage::online().await;
    add_deck(&mut stage.teacher("Tara")).await;
    let mut ada = stage.member("Ada");
    let ben = stage.member("Ben");

    ada.runs("/quiz deck:week1 mode:private count:1").await;
    ada.fills_in("Answer", "orange").await;
    ada.sees_privately("0/1").await;
    assert_eq!(ben.view(), "");
}

#[tokio::test]
async fn a_board_that_a_command_leaves_shrinks_outside_the_global_limit() {
    let (stage, mut ada) = guessing_lantern().await;
    let global_requests = || stage.discord.read(|world| world.traffic.global);
    let before = global_requests();

    ada.runs("/guess text:a").await;
    ada.presses("E").await;
    ada.runs("/guess text:t").await;
    stage
        .discord
        .until("one live board", |world| live_boards(world) == 1)
        .await;
    assert_eq!(global_requests(), before);
}

#[tokio::test]
async fn a_board_whose_token_is_refused_shrinks_all_the_same() {
    let (stage, mut ada) = guessing_lantern().await;
    let expired = Fault::Status(StatusCode::UNAUTHORIZED);
    stage
        .discord
        .change(|world| world.fail_next(Target::MessagesIn(ada.channel), expired));

    ada.runs("/guess text:a").await;
    let is_tidy = |world: &World| world.all_faults_struck() && live_boards(world) == 1;
    stage.discord.until("one live board", is_tidy).await;
}

#[tokio::test]
async fn a_report_arrives_with_its_picture_and_files_whole() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let mut ada = stage.member("Ada");

    add_deck(&mut tara).await;
    tara.runs("/class assign deck:week1").await;
    ada.presses("Start").await;
    for (prompt, typed) in [("omena", "apple"), ("ikkuna", "=2+2"), ("silta", "brig")] {
        ada.sees_privately(prompt).await;
        ada.fills_in("Answer", typed).await;
    }
    ada.sees_privately("1/3").await;

    tara.runs("/class report").await;
    image::load_from_memory(&tara.receives(".png").await.bytes).unwrap();
    let marks = tara.receives(".csv").await;
    assert_eq!(marks.text().lines().count(), 2, "a header and a student");
    let cells = cells_of(&tara.receives(".xlsx").await);
    for wanted in ["Ada", "=2+2", "brig"] {
        let is_there = cells.iter().any(|cell| cell == wanted);
        assert!(is_there, "{wanted} is not in {cells:?}");
    }
}

#[tokio::test]
async fn a_name_full_of_markup_is_shown_as_it_is_and_pings_nobody() {
    let stage = Stage::with_word("lantern").await;
    let mut prankster = stage.member("**@everyone**");

    prankster.runs("/guess").await;
    prankster.runs("/guess text:lantern").await;
    prankster.sees("That was lucky!").await;
    prankster.runs("/leaderboard game:guess").await;
    prankster.sees("**@everyone**").await;
}

#[tokio::test]
async fn player_two_with_closed_dms_sets_the_word_by_form() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");
    let mut ben = stage.member("Ben");
    stage
        .discord
        .change(|world| world.closed_dms.insert(ben.id));

    ada.runs("/hangman player2:Ben").await;
    ben.sees("asks you to choose").await;
    ben.fills_in("Set word", "walrus").await;
    ada.sees("_ _ _ _ _ _").await;
}

#[tokio::test]
async fn a_cards_picture_comes_with_its_question_in_a_reply_and_in_a_post() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let mut ada = stage.member("Ada");
    let mut photo = Cursor::new(Vec::new());
    RgbImage::new(30, 20)
        .write_to(&mut photo, ImageFormat::Png)
        .unwrap();

    add_deck(&mut tara).await;
    tara.uploads("answer.png", photo.into_inner());
    for card in ["omena", "ikkuna"] {
        tara.runs(&format!(
            "/deck attach deck:week1 card:{card} file:answer.png"
        ))
        .await;
        tara.gets_a_private_reply().await;
    }

    ada.runs("/quiz deck:week1").await;
    for (prompt, answer) in [("omena", "apple"), ("ikkuna", "window")] {
        let [picture] = &ada.sees(prompt).await.files[..] else {
            panic!("{prompt} should have one picture");
        };
        assert!(picture.name.starts_with("picture."), "{}", picture.name);
        assert_eq!(image::load_from_memory(&picture.bytes).unwrap().width(), 30);
        ada.says(answer);
    }
    assert!(ada.sees("silta").await.files.is_empty());
}

#[tokio::test]
async fn a_clip_is_a_voice_message_or_else_a_plain_file() {
    let mut stage = Stage::offline();
    stage.host.write("word.wav", a_second_of_sound());
    let voice = format!("/bin/cat {}", stage.host.path("word.wav").display());
    stage
        .start_with(stage.host.command(Host::WORDHALL).env("SPEECH_EN", voice))
        .await;
    add_deck(&mut stage.teacher("Tara")).await;
    let mut ada = stage.member("Ada");

    ada.runs("/quiz deck:week1 mode:private listen:true").await;
    // On a slow machine the first press may come before the clip is ready.
    listens(&mut ada).await;
    assert!(listens(&mut ada).await.is_voice);

    let refusal = Fault::Invalid("No voice messages here.");
    stage
        .discord
        .change(|world| world.fail_next(Target::FirstResponses, refusal));
    assert!(!listens(&mut ada).await.is_voice);
}

#[tokio::test]
async fn a_form_never_has_the_id_of_an_earlier_one() {
    let (_stage, mut ada) = guessing_lantern().await;

    let first = ada.opens_form("Guess").await;
    let second = ada.opens_form("Guess").await;
    assert_ne!(first.id(), second.id());
    ada.sends(&first.submit("lantern")).await;
    ada.sees("You've got it").await;
}

#[tokio::test]
async fn a_reminder_pings_each_student_once_though_one_message_cannot_hold_them() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let students = [(); 100].map(|()| stage.member("Student").id);
    stage.discord.change(|world| world.lists_members = true);

    add_deck(&mut tara).await;
    tara.runs(&format!("/class roster role:{}", stage.server))
        .await;
    tara.gets_a_private_reply().await;
    tara.runs("/class assign deck:week1").await;
    tara.finds("Start").await;
    tara.runs("/class report").await;
    tara.presses("Remind").await;
    let all_are_pinged = |world: &World| {
        let messages = world.messages.values();
        let mut pinged: Vec<_> = messages
            .flat_map(|message| message.pinged.clone())
            .collect();
        pinged.sort();
        pinged == students
    };
    stage.discord.until("all are pinged", all_are_pinged).await;
}

fn live_boards(world: &World) -> usize {
    let messages = world.messages.values();
    messages.filter(|message| !message.rows.is_empty()).count()
}

async fn listens(person: &mut Person) -> Screen {
    person.presses("Listen").await;
    assert!(person.receives(".ogg").await.bytes.starts_with(b"OggS"));
    person.gets_a_private_reply().await
}

/// A WAV file of 8-bit samples.
fn a_second_of_sound() -> Vec<u8> {
    let mut wav = b"RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0".to_vec();
    wav.extend(b"\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0");
    wav.extend((64..192).step_by(8).cycle().take(8000));
    wav
}

/// The values in all sheets. A formula would show as its result, not as what was typed.
fn cells_of(workbook: &File) -> Vec<String> {
    let mut workbook = Xlsx::new(Cursor::new(&workbook.bytes)).unwrap();
    let sheets = workbook.worksheets();
    let cells = sheets.iter().flat_map(|(_, sheet)| sheet.used_cells());
    cells.map(|(.., cell)| cell.to_string()).collect()
}

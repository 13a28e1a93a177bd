//! Everything that the application can say reaches Discord as it was meant.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use crate::add_deck;
use crate::support::Stage;
use crate::support::discord::File;

#[tokio::test]
async fn a_private_game_shows_the_channel_nothing() {
    let stage = Stage::online().await;
    add_deck(&mut stage.teacher("Tara")).await;
    let (mut ada, ben) = (stage.member("Ada"), stage.member("Ben"));

    ada.runs("/quiz deck:week1 mode:private count:1").await;
    ada.fills_in("Answer", "orange").await;
    ada.sees_privately("0/1").await;
    assert_eq!(ben.view(), "");
}

#[tokio::test]
async fn a_report_arrives_with_its_picture_and_files_whole() {
    let stage = Stage::online().await;
    let (mut tara, mut ada) = (stage.teacher("Tara"), stage.member("Ada"));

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
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));
    stage
        .discord
        .change(|world| world.closed_dms.insert(ben.id));

    ada.runs("/hangman player2:Ben").await;
    ada.sees("closed").await;
    ben.fills_in("Set word", "walrus").await;
    ada.sees("_ _ _ _ _ _").await;
}

/// The values in all sheets. A formula would show as its result, not as what was typed.
fn cells_of(workbook: &File) -> Vec<String> {
    let mut workbook = Xlsx::new(Cursor::new(&workbook.bytes)).unwrap();
    let sheets = workbook.worksheets();
    let cells = sheets.iter().flat_map(|(_, sheet)| sheet.used_cells());
    cells.map(|(.., cell)| cell.to_string()).collect()
}

//! `/class`, from a teacher's word list to their gradebook.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use crate::add_deck;
use crate::support::discord::File;
use crate::support::{Person, Stage};

#[tokio::test]
async fn an_exam_is_sat_in_private_reported_regraded_and_released() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));
    let (over_adas_shoulder, onlooker) = (ada.clone(), stage.member("Onlooker"));

    add_deck(&mut tara).await;
    tara.runs("/class assign deck:week1 feedback:later").await;
    sit(&mut ada, ["apple", "pane", "bridge"]).await;
    sit(&mut ben, ["=2+2", "window", "brig"]).await;
    assert!(
        !over_adas_shoulder.view().contains("window"),
        "an answer leaked"
    );
    assert!(!onlooker.view().contains("omena"), "a question was public");

    tara.runs("/class report").await;
    let report = tara.sees_privately("Ada").await;
    assert!(
        report.has_line(&["Ada", "2/3"]) && report.has_line(&["Ben", "1/3"]),
        "{report}"
    );
    assert!(tara.receives(".png").await.bytes.starts_with(b"\x89PNG"));
    let gradebook = tara.receives(".csv").await;
    assert!(
        gradebook.text().starts_with('\u{feff}'),
        "Excel needs the byte order mark"
    );
    assert_eq!(
        gradebook.text().lines().count(),
        3,
        "a header and a row a student"
    );
    let cells = cells_of(&tara.receives(".xlsx").await);
    for typed in ["pane", "=2+2", "brig"] {
        assert!(
            cells.iter().any(|cell| cell == typed),
            "{typed} is not in {cells:?}"
        );
    }

    tara.runs("/class accept prompt:ikkuna answer:pane").await;
    tara.sees_privately("pane").await;
    tara.runs("/class release").await;
    tara.gets_a_reply().await;
    ada.presses("Start").await;
    ada.sees_privately("3/3").await;
    ben.presses("Start").await;
    ben.sees_privately("apple").await;
}

#[tokio::test]
async fn a_form_submitted_twice_answers_one_question() {
    let stage = Stage::online().await;
    let (mut tara, mut ada) = (stage.teacher("Tara"), stage.member("Ada"));

    add_deck(&mut tara).await;
    tara.runs("/class assign deck:week1 count:2").await;
    ada.presses("Start").await;
    let form = ada.opens_form("Answer").await;
    for _ in 0..2 {
        ada.sends(&form.submit("apple")).await;
        ada.gets_a_private_reply().await;
    }
    ada.fills_in("Answer", "window").await;
    ada.sees_privately("2/2").await;
}

#[tokio::test]
async fn a_live_round_is_paced_by_the_teacher_and_reported() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));

    add_deck(&mut tara).await;
    tara.runs("/class live deck:week1 choices:true count:1")
        .await;
    tara.presses("Start").await;
    for (student, choice) in [(&mut ada, "apple"), (&mut ben, "bridge")] {
        student.presses(choice).await;
        student.gets_a_private_reply().await;
    }
    tara.presses("Next").await;
    tara.sees("Ada").await;

    tara.runs("/class report").await;
    let report = tara.sees_privately("Ada").await;
    assert!(
        report.has_line(&["Ada", "1/1"]) && report.has_line(&["Ben", "0/1"]),
        "{report}"
    );
}

async fn sit(student: &mut Person, answers: [&str; 3]) {
    student.presses("Start").await;
    for (prompt, answer) in ["omena", "ikkuna", "silta"].into_iter().zip(answers) {
        student.sees_privately(prompt).await;
        student.fills_in("Answer", answer).await;
    }
    student.gets_a_private_reply().await;
}

/// The values in all sheets. A formula would show as its result, not as what was typed.
fn cells_of(workbook: &File) -> Vec<String> {
    let mut workbook = Xlsx::new(Cursor::new(&workbook.bytes)).unwrap();
    let sheets = workbook.worksheets();
    let cells = sheets.iter().flat_map(|(_, sheet)| sheet.used_cells());
    cells.map(|(.., cell)| cell.to_string()).collect()
}

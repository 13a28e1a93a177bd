use sqlx::{Connection, SqliteConnection};

use super::{RIGHT, class, columns, sits, tab};

#[tokio::test]
async fn the_report_begins_with_those_who_have_not_started() {
    let mut stage = class(&format!(
        "
        Teacher: /class student student:Dan name:Daniel
        Teacher: /class assign deck:week1 name:Friday
        {}{}
        Bob presses Skip
        Cat presses Start
        {}
        Teacher: /class list
        >> Friday · Homework · 1 of 4 finished
        Teacher picks Friday
        >> Not started (2)
        >> • Daniel
        >> • Cat · opened, nothing written
        >> 1 of 4 finished · average 100%
        >> Bob · 1/3 · not finished, 1 answered
        ! • Teacher
        Teacher presses Files",
        sits("Ann", &RIGHT),
        sits("Bob", &["book"]),
        sits("Teacher", &["book"]),
    ))
    .await;
    assert_eq!(
        columns(&stage, &["Student", "Right", "Percent", "Skipped"]),
        ["Ann|3|100%|0", "Bob|1|33%|1", "Cat|||0", "Daniel|||0"]
    );
    stage.play("Teacher presses Remind").await;
    assert_eq!(stage.last_shown().screen.pings.len(), 3);
}

#[tokio::test]
async fn a_blank_on_a_paper_is_a_miss() {
    let stage = class(
        "
        Teacher: /class exam deck:week1
        Ann presses Start
        Ann fills Answer: book
        Ann presses Hand in
        Ann presses Hand in
        Teacher: /class report
        >> Ann · 1/3
        >> kissa → cat · 0 of 1 right",
    )
    .await;
    assert_eq!(tab(&stage, "Words").len(), 3);
}

#[tokio::test]
async fn answers_that_overflow_a_workbook_go_on_in_another() {
    let mut stage = class("").await;
    let cards: String = (0..1000)
        .map(|card| format!("sana{card}:word{card}\n"))
        .collect();
    stage.attach("long.txt", cards);
    stage
        .play("Teacher: /deck add file:long.txt\nTeacher: /class assign deck:long")
        .await;
    let address = format!("sqlite://{}", stage.database().display());
    let mut db = SqliteConnection::connect(&address).await.unwrap();
    let class = sqlx::query(
        "INSERT INTO player (id) SELECT position + 1 FROM test_card WHERE position < 41;
         INSERT INTO member (player, space, name) SELECT id, 10, id FROM player WHERE id <= 41 AND id > 0;
         INSERT OR IGNORE INTO class_member (class, player, role) SELECT class.id, player, 'student' FROM class, member;
         INSERT INTO attempt (test, player, number, started_at, written_at)
         SELECT test.id, player, 1, created_at, created_at FROM test, class_member WHERE role = 'student';
         INSERT INTO answer (attempt, position, typed, typed_key, correct, answered_at)
         SELECT id, position, answer, answer, 1, started_at FROM attempt, test_card",
    );
    class.execute(&mut db).await.unwrap();
    stage
        .play("Teacher: /class report\n>> answers 1–40000 of 41000")
        .await;
    assert_eq!(columns(&stage, &["Right"]), ["1000"; 41]);
    stage
        .play("Teacher presses More answers\n! [More answers]")
        .await;
    assert_eq!(tab(&stage, "Answers").len(), 1000);
}

#[tokio::test]
async fn a_report_lists_the_ten_who_need_attention_and_sends_files_when_asked() {
    let mut stage = class(
        "Teacher: /class student student:Zoe name:Zoe\nTeacher: /class assign deck:week1 count:1",
    )
    .await;
    for number in 10..22 {
        stage.play(&format!("S{number} writes book")).await;
    }
    stage
        .play("Yan writes pen\nTeacher: /class list\nTeacher picks week1")
        .await;
    let report = stage.last_shown();
    let text = report.text();
    let listed = text.lines().filter(|line| !line.contains('→'));
    let listed = listed.filter_map(|line| line.strip_prefix("• ")?.split(' ').next());
    assert_eq!(
        Vec::from_iter(listed).join(" "),
        "Zoe Yan S10 S11 S12 S13 S14 S15 S16 S17"
    );
    assert!(report.screen.files.is_empty());
    stage.play("Teacher presses Files").await;
    assert_eq!(columns(&stage, &["Student"]).len(), 14);
    stage
        .play("Teacher presses All students\n>> S21 · 1/1")
        .await;
}

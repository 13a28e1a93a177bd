use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::stage::{Stage, person};
use super::transcript::play;
use crate::front::Response;

pub async fn with_week1(transcript: &str) -> Stage {
    play(
        "unused",
        &format!("Teacher: /deck add file:week1.txt\n{transcript}"),
    )
    .await
}

pub fn sits(student: &str, answers: &[&str]) -> String {
    let answers = answers
        .iter()
        .map(|answer| format!("{student} fills Answer: {answer}\n"));
    format!("{student} presses Start\n{}", answers.collect::<String>())
}

#[tokio::test]
async fn a_test_is_sat_in_private_and_reported() {
    let stage = with_week1(&format!(
        "
        Teacher: /class assign deck:week1 name:Friday
        > Friday · 3 cards
        {ann}
        >> Wrong, the right answer is bookshelf.
        {bob}
        >> you got 1/3
        Teacher: /deck remove deck:week1
        Teacher presses Remove
        restart
        Teacher: /class report
        >> 1 of 2 finished
        >> Ann · 1/3 · not finished, 2 answered
        >> kirjahylly → bookshelf · 0 of 2 right
        >> bookcase ×2
        Ann presses Start
        >> kissa
        Ann fills Answer: cat
        >> you got 2/3
        Ann presses Start
        ! [Answer]
        Teacher: /class accept prompt:Kirjahylly answer:bookcase
        >> 2 marks have changed
        Ann: /review
        >> nothing to review
        {cat}
        >> Good
        Ann: /leaderboard
        ! Ann
        Teacher: /class report
        >> Ann · 3/3",
        ann = sits("Ann", &["book", "bookcase"]),
        bob = sits("Bob", &["book", "Bookcase", "=1+1"]),
        cat = sits("Cat", &["book", "bookcase"]),
    ))
    .await;
    let gradebook = stage.attached_text(".csv");
    assert_eq!(gradebook.lines().count(), 4);
    assert!(
        gradebook
            .lines()
            .nth(1)
            .unwrap()
            .starts_with(&format!("Ann,id{},3,3,100", person("Ann").id.0))
    );
    let mut workbook = Xlsx::new(Cursor::new(stage.attached(".xlsx").bytes)).unwrap();
    let answers = workbook.worksheet_range("Answers").unwrap();
    let given: Vec<String> = answers
        .rows()
        .skip(1)
        .map(|row| format!("{} {} {}", row[0], row[5], row[6]))
        .collect();
    assert_eq!(
        given[..6],
        [
            "Ann book 1",
            "Ann bookcase 1",
            "Ann cat 1",
            "Bob book 1",
            "Bob Bookcase 1",
            "Bob =1+1 0"
        ]
    );
    // The numbers come first on a phone, and the files follow.
    assert!(stage.room.state().shown[1].screen.picture.is_some());
}

#[tokio::test]
async fn an_exam_tells_nothing_by_any_route_until_it_is_released() {
    let mut stage = with_week1(&format!(
        "
        Ann: /quiz deck:week1 reverse:true count:1
        Ann: no idea
        Teacher: /class assign deck:week1 feedback:later
        {}
        >> Handed in
        ! bookshelf
        ! 2/3
        Ann presses Play again
        >> is in an exam
        Ann presses Retry missed
        >> is in an exam
        Ann: /hangman deck:week1
        >> is in an exam
        Teacher: /class live deck:week1
        >> is in an exam
        Teacher: /class close
        Ann presses Start
        ! bookshelf
        Ann: /review
        >> nothing to review
        Ann: /mydata export",
        sits("Ann", &["book", "shelf", "cat"]),
    ))
    .await;
    let export: serde_json::Value = serde_json::from_slice(&stage.attached(".json").bytes).unwrap();
    assert_eq!(export["tests"][0]["answers"][1]["typed"], "shelf");
    assert!(export["tests"][0]["answers"][1]["mark"].is_null());
    assert!(!export.to_string().contains("bookshelf"));
    stage
        .play(
            "
        Teacher: /class release
        Ann presses Start
        >> you got 2/3
        >> kirjahylly → bookshelf, not “shelf”
        Ann: /review
        >> 1. kirjahylly
        Ann: /quiz deck:week1
        > kirja
    ",
        )
        .await;
}

#[tokio::test]
async fn an_exam_also_hides_an_earlier_test_on_its_deck() {
    with_week1(&format!(
        "
        Teacher: /class assign deck:week1
        {}
        Teacher: /class assign deck:week1 feedback:later
        Ann presses old Start
        >> held back
        ! bookshelf",
        sits("Ann", &["a", "b", "c"]),
    ))
    .await;
}

#[tokio::test]
async fn a_form_that_is_sent_twice_counts_once() {
    let mut stage = with_week1("Teacher: /class assign deck:week1\nAnn presses Start").await;
    let ann = person("Ann");
    let (message, Response::Form(form)) = stage.click(&ann, "Answer").await else {
        panic!("no form");
    };
    assert_eq!(form.fields[0].label, "kirja");
    for sent in [(); 2].map(|()| {
        stage.press(
            &ann,
            &form.control,
            crate::render::Input::Filled(vec![("answer".into(), "book".into())]),
            Some(&message),
        )
    }) {
        sent.await.unwrap();
    }
    stage
        .play(">> came too late\nTeacher: /class report\n>> 1/3 · not finished, 1 answered")
        .await;
}

#[tokio::test]
async fn a_deadline_holds_across_a_restart_until_more_time_is_allowed() {
    with_week1(
        "
        Teacher: /class assign deck:week1 due:soon
        >> can't read “soon”
        Teacher: /class assign deck:week1 due:45m
        > Due 2027-01-15 08:45
        Ann presses Start
        restart
        wait 46m
        Ann presses Answer
        >> closed
        Bob presses Start
        >> closed
        Teacher: /class allow student:Ann due:10m
        Ann fills Answer: book
        >> Good
        Bob presses Start
        >> closed
        wait 11m
        Ann presses Skip
        >> closed
    ",
    )
    .await;
}

#[tokio::test]
async fn a_retake_counts_and_the_first_attempt_is_kept() {
    let mut stage = with_week1(&format!(
        "
        Teacher: /class assign deck:week1 count:1 name:First
        {ann}
        {bob}
        Teacher: /class close
        Teacher: /class allow student:Ann retake:true
        {again}
        Ann presses Start
        ! [Answer]
        Teacher: /class assign deck:week1 count:2 name:Second
        {bob}
        Teacher: /class close
        Teacher: /class report test:first
        >> Ann · 1/1 · retake
        Teacher: /class grades",
        ann = sits("Ann", &["pen"]),
        bob = sits("Bob", &["book"]),
        again = sits("Ann", &["book"]),
    ))
    .await;
    let grades = stage.attached_text(".csv");
    let marks: Vec<&str> = grades
        .lines()
        .skip(1)
        .map(|row| row.splitn(3, ',').nth(2).unwrap())
        .collect();
    assert!(
        marks[0].starts_with("1,,,") && marks[1].starts_with("1,1,,"),
        "{grades}"
    );
    stage.play("Ann: /mydata export").await;
    assert!(stage.attached_text(".json").contains("\"pen\""));

    stage.place.channel.0 += 1;
    stage
        .play(
            "
        Teacher: /class report
        >> found no tests
        Teacher: /class close test:#1
        >> no test called
    ",
        )
        .await;
}

#[tokio::test]
async fn shuffled_students_get_the_same_cards_in_orders_of_their_own() {
    let stage = play(
        "unused",
        "Teacher: /class assign deck:finnish shuffle:true count:8",
    )
    .await;
    let mut orders = Vec::new();
    for student in ["Ann", "Bob"].map(person) {
        let mut order = Vec::new();
        for button in ["Start"].into_iter().chain(["Skip"; 7]) {
            stage.click(&student, button).await;
            let body = stage.last_shown().screen.body.clone();
            order.push(
                body.lines()
                    .find(|line| line.starts_with("## "))
                    .unwrap()
                    .to_owned(),
            );
        }
        orders.push(order);
    }
    assert_ne!(orders[0], orders[1]);
    orders.iter_mut().for_each(|order| order.sort());
    assert_eq!(orders[0], orders[1]);
}

#[tokio::test]
async fn an_exam_ends_the_games_on_its_deck() {
    with_week1(
        "
        Ann: /quiz deck:week1 mode:private
        Bob: /quiz deck:german mode:private
        Teacher: /class assign deck:week1 feedback:later
        Ann presses Skip
        ! book
        Bob presses Skip
        >> the right answer
    ",
    )
    .await;
}

#[tokio::test]
async fn review_does_not_tell_true_pairs_from_false_ones() {
    let mut stage = with_week1("Teacher: /class assign deck:week1 feedback:later").await;
    stage.attach("tries.txt", "kirja:book\nkirja:pen\ntalo:house");
    let misses = "Ann: ?\n".repeat(3);
    stage
        .play(&format!(
            "Ann: /quiz file:tries.txt\n{misses}Ann: /review\n>> 1. talo\n! kirja"
        ))
        .await;
}

#[tokio::test]
async fn marks_wait_until_every_exam_on_their_deck_is_released() {
    let mut stage = with_week1("Teacher: /class assign deck:week1 feedback:later").await;
    stage.place.channel.0 += 1;
    stage
        .play(
            "
        Teacher: /class assign deck:week1 feedback:later
        Ann presses Start
        Ann fills Answer: book
        Teacher: /class release
        Teacher presses Release
        Ann presses Start
        >> held back
    ",
        )
        .await;
}

#[tokio::test]
async fn an_exam_in_a_deleted_channel_holds_nothing_up() {
    let mut stage = with_week1("").await;
    for request in [
        "Ann: /mydata delete\nAnn presses Delete\n>> erased",
        "Ann: /quiz deck:week1\n> kirja",
    ] {
        stage
            .play("Teacher: /class assign deck:week1 feedback:later\nAnn presses Start")
            .await;
        stage.app.lose_channel(stage.place.channel);
        stage.settle().await;
        stage.place.channel.0 += 1;
        stage.play(request).await;
    }
}

#[tokio::test]
async fn allowing_never_takes_time_or_a_grade_away() {
    with_week1(&format!(
        "
        Teacher: /class assign deck:week1 count:1 due:2h
        Teacher: /class allow student:Bob due:10m
        >> Due 2027-01-15 10:00
        Teacher: /class allow student:Bob due:7d
        Teacher: /class allow student:Bob
        >> Due 2027-01-23 08:00
        {}
        Teacher: /class allow student:Ann
        >> answered every question
        Teacher: /class allow student:Ann retake:true
        Ann presses Start
        >> fresh attempt
        Teacher: /class report
        >> Ann · 1/1",
        sits("Ann", &["book"]),
    ))
    .await;
}

/// The names of those whom the messages since the last action have pinged, among `names`.
fn pinged<'a>(stage: &Stage, names: &[&'a str]) -> Vec<&'a str> {
    let shown = stage.room.state().shown.clone();
    let pings = shown.iter().flat_map(|message| &message.screen.pings);
    let name = |id| {
        names
            .iter()
            .find(|name| person(name).id == id)
            .unwrap_or(&"a stranger")
    };
    let mut pinged: Vec<&str> = pings.map(|&id| *name(id)).collect();
    pinged.sort_unstable();
    pinged
}

#[tokio::test]
async fn a_reminder_pings_the_unfinished_once_also_after_downtime_and_an_outage() {
    let mut stage = with_week1(&format!(
        "
        Teacher: /class assign deck:week1 due:2d remind:1d
        {}{}
        Cat presses Start
        Teacher presses Start",
        sits("Ann", &["a", "b", "c"]),
        sits("Bob", &["a"]),
    ))
    .await;
    stage.room.state().outages = 1;
    stage
        .play("down 25h\n-\nwait 2m\n> not finished week1")
        .await;
    assert_eq!(pinged(&stage, &["Ann", "Bob", "Cat"]), ["Bob", "Cat"]);
    stage
        .play(
            "
        restart
        -
        wait 24h
        > This has closed
        > [Start]
        ! not finished
        restart
        -",
        )
        .await;
}

#[tokio::test]
async fn a_reminder_that_the_deadline_has_overtaken_is_dropped() {
    with_week1(
        "
        Teacher: /class assign deck:week1 due:2h remind:1h
        Ann presses Start
        down 3h
        > This has closed
        ! not finished",
    )
    .await;
}

#[tokio::test]
async fn remind_reaches_a_large_class_once_an_hour() {
    let mut stage = with_week1("Teacher: /class assign deck:week1").await;
    for number in 0..250 {
        stage.play(&format!("S{number} presses Start")).await;
    }
    stage
        .play("Teacher: /class edit due:3d\nTeacher presses Remind")
        .await;
    assert_eq!(pinged(&stage, &[]).len(), 250);
    stage
        .play(
            "
        wait 59m
        Teacher presses Remind
        >> once an hour
        wait 2m
        Teacher presses Remind
        > not finished
        Teacher: /class close
        Teacher presses Remind
        >> Only an open test",
        )
        .await;
}

#[tokio::test]
async fn times_that_are_out_of_order_set_nothing() {
    with_week1(
        "
        Teacher: /class assign deck:week1 opens:2d due:1d
        >> before it opens
        Teacher: /class assign deck:week1 due:1/2/2028
        >> ambiguous
        Teacher: /class assign deck:week1 remind:1d
        >> give due too
        Teacher: /class assign deck:week1 due:2h remind:1d
        >> before the test is open
        Teacher: /class close
        >> found no tests",
    )
    .await;
}

#[tokio::test]
async fn a_skip_is_no_answer() {
    with_week1(
        "
        Teacher: /class assign deck:week1 feedback:later
        ! [Study]
        Ann presses Start
        Ann presses Skip
        >> Skipped
        ! saved
        Ann fills Answer: shelf
        >> saved
        Ann presses Skip
        >> with 1 of 3 answered",
    )
    .await;
}

#[tokio::test]
async fn homework_offers_study_unless_its_deck_is_hidden() {
    with_week1(
        "
        Teacher: /class assign deck:week1
        Ann presses Study
        >> bookshelf
        Teacher: /class assign deck:food
        > [Study]
        Teacher: /deck add file:week1.txt name:secret hidden:true
        Teacher: /class assign deck:secret
        > [Start]
        ! [Study]",
    )
    .await;
}

#[tokio::test]
async fn a_test_is_renamed_reopened_and_removed_and_its_post_follows() {
    with_week1(&format!(
        "
        Teacher: /class assign deck:week1 due:1h
        {}
        Teacher: /class close
        > This has closed
        Teacher: /class edit
        >> Say what to change
        Teacher: /class edit name:Monday due:tomorrow 8:00 weight:0
        >> open again
        >> ungraded
        > Monday · 3 cards
        > Due 2027-01-16 08:00
        wait 2h
        Ann fills Answer: bookshelf
        >> Good
        Teacher: /class remove
        >> 1 student's result
        Teacher presses Remove
        >> Monday (homework) is removed
        > has been removed
        Ann presses Answer
        >> has been removed
        wait 30h
        -",
        sits("Ann", &["book"]),
    ))
    .await;
}

#[tokio::test]
async fn homework_lists_ones_own_deadlines_and_the_marks_that_are_out() {
    let mut stage = with_week1(&format!(
        "
        Ann: /homework
        >> no open tests
        Teacher: /class assign deck:week1 name:First count:1
        {}
        Teacher: /class assign deck:food name:Second count:1 feedback:later
        {}
        Teacher: /class assign deck:school name:Third due:1h
        Teacher: /class allow student:Ann due:3h
        Ann: /homework
        >> Due 2027-01-15 11:00
        >> 1/1
        >> withheld
        ! 0/1
        Bob: /homework
        >> Due 2027-01-15 09:00
        ! 1/1",
        sits("Ann", &["book"]),
        sits("Ann", &["wrong"]),
    ))
    .await;
    stage.place.channel.0 += 1;
    stage.play("Ann: /homework\n>> Third").await;
    assert!(
        stage
            .last_shown()
            .screen
            .body
            .contains("https://discord.com/channels/10/10/")
    );
    stage.play("Bob: /homework\n>> no open tests").await;
}

#[tokio::test]
async fn a_long_result_comes_whole_as_a_file() {
    let mut stage = with_week1("").await;
    let cards: String = (0..400).map(|n| format!("sana{n}:word{n}\n")).collect();
    stage.attach("long.txt", cards);
    stage
        .play(
            "
        Teacher: /deck add file:long.txt
        Teacher: /class exam deck:long
        Ann presses Start
        Ann fills Answer: word0
        Teacher: /class release
        Teacher presses Release
        Ann: /review
        >> 20 left
        Ann presses Start
        >> 1/400",
        )
        .await;
    assert_eq!(stage.attached_text(".txt").lines().count(), 400);
}

use super::stage::{Stage, person};
use super::transcript::play;
use crate::front::Response;

async fn with_week1(transcript: &str) -> Stage {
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
    assert!(stage.attached(".xlsx").bytes.starts_with(b"PK"));
    assert!(stage.last_shown().screen.picture.is_some());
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
        >> 2 due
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
        >> Handed in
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
    for sent in
        [(); 2].map(|()| stage.press(&ann, &form.control, vec!["book".into()], Some(&message)))
    {
        sent.await.unwrap();
    }
    stage.play(">> earlier game or question\nTeacher: /class report\n>> 1/3 · not finished, 1 answered").await;
}

#[tokio::test]
async fn a_deadline_holds_across_a_restart_until_more_time_is_allowed() {
    with_week1(
        "
        Teacher: /class assign deck:week1 due:yesterday
        >> can't read “yesterday”
        Teacher: /class assign deck:week1 due:45m
        > Due 2027-01-15 08:45
        Ann presses Start
        restart
        wait 46m
        Ann fills Answer: book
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
        marks[0].starts_with("1,,100") && marks[1].starts_with("1,1,66"),
        "{grades}"
    );
    stage.play("Ann: /mydata export").await;
    assert!(stage.attached_text(".json").contains("\"pen\""));

    stage.place.channel.0 += 1;
    stage.play("Teacher: /class report\n>> no such tests\nTeacher: /class close test:#1\n>> no test called").await;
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
async fn a_live_round_is_paced_by_the_teacher_and_scored_by_speed() {
    with_week1(
        "
        Teacher: /class live deck:week1
        Ann presses Start
        >> Only Teacher
        Teacher presses Start
        > kirja
        Ann fills Answer: book
        >> Your answer is in
        ! right
        Ann fills Answer: book
        >> answered already
        Dan: book
        -
        wait 10s
        > 1 answered
        Bob: /guess text:book
        Cat fills Answer: darn
        Teacher presses Next
        > book · 2 of 3
        ! darn
        > 1. Ann · 1000 points
        > 2. Bob · 750 points
        Teacher presses Next
        > kirjahylly
        Dan fills Answer: shelf
        wait 22s
        > shelf · 1
        Teacher: /stop
        Teacher: /class report
        >> Ann · 1/2
        >> Dan · 0/2
    ",
    )
    .await;
}

#[tokio::test]
async fn a_live_round_that_nobody_answered_is_no_test() {
    with_week1(
        "
        Teacher: /class live deck:week1
        Teacher presses Start
        Teacher: /stop
        Teacher: /class report
        >> no such tests
    ",
    )
    .await;
}

//! Exam papers.

use super::classes::with_week1;
use super::stage::{Stage, person};
use crate::front::Response;
use crate::media::tests::png;
use crate::render::{Form, Input};

/// `words` has `count` cards, from `sana1` and `word1` on.
async fn with_words(count: u32, transcript: &str) -> Stage {
    let mut stage = Stage::new("unused").await;
    let cards: String = (1..=count).map(|n| format!("sana{n}:word{n}\n")).collect();
    stage.attach("words.txt", cards);
    stage
        .play("Teacher: /deck add file:words.txt hidden:true")
        .await;
    stage.play(transcript).await;
    stage
}

async fn open_form(stage: &Stage, name: &str) -> Form {
    match stage.click(&person(name), "Answer").await {
        (_, Response::Form(form)) => form,
        (_, other) => panic!("{other:?}"),
    }
}

/// Boxes after the last text keep what they held.
async fn send(stage: &Stage, name: &str, form: &Form, texts: &[&str]) -> String {
    let boxes = form.fields.iter().enumerate().map(|(place, field)| {
        let text = texts.get(place).copied().unwrap_or(&field.initial);
        (field.name.clone(), text.to_owned())
    });
    let input = Input::Filled(boxes.collect());
    stage
        .press(&person(name), &form.control, input, None)
        .await
        .unwrap();
    stage.last_shown().text()
}

fn initial(form: &Form) -> Vec<&str> {
    form.fields.iter().map(|field| &*field.initial).collect()
}

#[tokio::test]
async fn a_paper_can_be_changed_until_it_is_handed_in() {
    let mut stage = with_words(
        12,
        "
        Teacher: /class exam deck:words
        Ann presses Start
        >> page 1/3
        ! [Back]
        Ann fills Answer: oops | word2 | word3 | word4 | word5
        >> page 2/3
        restart
        Ann fills Answer: word6 | word7 | word8 | oops | gone
        >> page 3/3
        ! [Next]
        Ann presses Back
        Ann fills Answer: word6 | word7 | word8 | oops |
        Ann presses Back
        Ann presses Back
        >> sana1 → oops",
    )
    .await;
    let form = open_form(&stage, "Ann").await;
    assert_eq!(initial(&form), ["oops", "word2", "word3", "word4", "word5"]);
    stage
        .play(
            "
        Ann submits: word1
        Ann presses Hand in
        >> 3 questions are blank
        Ann presses First blank
        >> page 2/3
        Ann presses Hand in
        Ann presses Hand in
        >> with 9 of 12 answered
        ! 8/12
        Ann submits: changed
        >> not saved
        Teacher: /class release
        Ann presses Start
        >> you got 8/12
        >> sana9 → word9, not “oops”
        >> sana10 → word10, left blank
        Ann: /review
        >> 0/4 known",
        )
        .await;
}

#[tokio::test]
async fn thirty_words_take_fifteen_presses() {
    let pages = "Ann fills Answer: a | b | c | d | e\n".repeat(6);
    with_words(
        30,
        &format!(
            "
        Teacher: /class exam deck:words shuffle:true
        Ann presses Start
        {pages}
        Ann presses Hand in
        >> No question is blank
        Ann presses Hand in
        >> with 30 of 30 answered"
        ),
    )
    .await;
}

#[tokio::test]
async fn a_stale_form_wipes_nothing() {
    let stage = with_week1("Teacher: /class exam deck:week1\nAnn presses Start").await;
    let phone = open_form(&stage, "Ann").await;
    let laptop = open_form(&stage, "Ann").await;
    send(&stage, "Ann", &phone, &["book", "shelf"]).await;
    send(&stage, "Ann", &phone, &["book", "shelf"]).await;
    let older = open_form(&stage, "Ann").await;
    send(&stage, "Ann", &laptop, &["", "bookshelf"]).await;
    send(&stage, "Ann", &older, &["book", "shelf", "cat"]).await;
    assert_eq!(
        initial(&open_form(&stage, "Ann").await),
        ["book", "bookshelf", "cat"]
    );
}

#[tokio::test]
async fn time_runs_from_ones_own_start_and_an_open_form_has_30_seconds_more() {
    let mut stage = with_week1(
        "
        Teacher: /class exam deck:week1 minutes:10
        > 10 minutes
        wait 5m
        Ann presses Start
        >> Ends 2027-01-15 08:15",
    )
    .await;
    let form = open_form(&stage, "Ann").await;
    stage.play("down 10m 29s").await;
    assert!(
        send(&stage, "Ann", &form, &["book"])
            .await
            .contains("Handed in")
    );
    stage.play("wait 2s").await;
    let late = send(&stage, "Ann", &form, &["book", "bookshelf"]).await;
    assert!(late.contains("had ended"), "{late}");
    stage
        .play(
            "
        Ann presses Start
        >> with 1 of 3 answered
        Teacher: /class allow student:Ann
        >> Due 2027-01-15 08:25
        Ann presses Start
        >> kirja → book
        Teacher: /class release
        >> • Ann
        Teacher presses Release
        Ann presses Start
        >> you got 1/3",
        )
        .await;
}

#[tokio::test]
async fn accommodations_pass_the_deadline_and_only_the_teacher_hears_of_them() {
    let mut stage = with_week1(
        "
        Teacher: /class student student:Bob time:150 marking:lenient
        Teacher: /class exam deck:week1 minutes:20 due:20m
        Ann presses Start
        >> Ends 2027-01-15 08:20
        Bob presses Start
        >> Ends 2027-01-15 08:30
        wait 25m
        Bob fills Answer: book | bookshelff
        >> is saved
        Bob: /mydata delete
        Bob presses Delete
        ! erased
        Teacher: /class close
        >> • Bob
        ! Ann",
    )
    .await;
    let public = stage.seen_by(&person("Cat"));
    assert!(public.iter().all(|message| !message.text().contains("Bob")));
    stage
        .play("Teacher presses Release\nBob presses Start\n>> you got 2/3")
        .await;
}

#[tokio::test]
async fn start_alone_is_an_absence_and_a_blank_paper_scores_nothing() {
    with_week1(
        "
        Teacher: /class exam deck:week1 minutes:10
        Ann presses Start
        Bob presses Start
        Bob presses Hand in
        Bob presses Hand in
        wait 11m
        Teacher: /class release
        Ann presses Start
        >> counts 0
        ! bookshelf
        Bob presses Start
        >> you got 0/3
        Teacher: /class allow student:Ann
        Ann presses Start
        >> Ends 2027-01-15 08:21
        Ann presses Answer
        Ann submits: book | shelf
        ! bookshelf
        wait 11m
        Ann: /review
        >> 2 left
        Ann presses Start
        >> you got 1/3",
    )
    .await;
}

#[tokio::test]
async fn an_exam_is_sealed_and_announced_when_it_opens() {
    with_week1(
        "
        Teacher: /class exam deck:week1 opens:8:02 due:9:00
        > Opens 2027-01-15 08:02
        Teacher presses Let them study
        Ann presses Start
        >> not open yet
        Ann: /quiz deck:week1 mode:private
        >> kirja
        wait 3m
        > week1 opened
        ! Opens
        Ann presses Skip
        ! book
        Ann: /quiz deck:week1
        >> is in an exam
        restart
        -
        Ann presses Start
        >> page 1/1
        down 1h
        > This exam has closed
        ! opened",
    )
    .await;
}

#[tokio::test]
async fn a_long_prompt_stands_whole_in_the_form() {
    let mut stage = Stage::new("unused").await;
    let sentence = |n| format!("{n} {} ___ loppu", "sana ".repeat(75).trim_end());
    let cards: String = (0..5)
        .map(|n| format!("{}\tword{n}\n", sentence(n)))
        .collect();
    stage.attach("gaps.txt", format!("#separator:tab\n{cards}"));
    stage
        .play("Teacher: /deck add file:gaps.txt\nTeacher: /class exam deck:gaps\nAnn presses Start\n>> page 1/2")
        .await;
    let form = open_form(&stage, "Ann").await;
    assert_eq!(form.fields.len(), 3);
    assert_eq!(
        form.text.as_ref().unwrap().matches(r"\_\_\_ loppu").count(),
        3
    );
    let longest = "*".repeat(400);
    send(&stage, "Ann", &form, &[&longest, &longest, &longest]).await;
    stage.play("Ann presses Back\n>> 3 of 5 answered").await;
}

#[tokio::test]
async fn a_teachers_try_is_a_preview_that_counts_nowhere() {
    let mut stage = with_week1(
        "
        Teacher: /class exam deck:week1 opens:1h
        Teacher presses Let them study
        Teacher presses Start
        >> Preview",
    )
    .await;
    assert!(open_form(&stage, "Teacher").await.title.contains("Preview"));
    stage
        .play(
            "
        Teacher submits: wrong
        >> Preview
        Teacher presses Hand in
        >> Preview
        Teacher presses Hand in
        >> Preview
        Teacher presses Preview again
        >> 0 of 3 answered
        Teacher fills Answer: wrong
        Teacher: /quiz deck:week1 mode:private
        >> kirja
        Teacher: /class release
        Teacher: /class remove
        >> Nobody has a result
        Teacher: /class assign deck:week1
        Teacher presses Start
        Teacher fills Answer: wrong
        >> Preview
        Teacher: /review
        >> nothing to review
        Teacher: /mydata delete
        Teacher presses Delete
        >> erased",
        )
        .await;
}

#[tokio::test]
async fn releasing_says_which_exam_still_holds_the_marks_back() {
    let mut stage = with_week1("Teacher: /class exam deck:week1 name:Morning").await;
    stage.place.channel.0 += 1;
    stage
        .play(
            "
        Teacher: /class exam deck:week1
        Teacher: /class release
        > is released too
        >> Morning in",
        )
        .await;
}

#[tokio::test]
async fn a_page_of_an_earlier_attempt_changes_nothing() {
    let mut stage = with_week1("Teacher: /class exam deck:week1\nAnn presses Start").await;
    let form = open_form(&stage, "Ann").await;
    stage
        .play("Teacher: /class allow student:Ann retake:true\nAnn presses Start")
        .await;
    assert!(
        send(&stage, "Ann", &form, &["book"])
            .await
            .contains("earlier attempt")
    );
    assert_eq!(initial(&open_form(&stage, "Ann").await), ["", "", ""]);
}

#[tokio::test]
async fn a_picture_has_a_page_to_itself() {
    let mut stage = with_week1("").await;
    stage.attach("shelf.png", png(1));
    stage
        .play(
            "
        Teacher: /deck attach deck:week1 card:kirjahylly file:shelf.png
        Teacher: /class exam deck:week1
        Ann presses Start
        >> page 1/3",
        )
        .await;
    assert!(stage.last_shown().screen.picture.is_none());
    stage.play("Ann presses Next\n>> kirjahylly\n! kissa").await;
    assert!(stage.last_shown().screen.picture.is_some());
}

#[tokio::test]
async fn rulings_reach_a_students_result() {
    with_week1(
        "
        Teacher: /class exam deck:week1
        Ann presses Start
        Ann fills Answer: book | shelf | cat
        Teacher: /class close
        Teacher presses Mark
        Teacher presses Half
        Teacher: /class release
        Teacher presses Report
        >> 2.5/3
        Ann presses Start
        >> you got 2.5/3
        >> half a mark for “shelf”
        Ann: /homework
        >> week1 · Exam · 2.5/3",
    )
    .await;
}

use sqlx::{Connection, SqliteConnection};

use super::{class, columns, export_of, sits};
use crate::app::Request;
use crate::command::Completion;
use crate::front::Response;
use crate::tests::stage::{Stage, database_in, person};
use crate::tests::transcript::transcripts;

/// Ann has 2/3 and Bob 1/3. Both wrote `bookcase`.
async fn marked(options: &str, transcript: &str) -> Stage {
    class(&format!(
        "Teacher: /class assign deck:week1 {options}\n{}{}{transcript}",
        sits("Ann", &["book", "bookcase", "cat"]),
        sits("Bob", &["book", "Bookcase.", "kitten"]),
    ))
    .await
}

async fn marks(stage: &mut Stage) -> Vec<String> {
    stage.play("Teacher: /class report").await;
    columns(stage, &["Right", "Out of"])
}

#[tokio::test]
async fn rulings_go_commonest_first_and_are_undone_in_turn() {
    let mut stage = marked(
        "",
        "
        Teacher: /class mark
        >> 2 answers to mark
        >> 2 students gave this
        Teacher presses Right
        >> kitten
        >> 2 marks have changed
        Ann: /review
        >> nothing to review
        Teacher presses Undo
        >> 2 students gave this
        Ann: /review
        >> kirjahylly
        Teacher presses Half
        Teacher presses Wrong
        >> Every wrong answer is marked
        restart
        Ann presses Start
        >> 2.5/3",
    )
    .await;
    assert_eq!(marks(&mut stage).await, ["2.5|3", "1.5|3"]);
    stage
        .play(
            "
        Teacher presses Mark
        Teacher picks ½ kirjahylly
        >> you ruled it half right
        Teacher presses Right
        Teacher: /class report
        >> Ann · 3/3
        Teacher presses Mark
        Teacher presses Undo
        >> you ruled it half right",
        )
        .await;
    assert_eq!(marks(&mut stage).await, ["2.5|3", "1.5|3"]);
}

#[tokio::test]
async fn a_double_tap_rules_once_and_undoes_once() {
    let mut stage = marked("", "Teacher: /class mark").await;
    let teacher = person("Teacher");
    for (label, expected) in [("Right", "3|3"), ("Undo", "2|3")] {
        stage.play("Teacher: /class mark").await;
        let (message, control) = stage.button(&teacher, label);
        for _ in 0..2 {
            let pressed = stage.press(&teacher, &control, Default::default(), Some(&message));
            pressed.await.unwrap();
        }
        assert_eq!(marks(&mut stage).await[0], expected);
    }
}

#[tokio::test]
async fn a_students_own_ruling_comes_before_the_classs() {
    let mut stage = marked(
        "feedback:later",
        "
        Teacher: /class mark student:Cat
        >> isn't on this class's list
        Teacher: /class mark student:Ann
        >> only for Ann
        ! Drop question
        Teacher presses Half
        Teacher: /class mark
        Teacher presses Right",
    )
    .await;
    assert_eq!(marks(&mut stage).await, ["2.5|3", "2|3"]);
    let sealed = &export_of(&mut stage, "Ann").await["tests"][0];
    assert!(sealed["answers"][1]["points"].is_null());
    assert_eq!(sealed["own_rulings"], serde_json::json!([]));
    stage.play("Teacher: /class release").await;
    let released = &export_of(&mut stage, "Ann").await["tests"][0];
    assert_eq!(released["answers"][1]["points"], 0.5);
    assert_eq!(released["own_rulings"][0]["typed"], "bookcase");
}

#[tokio::test]
async fn a_dropped_question_counts_for_nobody() {
    let mut stage = marked(
        "",
        "
        Teacher: /class mark
        Teacher presses Drop question
        >> now out of 2
        Ann: /review
        >> nothing to review
        Teacher picks 1. kirja
        Teacher presses Drop question
        Teacher presses Drop question
        >> the only question that still counts",
    )
    .await;
    assert_eq!(marks(&mut stage).await, ["1|1", "0|1"]);
    stage
        .play(
            "
        Teacher presses Mark
        Teacher picks 🚫 2. kirjahylly
        Teacher presses Undo
        >> counts again
        Ann: /review
        >> kirjahylly",
        )
        .await;
    assert_eq!(marks(&mut stage).await, ["1|2", "0|2"]);
}

#[tokio::test]
async fn under_strict_marking_capitals_are_ruled_on_apart() {
    let mut stage = class(&format!(
        "
        Teacher: /class assign deck:week1 marking:strict
        {}{}{}
        Teacher: /class accept prompt:kirjahylly answer:bookcase
        >> 1 mark has changed
        Teacher: /class mark
        >> BOOK
        Teacher presses Half",
        sits("Ann", &["book", "Bookcase", "cat"]),
        sits("Bob", &["BOOK", "BOOKCASE", "cat"]),
        sits("Cat", &["bOOk", "bookshelf", "cat"]),
    ))
    .await;
    assert_eq!(marks(&mut stage).await, ["3|3", "1.5|3", "2|3"]);
}

#[tokio::test]
async fn accepting_takes_each_alternative_and_is_undone_as_one() {
    let mut stage = marked(
        "",
        &format!(
            "
        Teacher: /class accept prompt:hylly answer:shelf
        >> doesn't ask
        Teacher: /class accept prompt:kirjahylly answer:bookcase/shelf
        >> Each of bookcase / shelf
        {}
        >> that's right",
            sits("Cat", &["book", "shelf"]),
        ),
    )
    .await;
    assert_eq!(marks(&mut stage).await, ["3|3", "2|3", "2|3"]);
    stage
        .play("Teacher presses Mark\nTeacher presses Undo")
        .await;
    assert_eq!(marks(&mut stage).await, ["2|3", "1|3", "1|3"]);
}

#[tokio::test]
async fn a_ruling_is_saved_to_the_side_that_was_asked() {
    class(&format!(
        "
        Teacher: /class assign deck:week1 reverse:true count:1
        {}
        Teacher: /class mark
        ! Save to deck
        Teacher presses Right
        Teacher presses Save to deck
        >> Saved to the deck
        Bob: /quiz deck:week1 reverse:true count:1
        Bob: opus
        > you got 1/1",
        sits("Ann", &["opus"]),
    ))
    .await;
}

#[tokio::test]
async fn accept_suggests_the_prompts_that_the_test_asks() {
    let stage = class("Teacher: /class assign deck:week1 count:2").await;
    let completion = Completion {
        path: "class accept".into(),
        option: "prompt".into(),
        typed: "ki".into(),
        others: Default::default(),
    };
    let response = stage.request(&person("Teacher"), Ok(Request::Complete(completion)), None);
    let Response::Suggestions(entries) = response.await.unwrap() else {
        panic!("no suggestions");
    };
    let prompts: Vec<&str> = entries.iter().map(|entry| &*entry.value).collect();
    assert_eq!(prompts, ["kirja", "kirjahylly"]);
}

#[tokio::test]
async fn an_answer_that_1_0_0_accepted_stays_right_until_it_is_undone() {
    let folder = tempfile::tempdir().unwrap();
    let database = database_in(folder.path());
    std::fs::write(
        &database,
        include_bytes!("../../../tests/fixtures/1.0.0.db"),
    )
    .unwrap();
    let address = format!("sqlite://{}", database.display());
    let mut db = SqliteConnection::connect(&address).await.unwrap();
    let accepted = sqlx::query(
        "INSERT INTO answer SELECT id, 1, 'Either', 'either', 1, started_at
         FROM attempt WHERE test = 3 ORDER BY id DESC LIMIT 1",
    );
    accepted.execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    Stage::on(folder, "unused", 1)
        .await
        .play(
            "
        Teacher: /class report test:Exam
        >> Cat · 2/2
        Teacher presses Mark
        Teacher presses Undo
        >> Either
        Teacher presses Report
        >> Cat · 1/2",
        )
        .await;
}

#[tokio::test]
async fn a_closed_exam_is_released_from_the_desk() {
    marked(
        "feedback:later",
        "
        Teacher: /class close
        Teacher: /class mark
        ! [Release]
        Teacher presses Wrong
        Teacher presses Half
        >> [Release]
        Teacher presses Release
        Bob presses Start
        >> 1.5/3",
    )
    .await;
}

#[tokio::test]
async fn a_corrected_card_is_marked_again_and_rulings_stand() {
    let mut stage = marked(
        "",
        "
        Teacher: /class mark
        Teacher picks kissa
        Teacher presses Half
        Teacher: /deck edit deck:week1 card:kirjahylly
        Teacher submits: kirjahylly | bookcase
        Teacher presses Update tests
        >> 2 marks changed
        Teacher presses Right
        >> no longer among the wrong ones
        Ann: /review
        >> nothing to review",
    )
    .await;
    assert_eq!(marks(&mut stage).await, ["3|3", "2.5|3"]);
}

transcripts! {
    accent_slips_are_one_ruling_and_the_rest_another: "
        attach es.txt: puu:árbol; lintu:pájaro; talo:casa
        Teacher: /deck add file:es.txt
        Teacher: /class exam deck:es
        Ann writes arbol | pajaro | cosa
        Bob writes arbol | ave | casa
        Teacher: /class mark
        >> 2 answers differ only in accents
        >> puu → árbol, not “arbol” ×2
        ! cosa
        Teacher presses Right
        >> 3 marks have changed
        ! [Save to deck]
        Teacher presses Undo
        >> 2 answers differ only in accents
        Teacher presses Half
        Teacher presses The rest are wrong
        >> Every wrong answer is marked
        >> 2 answers are wrong
        Teacher presses Undo
        >> 2 answers to mark
        Teacher presses The rest are wrong
        Teacher: /class list
        ! to mark
        Teacher: /class report
        = Right: 1; 1.5",

    only_an_unreleased_exam_has_answers_to_mark: "
        Teacher: /class assign deck:week1 due:7d
        Teacher: /class edit weight:1
        Ann writes pen
        Teacher: /class list
        ! to mark
        Teacher: /class exam deck:week1
        Ann writes pen
        Teacher: /class close
        Teacher: /class list
        >> 1 answer to mark
        Teacher: /class release
        Teacher: /class list
        ! to mark",

    mastery_that_a_ruling_completes_is_finished: "
        Teacher: /class assign deck:week1 count:1 mastery:true
        Ann presses Start
        Ann presses Next
        Ann fills Answer: volume
        Teacher: /class accept prompt:kirja answer:volume
        Teacher: /class report
        >> 1 of 1 finished
        Teacher presses Mark
        Teacher presses Undo
        Teacher: /class report
        >> 0 of 1 finished",
}

//! What is withheld from students.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::classes::sits;
use super::room::{Message, dm_of};
use super::stage::{HERE, Stage, person};
use crate::front::Response;
use crate::model::{ChannelId, Place, Player, Space};
use crate::render::Input;

const OTHER_CLASS: Place = Place {
    channel: ChannelId(11),
    ..HERE
};

fn dm(student: &Player) -> Place {
    Place {
        channel: dm_of(student.id),
        guild: None,
    }
}

/// `midterm` is hidden, and shares one prompt with `week1`.
async fn school(seed: u64) -> Stage {
    let mut stage = Stage::on(tempfile::tempdir().unwrap(), "unused", seed).await;
    stage.attach("midterm.txt", "Kirjahylly:bookshelf\nlumi:snow");
    stage
        .play("Teacher: /deck add file:week1.txt\nTeacher: /deck add file:midterm.txt hidden:true")
        .await;
    stage
}

#[tokio::test]
async fn a_seal_holds_in_the_whole_server() {
    let mut stage = school(1).await;
    stage
        .play(&format!(
            "Teacher: /class assign deck:week1\n{}",
            sits("Ann", &["a", "b", "c"])
        ))
        .await;
    stage.place = OTHER_CLASS;
    stage
        .play("Teacher: /class assign deck:week1 feedback:later")
        .await;
    stage.place = HERE;
    stage
        .play("Ann presses Start\n>> held back\n! bookshelf\nAnn: /review\n>> withheld\n! kirja")
        .await;
    stage.play("Ann: /mydata export\n>> withheld").await;
    assert!(!stage.attached_text(".json").contains("book"));
    stage.place = OTHER_CLASS;
    stage.play("Teacher: /class release").await;
    stage.place = HERE;
    stage
        .play("Ann presses old Start\n>> bookshelf\nAnn: /review\n>> 3 due\n! withheld")
        .await;
}

#[tokio::test]
async fn a_student_in_an_exam_finds_its_prompts_nowhere_and_others_still_practise() {
    let mut stage = school(1).await;
    let wrong = ["a", "b", "c"];
    stage
        .play(&format!(
            "
        Teacher: /class assign deck:week1
        {}{}
        Ann: /quiz deck:week1 mode:private
        Teacher: /class assign deck:midterm feedback:later
        Ann presses Start
        Ann presses old Start
        >> withheld until you have handed
        Ann presses old Give up
        ! book
        Ann: /quiz deck:week1 reverse:true
        >> withheld
        Ann: /review
        >> 2 due
        >> withheld
        Bob: /review
        >> 3 due
        Bob: /quiz deck:week1 mode:private
        >> kirja",
            sits("Ann", &wrong),
            sits("Bob", &wrong),
        ))
        .await;
    stage.place = dm(&person("Ann"));
    stage.attach("answers.txt", "hylly:bookshelf");
    stage.play("Ann: /quiz file:week1.txt\n>> withheld").await;
    // Refusing this would confirm that `bookshelf` is one of the answers.
    stage.play("Ann: /quiz file:answers.txt\n> hylly").await;
    stage.place = HERE;
    stage
        .play(&format!(
            "{}Ann: /quiz deck:week1\n> kirja",
            sits("Ann", &["a", "b"])
        ))
        .await;
}

#[tokio::test]
async fn a_live_round_is_in_nobodys_review_until_it_ends() {
    school(1)
        .await
        .play(
            "
        Bob: /quiz deck:week1 count:1
        Bob: no idea
        Teacher: /class live deck:week1
        Teacher presses Start
        Ann fills Answer: zzz
        Ann: /review export:true
        >> nothing to review
        Bob: /review
        >> withheld
        ! kirja
        Teacher: /stop
        Ann: /review
        >> kirja
    ",
        )
        .await;
}

#[tokio::test]
async fn a_make_up_after_release_gives_no_marks_until_it_is_handed_in() {
    school(1)
        .await
        .play(
            "
        Teacher: /class assign deck:midterm feedback:later
        Teacher: /class release
        Teacher: /class allow student:Ann
        Ann presses Start
        Ann fills Answer: shelf
        ! bookshelf
        Ann: /review
        ! hylly
        Ann presses Start
        Ann fills Answer: snow
        >> 1/2
    ",
        )
        .await;
}

#[tokio::test]
async fn a_class_gets_the_same_choices_in_orders_of_its_own() {
    let mut stage = school(1).await;
    stage
        .play("Teacher: /class assign deck:finnish choices:true feedback:later")
        .await;
    let mut orders = Vec::new();
    for student in ["Ann", "Bob", "Cat", "Dan"] {
        stage.play(&format!("{student} presses Start")).await;
        let screen = stage.last_shown().screen;
        orders.push(Vec::from_iter(
            screen.buttons().take(4).map(|button| button.label.clone()),
        ));
    }
    assert!(orders.iter().any(|order| *order != orders[0]));
    orders.iter_mut().for_each(|order| order.sort());
    assert!(orders.iter().all(|order| *order == orders[0]));
}

const TEACHING: [&str; 10] = [
    "/class assign deck:week1",
    "/class assign deck:week1 reverse:true choices:true",
    "/class assign deck:final",
    "/class assign deck:final choices:true",
    "/class assign deck:final feedback:later",
    "/class assign deck:midterm feedback:later",
    "/class close",
    "/class release test:final",
    "/class release test:midterm",
    "/class allow student:Ann retake:true",
];
const STUDYING: [&str; 12] = [
    "/quiz deck:week1 mode:private",
    "/quiz deck:week1 mode:private reverse:true",
    "/quiz deck:final mode:private",
    "/quiz deck:final choices:true",
    "/hangman deck:final",
    "/stop",
    "/study deck:week1",
    "/study deck:final",
    "/homework",
    "/review",
    "/review export:true",
    "/mydata export",
];

/// `zeppelin` is only in the deck `final`, and `bookshelf` is what the midterm shares with `week1`.
async fn withheld_from(stage: &Stage, student: &Player) -> Vec<&'static str> {
    let (store, now) = (&stage.app.services().store, stage.room.now());
    let seals = store
        .possible_secrets(Some(Space(HERE.channel.0)), Some(student.id))
        .await
        .unwrap();
    let sitting = Vec::new();
    let is_sealed = seals
        .iter()
        .chain(&sitting)
        .any(|exam| exam.deck == "final");
    let is_sitting = sitting.iter().any(|exam| exam.deck == "midterm");
    [
        is_sealed.then_some("zeppelin"),
        is_sitting.then_some("bookshelf"),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn everything_in(message: &Message) -> String {
    let files = message
        .screen
        .files
        .iter()
        .map(|file| String::from_utf8_lossy(&file.bytes));
    message.text() + &files.collect::<String>()
}

/// Presses a button of any age, and sends its form if it has one.
async fn press_something(stage: &Stage, student: &Player, rng: &mut StdRng) -> Option<()> {
    let mut messages = stage.seen_by(student);
    messages.retain(|message| message.screen.buttons().next().is_some());
    let message = if rng.random_bool(0.5) {
        messages.last()
    } else {
        messages.choose(rng)
    }?;
    let buttons: Vec<_> = message.screen.buttons().collect();
    let button = buttons.choose(rng)?;
    let press = stage.press(
        student,
        &button.control,
        Input::Pressed(button.label.clone()),
        Some(message),
    );
    if let Response::Form(_) = press.await.unwrap() {
        stage.submit(student, "wrong").await;
    }
    Some(())
}

#[tokio::test]
async fn no_screen_or_file_for_a_student_holds_an_answer_that_is_withheld_from_them() {
    let (mut stage, mut rng, ann) = (school(7).await, StdRng::seed_from_u64(7), person("Ann"));
    stage.attach("final.txt", "ilmalaiva:zeppelin\npilvi:cloud");
    stage.play("Teacher: /deck add file:final.txt").await;
    let (mut guarded, mut shown_freely) = (0, 0);
    for step in 0..1200 {
        stage.place = *[HERE, HERE, HERE, OTHER_CLASS, OTHER_CLASS, dm(&ann)]
            .choose(&mut rng)
            .unwrap();
        stage.room.state().shown.clear();
        match rng.random_range(0..10) {
            0 | 1 if stage.place.guild.is_some() => drop(
                stage
                    .command(&person("Teacher"), TEACHING.choose(&mut rng).unwrap())
                    .await,
            ),
            0..4 => drop(
                stage
                    .command(&ann, STUDYING.choose(&mut rng).unwrap())
                    .await,
            ),
            _ => drop(press_something(&stage, &ann, &mut rng).await),
        }
        stage.settle().await;
        let withheld = withheld_from(&stage, &ann).await;
        let shown = stage.room.state().shown.clone();
        let for_her = shown
            .iter()
            .filter(|message| message.only_for.is_none_or(|user| user == ann.id));
        for text in for_her.map(everything_in) {
            assert!(
                !withheld.iter().any(|answer| text.contains(answer)),
                "step {step}, {withheld:?}:\n{text}"
            );
            guarded += usize::from(!withheld.is_empty());
            shown_freely += usize::from(text.contains("zeppelin") || text.contains("bookshelf"));
        }
    }
    assert!(
        guarded > 100 && shown_freely > 10,
        "{guarded}, {shown_freely}"
    );
}

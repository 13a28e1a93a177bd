//! What is withheld from students.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::classes::sits;
use super::room::{Message, dm_of};
use super::stage::{HERE, Stage, person};
use crate::front::Response;
use crate::model::{ChannelId, ControlId, Place, Player};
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
        .play("Ann presses old Start\n>> bookshelf\nAnn: /review\n>> 3 left\n! withheld")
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
        >> 2 left
        ! kirjahylly
        Bob: /review
        >> 2 left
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

const HOMEWORK: [&str; 7] = [
    "/class assign deck:copy",
    "/class assign deck:week1",
    "/class assign deck:week1 reverse:true choices:true",
    "/class assign deck:week1 mastery:true",
    "/class assign deck:final",
    "/class assign deck:final choices:true",
    "/class assign deck:final mastery:true",
];
const EXAMS: [&str; 2] = ["/class exam", "/class assign feedback:later"];
const STUDYING: [&str; 17] = [
    "/quiz deck:copy mode:private",
    "/quiz deck:copy mode:private reverse:true choices:true",
    "/study deck:copy",
    "/quiz deck:week1 mode:private",
    "/quiz deck:week1 mode:private reverse:true",
    "/quiz deck:final mode:private",
    "/quiz deck:final mode:private choices:true",
    "/hangman deck:final",
    "/stop",
    "/study deck:week1",
    "/study deck:final",
    "/study deck:final",
    "/homework",
    "/review",
    "/review",
    "/review export:true",
    "/mydata export",
];

/// What is secret from Ann, worked out from what she and the teacher have done.
#[derive(Default)]
struct Model {
    /// The unreleased exams on `final`, and where they are.
    finals: Vec<(Place, String)>,
    /// Where a live round on `final` is running.
    live: Option<Place>,
    midterm: Option<Midterm>,
}

/// Only [`Model::advance_midterm`] presses its buttons.
struct Midterm {
    name: String,
    start: ControlId,
    is_released: bool,
    is_being_written: bool,
    is_handed_in: bool,
}

async fn release(stage: &mut Stage, name: &str) {
    let teacher = person("Teacher");
    stage
        .command(&teacher, &format!("/class release test:{name}"))
        .await
        .unwrap();
    if stage.last_shown().text().contains("still writing") {
        stage.click(&teacher, "Release").await;
    }
}

impl Model {
    /// `final` shares `zeppelin` with `copy`. `midterm` has `snow`, and shares `bookshelf` with `week1`.
    fn secrets(&self) -> Vec<&'static str> {
        let midterm = self.midterm.as_ref();
        let is_midterm_on = midterm.is_some_and(|exam| exam.is_being_written || !exam.is_released);
        let secrets = [
            ("zeppelin", !self.finals.is_empty() || self.live.is_some()),
            ("snow", is_midterm_on),
            ("bookshelf", is_midterm_on),
        ];
        secrets
            .into_iter()
            .filter_map(|(word, is_secret)| is_secret.then_some(word))
            .collect()
    }

    /// Begins or ends an exam or a live round on `final`.
    async fn advance_final(&mut self, stage: &mut Stage, name: String, rng: &mut StdRng) {
        let teacher = person("Teacher");
        if let Some(place) = self.live.take() {
            stage.place = place;
            stage.play("Teacher: /stop").await;
        } else if let Some((place, name)) = self.finals.pop_if(|_| rng.random_bool(0.8)) {
            stage.place = place;
            release(stage, &name).await;
        } else if self.finals.is_empty() && rng.random_bool(0.4) {
            stage.play("Teacher: /stop").await;
            // A game that this stops may show its word, which is no secret yet.
            stage.room.state().journal = Some(Vec::new());
            stage
                .play("Teacher: /class live deck:final\nTeacher presses Start\n> ilmalaiva")
                .await;
            self.live = Some(stage.place);
        } else {
            let command = format!("{} deck:final name:{name}", EXAMS.choose(rng).unwrap());
            stage.command(&teacher, &command).await.unwrap();
            self.finals.push((stage.place, name));
        }
    }

    /// It is set, begun, handed in and released. At times the release comes first, and she makes it up.
    async fn advance_midterm(&mut self, stage: &mut Stage, name: String, rng: &mut StdRng) {
        let ann = person("Ann");
        stage.place = HERE;
        let Some(exam) = &mut self.midterm else {
            stage
                .play(&format!(
                    "Teacher: {} deck:midterm name:{name}",
                    EXAMS.choose(rng).unwrap()
                ))
                .await;
            let start = stage.button(&ann, "Start").1;
            self.midterm = Some(Midterm {
                name,
                start,
                is_released: false,
                is_being_written: false,
                is_handed_in: false,
            });
            return;
        };
        if exam.is_handed_in || !exam.is_released && !exam.is_being_written && rng.random_bool(0.4)
        {
            release(stage, &exam.name).await;
            exam.is_released = true;
            if !exam.is_handed_in {
                stage
                    .play(&format!(
                        "Teacher: /class allow student:Ann test:{}",
                        exam.name
                    ))
                    .await;
            }
        } else {
            stage
                .press(&ann, &exam.start, Input::default(), None)
                .await
                .unwrap();
            if exam.is_being_written {
                let is_paper = stage.last_shown().text().contains("[Hand in]");
                stage.play("Ann fills Answer: wrong").await;
                stage
                    .play(
                        &format!(
                            "Ann presses {}\n",
                            if is_paper { "Hand in" } else { "Skip" }
                        )
                        .repeat(1 + usize::from(is_paper)),
                    )
                    .await;
            }
            (exam.is_handed_in, exam.is_being_written) =
                (exam.is_being_written, !exam.is_being_written);
        }
        self.midterm
            .take_if(|exam| exam.is_released && exam.is_handed_in);
    }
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
async fn press_something(
    stage: &Stage,
    model: &Model,
    student: &Player,
    rng: &mut StdRng,
) -> Option<()> {
    let mut messages = stage.seen_by(student);
    let is_of_midterm = |message: &Message| {
        message.screen.title.starts_with("Exam")
            && model
                .midterm
                .as_ref()
                .is_some_and(|exam| message.text().contains(&exam.name))
    };
    messages.retain(|message| message.screen.buttons().next().is_some() && !is_of_midterm(message));
    let message = if rng.random_bool(0.7) {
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
    let mut stage = school(7).await;
    let mut rng = StdRng::seed_from_u64(7);
    let ann = person("Ann");
    stage.attach("final.txt", "ilmalaiva:zeppelin\npilvi:cloud");
    stage.attach("copy.txt", "zeppelin:Ilmalaiva\nmoon:kuu\nsea:meri");
    stage
        .play("Teacher: /deck add file:final.txt\nTeacher: /deck add file:copy.txt")
        .await;
    let mut model = Model::default();
    let mut guarded = BTreeSet::new();
    let mut shown_freely = BTreeSet::new();
    let mut corrected = "";
    for step in 0..900 {
        let place = *[HERE, HERE, OTHER_CLASS, dm(&ann)]
            .choose(&mut rng)
            .unwrap();
        if rng.random_bool(0.3) {
            stage.place = place;
        }
        stage.room.state().journal = Some(Vec::new());
        let name = format!("No{step:04}");
        let in_server = stage.place.guild.is_some();
        match rng.random_range(0..24) {
            0 if in_server => model.advance_final(&mut stage, name, &mut rng).await,
            1 => model.advance_midterm(&mut stage, name, &mut rng).await,
            2 if in_server => drop(
                stage
                    .command(&person("Teacher"), HOMEWORK.choose(&mut rng).unwrap())
                    .await,
            ),
            3 if in_server => {
                let edit = format!("Teacher: /deck edit deck:final card:ilmalaiva{corrected}");
                corrected = if corrected.is_empty() { "t" } else { "" };
                stage
                    .play(&format!(
                        "{edit}\nTeacher submits: ilmalaiva{corrected}|zeppelin"
                    ))
                    .await;
            }
            4 if step % 3 == 0 => {
                stage.restart().await;
                model.live = None;
            }
            0..10 => drop(
                stage
                    .command(&ann, STUDYING.choose(&mut rng).unwrap())
                    .await,
            ),
            _ => drop(press_something(&stage, &model, &ann, &mut rng).await),
        }
        stage.settle().await;
        let secrets = model.secrets();
        let shown = stage.room.state().journal.take().unwrap();
        for message in shown
            .iter()
            .filter(|message| message.only_for.is_none_or(|user| user == ann.id))
        {
            let text = everything_in(message);
            assert!(
                !secrets.iter().any(|answer| text.contains(answer)),
                "step {step}, {secrets:?}:\n{text}"
            );
            shown_freely.extend(
                ["zeppelin", "snow", "bookshelf"]
                    .into_iter()
                    .filter(|word| text.contains(word)),
            );
            if !secrets.is_empty() {
                guarded.extend(message.screen.title.split(' ').next().map(str::to_owned));
            }
        }
    }
    // The run shows nothing unless it has reached these while something was secret.
    for title in [
        "Learn", "Study", "Review", "Mastery", "Homework", "Exam", "Live",
    ] {
        assert!(guarded.contains(title), "{title} is not among {guarded:?}");
    }
    assert_eq!(shown_freely.len(), 3);
}

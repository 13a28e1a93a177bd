//! What a press in Learn costs as a memory grows, and a lecture hall that learns at once.

use futures_util::future::join_all;

use crate::class::{class, print};
use crate::fixtures;
use crate::meter::median;
use crate::support::{Person, Stage};
use crate::table::{Table, millis, times};

const RUNS: usize = 31;

async fn add_decks(stage: &Stage, decks: usize, cards: usize) {
    let mut teacher = stage.teacher("Teacher");
    teacher.uploads("words.txt", fixtures::deck(cards, 10));
    for number in 0..decks {
        teacher
            .runs(&format!("/deck add file:words.txt name:words{number}"))
            .await;
        teacher.sees_privately("cards").await;
    }
}

async fn open(student: &mut Person) {
    student.runs("/study deck:words0").await;
    student.gets_a_private_reply().await;
    student.presses("Learn").await;
    student.gets_a_private_reply().await;
}

#[tokio::main(flavor = "current_thread")]
pub async fn larger_memory() {
    let mut learners = Vec::new();
    for (decks, cards) in [(1, 500), (5, fixtures::MAX_CARDS)] {
        let stage = Stage::online().await;
        let mut student = stage.member("Student");
        add_decks(&stage, decks, cards).await;
        open(&mut student).await;
        fixtures::fill_memory(&stage, &student).await;
        learners.push((stage, student));
    }
    let header = ["Press", "500 cards", "50,000 cards", "Ratio"];
    let mut table = Table::new("Median reply time with every remembered card due", header);
    for press in ["/study", "/review", "A form of five answers"] {
        let mut waits = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for ((_, student), waits) in learners.iter_mut().zip(&mut waits) {
                match press.starts_with('/') {
                    true => student.runs(press).await,
                    false => student.fills_in("Answer", "an answer").await,
                }
                let reply = student.gets_a_private_reply().await;
                waits.push(student.waited_for(&reply));
            }
        }
        let [few, many] = waits.map(|waits| median(&waits));
        table.add([
            press,
            &millis(few),
            &millis(many),
            &times(many.div_duration_f64(few)),
        ]);
    }
    table.print();
}

#[tokio::main(flavor = "current_thread")]
pub async fn forms() {
    const STUDENTS: usize = 300;
    const ROUNDS: usize = 5;
    let stage = Stage::online().await;
    add_decks(&stage, 1, 500).await;
    let mut students = class(&stage, STUDENTS);
    for student in &mut students {
        open(student).await;
        student.presses("Next").await;
        student.gets_a_private_reply().await;
    }
    let mut waits = Vec::new();
    for _ in 0..ROUNDS {
        let mut forms = Vec::new();
        for student in &mut students {
            forms.push(student.opens_form("Answer").await);
        }
        let marks = students.iter_mut().zip(forms).map(async |(student, form)| {
            student.sends(&form.submit("an answer")).await;
            let next = student.sees_privately("known").await;
            student.waited_for(&next)
        });
        waits.extend(join_all(marks).await);
    }
    print(
        &stage,
        &format!("{STUDENTS} students send a Learn form at once, {ROUNDS} times"),
        &waits,
    );
}

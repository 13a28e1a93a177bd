//! A whole lecture hall at work in the same instant, and its teacher's reports.

use std::time::Duration;

use futures_util::future::join_all;

use crate::fixtures;
use crate::meter::{longest, median};
use crate::support::{Person, Stage};
use crate::table::{Table, millis, times};

const ROUNDS: usize = 5;
const HEADER: [&str; 3] = ["Median wait", "Longest wait", "429s"];

/// The next page comes only once the last is on disk.
#[tokio::main(flavor = "current_thread")]
pub async fn exam_pages() {
    const STUDENTS: usize = 300;
    let stage = Stage::online().await;
    let mut teacher = stage.teacher("Teacher");
    teacher.uploads("exam.txt", fixtures::deck(30, 10));
    teacher.runs("/deck add file:exam.txt").await;
    teacher.sees_privately("cards").await;
    teacher.runs("/class exam deck:exam").await;

    let mut students = class(&stage, STUDENTS);
    for student in &mut students {
        student.presses("Start").await;
        student.gets_a_private_reply().await;
    }
    let mut waits = Vec::new();
    for _ in 0..ROUNDS {
        let mut forms = Vec::new();
        for student in &mut students {
            forms.push(student.opens_form("Answer").await);
        }
        let pages = students.iter_mut().zip(forms).map(async |(student, form)| {
            student.sends(&form.submit("an answer")).await;
            let next = student.sees_privately("exam").await;
            student.waited_for(&next)
        });
        waits.extend(join_all(pages).await);
    }
    print(
        &stage,
        &format!("{STUDENTS} students send a page at once, {ROUNDS} times"),
        &waits,
    );
}

#[tokio::main(flavor = "current_thread")]
pub async fn pictures() {
    const STUDENTS: usize = 100;
    let stage = Stage::online().await;
    let mut teacher = stage.teacher("Teacher");
    teacher.uploads("picture.txt", "kirja:book");
    teacher.uploads("photo.jpg", fixtures::photo(3000, 2000));
    for line in [
        "/deck add file:picture.txt",
        "/deck attach deck:picture card:kirja file:photo.jpg",
        "/class assign deck:picture",
    ] {
        teacher.runs(line).await;
        teacher.gets_a_reply().await;
    }
    let mut students = class(&stage, STUDENTS);
    let questions = students.iter_mut().map(async |student| {
        student.presses("Start").await;
        let question = student.sees_privately("kirja").await;
        (student.waited_for(&question), question.files[0].bytes.len())
    });
    let (waits, sizes): (Vec<_>, Vec<_>) = join_all(questions).await.into_iter().unzip();
    let title = format!(
        "{STUDENTS} students ask at once for a picture of {} KiB",
        sizes[0] / 1024
    );
    print(&stage, &title, &waits);
}

#[tokio::main(flavor = "current_thread")]
pub async fn reports() {
    const RUNS: usize = 7;
    let mut teachers = Vec::new();
    for students in [30, 300] {
        let stage = Stage::online().await;
        let mut teacher = stage.teacher("Teacher");
        fixtures::marked_test(&stage, &mut teacher, students, 100).await;
        teachers.push((stage, teacher));
    }
    let header = ["Command", "3,000 answers", "30,000 answers", "Ratio"];
    let mut table = Table::new("Median reply time on a test of 100 cards", header);
    for command in ["/class report", "/class grades"] {
        let mut waits = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for ((_, teacher), waits) in teachers.iter_mut().zip(&mut waits) {
                teacher.runs(command).await;
                let reply = teacher.gets_a_private_reply().await;
                teacher.receives(".xlsx").await;
                waits.push(teacher.waited_for(&reply));
            }
        }
        let [few, many] = waits.map(|waits| median(&waits));
        table.add([
            command,
            &millis(few),
            &millis(many),
            &times(many.div_duration_f64(few)),
        ]);
    }
    table.print();
}

pub fn class(stage: &Stage, size: usize) -> Vec<Person> {
    (0..size)
        .map(|number| stage.member(&format!("Student {number}")))
        .collect()
}

pub fn print(stage: &Stage, title: &str, waits: &[Duration]) {
    let limited = stage.discord.read(|world| world.traffic.rate_limited);
    let mut table = Table::new(title, HEADER);
    table.add([
        &millis(median(waits)),
        &millis(longest(waits)),
        &limited.to_string(),
    ]);
    table.print();
}

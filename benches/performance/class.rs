//! A whole lecture hall submitting its answers in the same instant.

use std::time::Duration;

use futures_util::future::join_all;

use crate::meter::{longest, median};
use crate::support::{Person, Stage};
use crate::table::{Table, millis};

const STUDENTS: usize = 200;
const QUESTIONS: usize = 5;

#[tokio::main(flavor = "current_thread")]
pub async fn all_at_once() {
    let stage = Stage::online().await;
    let mut teacher = stage.teacher("Teacher");
    let cards = (1..=QUESTIONS).map(|number| format!("question {number}:answer {number}\n"));
    teacher.uploads("exam.txt", cards.collect::<String>());
    teacher.runs("/deck add file:exam.txt").await;
    teacher.sees_privately("cards").await;
    teacher.runs("/class assign deck:exam").await;

    let student = |number| stage.member(&format!("Student {number}"));
    let mut students: Vec<Person> = (0..STUDENTS).map(student).collect();
    for student in &mut students {
        student.presses("Start").await;
        student.sees_privately("question 1").await;
    }

    let header = ["Question", "Median wait", "Longest wait", "429s so far"];
    let mut table = Table::new(&format!("{STUDENTS} students submit at once"), header);
    for question in 1..=QUESTIONS {
        let waits = submit_together(&mut students, &format!("answer {question}")).await;
        let limited = stage.discord.read(|world| world.traffic.rate_limited);
        table.add([
            &question.to_string(),
            &millis(median(&waits)),
            &millis(longest(&waits)),
            &limited.to_string(),
        ]);
    }
    table.print();
}

/// How long each waited for the verdict, which comes only once the answer is on disk.
async fn submit_together(students: &mut [Person], answer: &str) -> Vec<Duration> {
    let mut forms = Vec::new();
    for student in &mut *students {
        forms.push(student.opens_form("Answer").await);
    }
    let submissions = students.iter_mut().zip(forms).map(async |(student, form)| {
        student.sends(&form.submit(answer)).await;
        let verdict = student.sees_privately("that's right").await;
        student.waited_for(&verdict)
    });
    join_all(submissions).await
}

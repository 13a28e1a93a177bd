use super::{RIGHT, class, columns, export_of, sits};
use crate::tests::stage::person;

#[tokio::test]
async fn a_role_is_enrolled_without_its_teachers() {
    let mut stage = class("Teacher: /class roster role:8\n>> No person has that role").await;
    stage.room.state().members = ["Bob", "Ann", "Teacher"].map(person).into();
    stage
        .play(
            "
        Teacher: /class roster role:8
        >> Enrolled 2 students
        >> 2 students
        Teacher: /class roster role:8
        >> no new students
        Teacher picks Bob
        >> No grade yet
        Teacher: /class student student:Teacher name:Tuuli
        >> is a teacher of this class",
        )
        .await;
    let crowd = (0..1001).map(|number| person(&format!("Student {number}")));
    stage.room.state().members = crowd.collect();
    stage
        .play("Teacher: /class roster role:8\n>> 1001 members")
        .await;
    stage.room.state().members.truncate(300);
    stage
        .play("Teacher: /class roster role:8\n>> 302 students")
        .await;
    assert_eq!(columns(&stage, &["Student"]).len(), 302);
}

#[tokio::test]
async fn a_student_gives_their_name_unless_the_teacher_has() {
    let mut stage = class(&format!(
        "
        Teacher: /class roster
        Teacher presses Invite
        > real name
        Ann fills Join: ...
        >> no letters
        Ann fills Join: Annika  Virta
        >> as Annika Virta
        Teacher fills Join: Tuuli
        >> You teach this class
        Teacher: /class student student:Bob name:Boris number:00417 time:150 marking:lenient
        >> time 150% · lenient marking
        Bob fills Join: Annika Virta
        >> as Boris. Only your teacher
        Teacher: /class assign deck:week1
        {}
        Teacher: /class report
        >> Boris (00417) · 3/3",
        sits("Bob", &["book", "bookshelv", "cat"]),
    ))
    .await;
    let wanted = ["Student", "Right", "Student number", "Discord name"];
    assert_eq!(
        columns(&stage, &wanted),
        ["Annika Virta|||Ann", "Boris|3|00417|Bob"]
    );
    let entry = &export_of(&mut stage, "Bob").await["classes"][0];
    assert_eq!(entry["student_number"], "00417");
    assert_eq!(entry["time_percent"], 150);
    assert_eq!(entry["marking"], "lenient");
    let taught = &export_of(&mut stage, "Teacher").await["classes_taught"];
    assert_eq!(taught[0]["channel_id"], "10");
    stage
        .play(
            "
        Teacher: /class student student:Bob
        Teacher presses Clear accommodations
        >> 00417
        ! lenient",
        )
        .await;
}

#[tokio::test]
async fn a_removed_student_leaves_the_reports_and_loses_no_mark() {
    class(&format!(
        "
        Teacher: /class assign deck:week1
        {}
        Teacher: /class student student:Bob remove:true
        >> isn't on this class's list
        Teacher: /class student student:Ann remove:true name:Annika
        >> one or the other
        Teacher: /class mark student:Ann
        Teacher: /class roster
        Teacher presses Remove a student
        Teacher picks Ann
        Teacher presses Remove
        >> Ann is removed
        Teacher presses Right
        >> has left the class list
        Teacher: /class report
        ! Ann
        Teacher: /class student student:Ann name:Annika
        >> 2/3",
        sits("Ann", &["book", "shelf", "cat"]),
    ))
    .await;
}

#[tokio::test]
async fn one_page_sums_up_a_students_term() {
    let stage = class(&format!(
        "
        Teacher: /class assign deck:week1 name:First due:1d
        Teacher: /class edit weight:1
        {ann}
        {bob}
        Teacher: /class assign deck:week1 name:Second
        {ann}
        Cat presses Start
        Cat presses Skip
        Teacher: /class close
        Teacher: /class assign deck:week1 name:Third
        Teacher: /class close
        Teacher: /class student student:Ann
        >> Overall 67% · class average 83%
        >> Homework: 2 of 3 done · average 67%
        >> First · Homework · 2/3 (67%) · class 83%
        >> Second · Homework · 2/3 (67%) · class 67%
        >> • Third
        >> kirjahylly → bookshelf · wrote “shelf” · missed 2 times",
        ann = sits("Ann", &["book", "shelf", "cat"]),
        bob = sits("Bob", &RIGHT),
    ))
    .await;
    assert!(stage.last_shown().screen.picture.is_some());
}

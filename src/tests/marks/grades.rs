use super::{RIGHT, class, columns, sits, tab};
use crate::model::ChannelId;
use crate::tests::stage::Stage;
use crate::tests::transcript::transcripts;

/// Ann has 3/3 and 1/3. Bob has 3/3, and only pressed Start on the second test.
async fn term(transcript: &str) -> Stage {
    class(&format!(
        "
        Teacher: /class assign deck:week1 name:First due:1d
        Teacher: /class edit weight:1
        {}{}
        Teacher: /class close
        Teacher: /class assign deck:week1 name:Second due:1d
        Teacher: /class edit weight:1
        {}
        Bob presses Start
        {transcript}",
        sits("Ann", &RIGHT),
        sits("Bob", &RIGHT),
        sits("Ann", &["book", "no", "no"]),
    ))
    .await
}

const TOTALS: [&str; 5] = ["Second", "Percent", "Missing", "Missing work", "Grade"];

#[tokio::test]
async fn work_is_missing_only_once_it_can_no_longer_be_done() {
    let mut stage = term("Teacher: /class grades missing:zero\n>> 1 test is still open").await;
    assert_eq!(columns(&stage, &TOTALS), ["1|67%|0||", "|100%|0||"]);
    stage
        .play("Teacher: /class close\nTeacher: /class grades")
        .await;
    assert_eq!(columns(&stage, &TOTALS)[1], "0|50%|1|Second|");
    stage.play("Teacher: /class grades missing:blank").await;
    assert_eq!(columns(&stage, &TOTALS)[1], "|100%|1|Second|");
    stage
        .play("Teacher: /class student student:Bob\n>> Overall 50%")
        .await;
    stage
        .play("Teacher: /class allow student:Bob\nTeacher: /class grades missing:zero")
        .await;
    assert_eq!(columns(&stage, &TOTALS)[1], "|100%|0||");
}

#[tokio::test]
async fn a_weight_multiplies_marks_and_length() {
    let mut stage = term("Teacher: /class edit weight:3\nTeacher: /class grades").await;
    assert_eq!(columns(&stage, &TOTALS)[0], "1|50%|0||");
    stage
        .play("Teacher: /class edit weight:0\nTeacher: /class list\nTeacher presses Grades")
        .await;
    assert_eq!(columns(&stage, &TOTALS)[0], "1|100%|0||");
}

#[tokio::test]
async fn a_scale_is_remembered_and_a_bad_one_changes_nothing() {
    let mut stage = term(
        "
        Teacher: /class grades scale:4-10
        Teacher: /class grades scale:A=banana
        >> boundary of “A”
        Teacher: /class grades scale:A-F since:2099-01-01
        >> since then
        restart
        Teacher: /class grades",
    )
    .await;
    assert_eq!(columns(&stage, &["Grade"]), ["7", "10"]);
    stage
        .play("Teacher: /class grades scale:none\nTeacher: /class grades")
        .await;
    assert_eq!(columns(&stage, &["Grade"]), ["", ""]);
}

#[tokio::test]
async fn erased_results_are_counted_for_each_test_with_no_name() {
    let stage = term(
        "
        Teacher: /class close
        Ann: /mydata delete
        Ann presses Delete
        Teacher: /class grades
        >> • Second · 1
        ! Ann",
    )
    .await;
    let erased: Vec<String> = tab(&stage, "Tests")
        .into_iter()
        .map(|row| row[6].clone())
        .collect();
    assert_eq!(erased, ["1", "1"]);
}

#[tokio::test]
async fn a_deleted_channel_still_has_its_gradebook() {
    let mut stage = term("in 11").await;
    stage.room.state().lost.insert(ChannelId(10));
    stage.play("Teacher: /class list\nTeacher picks Deleted channel (class of 2) · Grades\n= Student, Percent: Ann|67%; Bob|100%").await;
}

transcripts! {
    exams_make_the_grade_and_homework_is_told_beside_it: "
        role Ann; Bob
        Teacher: /class roster role:8
        Teacher: /class assign deck:week1
        Ann writes book; shelf; kitten
        Teacher: /class edit weight:1
        >> needs a deadline
        Teacher: /class close
        Teacher: /class live deck:week1 count:1
        > is not graded
        Teacher presses Start
        Ann fills Answer: pen
        Teacher presses Next
        Teacher: /class exam deck:week1
        Ann writes book | bookshelf | cat
        Bob writes book | bookshelf | cat
        Teacher: /class close
        Teacher: /class grades scale:4-10
        >> Ann · 100% · 10
        >> Homework: 1 of 1 done · average 33%
        >> Homework: 0 of 1 done
        ! missing
        = week1 · Homework, week1 · Live round, week1 · Exam, Percent, Missing: 1|0|3|100%|0; ||3|100%|0
        = Grades room10/Student, Percent, Grade, Homework: Ann|1|10|1 of 1 done; Bob|1|10|0 of 1 done",

    a_missed_exam_counts_zero_everywhere_until_it_is_made_up_or_excused: "
        role Ann; Bob
        Teacher: /class roster role:8
        Teacher: /class exam deck:week1
        Teacher: /class release
        Ann: /homework
        >> missing, counts 0
        Ann presses Start
        >> it counts 0
        Teacher: /class report
        >> Ann · missing, counts 0
        = Student, Right, Percent, Note: Ann|0|0%|missing, counts 0; Bob|0|0%|missing, counts 0
        Teacher: /class list
        >> 2 absent
        Teacher picks Bob · week1 · Exam
        Teacher presses Excuse
        Teacher presses Tests
        >> 1 absent
        Teacher picks Ann · week1 · Exam
        Teacher presses Make-up
        Ann: /homework
        Ann writes book | bookshelf
        Ann presses Hand in
        Ann presses Hand in
        Teacher picks Ann · week1 · Exam
        >> no longer missing
        Teacher: /class grades
        = Student, Percent, Missing, Excused: Ann|67%|0|; Bob||0|week1",

    a_test_is_not_theirs_who_were_off_the_list_at_its_end: "
        Teacher: /class student student:Bob name:Bob
        Teacher: /class exam deck:week1 name:First
        Teacher: /class release
        wait 1s
        Teacher: /class student student:Ann name:Ann
        Teacher: /class student student:Bob remove:true
        Teacher: /class exam deck:week1 name:Second
        Teacher: /class release
        wait 1s
        Teacher: /class student student:Bob name:Bob
        Teacher: /class grades
        = Student, First, Second, Missing work: Ann||0|Second; Bob|0||First
        Ann: /homework
        ! First
        Teacher: /class report test:First
        >> 0 of 1 finished
        Teacher: /class allow test:First student:Ann due:1h
        down 2h
        Teacher: /class grades
        = Missing: 2; 1",

    a_missed_exam_goes_with_a_student_who_changes_class: "
        in 11
        Teacher: /class roster
        in 10
        Teacher: /class student student:Ann name:Ann
        Teacher: /class exam deck:week1 classes:room11 due:1h
        down 2h
        Teacher: /class student student:Ann remove:true
        in 11
        Teacher: /class student student:Ann name:Ann
        Teacher: /class student student:Bob name:Bob
        Teacher: /class grades
        = Student, Percent: Ann|0%; Bob|
        Teacher: /class student student:Ann
        >> week1 · Exam · 0/3 (0%) · missing, counts 0",

    an_attempt_that_is_allowed_replaces_an_entered_mark_or_an_excusal_once_it_is_in: "
        Teacher: /class exam deck:week1
        Ann writes book | bookshelf | cat
        Teacher: /class mark student:Ann score:1
        Teacher: /class mark student:Bob score:excused
        Bob presses Start
        >> excused you
        Teacher: /class close
        Teacher: /class allow student:Ann
        >> replaces the mark
        Teacher: /class allow student:Bob
        Ann writes book | bookshelf
        Bob writes book
        Teacher: /class grades
        = Percent, Excused: 33%|; |week1
        Teacher: /class close
        Teacher: /class grades
        = Percent, Excused: 67%|; 33%|
        Teacher: /class mark student:Ann score:1
        Teacher: /class grades
        = Percent: 33%; 33%",

    an_entered_mark_keeps_its_total_when_a_question_is_dropped: "
        Teacher: /class exam deck:week1
        Teacher: /class mark student:Ann score:2
        Teacher: /class mark
        Teacher picks 1. kirja
        Teacher presses Drop question
        Teacher: /class report
        = Right, Out of, Percent: 2|3|67%
        Teacher: /class grades
        = week1, Percent: 1.33|67%",

    extra_time_that_an_exam_holds_back_is_not_missing: "
        role Ann; Bob
        Teacher: /class roster role:8
        Teacher: /class assign deck:week1 name:Monday due:1h
        Teacher: /class edit weight:1
        down 2h
        Teacher: /class allow student:Ann due:1h
        Teacher: /class exam deck:week1 name:Friday
        down 2h
        Teacher: /class release
        Teacher: /class grades
        = Student, Missing work: Ann|Friday; Bob|Monday, Friday",

    the_percentage_that_is_shown_agrees_with_the_grade: "
        Teacher: /class exam deck:week1
        Teacher: /class mark student:Ann score:2
        Teacher: /class grades scale:A=66.9 B=0
        >> Ann · 66.7% · B
        = Percent, Grade: 66.7%|B
        Teacher: /class student student:Ann
        >> Overall 66.7%",

    marks_fall_by_a_corrected_card_only_when_the_teacher_says_so: "
        Teacher: /class assign deck:week1 count:1
        Ann writes book
        Bob writes volume
        Teacher: /deck edit deck:week1 card:kirja
        Teacher submits: kirja | volume
        Teacher presses Update tests
        >> • Ann · week1 (homework)
        >> [Keep their marks][Update tests anyway]
        ! Bob
        Teacher: /class report
        = Right: 1; 0
        Teacher presses Keep their marks
        Cat writes book
        Teacher: /class report
        = Right: 1; 1; 0",

    a_removed_tests_marks_stay_in_the_history: "
        Teacher: /class assign deck:week1
        Ann writes book; shelf; cat
        Teacher: /class remove
        Teacher presses Remove
        Teacher: /class student student:Ann
        Teacher presses History
        >> Ann · week1 · Homework · result: 2/3 → –",
}

//! A teacher's week: the list as a home, parallel classes, paper, and the next year.

use std::io::Cursor;

use super::classes::with_week1;
use super::stage::person;
use super::transcript::transcripts;
use crate::app::Request;
use crate::command::Completion;
use crate::front::Response;
use crate::media::tests::png;
use crate::model::ChannelId;

// The list is the teacher's home.
transcripts! {
    the_list_begins_with_what_needs_doing_in_every_class: "
        in 11
        Teacher: /class exam deck:food name:Meals count:1
        Ann writes soup
        Teacher: /class close
        in 12
        Teacher2: /class assign deck:school name:Theirs due:1h
        in 10
        Teacher: /class assign deck:week1 name:Monday due:tomorrow
        Bob presses Start
        Teacher: /class assign deck:week1 name:Distant due:7d
        Teacher: /class list
        >> Meals · Exam
        >> 1 answer to mark · marks to release
        >> 1 to go
        >> Distant · Homework · 0 of 1 finished
        ! Theirs
        Teacher picks #room11 · Meals · Exam
        Teacher presses Files
        = Student, Right: Ann|0
        Teacher presses Release
        in 11
        Ann presses Start
        >> you got 0/1",

    a_report_has_the_next_step_on_a_button: "
        Teacher: /class student student:Ann name:Ann
        Teacher: /class exam deck:week1 opens:1d
        Teacher: /class report
        >> [Open now][Let them study][Files][Print][Edit][Remove]
        Teacher presses Open now
        Teacher presses Open now
        > week1 opened
        Ann writes book | shelf
        Teacher: /class report
        >> [Mark][Remind][Close][Release][Files]
        Teacher fills Edit: Friday | 2h | 3
        >> Friday is updated
        >> Due 2027-01-15 10:00
        >> Weight 3
        Teacher presses Report
        Teacher presses Close
        >> have not finished
        Teacher presses Close
        Teacher: /class report
        >> [Mark][Release][Files]
        Teacher presses Release
        Teacher: /class report
        >> [Mark][Files]",

    an_opening_moves_until_somebody_has_started: "
        Teacher: /class exam deck:week1 opens:1h due:3h
        Teacher: /class edit opens:4h
        >> before it opens
        Teacher: /class edit opens:2h
        > Opens 2027-01-15 10:00
        down 90m
        Ann presses Start
        >> not open yet
        down 31m
        Ann presses Start
        Teacher: /class edit opens:10m
        >> started it already",

    a_live_round_is_graded_only_when_its_own_command_says_so: "
        Teacher: /class live deck:week1 graded:true
        > is graded
        Teacher: /stop
        Teacher: /class live deck:week1
        > is not graded",
}

// One test for several classes.
transcripts! {
    parallel_classes_share_a_desk_and_a_release: "
        in 11
        Teacher: /class roster
        in 12
        Teacher: /class roster
        in 10
        Teacher: /class exam deck:week1 classes:<#11> room12 due:1d
        >> It is set in
        Ann writes book | shelf | dog
        in 11
        Bob writes pen | shelf | dog
        Teacher: /class close
        in 12
        Cat writes book | bookshelf | cat
        Teacher: /class mark
        >> 3 classes · 3 answers to mark
        >> 2 students gave this
        Teacher presses Right
        >> 2 marks have changed
        Teacher presses Drop question
        Teacher: /class release
        >> • Ann
        >> • Cat
        ! Bob
        Teacher presses Release
        Teacher: /class report
        >> 1 of 1 finished · average 50%
        = Student, Right, Out of: Cat|2|2
        in 11
        Bob presses Start
        >> you got 1/2
        Teacher: /class mark
        Teacher presses Undo
        in 10
        Teacher: /class grades
        = Student, Percent: Ann|67%",

    a_class_that_is_not_ones_own_sets_nothing_anywhere: "
        in 11
        Teacher: /class roster
        in 12
        Teacher2: /class roster
        in 10
        Teacher: /class assign deck:week1 classes:#room11 #room12
        >> room12 is not one of your classes
        Teacher: /class report
        >> found no tests
        in 11
        Teacher: /class report
        >> found no tests",



    updating_reaches_ones_own_classes_and_counts_the_rest: "
        in 12
        Teacher2: /class assign deck:week1 name:Theirs count:1
        Cat writes volume
        in 11
        Teacher: /class assign deck:week1 name:Second count:1
        Bob writes volume
        in 10
        Teacher: /class assign deck:week1 name:First count:1
        Teacher: /deck edit deck:week1 card:kirja
        Teacher submits: kirja | volume
        Teacher presses Update tests
        >> First (homework) · 1 card updated · 0 marks changed
        >> Second (homework) · 1 card updated · 1 mark changed
        >> 1 test in your colleagues' classes
        in 12
        Teacher2: /class report
        >> Cat · 0/1",

    join_is_filled_in_with_the_name_last_given: "
        Teacher: /class roster
        Teacher presses Invite
        Ann fills Join: Anna Aho
        in 11
        Teacher: /class roster
        Teacher presses Invite
        Ann presses Join
        Ann submits unchanged
        >> as Anna Aho",

    a_merged_deck_can_be_hidden: "
        attach more.txt: talo:house
        Teacher: /deck add file:more.txt
        Teacher: /deck merge name:term hidden:true
        Teacher picks more | week1
        >> term · 4 cards · hidden",
}

// Marks from paper.
transcripts! {
    an_entered_mark_stands_in_place_of_any_attempt: "
        Teacher: /class exam deck:week1
        Ann writes book
        Teacher: /class mark student:Ann score:2,5
        >> Ann has 2.5/3
        Teacher: /class mark student:Bob score:excused
        Teacher: /class close
        Ann: /homework
        ! 2.5
        Ann presses Start
        ! 2.5
        Teacher: /class release
        Ann presses Start
        >> entered your mark: 2.5/3
        Teacher: /class report
        >> Ann · 2.5/3 · entered by the teacher
        Teacher: /class grades missing:zero
        = Student, Percent, Missing, Excused: Ann|83%|0|; Bob||0|week1
        Teacher: /class mark student:Ann score:none
        Teacher: /class mark student:Bob score:none
        Teacher: /class grades missing:zero
        = Student, Percent, Missing: Ann|33%|0; Bob|0%|1",

    a_bad_score_changes_nothing: "
        Teacher: /class assign deck:week1
        Teacher: /class mark student:Ann score:3.5
        >> total of 3
        Teacher: /class mark student:Ann score:-1
        >> can't read
        Teacher: /class mark student:Ann score:1.25
        >> can't read
        Teacher: /class mark student:Ann score:NaN
        >> can't read
        Teacher: /class mark score:1
        >> needs student
        Teacher: /class mark student:Teacher score:1
        >> is a teacher
        Teacher: /class grades
        = Student:",
}

// The next year, and the gradebook.
transcripts! {
    a_new_year_starts_empty_and_keeps_the_old_gradebook: "
        appoint Teacher2
        Teacher: /class assign deck:week1 name:Spring due:1d
        Teacher: /class edit weight:1
        Ann writes book; shelf; cat
        Bob presses Start
        Teacher: /class grades scale:4-10
        Teacher: /class report
        Teacher: /class roster
        Teacher presses New year
        >> 2 students and 1 test
        Cat presses Start
        Teacher presses Archive
        >> 3 students and 1 test
        Teacher presses Archive
        = Student, Percent, Missing: Ann|67%|0; Bob|0%|1; Cat|0%|1
        Teacher: /class roster
        >> Nobody is on the list
        >> • Teacher2
        Bob presses Answer
        >> closed
        Teacher presses Mark
        Teacher presses Right
        >> past year
        Teacher2: /class list
        >> found no tests
        Teacher2 picks The year that ended on 2027-01-15
        = Student, Grade: Ann|7; Bob|4; Cat|4
        Ann: /homework
        >> Spring · Homework · 2/3
        Ann: /review
        >> kirjahylly
        Teacher: /class assign deck:week1 count:1 feedback:later
        Dan writes book
        Teacher: /class grades
        = Student, Grade: Dan|10",

    a_year_does_not_end_before_its_exams_are_released: "
        Teacher: /class roster
        Teacher presses New year
        >> nothing to archive
        Teacher: /class exam deck:week1
        Teacher presses New year
        >> week1 is not released
        ! [Archive]",

    those_without_the_role_are_taken_off_when_asked: "
        role Ann; Bob; Cat
        Teacher: /class roster role:8
        role Ann; Bob; Dan
        Teacher: /class roster role:8
        >> 4 students
        >> 1 student on the list does not
        Teacher presses Take them off
        >> • Cat
        role Ann; Dan
        Teacher presses Take them off
        >> • Bob
        Teacher presses Take them off
        >> Took 2 students off
        ! Bob",

    names_sort_by_the_servers_language: "
        role Zoe; Äijälä; Émile; Álvaro; bea
        Teacher: /class roster role:8
        Teacher: /class assign deck:week1
        Teacher: /class grades
        = Student: Äijälä; Álvaro; bea; Émile; Zoe
        Head: /admin settings language:finnish
        Teacher: /class grades
        = Student: Álvaro; bea; Émile; Zoe; Äijälä",

    the_workbook_grades_each_test_and_finnish_has_a_decimal_comma: "
        Teacher: /class assign deck:week1 name:First feedback:later
        Ann writes book; bookshelf; cat
        Teacher: /class release
        Teacher: /class assign deck:week1 name:Second due:1d
        Teacher: /class edit weight:1
        Teacher: /class mark student:Ann score:1.5
        Teacher: /class grades scale:4-10
        = Grades by test/First, Second, Grade: 10|6|8
        locale fi
        Teacher: /class report
        >> 1,5/3
        Teacher: /class student student:Ann
        >> 1,5/3
        Ann: /homework
        >> 1,5/3",
}

const THREE_CLASSES: &str = "in 11\nTeacher: /class roster\nin 12\nTeacher: /class roster\nin 10";

#[tokio::test]
async fn parallel_classes_get_the_same_random_cards_and_the_set_is_offered_again() {
    let mut stage = with_week1(THREE_CLASSES).await;
    stage
        .play("Teacher: /class exam deck:finnish count:5 shuffle:true classes:room12 due:1d")
        .await;
    let mut papers = Vec::new();
    for (channel, student) in [(10, "Ann"), (12, "Bob")] {
        stage
            .play(&format!(
                "in {channel}\n{student} writes a | a | a | a | a\nTeacher: /class report"
            ))
            .await;
        papers.push(super::files::tab_columns(&stage, "Answers", &["Prompt"]));
    }
    assert_eq!((papers[0].len(), &papers[0]), (5, &papers[1]));

    stage.play("in 10").await;
    let completion = Completion {
        path: "class assign".into(),
        option: "classes".into(),
        typed: String::new(),
        others: Default::default(),
    };
    let response = stage.request(&person("Teacher"), Ok(Request::Complete(completion)), None);
    let Response::Suggestions(entries) = response.await.unwrap() else {
        panic!("no suggestions")
    };
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| &*entry.value)),
        ["#room12", "#room11 #room12", "#room11"]
    );
}

#[tokio::test]
async fn a_class_that_the_bot_cannot_see_sets_nothing() {
    let mut stage = with_week1(THREE_CLASSES).await;
    stage.room.state().lost.insert(ChannelId(12));
    stage.play("Teacher: /class assign deck:week1 classes:<#11> <#12>\n>> can't see\nTeacher: /class list\n! week1").await;
}

#[tokio::test]
async fn a_post_that_fails_is_reported_and_tried_again() {
    let mut stage = with_week1(THREE_CLASSES).await;
    // The other class's post waits, so that the outage meets it alone.
    let gate = std::sync::Arc::clone(&stage.room.gate).write_owned().await;
    stage
        .command(
            &person("Teacher"),
            "/class assign deck:week1 classes:room11",
        )
        .await
        .unwrap();
    stage.room.state().outages = 1;
    drop(gate);
    stage.settle().await;
    stage
        .play(
            "
        >> could not post week1
        Teacher: /class list
        >> its post did not appear
        in 11
        wait 2m
        > week1 · 3 cards
        Teacher: /class list
        ! did not appear",
        )
        .await;
}

#[tokio::test]
async fn an_unopened_exam_is_printed_in_private_with_its_key_as_a_second_file() {
    let mut stage =
        with_week1("attach mixed.txt: 猫:кошка; a<b&c:ماء\nTeacher: /deck add file:mixed.txt")
            .await;
    stage.attach("cat.png", png(1));
    stage
        .play(
            "
        Teacher: /deck attach deck:mixed card:猫 file:cat.png
        Teacher: /class exam deck:mixed opens:1d
        Teacher: /class report
        Teacher presses Print
        >> mixed (exam) on paper",
        )
        .await;
    let text = |file: &crate::render::File| {
        let mut archive = zip::ZipArchive::new(Cursor::new(&file.bytes)).unwrap();
        std::io::read_to_string(archive.by_name("word/document.xml").unwrap()).unwrap()
    };
    let files = &stage.last_shown().screen.files;
    let [questions, key] = [&files[0], &files[1]].map(text);
    for part in ["Name:", "Class:", "1. 猫", "2. a&lt;b&amp;c", "<w:drawing"] {
        assert!(questions.contains(part), "{part}");
    }
    for answer in ["кошка", "ماء"] {
        assert!(
            key.contains(answer) && !questions.contains(answer),
            "{answer}"
        );
    }
}

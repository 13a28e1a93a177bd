//! One teacher's several classes: their hours, their students and their time zone.

use super::classes::with_week1;
use super::stage::{Stage, person};
use super::transcript::transcripts;
use crate::model::{Player, UserId};

/// Ann is in the class of channel 10, where the transcript begins, and Bob in that of 11.
async fn two_classes(transcript: &str) -> Stage {
    with_week1(&format!(
        "in 11
        Teacher: /class student student:Bob name:Bob Berg
        in 10
        Teacher: /class student student:Ann name:Ann Aho
        {transcript}"
    ))
    .await
}

macro_rules! in_two_classes {
    ($($name:ident: $transcript:literal,)*) => {$(
        #[tokio::test]
        async fn $name() {
            two_classes($transcript).await;
        }
    )*};
}

in_two_classes! {
    an_exam_waits_for_each_class_and_so_does_its_release: "
        Teacher: /class exam deck:week1 classes:room11
        >> waits for their lesson
        Ann writes book
        Teacher: /class release
        >> has not sat week1
        restart
        in 11
        Bob presses Start
        >> The teacher will open it
        Bob presses Open now
        >> Only this class's teachers
        Teacher presses Open now
        Teacher presses Open now
        > week1 opened
        Teacher: /class release
        >> has not sat week1
        Bob writes book
        Teacher: /class list
        Teacher presses Release
        >> • Ann Aho
        Teacher presses Release
        Bob presses Start
        >> you got 1/3",

    a_class_whose_exam_was_closed_holds_up_no_release_and_can_make_it_up: "
        Teacher: /class exam deck:week1 classes:room11
        Teacher: /class mark student:Ann score:2
        in 11
        Teacher: /class close
        Teacher: /class release
        > are out
        Teacher: /class allow student:Bob
        Bob presses Start
        >> kirja",

    an_exam_is_sat_in_ones_own_class_unless_the_teacher_allows_another: "
        Teacher: /class assign deck:food
        Bob presses Start
        Teacher: /class exam deck:week1 classes:room11
        Bob presses Start
        >> another class's exam
        Teacher: /class allow student:Bob
        Bob presses Start
        >> kirja
        in 11
        Teacher presses Open now
        Teacher presses Open now
        Bob presses Start
        >> another class's exam",

    of_two_classes_that_one_entered_the_first_is_ones_own: "
        in 11
        Teacher: /class assign deck:food
        Cat presses Start
        wait 1s
        in 10
        Teacher: /class assign deck:food
        Cat presses Start
        Teacher: /class exam deck:week1 classes:room11 due:1d
        Cat presses Start
        >> another class's exam
        in 11
        Cat presses Start
        >> kirja",

    a_name_and_a_weight_are_shared_and_times_are_not: "
        Teacher: /class exam deck:week1 classes:room11 due:1h
        Teacher: /class edit name:Final weight:3 due:2h
        in 11
        Teacher: /class report
        >> Final
        >> weight 3
        >> Due 2027-01-15 09:00",

    removing_asks_which_class: "
        Teacher: /class assign deck:food classes:room11 name:First
        Teacher: /class assign deck:week1 classes:room11 name:Second
        Teacher: /class remove test:First
        Teacher presses Remove from this class
        Teacher: /class remove test:Second
        Teacher presses Remove from all
        Teacher: /class list
        >> found no tests
        in 11
        Teacher: /class list
        >> First
        ! Second",

    what_is_shared_needs_a_teacher_of_all: "
        Teacher: /class exam deck:week1 classes:room11
        appoint Teacher2
        Teacher2: /class mark
        >> teacher of both classes
        Teacher2: /class release
        >> teacher of both classes
        Teacher2: /class edit weight:2
        >> teacher of both classes
        Teacher2: /class edit due:1d
        >> is updated
        Teacher2: /class remove
        ! [Remove from all]",

    details_hold_across_a_teachers_classes_and_no_others: "
        Teacher: /class student student:Ann number:17 time:150
        in 11
        Teacher: /class assign deck:week1
        Ann presses Start
        Teacher: /class student student:Ann marking:lenient
        >> Ann Aho · 17
        >> time 150%
        in 10
        Teacher: /class student student:Ann
        >> time 150% · lenient marking
        Teacher presses Clear accommodations
        in 11
        Teacher: /class student student:Ann
        ! 150%
        in 12
        Teacher2: /class student student:Ann time:120
        ! Aho",

    a_student_who_changes_class_takes_the_shared_marks_along: "
        Teacher: /class assign deck:week1 name:Ours count:1
        Ann writes book
        Teacher: /class exam deck:week1 name:Shared classes:room11 due:1d
        Ann writes book | shelf | dog
        Teacher: /class close
        in 11
        Teacher: /class student student:Ann number:17
        in 10
        Teacher: /class student student:Ann remove:true
        in 11
        Ann presses Start
        ! [Answer]
        Teacher: /class report
        >> Ann Aho (17) · 1/3
        Teacher: /class student student:Ann
        >> Ours · Homework · 1/1",

    a_mark_keeps_a_student_from_a_classmates_name: "
        Teacher presses Class list
        Teacher presses Invite
        Teacher: /class assign deck:week1 count:1
        Cat writes pen
        Cat fills Join: ann aho
        >> already listed
        Dan fills Join: Ann Aho
        Teacher: /class report
        >> Ann Aho (@Ann)
        >> Ann Aho (@Dan)",
}

transcripts! {
    a_command_without_a_test_takes_the_newest_that_has_opened: "
        Teacher: /class exam deck:food name:Later opens:1d
        Teacher: /class report
        >> Later
        Teacher: /class assign deck:week1 name:Now
        Teacher: /class exam deck:school name:Latest opens:2d
        Teacher: /class close
        > Now is closed",
}

#[tokio::test]
async fn accounts_of_one_name_are_told_apart_by_their_ids() {
    let mut stage = with_week1("").await;
    let emma = |id| Player {
        id: UserId(id),
        ..person("Emma")
    };
    stage.room.state().members = vec![emma(700_001), emma(700_002)];
    let transcript = "
        Teacher: /class roster role:8
        >> Emma (…00001)
        Teacher picks Emma (…00002)
        >> Emma (…00002)";
    stage.play(transcript).await;
}

async fn without_a_zone(transcript: &str) {
    let mut stage = with_week1("").await;
    std::fs::write(stage.folder.path().join("no-tz"), "").unwrap();
    stage.restart().await;
    stage.play(transcript).await;
}

#[tokio::test]
async fn a_time_of_day_asks_for_the_zone_once_and_the_command_goes_on() {
    without_a_zone(
        "Teacher: /class assign deck:food due:2h
        > [Start]
        Teacher: /class exam deck:week1 opens:tomorrow 9:00
        >> Which time zone
        ! [Start]
        Teacher picks Helsinki · 10:00
        > Opens 2027-01-16 07:00
        Teacher picks London
        >> no longer waiting
        Teacher: /class edit due:tomorrow 9:00
        >> Due 2027-01-16 07:00",
    )
    .await;
}

#[tokio::test]
async fn a_form_waits_for_a_city_that_is_not_on_the_menu() {
    without_a_zone(
        "Teacher: /class assign deck:week1
        Teacher: /class report
        Teacher fills Edit: week1 | tomorrow 9:00
        Teacher fills Another city: Atlantis
        >> no time zone called
        Teacher fills Another city: kathmandu
        >> Due 2027-01-16 03:15",
    )
    .await;
}

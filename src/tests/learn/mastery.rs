//! Homework that is done when it is known.

use super::{BEGINS, week1, words};
use crate::tests::stage::person;

#[tokio::test]
async fn the_mark_is_the_words_known_and_the_report_goes_by_first_tries() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true due:2d
        > Mastery homework
        ! Test
        Ann presses Start
        >> 3 new words
        Ann presses Next
        Ann fills Answer: book|shelf|cat
        >> 2/3 known
        ! I was right
        Teacher: /class report
        >> Ann · 2/3
        Ann: /homework
        >> 2/3 known
        down 24h
        Ann presses Start
        Ann fills Answer: bookshelf
        >> 2/3 known
        Ann presses Next
        Ann fills Answer: bookshelf
        >> homework is done
        Teacher: /class report
        >> Ann · 3/3
        >> kirjahylly → bookshelf · 0 of 1 right
        Teacher: /class mark
        >> shelf
        Ann: /study
        >> week1 · 3/3 known
        Ann: /quiz deck:week1 count:1
        Ann: no
        Ann presses Start
        >> you got 3/3",
        )
        .await;
}

#[tokio::test]
async fn practice_elsewhere_earns_no_mark_and_stays_private() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true due:2d
        Ann presses Start
        Ann presses Next
        Ann fills Answer: book|no|no
        Ann: /review
        Ann fills Answer: bookshelf|cat
        Ann presses Next
        Ann fills Answer: bookshelf|cat
        >> 3/3 known
        Teacher: /class report
        >> Ann · 1/3
        Teacher: /class student student:Ann
        ! review
        ! known
        Ann presses Start
        >> 1/3 known",
        )
        .await;
}

#[tokio::test]
async fn what_is_known_already_must_be_typed_again() {
    let mut stage = week1().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: book|bookshelf|cat
        Teacher: /class assign deck:week1 mastery:true due:2d
        Ann presses Start
        Ann presses Next
        >> 0/3 known"
        ))
        .await;
}

#[tokio::test]
async fn the_deadline_ends_it_with_the_mark_so_far() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true due:2d
        Ann presses Start
        Ann presses Next
        Ann fills Answer: book|no|no
        Ann presses Next
        Ann presses Answer
        down 73h
        Ann submits: bookshelf|cat
        >> is closed
        Ann presses Start
        >> you got 1/3
        >> [Learn]",
        )
        .await;
}

#[tokio::test]
async fn a_form_that_is_sent_twice_at_once_never_lowers_the_mark() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true due:2d
        Ann presses Start
        Ann presses Next
        Ann fills Answer: book|bookshelf|no
        Ann presses Next
        Ann fills Answer: cat
        Ann presses Next
        Ann presses Answer",
        )
        .await;
    let ann = person("Ann");
    tokio::time::advance(std::time::Duration::from_secs(1)).await;
    let (first, second) = tokio::join!(stage.submit(&ann, "dog"), stage.submit(&ann, "cow"));
    let refused = [first, second].map(|response| format!("{response:?}").contains("earlier round"));
    assert!(refused[0] != refused[1]);
    stage
        .spend(
            "
        Teacher: /class report
        >> Ann · 2/3",
        )
        .await;
}

#[tokio::test]
async fn a_long_one_comes_ten_at_a_time() {
    let mut stage = words(12).await;
    stage
        .spend(
            "
        Teacher: /class assign deck:words mastery:true shuffle:true
        Ann presses Start",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> 10/12 known
        Ann presses More
        >> 2 new words",
        )
        .await;
    stage.finish_session("Ann", |_| true).await;
    stage
        .spend(
            "
        >> homework is done
        Teacher presses Start",
        )
        .await;
    stage.finish_session("Teacher", |_| true).await;
    assert_eq!(stage.memory("Teacher", "sana1").await, None);
    stage
        .spend(
            "
        >> Preview
        Teacher: /class report
        >> 1 of 1 finished",
        )
        .await;
}

#[tokio::test]
async fn a_ruling_on_a_first_try_makes_the_word_known() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true due:2d
        Ann presses Start
        Ann presses Next
        Ann fills Answer: volume|bookshelf|cat
        Teacher: /class accept prompt:kirja answer:volume
        Ann presses Next
        >> homework is done
        Bob presses Start
        Bob presses Next
        Bob fills Answer: volume|bookshelf|cat
        >> ✅ kirja
        >> homework is done
        Teacher: /class report
        >> 2 of 2 finished",
        )
        .await;
}

#[tokio::test]
async fn an_exam_holds_it_back() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true due:2d
        Ann presses Start
        Ann presses Next
        Ann presses Answer
        Teacher: /class exam deck:week1
        Ann submits: no|no|no
        >> held back
        ! book
        Ann: /study
        ! [Learn]
        Teacher: /class release
        Ann submits: book|bookshelf|cat
        >> homework is done",
        )
        .await;
}

#[tokio::test]
async fn options_that_do_not_go_with_it_set_nothing() {
    let mut stage = week1().await;
    stage
        .spend(
            "
        Teacher: /class assign deck:week1 mastery:true feedback:later
        >> doesn't go with feedback:later
        Teacher: /class assign deck:week1 mastery:true choices:true
        >> doesn't go with choices
        Teacher: /class report
        >> no tests",
        )
        .await;
}

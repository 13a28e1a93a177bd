use super::{RIGHT, class, columns, sits, tab};
use crate::tests::stage::Stage;

/// Ann has 3/3 and 1/3. Bob has 3/3, and only pressed Start on the second test.
async fn term(transcript: &str) -> Stage {
    class(&format!(
        "
        Teacher: /class assign deck:week1 name:First
        {}{}
        Teacher: /class close
        Teacher: /class assign deck:week1 name:Second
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
    assert_eq!(columns(&stage, &TOTALS)[1], "|100%|1|Second|");
    stage.play("Teacher presses Count missing as zero").await;
    assert_eq!(columns(&stage, &TOTALS)[1], "0|50%|1|Second|");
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
        .play("Teacher: /class edit weight:0\nTeacher: /class list\n>> ungraded\nTeacher presses Grades")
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

//! The leading `to`, `a`, `an` or `the` of English answers.

use super::Marking::{Lenient, Standard, Strict};
use super::Verdict::{Right, Wrong};
use super::{AnswerKey, assert_marks_in, card, key_in};

#[test]
fn a_leading_word_may_be_left_out_and_a_right_article_added() {
    assert_marks_in(
        Some("englanti"),
        Standard,
        Right,
        "to swim => swim != to | a swim | the swim
         (to) swim => swim != a swim
         river => a river | The river != an river | a | the a river
         an owl => owl != a owl | to owl
         book => a book != to book
         plan; scheme => != to plan | to plan, to scheme
         U.S.A. => the USA
         (a) dog => the dog != to dog | an dog
         hour => an hour != a hour
         uniform => a uniform
         umbrella => an umbrella != a umbrella
         to want; to need => need | want, need | to need/want != want, kneel
         to ring, rang, rung => ring rang rung != ring
         a little => != little
         a little girl => little girl
         few => != a few
         to the left => != the left
         The cat sleeps. => != cat sleeps",
    );
}

#[test]
fn it_counts_in_strict_marking_in_a_gap_and_in_other_languages() {
    let english = key_in(Some("English"), &["to swim"]);
    assert_eq!(english.mark(0, "swim", Strict), Wrong);
    let gap = AnswerKey::new(&[card("I want ___", "to swim")], Some("English"));
    assert_eq!(gap.mark(0, "swim", Standard), Wrong);
    let spanish = key_in(Some("Spanish"), &["a veces"]);
    assert_eq!(spanish.mark(0, "veces", Lenient), Wrong);
}

#[test]
fn answers_that_differ_only_by_it_are_never_offered_together() {
    let overlap = |language| key_in(language, &["to work", "work"]).overlap(0, 1);
    assert_eq!([Some("English"), None].map(overlap), [true, false]);
}

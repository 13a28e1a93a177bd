//! The rules of an exam that several classes sit.

use std::sync::Arc;

use super::{Allowance, Role, Sitting, Test};
use crate::model::Time;

/// Of a person's exams in `others` of their classes, one that is theirs to sit in place of `wanted`.
///
/// Their own class is one that a teacher put them in, or else the first that they entered.
pub fn own_exam<'a>(wanted: &Sitting, others: &'a [Sitting], now: Time) -> Option<&'a Sitting> {
    let Sitting { test, member, .. } = wanted;
    if wanted.is_preview() || wanted.allowance != Allowance::default() {
        return None;
    }
    let is_rival = |own: &&Sitting| own.member.role == Role::Student && !own.test.unposted;
    others.iter().filter(is_rival).find(|own| {
        let comes_first =
            member.role == Role::Unlisted || own.member.self_enrolled < member.self_enrolled;
        let has_same_deck = (own.test.space, &own.test.deck.name) == (test.space, &test.deck.name);
        match own.test.family == test.family {
            true => comes_first || own.newest().is_some(),
            false => comes_first && has_same_deck && own.has_yet_to_sit(now),
        }
    })
}

/// The exam of a class that a release would end before its turn. `sittings` are those of all the classes.
pub fn yet_to_sit<'a>(
    family: &'a [Arc<Test>],
    sittings: &[Sitting],
    now: Time,
) -> Option<&'a Arc<Test>> {
    let students = || {
        sittings
            .iter()
            .filter(|sitting| sitting.member.role == Role::Student)
    };
    let has_begun = students().any(Sitting::has_result);
    family
        .iter()
        .filter(|test| !test.has_ended(now))
        .find(|test| {
            let own = || students().filter(|sitting| sitting.test.id == test.id);
            let has_no_papers = own().next().is_some() && !own().any(Sitting::has_result);
            !test.has_opened(now) || has_begun && has_no_papers
        })
}

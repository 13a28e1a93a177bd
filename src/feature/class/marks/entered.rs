//! `/class mark score:`, for a mark that no attempt gives: a paper exam, or an excused absence.

use crate::card::Marks;
use crate::feature::class::action::Action;
use crate::feature::class::naming::{named, real_name};
use crate::feature::class::teacher::Teacher;
use crate::model::{Lang, Player, Refusal};
use crate::render::text::{decimal, label, name};
use crate::render::wording::{refusal, t};
use crate::school::{Allowance, Member, Test};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Mark(Marks),
    Excused,
    Nothing,
}

pub fn read(lang: Lang, typed: &str, out_of: u32) -> Result<Decision, Refusal> {
    let lowered = typed.to_lowercase();
    if lowered == "excused" || lowered == t!(lang, "status-excused") {
        return Ok(Decision::Excused);
    } else if lowered == "none" {
        return Ok(Decision::Nothing);
    }
    let halves = lowered
        .replace(',', ".")
        .parse()
        .map(|score: f64| 2.0 * score)
        .ok();
    match halves.filter(|halves| *halves >= 0.0 && halves.fract() == 0.0) {
        None => Err(refusal!(lang, "score-unreadable", given = label(typed))),
        Some(halves) if halves > 2.0 * f64::from(out_of) => Err(refusal!(
            lang,
            "score-too-high",
            given = label(typed),
            total = out_of
        )),
        Some(halves) => Ok(Decision::Mark(Marks(halves as u32))),
    }
}

/// Returns what to tell the teacher.
pub async fn enter(
    teacher: &Teacher<'_>,
    test: &Test,
    student: &Player,
    decision: Decision,
) -> Result<String, Refusal> {
    let lang = teacher.lang();
    let action = Action::begin(teacher).await?;
    action.edit_member(student, Member::enrol).await?;
    let sitting = action.sitting_of(test.id, student).await?;
    if sitting.is_preview() {
        return Err(refusal!(lang, "student-teaches", name = name(student)));
    }
    let entered = match decision {
        Decision::Mark(marks) => Some(test.score(marks)),
        Decision::Excused | Decision::Nothing => None,
    };
    let decides = decision != Decision::Nothing;
    let allowance = Allowance {
        entered,
        excused: decision == Decision::Excused,
        decided_after: sitting
            .newest()
            .filter(|_| decides)
            .map(|attempt| attempt.id),
        retake: sitting.allowance.retake && !decides,
        ..sitting.allowance
    };
    action.edit_allowance(&sitting, allowance).await?;
    action.commit().await?;
    let name = real_name(&sitting.member);
    let test = named(lang, test);
    Ok(match entered {
        Some(score) => t!(
            lang,
            "score-entered",
            name = name,
            test = test,
            score = decimal(lang, score)
        ),
        None if decides => t!(lang, "score-excused", name = name, test = test),
        None => t!(lang, "score-taken-back", name = name, test = test),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_whole_or_half_and_within_the_total() {
        let read = |typed| read(Lang::ENGLISH, typed, 25).ok();
        assert_eq!(
            ["24.5", "24,5"].map(read),
            [Some(Decision::Mark(Marks(49))); 2]
        );
        assert_eq!(
            ["0", "Excused", "none"].map(read),
            [
                Decision::Mark(Marks(0)),
                Decision::Excused,
                Decision::Nothing
            ]
            .map(Some)
        );
        assert_eq!(
            ["25.5", "-1", "3.3", "nan", "inf", "good", ""].map(read),
            [None; 7]
        );
    }
}

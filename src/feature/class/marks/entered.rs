//! `/class mark score:`, for a mark that no attempt gives: a paper exam, or an excused absence.

use super::ShowReport;
use crate::card::{Marks, Score};
use crate::command::Show;
use crate::feature::class::action::Action;
use crate::feature::class::teacher::Teacher;
use crate::model::{Lang, Player, Refusal};
use crate::render::text::{decimal, label, name};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::school::{Allowance, Member, Test};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Mark(Marks),
    Excused,
    Nothing,
}

fn read(lang: Lang, typed: &str, out_of: u32) -> Result<Entry, Refusal> {
    let lowered = typed.to_lowercase();
    if lowered == "excused" || lowered == t!(lang, "status-excused") {
        return Ok(Entry::Excused);
    } else if lowered == "none" {
        return Ok(Entry::Nothing);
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
        Some(halves) => Ok(Entry::Mark(Marks(halves as u32))),
    }
}

pub async fn enter(
    teacher: &Teacher<'_>,
    test: &Test,
    student: &Player,
    typed: &str,
) -> Result<Show, Refusal> {
    let (lang, out_of) = (teacher.lang(), test.out_of());
    let entry = read(lang, typed, out_of)?;
    let action = Action::begin(teacher).await?;
    action.edit_member(student, Member::enrol).await?;
    let sitting = action.sitting_of(test.id, student).await?;
    if sitting.is_preview() {
        return Err(refusal!(lang, "student-teaches", name = name(student)));
    }
    let (name, test_name) = (name(&sitting.member.player()), label(&test.name));
    let (entered, news) = match entry {
        Entry::Mark(marks) => (
            Some(marks),
            t!(
                lang,
                "score-entered",
                name = name,
                test = test_name,
                score = decimal(lang, Score { marks, out_of })
            ),
        ),
        Entry::Excused => (
            None,
            t!(lang, "score-excused", name = name, test = test_name),
        ),
        Entry::Nothing => (
            None,
            t!(lang, "score-taken-back", name = name, test = test_name),
        ),
    };
    action
        .edit_allowance(
            &sitting,
            Allowance {
                entered,
                excused: entry == Entry::Excused,
                ..sitting.allowance
            },
        )
        .await?;
    action.commit().await?;
    Ok(Screen::remark(news)
        .with_buttons([Button::plain(t!(lang, "report-title"), ShowReport(test.id))])
        .into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_whole_or_half_and_within_the_total() {
        let read = |typed| read(Lang::ENGLISH, typed, 25).ok();
        assert_eq!(
            ["24.5", "24,5"].map(read),
            [Some(Entry::Mark(Marks(49))); 2]
        );
        assert_eq!(
            ["0", "Excused", "none"].map(read),
            [Entry::Mark(Marks(0)), Entry::Excused, Entry::Nothing].map(Some)
        );
        assert_eq!(
            ["25.5", "-1", "3.3", "nan", "inf", "good", ""].map(read),
            [None; 7]
        );
    }
}

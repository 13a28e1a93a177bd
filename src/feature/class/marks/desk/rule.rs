//! Makes and undoes a ruling, in every class that shares the desk.

use super::DeskView;
use crate::card::Marks;
use crate::feature::class::action::Action;
use crate::feature::class::teacher::Teacher;
use crate::model::{Refusal, RulingId, UserId};
use crate::render::wording::refusal;
use crate::school::{Change, Ruling, Subject, Test, Topic};
use crate::service::regrade::MarksBefore;
use crate::store::class::NewRuling;

/// One test's state of the subjects that a change is about.
struct Before {
    marks: MarksBefore,
    rulings: Vec<Ruling>,
    out_of: u32,
}

impl DeskView {
    /// It also holds for later answers. What stands already is not ruled twice. Returns how many
    /// marks have changed.
    pub(super) async fn add_ruling(
        &self,
        teacher: &Teacher<'_>,
        ruling: &NewRuling,
    ) -> Result<usize, Refusal> {
        let (action, mut batch, mut changed) = (Action::begin(teacher).await?, None, 0);
        for test in &self.family {
            let before = self.before(&action, test, &ruling.subjects).await?;
            for subject in &ruling.subjects {
                let standing = subject.ruling(&before.rulings, test.marking);
                if standing
                    .is_some_and(|old| (old.student, old.mark) == (ruling.student, ruling.mark))
                {
                    continue;
                }
                if ruling.mark.is_none() && before.out_of <= 1 {
                    return Err(refusal!(self.lang, "desk-last-question"));
                }
                batch = Some(action.add_ruling(test, ruling, subject, batch).await?);
            }
            changed += self
                .settle(teacher, &action, test, &ruling.subjects, before)
                .await?;
        }
        action.commit().await.map(|()| changed)
    }

    /// `None` if it is undone already.
    pub(super) async fn remove_ruling(
        &self,
        teacher: &Teacher<'_>,
        id: RulingId,
    ) -> Result<Option<usize>, Refusal> {
        let (action, mut changed) = (Action::begin(teacher).await?, 0);
        let parts = action
            .rulings(self.test.id, self.student_id())
            .await?
            .into_iter()
            .filter(|part| part.id == id);
        let subjects = Vec::from_iter(parts.map(|part| part.subject));
        if subjects.is_empty() {
            return Ok(None);
        }
        for test in &self.family {
            let before = self.before(&action, test, &subjects).await?;
            action.remove_ruling(test.id, id).await?;
            changed += self
                .settle(teacher, &action, test, &subjects, before)
                .await?;
        }
        action.commit().await.map(|()| Some(changed))
    }

    async fn before(
        &self,
        action: &Action<'_>,
        test: &Test,
        subjects: &[Subject],
    ) -> Result<Before, Refusal> {
        let rulings = action.rulings(test.id, self.student_id()).await?;
        Ok(Before {
            marks: MarksBefore::take(
                action,
                test,
                subjects.iter().map(|subject| subject.card).collect(),
            )
            .await?,
            out_of: out_of(test, &rulings),
            rulings,
        })
    }

    /// Writes the history, and counts the marks that have changed.
    async fn settle(
        &self,
        teacher: &Teacher<'_>,
        action: &Action<'_>,
        test: &Test,
        subjects: &[Subject],
        before: Before,
    ) -> Result<usize, Refusal> {
        let student: Option<UserId> = self.student_id();
        let rulings = action.rulings(test.id, student).await?;
        let line = |subject: &Subject| {
            let mark = |rulings| {
                subject
                    .ruling(rulings, test.marking)
                    .and_then(|ruling| ruling.mark)
            };
            let change = match subject.typed {
                Some(_) => Change::new(Topic::Ruling, mark(&before.rulings), mark(&rulings)),
                None => Change::new(
                    Topic::Total,
                    Marks(2 * before.out_of),
                    Marks(2 * out_of(test, &rulings)),
                ),
            };
            Change {
                student,
                card: Some(subject.card),
                typed: subject.typed.clone(),
                ..change.in_test(test.id)
            }
        };
        let mut lines = Vec::from_iter(
            subjects
                .iter()
                .map(line)
                .filter(|line| line.before != line.after),
        );
        let marks = before
            .marks
            .settle(&teacher.services, action, test, &self.deck)
            .await?;
        let changed = marks.len();
        // For one student, the mark's own line says it all.
        if student.is_some() && changed > 0 {
            lines.clear();
        }
        lines.extend(marks.into_iter().map(|mark| Change {
            is_consequence: student.is_none(),
            ..mark
        }));
        action.log(test.class, &lines).await.map(|()| changed)
    }
}

fn out_of(test: &Test, rulings: &[Ruling]) -> u32 {
    test.length.saturating_sub(
        rulings
            .iter()
            .filter(|ruling| ruling.mark.is_none())
            .count() as u32,
    )
}

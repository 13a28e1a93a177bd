//! Makes and undoes a ruling, in every class that shares the desk.

use super::answers::DeskKey;
use super::view::DeskView;
use crate::card::Marks;
use crate::command::Show;
use crate::feature::class::action::Action;
use crate::feature::class::teacher::Teacher;
use crate::model::{Refusal, RulingId};
use crate::offload;
use crate::render::wording::{refusal, t};
use crate::school::{Change, Ruling, Subject, Test, Topic};
use crate::service::regrade::MarksBefore;
use crate::store::class::NewRuling;

/// How some subjects stand in one test.
struct Standing {
    /// For each subject, the ruling that holds.
    rulings: Vec<Option<Ruling>>,
    out_of: u32,
}

/// A test as it stood before a ruling was made or undone.
struct Before {
    standing: Standing,
    marks: MarksBefore,
}

impl DeskView {
    /// Goes on to the answer after `shown`.
    pub async fn rule(
        self,
        teacher: &Teacher<'_>,
        subjects: Vec<Subject>,
        mark: Marks,
        shown: Option<DeskKey>,
    ) -> Result<Show, Refusal> {
        let ruling = NewRuling {
            student: self.student_id(),
            subjects,
            mark: Some(mark),
        };
        let changed = self.add_ruling(teacher, &ruling).await?;
        let news = t!(self.lang, "desk-changed", count = changed);
        Ok(self.reload(teacher).await?.show_after(shown, news).await)
    }

    pub async fn drop_question(self, teacher: &Teacher<'_>, card: u32) -> Result<Show, Refusal> {
        let ruling = NewRuling {
            student: None,
            subjects: vec![Subject { card, typed: None }],
            mark: None,
        };
        self.add_ruling(teacher, &ruling).await?;
        let view = self.reload(teacher).await?;
        let out_of = (view.test.length as usize).saturating_sub(view.answers.dropped_count());
        let news = t!(view.lang, "desk-out-of", total = out_of);
        Ok(view.show_after(None, news).await)
    }

    pub async fn undo(self, teacher: &Teacher<'_>, ruling: RulingId) -> Result<Show, Refusal> {
        let parts = self.answers.ruling(ruling);
        let first = parts
            .first()
            .ok_or_else(|| refusal!(self.lang, "desk-ruling-gone"))?;
        let key = self.answers.key_of(&first.subject);
        let subjects = Vec::from_iter(parts.iter().map(|part| part.subject.clone()));
        let changed = self.remove_ruling(teacher, ruling, &subjects).await?;
        let news = match key.is_question() {
            true => t!(self.lang, "desk-counts-again"),
            false => t!(self.lang, "desk-undone", count = changed),
        };
        let view = self.reload(teacher).await?;
        Ok(match subjects.len() {
            1 => view.show(key, news).await,
            _ => view.show_after(None, news).await,
        })
    }

    /// The ruling also holds for later answers. What stands already is not ruled twice. Returns how
    /// many marks have changed.
    pub async fn add_ruling(
        &self,
        teacher: &Teacher<'_>,
        ruling: &NewRuling,
    ) -> Result<usize, Refusal> {
        let action = Action::begin(teacher).await?;
        let mut batch = None;
        let mut changed = 0;
        for test in &self.family {
            let before = self.before(&action, test, &ruling.subjects).await?;
            let stands = |old: &Ruling| old.student == ruling.student && old.mark == ruling.mark;
            let subjects = ruling.subjects.iter().zip(&before.standing.rulings);
            let subjects = subjects.filter(|(_, old)| !old.as_ref().is_some_and(stands));
            let subjects = Vec::from_iter(subjects.map(|(subject, _)| subject.clone()));
            if subjects.is_empty() {
                continue;
            } else if ruling.mark.is_none() && before.standing.out_of <= 1 {
                return Err(refusal!(self.lang, "desk-last-question"));
            }
            let new = NewRuling {
                subjects,
                ..*ruling
            };
            batch = Some(action.add_ruling(test, &new, batch).await?);
            changed += self
                .settle(teacher, &action, test, &ruling.subjects, before)
                .await?;
        }
        action.commit().await.map(|()| changed)
    }

    /// Returns how many marks have changed.
    async fn remove_ruling(
        &self,
        teacher: &Teacher<'_>,
        id: RulingId,
        subjects: &[Subject],
    ) -> Result<usize, Refusal> {
        let action = Action::begin(teacher).await?;
        let mut changed = 0;
        for test in &self.family {
            let before = self.before(&action, test, subjects).await?;
            action.remove_ruling(test.id, id).await?;
            changed += self
                .settle(teacher, &action, test, subjects, before)
                .await?;
        }
        action.commit().await.map(|()| changed)
    }

    async fn standing(
        &self,
        action: &Action<'_>,
        test: &Test,
        subjects: &[Subject],
    ) -> Result<Standing, Refusal> {
        let rulings = action.rulings(test.id, self.student_id()).await?;
        let dropped = rulings
            .iter()
            .filter(|ruling| ruling.mark.is_none())
            .count();
        let subjects = subjects.to_vec();
        let marking = test.marking;
        Ok(Standing {
            rulings: offload::run_urgent(move || Ruling::holding(rulings, &subjects, marking))
                .await,
            out_of: test.length.saturating_sub(dropped as u32),
        })
    }

    async fn before(
        &self,
        action: &Action<'_>,
        test: &Test,
        subjects: &[Subject],
    ) -> Result<Before, Refusal> {
        let cards = subjects.iter().map(|subject| subject.card).collect();
        let marks = MarksBefore::take(action, test, cards).await?;
        let standing = self.standing(action, test, subjects).await?;
        Ok(Before { standing, marks })
    }

    /// Writes the history, and counts the marks that have changed.
    async fn settle(
        &self,
        teacher: &Teacher<'_>,
        action: &Action<'_>,
        test: &Test,
        subjects: &[Subject],
        Before {
            standing: old,
            marks,
        }: Before,
    ) -> Result<usize, Refusal> {
        let student = self.student_id();
        let new = self.standing(action, test, subjects).await?;
        let line = |(index, subject): (usize, &Subject)| {
            // An answer with no ruling is wrong, so saying that it is wrong is no change.
            let [before, after] = [&old, &new].map(|standing| match subject.typed {
                Some(_) => standing.rulings[index]
                    .as_ref()?
                    .mark
                    .filter(|&mark| mark != Marks::WRONG),
                None => Some(Marks(2 * standing.out_of)),
            });
            let topic = match subject.typed {
                Some(_) => Topic::Ruling,
                None => Topic::Total,
            };
            (before != after).then(|| Change {
                student,
                card: Some(subject.card),
                typed: subject.typed.clone(),
                ..Change::new(topic, before, after).in_test(test.id)
            })
        };
        let mut lines = Vec::from_iter(subjects.iter().enumerate().filter_map(line));
        let marks = marks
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

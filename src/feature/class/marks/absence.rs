//! A graded test that a student has missed, and the make-up or excusal that settles it.

use serde::{Deserialize, Serialize};

use super::entered::{self, Decision};
use super::links::ShowTests;
use super::listed::still_listed;
use crate::command::Show;
use crate::feature::class::naming::{kind, named, real_name};
use crate::feature::class::setting::allow::{Grant, grant};
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::model::{ControlId, Lang, Refusal, TestId, UserId, control, limits};
use crate::render::text::{clip, dotted};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Entry, Input, Menu, Screen, Tone};
use crate::school::{Kind, Status, StudentResult};

/// A menu of the missing work among `results`.
pub fn menu<'a>(lang: Lang, results: impl IntoIterator<Item = &'a StudentResult>) -> Menu {
    let entry = |result: &StudentResult| {
        let test = result.test();
        let student = result.student();
        let label = dotted([
            student.name().to_owned(),
            test.name.clone(),
            kind(lang, test),
        ]);
        let absence = Absence {
            test: test.id,
            student: student.id,
            remedy: None,
        };
        let value = ControlId::from(absence).to_string();
        Entry::new(clip(&label, limits::ENTRY_TEXT), value)
    };
    let missing = results
        .into_iter()
        .filter(|result| result.status == Status::Missing);
    let entries = missing.take(limits::ENTRIES).map(entry);
    Menu::new(t!(lang, "absence-pick"), PickAbsence, entries)
}

control! {
    name: "class-absences";
    /// The menu. An entry's value is the id of an [`Absence`].
    pub struct PickAbsence;
}

fn picked(input: &Input) -> Option<Absence> {
    ControlId::parse(input.text())?.read()
}

impl Teach for PickAbsence {
    fn class_ref(&self, input: &Input) -> ClassRef {
        picked(input).map_or(ClassRef::Here, |absence| ClassRef::Test(absence.test))
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let absence = picked(&teacher.input).ok_or(Refusal::Stale)?;
        absence.run(teacher).await
    }
}

control! {
    name: "class-absence";
    #[derive(Clone, Copy)]
    pub struct Absence {
        test: TestId,
        student: UserId,
        /// `None` offers both remedies.
        remedy: Option<Remedy>,
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Remedy {
    MakeUp,
    Excusal,
}

impl Teach for Absence {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let test = teacher.test(self.test).await?;
        let member = still_listed(teacher, self.student)?;
        let student = member.on_discord();
        let name = real_name(&member);
        let title = named(lang, &test);
        let sitting = teacher.store().sitting(test.id, &student).await?;
        let status = sitting.map(|sitting| StudentResult::of(sitting, teacher.now()).status);
        if status != Some(Status::Missing) {
            return Err(refusal!(lang, "absence-settled", name = name, test = title));
        }
        let mut buttons = Vec::new();
        let news = match self.remedy {
            Some(Remedy::MakeUp) => grant(teacher, &test, &student, Grant::default()).await?,
            Some(Remedy::Excusal) => {
                entered::enter(teacher, &test, &student, Decision::Excused).await?
            }
            None => {
                let choose = |remedy| Self {
                    remedy: Some(remedy),
                    ..self
                };
                let make_up = Button::main(t!(lang, "button-make-up"), choose(Remedy::MakeUp));
                buttons.extend((test.kind != Kind::Live).then_some(make_up));
                let excuse = Button::plain(t!(lang, "button-excuse"), choose(Remedy::Excusal));
                buttons.push(excuse);
                t!(lang, "absence-missed", name = name, test = title)
            }
        };
        buttons.push(Button::plain(t!(lang, "list-title"), ShowTests(0)));
        let screen = Screen::new(Tone::Neutral, t!(lang, "absence-title"), news);
        Ok(screen.with_buttons(buttons).into())
    }
}

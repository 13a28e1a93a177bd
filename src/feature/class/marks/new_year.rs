//! "New year", which archives a class and starts its channel afresh.

use super::files::then_files;
use super::grades::{self, Graded};
use super::links::ShowRoster;
use crate::command::Show;
use crate::feature::class::action::Action;
use crate::feature::class::setting::close;
use crate::feature::class::teacher::{Teach, Teacher};
use crate::feature::confirm::Question;
use crate::model::{Refusal, control};
use crate::render::text::{label, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::school::Class;

control! {
    name: "class-new-year";
    #[derive(Clone, Copy, Debug)]
    pub struct NewYear;
}

impl Teach for NewYear {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let now = teacher.now();
        let old = &teacher.class;
        let mut action = Action::begin(teacher).await?;
        let mut tests = action.tests_in(old.channel).await?;
        tests.retain(|test| test.class == old.id);
        if let Some(test) = tests.iter().find(|test| test.released.is_none()) {
            let test = label(&test.name);
            return Err(refusal!(lang, "new-year-unreleased", test = test));
        }
        let students = old.students().count();
        if tests.is_empty() && students == 0 {
            return Err(refusal!(lang, "new-year-empty"));
        }
        let text = t!(
            lang,
            "new-year-ask",
            students = students,
            tests = tests.len()
        );
        let yes = Button::danger(t!(lang, "button-archive"), self);
        let question = Question::new(t!(lang, "button-new-year"), text, yes)
            .about((old.id, Vec::from_iter(tests.iter().map(|test| test.id))))
            .or(Button::plain(t!(lang, "button-cancel"), ShowRoster));
        if let Some(ask) = question.unless_agreed(teacher) {
            return Ok(ask);
        }
        for test in &tests {
            let sittings = action.sittings(test.id).await?;
            let has_extra_time = sittings.iter().any(|sitting| sitting.has_extra_time(now));
            if !test.has_ended(now) || has_extra_time {
                close(&mut action, test.id, now).await?;
            }
        }
        action
            .edit_class(|class| class.archived = Some(now))
            .await?;
        let id = action.class_of(old.space, old.channel).await?;
        action
            .save_class(&Class {
                id,
                locked: false,
                discord_role: None,
                archived: None,
                ..old.clone()
            })
            .await?;
        for member in old.teachers() {
            action.save_member(id, member).await?;
        }
        action.commit().await?;

        let files = grades::files(teacher, Graded::load(teacher, old).await?).await?;
        let done = t!(lang, "new-year-done");
        let roster = Button::main(t!(lang, "roster-title"), ShowRoster);
        let screen =
            Screen::new(Tone::Good, t!(lang, "button-new-year"), done).with_buttons([roster]);
        Ok(then_files(screen, small(&t!(lang, "grades-files")), files))
    }
}

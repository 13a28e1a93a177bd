//! `/class mark`: the marking desk, where a teacher rules on wrong answers.

mod accept;
mod answers;
mod control;
mod rule;
mod save;
mod screen;
mod view;

pub use accept::Accept;
pub use control::Desk;
pub use view::waiting;

use super::entered;
use super::links::ShowReport;
use super::listed::{listed, still_listed};
use crate::card::Marks;
use crate::command::{Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::model::{ControlId, Player, Refusal};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Input, Screen};
use answers::DeskAnswer;
use control::Act;
use view::DeskView;

command! {
    path: CLASS.sub("mark");
    pub struct Mark {
        test: Option<String> => suggest_tests,
        student: Option<Player>,
        score: Option<Text<20>>,
    }
}

impl Teach for Mark {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.find_test(self.test.as_deref()).await?;
        let student = match (&self.student, &self.score) {
            (Some(person), Some(score)) => {
                let lang = teacher.lang();
                let decision = entered::read(lang, score, test.out_of())?;
                let news = entered::enter(teacher, &test, person, decision).await?;
                let report = Button::plain(t!(lang, "report-title"), ShowReport(test.id));
                return Ok(Screen::untitled(news).with_buttons([report]).into());
            }
            (None, Some(_)) => return Err(Refusal::MissingOption("student")),
            (Some(person), None) => Some(listed(teacher, person)?),
            (None, None) => None,
        };
        let view = DeskView::load(teacher, test, student).await?;
        Ok(view.show_after(None, String::new()).await)
    }
}

impl Teach for Desk {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.test(self.test).await?;
        let student = self.student.map(|id| still_listed(teacher, id));
        let student = student.transpose()?;
        let picked = ControlId::parse(teacher.input.text()).and_then(|id| id.read::<Self>());
        let view = DeskView::load(teacher, test, student).await?;
        match (self.act, picked.map(|picked| picked.act)) {
            (Act::Open, _) => Ok(view.show_after(None, String::new()).await),
            (Act::Show(key), _) | (Act::PickAnswer | Act::PickQuestion, Some(Act::Show(key))) => {
                Ok(view.show(key, String::new()).await)
            }
            (Act::PickAnswer | Act::PickQuestion, _) => Err(Refusal::Stale),
            (Act::Rule(key, mark), _) => {
                let index = view.answers.index_of(key);
                let index = index.ok_or_else(|| refusal!(view.lang, "desk-answer-gone"))?;
                let subjects = vec![view.answers.items[index].subject()];
                view.rule(teacher, subjects, mark, Some(key)).await
            }
            (Act::RuleAccentSlips(mark), _) => {
                let slips = view.answers.accent_slips();
                let subjects = slips.map(DeskAnswer::subject).collect();
                view.rule(teacher, subjects, mark, None).await
            }
            (Act::RuleRestWrong, _) => {
                let subjects = view.answers.waiting().map(DeskAnswer::subject).collect();
                view.rule(teacher, subjects, Marks::WRONG, None).await
            }
            (Act::Drop(card), _) => view.drop_question(teacher, card).await,
            (Act::Undo(ruling), _) => view.undo(teacher, ruling).await,
            (Act::SaveToDeck(ruling), _) => view.save_to_deck(teacher, ruling).await,
        }
    }
}

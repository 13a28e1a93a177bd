//! `/class student`: one person's details and their page.

mod control;
mod edit;
mod page;
mod screen;

pub use control::OnStudent;
pub use page::{accommodations, details};

use super::links::ShowStudent;
use super::listed::still_listed;
use super::names::{MAX_REAL_NAME, read_name};
use crate::card::marking::Marking;
use crate::command::{Number, Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{Teach, Teacher};
use crate::model::{Player, Refusal, UserId, control};
use crate::render::text::{name, one_line};
use crate::render::wording::refusal;
use crate::school::{Member, Role};
use control::Act;
use edit::{ask_to_remove, edit, make_student, make_teacher, remove};
use screen::show;

command! {
    path: CLASS.sub("student");
    pub struct EditStudent {
        student: Player,
        name: Option<Text<MAX_REAL_NAME>>,
        number: Option<Text<30>>,
        time: Option<Number<100, 400>>,
        marking: Option<Marking>,
        remove: bool,
    }
}

impl Teach for EditStudent {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let person = &self.student;
        let real_name = self.name.map(|name| read_name(lang, &name)).transpose()?;
        let changes = real_name.is_some()
            || self.number.is_some()
            || self.time.is_some()
            || self.marking.is_some();
        let member = teacher.class.member(person);
        match (changes, self.remove, member.role) {
            (true, true, _) => return Err(refusal!(lang, "student-remove-alone")),
            (true, _, Role::Teacher) => {
                return Err(refusal!(lang, "student-teaches", name = name(person)));
            }
            (false, true, Role::Unlisted) => {
                return Err(refusal!(lang, "student-unlisted", name = name(person)));
            }
            (false, true, _) => return remove(teacher, &member).await,
            (false, false, _) => {
                // The page's buttons have only an id to go by.
                let space = teacher.class.space;
                teacher.store().note_name(space, person).await?;
                return show(teacher, person, String::new()).await;
            }
            (true, false, _) => {}
        }
        let change = |member: &mut Member| {
            member.enrol();
            member.name_fixed |= real_name.is_some();
            member.real_name = real_name.or(member.real_name.take());
            member.number = self
                .number
                .map(|number| one_line(&number))
                .or(member.number.take());
            member.time_percent = self.time.map_or(member.time_percent, u16::from);
            member.marking = self.marking.or(member.marking);
        };
        edit(teacher, person, change).await
    }
}

control! {
    name: "class-students";
    /// One of the class list's menus.
    #[derive(Clone, Copy, Debug)]
    pub struct PickStudent {
        /// Discord wants each menu of a message to have an id of its own.
        pub row: u8,
        pub removes: bool,
    }
}

impl Teach for PickStudent {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let student = UserId(teacher.input.text().parse().map_err(|_| Refusal::Stale)?);
        let act = if self.removes { Act::Remove } else { Act::Show };
        OnStudent(student, act).run(teacher).await
    }
}

impl Teach for ShowStudent {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        OnStudent(self.0, Act::Show).run(teacher).await
    }
}

impl Teach for OnStudent {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let Self(id, act) = self;
        let space = teacher.class.space;
        let person = teacher.store().known_player(space, id).await?;
        let person = &person.ok_or_else(|| refusal!(teacher.lang(), "student-gone"))?;
        match act {
            Act::Show => show(teacher, person, String::new()).await,
            Act::ClearAccommodations => {
                let clear = |member: &mut Member| {
                    member.time_percent = Member::USUAL_TIME;
                    member.marking = None;
                };
                edit(teacher, person, clear).await
            }
            Act::Remove => ask_to_remove(teacher, &*still_listed(teacher, id)?).await,
            Act::MakeStudent => make_student(teacher, person).await,
            Act::MakeTeacher => make_teacher(teacher, person, false).await,
            Act::MakeTeacherEverywhere => make_teacher(teacher, person, true).await,
        }
    }
}

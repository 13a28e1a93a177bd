//! `/class student`: one person's details and their page.

mod page;
mod place;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use page::{accommodations, details};

use super::grades::Graded;
use super::history::ShowHistory;
use super::links::{ShowRoster, ShowStudent};
use super::names::{MAX_REAL_NAME, read_name};
use crate::card::marking::Marking;
use crate::command::{Number, Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::real_name;
use crate::feature::class::teacher::{Teach, Teacher};

use crate::model::{Player, Refusal, UserId, control};
use crate::offload;
use crate::render::text::{name, one_line};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, Screen, Tone};
use crate::school::{Member, Role};
use page::StudentPage;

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
            (false, true, _) => return place::remove(teacher, &member).await,
            (false, false, _) => {
                // The page's buttons have only an id to go by.
                teacher
                    .store()
                    .note_name(teacher.class.space, person)
                    .await?;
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
        OnStudent(student, if self.removes { Act::Remove } else { Act::Show })
            .run(teacher)
            .await
    }
}

control! {
    name: "student";
    /// A button on a student's page.
    #[derive(Clone, Copy, Debug)]
    pub struct OnStudent(UserId, Act);
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Act {
    Show,
    ClearAccommodations,
    Remove,
    MakeStudent,
    MakeTeacher,
    MakeTeacherEverywhere,
}

impl Teach for ShowStudent {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        OnStudent(self.0, Act::Show).run(teacher).await
    }
}

impl Teach for OnStudent {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let Self(id, act) = self;
        let person = teacher
            .store()
            .known_player(teacher.class.space, id)
            .await?;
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
            Act::Remove => place::ask_to_remove(teacher, &*still_listed(teacher, id)?).await,
            Act::MakeStudent => place::make_student(teacher, person).await,
            Act::MakeTeacher => place::make_teacher(teacher, person, false).await,
            Act::MakeTeacherEverywhere => place::make_teacher(teacher, person, true).await,
        }
    }
}

/// For someone whom a command names.
pub fn listed(teacher: &Teacher<'_>, person: &Player) -> Result<Arc<Member>, Refusal> {
    still_listed(teacher, person.id)
        .map_err(|_| refusal!(teacher.lang(), "student-unlisted", name = name(person)))
}

/// For someone whom an old button names.
pub fn still_listed(teacher: &Teacher<'_>, id: UserId) -> Result<Arc<Member>, Refusal> {
    let student = teacher.class.students().find(|student| student.id == id);
    student
        .cloned()
        .ok_or_else(|| refusal!(teacher.lang(), "student-gone"))
}

async fn edit(
    teacher: &Teacher<'_>,
    person: &Player,
    change: impl FnOnce(&mut Member) + Send,
) -> Result<Show, Refusal> {
    let action = Action::begin(teacher).await?;
    let member = action.edit_member(person, change).await?;
    action.commit().await?;
    let saved = t!(teacher.lang(), "student-saved");
    // Having made themselves a student, they may no longer see the page.
    if member.id == teacher.caller.player.id && member.role == Role::Student {
        return Ok(Screen::untitled(saved).into());
    }
    show(teacher, person, saved).await
}

/// With `news` of a change, the class is read again.
async fn show(teacher: &Teacher<'_>, person: &Player, news: String) -> Result<Show, Refusal> {
    let lang = teacher.lang();
    let id = person.id;
    let class = match news.is_empty() {
        true => teacher.class.clone(),
        false => teacher.reload().await?,
    };
    let button = |label, act| Button::plain(label, OnStudent(id, act));
    let mut buttons = vec![
        Button::plain(t!(lang, "roster-title"), ShowRoster),
        Button::plain(
            t!(lang, "history-title"),
            ShowHistory {
                student: Some(id),
                page: 0,
            },
        ),
    ];
    let former = place::former_marks(teacher, &class, person).await?;
    let Some(row) = class.students().position(|student| student.id == id) else {
        let member = class.member(person);
        let about = match member.role {
            Role::Teacher => t!(lang, "student-is-teacher", name = real_name(&member)),
            _ => t!(lang, "student-is-unlisted", name = real_name(&member)),
        };
        buttons.push(button(t!(lang, "button-make-student"), Act::MakeStudent));
        buttons.push(button(t!(lang, "button-make-teacher"), Act::MakeTeacher));
        let body = Body::new(lang)
            .text(news)
            .text(about)
            .headed(t!(lang, "student-former-marks"), former);
        let screen = Screen::new(Tone::Neutral, t!(lang, "roster-title"), body.finish());
        return Ok(screen.with_buttons(buttons).into());
    };
    let page = StudentPage::load(teacher, Graded::load(teacher, &class).await?, row).await?;
    let offers = [
        (
            page.student().has_accommodations(),
            t!(lang, "button-clear-accommodations"),
            Act::ClearAccommodations,
        ),
        (true, t!(lang, "button-make-teacher"), Act::MakeTeacher),
    ];
    buttons.extend(
        offers
            .into_iter()
            .filter(|(is_due, ..)| *is_due)
            .map(|(_, label, act)| button(label, act)),
    );
    Ok(offload::run(move || page.screen(news, former))
        .await?
        .with_buttons(buttons)
        .into())
}

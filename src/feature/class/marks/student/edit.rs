//! Changes a person's details, or makes the person a student, a teacher or neither.

use super::control::{Act, OnStudent};
use super::screen::show;
use crate::command::Show;
use crate::feature::class::action::Action;
use crate::feature::class::marks::links::{ShowRoster, ShowStudent};
use crate::feature::class::naming::real_name;
use crate::feature::class::teacher::Teacher;
use crate::feature::confirm::Question;
use crate::model::{Player, Refusal};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::school::{Member, Role};

pub async fn edit(
    teacher: &Teacher<'_>,
    person: &Player,
    change: impl FnOnce(&mut Member) + Send,
) -> Result<Show, Refusal> {
    let action = Action::begin(teacher).await?;
    let member = action.edit_member(person, change).await?;
    action.commit().await?;
    let saved = t!(teacher.lang(), "student-saved");
    // A teacher who has just become a student may no longer see the page.
    if member.id == teacher.caller.player.id && member.role == Role::Student {
        return Ok(Screen::untitled(saved).into());
    }
    show(teacher, person, saved).await
}

pub async fn make_student(teacher: &Teacher<'_>, person: &Player) -> Result<Show, Refusal> {
    check_not_last_teacher(teacher, &teacher.class.member(person))?;
    let change = |member: &mut Member| {
        member.role = Role::Unlisted;
        member.enrol();
    };
    edit(teacher, person, change).await
}

/// Asks first. `everywhere` is all of the teacher's classes in the server.
pub async fn make_teacher(
    teacher: &Teacher<'_>,
    person: &Player,
    everywhere: bool,
) -> Result<Show, Refusal> {
    let lang = teacher.lang();
    let others = teacher.other_classes().await?;
    let yes = |label, act| Button::danger(label, OnStudent(person.id, act));
    let here = yes(t!(lang, "button-make-teacher"), Act::MakeTeacher);
    let all = yes(
        t!(lang, "button-all-my-classes"),
        Act::MakeTeacherEverywhere,
    );
    let name = real_name(&teacher.class.member(person));
    let text = t!(lang, "student-ask-teacher", name = name);
    let question = question(teacher, person, text, here).also((!others.is_empty()).then_some(all));
    if let Some(ask) = question.unless_agreed(teacher) {
        return Ok(ask);
    }
    let appoint = |member: &mut Member| {
        if member.role != Role::Teacher {
            member.role = Role::Teacher;
            member.invited = true;
            // What Discord allows them is not known until their first `/class`.
            member.moderator = false;
        }
    };
    let action = Action::begin(teacher).await?;
    for class in others.iter().filter(|_| everywhere).chain([&teacher.class]) {
        action.edit_member_in(class, person, appoint).await?;
    }
    action.commit().await?;
    show(teacher, person, t!(lang, "student-saved")).await
}

pub async fn ask_to_remove(teacher: &Teacher<'_>, member: &Member) -> Result<Show, Refusal> {
    let lang = teacher.lang();
    let text = t!(lang, "student-ask-remove", name = real_name(member));
    let yes = Button::danger(t!(lang, "button-remove"), OnStudent(member.id, Act::Remove));
    match question(teacher, &member.on_discord(), text, yes).unless_agreed(teacher) {
        Some(ask) => Ok(ask),
        None => remove(teacher, member).await,
    }
}

pub async fn remove(teacher: &Teacher<'_>, member: &Member) -> Result<Show, Refusal> {
    check_not_last_teacher(teacher, member)?;
    let lang = teacher.lang();
    let action = Action::begin(teacher).await?;
    action
        .edit_member(&member.on_discord(), |member| member.role = Role::Unlisted)
        .await?;
    action.commit().await?;
    let roster = Button::plain(t!(lang, "roster-title"), ShowRoster);
    let screen = Screen::untitled(t!(lang, "student-removed", name = real_name(member)));
    Ok(screen.with_buttons([roster]).into())
}

fn question(teacher: &Teacher<'_>, person: &Player, text: String, yes: Button) -> Question {
    let back = Button::plain(t!(teacher.lang(), "button-cancel"), ShowStudent(person.id));
    Question::new(String::new(), text, yes).or(back)
}

/// Only Manage Server can reach a class that has lost its teachers.
fn check_not_last_teacher(teacher: &Teacher<'_>, member: &Member) -> Result<(), Refusal> {
    if member.role == Role::Teacher
        && teacher.class.teachers().count() == 1
        && !teacher.caller.manager
    {
        return Err(refusal!(teacher.lang(), "student-last-teacher"));
    }
    Ok(())
}

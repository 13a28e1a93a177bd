//! `/class roster`: who is in the class.

mod join;

use std::sync::Arc;

pub use join::{Invite, JoinClass};

use super::files::{csv, student_header, student_row, then_files};
use super::history;
use super::links::ShowRoster;
use super::new_year::NewYear;
use super::student::{PickStudent, accommodations, details};
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::real_name;
use crate::feature::class::teacher::{Teach, Teacher};
use crate::feature::confirm::Question;
use crate::model::{Door, Lang, Player, Refusal, RoleId, control, limits};
use crate::offload;
use crate::render::sheet::Sheet;
use crate::render::text::{clip, dotted, lines, one_line, small};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, Entry, Menu, Screen, Tone};
use crate::school::{Class, Member, Role};

/// A larger role is hardly one class, and "Remind" would ping them all.
const MAX_ENROLLED_AT_ONCE: usize = 1000;

command! {
    path: CLASS.sub("roster");
    pub struct Roster {
        role: Option<RoleId>,
    }
}

impl Teach for Roster {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let Some(role) = self.role else {
            return ShowRoster.run(teacher).await;
        };
        let people = with_role(teacher, role).await?;
        let action = Action::begin(teacher).await?;
        action
            .edit_class(|class| class.discord_role = Some(role))
            .await?;
        let mut added = 0;
        for person in &people {
            let enrol = |member: &mut Member| {
                added += usize::from(member.role == Role::Unlisted);
                member.enrol();
            };
            action.edit_member(person, enrol).await?;
        }
        action.commit().await?;
        let count = without_role(&teacher.class, &people).len();
        let enrolled = t!(lang, "roster-enrolled", count = added);
        let others = (count > 0).then(|| t!(lang, "roster-without-role", count = count));
        let news = lines([enrolled].into_iter().chain(others));
        let offer = (count > 0)
            .then(|| Button::plain(t!(lang, "button-take-off"), OnRoster::KeepOnly(role)));
        show(lang, teacher.reload().await?, news, offer).await
    }
}

impl Teach for ShowRoster {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        show(teacher.lang(), teacher.class.clone(), String::new(), None).await
    }
}

async fn with_role(teacher: &Teacher<'_>, role: RoleId) -> Result<Vec<Player>, Refusal> {
    let lang = teacher.lang();
    let guild = teacher.caller.place.guild.ok_or(Refusal::Stale)?;
    let people = teacher.services.front.members(guild, role, lang).await?;
    match people.len() {
        0 => Err(refusal!(lang, "roster-empty-role")),
        1..=MAX_ENROLLED_AT_ONCE => Ok(people),
        count => Err(refusal!(
            lang,
            "roster-large-role",
            count = count,
            most = MAX_ENROLLED_AT_ONCE
        )),
    }
}

fn without_role<'a>(class: &'a Class, people: &[Player]) -> Vec<&'a Arc<Member>> {
    class
        .students()
        .filter(|student| people.iter().all(|person| person.id != student.id))
        .collect()
}

control! {
    name: "roster";
    /// A button of the class list.
    #[derive(Clone, Copy, Debug)]
    pub enum OnRoster {
        Lock(bool),
        ChooseWhomToRemove,
        /// Takes off those without the role.
        KeepOnly(RoleId),
    }
}

impl Teach for OnRoster {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let class = &teacher.class;
        let cancel = Button::plain(t!(lang, "button-cancel"), ShowRoster);
        let news = match self {
            Self::Lock(locked) => {
                let action = Action::begin(teacher).await?;
                action.edit_class(|class| class.locked = locked).await?;
                action.commit().await?;
                t!(lang, "student-saved")
            }
            Self::ChooseWhomToRemove => {
                let screen =
                    Screen::untitled(t!(lang, "roster-remove-whom")).with_buttons([cancel]);
                return Ok(with_students(lang, screen, class, true).into());
            }
            Self::KeepOnly(role) => {
                let leavers = without_role(class, &with_role(teacher, role).await?);
                let names = leavers.iter().map(|student| name_row(student));
                let text = Body::new(lang).headed(t!(lang, "roster-take-off-ask"), names);
                let yes = Button::danger(t!(lang, "button-take-off"), self);
                let question = Question::new(t!(lang, "roster-title"), text.finish(), yes)
                    .about(Vec::from_iter(leavers.iter().map(|student| student.id)))
                    .or(cancel);
                if !leavers.is_empty()
                    && let Some(ask) = question.unless_agreed(teacher)
                {
                    return Ok(ask);
                }
                let action = Action::begin(teacher).await?;
                for student in &leavers {
                    action
                        .edit_member(&student.on_discord(), |member| member.role = Role::Unlisted)
                        .await?;
                }
                action.commit().await?;
                t!(lang, "roster-taken-off", count = leavers.len())
            }
        };
        show(lang, teacher.reload().await?, news, None).await
    }
}

async fn show(
    lang: Lang,
    class: Class,
    news: String,
    offer: Option<Button>,
) -> Result<Show, Refusal> {
    offload::run(move || {
        let row = |student: &Arc<Member>| {
            dotted([
                name_row(student),
                details(student),
                accommodations(lang, student),
            ])
        };
        let count = class.students().count();
        let state = match class.door() {
            Door::Open => t!(lang, "roster-tip"),
            Door::Role(role) => t!(lang, "roster-by-role", role = format!("<@&{}>", role.0)),
            Door::Locked => t!(lang, "roster-locked"),
        };
        let lock = match class.locked {
            true => t!(lang, "button-unlock"),
            false => t!(lang, "button-lock"),
        };
        let body = Body::new(lang)
            .text(news)
            .text(t!(lang, "roster-size", count = count))
            .list(class.students().map(row))
            .headed(
                t!(lang, "roster-teachers"),
                class.teachers().map(|teacher| name_row(teacher)),
            )
            .text(small(&state));
        let title = t!(lang, "roster-title");
        let file = body
            .overflows()
            .then(|| csv(&title, &sheet(lang, &class)))
            .transpose()?;
        let mut buttons = vec![
            Button::main(t!(lang, "button-invite"), Invite),
            Button::plain(lock, OnRoster::Lock(!class.locked)),
            history::button(lang, None),
        ];
        if count > 0 {
            let label = t!(lang, "button-remove-student");
            buttons.push(Button::plain(label, OnRoster::ChooseWhomToRemove));
        }
        buttons.push(Button::plain(t!(lang, "button-new-year"), NewYear));
        let screen = Screen::new(Tone::Neutral, title, body.finish())
            .with_buttons(offer)
            .with_buttons(buttons);
        let screen = with_students(lang, screen, &class, false);
        Ok(match file {
            Some(file) => then_files(screen, small(&t!(lang, "roster-file")), [file]),
            None => screen.into(),
        })
    })
    .await
}

fn name_row(member: &Member) -> String {
    format!("• {}", real_name(member))
}

/// Adds as many menus of the students as the screen has rows for.
fn with_students(lang: Lang, screen: Screen, class: &Class, removes: bool) -> Screen {
    let name = |student: &Member| clip(&one_line(student.name()), limits::ENTRY_TEXT);
    let menu = |(row, group): (u8, &[&Arc<Member>])| {
        let placeholder = match (row, removes) {
            (0, false) => t!(lang, "roster-pick"),
            (0, true) => t!(lang, "button-remove-student"),
            _ => t!(lang, "roster-pick-from", name = name(group[0])),
        };
        let entries = group
            .iter()
            .map(|student| Entry::new(name(student), student.id.0.to_string()));
        Menu::new(placeholder, PickStudent { row, removes }, entries)
    };
    let students = Vec::from_iter(class.students());
    let free = limits::ROWS - screen.rows.len();
    (0..)
        .zip(students.chunks(limits::ENTRIES).take(free))
        .map(menu)
        .fold(screen, Screen::with_menu)
}

fn sheet(lang: Lang, class: &Class) -> Sheet {
    let row = |student: &Arc<Member>| {
        let number = student.number.clone().into();
        student_row(student, [number, student.nickname.clone().into()])
    };
    let columns = [t!(lang, "column-number"), t!(lang, "column-nickname")];
    Sheet {
        name: t!(lang, "roster-title"),
        header: student_header(lang, columns),
        rows: class.students().map(row).collect(),
    }
}

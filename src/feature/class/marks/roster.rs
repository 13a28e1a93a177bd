//! The class list, and the ways onto it.

use serde::{Deserialize, Serialize};

use super::files::{csv, student_header, student_row};
use super::real_name;
use super::student::{PickStudent, accommodations, details};
use crate::card::tidy;
use crate::command::{Call, Handler, Show, command};
use crate::feature::class::CLASS;
use crate::front::Audience;
use crate::model::{Control, Lang, Refusal, RoleId, limits};
use crate::offload;
use crate::render::sheet::Sheet;
use crate::render::text::{clip, dotted, fitted, how_many_fit, label, one_line, paragraphs, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Entry, Field, Form, Menu, Screen, Tone};
use crate::store::marks::{Joined, Student};

pub const MAX_REAL_NAME: u16 = 60;
/// A larger role is hardly one class, and "Remind" would ping them all.
const MAX_ENROLLED_AT_ONCE: usize = 1000;
const LIST_ROOM: usize = 3400;

command! {
    path: CLASS.sub("roster");
    pub struct Roster {
        role: Option<RoleId>,
    }
}

impl Handler for Roster {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (caller, lang) = (&call.caller, call.lang());
        let Some((guild, role)) = caller.place.guild.zip(self.role) else {
            return Ok(show(call, String::new()).await?.into());
        };
        let members = call.services.front.members(guild, role, lang).await?;
        let (count, most) = (members.len(), MAX_ENROLLED_AT_ONCE);
        if count == 0 {
            return Err(refusal!(lang, "roster-empty-role"));
        }
        if count > most {
            return Err(refusal!(
                lang,
                "roster-large-role",
                count = count,
                most = most
            ));
        }
        let added = call.store().enrol(caller, members).await?;
        let news = t!(lang, "roster-enrolled", count = added);
        Ok(show(call, news).await?.into())
    }
}

pub async fn show(call: &Call, news: String) -> Result<Screen, Refusal> {
    let lang = call.lang();
    let students = call.store().roster(call.caller.place.channel).await?;
    offload::run(move || screen(lang, &students, news)).await
}

fn screen(lang: Lang, students: &[Student], news: String) -> Result<Screen, Refusal> {
    let row = |student| {
        let name = format!("• {}", real_name(student));
        dotted([name, details(student), accommodations(lang, student)])
    };
    let rows: Vec<String> = students.iter().map(row).collect();
    let title = t!(lang, "roster-title");
    let overflow = how_many_fit(&rows, LIST_ROOM) < rows.len();
    let file = overflow.then(|| csv(&title, &sheet(lang, students)));
    let body = paragraphs([
        news,
        t!(lang, "roster-size", count = students.len()),
        fitted(lang, rows, LIST_ROOM),
        small(&t!(lang, "roster-tip")),
    ]);
    let screen = Screen::new(Tone::Neutral, title, body)
        .with_files(file.transpose()?)
        .with_buttons([Button::main(t!(lang, "button-invite"), Invite)]);
    let groups = students.chunks(limits::ENTRIES).take(limits::ROWS - 1);
    let menus = (0..).zip(groups).map(|(row, group)| menu(lang, row, group));
    Ok(menus.fold(screen, Screen::with_menu))
}

fn menu(lang: Lang, row: u8, group: &[Student]) -> Menu {
    let name = |student: &Student| clip(&one_line(&student.name), MAX_REAL_NAME.into());
    let first = group.first().map(name).unwrap_or_default();
    let placeholder = match row {
        0 => t!(lang, "roster-pick"),
        _ => t!(lang, "roster-pick-from", name = first),
    };
    let entry = |student| Entry::new(name(student), student.id.0.to_string());
    Menu::new(placeholder, PickStudent { row }, group.iter().map(entry))
}

fn sheet(lang: Lang, students: &[Student]) -> Sheet {
    let row = |student: &Student| {
        let (number, nickname) = (student.number.clone(), student.nickname.clone());
        student_row(student, [number.into(), nickname.into()])
    };
    let columns = [t!(lang, "column-number"), t!(lang, "column-nickname")];
    Sheet {
        name: t!(lang, "roster-title"),
        header: student_header(lang, columns),
        rows: students.iter().map(row).collect(),
    }
}

/// "Invite": posts "Join".
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Invite;

impl Control for Invite {
    const NAME: &str = "class-invite";
}

impl Handler for Invite {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.services.servers.public_lang(&call.caller);
        let (title, body) = (t!(lang, "roster-join-title"), t!(lang, "roster-invitation"));
        let join = Button::main(t!(lang, "button-join"), JoinClass::OpenForm);
        let screen = Screen::new(Tone::Waiting, title, body);
        Ok(screen.with_buttons([join]).into())
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum JoinClass {
    OpenForm,
    SendName,
}

impl Control for JoinClass {
    const NAME: &str = "class-join";
}

impl Handler for JoinClass {
    fn audience(&self) -> Audience {
        match self {
            Self::OpenForm => Audience::Immediate,
            Self::SendName => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        if let Self::OpenForm = self {
            let field = Field::line("name", t!(lang, "roster-your-name"), MAX_REAL_NAME);
            return Ok(Form::new(t!(lang, "roster-join-title"), Self::SendName, [field]).into());
        }
        let name = read_name(lang, call.input.text())?;
        let remark = match call.store().join_class(&call.caller, name.clone()).await? {
            Joined::AsAsked => t!(lang, "roster-joined", name = label(&name)),
            Joined::Named(name) => t!(lang, "roster-name-is-set", name = label(&name)),
            Joined::Teacher => return Err(refusal!(lang, "roster-you-teach")),
        };
        Ok(Screen::remark(remark).into())
    }
}

pub fn read_name(lang: Lang, typed: &str) -> Result<String, Refusal> {
    match one_line(&tidy(typed)) {
        name if name.contains(char::is_alphanumeric) => Ok(name),
        _ => Err(refusal!(lang, "roster-empty-name")),
    }
}

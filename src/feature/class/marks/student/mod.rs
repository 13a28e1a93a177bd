//! `/class student`: one student's details and their page.

mod page;

use serde::{Deserialize, Serialize};

pub use page::{accommodations, details};

use super::grades::{Gradebook, Missing};
use super::real_name;
use super::roster::{self, MAX_REAL_NAME, read_name};
use crate::card::marking::Marking;
use crate::command::{Call, Handler, Number, Show, Text, command};
use crate::feature::class::CLASS;
use crate::model::{Control, Player, Refusal, Time, UserId};
use crate::offload;
use crate::render::text::{name, one_line};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::store::marks::{Student, StudentChange};
use page::Page;

const WEAKEST_WORDS: u32 = 8;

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

impl Handler for EditStudent {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (caller, lang, person) = (&call.caller, call.lang(), self.student);
        let (store, channel, id) = (call.store(), caller.place.channel, person.id);
        if id == caller.player.id || store.is_teacher(channel, id).await? {
            return Err(refusal!(lang, "student-teaches", name = name(&person)));
        }
        let change = StudentChange {
            name: self.name.map(|name| read_name(lang, &name)).transpose()?,
            number: self.number.map(|number| one_line(&number)),
            time_percent: self.time.map(u16::from),
            marking: self.marking,
        };
        let mut news = String::new();
        if change == StudentChange::default() {
            let student = listed(call, &person).await?;
            if self.remove {
                return remove(call, &student).await;
            }
        } else if self.remove {
            return Err(refusal!(lang, "student-remove-alone"));
        } else {
            store.enrol(caller, vec![person]).await?;
            store.change_student(channel, id, change).await?;
            news = t!(lang, "student-saved");
        }
        show(call, id, news).await
    }
}

/// One of the class list's menus.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PickStudent {
    /// Discord wants each menu of a message to have an id of its own.
    pub row: u8,
}

impl Control for PickStudent {
    const NAME: &str = "class-students";
}

impl Handler for PickStudent {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let student = call.input.text().parse().map_err(|_| Refusal::Stale)?;
        show(call, UserId(student), String::new()).await
    }
}

/// A button on a student's page.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OnStudent(UserId, Act);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Act {
    Show,
    ShowRoster,
    ClearAccommodations,
    AskToRemove,
    Remove,
}

impl Control for OnStudent {
    const NAME: &str = "class-student";
}

impl Handler for OnStudent {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (Self(id, act), lang) = (self, call.lang());
        match act {
            Act::Show => show(call, id, String::new()).await,
            Act::ShowRoster => Ok(roster::show(call, String::new()).await?.into()),
            Act::ClearAccommodations => {
                let channel = call.caller.place.channel;
                call.store().clear_accommodations(channel, id).await?;
                show(call, id, t!(lang, "student-saved")).await
            }
            Act::AskToRemove => {
                let name = real_name(&still_listed(call, id).await?);
                let question = Screen::remark(t!(lang, "student-ask-remove", name = name));
                let remove = Button::danger(t!(lang, "button-remove"), Self(id, Act::Remove));
                let cancel = Button::plain(t!(lang, "button-cancel"), Self(id, Act::Show));
                Ok(question.with_buttons([remove, cancel]).into())
            }
            Act::Remove => remove(call, &still_listed(call, id).await?).await,
        }
    }
}

async fn find(call: &Call, id: UserId) -> Result<Option<Student>, Refusal> {
    let roster = call.store().roster(call.caller.place.channel).await?;
    Ok(roster.into_iter().find(|student| student.id == id))
}

/// For someone whom a command names.
pub async fn listed(call: &Call, person: &Player) -> Result<Student, Refusal> {
    let unlisted = || refusal!(call.lang(), "student-unlisted", name = name(person));
    find(call, person.id).await?.ok_or_else(unlisted)
}

/// For someone whom an old button names.
pub async fn still_listed(call: &Call, id: UserId) -> Result<Student, Refusal> {
    let gone = || refusal!(call.lang(), "student-gone");
    find(call, id).await?.ok_or_else(gone)
}

async fn remove(call: &Call, student: &Student) -> Result<Show, Refusal> {
    let (lang, channel) = (call.lang(), call.caller.place.channel);
    call.store().remove_student(channel, student.id).await?;
    let remark = t!(lang, "student-removed", name = real_name(student));
    let roster = Button::plain(
        t!(lang, "roster-title"),
        OnStudent(student.id, Act::ShowRoster),
    );
    Ok(Screen::remark(remark).with_buttons([roster]).into())
}

async fn show(call: &Call, id: UserId, news: String) -> Result<Show, Refusal> {
    let (store, channel, lang) = (call.store(), call.caller.place.channel, call.lang());
    let page = Page {
        lang,
        student: still_listed(call, id).await?,
        book: Gradebook::load(call, Time(0), Missing::Blank).await?,
        weakest: store.weakest_words(channel, id, WEAKEST_WORDS).await?,
        practice: store.practice(channel, id).await?,
    };
    let button = |label, act| Button::plain(label, OnStudent(id, act));
    let clear = button(
        t!(lang, "button-clear-accommodations"),
        Act::ClearAccommodations,
    );
    let buttons = [
        Some(button(t!(lang, "roster-title"), Act::ShowRoster)),
        page.student.has_accommodations().then_some(clear),
        Some(button(t!(lang, "button-remove"), Act::AskToRemove)),
    ];
    let screen = offload::run(move || page.screen(news)).await?;
    Ok(screen.with_buttons(buttons.into_iter().flatten()).into())
}

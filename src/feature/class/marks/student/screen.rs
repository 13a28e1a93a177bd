//! A person's page with its buttons, whether or not the person is a student.

use super::control::{Act, OnStudent};
use super::page::StudentPage;
use crate::command::Show;
use crate::feature::class::marks::grades::Graded;
use crate::feature::class::marks::history;
use crate::feature::class::marks::links::ShowRoster;
use crate::feature::class::naming::{real_name, titled};
use crate::feature::class::teacher::Teacher;
use crate::model::{Player, Refusal};
use crate::offload;
use crate::render::text::{channel, decimal, dotted};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};
use crate::school::{Class, Role, StudentResult};

/// With `news` of a change, the class is read again.
pub async fn show(teacher: &Teacher<'_>, person: &Player, news: String) -> Result<Show, Refusal> {
    let lang = teacher.lang();
    let id = person.id;
    let class = match news.is_empty() {
        true => teacher.class.clone(),
        false => teacher.reload().await?,
    };
    let button = |label, act| Button::plain(label, OnStudent(id, act));
    let mut buttons = vec![
        Button::plain(t!(lang, "roster-title"), ShowRoster),
        history::button(lang, Some(id)),
    ];
    let former = former_marks(teacher, &class, person).await?;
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
    if page.student().has_accommodations() {
        let label = t!(lang, "button-clear-accommodations");
        buttons.push(button(label, Act::ClearAccommodations));
    }
    buttons.push(button(t!(lang, "button-make-teacher"), Act::MakeTeacher));
    let screen = offload::run(move || page.screen(news, former)).await?;
    Ok(screen.with_buttons(buttons).into())
}

/// A row for each mark that the person has left behind in any of the teacher's classes.
async fn former_marks(
    teacher: &Teacher<'_>,
    here: &Class,
    person: &Player,
) -> Result<Vec<String>, Refusal> {
    let mut tests = Vec::new();
    for class in teacher.other_classes().await?.iter().chain([here]) {
        if class
            .find(person.id)
            .is_some_and(|member| member.role == Role::Unlisted)
        {
            tests.extend(teacher.store().tests(class.id).await?);
        }
    }
    let lang = teacher.lang();
    let row = |sitting| {
        let result = StudentResult::of(sitting, teacher.now());
        let score = format!("**{}**", decimal(lang, result.score()?));
        let test = result.test();
        Some(dotted([
            format!("• {}", titled(lang, test)),
            score,
            channel(test.channel),
        ]))
    };
    let sittings = teacher.store().sittings_of(person, &tests).await?;
    Ok(sittings.into_iter().filter_map(row).collect())
}

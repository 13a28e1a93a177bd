//! A class's history, on a screen and as a sheet.

use super::links::{ShowRoster, ShowStudent};
use crate::command::Show;
use crate::feature::class::naming::{date, kind_name};
use crate::feature::class::teacher::{Teach, Teacher};
use crate::model::{Keyword, Lang, Refusal, TestId, Time, UserId, control};
use crate::render::sheet::{Cell, Sheet};
use crate::render::text::{decimal, dotted, lines, literal, moment, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Pages, Screen, Tone};
use crate::school::{Class, Role, Topic, Value};
use crate::store::class::{HistoryLine, Lines};

const LINES_A_PAGE: usize = 8;
/// The screens go back so far, and a sheet as far as keeps its workbook within Discord's limit.
const LINES_SHOWN: u32 = 2000;
const LINES_A_SHEET: u32 = 40_000;

control! {
    name: "class-history";
    /// "History": the class's, or one student's.
    #[derive(Clone, Copy, Debug)]
    pub struct ShowHistory {
        student: Option<UserId>,
        page: usize,
    }
}

impl Teach for ShowHistory {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let store = teacher.store();
        let wanted = self.student.map_or(Lines::Overview, Lines::Student);
        let all = store.history(teacher.class.id, wanted, LINES_SHOWN).await?;
        let pages = Pages::even(all.len(), LINES_A_PAGE, self.page);
        let rows = all[pages.items.clone()]
            .iter()
            .map(|line| row(lang, &teacher.class, line));
        let body = match all.is_empty() {
            true => t!(lang, "history-empty"),
            false => Body::new(lang).list(rows).finish(),
        };
        let back = match self.student {
            Some(student) => Button::plain(t!(lang, "student-title"), ShowStudent(student)),
            None => Button::plain(t!(lang, "roster-title"), ShowRoster),
        };
        let title = dotted([t!(lang, "history-title"), pages.label()]);
        let screen = Screen::new(Tone::Neutral, title, body);
        let turns = pages.buttons(lang, |page| Self { page, ..self });
        Ok(screen.with_buttons(turns.into_iter().chain([back])).into())
    }
}

pub fn button(lang: Lang, student: Option<UserId>) -> Button {
    Button::plain(t!(lang, "history-title"), ShowHistory { student, page: 0 })
}

fn row(lang: Lang, class: &Class, line: &HistoryLine) -> String {
    let text = |text: &str| literal(text, 80);
    let value = |value| match value {
        &Value::Moment(time) => moment(time),
        value => text(&plain(lang, value, |_| String::new())),
    };
    let answer = line
        .typed
        .as_deref()
        .map(|typed| format!("“{}”", text(typed)));
    let about = [
        student(lang, class, line).as_deref().map(text),
        line.test_name.as_deref().map(text),
        line.test_kind.map(|kind| kind_name(lang, kind)),
        line.prompt
            .as_deref()
            .filter(|prompt| !prompt.is_empty())
            .map(text),
        answer,
    ];
    let change = format!(
        "{}: {} → **{}**",
        topic(lang, line.topic),
        value(&line.before),
        value(&line.after)
    );
    let who = dotted([text(&author(lang, line)), moment(line.at)]);
    lines([
        dotted(about.into_iter().flatten().chain([change])),
        small(&who),
    ])
}

/// The history of the whole class, or of one test.
pub async fn sheet(teacher: &Teacher<'_>, test: Option<TestId>) -> Result<Sheet, Refusal> {
    let lang = teacher.lang();
    let zone = teacher.zone();
    let value = |value: &Value| match *value {
        Value::Number(number) => Cell::Number(number),
        _ => plain(lang, value, |time| date(time, &zone)).into(),
    };
    let row = |line: &HistoryLine| {
        vec![
            Cell::Moment(line.at.in_zone(&zone)),
            author(lang, line).into(),
            student(lang, &teacher.class, line).into(),
            line.student.map(|id| format!("id{}", id.0)).into(),
            line.test_name.clone().into(),
            line.prompt.clone().into(),
            line.typed.clone().into(),
            topic(lang, line.topic).into(),
            value(&line.before),
            value(&line.after),
            line.test_kind.map(|kind| kind_name(lang, kind)).into(),
        ]
    };
    let mut rows = Vec::new();
    for line in teacher
        .store()
        .history(teacher.class.id, Lines::All(test), LINES_A_SHEET)
        .await?
    {
        rows.push(row(&line));
        tokio::task::coop::consume_budget().await;
    }
    Ok(Sheet {
        name: t!(lang, "sheet-changes"),
        header: vec![
            t!(lang, "column-time"),
            t!(lang, "column-by"),
            t!(lang, "column-student"),
            t!(lang, "column-id"),
            t!(lang, "column-test-name"),
            t!(lang, "column-prompt"),
            t!(lang, "column-given"),
            t!(lang, "column-change"),
            t!(lang, "column-before"),
            t!(lang, "column-after"),
            t!(lang, "column-kind"),
        ],
        rows,
    })
}

fn author(lang: Lang, line: &HistoryLine) -> String {
    line.author_name
        .clone()
        .unwrap_or_else(|| t!(lang, "history-by-student"))
}

fn student(lang: Lang, class: &Class, line: &HistoryLine) -> Option<String> {
    let name = line
        .student
        .and_then(|id| Some(class.find(id)?.name().to_owned()));
    line.personal
        .then(|| name.unwrap_or_else(|| t!(lang, "history-erased-student")))
}

fn topic(lang: Lang, topic: Topic) -> String {
    let topic = topic.name().replace(' ', "-");
    t!(lang, "history-topic", topic = topic)
}

fn plain(lang: Lang, value: &Value, time: impl Fn(Time) -> String) -> String {
    match value {
        Value::Nothing => "–".to_owned(),
        Value::Excused => t!(lang, "status-excused"),
        Value::Flag(true) => t!(lang, "history-yes"),
        Value::Flag(false) => t!(lang, "history-no"),
        Value::Number(number) => decimal(lang, number),
        Value::Moment(moment) => time(*moment),
        Value::Text(text) => text.clone(),
        Value::Role(Role::Student) => t!(lang, "role-student"),
        Value::Role(Role::Teacher) => t!(lang, "role-teacher"),
        Value::Role(Role::Unlisted) => t!(lang, "role-unlisted"),
    }
}

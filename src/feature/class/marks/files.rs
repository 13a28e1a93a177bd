//! What the class's spreadsheets share. A score is two numbers, since Excel reads "7/10" as a date.

use crate::card::Marks;
use crate::command::Show;
use crate::feature::class::teacher::Teacher;
use crate::model::Lang;
use crate::render::sheet::{self, Cell, Sheet, SheetError};
use crate::render::text::file_name;
use crate::render::wording::t;
use crate::render::{File, Screen};
use crate::school::Member;

pub fn csv(stem: &str, sheet: &Sheet) -> Result<File, SheetError> {
    Ok(File {
        name: file_name(stem, "csv"),
        bytes: sheet::csv(sheet)?,
    })
}

/// `title` names the file, and heads each printed page.
pub fn xlsx(title: &str, sheets: &[Sheet]) -> Result<File, SheetError> {
    Ok(File {
        name: file_name(title, "xlsx"),
        bytes: sheet::workbook(title, sheets)?,
    })
}

/// The name of the class's channel, for a file.
pub async fn class_name(teacher: &Teacher<'_>) -> String {
    let front = &teacher.services.front;
    let name = front.channel_name(teacher.class.channel).await;
    name.unwrap_or_else(|| t!(teacher.lang(), "class-channel-gone"))
}

/// A phone shows attachments above their message, so they follow in one of their own.
pub fn then_files(screen: Screen, note: String, files: impl IntoIterator<Item = File>) -> Show {
    Show::two(screen, Screen::untitled(note).with_files(files))
}

/// A header that begins with the columns of [`student_row`].
pub fn student_header(lang: Lang, rest: impl IntoIterator<Item = String>) -> Vec<String> {
    let identity = [t!(lang, "column-student"), t!(lang, "column-id")];
    identity.into_iter().chain(rest).collect()
}

/// Two students may share a name. The prefix keeps Excel from rounding the id as a number.
pub fn student_row(student: &Member, rest: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let identity = [student.name().to_owned(), format!("id{}", student.id.0)];
    identity.map(Cell::Text).into_iter().chain(rest).collect()
}

impl From<Marks> for Cell {
    fn from(marks: Marks) -> Self {
        Self::Number(marks.into())
    }
}

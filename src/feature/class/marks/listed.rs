//! Finds a student on the class list, or refuses.

use std::sync::Arc;

use crate::feature::class::teacher::Teacher;
use crate::model::{Player, Refusal, UserId};
use crate::render::text::name;
use crate::render::wording::refusal;
use crate::school::Member;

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

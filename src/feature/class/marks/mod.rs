//! A teacher's view of the class: who is in it, their marks, and corrections to those.

mod desk;
mod files;
mod grades;
mod list;
mod report;
mod roster;
mod student;

use std::sync::Arc;

use jiff::tz::TimeZone;

pub(super) use desk::Desk;
pub(super) use report::ShowReport;

use super::{CLASS, test_here};
use crate::command::{Call, Feature, Routes};
use crate::model::{Player, Refusal, TestId};
use crate::render::text::name;
use crate::render::wording::refusal;
use crate::store::class::Test;
use crate::store::marks::Student;

pub fn routes() -> Routes {
    Feature::new(())
        .observe(CLASS, note_teacher)
        .command::<roster::Roster>()
        .command::<student::EditStudent>()
        .command::<list::List>()
        .command::<report::Report>()
        .command::<desk::Mark>()
        .command::<desk::Accept>()
        .command::<grades::Grades>()
        .control::<roster::Invite>()
        .control::<roster::JoinClass>()
        .control::<student::PickStudent>()
        .control::<student::OnStudent>()
        .control::<list::PickTest>()
        .control::<ShowReport>()
        .control::<report::MoreAnswers>()
        .control::<Desk>()
        .control::<grades::ShowGrades>()
        .routes()
}

/// Discord decides who may use `/class`, so using it is what shows a teacher.
fn note_teacher(call: &Call) {
    let (services, teacher) = (Arc::clone(&call.services), call.caller.clone());
    call.services.tasks.spawn(async move {
        if let Err(error) = services.store.note_teacher(teacher).await {
            tracing::warn!("cannot note a teacher: {error}");
        }
    });
}

/// For a button that may stand on a message which students see.
async fn taught_test(call: &Call, test: TestId) -> Result<Test, Refusal> {
    let (channel, user) = (call.caller.place.channel, call.caller.player.id);
    if !call.store().is_teacher(channel, user).await? {
        return Err(refusal!(call.lang(), "marks-teachers-only"));
    }
    test_here(call, test).await
}

fn zone(call: &Call) -> TimeZone {
    call.services.servers.zone(call.caller.space())
}

/// As Markdown.
fn real_name(student: &Student) -> String {
    name(&Player {
        id: student.id,
        name: student.name.clone(),
    })
}

fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let add = |(sum, count), value| (sum + value, count + 1_u32);
    let (sum, count) = values.into_iter().fold((0.0, 0), add);
    (count > 0).then(|| sum / f64::from(count))
}

//! A teacher's view of the class: who is in it, their marks, and corrections to those.

mod absence;
mod chores;
mod correction;
mod desk;
mod entered;
mod files;
mod grades;
mod history;
mod links;
mod list;
mod listed;
mod names;
mod new_year;
mod report;
mod roster;
mod status;
mod student;

pub(super) use desk::Desk;
pub(super) use links::ShowReport;

use super::teacher::{ByButton, ByCommand};
use crate::command::{Feature, Routes};
use crate::school::UpdateTests;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<ByCommand<roster::Roster>>()
        .command::<ByCommand<student::EditStudent>>()
        .command::<ByCommand<list::List>>()
        .command::<ByCommand<report::Report>>()
        .command::<ByCommand<desk::Mark>>()
        .command::<ByCommand<desk::Accept>>()
        .command::<ByCommand<grades::Grades>>()
        .control::<UpdateTests>()
        .control::<roster::JoinClass>()
        .control::<ByButton<roster::Invite>>()
        .control::<ByButton<links::ShowRoster>>()
        .control::<ByButton<links::ShowStudent>>()
        .control::<ByButton<roster::OnRoster>>()
        .control::<ByButton<student::PickStudent>>()
        .control::<ByButton<student::OnStudent>>()
        .control::<ByButton<history::ShowHistory>>()
        .control::<ByButton<new_year::NewYear>>()
        .control::<ByButton<links::ShowTests>>()
        .control::<ByButton<list::PickTest>>()
        .control::<ByButton<ShowReport>>()
        .control::<ByButton<report::AllStudents>>()
        .control::<ByButton<report::ReportFiles>>()
        .control::<ByButton<absence::PickAbsence>>()
        .control::<ByButton<absence::Absence>>()
        .control::<ByButton<Desk>>()
        .control::<ByButton<grades::ShowGrades>>()
        .control::<ByButton<grades::PickGradebook>>()
        .control::<correction::KeepMarks>()
        .routes()
}

//! `/class report`: how one test went.

mod files;
mod results;
mod screen;
mod sheets;
mod students;

use std::sync::Arc;

pub use files::ReportFiles;
pub use students::AllStudents;

use super::links::ShowReport;
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::model::Refusal;
use crate::offload;
use crate::render::{Input, Screen};
use crate::school::Test;
use results::Results;

command! {
    path: CLASS.sub("report");
    pub struct Report {
        test: Option<String> => suggest_tests,
    }
}

impl Teach for Report {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.find_test(self.test.as_deref()).await?;
        let (report, results) = report(teacher, &test).await?;
        Ok(Show::two(report, files::screen(teacher, results, 0).await?))
    }
}

impl Teach for ShowReport {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.0)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let (report, results) = report(teacher, &teacher.test(self.0).await?).await?;
        offload::run(move || drop(results)).await;
        Ok(report.into())
    }
}

async fn report(teacher: &Teacher<'_>, test: &Arc<Test>) -> Result<(Screen, Results), Refusal> {
    let lang = teacher.lang();
    let now = teacher.now();
    let results = Results::load(teacher, test).await?;
    // A teacher of only some of the test's classes sees their own.
    let family = teacher.family(test).await.unwrap_or_default();
    let mut parallel = Vec::new();
    for (class, test) in family.iter().skip(1) {
        parallel.push(teacher.store().results(class, test, now).await?);
    }
    Ok(offload::run(move || (screen::report(lang, &results, &parallel, now), results)).await)
}

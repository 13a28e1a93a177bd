//! `/class report`: how one test went.

mod results;
mod screen;
mod sheets;

use std::sync::Arc;

use super::history;
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{Scope, Teach, Teacher, suggest_tests};
use crate::model::{Refusal, TestId, control};
use crate::offload;
use crate::render::Input;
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
        report(teacher, teacher.find_test(self.test.as_deref()).await?).await
    }
}

control! {
    name: "class-report";
    /// "Report".
    #[derive(Clone, Copy, Debug)]
    pub struct ShowReport(pub TestId);
}

impl Teach for ShowReport {
    fn scope(&self, _: &Input) -> Scope {
        Scope::Test(self.0)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        report(teacher, teacher.test(self.0).await?).await
    }
}

async fn report(teacher: &Teacher<'_>, test: Arc<Test>) -> Result<Show, Refusal> {
    let (lang, now, zone) = (teacher.lang(), teacher.now(), teacher.zone());
    let mut results = Results::load(teacher, &test).await?;
    // A teacher of only some of its classes sees their own.
    for (class, test) in teacher
        .family(&test)
        .await
        .unwrap_or_default()
        .iter()
        .skip(1)
    {
        results
            .parallel
            .push(teacher.store().results(class, test, now).await?);
    }
    let history = history::sheet(teacher, Some(test.id)).await?;
    offload::run(move || screen::report(lang, &results, history, now, &zone)).await
}

control! {
    name: "class-answers";
    /// "More answers": the next workbook of a test that has too many answers for one.
    #[derive(Clone, Copy, Debug)]
    pub struct MoreAnswers {
        test: TestId,
        /// How many the earlier workbooks held.
        skip: usize,
    }
}

impl Teach for MoreAnswers {
    fn scope(&self, _: &Input) -> Scope {
        Scope::Test(self.test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let (lang, zone) = (teacher.lang(), teacher.zone());
        let results = Results::load(teacher, &teacher.test(self.test).await?).await?;
        let screen = offload::run(move || screen::more_answers(lang, &results, self.skip, &zone));
        Ok(Show::aside(screen.await?))
    }
}

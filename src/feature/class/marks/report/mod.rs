//! `/class report`: how one test went.

mod results;
mod screen;
mod sheets;

use serde::{Deserialize, Serialize};

use super::{taught_test, zone};
use crate::command::{Call, Handler, Show, command};
use crate::feature::class::{CLASS, find_test, suggest_tests};
use crate::front::Response;
use crate::model::{Control, Refusal, TestId};
use crate::offload;
use crate::store::class::Test;
use results::Results;

command! {
    path: CLASS.sub("report");
    pub struct Report {
        test: Option<String> => suggest_tests,
    }
}

impl Handler for Report {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        report(call, find_test(call, self.test.as_deref()).await?).await
    }
}

/// "Report".
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ShowReport(pub TestId);

impl Control for ShowReport {
    const NAME: &str = "class-report";
}

impl Handler for ShowReport {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        report(call, taught_test(call, self.0).await?).await
    }
}

async fn report(call: &Call, test: Test) -> Result<Show, Refusal> {
    let (lang, now, zone) = (call.lang(), call.caller.at, zone(call));
    let results = Results::load(call.store(), test, now).await?;
    let screen = offload::run(move || screen::report(lang, &results, now, &zone));
    Ok(screen.await?.into())
}

/// "More answers": the next workbook of a test that has too many answers for one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MoreAnswers {
    test: TestId,
    /// How many the earlier workbooks held.
    skip: usize,
}

impl Control for MoreAnswers {
    const NAME: &str = "class-answers";
}

impl Handler for MoreAnswers {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, zone) = (call.lang(), zone(call));
        let test = taught_test(call, self.test).await?;
        let results = Results::load(call.store(), test, call.caller.at).await?;
        let screen = offload::run(move || screen::more_answers(lang, &results, self.skip, &zone));
        // A new message, so that the earlier files stay.
        Ok(Response::Private(screen.await?.into()).into())
    }
}

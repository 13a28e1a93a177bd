//! Class tests. They live in the database, so they hold no channel and outlast any restart.

mod live;
mod marks;
mod sitting;
mod when;

use jiff::tz::TimeZone;

use crate::command::{Access, Call, Completion, Handler, Path, Routes, Show};
use crate::model::{Refusal, TestId, name_key};
use crate::render::Entry;
use crate::render::text::{dotted, label};
use crate::render::wording::refusal;
use crate::store::class::Test;

const CLASS: Path = Path::new("class")
    .only_for(Access::Teachers)
    .only_in_servers();

pub fn routes() -> Routes {
    Routes::from_iter([sitting::routes(), live::routes(), marks::routes()])
}

/// It is here since `marks` builds on `sitting`, which therefore cannot name its screens.
impl Handler for sitting::NextStep {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        match self {
            Self::Report(test) => marks::ShowReport(test).run(call).await,
            Self::Mark(test) => marks::Desk::open(test).run(call).await,
        }
    }
}

/// For the `test` option.
async fn suggest_tests(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    let tests = call.store().tests(call.caller.place.channel).await?;
    let zone = call.services.servers.zone(call.caller.space());
    Ok(tests.iter().map(|test| entry(test, &zone)).collect())
}

/// The test that a suggestion or a name stands for, or else this channel's newest.
async fn find_test(call: &Call, wanted: Option<&str>) -> Result<Test, Refusal> {
    let mut tests = call
        .store()
        .tests(call.caller.place.channel)
        .await?
        .into_iter();
    let Some(wanted) = wanted else {
        return tests
            .next()
            .ok_or_else(|| refusal!(call.lang(), "no-tests"));
    };
    let zone = call.services.servers.zone(call.caller.space());
    let is_wanted = |test: &Test| {
        let Entry { label, value, .. } = entry(test, &zone);
        wanted == value || wanted == label || name_key(wanted) == name_key(&test.name)
    };
    tests
        .find(is_wanted)
        .ok_or_else(|| refusal!(call.lang(), "no-such-test", test = label(wanted)))
}

/// For a button, which may have outlived its test.
async fn test_here(call: &Call, id: TestId) -> Result<Test, Refusal> {
    let test = call.store().test(id).await?;
    test.filter(|test| test.channel == call.caller.place.channel)
        .ok_or_else(|| refusal!(call.lang(), "test-gone"))
}

/// A test's name and date, which is how teachers tell them apart.
fn dated(test: &Test, zone: &TimeZone) -> String {
    dotted([
        test.name.clone(),
        test.created.in_zone(zone).strftime("%F %H:%M").to_string(),
    ])
}

fn entry(test: &Test, zone: &TimeZone) -> Entry {
    Entry::new(dated(test, zone), format!("#{}", test.id.0))
}

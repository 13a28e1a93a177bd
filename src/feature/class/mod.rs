//! Class tests. They live in the database, so they hold no channel and outlast any restart.
//!
//! `sitting` is the student's side. `setting`, `marks` and `live` are the teacher's, and reach a
//! class only through [`teacher::Teacher`].

mod action;
mod deleted;
mod holds;
mod jobs;
mod live;
mod marks;
mod naming;
mod post;
mod setting;
mod sitting;
mod teacher;
mod when;

use std::collections::BTreeSet;

use crate::command::{Access, Path, Routes, Show};
use crate::model::{Refusal, Time};
use crate::render::Input;
use crate::school::{Kind, SealsChanged};
use crate::service::Services;
use crate::store::StoreError;
pub use deleted::end_tests_in;
use setting::NextStep;
use teacher::{ClassRef, Teach, Teacher};

const CLASS: Path = Path::new("class")
    .only_for(Access::Teachers)
    .only_in_servers();

pub fn routes() -> Routes {
    Routes::from_iter([
        setting::routes(),
        sitting::routes(),
        live::routes(),
        marks::routes(),
        jobs::routes(),
    ])
}

/// Ends the live rounds that a crash cut short, and has every seal and channel looked at again.
pub async fn resume(services: &Services, now: Time) -> Result<(), StoreError> {
    let mut spaces = BTreeSet::new();
    for test in services.store.unreleased_tests().await? {
        if test.kind == Kind::Live {
            live::end_round(&services.store, test.id, test.length, now).await?;
        } else if spaces.insert(test.space) {
            services
                .store
                .schedule(SealsChanged(test.space), now)
                .await?;
        }
    }
    services.store.schedule(deleted::CheckChannels, now).await
}

/// `marks` builds on `setting`, so `setting` cannot name the screens that these buttons open.
impl Teach for NextStep {
    fn class_ref(&self, _: &Input) -> ClassRef {
        let (Self::Report(test) | Self::Mark(test)) = *self;
        ClassRef::Test(test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        match self {
            Self::Report(test) => marks::ShowReport(test).run(teacher).await,
            Self::Mark(test) => marks::Desk::open(test).run(teacher).await,
        }
    }
}

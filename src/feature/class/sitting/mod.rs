//! Setting a test, and sitting it.

mod manage;
pub(super) mod screens;
mod sit;

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(())
        .command::<manage::Assign>()
        .command::<manage::Close>()
        .command::<manage::Release>()
        .command::<manage::Allow>()
        .control::<sit::StartTest>()
        .control::<sit::TestQuestion>()
        .routes()
}

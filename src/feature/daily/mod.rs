//! `/daily`: one secret word a day for a whole server.

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(()).routes()
}

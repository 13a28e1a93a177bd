//! `/admin`: a server's settings, bars and seasons.

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(()).routes()
}

//! `/study`: reading a deck, and flash cards.

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(()).routes()
}

//! The "Cancel" button of every question that asks before it acts.

use serde::{Deserialize, Serialize};

use crate::command::{Call, Feature, Handler, Routes, Show};
use crate::model::{Control, Lang, Refusal};
use crate::render::wording::t;
use crate::render::{Button, Screen};

pub fn routes() -> Routes {
    Feature::new(()).control::<Cancel>().routes()
}

pub fn button(lang: Lang) -> Button {
    Button::plain(t!(lang, "button-cancel"), Cancel)
}

#[derive(Serialize, Deserialize)]
pub struct Cancel;

impl Control for Cancel {
    const NAME: &str = "cancel";
    const NUMBER: Option<&[u8]> = Some(&[4, 6]);
}

impl Handler for Cancel {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Ok(Screen::remark(t!(call.lang(), "cancelled")).into())
    }
}

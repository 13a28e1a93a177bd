//! `/mydata`: a person's own data, to take or to erase.

mod document;
mod export;
mod package;

use serde::{Deserialize, Serialize};

use super::cancel;
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::model::{Control, Refusal};
use crate::render::text::{channel, label};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::personal::Erasure;

const MYDATA: Path = Path::new("mydata");

pub fn routes() -> Routes {
    Feature::new(())
        .command::<export::Export>()
        .command::<Delete>()
        .control::<Erase>()
        .routes()
}

command! {
    path: MYDATA.sub("delete");
    struct Delete {}
}

impl Handler for Delete {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let buttons = [
            Button::danger(t!(lang, "button-delete"), Erase),
            cancel::button(lang),
        ];
        let screen = Screen::new(
            Tone::Waiting,
            t!(lang, "mydata-title"),
            t!(lang, "mydata-confirm"),
        );
        Ok(screen.with_buttons(buttons).into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Erase;

impl Control for Erase {
    const NAME: &str = "erase";
    const NUMBER: Option<&[u8]> = Some(&[4, 5]);
}

impl Handler for Erase {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, caller) = (call.lang(), &call.caller);
        while let Erasure::InOpenTest {
            name,
            channel: class,
        } = call
            .store()
            .erase_person(caller.player.id, caller.at)
            .await?
        {
            if !call.services.secrecy.clear_if_deleted(class).await? {
                return Err(refusal!(
                    lang,
                    "in-open-test",
                    test = label(&name),
                    channel = channel(class)
                ));
            }
        }
        Ok(Screen::remark(t!(lang, "mydata-erased")).into())
    }
}

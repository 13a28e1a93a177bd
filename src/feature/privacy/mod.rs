//! `/mydata`: a person's own data, to take or to erase.

mod document;
mod export;
mod package;

use super::confirm::Question;
use super::learn;
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::model::{Player, Refusal, control};
use crate::render::text::{channel, label, moment};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::school::{ErasureWait, Sitting, StudentResult};
use crate::store::{Store, StoreError};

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
        Erase.run(call).await
    }
}

control! { name: "erase"; pub struct Erase; }

impl Handler for Erase {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, person, now) = (call.lang(), &call.caller.player, call.caller.at);
        let yes = Button::danger(t!(lang, "button-delete"), self);
        let question = Question::new(t!(lang, "mydata-title"), t!(lang, "mydata-confirm"), yes);
        if let Some(ask) = question.unless_agreed(call) {
            return Ok(ask);
        }
        // Asking Discord about a channel must not happen within the transaction.
        let mut out_of_reach = Vec::new();
        for sitting in sittings(call.store(), person).await? {
            if sitting.erasure_wait(now).is_some()
                && call
                    .services
                    .secrecy
                    .is_out_of_reach(&sitting.test, now)
                    .await?
            {
                out_of_reach.push(sitting.test.id);
            }
        }
        let (store, mut marked) = (call.store().begin().await?, Vec::new());
        for sitting in sittings(&store, person).await? {
            let (test, channel) = (label(&sitting.test.name), channel(sitting.test.channel));
            match sitting
                .erasure_wait(now)
                .filter(|_| !out_of_reach.contains(&sitting.test.id))
            {
                Some(ErasureWait::OpenTest(end)) => {
                    return Err(refusal!(
                        lang,
                        "in-open-test",
                        test = test,
                        channel = channel,
                        moment = moment(end)
                    ));
                }
                Some(ErasureWait::UnreleasedExam(end)) => {
                    return Err(refusal!(
                        lang,
                        "erasure-awaits-release",
                        channel = channel,
                        moment = moment(end)
                    ));
                }
                None => {}
            }
            let result = StudentResult::of(sitting, now);
            marked.extend(
                result
                    .score()
                    .filter(|_| !result.sitting.is_preview())
                    .map(|_| result.test().id),
            );
        }
        learn::stop_reminders(&store, person.id).await?;
        store.erase_person(person.id, marked).await?;
        store.commit().await?;
        call.store().scrub().await;
        Ok(Screen::remark(t!(lang, "mydata-erased")).into())
    }
}

async fn sittings(store: &Store, person: &Player) -> Result<Vec<Sitting>, StoreError> {
    store
        .sittings_of(person, &store.tests_around(person.id, None).await?)
        .await
}

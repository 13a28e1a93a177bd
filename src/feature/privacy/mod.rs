//! `/mydata`: a person's own data, to take or to erase.

mod document;
mod export;
mod package;

use super::confirm::Question;
use super::learn;
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::model::{Lang, Player, Refusal, Time, UserId, control};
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
        let lang = call.lang();
        let person = &call.caller.player;
        let now = call.caller.at;
        let yes = Button::danger(t!(lang, "button-delete"), self);
        let question = Question::new(t!(lang, "mydata-title"), t!(lang, "mydata-confirm"), yes);
        if let Some(ask) = question.unless_agreed(call) {
            return Ok(ask);
        }
        let store = call.store().begin().await?;
        let sittings = sittings(&store, person).await?;
        for sitting in &sittings {
            if let Some(wait) = sitting.erasure_wait(now)
                && !call.services.secrecy.has_left(sitting.test.deck.server)
            {
                return Err(must_wait(lang, sitting, wait));
            }
        }
        erase(&store, person.id, sittings, now).await?;
        store.commit().await?;
        call.store().scrub().await;
        Ok(Screen::untitled(t!(lang, "mydata-erased")).into())
    }
}

fn must_wait(lang: Lang, sitting: &Sitting, wait: ErasureWait) -> Refusal {
    let test = label(&sitting.test.name);
    let channel = channel(sitting.test.channel);
    let (ErasureWait::OpenTest(end) | ErasureWait::UnreleasedExam(end)) = wait;
    let end = moment(end);
    match wait {
        ErasureWait::OpenTest(_) => refusal!(
            lang,
            "in-open-test",
            test = test,
            channel = channel,
            moment = end
        ),
        ErasureWait::UnreleasedExam(_) => refusal!(
            lang,
            "erasure-awaits-release",
            channel = channel,
            moment = end
        ),
    }
}

/// For `wordhall delete-person`, which waits for no test. False if the person is unknown.
pub async fn erase_for_host(store: &Store, id: UserId, now: Time) -> Result<bool, StoreError> {
    let transaction = store.begin().await?;
    let was_playing = transaction.forget_suspended_games(id).await? > 0;
    if !was_playing && !transaction.knows(id).await? {
        return Ok(false);
    }
    let name = String::new();
    let sittings = sittings(&transaction, &Player { id, name }).await?;
    erase(&transaction, id, sittings, now).await?;
    transaction.commit().await?;
    store.scrub().await;
    Ok(true)
}

async fn erase(
    store: &Store,
    user: UserId,
    sittings: Vec<Sitting>,
    now: Time,
) -> Result<(), StoreError> {
    let marked = sittings
        .into_iter()
        .map(|sitting| StudentResult::of(sitting, now))
        .filter(|result| result.score().is_some() && !result.sitting.is_preview())
        .map(|result| result.test().id)
        .collect();
    learn::stop_reminders(store, user).await?;
    store.erase_person(user, marked).await
}

async fn sittings(store: &Store, person: &Player) -> Result<Vec<Sitting>, StoreError> {
    let tests = store.tests_around(person.id, None).await?;
    store.sittings_of(person, &tests).await
}

//! `/mydata export`.

use std::sync::Arc;

use tokio::sync::{Semaphore, mpsc};

use super::MYDATA;
use super::document::{OwnDecks, PersonalData};
use super::package::package;
use crate::card::Deck;
use crate::command::{Call, Handler, Show, command};
use crate::front::{Response, Sent};
use crate::model::{Refusal, Space};
use crate::offload;
use crate::render::Screen;
use crate::render::text::lines;
use crate::render::wording::t;
use crate::service::secrecy::Disclosure;
use crate::store::personal::ExportedAttempt;

/// A large export keeps a worker busy for a long time, so only one is written at once.
static WRITING: Semaphore = Semaphore::const_new(1);

command! {
    path: MYDATA.sub("export");
    pub struct Export {}
}

impl Handler for Export {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let _turn = WRITING.acquire().await;
        let (sender, decks) = mpsc::channel(1);
        let (lang, data) = (call.lang(), gather(call, decks).await?);
        let withheld = data.some_withheld.then(|| t!(lang, "mydata-withheld"));
        let media = call.store().media_of(call.caller.player.id).await?;
        let (files, sent) = tokio::join!(
            offload::run(move || package(&data, &media)),
            send_own_decks(call, sender)
        );
        let files = files.map_err(|error| {
            tracing::error!("cannot write an export: {error}");
            Refusal::Fault
        })?;
        sent?;
        let in_parts = (files.len() > 1).then(|| t!(lang, "mydata-in-parts", count = files.len()));
        let mut notes = [lines(
            [t!(lang, "mydata-exported")]
                .into_iter()
                .chain(withheld)
                .chain(in_parts),
        )]
        .into_iter();
        let mut messages = files.into_iter().map(|file| {
            let body = notes.next().unwrap_or_else(|| format!("`{}`", file.name));
            Response::Private(Arc::new(Screen::remark(body).with_files([file])))
        });
        let first = messages.next().ok_or(Refusal::Fault)?;
        Ok(Show::Sent(Sent {
            follow_ups: messages.collect(),
            ..first.into()
        }))
    }
}

/// Everything but the person's own decks, which `decks` brings one at a time.
async fn gather(
    call: &Call,
    decks: mpsc::Receiver<(String, Deck)>,
) -> Result<PersonalData, Refusal> {
    let user = call.caller.player.id;
    let now = call.caller.at;
    let secrecy = &call.services.secrecy;
    let tests = attempts(call).await?;
    let review = secrecy.review_cards(user, now).await?;
    Ok(PersonalData {
        records: call.store().personal_records(user).await?,
        some_withheld: review.withholding || tests.iter().any(|test| test.marks_withheld != 0),
        tests,
        review_cards: review.cards,
        own_decks: OwnDecks::new(decks, secrecy.own_exams(user, now).await?),
    })
}

async fn send_own_decks(call: &Call, decks: mpsc::Sender<(String, Deck)>) -> Result<(), Refusal> {
    for saved in call.store().decks(Space(call.caller.player.id.0)).await? {
        let deck = call.store().deck_cards(saved.id).await?;
        decks
            .send((saved.name, deck))
            .await
            .map_err(|_| Refusal::Fault)?;
    }
    Ok(())
}

async fn attempts(call: &Call) -> Result<Vec<ExportedAttempt>, Refusal> {
    let services = &call.services;
    let mut attempts = services.store.attempts_of(call.caller.player.id).await?;
    for attempt in &mut attempts {
        let test = services
            .store
            .test(attempt.test_id)
            .await?
            .ok_or(Refusal::Stale)?;
        let deck = services.library.test_deck(&test).await?;
        match services
            .secrecy
            .disclosure(&call.caller, &test, &deck)
            .await?
        {
            Disclosure::Everything => {}
            Disclosure::Questions => attempt.withhold_marks(),
            Disclosure::Nothing(_) => attempt.withhold_answers(),
        }
    }
    Ok(attempts)
}

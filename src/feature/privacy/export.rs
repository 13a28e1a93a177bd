//! `/mydata export`.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::mpsc;

use super::MYDATA;
use super::document::{OwnDecks, PersonalData};
use super::package::package;
use crate::card::{Deck, Identity};
use crate::command::{Call, Handler, Show, command};
use crate::front::{Response, Sent};
use crate::model::{Refusal, Space, TestId};
use crate::offload;
use crate::render::Screen;
use crate::render::text::lines;
use crate::render::wording::t;
use crate::school::{Disclosure, Secrets, Topic};

command! {
    path: MYDATA.sub("export");
    pub struct Export {}
}

impl Handler for Export {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let _turn = offload::turn().await;
        let (sender, decks) = mpsc::channel(1);
        let lang = call.lang();
        let data = gather(call, decks).await?;
        let withheld = data.some_withheld.then(|| t!(lang, "mydata-withheld"));
        let own_space = Space(call.caller.player.id.0);
        let media = call.store().media_of(own_space).await?;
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
        let exported = [Some(t!(lang, "mydata-exported")), withheld, in_parts];
        let mut note = Some(lines(exported.into_iter().flatten()));
        let mut messages = files.into_iter().map(|file| {
            let body = note.take().unwrap_or_else(|| format!("`{}`", file.name));
            Response::Private(Arc::new(Screen::untitled(body).with_files([file])))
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
    decks: mpsc::Receiver<(Identity, Deck)>,
) -> Result<PersonalData, Refusal> {
    let store = call.store();
    let user = call.caller.player.id;
    let review_cards = call.services.visible_cards(&call.caller).await?;
    let secrets = call.services.secrecy.secrets(&call.caller).await?;
    let mut tests = store.attempts_of(user).await?;
    let mut allowances = store.allowances_of(user).await?;
    let mut history = store.history_about(user).await?;
    // Read last, to cover all of the above. A test that has gone since shows nothing.
    let disclosures = disclosures(call, &secrets).await?;
    let shows_marks = |test| matches!(disclosures.get(&test), Some(Disclosure::Everything));
    for attempt in &mut tests {
        match disclosures.get(&attempt.test_id) {
            Some(Disclosure::Everything) => {}
            Some(Disclosure::Questions) => attempt.withhold_marks(),
            _ => attempt.withhold_answers(),
        }
    }
    for allowance in &mut allowances {
        if !shows_marks(allowance.test_id) {
            allowance.entered_points = None;
        }
    }
    history.retain(|line| {
        !matches!(line.topic, Topic::Mark | Topic::Result | Topic::Ruling)
            || line.test.is_none_or(shows_marks)
    });
    Ok(PersonalData {
        records: store.personal_records(user).await?,
        some_withheld: review_cards.withholding
            || tests.iter().any(|test| test.marks_withheld != 0),
        allowances,
        history: history.into_iter().map(Into::into).collect(),
        tests,
        review_cards,
        own_decks: OwnDecks::new(decks, secrets),
    })
}

async fn send_own_decks(call: &Call, decks: mpsc::Sender<(Identity, Deck)>) -> Result<(), Refusal> {
    for saved in call.store().decks(Space(call.caller.player.id.0)).await? {
        let deck = call.store().deck_cards(saved.id).await?;
        let sent = decks.send((saved.identity(), deck)).await;
        sent.map_err(|_| Refusal::Fault)?;
    }
    Ok(())
}

/// What may be shown of each test in the caller's classes.
async fn disclosures(
    call: &Call,
    secrets: &Secrets,
) -> Result<HashMap<TestId, Disclosure>, Refusal> {
    let caller = &call.caller;
    let secrecy = &call.services.secrecy;
    let mut disclosures = HashMap::new();
    let tests = call.store().tests_around(caller.player.id, None).await?;
    for sitting in call.store().sittings_of(&caller.player, &tests).await? {
        let disclosure = secrecy.disclosure(secrets, &sitting, caller.at).await?;
        disclosures.insert(sitting.test.id, disclosure);
    }
    Ok(disclosures)
}

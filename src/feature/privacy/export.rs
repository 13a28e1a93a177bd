//! `/mydata export`.

use std::io::{Cursor, Write};
use std::sync::Arc;

use serde::Serialize;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::MYDATA;
use crate::card::{Card, Side};
use crate::command::{Call, Handler, Show, command};
use crate::front::{Response, Sent};
use crate::model::{Refusal, limits};
use crate::offload;
use crate::render::text::lines;
use crate::render::wording::t;
use crate::render::{File, Screen};
use crate::service::secrecy::Disclosure;
use crate::store::personal::{ExportedAttempt, Records, Utc};
use crate::store::review::ReviewCard;

const NAME: &str = "wordhall-data.json";
/// Leaves room for the rest of a message.
const PART_BYTES: usize = limits::UPLOAD_BYTES - (1 << 20);

command! {
    path: MYDATA.sub("export");
    pub struct Export {}
}

/// The file. Its keys are released, and stay.
#[derive(Serialize)]
struct PersonalData {
    #[serde(flatten)]
    records: Records,
    tests: Vec<ExportedAttempt>,
    review_cards: Vec<ExportedReview>,
    own_decks: Vec<ExportedDeck>,
    /// An exam or a live round holds back marks or cards for now.
    some_withheld: bool,
}

#[derive(Serialize)]
struct ExportedCard {
    #[serde(serialize_with = "stored")]
    prompt: Side,
    #[serde(serialize_with = "stored")]
    answer: Side,
}

#[derive(Serialize)]
struct ExportedDeck {
    name: String,
    cards: Vec<ExportedCard>,
}

#[derive(Serialize)]
struct ExportedReview {
    #[serde(flatten)]
    card: ExportedCard,
    due_utc: Utc,
    stability: f64,
    difficulty: f64,
    reviews: i32,
    lapses: i32,
    reviewed_utc: Option<Utc>,
}

fn stored<S: serde::Serializer>(side: &Side, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(side.stored())
}

impl From<Card> for ExportedCard {
    fn from(Card { prompt, answer, .. }: Card) -> Self {
        Self { prompt, answer }
    }
}

impl From<ReviewCard> for ExportedReview {
    fn from(ReviewCard { card, memory, .. }: ReviewCard) -> Self {
        Self {
            card: card.into(),
            due_utc: Utc(memory.due),
            stability: memory.stability,
            difficulty: memory.difficulty,
            reviews: memory.reviews,
            lapses: memory.lapses,
            reviewed_utc: memory.last_review.map(Utc),
        }
    }
}

impl Handler for Export {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, data) = (call.lang(), gather(call).await?);
        let withheld = data.some_withheld.then(|| t!(lang, "mydata-withheld"));
        let files = offload::run(move || files(&data)).await.map_err(|error| {
            tracing::error!("cannot write an export: {error}");
            Refusal::Fault
        })?;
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

async fn gather(call: &Call) -> Result<PersonalData, Refusal> {
    let (user, now) = (call.caller.player.id, call.caller.at);
    let (store, secrecy) = (call.store(), &call.services.secrecy);
    let tests = attempts(call).await?;
    let review = secrecy.review_cards(user, now).await?;
    let own_exams = Arc::new(secrecy.own_exams(user, now).await?);
    let mut own_decks = Vec::new();
    for saved in store.decks(crate::model::Space(user.0)).await? {
        let (deck, exams) = (store.deck_cards(saved.id).await?, Arc::clone(&own_exams));
        let shown = move || {
            deck.cards
                .into_iter()
                .filter(|card| !exams.withholds(card))
                .map(ExportedCard::from)
                .collect()
        };
        own_decks.push(ExportedDeck {
            name: saved.name,
            cards: offload::run(shown).await,
        });
    }
    Ok(PersonalData {
        records: store.personal_records(user).await?,
        some_withheld: review.withholding || tests.iter().any(|test| test.marks_withheld != 0),
        tests,
        review_cards: review.cards.into_iter().map(ExportedReview::from).collect(),
        own_decks,
    })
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

/// The JSON as it is if that can be uploaded, or else zipped, or else that zip in numbered parts.
fn files(data: &PersonalData) -> std::io::Result<Vec<File>> {
    let file = |name: String, bytes| File { name, bytes };
    let json = serde_json::to_vec_pretty(data)?;
    if json.len() <= PART_BYTES {
        return Ok(vec![file(NAME.to_owned(), json)]);
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(NAME, SimpleFileOptions::default().large_file(true))?;
    archive.write_all(&json)?;
    drop(json);
    let zip = archive.finish()?.into_inner();
    if zip.len() <= PART_BYTES {
        return Ok(vec![file(format!("{NAME}.zip"), zip)]);
    }
    let parts = (1..).zip(zip.chunks(PART_BYTES));
    Ok(parts
        .map(|(number, part)| file(format!("{NAME}.zip.{number:03}"), part.to_vec()))
        .collect())
}

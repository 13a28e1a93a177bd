//! Autocomplete.

use std::sync::Arc;

use super::{Call, Dispatch, OptionSpec, Options};
use crate::front::{Reply, Response};
use crate::model::{Refusal, limits, name_key};
use crate::offload;
use crate::render::Entry;
use crate::service::library::Use;

/// An option that is being typed.
#[derive(Clone, Debug)]
pub struct Completion {
    /// Such as `deck edit`.
    pub path: String,
    pub option: String,
    pub typed: String,
    /// The text options that have been filled in so far.
    pub others: Options,
}

/// Narrows what an option suggests to the entries that hold the typed text, nearest the start first.
pub(super) struct Suggestions(pub Option<OptionSpec>, pub Completion);

impl Dispatch for Suggestions {
    fn dispatch(self, call: Call, reply: Reply) {
        let Self(option, completion) = self;
        let services = Arc::clone(&call.services);
        let suggest = option.and_then(|option| option.suggest);
        let Some(suggest) = suggest.filter(|_| !services.tasks.is_overloaded()) else {
            return reply.send(Response::Suggestions(Vec::new()));
        };
        services.tasks.spawn(async move {
            let typed = name_key(&completion.typed);
            let entries = offload::with_deadline(true, suggest(call, completion));
            let entries = entries.await.unwrap_or_default();
            let entries = offload::run_urgent(move || narrowed(entries, &typed)).await;
            reply.send(Response::Suggestions(entries));
        });
    }
}

fn narrowed(entries: Vec<Entry>, typed: &str) -> Vec<Entry> {
    let placed = |entry: Entry| Some((name_key(&entry.label).find(typed)?, entry));
    let mut found: Vec<(usize, Entry)> = entries.into_iter().filter_map(placed).collect();
    found.sort_by_key(|&(place, _)| place);
    let best = found.into_iter().take(limits::ENTRIES);
    best.map(|(_, entry)| entry).collect()
}

/// For the `deck` option of a game.
pub async fn playable_decks(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    decks(&call, Use::Play).await
}

/// For the `deck` option of `/study`.
pub async fn study_decks(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    decks(&call, Use::Study).await
}

/// For the `deck` option of a teacher's command.
pub async fn all_decks(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    decks(&call, Use::Manage).await
}

/// By name, since Discord sends the label in place of the value when a command is recalled.
async fn decks(call: &Call, purpose: Use) -> Result<Vec<Entry>, Refusal> {
    let names = call.services.library.names(&call.caller, purpose).await?;
    Ok(names.into_iter().map(Entry::plain).collect())
}

//! `/deck`: a server's decks, or in a DM one's own.

mod add;
mod attach;
mod card_option;
mod edit;
pub mod export;
mod manage;
mod merge;
mod preview;
mod rename;
mod reread;
mod saving;
mod update_tests;

use std::sync::Arc;

use crate::cache::Cache;
use crate::command::{Access, Feature, Path, Routes};
use crate::model::{DeckId, DraftId};

const DECK: Path = Path::new("deck").only_for(Access::Teachers);
const KEPT_BYTES: usize = 16 << 20;
/// What a draft weighs besides its cards or text.
const DRAFT_BYTES: usize = 1024;

/// What waits for a teacher's next press, for as long as there is room.
pub struct Unfinished {
    drafts: Cache<DraftId, Draft>,
    /// The files of the decks that were just added, where they could be read another way.
    sources: Cache<DeckId, reread::Kept>,
}

#[derive(Clone)]
enum Draft {
    /// The form for new cards is open.
    Pasting(add::Wishes),
    /// It has no cards, but may be a word list.
    Unread(add::Wishes, reread::Source),
    /// Its name is taken.
    Replacing(Arc<add::Candidate>),
    /// An edit that was not saved.
    Editing(String),
    Merging(merge::Picks),
}

type State = Arc<Unfinished>;
type Call = crate::command::Call<State>;

fn keep(call: &Call, draft: Draft, weight: usize) -> DraftId {
    let id = DraftId(call.services.random());
    call.state.drafts.put(id, draft, DRAFT_BYTES + weight);
    id
}

pub fn routes() -> Routes {
    let unfinished = Unfinished {
        drafts: Cache::new(KEPT_BYTES),
        sources: Cache::new(KEPT_BYTES),
    };
    Feature::new(Arc::new(unfinished))
        .command::<add::Add>()
        .command::<manage::List>()
        .command::<manage::ShowDeck>()
        .command::<edit::Edit>()
        .command::<attach::Attach>()
        .command::<rename::Rename>()
        .command::<merge::Merge>()
        .command::<export::Export>()
        .command::<manage::Remove>()
        .control::<add::Paste>()
        .control::<add::Replace>()
        .control::<add::UseAsWordList>()
        .control::<reread::TurnFirstRow>()
        .control::<reread::SplitSheets>()
        .control::<preview::SwapSides>()
        .control::<preview::TurnCommas>()
        .control::<edit::OpenEditor>()
        .control::<edit::SaveDeck>()
        .control::<edit::SaveCard>()
        .control::<update_tests::UpdateTests>()
        .control::<rename::AskName>()
        .control::<rename::SaveName>()
        .control::<merge::Step>()
        .control::<manage::ConfirmRemove>()
        .routes()
}

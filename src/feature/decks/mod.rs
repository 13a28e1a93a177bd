//! `/deck`: a server's decks, or in a DM one's own.

mod add;
mod manage;
mod screens;

use std::sync::Arc;

use crate::cache::Cache;
use crate::command::{Access, Feature, Path, Routes};
use crate::model::DraftId;

const DECK: Path = Path::new("deck").only_for(Access::Teachers);
const KEPT_DRAFTS_BYTES: usize = 32 << 20;

/// The decks that wait for their teacher.
type Drafts = Arc<Cache<DraftId, add::Draft>>;
type Call = crate::command::Call<Drafts>;

pub fn routes() -> Routes {
    Feature::new(Arc::new(Cache::new(KEPT_DRAFTS_BYTES)))
        .command::<add::Add>()
        .command::<manage::List>()
        .command::<manage::ShowDeck>()
        .command::<manage::Export>()
        .command::<manage::Remove>()
        .control::<add::Paste>()
        .control::<add::Replace>()
        .control::<manage::SwapSides>()
        .control::<manage::ConfirmRemove>()
        .routes()
}

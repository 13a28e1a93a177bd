//! `/deck`: a server's decks, or in a DM one's own.

mod add;
mod attach;
mod card_option;
mod changes;
mod check;
mod columns;
mod controls;
mod edit;
mod export;
mod from_quiz;
mod importing;
mod languages;
mod manage;
mod merge;
mod new_deck;
mod outdated;
mod preview;
mod rename;
mod saving;
mod sheets;
mod show;
mod switches;

use std::sync::Arc;

pub use from_quiz::take_from_quiz;
pub use preview::{check_button, on_doubts};

use crate::cache::Cache;
use crate::command::{Access, Feature, Path, Routes};
use crate::model::DraftId;

const DECK: Path = Path::new("deck").only_for(Access::Teachers);
const KEPT_BYTES: usize = 16 << 20;
/// What a draft weighs besides its cards or text.
const DRAFT_BYTES: usize = 1024;

/// What waits for a teacher's next press, for as long as there is room.
pub struct Unfinished {
    drafts: Cache<DraftId, Draft>,
    /// The files that were just added, so that they can be read another way.
    imports: Cache<controls::ImportId, importing::Import>,
}

#[derive(Clone)]
enum Draft {
    /// The form for new cards is open.
    Pasting(add::AddOptions),
    /// A new deck whose name is taken.
    Replacing(Arc<new_deck::Candidate>),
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
        imports: Cache::new(KEPT_BYTES),
    };
    Feature::new(Arc::new(unfinished))
        .command::<add::Add>()
        .command::<manage::List>()
        .command::<show::ShowDeck>()
        .command::<edit::Edit>()
        .command::<attach::Attach>()
        .command::<rename::Rename>()
        .command::<merge::Merge>()
        .command::<export::Export>()
        .command::<manage::Remove>()
        .control::<add::Paste>()
        .control::<new_deck::Replace>()
        .control::<controls::UseAsWordList>()
        .control::<controls::PasteAgain>()
        .control::<controls::PickColumns>()
        .control::<controls::TurnFirstRow>()
        .control::<controls::SplitSheets>()
        .control::<controls::ShowPreview>()
        .control::<controls::Fix>()
        .control::<show::ShowPage>()
        .control::<controls::SwapSides>()
        .control::<controls::TurnCommas>()
        .control::<controls::SetHidden>()
        .control::<controls::PickLanguages>()
        .control::<controls::Check>()
        .control::<controls::EditCard>()
        .control::<controls::SetCommas>()
        .control::<controls::OpenEditor>()
        .control::<controls::AskName>()
        .control::<edit::SaveDeck>()
        .control::<edit::SaveCard>()
        .control::<rename::SaveName>()
        .control::<merge::OnMerge>()
        .control::<manage::RemoveDeck>()
        .routes()
}

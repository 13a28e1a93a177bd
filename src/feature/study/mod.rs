//! `/study`: reading a deck, and flash cards.
//!
//! A student's whole place is in their buttons, so it takes no memory and outlives a restart.

mod cards;
mod list;
mod media;
mod page;

use crate::card::DeckRef;
use crate::command::{
    Call, Completion, Feature, Handler, Path, Routes, Show, all_decks, command, playable_decks,
};
use crate::model::{Lang, Refusal};
use crate::render::question::OpenMedia;
use crate::render::wording::t;
use crate::render::{Button, Entry};
use crate::service::media::EndLoans;
use list::ShowList;
use page::PageRef;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<Study>()
        .control::<ShowList>()
        .control::<list::ListenTo>()
        .control::<cards::FlashCard>()
        .control::<OpenMedia>()
        .job::<EndLoans>()
        .routes()
}

/// "Study", for a message of another feature.
pub fn button(lang: Lang, deck: DeckRef, reversed: bool) -> Button {
    Button::plain(
        t!(lang, "button-study"),
        ShowList(PageRef::first(deck, reversed)),
    )
}

command! {
    path: Path::new("study");
    struct Study {
        deck: String => suggest_decks,
    }
}

impl Handler for Study {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        ShowList(PageRef::first(DeckRef::Named(self.deck), false))
            .run(call)
            .await
    }
}

async fn suggest_decks(call: Call, completion: Completion) -> Result<Vec<Entry>, Refusal> {
    if page::sees_hidden_decks(&call.caller) {
        all_decks(call, completion).await
    } else {
        playable_decks(call, completion).await
    }
}

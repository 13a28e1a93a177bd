//! `/deck export`.

use std::collections::HashSet;

use super::saving::find;
use super::{Call, DECK, State, preview};
use crate::card::DeckRef;
use crate::command::{Handler, Show, all_decks, command};
use crate::model::Refusal;
use crate::offload;
use crate::render::Screen;
use crate::render::text::{lines, small};
use crate::render::wording::t;
use crate::service::deck_file::{Format, file};

command! {
    path: DECK.sub("export");
    pub struct Export {
        deck: String => all_decks,
        format: Option<Format>,
    }
}

impl Handler<State> for Export {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let found = find(call, DeckRef::Named(self.deck)).await?;
        let format = self.format.unwrap_or_default();
        let ids: HashSet<_> = found.deck.media_ids().collect();
        let (media, note) = match format {
            _ if ids.is_empty() => (Vec::new(), None),
            Format::Wordhall => (call.store().media_files(&Vec::from_iter(ids)).await?, None),
            Format::Csv => (Vec::new(), Some(small(&t!(lang, "deck-csv-without-media")))),
        };
        let heading = preview::heading(lang, &found.name, false, &found.deck);
        let file =
            offload::run(move || file(lang, &found.name, &found.deck, format, &media)).await?;
        let screen = Screen::untitled(lines([heading, note.unwrap_or_default()]));
        Ok(screen.with_files([file]).into())
    }
}

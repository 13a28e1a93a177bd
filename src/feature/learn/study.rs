//! `/study`: the learner's home, and a deck's words page by page.

use super::home;
use super::list::ShowList;
use super::page::PageRef;
use crate::card::DeckRef;
use crate::command::{Call, CardRange, Handler, Path, Show, command, deck_part, study_decks};
use crate::model::{Lang, Refusal};
use crate::render::Button;
use crate::render::wording::t;

/// "Study", for a message of another feature.
pub fn study_button(lang: Lang, deck: DeckRef, reversed: bool) -> Button {
    let list = ShowList(PageRef::first(deck, reversed), false);
    Button::plain(t!(lang, "button-study"), list)
}

command! {
    path: Path::new("study");
    pub struct Study {
        deck: Option<String> => study_decks,
        cards: Option<CardRange>,
        reverse: bool,
        listen: bool,
    }
}

impl Handler for Study {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = match self.deck {
            Some(name) => deck_part(call.lang(), DeckRef::Named(name), self.cards.as_ref())?,
            None if self.cards.is_some() || self.reverse || self.listen => {
                return Err(Refusal::MissingOption("deck"));
            }
            None => return Ok(home::screen(call).await?.into()),
        };
        ShowList(PageRef::first(deck, self.reverse), self.listen)
            .run(call)
            .await
    }
}

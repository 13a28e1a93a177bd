//! Listing and removing decks.

use super::controls::ImportId;
use super::saving::{OwnDeck, managed, whose};
use super::{Call, DECK, State};
use crate::card::DeckRef;
use crate::command::{Handler, Show, all_decks, command};
use crate::feature::confirm::Question;
use crate::model::{DeckId, Lang, Refusal, control};
use crate::render::text::{dotted, label, literal, paragraphs};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, File, Screen, Tone};
use crate::store::decks::SavedDeck;

command! {
    path: DECK.sub("list");
    pub struct List {}
}

impl Handler<State> for List {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let saved = managed(call).await?;
        let row = |deck: &SavedDeck| format!("• **{}** · {}", label(&deck.name), facts(lang, deck));
        let plain_rows = saved
            .iter()
            .map(|deck| dotted([deck.name.clone(), facts(lang, deck)]));
        let empty = saved.is_empty().then(|| t!(lang, "deck-list-empty"));
        let built_in =
            Vec::from_iter(call.services.words.decks.keys().map(String::as_str)).join(", ");
        let built_in = literal(&built_in, 800);
        let body = Body::new(lang)
            .text(empty)
            .list(saved.iter().map(row))
            .text(t!(lang, "deck-list-built-in", decks = built_in));
        let overflow = body
            .overflows()
            .then(|| File::of_lines("decks", plain_rows));
        let screen = Screen::new(Tone::Neutral, t!(lang, "deck-list"), body.finish());
        Ok(screen.with_files(overflow).into())
    }
}

/// A deck's size, and whether it is hidden.
pub fn facts(lang: Lang, deck: &SavedDeck) -> String {
    let hidden = deck.hidden.then(|| t!(lang, "deck-hidden"));
    let size = t!(lang, "cards", count = deck.size);
    dotted([size, hidden.unwrap_or_default()])
}

command! {
    path: DECK.sub("remove");
    pub struct Remove {
        deck: String => all_decks,
    }
}

impl Handler<State> for Remove {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Named(self.deck)).await?;
        RemoveDeck(deck.id).run(call).await
    }
}

control! { name: "deck-remove"; pub struct RemoveDeck(DeckId); }

impl Handler<State> for RemoveDeck {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let deck = OwnDeck::find(call, DeckRef::Saved(self.0)).await?.loaded;
        let count = deck.cards().len();
        let text = t!(lang, "deck-remove", deck = label(&deck.name), count = count);
        let text = paragraphs([whose(call, [&*deck.name]).await?, text]);
        let yes = Button::danger(t!(lang, "button-remove"), Self(self.0));
        if let Some(ask) = Question::new(String::new(), text, yes).unless_agreed(call) {
            return Ok(ask);
        }
        let space = call.caller.space();
        if !call.store().remove_deck(space, self.0).await? {
            return Err(refusal!(lang, "deck-gone"));
        }
        call.state.imports.take(&ImportId::Saved(self.0));
        Ok(Screen::untitled(t!(lang, "deck-removed")).into())
    }
}

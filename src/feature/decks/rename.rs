//! `/deck rename`, and the preview's "Rename".

use super::controls::AskName;
use super::importing::{Import, Remarks};
use super::saving::OwnDeck;
use super::{Call, DECK, State, preview};
use crate::card::DeckRef;
use crate::command::{Handler, Show, Text, all_decks, command};
use crate::front::Audience;
use crate::model::{DeckId, MAX_NAME, Refusal, control};
use crate::render::text::{label, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Field, Form};
use crate::store::decks::Renamed;

command! {
    path: DECK.sub("rename");
    pub struct Rename {
        deck: String => all_decks,
        name: Text<MAX_NAME>,
    }
}

impl Handler<State> for Rename {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        rename(call, DeckRef::Named(self.deck), &self.name).await
    }
}

impl Handler<State> for AskName {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let saved = call.store().deck(call.caller.space(), self.0).await?;
        let name = Field {
            initial: saved.ok_or_else(|| refusal!(lang, "deck-gone"))?.name,
            ..Field::line("name", t!(lang, "form-deck-name"), MAX_NAME)
        };
        Ok(Form::new(t!(lang, "form-rename-deck"), SaveName(self.0), [name]).into())
    }
}

control! { name: "deck-name"; pub struct SaveName(DeckId); }

impl Handler<State> for SaveName {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        rename(call, DeckRef::Saved(self.0), call.input.text()).await
    }
}

async fn rename(call: &Call, wanted: DeckRef, name: &str) -> Result<Show, Refusal> {
    let lang = call.lang();
    let old = OwnDeck::find(call, wanted).await?;
    let name = tidy_name(lang, name);
    let library = &call.services.library;
    library.check_name(&call.caller, &name).await?;
    let store = call.store();
    let renaming = store.rename_deck(call.caller.space(), old.id, name.clone());
    match renaming.await? {
        Renamed::Done => {
            let new = OwnDeck::find(call, DeckRef::Saved(old.id)).await?;
            Import::follow(call, &old, &new, |import| import.name = name);
            preview::show(call, t!(lang, "deck-renamed"), &new, Remarks::default()).await
        }
        Renamed::NameTaken => Err(refusal!(lang, "deck-rename-taken", deck = label(&name))),
        Renamed::Gone => Err(refusal!(lang, "deck-gone")),
    }
}

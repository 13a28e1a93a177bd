//! Saves a new deck, or says why not, or asks first if its name is taken.

use std::mem;
use std::sync::Arc;

use super::changes::Changes;
use super::controls::{ImportId, PasteAgain, UseAsWordList};
use super::importing::{Import, Original, Remarks};
use super::saving::{OwnDeck, no_room, save_decks, whose};
use super::{Call, Draft, State, columns, keep, preview};
use crate::card::{Deck, DeckRef};
use crate::command::{Handler, Show};
use crate::feature::confirm::cancel_button;
use crate::import::Reading;
use crate::model::{DraftId, Lang, Refusal, control};
use crate::offload;
use crate::render::text::{label, lines, paragraphs};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::decks::{NewDeck, Replacing, Saved};

const SHOWN_CORRECTIONS: usize = 3;

/// A deck that is ready to be saved.
#[derive(Clone)]
pub struct Candidate {
    pub new: NewDeck,
    pub remarks: Remarks,
    /// `None` for a merged deck.
    pub import: Option<Import>,
}

impl Candidate {
    pub fn of(import: Import, reading: Reading) -> Self {
        Self {
            new: NewDeck {
                name: import.name.clone(),
                hidden: import.hidden,
                deck: reading.deck,
                media: reading.media,
            },
            remarks: import.outcome.remarks.clone(),
            import: Some(import),
        }
    }

    /// `None` if another deck has the name, unless that deck is to be replaced.
    pub async fn store(&self, call: &Call, replace: bool) -> Result<Option<OwnDeck>, Refusal> {
        let replacing = Replacing {
            namesakes: replace,
            deck: None,
        };
        match save_decks(call, vec![self.new.clone()], replacing).await? {
            Saved::Done => {
                let saved = OwnDeck::find(call, DeckRef::Named(self.new.name.clone())).await?;
                if let Some(mut import) = self.import.clone() {
                    import.keep_for(call, &saved);
                }
                Ok(Some(saved))
            }
            Saved::NoRoom(limit) => Err(no_room(call, limit)),
            Saved::NameTaken(_) => Ok(None),
        }
    }

    /// Turns the new deck the same way round as the `old`, and lists the changes. Slow.
    fn into_edit_of(mut self, lang: Lang, old: &Deck) -> Self {
        let is_reverse = self.new.deck.is_reverse_of(old);
        if is_reverse {
            self.new.deck = self.new.deck.reversed();
        }
        if let Some(import) = &mut self.import {
            import.swapped ^= is_reverse;
            import.is_edit = true;
        }
        let mut edited = self.new.deck.clone();
        edited.inherit(old);
        let Changes { summary, corrected } = Changes::between(lang, old, &edited);
        let changes = [summary]
            .into_iter()
            .chain(corrected.into_iter().take(SHOWN_CORRECTIONS));
        let swapped = is_reverse.then(|| t!(lang, "deck-swapped-to-match"));
        self.remarks.text = paragraphs([lines(changes.chain(swapped)), self.remarks.text]);
        self
    }

    fn weight(&self) -> usize {
        let media = self.new.media.iter().map(|file| file.bytes.len());
        let import = self.import.as_ref().map_or(0, Import::weight);
        self.new.deck.weight() + media.sum::<usize>() + self.remarks.weight() + import
    }
}

/// Reads an import and saves its cards. An unsure reading opens on "Columns".
pub async fn add(call: &Call, mut import: Import) -> Result<Show, Refusal> {
    let Some(reading) = import.read(call).await? else {
        return refuse(call, &import);
    };
    let was_asked = mem::replace(&mut import.was_asked, true);
    let candidate = Candidate::of(import.clone(), reading);
    let Some(table) = import.outcome.outline.unsure().filter(|_| !was_asked) else {
        return save(call, Arc::new(candidate), false).await;
    };
    let id = match candidate.store(call, false).await? {
        Some(deck) => ImportId::Saved(deck.id),
        None => {
            let id = ImportId::Unsaved(DraftId(call.services.random()));
            import.keep(call, id);
            id
        }
    };
    Ok(columns::screen(call.lang(), id, &import, table.id).into())
}

/// Says why an import gave no cards, and offers the ways to get some out of it.
fn refuse(call: &Call, import: &Import) -> Result<Show, Refusal> {
    let lang = call.lang();
    let outcome = &import.outcome;
    let draft = DraftId(call.services.random());
    let is_pasted = matches!(import.original, Original::Pasted(_));
    if !outcome.has_columns() && !is_pasted && outcome.remarks.file.is_none() {
        return Err(import.refusal());
    }
    import.keep(call, ImportId::Unsaved(draft));
    let buttons = [
        (outcome.may_be_word_list)
            .then(|| Button::main(t!(lang, "button-word-list"), UseAsWordList(draft))),
        outcome
            .has_columns()
            .then(|| preview::columns_button(lang, ImportId::Unsaved(draft))),
        is_pasted.then(|| Button::plain(t!(lang, "button-edit-again"), PasteAgain(draft))),
    ];
    let Remarks { text, file, .. } = outcome.remarks.clone();
    let screen = Screen::new(Tone::Bad, t!(lang, "deck-not-saved"), text);
    let screen = screen.with_buttons(buttons.into_iter().flatten());
    Ok(screen.with_files(file).into())
}

pub async fn save(call: &Call, candidate: Arc<Candidate>, replace: bool) -> Result<Show, Refusal> {
    let lang = call.lang();
    let Some(saved) = candidate.store(call, replace).await? else {
        let old = OwnDeck::find(call, DeckRef::Named(candidate.new.name.clone())).await?;
        let edit = move || Arc::unwrap_or_clone(candidate).into_edit_of(lang, &old.loaded.deck);
        let candidate = Arc::new(offload::run(edit).await);
        let mut question = confirm_replace(call, &candidate);
        question.body = paragraphs([whose(call, [&*candidate.new.name]).await?, question.body]);
        return Ok(question.into());
    };
    let mut remarks = candidate.remarks.clone();
    remarks.text = paragraphs([remarks.text, preview::next_step(lang, &saved.loaded)]);
    preview::show(call, t!(lang, "deck-saved"), &saved, remarks).await
}

fn confirm_replace(call: &Call, candidate: &Arc<Candidate>) -> Screen {
    let lang = call.lang();
    let Candidate { new, remarks, .. } = &**candidate;
    let body = paragraphs([
        remarks.warning.clone(),
        t!(lang, "deck-name-taken", deck = label(&new.name)),
        preview::heading(lang, &new.name, new.hidden == Some(true), &new.deck),
        preview::first_cards(&new.deck),
        remarks.text.clone(),
    ]);
    let replacing = Draft::Replacing(Arc::clone(candidate));
    let draft = keep(call, replacing, candidate.weight());
    let mut buttons = vec![Button::danger(t!(lang, "button-replace"), Replace(draft))];
    if let Some(import) = &candidate.import
        && import.outcome.has_columns()
    {
        import.keep(call, ImportId::Unsaved(draft));
        buttons.push(preview::columns_button(lang, ImportId::Unsaved(draft)));
    }
    buttons.push(cancel_button(lang));
    Screen::new(Tone::Waiting, t!(lang, "deck-replace"), body)
        .with_buttons(buttons)
        .with_files(remarks.file.clone())
}

control! { name: "deck-replace"; pub struct Replace(pub DraftId); }

impl Handler<State> for Replace {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        match call.state.drafts.get(&self.0) {
            Some(Draft::Replacing(candidate)) => save(call, candidate, true).await,
            _ => Err(refusal!(call.lang(), "forgotten")),
        }
    }
}

//! Saves a new deck, or says why not, or asks first if its name is taken.

use std::sync::Arc;

use super::controls::{ImportId, PasteAgain, UseAsWordList};
use super::importing::{Import, Original, Remarks};
use super::saving::{OwnDeck, no_room, save_decks, whose};
use super::{Call, Draft, State, keep, preview};
use crate::card::DeckRef;
use crate::command::{Handler, Show};
use crate::feature::confirm::cancel_button;
use crate::import::Reading;
use crate::model::{DraftId, Refusal, control};
use crate::render::text::{label, paragraphs};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::decks::{NewDeck, Replacing, Saved};

/// A deck that is ready to be saved.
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

    /// `None` if its name is taken, and it may not `replace` that deck.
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

    fn weight(&self) -> usize {
        let media = self.new.media.iter().map(|file| file.bytes.len());
        let import = self.import.as_ref().map_or(0, Import::weight);
        self.new.deck.weight() + media.sum::<usize>() + self.remarks.weight() + import
    }
}

/// Reads an import and saves its cards, or offers the ways to get some out of it.
pub async fn add(call: &Call, mut import: Import) -> Result<Show, Refusal> {
    if let Some(reading) = import.read(call).await? {
        return save(call, Arc::new(Candidate::of(import, reading)), false).await;
    }
    let (lang, outcome, draft) = (
        call.lang(),
        &import.outcome,
        DraftId(call.services.random()),
    );
    let is_pasted = matches!(import.original, Original::Pasted(_));
    if !outcome.has_columns && !is_pasted && outcome.remarks.file.is_none() {
        return Err(import.refusal());
    }
    import.keep(call, ImportId::Unsaved(draft));
    let buttons = [
        (outcome.may_be_word_list)
            .then(|| Button::main(t!(lang, "button-word-list"), UseAsWordList(draft))),
        (outcome.has_columns).then(|| preview::columns_button(lang, ImportId::Unsaved(draft))),
        is_pasted.then(|| Button::plain(t!(lang, "button-edit-again"), PasteAgain(draft))),
    ];
    let Remarks { text, file, .. } = outcome.remarks.clone();
    let screen = Screen::new(Tone::Bad, t!(lang, "deck-not-saved"), text);
    Ok(screen
        .with_buttons(buttons.into_iter().flatten())
        .with_files(file)
        .into())
}

pub async fn save(call: &Call, candidate: Arc<Candidate>, replace: bool) -> Result<Show, Refusal> {
    let Some(saved) = candidate.store(call, replace).await? else {
        let mut question = confirm_replace(call, &candidate);
        question.body = paragraphs([whose(call, [&*candidate.new.name]).await?, question.body]);
        return Ok(question.into());
    };
    let (lang, mut remarks) = (call.lang(), candidate.remarks.clone());
    remarks.text = paragraphs([remarks.text, preview::next_step(lang, &saved.loaded)]);
    Ok(
        preview::screen(call, t!(lang, "deck-saved"), &saved, remarks)
            .await?
            .into(),
    )
}

fn confirm_replace(call: &Call, candidate: &Arc<Candidate>) -> Screen {
    let (
        lang,
        Candidate {
            new,
            remarks,
            import,
        },
    ) = (call.lang(), &**candidate);
    let body = paragraphs([
        remarks.warning.clone(),
        t!(lang, "deck-name-taken", deck = label(&new.name)),
        preview::heading(lang, &new.name, new.hidden == Some(true), &new.deck),
        preview::first_cards(&new.deck),
        remarks.text.clone(),
    ]);
    let draft = keep(
        call,
        Draft::Replacing(Arc::clone(candidate)),
        candidate.weight(),
    );
    let mut buttons = vec![Button::danger(t!(lang, "button-replace"), Replace(draft))];
    if let Some(import) = import.as_ref().filter(|import| import.outcome.has_columns) {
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

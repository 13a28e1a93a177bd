//! `/deck add`.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::preview::{self, Remarks};
use super::reread::{Kept, Source};
use super::saving::{OwnDeck, no_room};
use super::{Call, DECK, Draft, State, keep};
use crate::card::{Commas, DeckRef};
use crate::command::{Handler, Show, Text, command};
use crate::feature::cancel;
use crate::front::Audience;
use crate::import::{Columns, ReadError, ReadOptions};
use crate::model::{Control, DraftId, Lang, MAX_NAME, Refusal, Upload, limits};
use crate::render::text::{label, paragraphs, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Field, Form, Screen, Tone};
use crate::store::decks::{NewDeck, Replacing, Saved};

const NAME_FIELD: &str = "name";

/// What the teacher asked for.
#[derive(Clone, Default)]
pub struct Wishes {
    name: Option<String>,
    hidden: Option<bool>,
    options: ReadOptions,
}

/// A deck that is ready to be saved.
pub struct Candidate {
    pub new: NewDeck,
    pub remarks: Remarks,
    pub source: Option<Kept>,
}

command! {
    path: DECK.sub("add");
    pub struct Add {
        file: Option<Upload>,
        name: Option<Text<MAX_NAME>>,
        hidden: Option<bool>,
        columns: Option<Text<20>>,
        commas: Option<bool>,
    }
}

impl Handler<State> for Add {
    fn audience(&self) -> Audience {
        match self.file {
            Some(_) => Audience::Private,
            None => Audience::Immediate,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let columns = self.columns.map(|text| text.parse()).transpose();
        let mut wishes = Wishes {
            name: self.name.map(|name| name.0),
            hidden: self.hidden,
            options: ReadOptions {
                columns: columns.map_err(|_| refusal!(lang, "bad-columns"))?,
                commas: match self.commas {
                    Some(true) => Commas::Synonyms,
                    Some(false) => Commas::Required,
                    None => Commas::Inferred,
                },
                first_row: None,
            },
        };
        let Some(upload) = self.file else {
            let (asks_name, hidden) = (wishes.name.is_none(), wishes.hidden == Some(true));
            let draft = keep(call, Draft::Pasting(wishes), 0);
            return Ok(paste_form(lang, Paste { draft, hidden }, asks_name).into());
        };
        // Discord has put underscores for the spaces of the file's name.
        let stem = Path::new(&upload.name).file_stem().unwrap_or_default();
        wishes
            .name
            .get_or_insert_with(|| stem.to_string_lossy().replace('_', " "));
        add(call, wishes, Source::Upload(upload)).await
    }
}

fn paste_form(lang: Lang, paste: Paste, asks_name: bool) -> Form {
    let cards = Field {
        placeholder: Some(t!(lang, "form-cards-example")),
        multiline: true,
        ..Field::line("cards", t!(lang, "form-cards"), limits::FIELD_TEXT)
    };
    let name = asks_name.then(|| Field {
        required: false,
        ..Field::line(NAME_FIELD, t!(lang, "form-deck-name"), MAX_NAME)
    });
    Form::new(
        t!(lang, "form-new-deck"),
        paste,
        [cards].into_iter().chain(name),
    )
}

/// The form. `hidden` travels here too, since the draft does not outlast a restart.
#[derive(Serialize, Deserialize)]
pub struct Paste {
    draft: DraftId,
    hidden: bool,
}

impl Control for Paste {
    const NAME: &str = "deck-paste";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 0]);
}

impl Handler<State> for Paste {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let mut wishes = match call.state.drafts.take(&self.draft) {
            Some(Draft::Pasting(wishes)) => wishes,
            _ => Wishes {
                hidden: self.hidden.then_some(true),
                ..Wishes::default()
            },
        };
        let name = wishes.name.as_deref().or(call.input.field(NAME_FIELD));
        let name = tidy_name(call.lang(), name.unwrap_or_default());
        wishes.name = Some(name.clone());
        let text = call.input.text().to_owned();
        let source = Source::Pasted { name, text };
        add(call, wishes, source).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct UseAsWordList(DraftId);

impl Control for UseAsWordList {
    const NAME: &str = "deck-word-list";
}

impl Handler<State> for UseAsWordList {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Some(Draft::Unread(mut wishes, source)) = call.state.drafts.get(&self.0) else {
            return Err(refusal!(call.lang(), "forgotten"));
        };
        wishes.options.columns = Some(Columns::WORD_LIST);
        add(call, wishes, source).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct Replace(pub DraftId);

impl Control for Replace {
    const NAME: &str = "deck-replace";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 1]);
}

impl Handler<State> for Replace {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        match call.state.drafts.get(&self.0) {
            Some(Draft::Replacing(candidate)) => save(call, candidate, true).await,
            _ => Err(refusal!(call.lang(), "forgotten")),
        }
    }
}

async fn add(call: &Call, wishes: Wishes, source: Source) -> Result<Show, Refusal> {
    let lang = call.lang();
    let not_saved = |body| Screen::new(Tone::Bad, t!(lang, "deck-not-saved"), body);
    let (reading, remarks) = match source.read(call, wishes.options).await? {
        Ok(read) => read,
        Err(error @ ReadError::WordList) => {
            let (cause, weight) = (source.explain(lang, &error), source.weight());
            let draft = keep(call, Draft::Unread(wishes, source), weight);
            let button = Button::main(t!(lang, "button-word-list"), UseAsWordList(draft));
            return Ok(not_saved(cause).with_buttons([button]).into());
        }
        Err(error) => return Err(Refusal::Worded(source.explain(lang, &error))),
    };
    if reading.deck.cards.is_empty() {
        let body = paragraphs([
            t!(lang, "no-cards", file = label(source.name())),
            remarks.text,
        ]);
        return Ok(not_saved(body).with_files(remarks.file).into());
    }
    let candidate = Candidate {
        source: Kept::new(source, wishes.options, &reading),
        remarks,
        new: NewDeck {
            name: tidy_name(lang, &wishes.name.unwrap_or_default()),
            hidden: wishes.hidden,
            deck: reading.deck,
            media: reading.media,
        },
    };
    save(call, Arc::new(candidate), false).await
}

/// Saves a deck and shows it, or asks first if its name is taken.
pub async fn save(call: &Call, candidate: Arc<Candidate>, replace: bool) -> Result<Show, Refusal> {
    let (lang, new) = (call.lang(), &candidate.new);
    let replacing = Replacing {
        namesakes: replace,
        deck: None,
    };
    match call
        .store()
        .save_decks(&call.caller, vec![new.clone()], replacing)
        .await?
    {
        Saved::Done => {
            let saved = OwnDeck::find(call, DeckRef::Named(new.name.clone())).await?;
            if let Some(source) = candidate.source.clone() {
                source.keep_for(call, &saved);
            }
            let next = match saved.loaded.hidden {
                true => t!(lang, "deck-next-hidden"),
                false if saved.loaded.deck.is_word_list() => t!(lang, "deck-next-word-list"),
                false => t!(lang, "deck-next"),
            };
            let mut remarks = candidate.remarks.clone();
            remarks.text = paragraphs([remarks.text, next]);
            Ok(
                preview::screen(call, t!(lang, "deck-saved"), &saved, remarks)
                    .await
                    .into(),
            )
        }
        Saved::NoRoom(limit) => Err(no_room(call, limit)),
        Saved::NameTaken(_) => Ok(confirm_replace(call, candidate).into()),
    }
}

fn confirm_replace(call: &Call, candidate: Arc<Candidate>) -> Screen {
    let lang = call.lang();
    let Candidate {
        new,
        remarks,
        source,
    } = &*candidate;
    let body = paragraphs([
        t!(lang, "deck-name-taken", deck = label(&new.name)),
        preview::heading(lang, &new.name, new.hidden == Some(true), &new.deck),
        preview::first_cards(&new.deck),
        remarks.text.clone(),
    ]);
    let weight = new.deck.weight()
        + new.media.iter().map(|file| file.bytes.len()).sum::<usize>()
        + remarks.file.as_ref().map_or(0, |file| file.bytes.len())
        + source.as_ref().map_or(0, Kept::weight);
    let draft = keep(call, Draft::Replacing(Arc::clone(&candidate)), weight);
    let replace = Button::danger(t!(lang, "button-replace"), Replace(draft));
    Screen::new(Tone::Waiting, t!(lang, "deck-replace"), body)
        .with_buttons([replace, cancel::button(lang)])
        .with_files(remarks.file.clone())
}

//! `/deck add`.

use std::path::Path;

use super::controls::{ImportId, PasteAgain, UseAsWordList};
use super::importing::{Import, Original};
use super::{Call, DECK, Draft, State, keep, new_deck};
use crate::card::Commas;
use crate::command::{Handler, Show, Text, command};
use crate::front::Audience;
use crate::import::{Columns, ReadOptions};
use crate::model::{DraftId, MAX_NAME, Refusal, Upload, control, limits};
use crate::render::text::tidy_name;
use crate::render::wording::{refusal, t};
use crate::render::{Field, Form};

const NAME_FIELD: &str = "name";

/// What the command said, while its form is open.
#[derive(Clone, Default)]
pub struct AddOptions {
    name: Option<String>,
    hidden: Option<bool>,
    read: ReadOptions,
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
        let name = self.name.map(|name| name.0);
        let hidden = self.hidden;
        let read = ReadOptions {
            columns: columns.map_err(|_| refusal!(lang, "bad-columns"))?,
            commas: match self.commas {
                Some(true) => Commas::Synonyms,
                Some(false) => Commas::Required,
                None => Commas::Inferred,
            },
            ..ReadOptions::default()
        };
        let Some(upload) = self.file else {
            return Ok(paste_form(call, AddOptions { name, hidden, read }, "", "").into());
        };
        let name = name.unwrap_or_else(|| name_of_file(&upload.name));
        let name = tidy_name(lang, &name);
        let import = Import::new(Original::Upload(upload), name, hidden, read);
        new_deck::add(call, import).await
    }
}

/// Discord has put underscores for the spaces of a file's name.
pub fn name_of_file(file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default();
    stem.to_string_lossy().replace('_', " ")
}

/// The form's boxes open with these `cards`, and with this `name` unless the options have one.
fn paste_form(call: &Call, options: AddOptions, cards: &str, name: &str) -> Form {
    let lang = call.lang();
    let cards = Field {
        placeholder: Some(t!(lang, "form-cards-example")),
        initial: cards.to_owned(),
        multiline: true,
        ..Field::line("cards", t!(lang, "form-cards"), limits::FIELD_TEXT)
    };
    let name = options.name.is_none().then(|| Field {
        initial: name.to_owned(),
        required: false,
        ..Field::line(NAME_FIELD, t!(lang, "form-deck-name"), MAX_NAME)
    });
    let paste = Paste {
        hidden: options.hidden == Some(true),
        draft: keep(call, Draft::Pasting(options), 0),
    };
    let fields = [cards].into_iter().chain(name);
    Form::new(t!(lang, "form-new-deck"), paste, fields)
}

control! {
    name: "deck-paste";
    /// The form. `hidden` travels here too, since the draft does not outlast a restart.
    pub struct Paste {
        draft: DraftId,
        hidden: bool,
    }
}

impl Handler<State> for Paste {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let AddOptions { name, hidden, read } = match call.state.drafts.take(&self.draft) {
            Some(Draft::Pasting(options)) => options,
            _ => AddOptions {
                hidden: self.hidden.then_some(true),
                ..AddOptions::default()
            },
        };
        let name = name.as_deref().or(call.input.field(NAME_FIELD));
        let name = tidy_name(call.lang(), name.unwrap_or_default());
        let original = Original::Pasted(call.input.text().into());
        new_deck::add(call, Import::new(original, name, hidden, read)).await
    }
}

impl Handler<State> for PasteAgain {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let import = Import::kept(call, ImportId::Unsaved(self.0))?;
        let Original::Pasted(text) = &import.original else {
            return Err(Refusal::Stale);
        };
        let options = AddOptions {
            name: None,
            hidden: import.hidden,
            read: import.options,
        };
        Ok(paste_form(call, options, text, &import.name).into())
    }
}

impl Handler<State> for UseAsWordList {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let mut import = Import::kept(call, ImportId::Unsaved(self.0))?;
        import.options.columns = Some(Columns::WORD_LIST);
        new_deck::add(call, import).await
    }
}

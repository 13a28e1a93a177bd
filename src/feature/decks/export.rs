//! `/deck export`.

use std::collections::HashSet;

use super::saving::find;
use super::{Call, DECK, State, preview};
use crate::card::{Deck, DeckRef};
use crate::command::{Handler, Show, all_decks, command};
use crate::media::Prepared;
use crate::model::{Lang, Refusal, keywords, limits};
use crate::offload;
use crate::render::text::{file_name, lines, small};
use crate::render::wording::{refusal, t};
use crate::render::{File, Screen};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    /// Reads back as the same deck: text, or a zip if it has media.
    #[default]
    Wordhall,
    Csv,
}
keywords!(Format { Wordhall = "wordhall", Csv = "csv" });

command! {
    path: DECK.sub("export");
    pub struct Export {
        deck: String => all_decks,
        format: Option<Format>,
    }
}

impl Handler<State> for Export {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, found) = (call.lang(), find(call, DeckRef::Named(self.deck)).await?);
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
        Ok(Screen::remark(lines([heading].into_iter().chain(note)))
            .with_files([file])
            .into())
    }
}

pub fn file(
    lang: Lang,
    name: &str,
    deck: &Deck,
    format: Format,
    media: &[Prepared],
) -> Result<File, Refusal> {
    let fits = |bytes: &Vec<u8>| bytes.len() <= limits::UPLOAD_BYTES;
    let text = || Some(deck.export().into_bytes()).filter(fits);
    let (bytes, extension) = match format {
        Format::Csv => (deck.export_csv()?, "csv"),
        Format::Wordhall => match media.is_empty().then(text).flatten() {
            Some(text) => (text, "txt"),
            None => {
                let zip = deck.export_zip(media);
                let log = |error: &_| tracing::error!("cannot write a deck's zip: {error}");
                (zip.inspect_err(log).map_err(|_| Refusal::Fault)?, "zip")
            }
        },
    };
    if !fits(&bytes) {
        return Err(refusal!(
            lang,
            "deck-export-too-large",
            max = limits::UPLOAD_BYTES >> 20
        ));
    }
    Ok(File {
        name: file_name(name, extension),
        bytes,
    })
}

//! A deck as a file that can be sent.

use crate::card::Deck;
use crate::media::Prepared;
use crate::model::{Lang, Refusal, keywords, limits};
use crate::render::File;
use crate::render::text::file_name;
use crate::render::wording::refusal;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    /// Reads back as the same deck: text, or a zip if it has media.
    #[default]
    Wordhall,
    Csv,
}
keywords!(Format { Wordhall = "wordhall", Csv = "csv" });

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

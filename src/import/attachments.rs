//! The pictures and recordings that a file's cards name.
//!
//! Preparing the files can take minutes, and any one may overrun its worker. So the reader only
//! gives each a stand-in id, and [`Reading::with_media`] puts the prepared files in their place.

use std::collections::{HashMap, HashSet};
use std::io;

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::collector::excerpt;
use super::package::{self, Package};
use super::reading::LeftOut;
use super::{Note, ReadError, Reading};
use crate::card::{Card, Deck, Media, Side};
use crate::media::{Kind, MediaError, Prepared};
use crate::model::MediaId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedFile {
    pub name: String,
    /// The id by which cards name the file until it is prepared.
    pub stand_in: MediaId,
}

#[derive(Default)]
pub struct Attachments {
    /// `None` for a file that is missing, or neither a picture nor a recording.
    by_name: HashMap<String, Option<(Kind, MediaId)>>,
    left_out: Vec<LeftOut>,
}

/// Where a deck's files are. A name is only ever looked up here, so a URL is never fetched.
pub trait Files {
    fn load(&mut self, name: &str) -> Result<Vec<u8>, MediaError>;
}

/// Text has no files.
pub struct NoFiles;

impl Files for NoFiles {
    fn load(&mut self, _: &str) -> Result<Vec<u8>, MediaError> {
        Err(MediaError::Missing)
    }
}

impl From<ReadError> for MediaError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::UnpacksTooLarge => Self::TooLarge,
            _ => Self::Damaged,
        }
    }
}

/// Hands `take` each file of these names from a deck's archive, in turn.
pub fn load_files(
    archive: &[u8],
    names: &[String],
    mut take: impl FnMut(Result<Vec<u8>, MediaError>) -> io::Result<()>,
) -> io::Result<()> {
    let mut archive = Archive::open(archive).map_err(io::Error::other)?;
    let files: &mut dyn Files = if package::is_package(&archive) {
        &mut Package::open(&mut archive).map_err(io::Error::other)?
    } else {
        &mut archive
    };
    names.iter().try_for_each(|name| take(files.load(name)))
}

impl Attachments {
    /// Puts a file on a side, unless it cannot be had or the side has one of its kind.
    pub fn attach(&mut self, side: &mut Media, name: &str, files: &mut impl Files) {
        let found = self.by_name.entry(name.to_owned()).or_insert_with(|| {
            let file = files.load(name);
            let found = file.and_then(|file| Ok((Kind::of(&file)?, MediaId::of(&file))));
            let note = |&cause: &MediaError| leave_out(&mut self.left_out, name, cause);
            found.inspect_err(note).ok()
        });
        match *found {
            Some((Kind::Picture, id)) => side.picture = side.picture.or(Some(id)),
            Some((Kind::Recording, id)) => side.recording = side.recording.or(Some(id)),
            None => {}
        }
    }

    /// The files that the deck uses, in its order, and notes on those that cannot be had.
    pub fn finish(self, deck: &Deck) -> (Vec<NamedFile>, impl Iterator<Item = Note> + use<>) {
        let found = self.by_name.into_iter();
        let mut names: HashMap<MediaId, String> = found
            .filter_map(|(name, found)| Some((found?.1, name)))
            .collect();
        let named = |stand_in| {
            let name = names.remove(&stand_in)?;
            Some(NamedFile { name, stand_in })
        };
        let used = deck.media_ids().filter_map(named).collect();
        (used, self.left_out.into_iter().map(Note::MediaLeftOut))
    }
}

/// Counts the files of each cause, under the name of the first.
fn leave_out(left_out: &mut Vec<LeftOut>, name: &str, cause: MediaError) {
    match left_out.iter_mut().find(|group| group.cause == cause) {
        Some(group) => group.count += 1,
        None => left_out.push(LeftOut {
            count: 1,
            first: excerpt(name),
            cause,
        }),
    }
}

impl Reading {
    /// `outcomes` are those of [`Self::named_files`]. A card that was asked by a file that is left
    /// out has nothing to ask with, and goes too.
    pub fn with_media(mut self, outcomes: Vec<Result<Prepared, MediaError>>) -> Self {
        let mut ids = HashMap::new();
        let mut left_out = Vec::new();
        for (file, outcome) in self.named_files.drain(..).zip(outcomes) {
            match outcome {
                Ok(prepared) => {
                    ids.insert(file.stand_in, prepared.id);
                    self.media.push(prepared);
                }
                Err(cause) => leave_out(&mut left_out, &file.name, cause),
            }
        }
        let swap = |side: &mut Side| {
            let Media { picture, recording } = side.media();
            let [picture, recording] = [picture, recording].map(|id| ids.get(&id?).copied());
            *side = side.clone().with_media(Media { picture, recording });
        };
        let before = self.deck.cards.len();
        self.deck.cards.retain_mut(|Card { prompt, answer, .. }| {
            let had_prompt = !prompt.is_blank();
            swap(prompt);
            swap(answer);
            !(had_prompt && prompt.is_blank())
        });
        let mut unseen: HashSet<MediaId> = self.deck.media_ids().collect();
        self.media.retain(|file| unseen.remove(&file.id));

        let lost = before - self.deck.cards.len();
        let lost = (lost > 0).then_some(Note::CardsWithoutMedia(lost));
        let notes = left_out.into_iter().map(Note::MediaLeftOut).chain(lost);
        self.notes.splice(..0, notes);
        self
    }
}

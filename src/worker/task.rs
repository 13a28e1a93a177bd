//! What a worker is asked to do with a file, and how it does it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::frame::Frame;
use crate::import::{self, ReadOptions};
use crate::media::{self, MediaError};

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    ReadDeck(ReadOptions),
    /// The files of these names in a deck's archive, each with a result of its own.
    PrepareParts(Vec<String>),
    Prepare,
    VoiceMessage,
}

impl Task {
    pub fn carry_out(self, file: &[u8], results: &mut impl Write) -> io::Result<()> {
        match self {
            Self::ReadDeck(options) => {
                Frame::new(&import::read(file, options), Vec::new())?.write(results)
            }
            Self::PrepareParts(names) => import::load_files(file, &names, |part| {
                let prepared = part.and_then(|part| media::prepare(&part));
                send(prepared.map(|file| ((), file.bytes.into())), results)
            }),
            Self::Prepare => send(
                media::prepare(file).map(|it| ((), it.bytes.into())),
                results,
            ),
            Self::VoiceMessage => send(media::voice_message(file), results),
        }
    }
}

fn send<T: Serialize>(
    result: Result<(T, Vec<u8>), MediaError>,
    results: &mut impl Write,
) -> io::Result<()> {
    let (result, file) = match result {
        Ok((facts, file)) => (Ok(facts), file),
        Err(error) => (Err(error), Vec::new()),
    };
    Frame::new(&result, file)?.write(results)
}

//! Pictures and recordings, made safe and small enough to send.

mod error;
mod opus;
mod picture;
mod recording;
mod sound;
#[cfg(test)]
pub mod tests;

use bytes::Bytes;
use infer::MatcherType;

pub use self::error::MediaError;
pub use self::recording::{checked_voice, voice_message};
use crate::model::MediaId;

pub const MIB: usize = 1024 * 1024;

/// The largest picture or recording that is read.
pub const MAX_FILE_BYTES: usize = 10 * MIB;

/// The most prepared media in one deck. With the cards, its export fits Discord's 10 MiB.
pub const MAX_DECK_BYTES: usize = 8 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picture,
    Recording,
}

impl Kind {
    /// By the file's signature alone.
    pub fn of(file: &[u8]) -> Result<Self, MediaError> {
        match infer::get(file).map(|known| known.matcher_type()) {
            _ if file.len() > MAX_FILE_BYTES => Err(MediaError::TooLarge),
            Some(MatcherType::Image) => Ok(Self::Picture),
            // Android's m4a is marked as a video, and an mp3 need not have any signature.
            Some(MatcherType::Audio | MatcherType::Video) | None => Ok(Self::Recording),
            Some(_) => Err(MediaError::Unsupported),
        }
    }
}

/// A picture or a recording as it is stored and sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prepared {
    pub id: MediaId,
    pub kind: Kind,
    pub bytes: Bytes,
}

impl Prepared {
    /// `None` unless the file is of a type and a size that [`prepare`] can give.
    pub fn checked(bytes: Bytes) -> Option<Self> {
        let is_picture = infer::image::is_png(&bytes) || infer::image::is_jpeg(&bytes);
        let is_usable = is_picture || infer::audio::is_ogg_opus(&bytes);
        (is_usable && bytes.len() <= MAX_DECK_BYTES)
            .then(|| Self::stored(MediaId::of(&bytes), bytes))
    }

    /// For what [`prepare`] once gave.
    pub fn stored(id: MediaId, bytes: Bytes) -> Self {
        let kind = if infer::is_image(&bytes) {
            Kind::Picture
        } else {
            Kind::Recording
        };
        Self { id, kind, bytes }
    }
}

/// Re-encodes a stranger's file. Only a worker calls it.
///
/// A prepared file comes through a second time unchanged, so an export reads back the same.
pub fn prepare(file: &[u8]) -> Result<Prepared, MediaError> {
    let kind = Kind::of(file)?;
    let bytes = guarded(|| match kind {
        Kind::Picture => picture::prepare(file),
        Kind::Recording => recording::prepare(file),
    })?;
    Ok(Prepared {
        id: MediaId::of(&bytes),
        kind,
        bytes: bytes.into(),
    })
}

/// How the name of a prepared file ends: `png`, `jpg` or `ogg`.
pub fn extension(prepared: &[u8]) -> &'static str {
    match image::guess_format(prepared) {
        Ok(image::ImageFormat::Png) => "png",
        Ok(_) => "jpg",
        Err(_) => "ogg",
    }
}

/// A prepared picture's width and height, from its header.
pub fn dimensions(prepared: &[u8]) -> Option<(u32, u32)> {
    let reader = image::ImageReader::new(std::io::Cursor::new(prepared));
    reader.with_guessed_format().ok()?.into_dimensions().ok()
}

/// A decoder that panics has met a damaged file.
fn guarded<T>(
    decode: impl FnOnce() -> Result<T, MediaError> + std::panic::UnwindSafe,
) -> Result<T, MediaError> {
    std::panic::catch_unwind(decode).unwrap_or(Err(MediaError::Damaged))
}

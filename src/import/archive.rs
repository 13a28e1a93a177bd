//! A zip, none of whose parts is read past the limit.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::error::damaged;
use super::{MAX_UNPACKED_BYTES, ReadError};

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// A zip that understates its sizes gets past this, and is stopped by its worker's limits.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        for index in 0..zip.len() {
            if zip.by_index_raw(index).map_err(damaged)?.size() > MAX_UNPACKED_BYTES as u64 {
                return Err(ReadError::UnpacksTooLarge);
            }
        }
        Ok(Self(zip))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub fn part(&mut self, name: &str) -> Result<Vec<u8>, ReadError> {
        unpack(self.0.by_name(name).map_err(damaged)?)
    }
}

pub fn unpack(packed: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let mut limited = packed.take(MAX_UNPACKED_BYTES as u64 + 1);
    match limited.read_to_end(&mut bytes).map_err(damaged)? {
        ..=MAX_UNPACKED_BYTES => Ok(bytes),
        _ => Err(ReadError::UnpacksTooLarge),
    }
}

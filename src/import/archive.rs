//! A zip that is known to unpack within the limit.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::error::damaged;
use super::{MAX_UNPACKED_BYTES, ReadError};

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Unpacks everything to nowhere first, since the sizes that a zip states can lie.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut archive = Self(ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?);
        let mut left = MAX_UNPACKED_BYTES as u64;
        archive.for_each_part(|part| {
            let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
            left = left.checked_sub(size).ok_or(ReadError::UnpacksTooLarge)?;
            Ok(())
        })?;
        Ok(archive)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub fn part(&mut self, name: &str) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        let mut part = self.0.by_name(name).map_err(damaged)?;
        part.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }

    pub fn for_each_part(
        &mut self,
        mut visit: impl FnMut(&mut dyn Read) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        (0..self.0.len()).try_for_each(|index| visit(&mut self.0.by_index(index).map_err(damaged)?))
    }
}

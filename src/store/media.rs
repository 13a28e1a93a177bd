//! Pictures and recordings, each stored once under the hash of its content.

use std::collections::HashMap;

use bytes::Bytes;
use serde_json::json;

use super::json::JsonParam;
use super::statement::{rows, statement, values};
use super::{Result, Store};
use crate::media::Prepared;
use crate::model::{Caller, MediaId, Space, Time};

/// Some 5,000 photos.
const SERVER_QUOTA_BYTES: usize = 500 << 20;
const PERSON_QUOTA_BYTES: usize = 50 << 20;

/// Whose quota files count against.
#[derive(Clone, Copy, Debug)]
pub enum Uploader {
    Server(Space),
    Person(Space),
}

impl Uploader {
    pub fn quota_bytes(self) -> usize {
        match self {
            Self::Server(_) => SERVER_QUOTA_BYTES,
            Self::Person(_) => PERSON_QUOTA_BYTES,
        }
    }

    fn space(self) -> Space {
        let (Self::Server(space) | Self::Person(space)) = self;
        space
    }
}

impl From<&Caller> for Uploader {
    fn from(caller: &Caller) -> Self {
        match caller.place.guild {
            Some(_) => Self::Server(caller.space()),
            None => Self::Person(caller.space()),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum MediaStored {
    All,
    /// The files would pass the uploader's quota, so none was stored.
    NoRoom,
}

impl Store {
    pub async fn media(&self, file: MediaId) -> Result<Option<Bytes>> {
        let bytes = values!(Vec<u8>, "SELECT bytes FROM media WHERE id = {file}", file);
        Ok(bytes.optional(self).await?.map(Bytes::from))
    }

    /// Those of `ids` that are stored.
    pub async fn media_files(&self, ids: &[MediaId]) -> Result<Vec<Prepared>> {
        let files = rows!(
            (MediaId, Vec<u8>),
            "SELECT id, bytes FROM media
             WHERE id IN (SELECT value FROM json_each({files})) ORDER BY id",
            files = JsonParam::list(ids.iter().copied()),
        );
        let files = files.all(self).await?.into_iter();
        Ok(files
            .map(|(id, bytes)| Prepared::stored(id, bytes.into()))
            .collect())
    }

    /// The sizes of those of `ids` that are stored.
    pub async fn media_sizes(&self, ids: &[MediaId]) -> Result<HashMap<MediaId, u32>> {
        let sizes = rows!(
            (MediaId, u32),
            "SELECT id, size FROM media WHERE id IN (SELECT value FROM json_each({files}))",
            files = JsonParam::list(ids.iter().copied()),
        );
        Ok(sizes.all(self).await?.into_iter().collect())
    }

    /// The pictures and recordings that count against a space.
    pub async fn media_of(&self, space: Space) -> Result<Vec<Prepared>> {
        let ids = values!(MediaId, "SELECT id FROM media WHERE space = {space}", space);
        self.media_files(&ids.all(self).await?).await
    }

    /// Stores files that no saved card uses, until [`Self::release_media`] reaches `until`.
    pub async fn hold_media(
        &self,
        uploader: Uploader,
        files: &[Prepared],
        until: Time,
    ) -> Result<MediaStored> {
        let transaction = self.begin().await?;
        let stored = transaction.store_media(uploader, files).await?;
        if stored == MediaStored::All {
            let hold = statement!(
                "UPDATE media SET held_until = {until}
                 WHERE id IN (SELECT value FROM json_each({files}))",
                until,
                files = JsonParam::list(files.iter().map(|file| file.id)),
            );
            hold.run(&transaction).await?;
        }
        transaction.commit().await.map(|()| stored)
    }

    pub async fn release_media(&self, now: Time) -> Result<()> {
        let transaction = self.begin().await?;
        let release = statement!(
            "UPDATE media SET held_until = NULL WHERE held_until <= {now}",
            now
        );
        release.run(&transaction).await?;
        transaction.sweep_media().await?;
        transaction.commit().await
    }

    /// Belongs in the transaction that saves the cards, so that no sweep falls between the two.
    ///
    /// A file counts against whoever stored it first, for as long as any card uses it.
    pub(super) async fn store_media(
        &self,
        uploader: Uploader,
        files: &[Prepared],
    ) -> Result<MediaStored> {
        let size = |file: &Prepared| json!({ "id": file.id, "size": file.bytes.len() });
        let (used, new) = rows!(
            (i64, i64),
            "SELECT (SELECT coalesce(sum(size), 0) FROM media WHERE space = {space}),
                    coalesce(sum(size), 0)
             FROM (SELECT DISTINCT value ->> 'id' AS id, value ->> 'size' AS size
                   FROM json_each({rows}))
             WHERE id NOT IN (SELECT id FROM media)",
            space = uploader.space(),
            rows = JsonParam::records(files.iter().map(size)),
        )
        .one(self)
        .await?;
        if new > 0 && used + new > uploader.quota_bytes() as i64 {
            return Ok(MediaStored::NoRoom);
        }
        for file in files {
            let insert = statement!(
                "INSERT INTO media (id, size, space, bytes)
                 VALUES ({file}, length({bytes}), {space}, {bytes})
                 ON CONFLICT DO UPDATE SET space = {space} WHERE space IS NULL",
                file = file.id,
                space = uploader.space(),
                bytes = &file.bytes[..],
            );
            insert.run(self).await?;
        }
        Ok(MediaStored::All)
    }

    /// Deletes the files that nothing uses.
    pub(super) async fn sweep_media(&self) -> Result<()> {
        let sweep = statement!(
            "DELETE FROM media WHERE held_until IS NULL AND id IN (
                 WITH used (media) AS (
                     SELECT media FROM card WHERE media IS NOT NULL
                     UNION SELECT media FROM test_card WHERE media IS NOT NULL
                     UNION SELECT media FROM memory WHERE media IS NOT NULL)
                 SELECT id FROM media EXCEPT SELECT atom FROM used, json_tree(used.media))"
        );
        sweep.run(self).await.map(drop)
    }

    /// The last step of erasing a person or a server. Files that others use stay, as nobody's.
    pub(super) async fn disown_media(&self, space: Space) -> Result<()> {
        let disown = statement!(
            "UPDATE media SET space = NULL, held_until = NULL WHERE space = {space}",
            space,
        );
        disown.run(self).await?;
        self.sweep_media().await
    }
}

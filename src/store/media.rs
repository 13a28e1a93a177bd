//! Pictures and recordings, each stored once under the hash of its content.

use std::collections::HashMap;

use bytes::Bytes;
use sqlx::SqliteConnection;

use super::{Result, Store, json};
use crate::media::Prepared;
use crate::model::{Caller, MediaId, Space, Time, UserId};

/// Some 5,000 photos.
const SERVER_QUOTA_BYTES: usize = 500 << 20;
const PERSON_QUOTA_BYTES: usize = 50 << 20;

/// Whose files they are.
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
    /// They would pass the uploader's quota, so none was stored.
    NoRoom,
}

impl Store {
    pub async fn media(&self, id: MediaId) -> Result<Option<Bytes>> {
        let query = sqlx::query_scalar("SELECT bytes FROM media WHERE id = ?");
        let bytes: Option<Vec<u8>> = query.bind(id).fetch_optional(&self.readers).await?;
        Ok(bytes.map(Bytes::from))
    }

    /// Those of `ids` that are stored.
    pub async fn media_files(&self, ids: &[MediaId]) -> Result<Vec<Prepared>> {
        let query = sqlx::query_as(
            "SELECT id, bytes FROM media WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id",
        );
        let rows: Vec<(MediaId, Vec<u8>)> = query
            .bind(json::encode(ids))
            .fetch_all(&self.readers)
            .await?;
        let files = rows
            .into_iter()
            .map(|(id, bytes)| Prepared::stored(id, bytes.into()));
        Ok(files.collect())
    }

    /// The size of each file that a player's review cards use.
    pub async fn review_media_sizes(&self, user: UserId) -> Result<HashMap<MediaId, u32>> {
        let query = sqlx::query_as(
            "SELECT id, size FROM media WHERE id IN (
                 SELECT value FROM review_card, json_each(review_card.media) WHERE player = ?)",
        );
        Ok(query
            .bind(user)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .collect())
    }

    /// Stores files that no saved card uses, until [`Self::release_media`] reaches `until`.
    pub async fn hold_media(
        &self,
        uploader: Uploader,
        files: Vec<Prepared>,
        until: Time,
    ) -> Result<MediaStored> {
        let ids = json::encode(&Vec::from_iter(files.iter().map(|file| file.id)));
        self.writer.write(move |db| Box::pin(async move {
            let stored = store(db, uploader, &files).await?;
            if stored == MediaStored::All {
                sqlx::query("UPDATE media SET held_until = ? WHERE id IN (SELECT value FROM json_each(?))")
                    .bind(until)
                    .bind(ids)
                    .execute(db)
                    .await?;
            }
            Ok(stored)
        })).await
    }

    pub async fn release_media(&self, now: Time) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let query =
                        sqlx::query("UPDATE media SET held_until = NULL WHERE held_until <= ?");
                    query.bind(now).execute(&mut *db).await?;
                    sweep(db).await
                })
            })
            .await
    }
}

/// Belongs in the transaction that saves their cards, so that no [`sweep`] falls between the two.
///
/// A file counts against whoever stored it first, for as long as any deck, test or review uses it.
pub(super) async fn store(
    db: &mut SqliteConnection,
    uploader: impl Into<Uploader>,
    files: &[Prepared],
) -> sqlx::Result<MediaStored> {
    let uploader = uploader.into();
    let sizes: HashMap<MediaId, usize> = files
        .iter()
        .map(|file| (file.id, file.bytes.len()))
        .collect();
    let (used, new): (i64, i64) = sqlx::query_as(
        "SELECT (SELECT coalesce(sum(size), 0) FROM media WHERE space = ?), coalesce(sum(value), 0)
         FROM json_each(?) WHERE key NOT IN (SELECT id FROM media)",
    )
    .bind(uploader.space())
    .bind(json::encode(&sizes))
    .fetch_one(&mut *db)
    .await?;
    if new > 0 && used + new > uploader.quota_bytes() as i64 {
        return Ok(MediaStored::NoRoom);
    }
    for file in files {
        sqlx::query(
            "INSERT INTO media (id, size, space, bytes) VALUES (?1, length(?3), ?2, ?3)
             ON CONFLICT DO UPDATE SET space = ?2 WHERE space IS NULL",
        )
        .bind(file.id)
        .bind(uploader.space())
        .bind(&file.bytes[..])
        .execute(&mut *db)
        .await?;
    }
    Ok(MediaStored::All)
}

/// Deletes the files that nothing uses.
pub(super) async fn sweep(db: &mut SqliteConnection) -> sqlx::Result<()> {
    sqlx::query(
        "WITH used (media) AS (
             SELECT media FROM card WHERE media IS NOT NULL
             UNION SELECT media FROM test_card WHERE media IS NOT NULL
             UNION SELECT media FROM review_card WHERE media IS NOT NULL)
         DELETE FROM media WHERE held_until IS NULL AND id IN (
             SELECT id FROM media EXCEPT SELECT value FROM used, json_each(used.media))",
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The last step of erasing a person or a server. Files that others use stay, as nobody's.
pub(super) async fn forget(db: &mut SqliteConnection, space: Space) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE media SET space = NULL, held_until = NULL WHERE space = ?");
    query.bind(space).execute(&mut *db).await?;
    sweep(db).await
}

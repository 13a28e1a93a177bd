//! Fetches attachments, with a bound on how many and how much are in memory at once.

use std::time::Duration;

use bytes::Bytes;

use super::failure::Failure;
use super::rest;
use crate::fair::{Queue, Turn};
use crate::front;
use crate::model::{Lang, Refusal, Upload};

/// A file takes a place in its queue for each KiB.
const MIB: u32 = 1024;
const QUEUEING_TIME: Duration = Duration::from_mins(5);
const DOWNLOAD_TIME: Duration = Duration::from_secs(30);

pub struct Downloads {
    client: reqwest::Client,
    /// For files of up to 1 MiB, such as nearly every word list, which so never wait for large ones.
    small: Queue,
    large: Queue,
}

/// Keeps its turn until it has been read, so that files cannot pile up behind a slow reader.
struct Download {
    bytes: Vec<u8>,
    _turn: Turn,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Downloads {
    pub fn new(client: reqwest::Client) -> Self {
        Self {
            client,
            small: Queue::new(12 * MIB, 6 * MIB),
            large: Queue::new(60 * MIB, 40 * MIB),
        }
    }

    pub async fn fetch(&self, upload: &Upload, limit: usize, lang: Lang) -> Result<Bytes, Refusal> {
        let size = upload.size.unwrap_or(limit);
        if size > limit {
            return Err(front::too_large(lang, upload, limit));
        }
        let turn = self.reserve(size).await.ok_or(Refusal::Overloaded)?;
        match rest::retried(|| self.download(&upload.location, size, limit)).await {
            Ok(bytes) if bytes.len() > limit => Err(front::too_large(lang, upload, limit)),
            Ok(bytes) => Ok(Bytes::from_owner(Download { bytes, _turn: turn })),
            Err(failure) => {
                tracing::warn!("cannot fetch an attachment: {failure}");
                Err(front::unfetchable(lang, upload))
            }
        }
    }

    async fn reserve(&self, size: usize) -> Option<Turn> {
        let turn = match u32::try_from(size.div_ceil(1024)).ok()? {
            kib @ ..=MIB => self.small.turn_for(kib),
            kib => self.large.turn_for(kib),
        };
        tokio::time::timeout(QUEUEING_TIME, turn).await.ok()
    }

    /// Stops reading after more than `limit` bytes.
    async fn download(&self, url: &str, size: usize, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut response = rest::send(self.client.get(url).timeout(DOWNLOAD_TIME)).await?;
        let mut bytes = Vec::with_capacity(size);
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fair::Asker;

    #[tokio::test(start_paused = true)]
    async fn files_wait_for_room_and_not_for_ever() {
        let downloads = Downloads::new(reqwest::Client::new());
        let reserve = |user, space, size| Asker::numbered(user, space, downloads.reserve(size));
        let mut held = Vec::new();
        for user in 1..=40 {
            held.push(reserve(user, 100, 18 << 10).await.unwrap());
        }
        assert!(reserve(1, 100, 100).await.is_none());
        for user in 1..=2 {
            held.push(reserve(user, 100, 20 << 20).await.unwrap());
        }
        assert!(reserve(50, 100, 1 << 20).await.is_some());
        assert!(reserve(50, 200, 20 << 20).await.is_some());
        assert!(reserve(50, 100, 2 << 20).await.is_none());
        held.pop();
        assert!(reserve(50, 100, 2 << 20).await.is_some());
    }
}

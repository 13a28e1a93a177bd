//! Fetches attachments, with a bound on how many and how much are in memory at once.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::failure::Failure;
use super::rest;
use crate::front;
use crate::model::{Lang, Refusal, Upload};

/// A file takes one share for each of these that it begins.
const SHARE_BYTES: usize = 1 << 20;
/// For files of one share, such as nearly every word list, so that they never wait for large ones.
const SMALL_SHARES: usize = 4;
const LARGE_SHARES: usize = 40;
const QUEUEING_TIME: Duration = Duration::from_mins(5);
const DOWNLOAD_TIME: Duration = Duration::from_secs(30);

pub struct Downloads {
    client: reqwest::Client,
    small: Arc<Semaphore>,
    large: Arc<Semaphore>,
}

/// Keeps its shares until it has been read, so that files cannot pile up behind a slow reader.
struct Download {
    bytes: Vec<u8>,
    _shares: OwnedSemaphorePermit,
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
            small: Arc::new(Semaphore::new(SMALL_SHARES)),
            large: Arc::new(Semaphore::new(LARGE_SHARES)),
        }
    }

    pub async fn fetch(&self, upload: &Upload, limit: usize, lang: Lang) -> Result<Bytes, Refusal> {
        let size = upload.size.unwrap_or(limit);
        if size > limit {
            return Err(front::too_large(lang, upload, limit));
        }
        let shares = self.reserve(size).await.ok_or(Refusal::Overloaded)?;
        match rest::retried(|| self.download(&upload.location, size, limit)).await {
            Ok(bytes) if bytes.len() > limit => Err(front::too_large(lang, upload, limit)),
            Ok(bytes) => Ok(Bytes::from_owner(Download {
                bytes,
                _shares: shares,
            })),
            Err(failure) => {
                tracing::warn!("cannot fetch an attachment: {failure}");
                Err(front::unfetchable(lang, upload))
            }
        }
    }

    async fn reserve(&self, size: usize) -> Option<OwnedSemaphorePermit> {
        let shares = match size.div_ceil(SHARE_BYTES) {
            ..=1 => Arc::clone(&self.small).acquire_many_owned(1),
            wanted => Arc::clone(&self.large).acquire_many_owned(wanted.min(LARGE_SHARES) as u32),
        };
        tokio::time::timeout(QUEUEING_TIME, shares).await.ok()?.ok()
    }

    /// Stops once it has more than `limit`.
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

    #[tokio::test(start_paused = true)]
    async fn files_wait_for_room_and_not_for_ever() {
        let downloads = Downloads::new(reqwest::Client::new());
        let mut held = Vec::new();
        for size in [0, 20 << 20, 20 << 20] {
            held.push(downloads.reserve(size).await.unwrap());
        }
        assert!(downloads.reserve(1 << 20).await.is_some());
        assert!(downloads.reserve(2 << 20).await.is_none());
        held.pop();
        assert!(downloads.reserve(2 << 20).await.is_some());
    }
}

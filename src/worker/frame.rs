//! What the bot and a worker send each other: JSON and then a file, each after its length.

use std::io::{self, Read, Write};

use bytes::Bytes;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::model::Overrun;

/// The most that the bot takes from a worker at once.
const MAX_RESULT_MIB: u32 = 16;

pub struct Frame {
    json: Bytes,
    file: Bytes,
}

impl Frame {
    pub fn new(value: &impl Serialize, file: impl Into<Bytes>) -> io::Result<Self> {
        Ok(Self {
            json: serde_json::to_vec(value)?.into(),
            file: file.into(),
        })
    }

    /// Slow for a large deck.
    pub fn open<T: DeserializeOwned>(self) -> Result<(T, Bytes), Overrun> {
        let value = serde_json::from_slice(&self.json).map_err(|_| Overrun::Failed)?;
        Ok((value, self.file))
    }

    /// The whole frame, in the order that it is sent.
    pub fn pieces(self) -> [Bytes; 4] {
        let length = |part: &Bytes| Bytes::copy_from_slice(&(part.len() as u32).to_be_bytes());
        [length(&self.json), self.json, length(&self.file), self.file]
    }

    pub fn write(self, pipe: &mut impl Write) -> io::Result<()> {
        for piece in self.pieces() {
            pipe.write_all(&piece)?;
        }
        pipe.flush()
    }

    /// In a worker, which trusts the bot.
    pub fn read_order(pipe: &mut impl Read) -> io::Result<Self> {
        let mut part = || {
            let mut length = [0; 4];
            pipe.read_exact(&mut length)?;
            let mut part = vec![0; u32::from_be_bytes(length) as usize];
            pipe.read_exact(&mut part).map(|()| Bytes::from(part))
        };
        Ok(Self {
            json: part()?,
            file: part()?,
        })
    }

    /// In the bot. `None` if the worker has ended without a result.
    pub async fn read_result(pipe: &mut (impl AsyncRead + Unpin)) -> Result<Option<Self>, Overrun> {
        let Some(json) = read_part(pipe).await? else {
            return Ok(None);
        };
        Ok(read_part(pipe).await?.map(|file| Self { json, file }))
    }
}

async fn read_part(pipe: &mut (impl AsyncRead + Unpin)) -> Result<Option<Bytes>, Overrun> {
    let Ok(length) = pipe.read_u32().await else {
        return Ok(None);
    };
    if length > MAX_RESULT_MIB << 20 {
        return Err(Overrun::Result {
            mib: MAX_RESULT_MIB,
        });
    }
    let mut part = vec![0; length as usize];
    Ok(pipe.read_exact(&mut part).await.ok().map(|_| part.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn read(mut sent: &[u8]) -> Result<Option<u8>, Overrun> {
        let frame = Frame::read_result(&mut sent).await?;
        frame.map(|frame| Ok(frame.open()?.0)).transpose()
    }

    #[tokio::test]
    async fn a_result_that_is_cut_short_huge_or_garbled_is_not_believed() {
        let whole = Frame::new(&7, Vec::new()).unwrap().pieces().concat();
        assert_eq!(read(&whole).await, Ok(Some(7)));
        assert_eq!(read(&whole[..6]).await, Ok(None));
        assert_eq!(read(&[0xFF; 4]).await, Err(Overrun::Result { mib: 16 }));
        assert_eq!(read(b"\0\0\0\x01x\0\0\0\0").await, Err(Overrun::Failed));
    }
}

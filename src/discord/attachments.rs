//! A screen's picture, clip and files, loaded and made small enough to upload.

use std::io::{Cursor, Write};

use bytes::Bytes;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::model::{Lang, limits};
use crate::render::text::label;
use crate::render::wording::t;
use crate::render::{File, Picture, Screen, Voice};
use crate::service::media::Pictures;
use crate::{media, offload};

pub struct Attachment {
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Default)]
pub struct Attachments {
    pub picture: Option<Attachment>,
    /// Each file fits a message by itself.
    pub files: Vec<Attachment>,
    /// A line about each file that cannot be sent.
    pub left_out: Vec<String>,
}

pub fn has_any(screen: &Screen) -> bool {
    screen.picture.is_some() || screen.voice.is_some() || !screen.files.is_empty()
}

impl Attachment {
    fn new(name: impl Into<String>, bytes: impl Into<Bytes>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
        }
    }

    fn picture(bytes: Bytes) -> Self {
        Self::new(format!("picture.{}", media::extension(&bytes)), bytes)
    }

    pub fn clip(voice: &Voice) -> Self {
        Self::new("voice-message.ogg", voice.ogg.clone())
    }
}

impl Attachments {
    pub async fn load(screen: &Screen, pictures: &Pictures, lang: Lang) -> Self {
        let picture = match &screen.picture {
            Some(Picture::Drawn(png)) => Some(Bytes::copy_from_slice(png)),
            // Boxed, so that every message does not carry room for a query.
            Some(Picture::Stored(id)) => Box::pin(pictures.get(*id)).await,
            None => None,
        };
        let mut attachments = Self {
            picture: picture.map(Attachment::picture),
            files: screen.voice.iter().map(Attachment::clip).collect(),
            left_out: Vec::new(),
        };
        for file in &screen.files {
            match Box::pin(fit(file.clone(), limits::UPLOAD_BYTES)).await {
                Some(fitting) => attachments.files.push(fitting),
                None => attachments.left_out.push(t!(
                    lang,
                    "discord-file-left-out",
                    file = label(&file.name),
                    limit = limits::UPLOAD_BYTES >> 20
                )),
            }
        }
        attachments
    }
}

/// The file as it is, or else zipped, if either is within `limit`.
async fn fit(file: File, limit: usize) -> Option<Attachment> {
    let fits = |bytes: &Vec<u8>| bytes.len() <= limit;
    if fits(&file.bytes) {
        return Some(Attachment::new(file.name, file.bytes));
    }
    let name = format!("{}.zip", file.name);
    let zipped = offload::run(move || zip(&file)).await.ok().filter(fits)?;
    Some(Attachment::new(name, zipped))
}

fn zip(file: &File) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(&file.name, SimpleFileOptions::default())?;
    archive.write_all(&file.bytes)?;
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[tokio::test]
    async fn a_file_past_the_upload_limit_is_zipped_or_else_left_out() {
        let file = File {
            name: "marks.csv".into(),
            bytes: vec![b'1'; 1001],
        };
        assert!(fit(file.clone(), 10).await.is_none());
        let sent = fit(file.clone(), 1000).await.unwrap();
        assert_eq!(sent.name, "marks.csv.zip");

        let mut archive = zip::ZipArchive::new(Cursor::new(sent.bytes)).unwrap();
        let mut entry = archive.by_name("marks.csv").unwrap();
        let mut unpacked = Vec::new();
        entry.read_to_end(&mut unpacked).unwrap();
        assert!(unpacked == file.bytes);
    }
}

//! Fits an export of any size into files that Discord takes.

use std::io::{self, BufWriter, Cursor, Write};

use serde::Serialize;
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::media::{self, Prepared};
use crate::model::limits;
use crate::render::File;

const NAME: &str = "wordhall-data.json";
/// Leaves room for the rest of a message.
const PART_BYTES: usize = limits::UPLOAD_BYTES - (1 << 20);

/// The JSON alone if it is small and there are no media, or else a zip, in numbered parts if need be.
pub fn package(document: &impl Serialize, media: &[Prepared]) -> io::Result<Vec<File>> {
    package_in_parts_of(PART_BYTES, document, media)
}

fn package_in_parts_of(
    most: usize,
    document: &impl Serialize,
    media: &[Prepared],
) -> io::Result<Vec<File>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(NAME, SimpleFileOptions::default())?;
    let mut json = BufWriter::new(&mut archive);
    serde_json::to_writer_pretty(&mut json, document)?;
    json.into_inner()?;
    for file in media {
        let name = format!("media/{}.{}", file.id, media::extension(&file.bytes));
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&file.bytes)?;
    }
    let zip = archive.finish()?.into_inner();

    let file = |name: String, bytes: Vec<u8>| File { name, bytes };
    let mut archive = ZipArchive::new(Cursor::new(&zip))?;
    let json = archive.by_name(NAME)?;
    if media.is_empty() && json.size() <= most as u64 {
        let bytes = io::read_to_string(json)?.into_bytes();
        return Ok(vec![file(NAME.to_owned(), bytes)]);
    }
    let is_whole = zip.len() <= most;
    let part = |(number, bytes): (usize, &[u8])| match is_whole {
        true => file(format!("{NAME}.zip"), bytes.to_vec()),
        false => file(format!("{NAME}.zip.{number:03}"), bytes.to_vec()),
    };
    Ok((1..).zip(zip.chunks(most)).map(part).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_of_any_size_arrives_whole() {
        let document: Vec<u32> = (0..2000).collect();
        for (most, last_name) in [(20_000, ".json"), (10_000, ".zip"), (1000, ".zip.00")] {
            let files = package_in_parts_of(most, &document, &[]).unwrap();
            assert!(
                files
                    .iter()
                    .all(|file| file.bytes.len() <= most && file.name.contains(last_name))
            );
            let joined: Vec<u8> = files.iter().flat_map(|file| file.bytes.clone()).collect();
            let read: Vec<u32> = match ZipArchive::new(Cursor::new(&joined)) {
                Ok(mut zip) => serde_json::from_reader(zip.by_name(NAME).unwrap()).unwrap(),
                Err(_) => serde_json::from_slice(&joined).unwrap(),
            };
            assert_eq!(read, document);
        }
    }
}

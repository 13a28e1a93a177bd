//! Uploads that are as hard on a reader as a member can make them.

use std::io::{Cursor, Write};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sqlx::{Connection, SqliteConnection};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(parts: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(name, options).expect("names differ");
        zip.write_all(&bytes).expect("memory takes it");
    }
    zip.finish().expect("memory takes it").into_inner()
}

/// A small Word file whose merged cell, once repeated in every row, comes to gigabytes.
pub fn swelling_document() -> Vec<u8> {
    let cell = |inside: &str| format!("<w:tc>{inside}</w:tc>");
    let text = |text: &str| cell(&format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"));
    let row = |first: String| format!("<w:tr>{first}{}</w:tr>", text("x"));
    let merged = row(cell("<w:tcPr><w:vMerge/></w:tcPr>")).repeat(4000);
    let table = row(text(&"a".repeat(1 << 20))) + &merged;
    let body = format!(r#"<w:document xmlns:w="w"><w:tbl>{table}</w:tbl></w:document>"#);
    zip([("word/document.xml".to_owned(), body.into_bytes())])
}

/// A progressive JPEG that says it has 48 megapixels, for which a decoder sets memory aside.
pub fn vast_photo() -> Vec<u8> {
    let mut file = noisy_photo(64, 0);
    let frame = file.windows(2).position(|marker| marker == [0xFF, 0xC0]);
    let frame = frame.expect("a JPEG has a frame header");
    file[frame + 1] = 0xC2;
    file[frame + 5..frame + 9].copy_from_slice(&[6000_u16, 8000].map(u16::to_be_bytes).concat());
    // A progressive file's first scan has only the first coefficient.
    let scan = file.windows(2).position(|marker| marker == [0xFF, 0xDA]);
    file[scan.expect("a JPEG has a scan") + 12] = 0;
    file
}

/// A square JPEG that hardly compresses.
pub fn noisy_photo(side: u32, seed: u64) -> Vec<u8> {
    let mut random = StdRng::seed_from_u64(seed);
    let photo = image::RgbImage::from_fn(side, side, |_, _| random.random::<[u8; 3]>().into());
    let mut file = Cursor::new(Vec::new());
    let written = photo.write_to(&mut file, image::ImageFormat::Jpeg);
    written.expect("memory takes it");
    file.into_inner()
}

/// So many seconds of noise as a WAV.
pub fn noise(seconds: u32, seed: u64) -> Vec<u8> {
    let mut samples = vec![0; 8000 * seconds as usize];
    StdRng::seed_from_u64(seed).fill(&mut samples[..]);
    let format =
        b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data";
    [&format[..], &(8000 * seconds).to_le_bytes(), &samples].concat()
}

/// An Anki package with a note for each file, which stands beside the prompt `p0`, `p1` and so on.
pub async fn package(files: Vec<Vec<u8>>) -> Vec<u8> {
    let kind = r#"{"1": {"flds": [{"name": "A"}, {"name": "B"}],
                         "tmpls": [{"qfmt": "{{A}}", "afmt": "{{B}}"}]}}"#;
    let fill = sqlx::query(
        "CREATE TABLE col AS SELECT ?1 AS models;
         CREATE TABLE notes AS
         WITH RECURSIVE note (id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM note LIMIT ?2)
         SELECT id, 1 AS mid, format('p%d<img src=%d>%sa%d', id, id, char(31), id) AS flds FROM note",
    );
    let database = async {
        let mut db = SqliteConnection::connect("sqlite::memory:").await?;
        fill.bind(kind)
            .bind(files.len() as u32)
            .execute(&mut db)
            .await?;
        db.serialize(None).await
    };
    let database = database.await.expect("memory takes it").to_vec();
    let names = (0..files.len()).map(|number| number.to_string());
    let index = serde_json::Map::from_iter(names.clone().map(|name| (name.clone(), name.into())));
    let index = serde_json::Value::from(index).to_string().into_bytes();
    let own = [
        ("collection.anki2".to_owned(), database),
        ("media".to_owned(), index),
    ];
    zip(names.zip(files).chain(own))
}

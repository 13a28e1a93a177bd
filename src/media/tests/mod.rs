//! Tests of `media`, and small files for any test that needs one.

mod pictures;
mod recordings;

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

fn encoded(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A small picture, a different one for each shade.
pub fn png(shade: u8) -> Vec<u8> {
    let picture = RgbImage::from_pixel(8, 6, [shade, 0, 0].into());
    encoded(picture, ImageFormat::Png)
}

/// A tone of 440 Hz, at 8,000 samples a second.
pub fn wav(milliseconds: u32) -> Vec<u8> {
    let tone = |i| (i as f32 * 440.0 / 8000.0 * std::f32::consts::TAU).sin() * 16_000.0;
    let samples = (0..milliseconds * 8).flat_map(|i| (tone(i) as i16).to_le_bytes());
    let header = [
        b"RIFF".as_slice(),
        &(milliseconds * 16 + 36).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0\x01\0",
        &8000_u32.to_le_bytes(),
        &16_000_u32.to_le_bytes(),
        b"\x02\0\x10\0data",
        &(milliseconds * 16).to_le_bytes(),
    ];
    header.concat().into_iter().chain(samples).collect()
}

#[test]
fn other_files_are_refused_with_the_formats_that_would_do() {
    let files: [&[u8]; 5] = [
        b"",
        b"koira:dog\n",
        b"%PDF-1.7 and so on",
        b"GIF89a\x01\0\x01\0\0\0\0;",
        b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    ];
    for file in files {
        assert_eq!(prepare(file), Err(MediaError::Unsupported), "{file:?}");
    }
    let wording = MediaError::Unsupported.wording(crate::model::Lang::ENGLISH, "dog.gif");
    assert!(wording.starts_with("dog.gif") && wording.contains("PNG, JPEG or WebP"));
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let mut file = png(0);
    file.resize(MAX_FILE_BYTES, 0);
    assert!(prepare(&file).is_ok());
    file.push(0);
    assert_eq!(prepare(&file), Err(MediaError::TooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(12), ..Default::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_prepared_for_good(which: Index, damage: [(Index, u8); 2]) {
        let mut files = vec![png(1), pictures::photo(24, 16), wav(50)];
        files.extend(recordings::TONES.map(|(_, file)| file.to_vec()));
        let mut file = which.get(&files).clone();
        for (at, byte) in damage {
            *at.get_mut(&mut file) = byte;
        }
        if let Ok(prepared) = prepare(&file) {
            prop_assert_eq!(prepare(&prepared.bytes).map(|again| again.id), Ok(prepared.id));
        }
    }
}

use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, ImageEncoder, RgbaImage};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::{ImageFormat, Kind, MediaError, RgbImage, encoded, extension, png, prepare};

/// EXIF that says "turn me a quarter clockwise", and something private.
const EXIF: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0at home";

/// A JPEG taken with the phone on its side. Its left half is white, and belongs at the top.
pub fn photo(width: u32, height: u32) -> Vec<u8> {
    let shade = |x, _| [if x < width / 2 { 255 } else { 0 }].into();
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
    let picture = GrayImage::from_fn(width, height, shade);
    picture.write_with_encoder(encoder).unwrap();
    file
}

fn noise(side: u32) -> RgbImage {
    let mut random = StdRng::seed_from_u64(1);
    RgbImage::from_fn(side, side, |_, _| random.random::<[u8; 3]>().into())
}

fn pixels(file: &[u8]) -> RgbImage {
    let prepared = prepare(file).unwrap();
    assert_eq!(prepared.kind, Kind::Picture);
    image::load_from_memory(&prepared.bytes).unwrap().into()
}

fn holds(file: &[u8], text: &[u8]) -> bool {
    file.windows(text.len()).any(|bytes| bytes == text)
}

#[test]
fn a_photo_is_turned_upright_and_shrunk_and_loses_its_metadata() {
    for (width, height) in [(1280, 40), (2560, 80)] {
        let file = photo(width, height);
        let picture = pixels(&file);
        assert_eq!(picture.dimensions(), (32, 1024));
        assert!(picture[(16, 100)][0] > 240 && picture[(16, 900)][0] < 15);
        assert!(holds(&file, b"at home") && !holds(&prepare(&file).unwrap().bytes, b"at home"));
    }
}

#[test]
fn a_drawing_stays_exact_and_a_photo_becomes_a_jpeg() {
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        assert_eq!(pixels(&encoded(noise(20), format)), noise(20));
    }
    let large = prepare(&encoded(noise(240), ImageFormat::Png)).unwrap();
    assert_eq!(extension(&large.bytes), "jpg");
    assert_eq!(extension(&prepare(&png(0)).unwrap().bytes), "png");
    assert_eq!(prepare(&large.bytes), Ok(large));
}

#[test]
fn what_is_transparent_becomes_white() {
    let lines = RgbaImage::from_fn(3, 1, |x, _| [0, 0, 0, [0, 128, 255][x as usize]].into());
    let picture = pixels(&encoded(lines, ImageFormat::Png));
    assert_eq!(*picture, [255, 255, 255, 127, 127, 127, 0, 0, 0]);
}

#[test]
fn nothing_rides_along_in_a_jpeg_that_looks_prepared() {
    let own = prepare(&photo(64, 64)).unwrap().bytes;
    let (body, end) = own.split_at(own.len() - 2);
    let comment = b"\xFF\xFE\0\x09at home";
    for file in [[body, comment, end], [body, end, b"at home"]] {
        assert!(!holds(&prepare(&file.concat()).unwrap().bytes, b"at home"));
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let claiming = |width: u32, height: u32, bits: u8| {
        let mut file = png(0);
        file[16..20].copy_from_slice(&width.to_be_bytes());
        file[20..24].copy_from_slice(&height.to_be_bytes());
        file[24] = bits;
        let sum = crc32fast::hash(&file[12..29]);
        file[29..33].copy_from_slice(&sum.to_be_bytes());
        prepare(&file)
    };
    assert_eq!(claiming(10_000, 5_001, 8), Err(MediaError::TooManyPixels));
    assert_eq!(claiming(5_000, 5_001, 16), Err(MediaError::TooManyPixels));
    assert_eq!(
        claiming(1 << 30, 1 << 30, 8),
        Err(MediaError::TooManyPixels)
    );
    assert_eq!(claiming(100, 100, 8), Err(MediaError::Damaged));
}

#[test]
fn a_picture_that_is_cut_short_is_refused() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let file = encoded(noise(100), format);
        assert_eq!(prepare(&file[..file.len() / 2]), Err(MediaError::Damaged));
    }
}

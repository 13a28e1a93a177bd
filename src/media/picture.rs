//! A stranger's picture, made upright, small and anonymous.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType as PngFilter, PngEncoder};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};

use super::{MIB, MediaError};

pub const MAX_MEGAPIXELS: u64 = 50;

/// The longest side of a prepared picture, in pixels.
const MAX_SIDE: u32 = 1024;

/// What a decoder may use beside the pixels, such as for a compressed colour profile.
const MAX_SCRATCH_BYTES: u64 = 32 * MIB as u64;

/// A picture that fits in this as a PNG is a drawing, which JPEG would smudge.
const MAX_DRAWING_BYTES: usize = 128 * 1024;

const JPEG_QUALITY: u8 = 80;
const START_OF_SCAN: [u8; 2] = [0xFF, 0xDA];
const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];

pub fn prepare(file: &[u8]) -> Result<Vec<u8>, MediaError> {
    let format = image::guess_format(file)?;
    if format == ImageFormat::Jpeg && is_cut_short(file) {
        return Err(MediaError::Damaged);
    }
    let picture = on_white(decode(file, format)?);
    let mut encoded = Vec::new();
    if format != ImageFormat::Jpeg {
        let effort = CompressionType::Default;
        let filter = PngFilter::Adaptive;
        picture.write_with_encoder(PngEncoder::new_with_quality(&mut encoded, effort, filter))?;
        if encoded.len() <= MAX_DRAWING_BYTES {
            return Ok(encoded);
        }
        encoded.clear();
    }
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY))?;
    Ok(if is_prepared_jpeg(file, &encoded) {
        file.to_vec()
    } else {
        encoded
    })
}

/// The picture upright and within [`MAX_SIDE`].
fn decode(file: &[u8], format: ImageFormat) -> Result<DynamicImage, MediaError> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_SCRATCH_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;

    let (width, height) = decoder.dimensions();
    let colour = decoder.color_type();
    let depth = colour.bytes_per_pixel() / colour.channel_count();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 / u64::from(depth) {
        return Err(MediaError::TooManyPixels);
    }
    // Unreadable metadata is no reason to refuse the pixels.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let bytes = decoder.total_bytes() as usize;
    let decoded = DynamicImage::from_decoder(decoder).inspect_err(|_| {
        // The JPEG decoder calls a lack of memory damage. Asking for as much as it can have wanted
        // ends this worker at its limit instead, which the refusal then names.
        if format == ImageFormat::Jpeg {
            std::hint::black_box(Vec::<u8>::with_capacity(3 * bytes));
        }
    });
    let mut picture = shrink(decoded?);
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn shrink(picture: DynamicImage) -> DynamicImage {
    match picture.width().max(picture.height()) {
        side if side <= MAX_SIDE => picture,
        side if side <= 2 * MAX_SIDE => picture.resize(MAX_SIDE, MAX_SIDE, FilterType::CatmullRom),
        // Averaging needs no memory, and looks as good from this size up.
        _ => picture.thumbnail(MAX_SIDE, MAX_SIDE),
    }
}

/// Black lines on nothing would vanish in Discord's dark theme.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u16::from);
        let blend = |ink: u16| (255 - (255 - ink) * alpha / 255) as u8;
        [red, green, blue].map(blend).into()
    })
}

/// Whether `file` is what its fresh encoding is: the same headers, then pixels and nothing else.
///
/// Such a file is kept, since JPEG would lose a little each time that a deck was exported.
fn is_prepared_jpeg(file: &[u8], fresh: &[u8]) -> bool {
    let Some(scan) = fresh.windows(2).position(|pair| pair == START_OF_SCAN) else {
        return false;
    };
    let headers = &fresh[..scan + START_OF_SCAN.len()];
    let pixels = file.strip_prefix(headers);
    let pixels = pixels.and_then(|rest| rest.strip_suffix(&END_OF_IMAGE));
    let about_as_long = file.len() <= fresh.len() + fresh.len() / 8;
    about_as_long && pixels.is_some_and(|pixels| !pixels.windows(2).any(is_marker))
}

/// Whether a JPEG ends in the middle of its pixels, which the decoder would fill in with grey.
///
/// A whole one need not end with its end marker: phones append videos and the like.
fn is_cut_short(jpeg: &[u8]) -> bool {
    /// Other data hardly ever goes on for this long without looking like a marker.
    const SURELY_PIXELS: usize = 1024;
    let is_restart = |pair: &[u8]| matches!(pair[1], 0xD0..=0xD7);
    let mut pairs = jpeg.windows(2);
    let last = pairs.rposition(|pair| is_marker(pair) && !is_restart(pair));
    last.is_some_and(|at| jpeg[at..].starts_with(&START_OF_SCAN) && jpeg.len() - at > SURELY_PIXELS)
}

fn is_marker(pair: &[u8]) -> bool {
    pair[0] == 0xFF && pair[1] != 0
}

impl From<ImageError> for MediaError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::Unsupported,
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}

//! Turns the bytes of a text file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How far past plain ASCII the detector reads. Detection is slow, and sure long before this.
const SAMPLE_BYTES: usize = 64 * 1024;

/// The text, and the name of its code page unless it is Unicode.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, used, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (text, (used.output_encoding() != UTF_8).then(|| used.name()))
}

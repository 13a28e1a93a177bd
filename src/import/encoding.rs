//! Turns the bytes of a text file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Foreign, ReadError};

/// How much of a file the detector sees. It is slow, and sure long before this.
const DETECTOR_SAMPLE_BYTES: usize = 64 * 1024;

/// Carriage return, Word's line and page breaks, and Unicode's own.
const LINE_ENDS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text with `\n` for every line end, and its encoding if that had to be guessed.
///
/// Damaged bytes become U+FFFD, which later makes a bad line of the line that holds them.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<&'static Encoding>), ReadError> {
    let known = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| is_mostly_utf8(bytes).then_some(UTF_8));
    let encoding = known.unwrap_or_else(|| guess(bytes));
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    if is_binary(&text) {
        return Err(ReadError::Foreign(Foreign::Binary));
    }
    // Files that were joined together have byte order marks in the middle too.
    let text = text.replace('\u{FEFF}', "");
    let text = text.replace("\r\n", "\n").replace(LINE_ENDS, "\n");
    Ok((text, known.is_none().then_some(encoding)))
}

/// UTF-16 gives itself away by the zero half of every ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| {
        let halves = bytes.iter().skip(offset).step_by(2);
        halves.filter(|&&byte| byte == 0).count()
    };
    let dominates = |these: usize, others: usize| these > 1 + bytes.len() / 20 + 4 * others;
    match (zeros(0), zeros(1)) {
        (even, odd) if dominates(odd, even) => Some(UTF_16LE),
        (even, odd) if dominates(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}

/// A few damaged bytes must not turn every other accent in the file into mojibake.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    damaged == 0 || sound > damaged
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let telling = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = telling.copied().take(DETECTOR_SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < DETECTOR_SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// Text has a stray control character at most, while a tenth of random bytes are such.
fn is_binary(text: &str) -> bool {
    let is_stray = |c: &char| c.is_ascii_control() && !c.is_whitespace();
    text.chars().filter(is_stray).count() > 2 + text.chars().count() / 50
}

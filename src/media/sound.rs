//! Decodes a recording to samples, believing nothing that its header says of its size.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;

use opus_rs::OpusDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

use super::MediaError;

pub const MAX_SECONDS: usize = 30;

/// Samples a second, in every decoded sound.
pub const RATE: usize = 48_000;

const SOURCE_RATES: RangeInclusive<usize> = 4_000..=192_000;
const MAX_CHANNELS: usize = 8;

/// An mp3 that was cut from a longer one starts and ends in the middle of a packet.
const MAX_BAD_PACKETS: usize = 2;

/// The longest Opus packet, 120 ms.
const MAX_OPUS_PACKET_SAMPLES: usize = RATE * 120 / 1000;

/// One channel at [`RATE`].
pub fn decode(file: &[u8]) -> Result<Vec<f32>, MediaError> {
    let mut reader = open(file)?;
    let track = reader.default_track(TrackType::Audio);
    let track = track.ok_or(MediaError::Unsupported)?;
    let parameters = track.codec_params.as_ref().and_then(|any| any.audio());
    let mut codec = Codec::new(parameters.ok_or(MediaError::Unsupported)?)?;
    let track = track.id;

    let mut samples = Vec::new();
    let mut rate = RATE;
    let mut bad_packets = 0;
    while let Some(packet) = next_packet(reader.as_mut())? {
        if bad_packets > MAX_BAD_PACKETS {
            return Err(MediaError::Damaged);
        }
        if packet.track_id != track {
            continue;
        }
        match codec.decode(&packet, &mut samples) {
            Some(its_rate) if SOURCE_RATES.contains(&its_rate) => rate = its_rate,
            Some(_) => return Err(MediaError::Unsupported),
            None => bad_packets += 1,
        }
        // Encoders pad a recording, so one of just the limit decodes a little longer.
        if samples.len() > MAX_SECONDS * rate + rate / 4 {
            return Err(MediaError::TooLong);
        }
    }
    samples.truncate(MAX_SECONDS * rate);
    match resample(&samples, rate) {
        sound if !sound.is_empty() => Ok(sound),
        _ if bad_packets > 0 => Err(MediaError::Damaged),
        _ => Err(MediaError::Empty),
    }
}

fn open(file: &[u8]) -> Result<Box<dyn FormatReader>, MediaError> {
    let source = Box::new(Cursor::new(without_false_length(file)));
    let stream = MediaSourceStream::new(source, Default::default());
    symphonia::default::get_probe()
        .probe(&Hint::new(), stream, Default::default(), Default::default())
        .map_err(|error| match error {
            // An m4a's index comes last, so a file that is cut short has none.
            _ if infer::audio::is_m4a(file) || infer::video::is_mp4(file) => MediaError::Damaged,
            Error::Unsupported(_) => MediaError::Unsupported,
            _ if infer::is_audio(file) => MediaError::Damaged,
            _ => MediaError::Unsupported,
        })
}

/// A program that writes WAV to a pipe cannot go back to fill in the lengths, and leaves 0 or
/// something huge. This marks them as unknown, so that the file is read to its end.
fn without_false_length(file: &[u8]) -> Vec<u8> {
    const UNKNOWN: [u8; 4] = [0xFF; 4];
    let mut file = file.to_vec();
    if infer::audio::is_wav(&file) {
        file[4..8].copy_from_slice(&UNKNOWN);
        let data = file.windows(8).position(|chunk| chunk.starts_with(b"data"));
        if let Some(at) = data.filter(|&at| file[at + 4..at + 8] == [0; 4]) {
            file[at + 4..at + 8].copy_from_slice(&UNKNOWN);
        }
    }
    file
}

fn next_packet(reader: &mut dyn FormatReader) -> Result<Option<Packet>, MediaError> {
    match reader.next_packet() {
        Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
        read => read.map_err(|_| MediaError::Damaged),
    }
}

enum Codec {
    /// symphonia unpacks Opus from its container, but has no decoder for it.
    Opus(Box<OpusDecoder>),
    Other(Box<dyn AudioDecoder>),
}

impl Codec {
    fn new(parameters: &AudioCodecParameters) -> Result<Self, MediaError> {
        let channels = parameters.channels.as_ref().map_or(1, |all| all.count());
        let codec = match parameters.codec {
            _ if channels > MAX_CHANNELS => None,
            CODEC_ID_OPUS if channels > 2 => None,
            CODEC_ID_OPUS => OpusDecoder::new(RATE as i32, 1)
                .ok()
                .map(|decoder| Self::Opus(Box::new(decoder))),
            _ => symphonia::default::get_codecs()
                .make_audio_decoder(parameters, &Default::default())
                .ok()
                .map(Self::Other),
        };
        codec.ok_or(MediaError::Unsupported)
    }

    /// Adds the packet to `samples` as one channel, and gives its rate. `None` for a bad packet.
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Option<usize> {
        match self {
            Self::Opus(decoder) => {
                let mut mono = [0.0; MAX_OPUS_PACKET_SAMPLES];
                let length = decoder.decode(&packet.data, mono.len(), &mut mono).ok()?;
                let end = length.saturating_sub(packet.trim_end.get() as usize);
                samples.extend(mono[..end].iter().skip(packet.trim_start.get() as usize));
                Some(RATE)
            }
            Self::Other(decoder) => {
                let decoded = decoder.decode(packet).ok()?;
                let channels = decoded.num_planes().max(1);
                let mut interleaved: Vec<f32> = Vec::new();
                decoded.copy_to_vec_interleaved(&mut interleaved);
                let mix = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
                samples.extend(interleaved.chunks(channels).map(mix));
                Some(decoded.spec().rate() as usize)
            }
        }
    }
}

/// Linear interpolation, which is clear enough for speech.
fn resample(samples: &[f32], rate: usize) -> Vec<f32> {
    // A WAV of floats can hold anything.
    let at = |index: usize| match samples.get(index) {
        Some(sample) if sample.is_finite() => sample.clamp(-1.0, 1.0),
        _ => 0.0,
    };
    let step = rate as f64 / RATE as f64;
    let length = (samples.len() as f64 / step).round() as usize;
    let between = |position: f64| {
        let before = at(position as usize);
        let after = at(position as usize + 1);
        before + (after - before) * position.fract() as f32
    };
    (0..length).map(|i| between(i as f64 * step)).collect()
}

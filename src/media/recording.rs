//! A stranger's recording as Ogg Opus, and what a voice message says of one.

use std::time::Duration;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::sound::{self, MAX_SECONDS, RATE};
use super::{MediaError, guarded, opus};
use crate::render::Voice;

/// Discord draws at most this many bars.
const MAX_BARS: usize = 256;

/// 20 ms, so that even a short word has a shape.
const MIN_BAR_SAMPLES: usize = RATE / 50;

pub fn prepare(file: &[u8]) -> Result<Vec<u8>, MediaError> {
    encode(file, &sound::decode(file)?)
}

fn encode(file: &[u8], sound: &[f32]) -> Result<Vec<u8>, MediaError> {
    // Opus would lose a little each time that a deck was exported.
    if opus::is_encoded(file) {
        return Ok(file.to_vec());
    }
    opus::encode(sound).map_err(|_| MediaError::Damaged)
}

/// What a voice message says of its sound.
#[derive(Serialize, Deserialize)]
pub struct Shape {
    duration: Duration,
    waveform: Vec<u8>,
}

/// A recording's shape, and the sound as Ogg Opus. Only a worker calls it.
pub fn voice_message(file: &[u8]) -> Result<(Shape, Vec<u8>), MediaError> {
    guarded(|| {
        let sound = sound::decode(file)?;
        let shape = Shape {
            duration: Duration::from_secs_f64(sound.len() as f64 / RATE as f64),
            waveform: waveform(&sound),
        };
        Ok((shape, encode(file, &sound)?))
    })
}

/// `None` unless [`voice_message`] can have given these.
pub fn checked_voice(Shape { duration, waveform }: Shape, ogg: Bytes) -> Option<Voice> {
    let is_usable = infer::audio::is_ogg_opus(&ogg)
        && waveform.len() <= MAX_BARS
        && duration.as_secs() <= MAX_SECONDS as u64;
    is_usable.then_some(Voice {
        ogg,
        duration,
        waveform,
    })
}

fn waveform(sound: &[f32]) -> Vec<u8> {
    let peak = |samples: &[f32]| samples.iter().fold(0.01, |peak, one| one.abs().max(peak));
    let loudest = peak(sound);
    let bars = sound.chunks(sound.len().div_ceil(MAX_BARS).max(MIN_BAR_SAMPLES));
    bars.map(|bar| (peak(bar) / loudest * 255.0) as u8)
        .collect()
}

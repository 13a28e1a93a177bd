//! A stranger's recording as Ogg Opus, and what a voice message says of one.

use std::time::Duration;

use super::sound::{self, RATE};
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

/// It decodes the whole recording, so it belongs off the game thread.
pub fn voice_message(file: &[u8]) -> Result<Voice, MediaError> {
    guarded(|| {
        let sound = sound::decode(file)?;
        Ok(Voice {
            ogg: encode(file, &sound)?.into(),
            duration: Duration::from_secs_f64(sound.len() as f64 / RATE as f64),
            waveform: waveform(&sound),
        })
    })
}

fn waveform(sound: &[f32]) -> Vec<u8> {
    let peak = |samples: &[f32]| samples.iter().fold(0.01, |peak, one| one.abs().max(peak));
    let loudest = peak(sound);
    let bars = sound.chunks(sound.len().div_ceil(MAX_BARS).max(MIN_BAR_SAMPLES));
    bars.map(|bar| (peak(bar) / loudest * 255.0) as u8)
        .collect()
}

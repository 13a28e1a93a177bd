use super::wav;
use crate::media::sound::{self, RATE};
use crate::media::{Kind, MediaError, checked_voice, extension, prepare, voice_message};

/// Half a second of 440 Hz in stereo, with the title "at home", made by ffmpeg.
pub const TONES: [(&str, &[u8]); 4] = [
    ("mp3", include_bytes!("tone.mp3")),
    ("m4a", include_bytes!("tone.m4a")),
    ("vorbis", include_bytes!("tone.ogg")),
    ("opus", include_bytes!("tone.opus")),
];

/// In Hz, from the fifth of a second after the first tenth.
fn pitch(sound: &[f32]) -> usize {
    let pairs = sound[RATE / 10..][..RATE / 5].windows(2);
    pairs.filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() * 5
}

#[test]
fn every_format_becomes_the_same_sound_in_ogg_opus_without_its_tags() {
    let wav = wav(500);
    for (name, file) in TONES.into_iter().chain([("wav", &wav[..])]) {
        let prepared = prepare(file).unwrap();
        let ogg = &prepared.bytes;
        assert_eq!((prepared.kind, extension(ogg)), (Kind::Recording, "ogg"));
        assert!(infer::audio::is_ogg_opus(ogg), "{name}");
        assert!(!ogg.windows(7).any(|text| text == b"at home"), "{name}");
        let sound = sound::decode(ogg).unwrap();
        assert!(sound.len().abs_diff(RATE / 2) < RATE / 20, "{name}");
        assert!(pitch(&sound).abs_diff(440) <= 5, "{name}");
        assert_eq!(prepare(ogg).as_ref(), Ok(&prepared), "{name}");
    }
}

#[test]
fn a_wav_from_a_pipe_is_read_to_its_end() {
    for length in [0, 0x7FFF_F000, u32::MAX] {
        let mut file = wav(100);
        file[4..8].copy_from_slice(&length.to_le_bytes());
        file[40..44].copy_from_slice(&length.to_le_bytes());
        assert_eq!(sound::decode(&file).unwrap().len(), RATE / 10, "{length}");
    }
}

#[test]
fn a_recording_has_some_length_and_at_most_thirty_seconds() {
    assert_eq!(sound::decode(&wav(30_100)).unwrap().len(), 30 * RATE);
    assert_eq!(prepare(&wav(31_000)), Err(MediaError::TooLong));
    assert_eq!(prepare(&wav(0)), Err(MediaError::Empty));
}

#[test]
fn a_clip_knows_its_length_and_its_shape() {
    let mut file = wav(400);
    file[44 + 3200..].fill(0);
    let (shape, ogg) = voice_message(&file).unwrap();
    let clip = checked_voice(shape, ogg.into()).unwrap();
    assert_eq!((clip.duration.as_millis(), clip.waveform.len()), (400, 20));
    assert!(clip.waveform[5] > 240 && clip.waveform[15] < 10);
    assert_eq!(voice_message(&clip.ogg).unwrap().1, clip.ogg);
}

#[test]
fn an_m4a_that_is_cut_short_is_refused() {
    let file = include_bytes!("tone.m4a");
    assert_eq!(prepare(&file[..1000]), Err(MediaError::Damaged));
}

use std::io::ErrorKind;
use std::time::Duration;

use futures_util::future::join_all;

use super::{Speaker, Speech, SpeechError};
use crate::media::MediaError;
use crate::media::tests::wav;

fn speech(line: &str) -> Result<Speech, String> {
    let variables = [("SPEECH_EN", line), ("SPEECH_FI", " "), ("SPEECH_KEY", "'")];
    Speech::from_variables(variables.map(|(name, value)| (name.into(), value.into())))
}

async fn failure(line: &str) -> SpeechError {
    let speech = speech(line).unwrap();
    speech.speak(Speaker::ENGLISH, "dog").await.unwrap_err()
}

#[test]
fn a_setting_is_a_two_letter_code_and_a_command() {
    let voices = speech("espeak-ng --stdin").unwrap();
    assert!(voices.has(Speaker::ENGLISH) && !voices.has(Speaker::from_code("fi").unwrap()));
    assert!(speech("say 'it").err().unwrap().starts_with("SPEECH_EN"));
}

#[tokio::test]
async fn a_class_shares_one_run_which_gets_only_the_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.wav"), wav(200)).unwrap();
    let script = r#"cd "$0"; cat >> text; echo "$@" > arguments; env > environment; cat a.wav"#;
    let line = format!("sh -c '{script}' {:?} 'a b' $HOME", folder.path());
    let speech = speech(&line).unwrap();

    let text = "--help; $(exit 1)";
    let mut clips = join_all((0..30).map(|_| speech.speak(Speaker::ENGLISH, text))).await;
    clips.push(speech.speak(Speaker::ENGLISH, text).await);
    for clip in clips {
        assert_eq!(clip.unwrap().duration, Duration::from_millis(200));
    }
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("text"), format!("{text}\n"));
    assert_eq!(read("arguments"), "a b $HOME\n");
    assert!(read("environment").contains("PATH=") && !read("environment").contains("CARGO_PKG"));
}

#[tokio::test]
async fn each_way_to_fail_is_named() {
    use SpeechError::*;
    assert_eq!(failure("").await, NotSet);
    assert_eq!(failure("/no/such").await, CannotRun(ErrorKind::NotFound));
    assert!(matches!(failure("false").await, Failed(_)));
    assert_eq!(failure("cat").await, BadOutput(MediaError::Unsupported));
    assert_eq!(failure("yes").await, BadOutput(MediaError::TooLarge));
}

#[tokio::test(start_paused = true)]
async fn a_program_that_hangs_is_stopped_and_the_queue_behind_it_is_bounded() {
    let speech = speech("sleep 600").unwrap();
    let asked = "a b c d e f g h i j k l"
        .split(' ')
        .map(|text| speech.speak(Speaker::ENGLISH, text));
    let clips = join_all(asked).await;
    assert_eq!(clips[0], Err(SpeechError::TooSlow));
    assert_eq!(clips[11], Err(SpeechError::Busy));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_engine_behind_a_script_is_ended_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let pid = folder.path().join("pid");
    let speech = speech(&format!(
        r#"sh -c 'sleep 600 & echo $! > "$0"; wait' {pid:?}"#
    ))
    .unwrap();
    let started = async {
        loop {
            match std::fs::read_to_string(&pid) {
                Ok(pid) if pid.ends_with('\n') => break format!("/proc/{}/stat", pid.trim()),
                _ => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    let stat = tokio::select! {
        stat = started => stat,
        _ = speech.speak(Speaker::ENGLISH, "dog") => panic!("the voice did not hang"),
    };
    let ended = async {
        while std::fs::read_to_string(&stat).is_ok_and(|stat| !stat.contains(") Z")) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    assert!(
        tokio::time::timeout(Duration::from_secs(30), ended)
            .await
            .is_ok()
    );
}

//! Speech, with a shell script for a voice.

use std::fs;

use super::media::with_pets;
use crate::media::tests::wav;
use crate::tests::stage::Stage;

impl Stage {
    /// Restarts with a voice in `setting`, which notes what it is asked to say.
    async fn set_voice(&mut self, setting: &str) {
        let folder = self.folder.path();
        fs::write(folder.join("voice.wav"), wav(200)).unwrap();
        let line = format!(
            "{setting}=\"sh -c 'cd {} && cat >> spoken && cat voice.wav'\"",
            folder.display()
        );
        fs::write(folder.join(".env"), line).unwrap();
        self.restart().await;
    }

    fn times_spoken(&self, text: &str) -> usize {
        let spoken = fs::read_to_string(self.folder.path().join("spoken")).unwrap();
        spoken.lines().filter(|line| *line == text).count()
    }
}

#[tokio::test]
async fn the_answer_is_spoken_once_for_everyone_with_the_prompt_as_a_hint() {
    let mut stage = Stage::new("word").await;
    stage.set_voice("SPEECH_EN").await;
    stage.attach("one.txt", "meri:sea/ocean\n");
    stage
        .play("Teacher: /deck add file:one.txt\nTeacher: /study deck:one\nTeacher picks sea")
        .await;
    let clip = stage.heard();
    stage
        .play(
            "
        Ann: /quiz deck:one mode:private listen:true
        >> Hint: meri
        ! sea
        Ann presses Listen",
        )
        .await;
    assert_eq!(stage.heard(), clip);
    stage
        .play(
            "
        Ann fills Answer: sea
        >> 1/1
        Teacher: /class assign deck:one listen:true
        Bob presses Start
        ! sea
        Bob presses Listen",
        )
        .await;
    assert_eq!(stage.heard(), clip);
    assert_eq!(stage.times_spoken("sea"), 1);
}

#[tokio::test]
async fn a_recording_comes_before_the_voice() {
    let (mut stage, files) = with_pets().await;
    stage
        .play(
            "
        Ann: /quiz deck:pets mode:private listen:true
        >> SPEECH_EN
        Ann: /quiz deck:pets mode:private listen:true count:1
        Ann presses Listen",
        )
        .await;
    assert_eq!(stage.heard().ogg, files.meow.bytes);
}

#[tokio::test]
async fn the_language_is_the_decks_or_else_the_servers() {
    let mut stage = Stage::new("word").await;
    stage.attach("ruotsi.csv", "Suomi,Ruotsi\nkissa,katt\nkoira,hund\n");
    stage
        .play(
            "
        Teacher: /deck add file:week1.txt
        Teacher: /deck add file:ruotsi.csv
        Teacher: /admin settings language:german
        Ann: /quiz deck:week1 listen:true
        >> SPEECH_DE
        Teacher: /class assign deck:ruotsi listen:true
        >> SPEECH_SV
        ! Start",
        )
        .await;
}

#[tokio::test]
async fn a_list_of_single_words_is_studied_and_asked_by_ear() {
    let mut stage = Stage::new("word").await;
    stage.attach("spelling.txt", "necessary\nrhythm\n");
    stage
        .play(
            "
        Teacher: /deck add file:spelling.txt columns:1
        Ann: /study deck:spelling
        >> • rhythm
        ! Cards
        ! Quiz me",
        )
        .await;
    stage.set_voice("SPEECH_EN").await;
    stage
        .play(
            "
        Ann: /study deck:spelling
        Ann presses Cards
        >> What do you hear?
        ! necessary
        Ann presses Listen
        Ann: /study deck:spelling
        Ann presses Quiz me
        >> type what you hear",
        )
        .await;
    assert_eq!(stage.times_spoken("necessary"), 1);
}

#[tokio::test]
async fn a_voice_that_fails_costs_no_mark() {
    let mut stage = Stage::new("word").await;
    stage.set_voice("SPEECH_EN").await;
    stage
        .play("Teacher: /deck add file:week1.txt\nTeacher: /class assign deck:week1 listen:true")
        .await;
    fs::remove_file(stage.folder.path().join("voice.wav")).unwrap();
    stage
        .play(
            "
        restart
        Bob: /quiz deck:week1 listen:true
        >> check SPEECH_EN
        ! 1/3
        Ann presses Start
        Ann presses Listen
        >> nothing was marked
        Ann presses Start
        >> 1/3",
        )
        .await;
}

#[tokio::test]
async fn learn_and_mastery_dictate_each_word_of_a_form() {
    let mut stage = Stage::new("word").await;
    stage.set_voice("SPEECH_EN").await;
    stage
        .spend(
            "
        Teacher: /deck add file:week1.txt
        Ann: /study deck:week1 listen:true
        Ann presses Learn
        >> [🔊 cat]
        Ann presses Next
        ! cat",
        )
        .await;
    let hear_cat = async |stage: &mut Stage, name: &str| {
        let questions = stage.last_shown().text();
        let number = questions
            .split_once(". kissa")
            .unwrap()
            .0
            .chars()
            .last()
            .unwrap();
        stage.spend(&format!("{name} presses 🔊 {number}")).await;
        stage.heard()
    };
    let clip = hear_cat(&mut stage, "Ann").await;
    stage
        .spend(
            "
        Ann fills Answer: book|bookshelf|cat
        >> 3/3 known
        Teacher: /class assign deck:week1 listen:true mastery:true
        Bob presses Start
        Bob presses Next",
        )
        .await;
    assert_eq!(hear_cat(&mut stage, "Bob").await, clip);
    assert_eq!(stage.times_spoken("cat"), 1);
    stage
        .spend(
            "
        Teacher: /admin settings language:german
        Bob: /study deck:week1 listen:true
        >> has no voice here",
        )
        .await;
}

#[tokio::test]
async fn an_exam_on_a_word_list_seals_its_words() {
    let mut stage = Stage::new("word").await;
    stage.set_voice("SPEECH_EN").await;
    stage
        .play(
            "
        attach spelling.txt: necessary; rhythm; queue
        attach more.txt: rhythm; island
        Teacher: /deck add file:spelling.txt
        Teacher presses Use as a word list
        Teacher: /deck add file:more.txt
        Teacher presses Use as a word list
        Teacher: /class assign deck:spelling cards:1-2 listen:true feedback:later
        Ann: /study deck:spelling
        >> queue
        ! necessary
        Ann: /study deck:more
        >> island
        ! rhythm",
        )
        .await;
}

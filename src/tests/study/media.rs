//! Pictures and recordings on cards.

use crate::card::{Card, Deck, Media, Side};
use crate::import;
use crate::media::tests::{png, wav};
use crate::media::{Kind, Prepared, prepare};
use crate::model::{MediaId, Space};
use crate::render::Picture;
use crate::store::media::{MediaStored, Uploader};
use crate::tests::stage::{Stage, person};

pub struct Files {
    cat: Prepared,
    dog: Prepared,
    pub meow: Prepared,
}

/// The deck `pets`: a picture → cat, with a recording; and koira → dog, with a picture.
pub async fn with_pets() -> (Stage, Files) {
    let files = [png(1), png(2), wav(100)].map(|file| prepare(&file).unwrap());
    let [cat, dog, meow] = files.each_ref().map(|file| Some(file.id));
    let side = |text: &str, picture, recording| {
        Side::from_stored(text.into()).with_media(Media { picture, recording })
    };
    let deck = Deck {
        cards: vec![
            Card::new(side("", cat, None), side("cat", None, meow)),
            Card::new(side("koira", None, None), side("dog", dog, None)),
        ],
        languages: None,
    };
    let mut stage = Stage::new("word").await;
    stage.attach("pets.zip", deck.export_zip(&files).unwrap());
    stage
        .play("Teacher: /deck add file:pets.zip\n>> 2 cards")
        .await;
    let [cat, dog, meow] = files;
    (stage, Files { cat, dog, meow })
}

impl Stage {
    fn shows(&self, picture: Option<&Prepared>) {
        let wanted = picture.map(|picture| Picture::Stored(picture.id));
        assert_eq!(self.last_shown().screen.picture, wanted);
    }

    /// The clip that was last played, to one person alone.
    pub fn heard(&self) -> crate::render::Voice {
        let message = self.last_shown();
        assert!(message.only_for.is_some());
        message.screen.voice.clone().expect("a voice message")
    }

    async fn stores(&self, file: &Prepared) -> bool {
        self.app
            .services()
            .store
            .media(file.id)
            .await
            .unwrap()
            .is_some()
    }
}

#[tokio::test]
async fn a_flash_card_keeps_its_answers_media_for_the_back() {
    let (mut stage, files) = with_pets().await;
    stage
        .play(
            "
        Ann: /study deck:pets
        >> 🖼️ → cat 🔊
        >> koira → dog 🖼️
        Ann presses Cards
        >> What is in the picture?
        ! Listen",
        )
        .await;
    stage.shows(Some(&files.cat));
    stage.play("Ann presses Flip\nAnn presses Listen").await;
    assert_eq!(stage.heard().ogg, files.meow.bytes);
    stage.play("Ann presses Knew it\n>> koira").await;
    stage.shows(None);
    stage.play("Ann presses Flip").await;
    stage.shows(Some(&files.dog));
}

#[tokio::test]
async fn a_quiz_shows_the_prompts_picture_and_reverse_swaps_the_sides() {
    let (mut stage, files) = with_pets().await;
    stage
        .play("Ann: /quiz deck:pets mode:private\n! Listen\n! cat")
        .await;
    stage.shows(Some(&files.cat));
    stage
        .play("Ann fills Answer: dog\n>> Wrong\n>> [🔊 cat]")
        .await;
    stage.shows(None);
    stage
        .play("Bob: /quiz deck:pets mode:private reverse:true\n>> dog\n>> 1/1")
        .await;
    stage.shows(Some(&files.dog));
}

#[tokio::test]
async fn review_keeps_media_until_nothing_uses_them() {
    let (mut stage, files) = with_pets().await;
    stage
        .play(
            "
        Ann: /study deck:pets cards:1-1
        Ann presses Cards
        Ann presses Flip
        Ann presses Again
        Teacher: /deck remove deck:pets
        Teacher presses Remove
        Ann: /review export:true",
        )
        .await;
    assert!(!stage.stores(&files.dog).await);
    let exported = import::read(&stage.attached("zip").bytes, Default::default()).unwrap();
    assert_eq!(
        exported.deck.cards[0].prompt.media().picture,
        Some(files.cat.id)
    );

    stage
        .play("Ann: /review\nAnn presses Answer by typing\n! cat")
        .await;
    stage.shows(Some(&files.cat));
    stage
        .play("Ann fills Answer: cat\n>> ✅\nAnn presses 🔊 cat")
        .await;
    assert_eq!(stage.heard().ogg, files.meow.bytes);
    stage.play("Ann: /mydata delete\nAnn presses Delete").await;
    assert!(!stage.stores(&files.cat).await && !stage.stores(&files.meow).await);
}

#[tokio::test]
async fn an_answers_picture_is_offered_after_marking_for_as_long_as_it_exists() {
    let (mut stage, files) = with_pets().await;
    stage
        .play(
            "
        Ann: /quiz deck:pets mode:private
        Ann fills Answer: cat
        ! dog
        Ann fills Answer: dog
        Ann presses 🖼️ dog",
        )
        .await;
    stage.shows(Some(&files.dog));
    stage
        .play(
            "
        Teacher: /deck remove deck:pets
        Teacher presses Remove
        Ann presses 🖼️ dog
        >> has been removed",
        )
        .await;
}

#[tokio::test]
async fn the_media_of_a_file_that_was_only_played_go_after_a_day() {
    let (mut stage, files) = with_pets().await;
    stage
        .play(
            "
        Ann: /quiz file:pets.zip mode:private
        Teacher: /deck remove deck:pets
        Teacher presses Remove",
        )
        .await;
    assert!(stage.stores(&files.dog).await);
    stage.play("down 25h\nwait 1s").await;
    assert!(!stage.stores(&files.dog).await);
}

#[tokio::test]
async fn a_quota_counts_each_file_once_and_stores_all_or_nothing() {
    let stage = Stage::new("word").await;
    let uploader = Uploader::Person(Space(person("Ann").id.0));
    let file = |name: &[u8], size| Prepared {
        id: MediaId::of(name),
        kind: Kind::Picture,
        bytes: vec![0; size].into(),
    };
    let large = file(b"large", uploader.quota_bytes() - 10);
    let small = file(b"small", 10);
    let last = file(b"last", 1);
    let store = &stage.app.services().store;
    let hold = async |files: &[&Prepared]| {
        let files = Vec::from_iter(files.iter().copied().cloned());
        store.hold_media(uploader, &files, stage.room.now()).await
    };
    assert_eq!(hold(&[&large]).await.unwrap(), MediaStored::All);
    assert_eq!(hold(&[&small, &last]).await.unwrap(), MediaStored::NoRoom);
    assert!(!stage.stores(&last).await);
    assert_eq!(
        hold(&[&large, &small, &small]).await.unwrap(),
        MediaStored::All
    );
}

#[tokio::test]
async fn learn_gives_a_picture_a_screen_and_a_form_of_its_own() {
    let (mut stage, files) = with_pets().await;
    stage
        .spend(
            "
        Ann: /study deck:pets
        Ann presses Learn
        >> cat
        ! koira",
        )
        .await;
    stage.shows(Some(&files.cat));
    stage.spend("Ann presses 🔊 cat").await;
    assert_eq!(stage.heard().ogg, files.meow.bytes);
    stage
        .spend(
            "
        Ann presses Next
        >> koira → dog",
        )
        .await;
    stage.shows(Some(&files.dog));
    stage
        .spend(
            "
        Ann presses Next
        >> 1. koira",
        )
        .await;
    stage.shows(None);
    stage
        .spend(
            "
        Ann fills Answer: dog
        >> What is in the picture?
        >> [🖼️ dog]
        ! cat",
        )
        .await;
    stage.shows(Some(&files.cat));
    stage
        .spend(
            "
        Ann fills Answer: cat
        >> 2/2 known",
        )
        .await;
}

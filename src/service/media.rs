//! Cards' pictures and clips, as they are shown and played.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;

use super::servers::Servers;
use super::speech::{Speaker, Speech, SpeechError};
use crate::cache::SharedCache;
use crate::card::{LoadedDeck, Paper, language_code};
use crate::media::Prepared;
use crate::model::{Caller, Lang, MediaId, Refusal, Space, Time, control};
use crate::render::text::SOUND_SIGN;
use crate::render::wording::{refusal, t};
use crate::render::{Screen, Voice};
use crate::store::media::{MediaStored, Uploader};
use crate::store::{Store, StoreError};
use crate::worker;

const KEPT_PICTURES_BYTES: usize = 16 << 20;
const KEPT_RECORDINGS_BYTES: usize = 8 << 20;

/// How long the media of a file that is played without being saved are kept.
const LOAN: Duration = Duration::from_hours(24);

/// Loads stored pictures for a front end, once for all who see one at the same time.
pub struct Pictures {
    store: Store,
    loaded: SharedCache<MediaId, Bytes>,
}

impl Pictures {
    pub fn new(store: Store) -> Self {
        let loaded = SharedCache::light(KEPT_PICTURES_BYTES, Bytes::len);
        Self { store, loaded }
    }

    /// `None` if the picture is deleted or cannot be read. Its screen is still worth showing.
    pub async fn get(&self, id: MediaId) -> Option<Bytes> {
        let picture = self.loaded.get_or_load(id, load(&self.store, id)).await;
        if let Err(Unloaded::Store(error)) = &picture {
            tracing::warn!("a picture could not be loaded: {error}");
        }
        Some(Bytes::clone(&*picture.ok()?))
    }
}

enum Unloaded {
    Gone,
    Store(StoreError),
}

async fn load(store: &Store, id: MediaId) -> Result<Bytes, Unloaded> {
    let bytes = store.media(id).await.map_err(Unloaded::Store)?;
    bytes.ok_or(Unloaded::Gone)
}

/// What "Listen" plays.
#[derive(Clone, Debug)]
pub enum Sound {
    Recording(MediaId),
    Spoken(Speaker, String),
}

control! {
    name: "end-loans";
    /// The job that ends the loans which are due at this time.
    pub struct EndLoans(pub Time);
}

pub struct Media {
    store: Store,
    servers: Arc<Servers>,
    speech: Speech,
    recordings: SharedCache<MediaId, Voice>,
}

impl Media {
    pub fn new(store: Store, servers: Arc<Servers>, speech: Speech) -> Self {
        let recordings = SharedCache::light(KEPT_RECORDINGS_BYTES, |clip: &Voice| clip.ogg.len());
        Self {
            store,
            servers,
            speech,
            recordings,
        }
    }

    /// Stores the media of a file that is played without being saved, on the caller's own quota.
    pub async fn lend(&self, caller: &Caller, files: Vec<Prepared>) -> Result<(), Refusal> {
        if files.is_empty() {
            return Ok(());
        }
        let uploader = Uploader::Person(Space(caller.player.id.0));
        let until = caller.at + LOAN;
        let store = self.store.begin().await?;
        store.schedule(EndLoans(until), until).await?;
        match store.hold_media(uploader, &files, until).await? {
            MediaStored::All => Ok(store.commit().await?),
            MediaStored::NoRoom => Err(over_quota(caller.lang, uploader)),
        }
    }

    /// Refuses a dictation that could not be heard, before anyone has a mark to lose.
    pub async fn check_dictation(&self, caller: &Caller, paper: &Paper) -> Result<(), Refusal> {
        if !paper.questions.listen {
            return Ok(());
        }
        if paper.questions.choices {
            return Err(Refusal::EitherOption("listen", "choices"));
        }
        let needs_speech =
            |&card: &usize| paper.deck.cards()[card].answer.media().recording.is_none();
        let unrecorded = paper.positions().find(needs_speech);
        if let Some(card) = unrecorded {
            let sound = self.answer_sound(caller.space(), &paper.deck, card);
            self.clip(caller.lang, &sound).await?;
        }
        Ok(())
    }

    /// Starts on the clips of a question that is being shown, and of the one after it.
    pub fn prepare(self: &Arc<Self>, space: Space, paper: &Paper, question: usize) {
        for card in paper.positions().skip(question).take(2) {
            if let Some(sound) = self.question_sound(space, paper, card) {
                self.prepare_sound(sound);
            }
        }
    }

    /// Makes a clip ahead of "Listen", since only a first response can be a voice message.
    pub fn prepare_sound(self: &Arc<Self>, sound: Sound) {
        let media = Arc::clone(self);
        // Whoever presses "Listen" is told of a failure.
        tokio::spawn(async move { media.clip(Lang::ENGLISH, &sound).await.ok() });
    }

    /// The response to a question's "Listen", for a new private message.
    pub fn listen(
        self: &Arc<Self>,
        caller: &Caller,
        paper: &Paper,
        question: usize,
    ) -> impl Future<Output = Result<Screen, Refusal>> + use<> {
        let sound = self.question_sound(caller.space(), paper, paper.position(question));
        let media = Arc::clone(self);
        let lang = caller.lang;
        async move { media.play(lang, &sound.ok_or(Refusal::Stale)?).await }
    }

    pub async fn play(&self, lang: Lang, sound: &Sound) -> Result<Screen, Refusal> {
        let clip = self.clip(lang, sound).await?;
        Ok(Screen {
            voice: Some(Voice::clone(&clip)),
            ..Screen::untitled(format!("{SOUND_SIGN} {}", t!(lang, "clip-attached")))
        })
    }

    /// The card's own recording, or else its answer in the deck's language.
    pub fn answer_sound(&self, space: Space, deck: &LoadedDeck, card: usize) -> Sound {
        match deck.cards()[card].answer.media().recording {
            Some(id) => Sound::Recording(id),
            None => Sound::Spoken(self.speaker(space, deck), deck.key.main_answer(card)),
        }
    }

    pub fn can_play(&self, sound: &Sound) -> bool {
        match sound {
            Sound::Recording(_) => true,
            Sound::Spoken(speaker, text) => self.speech.has(*speaker) && !text.is_empty(),
        }
    }

    fn question_sound(&self, space: Space, paper: &Paper, card: usize) -> Option<Sound> {
        if paper.questions.listen {
            return Some(self.answer_sound(space, &paper.deck, card));
        }
        let prompt = &paper.deck.cards()[card].prompt;
        prompt.media().recording.map(Sound::Recording)
    }

    fn speaker(&self, space: Space, deck: &LoadedDeck) -> Speaker {
        let code = deck.language().and_then(language_code);
        let code = code.unwrap_or_else(|| self.servers.language(space).code());
        Speaker::from_code(code).unwrap_or(Speaker::ENGLISH)
    }

    async fn clip(&self, lang: Lang, sound: &Sound) -> Result<Arc<Voice>, Refusal> {
        match sound {
            Sound::Recording(id) => self.recording(*id).await.map_err(|error| match error {
                Unloaded::Gone => refusal!(lang, "media-gone"),
                Unloaded::Store(error) => error.into(),
            }),
            Sound::Spoken(speaker, text) => {
                let clip = self.speech.speak(*speaker, text).await;
                let setting = speaker.to_string();
                clip.map_err(|error| match error {
                    SpeechError::NotSet => refusal!(lang, "speech-not-set", setting = setting),
                    SpeechError::Busy => refusal!(lang, "speech-busy"),
                    _ => refusal!(lang, "speech-failed", setting = setting),
                })
            }
        }
    }

    async fn recording(&self, id: MediaId) -> Result<Arc<Voice>, Unloaded> {
        let make = async {
            let ogg = load(&self.store, id).await?;
            worker::voice_message(&ogg)
                .await
                .map_err(|_| Unloaded::Gone)
        };
        self.recordings.get_or_load(id, make).await
    }
}

/// Words [`MediaStored::NoRoom`] for a deck that the caller is saving.
pub fn no_room(caller: &Caller) -> Refusal {
    over_quota(caller.lang, caller.into())
}

fn over_quota(lang: Lang, uploader: Uploader) -> Refusal {
    let most = uploader.quota_bytes() >> 20;
    match uploader {
        Uploader::Server(_) => refusal!(lang, "media-server-full", most = most),
        Uploader::Person(_) => refusal!(lang, "media-person-full", most = most),
    }
}

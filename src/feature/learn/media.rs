//! Pictures and clips that are asked for with a button, and the job that deletes lent ones.

use std::sync::Arc;

use crate::card::LoadedDeck;
use crate::command::{Call, Handler, Job, Show};
use crate::model::{Refusal, Time};
use crate::render::question::OpenMedia;
use crate::render::text::PICTURE_SIGN;
use crate::render::wording::{refusal, t};
use crate::render::{Picture, Screen, Tone};
use crate::service::Services;
use crate::service::media::{EndLoans, Sound};

/// A new private message, so that the card stays on screen.
pub async fn play(call: &Call, sound: Option<Sound>) -> Result<Show, Refusal> {
    let sound = sound.ok_or(Refusal::Stale)?;
    let clip = call.services.media.play(call.lang(), &sound).await?;
    Ok(Show::aside(clip))
}

/// What dictation would play, if the card has a recording or its language a voice.
pub fn answer_sound(call: &Call, deck: &Arc<LoadedDeck>, position: usize) -> Option<Sound> {
    let media = &call.services.media;
    let sound = media.answer_sound(call.caller.space(), deck, position);
    media.can_play(&sound).then_some(sound)
}

impl Handler for OpenMedia {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let id = match self {
            Self::Recording(id) => return play(call, Some(Sound::Recording(id))).await,
            Self::Picture(id) => id,
        };
        if call.store().media(id).await?.is_none() {
            return Err(refusal!(call.lang(), "media-gone"));
        }
        let title = t!(call.lang(), "picture-title");
        let screen = Screen {
            picture: Some(Picture::Stored(id)),
            ..Screen::new(Tone::Neutral, title, PICTURE_SIGN.into())
        };
        Ok(Show::aside(screen))
    }
}

impl Job for EndLoans {
    async fn run(self, services: &Arc<Services>, _now: Time) -> Result<(), Refusal> {
        Ok(services.store.release_media(self.0).await?)
    }
}

//! `/deck attach`.

use super::controls::CardSide;
use super::outdated;
use super::saving::OwnDeck;
use super::{Call, DECK, State, card_option};
use crate::card::{Card, DeckRef, Media, Side};
use crate::command::{Handler, Show, all_decks, command};
use crate::media::{Kind, Prepared};
use crate::model::{Refusal, Upload, keywords};
use crate::render::question::card_row;
use crate::render::text::paragraphs;
use crate::render::wording::{refusal, t};
use crate::render::{Picture, Screen, Tone};

keywords!(CardSide { Prompt = "prompt", Answer = "answer" });

impl CardSide {
    fn change(self, card: &mut Card, change: impl FnOnce(&mut Media)) {
        let side: &mut Side = match self {
            Self::Prompt => &mut card.prompt,
            Self::Answer => &mut card.answer,
        };
        let mut media = side.media();
        change(&mut media);
        *side = side.clone().with_media(media);
    }
}

command! {
    path: DECK.sub("attach");
    pub struct Attach {
        deck: String => all_decks,
        card: String => card_option::suggest,
        file: Option<Upload>,
        side: Option<CardSide>,
    }
}

impl Handler<State> for Attach {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        // Before the deck is read, so that several uploads at once do not outdate each other.
        let file = match &self.file {
            Some(upload) => Some(call.services.uploads.prepare(&call.caller, upload).await?),
            None => None,
        };
        let deck = OwnDeck::find(call, DeckRef::Named(self.deck)).await?;
        let position = card_option::position(lang, &deck.loaded, self.card).await?;
        let mut card = deck.loaded.cards()[position].clone();
        let mut screen = Screen::new(Tone::Good, t!(lang, "deck-media-removed"), String::new());
        if let Some(Prepared { id, kind, .. }) = file {
            let side = self.side.unwrap_or(match kind {
                Kind::Picture => CardSide::Prompt,
                Kind::Recording => CardSide::Answer,
            });
            side.change(&mut card, |media| match kind {
                Kind::Picture => media.picture = Some(id),
                Kind::Recording => media.recording = Some(id),
            });
            (screen.title, screen.picture) = match kind {
                Kind::Picture => (t!(lang, "deck-picture-added"), Some(Picture::Stored(id))),
                Kind::Recording => (t!(lang, "deck-recording-added"), None),
            };
            screen.body = match side {
                CardSide::Prompt => t!(lang, "deck-media-on-prompt"),
                CardSide::Answer => t!(lang, "deck-media-on-answer"),
            };
        } else {
            let both_sides = vec![CardSide::Prompt, CardSide::Answer];
            for side in self.side.map_or(both_sides, |side| vec![side]) {
                side.change(&mut card, |media| *media = Media::default());
            }
            if card == deck.loaded.cards()[position] {
                return Err(refusal!(lang, "card-has-no-media"));
            }
        }
        screen.body = paragraphs([card_row(&card), screen.body]);
        deck.replace_card(call, position, card, Vec::from_iter(file))
            .await?;
        Ok(outdated::offer(call, screen, &deck).await?.into())
    }
}

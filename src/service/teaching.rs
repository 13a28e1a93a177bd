//! The buttons that lead from a deck to a class.

use super::Services;
use crate::card::LoadedDeck;
use crate::model::Caller;
use crate::render::Button;
use crate::render::wording::t;
use crate::school::{Class, OfferExam, OfferHomework, OfferLive, Via};
use crate::store::StoreError;

impl Services {
    /// Empty unless the caller may teach in this channel.
    pub async fn teaching_buttons(
        &self,
        caller: &Caller,
        deck: &LoadedDeck,
    ) -> Result<Vec<Button>, StoreError> {
        if caller.place.guild.is_none() || deck.deck.is_word_list() {
            return Ok(Vec::new());
        }
        let may_teach = match self.store.class_in(caller.place.channel).await? {
            Some(class) => class.admit(caller, Via::offer_to(caller)).is_ok(),
            None => caller.moderator || caller.manager,
        };
        let lang = caller.lang;
        let buttons = [
            Button::main(t!(lang, "name-homework"), OfferHomework(deck.reference())),
            Button::main(t!(lang, "name-live"), OfferLive(deck.reference())),
            Button::main(t!(lang, "name-exam"), OfferExam(deck.reference())),
        ];
        Ok(buttons.into_iter().filter(|_| may_teach).collect())
    }

    /// As [`Self::teaching_buttons`], but a moderator who only plays a built-in deck is left alone.
    pub async fn buttons_under_quiz(
        &self,
        caller: &Caller,
        deck: &LoadedDeck,
    ) -> Result<Vec<Button>, StoreError> {
        if deck.is_built_in() {
            let user = caller.player.id;
            let classes = self.store.classes_of(caller.space(), user).await?;
            let teaches = |class: &Class| class.admit(caller, Via::Other).is_ok();
            if !classes.iter().any(teaches) {
                return Ok(Vec::new());
            }
        }
        self.teaching_buttons(caller, deck).await
    }
}

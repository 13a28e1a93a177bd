//! Offers "Update tests" once a deck has been corrected.

use super::Call;
use super::saving::OwnDeck;
use crate::model::Refusal;
use crate::render::text::paragraphs;
use crate::render::wording::t;
use crate::render::{Button, Screen};
use crate::school::UpdateTests;
use crate::service::outdated::Outdated;

/// Adds the button to a screen, if a test of the caller's has an older version of a card.
pub async fn offer(call: &Call, mut screen: Screen, deck: &OwnDeck) -> Result<Screen, Refusal> {
    let lang = call.lang();
    let Outdated { own, others } = call.services.outdated(&call.caller, deck.id).await?;
    let note = match (own.len(), others) {
        (0, 0) => return Ok(screen),
        (0, count) => t!(lang, "deck-tests-of-colleagues", count = count),
        (count, _) => t!(lang, "deck-tests-outdated", count = count),
    };
    screen.body = paragraphs([screen.body, note]);
    let update = Button::main(t!(lang, "button-update-tests"), UpdateTests(deck.id));
    Ok(screen.with_buttons((!own.is_empty()).then_some(update)))
}

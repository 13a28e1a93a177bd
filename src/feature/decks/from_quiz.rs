//! Takes over the deck of a teacher's own quiz, for a test.

use std::iter::once;

use super::add::name_of_file;
use super::saving::{find, no_room};
use crate::card::DeckRef;
use crate::command::Call;
use crate::game::{QuizMode, Setup};
use crate::model::{MAX_NAME, Refusal};
use crate::render::text::{clip, tidy_name};
use crate::render::wording::refusal;
use crate::store::decks::{MAX_DECKS, NewDeck, Replacing, Saved};

/// Ends the caller's solo quiz in this channel, and saves `deck` if it is an attached file.
pub async fn take_from_quiz(call: &Call, deck: DeckRef) -> Result<DeckRef, Refusal> {
    let caller = &call.caller;
    let services = &call.services;
    let user = caller.player.id;
    let ended = services
        .sessions
        .interrupt_in(caller.place.channel, caller.at, move |game| {
            game.starter.id == user && matches!(game.setup, Setup::Quiz(_, QuizMode::Solo, _))
        });
    ended.await;
    let (file @ DeckRef::Attached(_), part) = deck.split() else {
        return Ok(deck);
    };
    let file = find(call, file.clone()).await?;
    let first = tidy_name(caller.lang, &name_of_file(&file.name));
    let numbered = |number| format!("{} {number}", clip(&first, usize::from(MAX_NAME) - 4));
    // A deck of the same name is never replaced, and serves only if it has the same cards.
    for name in once(first.clone()).chain((2..=MAX_DECKS).map(numbered)) {
        if services.library.check_name(caller, &name).await.is_err() {
            continue;
        }
        let wanted = DeckRef::Named(name.clone());
        let new = NewDeck {
            name,
            hidden: None,
            deck: file.deck.clone(),
            media: Vec::new(),
        };
        let store = call.store();
        let saving = store.save_decks(caller, vec![new], Replacing::default());
        if let Saved::NoRoom(limit) = saving.await? {
            return Err(no_room(call, limit));
        }
        if let Ok(saved) = find(call, wanted).await
            && saved.deck.has_cards_of(&file.deck)
        {
            return Ok(saved.reference().with_part(part));
        }
    }
    Err(refusal!(caller.lang, "too-many-decks", max = MAX_DECKS))
}

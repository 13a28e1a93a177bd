//! The menus that ask what to play, and the choices on them.

use super::screens::menus;
use super::start::{lang_for, start};
use super::{Call, State};
use crate::card::{DeckRef, QuizOptions};
use crate::command::{Dispatch, Handler, Show};
use crate::front::{Audience, Reply};
use crate::game::{GameOptions, Pace, QuizMode, Setup, Words};
use crate::model::{Difficulty, Refusal, control};
use crate::service::library::Use;
use crate::session::Gesture;

control! {
    name: "typing";
    /// Shows the typing menu.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct OfferTyping(pub Pace, pub GameOptions);
}

impl Dispatch<State> for OfferTyping {
    fn dispatch(self, call: Call, reply: Reply) {
        let audience = match reply.source {
            Some(source) if !source.private => Audience::InPlace,
            _ => Audience::Public,
        };
        offer(TypingMenu(self, audience), call, reply);
    }
}

control! {
    name: "pick-difficulty";
    #[derive(Clone, Copy, Debug)]
    pub struct PickDifficulty(pub Difficulty, pub Pace, pub GameOptions);
}

impl Dispatch<State> for PickDifficulty {
    fn dispatch(self, call: Call, reply: Reply) {
        let Self(level, pace, options) = self;
        let setup = Setup::Typing(Words::List(level), pace);
        start(call, setup, options, reply);
    }
}

control! {
    name: "quiz-menu";
    /// Shows the deck menu.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct OfferDecks(pub QuizMode, pub QuizOptions, pub GameOptions);
}

impl Dispatch<State> for OfferDecks {
    fn dispatch(self, call: Call, reply: Reply) {
        offer(DeckMenu(PickDeck(self.0, self.1, self.2)), call, reply);
    }
}

control! {
    name: "quiz-deck";
    #[derive(Clone, Copy, Debug)]
    pub struct PickDeck(pub QuizMode, pub QuizOptions, pub GameOptions);
}

impl Dispatch<State> for PickDeck {
    fn dispatch(self, call: Call, reply: Reply) {
        let deck = DeckRef::Named(call.input.text().to_owned());
        start(call, Setup::Quiz(deck, self.0, self.1), self.2, reply);
    }
}

/// Shows a menu, unless it leads to a game for a channel that has one already.
fn offer(menu: impl Handler<State>, call: Call, reply: Reply) {
    let sessions = &call.services.sessions;
    if menu.audience() != Audience::Private && sessions.is_taken(call.caller.place.channel) {
        return sessions.request(call.caller, Gesture::Start, reply);
    }
    menu.dispatch(call, reply);
}

struct TypingMenu(OfferTyping, Audience);

impl Handler<State> for TypingMenu {
    fn audience(&self) -> Audience {
        self.1
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        call.services.front.check_chat(call.caller.place).await?;
        let lang = lang_for(call, self.audience());
        Ok(menus::difficulties(lang, self.0).into())
    }
}

struct DeckMenu(PickDeck);

impl Handler<State> for DeckMenu {
    fn audience(&self) -> Audience {
        match self.0 {
            PickDeck(QuizMode::Private, ..) => Audience::Private,
            _ => Audience::Public,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let names = call.services.library.names(&call.caller, Use::Play).await?;
        let saved = call.store().decks(call.caller.space()).await?;
        let offered = |name: String| {
            let own = saved.iter().find(|deck| deck.name == name && !deck.hidden);
            let built_in = (call.services.words.decks.get(&name)).filter(|_| own.is_none());
            let size =
                (own.map(|deck| deck.size as usize)).or(built_in.map(|deck| deck.cards.len()));
            menus::OfferedDeck {
                name,
                size,
                built_in,
            }
        };
        let decks = names.into_iter().map(offered).collect();
        Ok(menus::decks(lang_for(call, self.audience()), decks, self.0).into())
    }
}

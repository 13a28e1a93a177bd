//! The buttons, menus and forms of the games.

use super::screens::invitation;
use super::start::start;
use super::{Call, State, words};
use crate::command::Dispatch;
use crate::front::{Audience, Reply, Response};
use crate::game::{Act, FIRST_STEP, GameOptions, GameSettings, Setup, StartGame};
use crate::model::language::Language;
use crate::model::{ChannelId, GameId, control};
use crate::render::Input;
use crate::session::Gesture;

control! {
    name: "move";
    /// A press that counts only in one game, and at one step of that game.
    #[derive(Clone, Copy, Debug)]
    pub struct GameMove {
        pub game: GameId,
        pub step: u32,
        pub act: Act,
    }
}

impl Dispatch<State> for GameMove {
    fn dispatch(self, call: Call, reply: Reply) {
        let Self { game, step, act } = self;
        match act {
            Act::OpenForm => reply.announce(Audience::Immediate),
            Act::Listen => reply.announce(Audience::Private),
            _ => {}
        }
        let text = call.input.text().to_owned();
        let press = Gesture::Press {
            game,
            step,
            act,
            text,
        };
        call.services.sessions.request(call.caller, press, reply);
    }
}

impl Dispatch<State> for StartGame {
    fn dispatch(self, call: Call, reply: Reply) {
        start(call, self.0, GameOptions::default(), reply);
    }
}

control! {
    name: "again";
    /// Starts a game under the result of an earlier one.
    #[derive(Clone, Debug)]
    pub struct PlayAgain(pub Setup, pub GameOptions);
}

impl Dispatch<State> for PlayAgain {
    fn dispatch(self, call: Call, mut reply: Reply) {
        // A public result stays on screen.
        reply.source.take_if(|source| !source.private);
        start(call, self.0, self.1, reply);
    }
}

control! {
    name: "my-turn";
    /// Asks for a hangman word in this language, and starts a game on it.
    pub struct TakeTurn(pub Option<Language>);
}

impl Dispatch<State> for TakeTurn {
    fn dispatch(self, call: Call, reply: Reply) {
        let is_free = !call.services.sessions.is_taken(call.caller.place.channel);
        if is_free && !matches!(call.input, Input::Filled(_)) {
            return reply.send(Response::Form(invitation::form(call.lang(), self)));
        }
        let options = GameOptions {
            language: self.0,
            ..GameOptions::default()
        };
        PlayAgain(Setup::Duel(call.caller.player.clone()), options).dispatch(call, reply);
    }
}

control! {
    name: "change-word";
    /// The button is pressed in a DM, so it has to name its game's channel.
    pub struct ChangeWord {
        channel: ChannelId,
        game: GameId,
        language: Language,
    }
}

impl ChangeWord {
    pub fn of(settings: &GameSettings) -> Self {
        Self {
            channel: settings.place.channel,
            game: settings.id,
            language: settings.language,
        }
    }
}

impl Dispatch<State> for ChangeWord {
    fn dispatch(self, mut call: Call, reply: Reply) {
        let act = match call.input {
            Input::Filled(_) => match words::check_fit(&call, self.language, call.input.text()) {
                Ok(()) => Act::ChangeWord,
                Err(refusal) => return reply.refuse(call.lang(), &refusal),
            },
            _ => Act::OpenForm,
        };
        call.caller.place.channel = self.channel;
        let press = GameMove {
            game: self.game,
            step: FIRST_STEP,
            act,
        };
        press.dispatch(call, reply);
    }
}

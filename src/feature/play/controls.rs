//! The buttons, menus and forms of the games.

use super::start::start;
use super::{Call, State};
use crate::command::Dispatch;
use crate::front::{Audience, Reply};
use crate::game::{Act, GameOptions, Setup};
use crate::model::{GameId, control};
use crate::session::Gesture;

control! {
    name: "move";
    /// It counts only in this game, and at this step of it.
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

control! {
    name: "play";
    /// Starts a game in place of the menu that offered it.
    #[derive(Clone, Debug)]
    pub struct StartGame(pub Setup);
}

impl Dispatch<State> for StartGame {
    fn dispatch(self, call: Call, reply: Reply) {
        start(call, self.0, GameOptions::default(), reply);
    }
}

control! {
    name: "re";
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

//! The games: their commands and buttons, how each starts, and how it looks.

mod commands;
mod controls;
mod driver;
mod frame;
mod invitation;
mod offers;
mod questions;
mod recent;
mod saving;
pub mod screens;
mod start;
mod suspension;
mod view;
mod words;

use std::sync::Arc;

pub use controls::{GameMove, PlayAgain};
pub use driver::open;
pub use frame::Frame;
pub use offers::{OfferDecks, OfferTyping};
pub use saving::Save;
pub use start::take_seat;
pub use suspension::{resume, suspend};
pub use view::View;
pub use words::language_of;

use crate::cache::Cache;
use crate::command::{Feature, Routes};
use crate::game::StartGame;
use crate::model::{Time, UserId};

const KEPT_COOLDOWNS: usize = 10_000;

/// What the games remember between one and the next.
pub struct BetweenGames {
    recent: recent::Recent,
    /// Until when an inviter causes no DM to a setter.
    cooldowns: Cache<(UserId, UserId), Time>,
}

type State = Arc<BetweenGames>;
type Call = crate::command::Call<State>;

pub fn routes() -> Routes {
    let state = BetweenGames {
        recent: recent::Recent::new(),
        cooldowns: Cache::new(KEPT_COOLDOWNS),
    };
    Feature::new(Arc::new(state))
        .command::<commands::Hangman>()
        .command::<commands::Guess>()
        .command::<commands::Type>()
        .command::<commands::Quiz>()
        .command::<commands::Stop>()
        .control::<GameMove>()
        .control::<StartGame>()
        .control::<PlayAgain>()
        .control::<controls::TakeTurn>()
        .control::<controls::ChangeWord>()
        .control::<OfferTyping>()
        .control::<offers::PickDifficulty>()
        .control::<OfferDecks>()
        .control::<offers::PickDeck>()
        .routes()
}

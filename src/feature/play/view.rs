//! What each game adds to its rules: its screens, and how it is saved.

use super::Frame;
use super::saving::{Save, save_outcome};
use crate::game::quiz::Race;
use crate::game::{Rules, Suspended};
use crate::model::{Caller, Refusal, Time, UserId};
use crate::render::Form;
use crate::session::{Aside, Scene, Update};

/// How a game looks, and what it leaves behind.
pub trait View: Rules<Event: Send> + Send + 'static {
    /// The first screen.
    fn opening(&self, frame: &Frame<'_>) -> Update;

    /// What to show for the event that has just happened.
    fn scene(&self, event: Self::Event, frame: &Frame<'_>) -> Scene;

    /// The form behind the game's "Guess" or "Answer" button.
    fn form(&self, _user: UserId, _frame: &Frame<'_>) -> Result<Form, Refusal> {
        Err(Refusal::Stale)
    }

    /// The sound behind the game's "Listen" button.
    fn listen(&self, _caller: &Caller, _frame: &Frame<'_>) -> Result<Aside, Refusal> {
        Err(Refusal::Stale)
    }

    /// The race behind the game's "Race" button, which takes over its channel.
    fn race(&self, _caller: &Caller) -> Result<Race, Refusal> {
        Err(Refusal::Stale)
    }

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        save_outcome(self, frame, at)
    }

    /// A copy that can go on after a restart. Timed games have none.
    fn suspend(&self) -> Option<Suspended> {
        None
    }
}

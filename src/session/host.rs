//! What the runner asks of the feature whose game it runs.

use futures_util::future::BoxFuture;

use super::{Aside, Scene, Update};
use crate::game::{GameSettings, Rules, Suspended};
use crate::model::{Caller, Lang, MessageId, Refusal, Time};
use crate::render::{Form, Screen};
use crate::store::StoreError;

/// Shows and saves games of the kind `G`.
pub trait Host<G: Rules>: Send + Sync + 'static {
    /// What saving a game tells its last screen.
    type Saved: Send + 'static;

    /// `reader` is the language of whoever moved.
    fn scene(
        &self,
        game: &G,
        settings: &GameSettings,
        event: G::Event,
        reader: Lang,
        now: Time,
    ) -> Scene;

    fn form(&self, game: &G, settings: &GameSettings, caller: &Caller) -> Result<Form, Refusal>;

    /// Plays the question's sound to the caller, which is no move.
    fn listen(&self, game: &G, settings: &GameSettings, caller: &Caller) -> Result<Aside, Refusal>;

    /// The last screen of a game whose deck has become secret.
    fn withheld(&self, settings: &GameSettings) -> Update;

    /// Tells someone who wanted to start a game that this one is in the way.
    fn busy(&self, settings: &GameSettings, board: Option<MessageId>, reader: Lang) -> Screen;

    fn save(
        &self,
        game: &G,
        settings: &GameSettings,
        at: Time,
    ) -> BoxFuture<'static, Result<Self::Saved, StoreError>>;

    /// Completes the last screen.
    fn conclude(&self, screen: &mut Screen, settings: &GameSettings, saving: Saving<Self::Saved>);

    /// A copy that can go on after a restart. Timed games have none.
    fn suspend(&self, game: &G) -> Option<Suspended>;
}

/// What is known, as a game's last screen goes out, about saving its result.
pub enum Saving<T> {
    Done(T),
    Delayed,
    Failed,
}

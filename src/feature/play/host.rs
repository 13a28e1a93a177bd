//! Joins a game's rules to its screens and to the store, for the runner.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::Frame;
use super::screens::{channel_busy, conclude};
use crate::front::Reply;
use crate::game::{GameSettings, Rules, Suspended};
use crate::import::Findings;
use crate::model::{Lang, MessageId, Player, Refusal, Time, UserId};
use crate::render::text::paragraphs;
use crate::render::{Form, Screen};
use crate::service::Services;
use crate::session::{Host, Saving, Scene, Session, Update};
use crate::store::StoreError;

/// Gives those who set a personal best.
pub type Save = BoxFuture<'static, Result<Vec<Player>, StoreError>>;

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

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        save_outcome(self, frame, at)
    }

    /// A copy that can go on after a restart. Timed games have none.
    fn suspend(&self) -> Option<Suspended> {
        None
    }
}

pub fn save_outcome(game: &(impl Rules + ?Sized), frame: &Frame<'_>, at: Time) -> Save {
    let (store, settings) = (frame.services.store.clone(), frame.settings.clone());
    let outcome = game.outcome();
    Box::pin(async move { store.save_game(settings, outcome, at).await })
}

/// Shows a game's first screen, under what was wrong with its file, and plays it to its end.
pub fn open(
    services: &Arc<Services>,
    mut session: Session,
    game: impl View,
    reply: Option<Reply>,
    findings: Findings,
) {
    let host = GameHost(Arc::clone(services));
    let opening = game.opening(&host.frame(&game, &session.settings, session.settings.lang));
    let opening = Update {
        news: paragraphs([findings.text, opening.news]),
        screen: opening.screen.with_files(findings.file),
        ..opening
    };
    session.outbox.show(opening, reply);
    session.run(game, host);
}

pub(super) struct GameHost(pub Arc<Services>);

impl GameHost {
    fn frame<'a>(
        &'a self,
        game: &impl Rules,
        settings: &'a GameSettings,
        reader: Lang,
    ) -> Frame<'a> {
        Frame {
            services: &self.0,
            settings,
            step: game.step(),
            reader,
        }
    }
}

impl<G: View> Host<G> for GameHost {
    type Saved = Vec<Player>;

    fn scene(&self, game: &G, settings: &GameSettings, event: G::Event, reader: Lang) -> Scene {
        game.scene(event, &self.frame(game, settings, reader))
    }

    fn form(
        &self,
        game: &G,
        settings: &GameSettings,
        user: UserId,
        reader: Lang,
    ) -> Result<Form, Refusal> {
        game.form(user, &self.frame(game, settings, reader))
    }

    fn busy(&self, settings: &GameSettings, board: Option<MessageId>, reader: Lang) -> Screen {
        channel_busy(reader, settings, board)
    }

    fn save(&self, game: &G, settings: &GameSettings, at: Time) -> Save {
        game.save(&self.frame(game, settings, settings.lang), at)
    }

    fn conclude(&self, screen: &mut Screen, settings: &GameSettings, saving: Saving<Vec<Player>>) {
        conclude(screen, settings, &saving);
    }

    fn suspend(&self, game: &G) -> Option<Suspended> {
        game.suspend()
    }
}

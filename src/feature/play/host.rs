//! Joins a game's rules to its screens and to the store, for the runner.

use std::sync::Arc;

use super::Frame;
use super::saving::{Save, SavedScore, save_outcome};
use super::screens::{channel_busy, conclude, game_name};
use crate::front::Reply;
use crate::game::{GameSettings, Rules, Suspended};
use crate::import::Findings;
use crate::model::{Caller, Lang, MessageId, Refusal, Time, UserId};
use crate::render::wording::t;
use crate::render::{Form, Screen, Tone};
use crate::service::Services;
use crate::session::{Aside, Host, Placement, Saving, Scene, Session, Update};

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

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        save_outcome(self, frame, at)
    }

    /// A copy that can go on after a restart. Timed games have none.
    fn suspend(&self) -> Option<Suspended> {
        None
    }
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
    let settings = &session.settings;
    let opening = game.opening(&host.frame(&game, settings, settings.lang, session.now()));
    session.show(opening.noting(findings.text, findings.file), reply);
    session.run(game, host);
}

pub(super) struct GameHost(pub Arc<Services>);

impl GameHost {
    fn frame<'a>(
        &'a self,
        game: &impl Rules,
        settings: &'a GameSettings,
        reader: Lang,
        now: Time,
    ) -> Frame<'a> {
        Frame {
            services: &self.0,
            settings,
            step: game.step(),
            reader,
            now,
        }
    }
}

impl<G: View> Host<G> for GameHost {
    type Saved = Vec<SavedScore>;

    fn scene(
        &self,
        game: &G,
        settings: &GameSettings,
        event: G::Event,
        reader: Lang,
        now: Time,
    ) -> Scene {
        game.scene(event, &self.frame(game, settings, reader, now))
    }

    fn form(&self, game: &G, settings: &GameSettings, caller: &Caller) -> Result<Form, Refusal> {
        game.form(
            caller.player.id,
            &self.frame(game, settings, caller.lang, caller.at),
        )
    }

    fn listen(&self, game: &G, settings: &GameSettings, caller: &Caller) -> Result<Aside, Refusal> {
        game.listen(caller, &self.frame(game, settings, caller.lang, caller.at))
    }

    fn withheld(&self, settings: &GameSettings) -> Update {
        let title = game_name(settings.lang, &settings.setup);
        Placement::Board.of(Screen::new(
            Tone::Neutral,
            title,
            t!(settings.lang, "stop-withheld"),
        ))
    }

    fn busy(&self, settings: &GameSettings, board: Option<MessageId>, reader: Lang) -> Screen {
        channel_busy(reader, settings, board)
    }

    fn save(&self, game: &G, settings: &GameSettings, at: Time) -> Save {
        game.save(&self.frame(game, settings, settings.lang, at), at)
    }

    fn conclude(&self, screen: &mut Screen, settings: &GameSettings, saving: Saving<Self::Saved>) {
        conclude(screen, settings, &saving);
    }

    fn suspend(&self, game: &G) -> Option<Suspended> {
        game.suspend()
    }
}

//! Runs games. Each is owned by one task, which awaits only its inbox, deadline and outbox.

mod clock;
mod driver;
mod invitation;
mod mail;
mod outbox;
mod seats;
mod table;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio_util::task::TaskTracker;

pub use invitation::invite;
pub use mail::{Chat, Intent};
pub use seats::{Parting, SeatKey, Seats};
pub use table::Table;

use crate::front::Front;
use crate::game::Suspended;
use crate::game::quiz::Material;
use crate::model::{DeckRef, Terms, Time, UserId};
use crate::shelf::Shelf;
use crate::store::{Store, StoreError};
use crate::wordlist::Blocklist;

const KEPT_CARDS_BYTES: usize = 32 << 20;
const KEPT_COOLDOWNS: usize = 10_000;
/// How long a stopping bot waits for games to be saved.
const CLOSING_TIME: Duration = Duration::from_secs(10);

/// What all sessions share.
pub struct Hall {
    pub store: Store,
    pub front: Arc<dyn Front>,
    pub seats: Arc<Seats>,
    /// Attached files and missed cards, for "Play again" and "Retry missed".
    pub materials: Shelf<DeckRef, Material>,
    /// Every task that must end before the process does.
    pub tasks: TaskTracker,
    /// Holds a token for each piece of work that will go on without a player or a deadline.
    pub busy: TaskTracker,
    blocklist: Arc<Blocklist>,
    /// Until when an inviter causes no DM to a setter.
    cooldowns: Shelf<(UserId, UserId), Time>,
}

/// What is stored of a suspended game.
#[derive(Serialize, Deserialize)]
struct Saved {
    terms: Terms,
    game: Suspended,
}

impl Hall {
    pub fn new(store: Store, front: Arc<dyn Front>, blocklist: Arc<Blocklist>) -> Arc<Self> {
        // Closed trackers still take tasks. Closing only lets `wait` return when they are empty.
        let (tasks, busy) = (TaskTracker::new(), TaskTracker::new());
        tasks.close();
        busy.close();
        Arc::new(Self {
            store,
            front,
            seats: Arc::new(Seats::new(busy.clone())),
            materials: Shelf::new(KEPT_CARDS_BYTES),
            tasks,
            busy,
            blocklist,
            cooldowns: Shelf::new(KEPT_COOLDOWNS),
        })
    }

    /// Runs work that finishes by itself.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.busy.track_future(work));
    }

    /// Waits until nothing more will happen without a move or a deadline.
    pub async fn settled(&self) {
        while !self.busy.is_empty() {
            self.busy.wait().await;
        }
    }

    /// Picks up what the last run left: resumes its suspended games and closes its live rounds.
    pub async fn reopen(self: &Arc<Self>, now: Time) -> Result<usize, StoreError> {
        self.store.close_live_rounds().await?;
        let mut resumed = 0;
        for state in self.store.take_suspended_games().await? {
            let Ok(Saved { terms, game }) = serde_json::from_str(&state) else {
                // The parser's message could quote the hidden word.
                tracing::error!("a suspended game cannot be read, and is dropped");
                continue;
            };
            let Ok(Some(seat)) = self.seats.claim(SeatKey::of(&terms), terms.id) else {
                continue;
            };
            let mut table = Table::new(Arc::clone(self), terms, seat, now);
            table.outbox.skip_opening();
            match game {
                Suspended::Hangman(game) => table.run(game),
                Suspended::Guess(game) => table.run(game),
                Suspended::Quiz(game) => table.run(game),
            }
            resumed += 1;
        }
        Ok(resumed)
    }

    /// Ends or suspends every game, and closes the database once they are saved.
    pub async fn close(&self, parting: Parting) {
        self.seats.close(parting);
        if tokio::time::timeout(CLOSING_TIME, self.tasks.wait())
            .await
            .is_err()
        {
            tracing::error!(
                "{} games or messages are unfinished at exit",
                self.tasks.len()
            );
            return;
        }
        self.store.close().await;
    }
}

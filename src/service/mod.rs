//! What all features share while the bot runs.

mod attached;
pub mod deck_file;
pub mod jobs;
pub mod learning;
pub mod library;
pub mod media;
pub mod outdated;
pub mod ranks;
pub mod regrade;
pub mod secrecy;
pub mod servers;
pub mod speech;
mod teaching;
mod uploads;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::Rng;
use rand::rngs::StdRng;

use crate::cache::lock;
use crate::front::Front;
use crate::session::{Sessions, Tasks};
use crate::store::Store;
use crate::wordlist::Wordlists;
use library::Library;
use media::Media;
use ranks::Ranks;
use secrecy::Secrecy;
use servers::Servers;
use speech::Speech;
use uploads::Uploads;

/// How long a stopping bot waits for results to be saved and messages to go out.
const CLOSING_TIME: Duration = Duration::from_secs(10);

/// What the application is made from, apart from its front end.
pub struct Resources {
    pub store: Store,
    pub servers: Servers,
    pub words: Wordlists,
    pub speech: Speech,
    pub rng: StdRng,
}

pub struct Services {
    pub store: Store,
    pub front: Arc<dyn Front>,
    pub tasks: Tasks,
    pub sessions: Arc<Sessions>,
    pub library: Library,
    pub media: Arc<Media>,
    pub secrecy: Arc<Secrecy>,
    pub servers: Arc<Servers>,
    pub ranks: Ranks,
    pub uploads: Uploads,
    pub words: Arc<Wordlists>,
    rng: Mutex<StdRng>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0} games or results could not be saved, and are lost")]
pub struct Unsaved(usize);

impl Services {
    pub fn new(resources: Resources, front: Arc<dyn Front>) -> Arc<Self> {
        let store = resources.store;
        let tasks = Tasks::new();
        let words = Arc::new(resources.words);
        let servers = Arc::new(resources.servers);
        let sessions = Arc::new(Sessions::new(Arc::clone(&front), tasks.clone()));
        let secrecy = Arc::new(Secrecy::new(
            store.clone(),
            Arc::clone(&front),
            Arc::clone(&sessions),
        ));
        let media = Media::new(store.clone(), Arc::clone(&servers), resources.speech);
        Arc::new(Self {
            library: Library::new(store.clone(), Arc::clone(&secrecy), Arc::clone(&words)),
            media: Arc::new(media),
            ranks: Ranks::new(store.clone()),
            uploads: Uploads::new(Arc::clone(&front), tasks.clone()),
            servers,
            store,
            front,
            tasks,
            sessions,
            secrecy,
            words,
            rng: Mutex::new(resources.rng),
        })
    }

    pub fn random(&self) -> i64 {
        lock(&self.rng).random()
    }

    pub async fn close(&self) -> Result<(), Unsaved> {
        match tokio::time::timeout(CLOSING_TIME, self.tasks.finish()).await {
            Ok(()) => self.store.close().await,
            Err(_) => tracing::warn!("{} tasks are unfinished at exit", self.tasks.len()),
        }
        match self.tasks.unsaved() {
            0 => Ok(()),
            count => Err(Unsaved(count)),
        }
    }
}

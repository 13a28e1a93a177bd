//! The running application, and the things that people can do to it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use rand::SeedableRng;
use tempfile::TempDir;
use tokio::task::JoinHandle;

use super::room::{Message, Room};
use crate::app::{App, Request};
use crate::front::{Reply, Response, Source};
use crate::model::{
    Caller, ChannelId, ControlId, GuildId, Lang, Place, Player, Refusal, RoleId, fingerprint,
};
use crate::render::Input;
use crate::service::Resources;
use crate::service::servers::Servers;
use crate::service::speech::Speech;
use crate::session::{Chat, Shutdown};
use crate::store::Store;
use crate::terminal::parse;
use crate::wordlist::Wordlists;

pub const WEEK1: &str = "kirja:book\nkirjahylly:bookshelf\nkissa:cat\n";

pub const HERE: Place = Place {
    channel: ChannelId(10),
    guild: Some(GuildId(10)),
};

pub struct Stage {
    pub app: Arc<App>,
    pub room: Arc<Room>,
    pub folder: TempDir,
    pub place: Place,
    pub lang: Lang,
    /// Every form and every "Release" is sent twice at once, as from two devices.
    pub sends_twice: bool,
    seed: u64,
    /// A paused clock jumps ahead whenever every task waits, as they do for SQLite's threads,
    /// unless a blocking task is running. This keeps one running.
    _hold_the_clock: mpsc::Sender<()>,
}

impl Stage {
    /// The normal list is `word` alone, the easy one is `plum`, and `week1.txt` can be attached.
    pub async fn new(word: &str) -> Self {
        Self::on(tempfile::tempdir().unwrap(), word, 1).await
    }

    pub async fn on(folder: TempDir, word: &str, seed: u64) -> Self {
        tokio::time::pause();
        let (hold, held) = mpsc::channel();
        tokio::task::spawn_blocking(move || held.recv());
        for (name, text) in [
            ("normal.txt", word),
            ("easy.txt", "plum"),
            ("blocklist.txt", "darn"),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let room = Room::new();
        let stage = Self {
            app: start(folder.path(), &room, seed).await,
            room,
            folder,
            place: HERE,
            lang: Lang::ENGLISH,
            sends_twice: false,
            seed,
            _hold_the_clock: hold,
        };
        stage.attach("week1.txt", WEEK1);
        stage
    }

    pub fn database(&self) -> PathBuf {
        database_in(self.folder.path())
    }

    pub fn attach(&self, name: &str, contents: impl Into<Vec<u8>>) {
        self.room.state().files.insert(name.into(), contents.into());
    }

    pub async fn restart(&mut self) {
        self.restart_after(Duration::ZERO).await;
    }

    /// The bot is down for `time`.
    pub async fn restart_after(&mut self, time: Duration) {
        self.app.close(Shutdown::Suspend).await.unwrap();
        tokio::time::advance(time).await;
        self.seed += 1;
        self.app = start(self.folder.path(), &self.room, self.seed).await;
    }

    /// Lets everything that can happen now happen.
    pub async fn settle(&self) {
        yield_to_others().await;
        self.app.settled().await;
    }

    /// In steps, so that one deadline can follow from another.
    pub async fn wait(&self, mut left: Duration) {
        while !left.is_zero() {
            let step = (left / 50).max(Duration::from_millis(100)).min(left);
            tokio::time::advance(step).await;
            self.settle().await;
            left -= step;
        }
    }

    pub fn chat(&self, player: &Player, place: Place, text: &str) {
        self.app.hear(Chat {
            player: player.clone(),
            place,
            at: self.room.now(),
            text: text.into(),
        });
    }

    pub fn command(&self, player: &Player, line: &str) -> JoinHandle<Response> {
        self.request(player, parse::command(self.app.commands(), line), None)
    }

    /// The control goes through its id, as it does on Discord.
    pub fn press(
        &self,
        player: &Player,
        control: &ControlId,
        input: Input,
        on: Option<&Message>,
    ) -> JoinHandle<Response> {
        let source = on.map(|message| Source {
            message: message.id,
            private: message.only_for.is_some(),
        });
        let control = ControlId::parse(&control.to_string()).unwrap();
        self.request(player, Ok(Request::Press(control, input)), source)
    }

    /// The request is made at once. The task shows its answer, and panics if there is none.
    pub fn request(
        &self,
        player: &Player,
        request: Result<Request, Refusal>,
        source: Option<Source>,
    ) -> JoinHandle<Response> {
        let has_role = self.room.state().members.contains(player);
        let caller = Caller {
            player: player.clone(),
            place: self.place,
            lang: self.lang,
            at: self.room.now(),
            moderator: player.name.starts_with("Teacher"),
            manager: player.name.starts_with("Head"),
            roles: Vec::from_iter(has_role.then_some(RoleId(fingerprint("8").into()))),
            bot_lacks: Vec::new(),
        };
        let twin = match &request {
            Ok(Request::Press(control, input))
                if self.sends_twice
                    && (matches!(input, Input::Filled(_)) || input.text() == "Release") =>
            {
                Some(Ok(Request::Press(control.clone(), input.clone())))
            }
            _ => None,
        };
        let send = |request| {
            let (reply, pending) = Reply::new(source);
            self.app.handle(caller.clone(), request, reply);
            pending.sent
        };
        let first = send(request);
        let second = twin.map(send);
        let room = Arc::clone(&self.room);
        let channel = self.place.channel;
        let user = player.id;
        tokio::spawn(async move {
            let mut sent = first.await.expect("every request is answered");
            if let Some(second) = second {
                // Either may be the one that counts. The other shows only if it is for the channel.
                let mut other = second.await.expect("every request is answered");
                if matches!(&sent.response, Response::Private(screen) if screen.title.is_empty()) {
                    std::mem::swap(&mut sent, &mut other);
                }
                if let Response::Public(_) = other.response {
                    room.respond(channel, user, source, &other.response);
                }
            }
            let delivery = room.respond(channel, user, source, &sent.response);
            if let Some((receipt, delivery)) = sent.receipt.zip(delivery) {
                let _ = receipt.send(delivery);
            }
            for follow_up in &sent.follow_ups {
                room.respond(channel, user, source, follow_up);
            }
            sent.response
        })
    }

    /// What `player` sees in the current channel, oldest first.
    pub fn seen_by(&self, player: &Player) -> Vec<Message> {
        let mut state = self.room.state();
        let messages = state.channels.entry(self.place.channel).or_default().iter();
        messages
            .filter(|message| message.only_for.is_none_or(|user| user == player.id))
            .cloned()
            .collect()
    }
}

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join("wordhall.db")
}

pub fn person(name: &str) -> Player {
    parse::player_called(name)
}

pub async fn yield_to_others() {
    for _ in 0..8 {
        tokio::task::yield_now().await;
    }
}

async fn start(folder: &Path, room: &Arc<Room>, seed: u64) -> Arc<App> {
    let store = Store::open(&database_in(folder)).await.unwrap();
    let zone = (!folder.join("no-tz").exists()).then_some(jiff::tz::TimeZone::UTC);
    let servers = Servers::load(store.clone(), zone);
    let words = Wordlists::load(Some(folder)).unwrap();
    store.follow_built_in(&words.decks).await.unwrap();
    let resources = Resources {
        servers: servers.await.unwrap(),
        store,
        words,
        speech: speech(folder),
        rng: rand::rngs::StdRng::seed_from_u64(seed),
    };
    let app = App::new(resources, room.clone());
    app.resume().await.unwrap();
    app
}

/// The voices that `.env` in the stage's folder sets, if there is one.
fn speech(folder: &Path) -> Speech {
    let lines = dotenvy::from_path_iter(folder.join(".env"))
        .into_iter()
        .flatten();
    let variables = lines
        .map(Result::unwrap)
        .map(|(name, value)| (name.into(), value.into()));
    Speech::from_variables(variables).unwrap()
}

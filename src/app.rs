//! The list of features, and the way to them from a front end.

use std::sync::Arc;

use crate::command::{Call, CommandSpec, Completion, Options, Routes};
use crate::fair::Asker;
use crate::feature::{admin, boards, class, confirm, daily, decks, help, learn, play, privacy};
use crate::front::{Front, Reply};
use crate::model::{Caller, ChannelId, ControlId, GuildId, Lang, Refusal, Time, UserId};
use crate::render::Input;
use crate::service::{Resources, Services, Unsaved, jobs};
use crate::session::{Chat, Shutdown};
use crate::store::StoreError;

pub fn features() -> Routes {
    Routes::from_iter([
        play::routes(),
        daily::routes(),
        learn::routes(),
        boards::routes(),
        help::routes(),
        decks::routes(),
        class::routes(),
        admin::routes(),
        privacy::routes(),
        confirm::routes(),
    ])
}

#[derive(Debug)]
pub enum Request {
    /// With its path, such as `deck add`.
    Command(String, Options),
    Press(ControlId, Input),
    Complete(Completion),
}

pub struct App {
    services: Arc<Services>,
    routes: Arc<Routes>,
    greeter: help::Greeter,
    /// Locked while games are between the database and their sessions.
    resuming: Arc<tokio::sync::Mutex<()>>,
}

impl App {
    pub fn new(resources: Resources, front: Arc<dyn Front>) -> Arc<Self> {
        Arc::new(Self {
            services: Services::new(resources, front),
            routes: Arc::new(features()),
            greeter: help::Greeter::new(),
            resuming: Arc::default(),
        })
    }

    pub fn commands(&self) -> impl Iterator<Item = CommandSpec> {
        self.routes.commands()
    }

    /// Never waits, so that games get their moves in the order of the calls.
    pub fn handle(&self, caller: Caller, request: Result<Request, Refusal>, reply: Reply) {
        self.greeter.note_lang(&caller);
        let progress = reply.progress.clone();
        let call = |caller, input| Call {
            services: Arc::clone(&self.services),
            state: (),
            caller,
            input,
            progress,
        };
        let routes = &self.routes;
        Asker::from(&caller).asks(|| match request {
            Ok(Request::Command(path, options)) => {
                routes.run_command(&path, &options, call(caller, Input::Nothing), reply);
            }
            Ok(Request::Press(id, input)) => {
                let input = id.agreed.map_or(input, Input::Agreed);
                routes.run_control(&id, call(caller, input), reply);
            }
            Ok(Request::Complete(typing)) => {
                routes.suggest(typing, call(caller, Input::Nothing), reply)
            }
            Err(refusal) => reply.refuse(caller.lang, &refusal),
        });
    }

    pub fn hear(&self, chat: Chat) {
        if chat.place.guild.is_none() {
            return self.hear_mention(chat);
        }
        self.services.sessions.hear(chat);
    }

    /// A message that is meant for the bot, and so is answered even where no game takes it.
    pub fn hear_mention(&self, chat: Chat) {
        let place = chat.place;
        let user = chat.player.id;
        let at = chat.at;
        if !self.services.sessions.hear(chat) {
            self.greeter.greet(&self.services, place, user, at);
        }
    }

    /// The bot has just been added to a server, whose language on Discord is `lang`.
    pub fn welcome(&self, guild: GuildId, channel: ChannelId, lang: Lang) {
        help::welcome(&self.services, guild, channel, lang);
    }

    /// A message that only takes up room in a channel, such as another bot's.
    pub fn hear_noise(&self, channel: ChannelId, at: Time) {
        self.services.sessions.hear_noise(channel, at);
    }

    pub fn lose_channel(&self, channel: ChannelId) {
        let services = Arc::clone(&self.services);
        self.services.tasks.spawn(async move {
            let ended = class::end_tests_in(&services.store, channel, services.front.now());
            if let Err(error) = ended.await {
                tracing::warn!("the tests of a deleted channel are still open: {error}");
            }
        });
    }

    pub fn is_playing(&self, channel: ChannelId) -> bool {
        self.services.sessions.is_taken(channel)
    }

    /// Whose word the game in this channel is waiting for.
    pub fn invitee(&self, channel: ChannelId) -> Option<UserId> {
        self.services.sessions.invitee(channel)
    }

    /// Waits until nothing more will happen without a move or a deadline.
    pub async fn settled(&self) {
        self.services.tasks.settled().await;
    }

    /// Picks up the games and jobs that the last run left, and returns the number of games. It is
    /// safe to cancel.
    pub async fn resume(&self) -> Result<usize, StoreError> {
        let now = self.services.front.now();
        let guard = Arc::clone(&self.resuming).lock_owned().await;
        let services = Arc::clone(&self.services);
        let resuming = tokio::spawn(async move {
            let _guard = guard;
            class::resume(&services, now).await?;
            play::resume(&services, now).await
        });
        let resumed = resuming.await.map_err(|_| StoreError::Closed)??;
        let services = Arc::clone(&self.services);
        let routes = Arc::clone(&self.routes);
        jobs::start(&self.services, move |id, now| {
            routes.run_job(id, &services, now)
        });
        Ok(resumed)
    }

    /// Ends or suspends every game, and closes the database once they are saved.
    pub async fn close(&self, shutdown: Shutdown) -> Result<(), Unsaved> {
        let _resumed = self.resuming.lock().await;
        let games = self.services.sessions.close(shutdown).await;
        play::suspend(&self.services, games);
        self.services.close().await
    }

    #[cfg(test)]
    pub fn services(&self) -> &Arc<Services> {
        &self.services
    }
}

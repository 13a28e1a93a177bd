//! The welcome for a new server, and the line for someone who talks to the bot outside a game.

use std::sync::Arc;
use std::time::Duration;

use crate::cache::Cache;
use crate::feature::daily;
use crate::model::{Caller, ChannelId, GuildId, Lang, Place, Space, Time, UserId};
use crate::render::Screen;
use crate::render::text::{lines, paragraphs};
use crate::render::wording::t;
use crate::service::Services;

/// A channel gets the line at most this often, so that chatting at the bot is no way to flood it.
const GREETING_GAP: Duration = Duration::from_mins(1);
const KEPT_CHANNELS: usize = 10_000;
const KEPT_PEOPLE: usize = 20_000;

/// `lang` is the server's language on Discord.
pub fn welcome(services: &Services, guild: GuildId, channel: ChannelId, lang: Lang) {
    // A server that has had the bot before may have chosen another language.
    let lang = services.servers.lang(Space(guild.0)).unwrap_or(lang);
    let mention = |command| services.front.mention(command);
    let add = mention("deck add");
    let assign = mention("class assign");
    let body = paragraphs([
        t!(lang, "welcome", help = mention("help")),
        lines([
            t!(lang, "welcome-admins", settings = mention("admin settings")),
            t!(lang, "welcome-teachers", add = add, assign = assign),
        ]),
    ]);
    let screen = Screen::untitled(body).with_buttons([daily::play_button(lang)]);
    post(services, channel, screen);
}

/// Answers a mention or a DM that is no move in a game.
pub struct Greeter {
    quiet_until: Cache<ChannelId, Time>,
    /// A message does not say what language its author reads, but their last command did.
    langs: Cache<UserId, Lang>,
}

impl Greeter {
    pub fn new() -> Self {
        Self {
            quiet_until: Cache::new(KEPT_CHANNELS),
            langs: Cache::new(KEPT_PEOPLE),
        }
    }

    pub fn note_lang(&self, caller: &Caller) {
        self.langs.put(caller.player.id, caller.lang, 1);
    }

    pub fn greet(&self, services: &Services, place: Place, user: UserId, at: Time) {
        let quiet_until = self.quiet_until.get(&place.channel);
        if quiet_until.is_some_and(|until| at < until) || services.tasks.is_overloaded() {
            return;
        }
        self.quiet_until.put(place.channel, at + GREETING_GAP, 1);
        let of_server = services.servers.lang(place.space(user));
        let lang = of_server
            .or_else(|| self.langs.get(&user))
            .unwrap_or(Lang::ENGLISH);
        let game = services.front.mention("hangman");
        let help = services.front.mention("help");
        let greeting = t!(lang, "help-greeting", game = game, help = help);
        // In a DM, the text may be meant for a question that takes its answer in a form.
        let button = t!(lang, "button-answer");
        let is_dm = place.guild.is_none();
        let tip = is_dm.then(|| t!(lang, "help-press-answer", button = button));
        let body = lines([greeting].into_iter().chain(tip));
        post(services, place.channel, Screen::untitled(body));
    }
}

fn post(services: &Services, channel: ChannelId, screen: Screen) {
    let front = Arc::clone(&services.front);
    services.tasks.spawn(async move {
        // Where the bot may not post, there is nobody to tell.
        let _ = front.post(channel, &screen).await;
    });
}

//! `/help`, and the line that tells someone who talks to the bot how to start.

use std::sync::Arc;
use std::time::Duration;

use super::daily;
use super::play::{OfferDecks, StartGame};
use crate::cache::Cache;
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::front::Front;
use crate::game::{Pace, Setup, TypingMode, Words};
use crate::model::{ChannelId, Difficulty, Lang, Refusal, Space, Time};
use crate::render::text::{dotted, lines, paragraphs};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::service::Services;

/// A channel gets the line at most this often, so that chatting at the bot is no way to flood it.
const GREETING_GAP: Duration = Duration::from_mins(1);
const GREETED_CHANNELS: usize = 10_000;

pub fn routes() -> Routes {
    Feature::new(()).command::<Help>().routes()
}

command! {
    path: Path::new("help");
    struct Help {}
}

impl Handler for Help {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, easy) = (call.lang(), || Words::List(Difficulty::Easy));
        let start = |label, setup| Button::main(label, StartGame(setup));
        let typing = |mode| {
            Setup::Typing(
                easy(),
                Pace {
                    mode,
                    seconds: None,
                },
            )
        };
        let body = guide(lang, &*call.services.front);
        let screen = Screen::new(Tone::Neutral, t!(lang, "help-title"), body)
            .with_buttons([
                start(t!(lang, "name-hangman"), Setup::Hangman(easy())),
                start(t!(lang, "name-guess"), Setup::Guess(easy())),
                start(t!(lang, "name-typing"), typing(TypingMode::Survival)),
            ])
            .with_buttons([
                Button::main(t!(lang, "name-quiz"), OfferDecks::default()),
                daily::button(lang),
            ])
            .with_buttons([
                start(t!(lang, "name-sprint"), typing(TypingMode::Sprint)),
                start(t!(lang, "name-typing-race"), typing(TypingMode::Race)),
            ]);
        Ok(screen.into())
    }
}

fn guide(lang: Lang, front: &dyn Front) -> String {
    let row = |command, purpose: String| format!("{} {purpose}", front.mention(command));
    let list = |commands: &[&str]| dotted(commands.iter().map(|command| front.mention(command)));
    paragraphs([
        lines([
            t!(lang, "help-play"),
            row("hangman", t!(lang, "help-hangman")),
            row("guess", t!(lang, "help-guess")),
            row("daily", t!(lang, "help-daily")),
            row("type", t!(lang, "help-type")),
            row("quiz", t!(lang, "help-quiz")),
            row("stop", t!(lang, "help-stop")),
        ]),
        lines([
            t!(lang, "help-learn"),
            list(&["study", "review", "homework"]),
        ]),
        lines([
            t!(lang, "help-you"),
            list(&["leaderboard", "stats", "mydata export"]),
        ]),
        lines([
            t!(lang, "help-teach"),
            list(&[
                "deck add",
                "class assign",
                "class exam",
                "class live",
                "class report",
            ]),
        ]),
    ])
}

/// Answers a mention or a DM that is no move in a game.
pub struct Greeter {
    quiet_until: Cache<ChannelId, Time>,
}

impl Greeter {
    pub fn new() -> Self {
        Self {
            quiet_until: Cache::new(GREETED_CHANNELS),
        }
    }

    pub fn greet(&self, services: &Arc<Services>, channel: ChannelId, space: Space, at: Time) {
        let is_quiet = self
            .quiet_until
            .get(&channel)
            .is_some_and(|until| at < until);
        if is_quiet || services.tasks.is_overloaded() {
            return;
        }
        self.quiet_until.put(channel, at + GREETING_GAP, 1);
        // A message does not say what language its author reads.
        let lang = services.servers.lang(space).unwrap_or(Lang::ENGLISH);
        let front = Arc::clone(&services.front);
        let (game, help) = (front.mention("hangman"), front.mention("help"));
        let line = Screen::remark(t!(lang, "help-greeting", game = game, help = help));
        services.tasks.spawn(async move {
            // Where the bot may not post, there is nobody to tell.
            let _ = front.post(channel, &line).await;
        });
    }
}

//! The screens of `/help`. They have no embed, in which a phone cannot tap a command.

use super::PickTopic;
use crate::card::QuizOptions;
use crate::command::Call;
use crate::feature::daily;
use crate::feature::play::OfferDecks;
use crate::game::{GameOptions, Pace, QuizMode, Setup, StartGame, TypingMode, Words};
use crate::model::{Caller, Keyword, Lang, keywords};
use crate::render::text::{lines, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Screen};

/// The members' commands that a DM does not have.
const ONLY_IN_SERVERS: [&str; 2] = ["daily", "leaderboard"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Overview,
    Games,
    Daily,
    Learning,
    Results,
    Teaching,
    Server,
}

keywords!(Topic {
    Overview = "overview",
    Games = "games",
    Daily = "daily",
    Learning = "learning",
    Results = "results",
    Teaching = "teaching",
    Server = "server",
});

impl Topic {
    /// Whether the caller can use the topic's commands where they are.
    pub fn is_for(self, caller: &Caller) -> bool {
        match self {
            Self::Overview | Self::Games | Self::Learning | Self::Results => true,
            Self::Daily => caller.place.guild.is_some(),
            Self::Teaching => caller.moderator,
            Self::Server => caller.manager,
        }
    }

    pub fn screen(self, call: &Call) -> Screen {
        let lang = call.lang();
        let entry = |&topic: &Self| Entry {
            chosen: topic == self && topic != Self::Overview,
            ..Entry::new(topic.title(lang), topic.name().to_owned())
        };
        let topics = Self::ALL.iter().filter(|topic| topic.is_for(&call.caller));
        let menu = Menu::new(t!(lang, "help-menu"), PickTopic, topics.map(entry));
        Screen::untitled(self.text(call))
            .with_buttons(self.buttons(&call.caller))
            .with_menu(menu)
    }

    fn title(self, lang: Lang) -> String {
        match self {
            Self::Overview => t!(lang, "help-topic-overview"),
            Self::Games => t!(lang, "help-topic-games"),
            Self::Daily => t!(lang, "name-daily"),
            Self::Learning => t!(lang, "help-topic-learning"),
            Self::Results => t!(lang, "help-topic-results"),
            Self::Teaching => t!(lang, "help-topic-teaching"),
            Self::Server => t!(lang, "help-topic-server"),
        }
    }

    fn heading(self, lang: Lang) -> String {
        format!("**{}**", self.title(lang))
    }

    fn text(self, call: &Call) -> String {
        let lang = call.lang();
        let mention = |command| call.services.front.mention(command);
        let row = |command, purpose| command_row(call, command, purpose);
        let parts = match self {
            Self::Overview => return overview(call),
            Self::Games => vec![
                t!(lang, "help-games", stop = mention("stop")),
                lines([
                    row("hangman", t!(lang, "help-hangman-options")),
                    row("type", t!(lang, "help-type-options")),
                    row("quiz", t!(lang, "help-quiz-options")),
                ]),
            ],
            Self::Daily => vec![
                t!(lang, "help-daily-rules", command = mention("daily")),
                t!(lang, "help-daily-points", command = mention("leaderboard")),
            ],
            Self::Learning => vec![
                lines([
                    row("study", t!(lang, "help-study-home")),
                    row("review", t!(lang, "help-review")),
                    row("homework", t!(lang, "help-homework")),
                ]),
                t!(lang, "study-own-deck"),
            ],
            Self::Results => vec![lines([
                row("leaderboard", t!(lang, "help-leaderboard")),
                row("stats", t!(lang, "help-stats")),
                row("mydata export", t!(lang, "help-export")),
                row("mydata delete", t!(lang, "help-delete")),
            ])],
            Self::Teaching => vec![
                lines(teachers_week(lang).map(|(command, purpose)| row(command, purpose))),
                t!(lang, "help-class"),
            ],
            Self::Server => vec![
                lines([
                    row("admin settings", t!(lang, "help-admin-settings")),
                    row("admin season", t!(lang, "help-admin-season")),
                    row("admin bar", t!(lang, "help-admin-bar")),
                ]),
                channels(call),
            ],
        };
        lines([self.heading(lang), paragraphs(parts)])
    }

    /// Games start on their usual words, which is the level that the typing leaderboards show.
    fn buttons(self, caller: &Caller) -> Vec<Button> {
        let lang = caller.lang;
        let words = Words::default;
        let start = |label, setup| Button::main(label, StartGame(setup));
        let typing = |mode| Setup::Typing(words(), Pace::default().in_mode(mode));
        let daily = Self::Daily.is_for(caller).then(|| daily::button(lang));
        match self {
            Self::Overview => {
                let games = [
                    start(t!(lang, "name-hangman"), Setup::Hangman(words())),
                    start(t!(lang, "name-guess"), Setup::Guess(words())),
                    start(t!(lang, "name-typing"), typing(TypingMode::Survival)),
                    Button::main(t!(lang, "name-quiz"), OfferDecks::default()),
                ];
                let race = OfferDecks(
                    QuizMode::Race,
                    QuizOptions::default(),
                    GameOptions::default(),
                );
                let in_server = caller.place.guild.is_some();
                let race = in_server.then(|| Button::main(t!(lang, "name-quiz-race"), race));
                games.into_iter().chain(race).chain(daily).collect()
            }
            Self::Games => vec![
                start(t!(lang, "name-sprint"), typing(TypingMode::Sprint)),
                start(t!(lang, "name-typing-race"), typing(TypingMode::Race)),
            ],
            Self::Daily => Vec::from_iter(daily),
            Self::Learning | Self::Results | Self::Teaching | Self::Server => Vec::new(),
        }
    }
}

fn overview(call: &Call) -> String {
    let lang = call.lang();
    let row = |command, purpose| command_row(call, command, purpose);
    let games = lines([
        row("hangman", t!(lang, "help-hangman")),
        row("guess", t!(lang, "help-guess")),
        row("daily", t!(lang, "help-daily")),
        row("type", t!(lang, "help-type")),
        row("quiz", t!(lang, "help-quiz")),
        row("study", t!(lang, "help-study")),
    ]);
    let steps = teachers_week(lang).map(|(command, _)| call.services.front.mention(command));
    let settings = row("admin settings", t!(lang, "help-admin-settings"));
    let extras = [
        (Topic::Teaching, steps.join(" → ")),
        (Topic::Server, settings),
    ];
    let extras = extras
        .into_iter()
        .filter(|(topic, _)| topic.is_for(&call.caller));
    let extras = extras.map(|(topic, text)| lines([topic.heading(lang), text]));
    let games = lines([games, small(&t!(lang, "study-own-deck"))]);
    paragraphs([games].into_iter().chain(extras))
}

/// How to keep the games to one channel, which only Discord has settings for.
fn channels(call: &Call) -> String {
    let lang = call.lang();
    match call.services.front.is_online() {
        true => [t!(lang, "help-channels"), t!(lang, "help-channels-how")].join(" "),
        false => String::new(),
    }
}

/// A teacher's commands in their usual order, and what each is for.
fn teachers_week(lang: Lang) -> [(&'static str, String); 5] {
    [
        ("deck add", t!(lang, "help-deck-add")),
        ("class assign", t!(lang, "help-class-assign")),
        ("class live", t!(lang, "help-class-live")),
        ("class exam", t!(lang, "help-class-exam")),
        ("class list", t!(lang, "help-class-list")),
    ]
}

/// Empty for a command that the caller cannot use where they are.
fn command_row(call: &Call, command: &'static str, purpose: String) -> String {
    if call.caller.place.guild.is_none() && ONLY_IN_SERVERS.contains(&command) {
        return String::new();
    }
    format!("{} {purpose}", call.services.front.mention(command))
}

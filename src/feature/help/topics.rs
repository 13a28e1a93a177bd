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

/// A command, and what it is for.
type Row = (&'static str, String);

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
    /// Whether the caller can use its commands where they are.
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
            label: topic.title(lang),
            value: topic.name().to_owned(),
            description: None,
            chosen: topic == self && topic != Self::Overview,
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
        let parts = match self {
            Self::Overview => return overview(call),
            Self::Games => vec![
                t!(lang, "help-games", stop = mention("stop")),
                rows(
                    call,
                    [
                        ("hangman", t!(lang, "help-hangman-options")),
                        ("type", t!(lang, "help-type-options")),
                        ("quiz", t!(lang, "help-quiz-options")),
                    ],
                ),
            ],
            Self::Daily => vec![
                t!(lang, "help-daily-rules", command = mention("daily")),
                t!(lang, "help-daily-points", command = mention("leaderboard")),
            ],
            Self::Learning => vec![
                rows(
                    call,
                    [
                        ("study", t!(lang, "help-study-home")),
                        ("review", t!(lang, "help-review")),
                        ("homework", t!(lang, "help-homework")),
                    ],
                ),
                t!(lang, "study-own-deck"),
            ],
            Self::Results => vec![rows(
                call,
                [
                    ("leaderboard", t!(lang, "help-leaderboard")),
                    ("stats", t!(lang, "help-stats")),
                    ("mydata export", t!(lang, "help-export")),
                    ("mydata delete", t!(lang, "help-delete")),
                ],
            )],
            Self::Teaching => vec![rows(call, week(lang)), t!(lang, "help-class")],
            Self::Server => vec![
                rows(
                    call,
                    [
                        ("admin settings", t!(lang, "help-admin-settings")),
                        ("admin season", t!(lang, "help-admin-season")),
                        ("admin bar", t!(lang, "help-admin-bar")),
                    ],
                ),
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
        let typing = |mode| {
            Setup::Typing(
                words(),
                Pace {
                    mode,
                    seconds: None,
                },
            )
        };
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
                let race = caller
                    .place
                    .guild
                    .map(|_| Button::main(t!(lang, "name-quiz-race"), race));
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
    let games = rows(
        call,
        [
            ("hangman", t!(lang, "help-hangman")),
            ("guess", t!(lang, "help-guess")),
            ("daily", t!(lang, "help-daily")),
            ("type", t!(lang, "help-type")),
            ("quiz", t!(lang, "help-quiz")),
            ("study", t!(lang, "help-study")),
        ],
    );
    let steps = week(lang).map(|(command, _)| call.services.front.mention(command));
    let settings = rows(call, [("admin settings", t!(lang, "help-admin-settings"))]);
    let extras = [
        (Topic::Teaching, steps.join(" → ")),
        (Topic::Server, settings),
    ];
    let extras = extras
        .into_iter()
        .filter(|(topic, _)| topic.is_for(&call.caller));
    let extras = extras.map(|(topic, text)| lines([topic.heading(lang), text]));
    paragraphs(
        [lines([games, small(&t!(lang, "study-own-deck"))])]
            .into_iter()
            .chain(extras),
    )
}

/// How to keep the games to one channel, which only Discord has settings for.
fn channels(call: &Call) -> String {
    let lang = call.lang();
    match call.services.front.is_online() {
        true => [t!(lang, "help-channels"), t!(lang, "help-channels-how")].join(" "),
        false => String::new(),
    }
}

fn week(lang: Lang) -> [Row; 5] {
    [
        ("deck add", t!(lang, "help-deck-add")),
        ("class assign", t!(lang, "help-class-assign")),
        ("class live", t!(lang, "help-class-live")),
        ("class exam", t!(lang, "help-class-exam")),
        ("class list", t!(lang, "help-class-list")),
    ]
}

fn rows(call: &Call, rows: impl IntoIterator<Item = Row>) -> String {
    let in_server = call.caller.place.guild.is_some();
    let usable = rows
        .into_iter()
        .filter(|(command, _)| in_server || !ONLY_IN_SERVERS.contains(command));
    lines(
        usable.map(|(command, purpose)| {
            format!("{} {purpose}", call.services.front.mention(command))
        }),
    )
}

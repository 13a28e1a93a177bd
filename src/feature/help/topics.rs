//! The screens of `/help`. They have no embed, in which a phone cannot tap a command.

use super::PickTopic;
use crate::command::Call;
use crate::feature::daily;
use crate::feature::play::{OfferDecks, StartGame};
use crate::game::{Pace, Setup, TypingMode, Words};
use crate::model::{Caller, Keyword, Lang, keywords};
use crate::render::text::{lines, paragraphs};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Screen};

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
            chosen: topic == self && topic != Self::Overview,
        };
        let topics = Self::ALL.iter().filter(|topic| topic.is_for(&call.caller));
        let menu = Menu::new(t!(lang, "help-menu"), PickTopic, topics.map(entry));
        Screen::remark(self.text(call))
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

    fn text(self, call: &Call) -> String {
        let (lang, caller) = (call.lang(), &call.caller);
        let mention = |command| call.services.front.mention(command);
        let row = |command, purpose: String| format!("{} {purpose}", mention(command));
        let only_if = |is_shown, text| if is_shown { text } else { String::new() };
        let in_server = caller.place.guild.is_some();
        let heading = |topic: Self| format!("**{}**", topic.title(lang));
        let week = [
            ("deck add", t!(lang, "help-deck-add")),
            ("class assign", t!(lang, "help-class-assign")),
            ("class live", t!(lang, "help-class-live")),
            ("class exam", t!(lang, "help-class-exam")),
            ("class list", t!(lang, "help-class-list")),
        ];
        let body = match self {
            Self::Overview => {
                let steps = week.map(|(command, _)| mention(command)).join(" → ");
                let admin = [
                    heading(Self::Server),
                    row("admin settings", t!(lang, "help-admin-settings")),
                    t!(lang, "help-channels"),
                ];
                return paragraphs([
                    lines([
                        row("hangman", t!(lang, "help-hangman")),
                        row("guess", t!(lang, "help-guess")),
                        only_if(in_server, row("daily", t!(lang, "help-daily"))),
                        row("type", t!(lang, "help-type")),
                        row("quiz", t!(lang, "help-quiz")),
                        row("study", t!(lang, "help-study")),
                    ]),
                    only_if(
                        Self::Teaching.is_for(caller),
                        lines([heading(Self::Teaching), steps]),
                    ),
                    only_if(Self::Server.is_for(caller), lines(admin)),
                ]);
            }
            Self::Games => paragraphs([
                t!(lang, "help-games", stop = mention("stop")),
                lines([
                    row("hangman", t!(lang, "help-hangman-options")),
                    row("type", t!(lang, "help-type-options")),
                    row("quiz", t!(lang, "help-quiz-options")),
                ]),
            ]),
            Self::Daily => paragraphs([
                t!(lang, "help-daily-rules", command = mention("daily")),
                t!(lang, "help-daily-points", command = mention("leaderboard")),
            ]),
            Self::Learning => lines([
                row("study", t!(lang, "help-study-home")),
                row("review", t!(lang, "help-review")),
                row("homework", t!(lang, "help-homework")),
            ]),
            Self::Results => lines([
                only_if(in_server, row("leaderboard", t!(lang, "help-leaderboard"))),
                row("stats", t!(lang, "help-stats")),
                row("mydata export", t!(lang, "help-export")),
                row("mydata delete", t!(lang, "help-delete")),
            ]),
            Self::Teaching => paragraphs([
                lines(week.map(|(command, purpose)| row(command, purpose))),
                t!(lang, "help-class"),
            ]),
            Self::Server => paragraphs([
                lines([
                    row("admin settings", t!(lang, "help-admin-settings")),
                    row("admin season", t!(lang, "help-admin-season")),
                    row("admin bar", t!(lang, "help-admin-bar")),
                ]),
                format!(
                    "{} {}",
                    t!(lang, "help-channels"),
                    t!(lang, "help-channels-how")
                ),
            ]),
        };
        lines([heading(self), body])
    }

    /// Games start on their usual words, which is the level that the typing leaderboards show.
    fn buttons(self, caller: &Caller) -> Vec<Button> {
        let (lang, words) = (caller.lang, Words::default);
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
                games.into_iter().chain(daily).collect()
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

//! What a refused request is told.

use super::Screen;
use super::text::{label, name};
use super::wording::t;
use crate::model::{Lang, Overrun, Permission, Player, Refusal};

pub fn refusal(lang: Lang, refusal: &Refusal) -> Screen {
    Screen::untitled(explain(lang, refusal))
}

/// For a move in chat, which can be answered only in public.
pub fn refusal_to(player: &Player, lang: Lang, refusal: &Refusal) -> Screen {
    Screen::untitled(format!("**{}:** {}", name(player), explain(lang, refusal)))
}

/// A sentence that names the limit which reading a file has met.
pub fn overrun(lang: Lang, overrun: Overrun) -> String {
    match overrun {
        Overrun::Memory { mib } => t!(lang, "overrun-memory", most = mib),
        Overrun::Time { seconds } => t!(lang, "overrun-time", seconds = seconds),
        Overrun::Result { mib } => t!(lang, "overrun-result", most = mib),
        Overrun::Failed => t!(lang, "overrun-failed"),
    }
}

fn explain(lang: Lang, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Worded(text) => text.clone(),
        Refusal::UnknownCommand => t!(lang, "unknown-command"),
        Refusal::UnknownOption(given) => t!(lang, "unknown-option", given = label(given)),
        Refusal::MissingOption(option) => t!(lang, "missing-option", option = *option),
        Refusal::EitherOption(one, other) => t!(lang, "either-option", one = *one, other = *other),
        Refusal::OutOfRange(option, range) => {
            let (min, max) = range.clone().into_inner();
            t!(lang, "out-of-range", option = *option, min = min, max = max)
        }
        Refusal::NotAChoice(option, choices) => {
            let choices = choices.join(", ");
            t!(lang, "not-a-choice", option = *option, choices = choices)
        }
        Refusal::TooLong(option, max) => t!(lang, "too-long", option = *option, max = *max),

        Refusal::BotChosen => t!(lang, "bot-chosen"),

        Refusal::BotLacks(missing) => {
            let names: Vec<String> = missing.iter().map(|&one| permission(lang, one)).collect();
            t!(lang, "bot-lacks", permissions = names.join(", "))
        }
        Refusal::CannotHearChat => t!(lang, "cannot-hear-chat"),
        Refusal::SlowMode => t!(lang, "slow-mode"),
        Refusal::Overloaded => t!(lang, "overloaded"),
        Refusal::Restarting => t!(lang, "restarting"),
        Refusal::NoGame => t!(lang, "no-game"),
        Refusal::Stale => t!(lang, "stale"),
        Refusal::OldControl => t!(lang, "old-control"),
        Refusal::MayNotStop => t!(lang, "may-not-stop"),

        Refusal::NotLetters => t!(lang, "not-letters"),
        Refusal::OtherScript => t!(lang, "other-script"),
        Refusal::SoloGame => t!(lang, "solo-game"),
        Refusal::SetterCannotGuess => t!(lang, "setter-cannot-guess"),
        Refusal::SittingOut => t!(lang, "sitting-out"),
        Refusal::HintUsed => t!(lang, "hint-used"),
        Refusal::HintForPlayers => t!(lang, "hint-for-players"),
        Refusal::SomeoneElsesGame(player) => t!(lang, "someone-elses-game", name = name(player)),
        Refusal::NotStarted => t!(lang, "not-started"),
        Refusal::OnlyStarter(starter) => t!(lang, "only-starter", name = name(starter)),
        Refusal::AlreadyJoined => t!(lang, "already-joined"),
        Refusal::NotJoined => t!(lang, "not-joined"),
        Refusal::RaceFull => t!(lang, "race-full"),
        Refusal::NotThePassage => t!(lang, "not-the-passage"),
        Refusal::AlreadyAnswered => t!(lang, "already-answered"),
        Refusal::NoZone => t!(lang, "zone-needed"),
        Refusal::ClassLocked => t!(lang, "class-locked"),
        Refusal::OnlyTeachers => t!(lang, "live-only-teachers"),
        Refusal::UseChoices => t!(lang, "use-choices"),

        Refusal::AlreadyInvited(setter) => t!(lang, "already-invited", name = name(setter)),
        Refusal::OnlySetter(setter) => t!(lang, "only-setter", name = name(setter)),
        Refusal::WordLength => t!(lang, "word-length"),
        Refusal::WordNotLetters => t!(lang, "word-not-letters"),
        Refusal::WordBlocked => t!(lang, "word-blocked"),
        Refusal::WordInPlay => t!(lang, "word-in-play"),

        Refusal::NotSaved => t!(lang, "not-saved"),
        Refusal::Fault => t!(lang, "fault"),
    }
}

fn permission(lang: Lang, permission: Permission) -> String {
    match permission {
        Permission::ViewChannel => t!(lang, "permission-view-channel"),
        Permission::SendMessages => t!(lang, "permission-send-messages"),
        Permission::SendInThreads => t!(lang, "permission-send-in-threads"),
        Permission::EmbedLinks => t!(lang, "permission-embed-links"),
        Permission::AttachFiles => t!(lang, "permission-attach-files"),
    }
}

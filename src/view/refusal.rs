//! What a refused request is told.

use crate::import;
use crate::model::personal::MAX_DECKS;
use crate::model::{Lang, Permission, Player, Refusal};
use crate::render::Screen;
use crate::render::text::{channel, label, literal, name};
use crate::render::wording::t;

pub fn refusal(lang: Lang, refusal: &Refusal) -> Screen {
    Screen::remark(explain(lang, refusal))
}

/// For a move in chat, which can be answered only in public.
pub fn refusal_to(player: &Player, lang: Lang, refusal: &Refusal) -> Screen {
    Screen::remark(format!("**{}:** {}", name(player), explain(lang, refusal)))
}

fn explain(lang: Lang, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Worded(text) => text.clone(),
        Refusal::UnknownCommand => t!(lang, "unknown-command"),
        Refusal::UnknownOption(given) => t!(lang, "unknown-option", given = label(given)),
        Refusal::MissingOption(option) => t!(lang, "missing-option", option = *option),
        Refusal::EitherOption(one, other) => t!(lang, "either-option", one = *one, other = *other),
        Refusal::OutOfRange(option, range) => {
            t!(
                lang,
                "out-of-range",
                option = *option,
                min = *range.start(),
                max = *range.end()
            )
        }
        Refusal::NotAChoice(option, choices) => {
            t!(
                lang,
                "not-a-choice",
                option = *option,
                choices = choices.join(", ")
            )
        }
        Refusal::TooLong(option, max) => t!(lang, "too-long", option = *option, max = *max),
        Refusal::BadColumns => t!(lang, "bad-columns"),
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
        Refusal::Forgotten => t!(lang, "forgotten"),
        Refusal::MayNotStop => t!(lang, "may-not-stop"),

        Refusal::NotLetters => t!(lang, "not-letters"),
        Refusal::SetterCannotGuess => t!(lang, "setter-cannot-guess"),
        Refusal::SittingOut => t!(lang, "sitting-out"),
        Refusal::HintUsed => t!(lang, "hint-used"),
        Refusal::SomeoneElsesGame(player) => t!(lang, "someone-elses-game", name = name(player)),
        Refusal::NotStarted => t!(lang, "not-started"),
        Refusal::OnlyHost(host) => t!(lang, "only-host", name = name(host)),
        Refusal::AlreadyJoined => t!(lang, "already-joined"),
        Refusal::NotJoined => t!(lang, "not-joined"),
        Refusal::RaceFull => t!(lang, "race-full"),
        Refusal::NotThePassage => t!(lang, "not-the-passage"),
        Refusal::AlreadyAnswered => t!(lang, "already-answered"),
        Refusal::UseChoices => t!(lang, "use-choices"),

        Refusal::AlreadyInvited(setter) => t!(lang, "already-invited", name = name(setter)),
        Refusal::OnlySetter(setter) => t!(lang, "only-setter", name = name(setter)),
        Refusal::WordLength => t!(lang, "word-length"),
        Refusal::WordNotLetters => t!(lang, "word-not-letters"),
        Refusal::WordBlocked => t!(lang, "word-blocked"),

        Refusal::NoSuchDeck(deck) => t!(lang, "no-such-deck", deck = label(deck)),
        Refusal::DeckGone => t!(lang, "deck-gone"),
        Refusal::DeckInExam(deck, exam) => t!(
            lang,
            "deck-in-exam",
            deck = label(deck),
            channel = channel(exam.channel)
        ),
        Refusal::NoSuitableCards(deck) => t!(lang, "no-suitable-cards", deck = label(deck)),
        Refusal::TooFewForChoices(deck) => t!(lang, "too-few-for-choices", deck = label(deck)),
        Refusal::BuiltInDeck(deck) => t!(lang, "built-in-deck", deck = label(deck)),
        Refusal::TooManyDecks => t!(lang, "too-many-decks", max = MAX_DECKS),
        Refusal::Unreadable(file, error) => {
            literal(&import::wording::error(lang, file, error), 1500)
        }

        Refusal::NoTests => t!(lang, "no-tests"),
        Refusal::NoSuchTest(test) => t!(lang, "no-such-test", test = label(test)),
        Refusal::TestClosed => t!(lang, "test-closed"),
        Refusal::NoSuchPrompt(prompt) => t!(lang, "no-such-prompt", prompt = label(prompt)),
        Refusal::EmptyAnswer => t!(lang, "empty-answer"),
        Refusal::NotAnExam => t!(lang, "not-an-exam"),
        Refusal::AlreadyFinished(student) => t!(lang, "already-finished", name = name(student)),
        Refusal::LiveRound => t!(lang, "live-round"),
        Refusal::BadDue(given) => t!(lang, "bad-due", given = label(given)),
        Refusal::DueInPast => t!(lang, "due-in-past"),
        Refusal::BadSince(given) => t!(lang, "bad-since", given = label(given)),
        Refusal::InOpenTest(test) => t!(
            lang,
            "in-open-test",
            test = label(&test.name),
            channel = channel(test.channel)
        ),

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

//! Asking player 2 for a hangman word.

use crate::feature::play::Frame;
use crate::feature::play::controls::ChangeWord;
use crate::game::Act;
use crate::game::hangman::Hangman;
use crate::model::{ControlId, Lang, Player, Time};
use crate::render::text::{channel, countdown, label, lines, name, small};
use crate::render::wording::t;
use crate::render::{Button, Field, Form, Screen, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Declined,
    Lapsed,
    Cancelled,
}

pub fn waiting(setter: &Player, lapses: Time, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let status = t!(lang, "invitation-waiting", name = name(setter));
    let lapse = small(&t!(lang, "invitation-lapses", when = countdown(lapses)));
    let body = lines([status, lapse]);
    frame.screen(Tone::Waiting, body).with_buttons([
        Button::main(t!(lang, "button-set-word"), frame.control(Act::OpenForm)),
        Button::plain(t!(lang, "button-decline"), frame.control(Act::Decline)),
    ])
}

pub fn request(frame: &Frame<'_>) -> Screen {
    let inviter = name(&frame.settings.starter);
    let lang = frame.lang();
    let channel = channel(frame.settings.place.channel);
    let body = t!(lang, "invitation-dm", name = inviter, channel = channel);
    frame.screen(Tone::Waiting, body)
}

pub fn ping(setter: &Player, frame: &Frame<'_>) -> Screen {
    let inviter = name(&frame.settings.starter);
    Screen {
        pings: vec![setter.id],
        ..Screen::untitled(t!(frame.lang(), "invitation-ping", name = inviter))
    }
}

/// Repeats the word to its setter, who may have meant it as talk.
pub fn receipt(game: &Hangman, frame: &Frame<'_>) -> Screen {
    let lang = frame.reader;
    let word = label(game.secret.text());
    let channel = channel(frame.settings.place.channel);
    let hint = (game.hint.as_deref()).map(|hint| t!(lang, "hint", hint = label(hint)));
    let thanks = t!(lang, "invitation-thanks", word = word, channel = channel);
    let change = ChangeWord::of(frame.settings);
    let change = Button::plain(t!(lang, "button-change-word"), change);
    Screen::untitled(lines([thanks, hint.unwrap_or_default()])).with_buttons([change])
}

pub fn form(lang: Lang, control: impl Into<ControlId>) -> Form {
    let field = Field {
        placeholder: Some(t!(lang, "form-word-example")),
        ..Field::line("word", t!(lang, "form-word"), 250)
    };
    Form::new(t!(lang, "button-set-word"), control, [field])
}

pub fn change_form(frame: &Frame<'_>) -> Form {
    Form {
        title: t!(frame.reader, "button-change-word"),
        ..form(frame.reader, ChangeWord::of(frame.settings))
    }
}

pub fn failed(setter: &Player, failure: Failure, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let name = name(setter);
    let body = match failure {
        Failure::Declined => t!(lang, "invitation-declined", name = name),
        Failure::Lapsed => t!(lang, "invitation-lapsed", name = name),
        Failure::Cancelled => t!(lang, "invitation-cancelled"),
    };
    frame.screen(Tone::Neutral, body)
}

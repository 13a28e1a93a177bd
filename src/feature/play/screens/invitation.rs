//! Asking player 2 for a hangman word.

use crate::feature::play::Frame;
use crate::game::Act;
use crate::model::{Player, Time};
use crate::render::text::{channel, countdown, lines, name, small};
use crate::render::wording::t;
use crate::render::{Button, Field, Form, Screen, Tone};

/// Whether player 2 has been asked by DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dm {
    Sent,
    Closed,
    /// They declined or ignored this inviter a moment ago.
    Withheld,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Declined,
    Lapsed,
    Cancelled,
}

pub fn waiting(setter: &Player, dm: Dm, lapses: Time, frame: &Frame<'_>) -> Screen {
    let (lang, name) = (frame.lang(), name(setter));
    let status = match dm {
        Dm::Sent => t!(lang, "invitation-sent", name = name),
        Dm::Closed => t!(lang, "invitation-dms-closed", name = name),
        Dm::Withheld => t!(lang, "invitation-no-dm", name = name),
    };
    let lapse = small(&t!(lang, "invitation-lapses", when = countdown(lapses)));
    Screen::new(Tone::Waiting, frame.title(), lines([status, lapse])).with_buttons([
        Button::main(t!(lang, "button-set-word"), frame.control(Act::OpenForm)),
        Button::plain(t!(lang, "button-decline"), frame.control(Act::Decline)),
    ])
}

pub fn request(frame: &Frame<'_>) -> Screen {
    let inviter = name(&frame.settings.starter);
    let body = t!(
        frame.lang(),
        "invitation-dm",
        name = inviter,
        channel = channel(frame.settings.place.channel)
    );
    Screen::new(Tone::Waiting, frame.title(), body)
}

pub fn ping(setter: &Player, frame: &Frame<'_>) -> Screen {
    let inviter = name(&frame.settings.starter);
    Screen {
        pings: vec![setter.id],
        ..Screen::remark(t!(frame.lang(), "invitation-ping", name = inviter))
    }
}

pub fn thanks(frame: &Frame<'_>) -> Screen {
    Screen::remark(t!(
        frame.lang(),
        "invitation-thanks",
        channel = channel(frame.settings.place.channel)
    ))
}

pub fn form(frame: &Frame<'_>) -> Form {
    let field = Field {
        placeholder: Some(t!(frame.reader, "form-word-example")),
        ..Field::line("word", t!(frame.reader, "form-word"), 250)
    };
    Form::new(
        t!(frame.reader, "button-set-word"),
        frame.control(Act::Text(0)),
        [field],
    )
}

pub fn failed(setter: &Player, failure: Failure, frame: &Frame<'_>) -> Screen {
    let (lang, name) = (frame.lang(), name(setter));
    let body = match failure {
        Failure::Declined => t!(lang, "invitation-declined", name = name),
        Failure::Lapsed => t!(lang, "invitation-lapsed", name = name),
        Failure::Cancelled => t!(lang, "invitation-cancelled"),
    };
    Screen::new(Tone::Neutral, frame.title(), body)
}

//! Prints screens, and remembers the buttons on the last one.

use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::Mutex;

use bytes::Bytes;
use futures_util::future::{self, BoxFuture};
use jiff::tz::TimeZone;

use super::markdown::Printer;
use crate::app::Request;
use crate::cache::lock;
use crate::feature::play::{GameMove, PlayAgain};
use crate::front::{self, Delivery, Front, Receipt, Source};
use crate::import::MAX_FILE_BYTES;
use crate::model::{ChannelId, ControlId, Lang, MessageId, Place, Refusal, Time, Upload, UserId};
use crate::offload;
use crate::render::wording::t;
use crate::render::{Input, Screen, Tone};

pub struct Console {
    printer: Printer,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    messages: i64,
    offer: Offer,
    leaving: bool,
}

/// What can be pressed: buttons, then the options of a menu.
#[derive(Clone, Default)]
pub struct Offer {
    pub source: Option<Source>,
    choices: Vec<Choice>,
    /// The button behind which a typed line is an answer, outside a game.
    answer: Option<ControlId>,
}

#[derive(Clone)]
struct Choice {
    label: String,
    control: ControlId,
    input: Input,
}

impl Offer {
    fn on(screen: &Screen, source: Source) -> Self {
        let buttons = screen.buttons().map(|button| Choice {
            label: button.label.clone(),
            control: button.control.clone(),
            input: Input::Pressed(button.label.clone()),
        });
        // A keyboard needs no menu of letters.
        let menus = screen.menus().filter(|menu| !menu.control.is::<GameMove>());
        let entries = menus.flat_map(|menu| {
            menu.entries.iter().map(|entry| Choice {
                label: entry.label.clone(),
                control: menu.control.clone(),
                input: Input::Chosen(vec![entry.value.clone()]),
            })
        });
        let answer = screen
            .buttons()
            .find(|button| button.takes_answer && !button.control.is::<GameMove>());
        Self {
            source: Some(source),
            choices: buttons.chain(entries).collect(),
            answer: answer.map(|button| button.control.clone()),
        }
    }

    /// Counts from 1.
    pub fn numbered(&self, number: usize) -> Option<Request> {
        let choice = self.choices.get(number.checked_sub(1)?)?;
        Some(Request::Press(choice.control.clone(), choice.input.clone()))
    }

    pub fn is_another_game(&self) -> bool {
        self.choices
            .first()
            .is_some_and(|choice| choice.control.is::<PlayAgain>())
    }

    pub fn answer_button(&self) -> Option<Request> {
        Some(Request::Press(self.answer.clone()?, Input::Nothing))
    }
}

impl Console {
    pub fn new(lang: Lang, zone: TimeZone) -> Self {
        let styled = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        Self {
            printer: Printer { lang, zone, styled },
            state: Mutex::default(),
        }
    }

    pub fn offer(&self) -> Offer {
        lock(&self.state).offer.clone()
    }

    pub fn withdraw_offer(&self) {
        lock(&self.state).offer = Offer::default();
    }

    /// The player is leaving, so a last result offers nothing.
    pub fn stop_asking(&self) {
        lock(&self.state).leaving = true;
    }

    pub fn say(&self, text: &str) {
        // A closed pipe is no reason to lose the game's result.
        let _ = writeln!(io::stdout(), "{text}");
    }

    pub fn show(&self, screen: &Screen, private: bool) -> Receipt {
        let mut state = lock(&self.state);
        state.messages += 1;
        let message = MessageId(state.messages);
        if !screen.title.is_empty() {
            let colour = match screen.tone {
                Tone::Neutral => "1;34",
                Tone::Good => "1;32",
                Tone::Bad => "1;31",
                Tone::Waiting => "1;33",
            };
            self.say(&format!(
                "\n{}",
                self.printer
                    .style(colour, &format!("── {} ──", screen.title))
            ));
        }
        self.say(&self.printer.print(&screen.body, Time::now()));
        for (name, bytes) in screen.attachments() {
            self.save(name, bytes);
        }
        // A passing remark leaves the game's buttons in place.
        let is_remark = screen.title.is_empty() && screen.rows.is_empty();
        // So does a look at the leaderboard between two games.
        let is_interlude = screen.rows.is_empty() && state.offer.is_another_game();
        if !is_remark && !is_interlude && !state.leaving {
            state.offer = Offer::on(screen, Source { message, private });
            self.list(&state.offer);
        }
        Receipt {
            message,
            at: Time::now(),
        }
    }

    fn list(&self, offer: &Offer) {
        let choices: Vec<String> = (1..)
            .zip(&offer.choices)
            .map(|(number, Choice { label, .. })| format!("[#{number} {label}]"))
            .collect();
        if !choices.is_empty() {
            self.say(&self.printer.style("36", &choices.join(" ")));
        }
        if offer.is_another_game() {
            self.say(&t!(self.printer.lang, "terminal-again"));
        }
    }

    /// Into the working directory, and never over another file.
    fn save(&self, name: &str, bytes: &[u8]) {
        let numbered = (2..).map(|number: u32| format!("{number}-{name}"));
        for file in [name.to_owned()].into_iter().chain(numbered) {
            let lang = self.printer.lang;
            return match fs::File::create_new(&file)
                .and_then(|mut created| created.write_all(bytes))
            {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                Err(error) => self.say(&t!(
                    lang,
                    "terminal-not-saved",
                    file = file,
                    cause = error.to_string()
                )),
                Ok(()) => self.say(&t!(lang, "terminal-saved", file = file)),
            };
        }
    }

    fn shown(&self, screen: &Screen) -> BoxFuture<'static, Delivery> {
        Box::pin(future::ok(self.show(screen, false)))
    }
}

/// Reads no more of a file than it takes to tell that it is too large for a deck.
pub fn read_deck_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Front for Console {
    fn post<'a>(&'a self, _: ChannelId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        self.shown(screen)
    }

    fn edit<'a>(
        &'a self,
        _: ChannelId,
        _: MessageId,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        self.shown(screen)
    }

    /// Player 2 is at the same keyboard, and is asked there.
    fn whisper<'a>(&'a self, _: UserId, _: &'a Screen) -> BoxFuture<'a, Delivery> {
        Box::pin(future::pending())
    }

    fn fetch<'a>(
        &'a self,
        upload: &'a Upload,
        limit: usize,
        lang: Lang,
    ) -> BoxFuture<'a, Result<Bytes, Refusal>> {
        let path = upload.location.clone();
        Box::pin(async move {
            match offload::run(move || read_deck_file(path.as_ref())).await {
                Ok(bytes) if bytes.len() > limit => Err(front::too_large(lang, upload, limit)),
                Ok(bytes) => Ok(bytes.into()),
                Err(_) => Err(front::unfetchable(lang, upload)),
            }
        })
    }

    fn is_deleted(&self, _: ChannelId) -> BoxFuture<'_, bool> {
        Box::pin(future::ready(false))
    }

    fn check_chat(&self, _: Place) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(future::ok(()))
    }
}

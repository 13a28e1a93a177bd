//! Prints screens, and remembers what the last one offers.

use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{self, Path};
use std::sync::Mutex;

use bytes::Bytes;
use futures_util::future::{self, BoxFuture};
use jiff::tz::TimeZone;

use super::keyboard::Keyboard;
use super::markdown::{FAINT, Printer};
use super::offer::Offer;
use crate::cache::lock;
use crate::front::{self, Delivery, Front, Receipt, Source, Undelivered};
use crate::import::MAX_FILE_BYTES;
use crate::model::{ChannelId, Lang, MessageId, Place, Refusal, Time, Upload, UserId};
use crate::offload;
use crate::render::text::lines;
use crate::render::wording::t;
use crate::render::{Picture, Screen, Tone};

const CYAN: &str = "36";

pub struct Console {
    pub keyboard: Keyboard,
    printer: Printer,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    messages: i64,
    offer: Offer,
    /// The last game's result, which a look at the leaderboard or the like does not withdraw.
    another_game: Option<Offer>,
    picture: Option<Picture>,
    leaving: bool,
}

impl Console {
    pub fn new(lang: Lang, zone: TimeZone) -> Self {
        let styled = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        Self {
            keyboard: Keyboard::new(),
            printer: Printer { lang, zone, styled },
            state: Mutex::default(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.printer.lang
    }

    pub fn offer(&self) -> Offer {
        lock(&self.state).offer.clone()
    }

    pub fn another_game(&self) -> Option<Offer> {
        lock(&self.state).another_game.clone()
    }

    /// The last picture that a screen had.
    pub fn picture(&self) -> Option<Picture> {
        lock(&self.state).picture.clone()
    }

    pub fn withdraw_offer(&self) {
        lock(&self.state).offer = Offer::default();
    }

    /// The player is leaving, so a last result offers nothing.
    pub fn stop_asking(&self) {
        lock(&self.state).leaving = true;
        self.keyboard.release();
    }

    pub fn say(&self, text: &str) {
        if !text.is_empty() {
            self.keyboard.print(text);
        }
    }

    pub fn say_markdown(&self, markdown: &str) {
        self.say(&self.printer.print(markdown, Time::now()));
    }

    pub fn hint(&self, text: &str) {
        self.say(&self.printer.style(FAINT, text));
    }

    pub fn show(&self, screen: &Screen, private: bool) -> Receipt {
        let mut state = lock(&self.state);
        state.messages += 1;
        let message = MessageId(state.messages);
        let mut parts = vec![
            self.heading(screen),
            self.printer.print(&screen.body, Time::now()),
        ];
        for file in &screen.files {
            parts.push(self.save(&file.name, &file.bytes));
        }
        // A clip comes only in answer to "Listen", so it has been asked for.
        if let Some(voice) = &screen.voice {
            parts.push(self.save("clip.ogg", &voice.ogg));
        }
        if screen.picture.is_some() {
            state.picture.clone_from(&screen.picture);
            let hint = t!(self.lang(), "terminal-picture");
            parts.push(self.printer.style(FAINT, &hint));
        }
        // A passing remark leaves the game's buttons in place.
        let is_remark = screen.title.is_empty() && screen.rows.is_empty();
        // So does a screen without buttons between two games.
        let is_interlude = screen.rows.is_empty() && state.offer.is_another_game();
        if !is_remark && !is_interlude && !state.leaving {
            let offer = Offer::on(screen, Source { message, private });
            if offer.is_another_game() || offer.awaits_answer() {
                state.another_game = offer.is_another_game().then(|| offer.clone());
            }
            parts.push(self.listing(&offer));
            state.offer = offer;
        }
        self.say(&lines(parts));
        Receipt {
            message,
            at: Time::now(),
            edit_token: None,
        }
    }

    /// Saves into the working directory, never over another file, and says where or why not.
    pub fn save(&self, name: &str, bytes: &[u8]) -> String {
        let lang = self.lang();
        let mut file = name.to_owned();
        let mut number = 1;
        loop {
            match fs::File::create_new(&file).and_then(|mut created| created.write_all(bytes)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(error) => {
                    let cause = error.to_string();
                    return t!(lang, "terminal-not-saved", file = file, cause = cause);
                }
                Ok(()) => {
                    let whole = path::absolute(&file).map(|whole| whole.display().to_string());
                    return t!(lang, "terminal-saved", file = whole.unwrap_or(file));
                }
            }
            file = format!("{number}-{name}");
        }
    }

    fn heading(&self, screen: &Screen) -> String {
        let colour = match screen.tone {
            _ if screen.title.is_empty() => return String::new(),
            Tone::Neutral => "1;34",
            Tone::Good => "1;32",
            Tone::Bad => "1;31",
            Tone::Waiting => "1;33",
        };
        let heading = format!("── {} ──", screen.title);
        format!("\n{}", self.printer.style(colour, &heading))
    }

    fn listing(&self, offer: &Offer) -> String {
        let choices = Some(offer.listing()).filter(|listing| !listing.is_empty());
        let lang = self.lang();
        let several = offer.takes_several().then(|| t!(lang, "terminal-several"));
        let parts = [
            choices.map(|choices| self.printer.style(CYAN, &choices)),
            several.map(|hint| self.printer.style(FAINT, &hint)),
            offer.is_another_game().then(|| t!(lang, "terminal-again")),
        ];
        lines(parts.into_iter().flatten())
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

    /// Does nothing, since what is printed cannot be changed.
    fn shrink<'a>(
        &'a self,
        _: ChannelId,
        message: MessageId,
        _: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        let at = Time::now();
        Box::pin(future::ok(Receipt {
            message,
            at,
            edit_token: None,
        }))
    }

    /// Player 2 is at the same keyboard, and is asked there.
    fn open_dm(&self, _: UserId) -> BoxFuture<'_, Result<ChannelId, Undelivered>> {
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

    fn now(&self) -> Time {
        Time::now()
    }

    fn is_online(&self) -> bool {
        false
    }

    fn check_chat(&self, _: Place) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(future::ok(()))
    }
}

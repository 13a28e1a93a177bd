//! The terminal front end: the same games, wording and store, from a keyboard or a pipe.

mod console;
mod form;
mod keyboard;
pub mod markdown;
mod offer;
pub mod parse;

use std::sync::Arc;

use crate::app::{App, Request};
use crate::command::{Options, Value};
use crate::front::{Receipt, Reply, Response, Source};
use crate::media;
use crate::model::{Caller, ChannelId, GuildId, Lang, Place, Player, Refusal, Time, UserId};
use crate::render::wording::t;
use crate::render::{self, Picture};
use crate::service::media::Pictures;
use crate::service::{Resources, Unsaved};
use crate::session::Shutdown;
use console::Console;
pub use console::read_deck_file;
use form::Unfilled;
use offer::Offer;

/// No Discord id is this small, so the terminal's games rank on a board of their own.
const HERE: Place = Place {
    channel: ChannelId(1),
    guild: Some(GuildId(1)),
};
const ME: UserId = UserId(1);

struct Terminal {
    app: Arc<App>,
    console: Arc<Console>,
    pictures: Pictures,
    me: Player,
    lang: Lang,
}

/// A line that is neither a move nor a choice.
enum Directive {
    Quit,
    SavePicture,
    Command(Result<Request, Refusal>),
}

/// Plays until the player leaves, the input ends or `stop` completes.
pub async fn play(
    resources: Resources,
    name: String,
    lang: Lang,
    stop: impl Future<Output = ()>,
) -> Result<(), Unsaved> {
    let console = Arc::new(Console::new(lang, resources.servers.zone(HERE.space(ME))));
    let terminal = Terminal {
        pictures: Pictures::new(resources.store.clone()),
        app: App::new(resources, console.clone()),
        console,
        me: Player { id: ME, name },
        lang,
    };
    terminal.console.say(&t!(lang, "terminal-welcome"));
    let conversation = async {
        while terminal.take_turn().await.is_some() {
            terminal.app.settled().await;
        }
    };
    tokio::select! {
        () = conversation => {}
        () = stop => {}
    }
    terminal.console.stop_asking();
    let closed = terminal.app.close(Shutdown::End).await;
    terminal.console.say(&t!(lang, "terminal-goodbye"));
    closed
}

impl Terminal {
    /// `None` when it is time to leave.
    async fn take_turn(&self) -> Option<()> {
        if let Some(setter) = self.app.invitee(HERE.channel) {
            return self.take_hidden_word(setter).await;
        }
        let was_asked = self.console.offer().is_another_game();
        let line = self.console.keyboard.line().await?;
        let line = line.trim();
        let offer = self.console.offer();
        if line.starts_with('/') {
            self.obey(self.read_directive(line)).await
        } else if self.app.is_playing(HERE.channel) || offer.awaits_answer() {
            self.take_move(line, &offer).await
        } else {
            self.take_choice(line, &offer, was_asked).await
        }
    }

    fn read_directive(&self, line: &str) -> Directive {
        match line.trim_start_matches('/').to_lowercase().as_str() {
            "quit" | "exit" => Directive::Quit,
            "save" => Directive::SavePicture,
            _ => Directive::Command(parse::command(self.app.commands(), line)),
        }
    }

    async fn obey(&self, directive: Directive) -> Option<()> {
        match directive {
            Directive::Quit => None,
            Directive::SavePicture => self.save_picture().await,
            Directive::Command(command) => self.send(command, None).await,
        }
    }

    /// A line is an answer here, so only `#` picks.
    async fn take_move(&self, line: &str, offer: &Offer) -> Option<()> {
        if let Some(wanted) = line.strip_prefix('#')
            && (wanted.parse::<usize>().is_ok() || offer.pick(wanted).is_some())
        {
            return self.press(wanted, offer).await;
        }
        match offer.answer_button() {
            Some(_) if line.is_empty() => {
                self.console.withdraw_offer();
                Some(())
            }
            Some(button) => {
                self.exchange(&self.me, Ok(button), offer.source, Some(line))
                    .await
            }
            None if line.is_empty() => self.send(Ok(stop()), None).await,
            None => {
                let text = ("text".to_owned(), Value::Text(line.to_owned()));
                let guess = Request::Command("guess".to_owned(), Options(vec![text]));
                self.send(Ok(guess), None).await
            }
        }
    }

    /// Between games, where a command needs no slash.
    /// `was_asked` says that the line was begun after "Play another?".
    async fn take_choice(&self, line: &str, offer: &Offer, was_asked: bool) -> Option<()> {
        // The clock ran out while this line was being typed for the game.
        let is_late = offer.is_another_game() && !was_asked && self.console.keyboard.can_edit();
        match (line.to_lowercase().as_str(), self.console.another_game()) {
            ("y" | "yes" | "k" | "kyllä", Some(result)) => self.press("1", &result).await,
            ("n" | "no" | "e" | "ei", Some(_)) => None,
            _ if line.starts_with('#') => self.press(line, offer).await,
            _ if is_late => {
                self.console.say(&t!(self.lang, "terminal-again"));
                Some(())
            }
            _ if !offer.is_another_game() && offer.pick(line).is_some() => {
                self.press(line, offer).await
            }
            _ => match self.read_directive(line) {
                Directive::Command(Err(Refusal::UnknownCommand)) if offer.is_another_game() => None,
                Directive::Command(Err(Refusal::UnknownCommand)) => {
                    self.take_move(line, offer).await
                }
                directive => self.obey(directive).await,
            },
        }
    }

    async fn press(&self, wanted: &str, offer: &Offer) -> Option<()> {
        match offer.pick(wanted) {
            Some(request) => self.send(Ok(request), offer.source).await,
            None => {
                self.console.say(&t!(self.lang, "terminal-no-button"));
                Some(())
            }
        }
    }

    async fn save_picture(&self) -> Option<()> {
        let bytes = match self.console.picture() {
            Some(Picture::Drawn(png)) => Some(png.into()),
            Some(Picture::Stored(id)) => self.pictures.get(id).await,
            None => None,
        };
        let said = match bytes {
            Some(bytes) => self
                .console
                .save(&format!("picture.{}", media::extension(&bytes)), &bytes),
            None => t!(self.lang, "terminal-no-picture"),
        };
        self.console.say(&said);
        Some(())
    }

    async fn take_hidden_word(&self, setter: UserId) -> Option<()> {
        self.console.say(&t!(self.lang, "terminal-hidden-word"));
        let text = self.console.keyboard.masked().await?;
        if text.trim().is_empty() {
            return self.send(Ok(stop()), None).await;
        }
        let offer = self.console.offer();
        let set_word = offer.pick("1").ok_or(Refusal::Stale);
        let setter = Player {
            id: setter,
            name: String::new(),
        };
        self.exchange(&setter, set_word, offer.source, Some(&text))
            .await
    }

    async fn send(&self, request: Result<Request, Refusal>, source: Option<Source>) -> Option<()> {
        self.exchange(&self.me, request, source, None).await
    }

    /// Sends a request and shows its answer.
    /// A form is filled in, starting with `typed`, and sent in turn.
    async fn exchange(
        &self,
        player: &Player,
        mut request: Result<Request, Refusal>,
        source: Option<Source>,
        mut typed: Option<&str>,
    ) -> Option<()> {
        loop {
            let caller = Caller {
                player: player.clone(),
                place: HERE,
                lang: self.lang,
                at: Time::now(),
                moderator: true,
                manager: true,
                roles: Vec::new(),
                bot_lacks: Vec::new(),
            };
            let (reply, pending) = Reply::new(source);
            self.app.handle(caller, request, reply);
            let Ok(answer) = pending.sent.await else {
                self.console
                    .show(&render::refusal(self.lang, &Refusal::Fault), false);
                return Some(());
            };
            if let Response::Form(form) = &answer.response {
                request = match form::fill_in(&self.console, form, typed.take()).await {
                    Ok(input) => Ok(Request::Press(form.control.clone(), input)),
                    Err(Unfilled::InputEnded) => return None,
                    Err(Unfilled::Cancelled) => {
                        self.console.say(&t!(self.lang, "cancelled"));
                        return Some(());
                    }
                };
                continue;
            }
            let receipt = self.show(&answer.response, source);
            for follow_up in &answer.follow_ups {
                self.show(follow_up, source);
            }
            if let Some((sender, receipt)) = answer.receipt.zip(receipt) {
                let _ = sender.send(Ok(receipt));
            }
            return Some(());
        }
    }

    fn show(&self, response: &Response, source: Option<Source>) -> Option<Receipt> {
        let (screen, private) = match response {
            Response::Public(screen) => (screen, false),
            Response::Private(screen) => (screen, true),
            Response::Update(screen) => (screen, source.is_some_and(|source| source.private)),
            Response::Form(_) | Response::Suggestions(_) => return None,
        };
        Some(self.console.show(screen, private))
    }
}

fn stop() -> Request {
    Request::Command("stop".to_owned(), Options::default())
}

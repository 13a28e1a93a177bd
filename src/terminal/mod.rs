//! The terminal front end: the same games, wording and store, from a keyboard or a pipe.

mod console;
pub mod markdown;
pub mod parse;

use std::io::{self, BufRead, IsTerminal};
use std::sync::Arc;

use crate::app::{App, Request};
use crate::command::{Options, Value};
use crate::front::{Reply, Response, Source};
use crate::model::{Caller, ChannelId, GuildId, Lang, Place, Player, Refusal, Time, UserId};
use crate::render::wording::t;
use crate::render::{self, Field, Form, Input};
use crate::service::Resources;
use crate::session::{Chat, Shutdown};
pub use console::read_deck_file;
use console::{Console, Offer};

/// No Discord id is this small, so the terminal's games rank on a board of their own.
const HERE: Place = Place {
    channel: ChannelId(1),
    guild: Some(GuildId(1)),
};
const PLAYER_TWOS_DM: Place = Place {
    channel: ChannelId(2),
    guild: None,
};
const ME: UserId = UserId(1);

struct Terminal {
    app: Arc<App>,
    console: Arc<Console>,
    me: Player,
    lang: Lang,
}

/// Plays until the player leaves, the input ends or `stop` completes.
pub async fn play(resources: Resources, name: String, lang: Lang, stop: impl Future<Output = ()>) {
    let console = Arc::new(Console::new(lang, resources.zone.clone()));
    let terminal = Terminal {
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
    if let Err(unsaved) = terminal.app.close(Shutdown::End).await {
        tracing::error!("{unsaved}");
    }
    terminal.console.say(&t!(lang, "terminal-goodbye"));
}

impl Terminal {
    /// `None` when it is time to leave.
    async fn take_turn(&self) -> Option<()> {
        if let Some(setter) = self.app.invitee(HERE.channel) {
            return self.take_hidden_word(setter).await;
        }
        let was_asked = self.console.offer().is_another_game();
        let line = read_line().await?;
        let (line, offer) = (line.trim(), self.console.offer());
        if ["/quit", "/exit"].contains(&line) {
            return None;
        }
        if line.starts_with('/') {
            return self
                .send(parse::command(self.app.commands(), line), None)
                .await;
        }
        if let Some(number) = line
            .strip_prefix('#')
            .and_then(|number| number.parse().ok())
        {
            return self.press(offer.numbered(number), &offer).await;
        }
        if offer.is_another_game() {
            return match line.to_lowercase().as_str() {
                "y" | "yes" | "k" | "kyllä" => self.press(offer.numbered(1), &offer).await,
                "n" | "no" | "e" | "ei" => None,
                // The clock ran out while this line was being typed for the game.
                _ if !was_asked && io::stdin().is_terminal() => {
                    self.console.say(&t!(self.lang, "terminal-again"));
                    Some(())
                }
                _ => None,
            };
        }
        match offer.answer_button() {
            Some(_) if line.is_empty() => {
                self.console.withdraw_offer();
                Some(())
            }
            Some(button) => self.exchange(Ok(button), None, Some(line)).await,
            None if line.is_empty() => self.send(Ok(stop()), None).await,
            None => {
                let text = ("text".to_owned(), Value::Text(line.to_owned()));
                self.send(
                    Ok(Request::Command("guess".to_owned(), Options(vec![text]))),
                    None,
                )
                .await
            }
        }
    }

    async fn press(&self, choice: Option<Request>, offer: &Offer) -> Option<()> {
        match choice {
            Some(request) => self.send(Ok(request), offer.source).await,
            None => {
                self.console.say(&t!(self.lang, "terminal-no-button"));
                Some(())
            }
        }
    }

    async fn take_hidden_word(&self, setter: UserId) -> Option<()> {
        self.console.say(&t!(self.lang, "terminal-hidden-word"));
        let text = read_masked().await?;
        if text.trim().is_empty() {
            return self.send(Ok(stop()), None).await;
        }
        self.app.hear(Chat {
            player: Player {
                id: setter,
                name: String::new(),
            },
            place: PLAYER_TWOS_DM,
            at: Time::now(),
            text,
        });
        Some(())
    }

    async fn send(&self, request: Result<Request, Refusal>, source: Option<Source>) -> Option<()> {
        self.exchange(request, source, None).await
    }

    /// Sends a request and shows its answer. A form is filled in, starting with `typed`, and sent in turn.
    async fn exchange(
        &self,
        mut request: Result<Request, Refusal>,
        source: Option<Source>,
        mut typed: Option<&str>,
    ) -> Option<()> {
        loop {
            let caller = Caller {
                player: self.me.clone(),
                place: HERE,
                lang: self.lang,
                at: Time::now(),
                moderator: true,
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
                request = Ok(self.fill_in(form, typed.take()).await?);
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

    fn show(&self, response: &Response, source: Option<Source>) -> Option<crate::front::Receipt> {
        let (screen, private) = match response {
            Response::Public(screen) => (screen, false),
            Response::Private(screen) => (screen, true),
            Response::Update(screen) => (screen, source.is_some_and(|source| source.private)),
            Response::Form(_) | Response::Suggestions(_) => return None,
        };
        Some(self.console.show(screen, private))
    }

    async fn fill_in(&self, form: &Form, mut typed: Option<&str>) -> Option<Request> {
        let mut fields = Vec::new();
        for Field {
            name,
            label,
            multiline,
            ..
        } in &form.fields
        {
            let text = match typed.take() {
                Some(line) => line.to_owned(),
                None => {
                    self.console.say(label);
                    if *multiline {
                        self.read_paragraph().await
                    } else {
                        read_line().await?
                    }
                }
            };
            fields.push((name.clone(), text));
        }
        Some(Request::Press(form.control.clone(), Input::Filled(fields)))
    }

    async fn read_paragraph(&self) -> String {
        self.console.say(&t!(self.lang, "terminal-end-of-text"));
        let mut text = String::new();
        while let Some(line) = read_line().await.filter(|line| !line.trim().is_empty()) {
            text.push_str(&line);
        }
        text
    }
}

fn stop() -> Request {
    Request::Command("stop".to_owned(), Options::default())
}

/// On another thread, so that games keep their deadlines meanwhile. `None` at the end of input.
async fn read_line() -> Option<String> {
    let read = || {
        let mut line = Vec::new();
        let length = io::stdin().lock().read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
    };
    tokio::task::spawn_blocking(read).await.ok()?
}

async fn read_masked() -> Option<String> {
    if !io::stdin().is_terminal() {
        return read_line().await;
    }
    tokio::task::spawn_blocking(rpassword::read_password)
        .await
        .ok()?
        .ok()
}

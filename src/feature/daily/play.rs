//! One player's go at the day's word.

use serde::{Deserialize, Serialize};

use super::{screens, word};
use crate::command::{Call, Handler, Path, Show, command};
use crate::feature::play::screens::word::guess_form;
use crate::front::Audience;
use crate::game::secret::{Guess, Secret};
use crate::model::{Control, Refusal};
use crate::render::wording::refusal;
use crate::store::boards::Scope;
use crate::store::daily::{Day, Go, Step, Turn};

command! {
    path: Path::new("daily").only_in_servers();
    pub struct Daily {}
}

impl Handler for Daily {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Play.run(call).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct Play;

impl Control for Play {
    const NAME: &str = "daily";
}

impl Handler for Play {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::find(call).await?;
        today.show(&today.go().await?).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct OpenForm(pub Day);

impl Control for OpenForm {
    const NAME: &str = "daily-form";
}

impl Handler for OpenForm {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::still(call, self.0).await?;
        let go = today.go().await?;
        if go.is_finished() {
            return today.show(&go).await;
        }
        let control = MakeGuess {
            day: today.day,
            menu: None,
        };
        let shown = screens::latest_letter(&go);
        Ok(guess_form(call.lang(), &today.secret, shown, control).into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeGuess {
    pub day: Day,
    /// Keeps the ids of one message's menus apart.
    pub menu: Option<u8>,
}

impl Control for MakeGuess {
    const NAME: &str = "daily-guess";
}

impl Handler for MakeGuess {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::still(call, self.day).await?;
        let secret = &today.secret;
        let guess = secret.read_guess(call.input.text());
        let turn = match guess.ok_or(Refusal::NotLetters)? {
            guess if !secret.could_match(&guess) => return Err(Refusal::OtherScript),
            Guess::Letter(letter) if secret.has(&letter) => Turn::Guess(letter, Step::Hit),
            Guess::Letter(letter) => Turn::Guess(letter, Step::Miss),
            Guess::Word(word) if secret.is(&word) => Turn::Guess(word, Step::Solved),
            Guess::Word(word) => Turn::Guess(word, Step::WrongWord),
        };
        today.take(turn).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct GiveUp(pub Day);

impl Control for GiveUp {
    const NAME: &str = "daily-give-up";
}

impl Handler for GiveUp {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Today::still(call, self.0).await?.take(Turn::GiveUp).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct Share(pub Day);

impl Control for Share {
    const NAME: &str = "daily-share";
}

impl Handler for Share {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (Self(day), caller) = (self, &call.caller);
        let go = call
            .store()
            .go(caller.space(), day, caller.player.id)
            .await?;
        if !go.is_solved() {
            return Err(Refusal::Stale);
        }
        let lang = call.services.servers.public_lang(caller);
        Ok(screens::shared(lang, day, &caller.player, &go).into())
    }
}

/// The word that the caller's server is playing.
struct Today<'a> {
    call: &'a Call,
    day: Day,
    secret: Secret,
}

impl<'a> Today<'a> {
    async fn find(call: &'a Call) -> Result<Self, Refusal> {
        let (services, caller) = (&call.services, &call.caller);
        if caller.place.guild.is_none() {
            return Err(refusal!(call.lang(), "daily-needs-server"));
        }
        let day = services.servers.today(caller.space(), caller.at).await?;
        let secret = word::of_day(services, caller.space(), day, call.lang()).await?;
        Ok(Self { call, day, secret })
    }

    /// For a control that was made on `day`.
    async fn still(call: &'a Call, day: Day) -> Result<Self, Refusal> {
        let today = Self::find(call).await?;
        if today.day != day {
            let command = call.services.front.mention("daily");
            return Err(refusal!(call.lang(), "daily-over", command = command));
        }
        Ok(today)
    }

    async fn go(&self) -> Result<Go, Refusal> {
        let (store, caller) = (self.call.store(), &self.call.caller);
        Ok(store.go(caller.space(), self.day, caller.player.id).await?)
    }

    async fn take(&self, turn: Turn) -> Result<Show, Refusal> {
        let (store, caller) = (self.call.store(), &self.call.caller);
        let go = store.take_turn(caller.space(), self.day, &caller.player, turn, caller.at);
        self.show(&go.await?).await
    }

    async fn show(&self, go: &Go) -> Result<Show, Refusal> {
        let Self { call, day, secret } = self;
        if !go.is_finished() {
            return Ok(screens::board(call.lang(), *day, secret, go).into());
        }
        let (space, user) = (call.caller.space(), call.caller.player.id);
        let solvers = call
            .store()
            .page(&Scope::daily(space, *day), 0..0, Some(user))
            .await?;
        let next = day.next().hour(0, &call.services.servers.zone(space));
        Ok(screens::ending(call.lang(), *day, secret, go, &solvers, next).into())
    }
}

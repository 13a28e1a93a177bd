//! One player's try at the day's word.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::screens;
use super::word::{self, Puzzle};
use crate::command::{Call, Handler, Job, Path, Show, command};
use crate::feature::play::screens::word::{guess_form, hits_and_misses};
use crate::front::{Audience, Response, Sent};
use crate::game::secret::Guess;
use crate::model::{Day, Refusal, Space, Time, control};
use crate::render::text::countdown;
use crate::render::wording::refusal;
use crate::service::Services;
use crate::store::boards::{self, Scope};
use crate::store::daily::{DailyMove, DailyTry, GuessResult};

command! {
    path: Path::new("daily").only_in_servers();
    pub struct Daily {}
}

impl Handler for Daily {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Play.run(call).await
    }
}

control! { name: "daily"; pub struct Play; }

impl Handler for Play {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::find(call).await?;
        today.show(&today.own_try().await?).await
    }
}

control! { name: "daily-form"; pub struct OpenForm(pub Day); }

impl Handler for OpenForm {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::still(call, self.0).await?;
        let daily_try = today.own_try().await?;
        if daily_try.is_finished() {
            return today.show(&daily_try).await;
        }
        let control = MakeGuess {
            day: self.0,
            menu: None,
        };
        let tried = today.puzzle.tried(&daily_try);
        let lines = hits_and_misses(call.lang(), &today.puzzle.secret, &tried, &call.services);
        Ok(guess_form(call.lang(), lines, control).into())
    }
}

control! {
    name: "daily-guess";
    pub struct MakeGuess {
        pub day: Day,
        /// Keeps the ids of one message's menus apart.
        pub menu: Option<u8>,
    }
}

impl Handler for MakeGuess {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::still(call, self.day).await?;
        let secret = &today.puzzle.secret;
        let guess = secret.read_guess(call.input.text());
        let played = match guess.ok_or(Refusal::NotLetters)? {
            guess if !secret.could_match(&guess) => return Err(Refusal::OtherScript),
            Guess::Letter(letter) if secret.has(&letter) => {
                DailyMove::Guess(letter, GuessResult::Hit)
            }
            Guess::Letter(letter) => DailyMove::Guess(letter, GuessResult::Miss),
            Guess::Word(word) if secret.is(&word) => DailyMove::Guess(word, GuessResult::Solved),
            Guess::Word(word) => DailyMove::Guess(word, GuessResult::WrongWord),
        };
        today.take(played).await
    }
}

control! { name: "daily-give-up"; pub struct GiveUp(pub Day); }

impl Handler for GiveUp {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let today = Today::still(call, self.0).await?;
        if !today.own_try().await?.is_finished()
            && let Some(ask) = screens::give_up_question(call.lang(), self.0).unless_agreed(call)
        {
            return Ok(ask);
        }
        today.take(DailyMove::GiveUp).await
    }
}

control! { name: "daily-share"; pub struct Share(pub Day); }

impl Handler for Share {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Self(day) = self;
        let caller = &call.caller;
        let store = call.store().clone();
        let space = caller.space();
        let user = caller.player.id;
        let daily_try = store.daily_try(space, day, user).await?;
        let daily_try = daily_try
            .filter(DailyTry::is_solved)
            .ok_or(Refusal::Stale)?;
        if store.is_barred(space, user).await? {
            return Err(refusal!(call.lang(), "daily-barred-share"));
        }
        if !store.set_shared(space, day, user, true).await? {
            return Err(refusal!(call.lang(), "daily-shared-already"));
        }
        let (sender, receipt) = oneshot::channel();
        call.services.tasks.spawn(async move {
            // A post that never appeared does not use up the one share.
            if !matches!(receipt.await, Ok(Ok(_)))
                && let Err(error) = store.set_shared(space, day, user, false).await
            {
                tracing::warn!("a daily result counts as shared, though it is not: {error}");
            }
        });
        let lang = call.services.servers.public_lang(caller);
        let screen = screens::shared(lang, day, &caller.player, &daily_try);
        Ok(Show::Sent(Sent {
            receipt: Some(sender),
            ..Response::Public(Arc::new(screen)).into()
        }))
    }
}

control! {
    name: "daily-end";
    /// Forgets who has begun a day's word. Until then, erasing one's data gives no second try.
    #[derive(Clone, Copy)]
    pub struct EndDay(Space, Day);
}

impl EndDay {
    fn due(self, services: &Services) -> Time {
        self.1.next().hour(0, &services.servers.zone(self.0))
    }
}

impl Job for EndDay {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        // A new time zone may have made the day longer.
        match self.due(services) {
            due if due > now => services.store.schedule(self, due).await?,
            _ => services.store.end_day(self.0, self.1).await?,
        }
        Ok(())
    }
}

/// The word that the caller's server is playing.
struct Today<'a> {
    call: &'a Call,
    puzzle: Puzzle,
}

impl<'a> Today<'a> {
    async fn find(call: &'a Call) -> Result<Self, Refusal> {
        let caller = &call.caller;
        if caller.place.guild.is_none() {
            return Err(refusal!(call.lang(), "daily-needs-server"));
        }
        let puzzle = word::today(&call.services, caller.space(), caller.at, call.lang()).await?;
        Ok(Self { call, puzzle })
    }

    /// For a control that was made on `day`.
    async fn still(call: &'a Call, day: Day) -> Result<Self, Refusal> {
        let today = Self::find(call).await?;
        if today.puzzle.day != day {
            let command = call.services.front.mention("daily");
            return Err(refusal!(call.lang(), "daily-over", command = command));
        }
        Ok(today)
    }

    fn end(&self) -> EndDay {
        EndDay(self.call.caller.space(), self.puzzle.day)
    }

    fn ends_at(&self) -> Time {
        self.end().due(&self.call.services)
    }

    async fn own_try(&self) -> Result<DailyTry, Refusal> {
        let caller = &self.call.caller;
        let store = self.call.store();
        let when = countdown(self.ends_at());
        store
            .daily_try(caller.space(), self.puzzle.day, caller.player.id)
            .await?
            .ok_or_else(|| refusal!(caller.lang, "daily-erased", when = when))
    }

    async fn take(&self, played: DailyMove) -> Result<Show, Refusal> {
        let caller = &self.call.caller;
        let has_begun = self.own_try().await?.has_begun();
        let store = self.call.store().begin().await?;
        if !has_begun {
            store.schedule(self.end(), self.ends_at()).await?;
        }
        let day = self.puzzle.day;
        store
            .make_daily_move(caller.space(), day, &caller.player, played, caller.at)
            .await?;
        store.commit().await?;
        self.show(&self.own_try().await?).await
    }

    async fn show(&self, daily_try: &DailyTry) -> Result<Show, Refusal> {
        let Self { call, puzzle } = self;
        if !daily_try.is_finished() {
            return Ok(screens::board(call, puzzle, daily_try).into());
        }
        let scope = Scope::daily(call.caller.space(), boards::Daily::Guesses(puzzle.day));
        let user = call.caller.player.id;
        let solvers = call.store().standings(&scope, 0..0, Some(user)).await?;
        Ok(screens::ending(call.lang(), puzzle, daily_try, &solvers, self.ends_at()).into())
    }
}

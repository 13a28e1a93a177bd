//! Plays one game from its first move to its saved result.

use std::collections::VecDeque;
use std::time::Duration;

use super::mail::{Action, Chat, Letter, Mail};
use super::registry::{INBOX, Shutdown, SuspendedGame};
use super::{Aside, Host, Notice, Saving, Scene, Session, Wake};
use crate::front::{Audience, Reply, Response};
use crate::game::{Act, Input, Move, Rules, Stop, Suspended};
use crate::model::{Caller, Lang, Refusal, Time};
use crate::render;

const IDLE: Duration = Duration::from_mins(5);
/// How long a last screen waits for its result to be on disk.
const SAVING_TIME: Duration = Duration::from_secs(1);

impl Session {
    /// Plays `game`, whose first screen has been shown, to its end.
    pub fn run<G>(mut self, game: G, host: impl Host<G>)
    where
        G: Rules<Event: Send> + Send + 'static,
    {
        self.seat.end_invitation();
        self.last_move = self.now();
        let tasks = self.sessions.tasks.clone();
        let driver = Driver {
            session: self,
            game,
            host,
            held: VecDeque::new(),
            ending: None,
        };
        tasks.spawn_game(driver.play());
    }
}

struct Driver<G: Rules, H> {
    session: Session,
    game: G,
    host: H,
    /// Answers that came before the receipt of the prompt that they will be timed from.
    held: VecDeque<Box<Mail>>,
    ending: Option<Ending<G::Event>>,
}

enum Ending<Event> {
    Shown(Event, Option<Mover>),
    /// The game's deck has become secret, so it shows nothing more of it.
    Withheld,
}

/// Someone who moved by command, button or form, and is owed an answer.
struct Mover {
    reply: Reply,
    lang: Lang,
}

impl<G: Rules, H: Host<G>> Driver<G, H> {
    async fn play(mut self) {
        loop {
            if let Some(ending) = self.ending.take() {
                // Boxed, so that a running game does not carry room for its ending.
                return Box::pin(self.finish(ending)).await;
            }
            if !self.session.outbox.awaits_receipt()
                && let Some(mail) = self.held.pop_front()
            {
                self.read(mail);
                continue;
            }
            let idle = self.session.last_move + IDLE;
            let deadline = self
                .game
                .deadline()
                .map(|due| due + G::GRACE)
                .filter(|&due| due < idle);
            match self.session.wait(deadline.unwrap_or(idle)).await {
                Wake::Mail(mail) => self.read(mail),
                Wake::Notice(Notice::Shown(at)) => self.game.shown(at),
                Wake::Notice(Notice::Lost(_)) => self.stop(Stop::Interrupted),
                Wake::Due if deadline.is_some() => self.expire(),
                Wake::Due => self.stop(Stop::Abandoned),
                Wake::Unseated => match (
                    self.session.sessions.shutdown(),
                    self.host.suspend(&self.game),
                ) {
                    (Some(Shutdown::Suspend), Some(game)) => {
                        return Box::pin(self.suspend(game)).await;
                    }
                    _ => self.stop(Stop::Interrupted),
                },
            }
        }
    }

    fn read(&mut self, mail: Box<Mail>) {
        self.catch_up_to(mail.letter.at());
        if self.ending.is_some() {
            return mail.letter.turn_away();
        }
        let is_timed = matches!(
            mail.letter,
            Letter::Chat(_) | Letter::Request(_, Action::Text(_), _)
        );
        if is_timed && self.session.outbox.awaits_receipt() && self.held.len() < INBOX {
            return self.held.push_back(mail);
        }
        match mail.letter {
            Letter::Chat(chat) => self.hear(&chat),
            Letter::Noise(_) => self.session.outbox.count_message(),
            Letter::Request(caller, action, reply) => self.serve(&caller, action, reply),
            Letter::Interrupt(_, concerns) if concerns(&self.session.settings) => {
                self.game.stop(Stop::Interrupted);
                self.ending = Some(Ending::Withheld);
            }
            Letter::Interrupt(..) | Letter::Whisper(_) => {}
        }
    }

    fn catch_up_to(&mut self, now: Time) {
        while self.ending.is_none() && self.game.deadline().is_some_and(|due| due < now) {
            self.expire();
        }
    }

    fn hear(
        &mut self,
        Chat {
            player, at, text, ..
        }: &Chat,
    ) {
        self.session.outbox.count_message();
        // Without the message-content intent, every message is empty.
        if text.trim().is_empty() {
            return;
        }
        let played = Move {
            player,
            moderator: false,
            at: *at,
            input: Input::Chat(text),
        };
        match self.make(played) {
            Ok(Some(event)) => self.present(event, None),
            Ok(None) => {}
            Err(refusal) => self.session.outbox.remark(render::refusal_to(
                player,
                self.session.settings.lang,
                &refusal,
            )),
        }
    }

    fn serve(&mut self, caller: &Caller, action: Action, reply: Reply) {
        let lang = caller.lang;
        let played = |input| Move {
            player: &caller.player,
            moderator: caller.moderator,
            at: caller.at,
            input,
        };
        let happened = match &action {
            Action::Start => {
                let board = self.session.outbox.board();
                return reply.aside(self.host.busy(&self.session.settings, board, lang));
            }
            Action::Press { step, .. } if *step != self.game.step() => Err(Refusal::Stale),
            Action::Press {
                act: Act::OpenForm, ..
            } => match self.host.form(&self.game, &self.session.settings, caller) {
                Ok(form) => return reply.send(Response::Form(form)),
                Err(refusal) => Err(refusal),
            },
            Action::Press {
                act: Act::Listen, ..
            } => match self.host.listen(&self.game, &self.session.settings, caller) {
                Ok(aside) => return self.tell(aside, Some(reply)),
                Err(refusal) => Err(refusal),
            },
            Action::Stop
            | Action::Press {
                act: Act::GiveUp, ..
            } => {
                let why = self.session.check_may_stop(caller, self.game.co_host());
                why.map(|why| Some(self.game.stop(why)))
            }
            Action::Text(text)
            | Action::Press {
                act: Act::Text(_),
                text,
                ..
            } => self.make(played(Input::Text(text))),
            Action::Press {
                act: Act::Choose(place),
                text,
                ..
            } => self.make(played(Input::Choice(*place, text))),
            Action::Press { act, .. } => self.make(played(Input::Press(*act))),
        };
        match happened.and_then(|event| event.ok_or(Refusal::Stale)) {
            Ok(event) => self.present(event, Some(Mover { reply, lang })),
            Err(refusal) => reply.refuse(lang, &refusal),
        }
    }

    fn make(&mut self, played: Move<'_>) -> Result<Option<G::Event>, Refusal> {
        let event = self.game.play(played)?;
        let is_move = |event| !played.input.is_chat() || G::is_more_than_talk(event);
        if event.as_ref().is_some_and(is_move) {
            self.session.last_move = played.at;
        }
        Ok(event)
    }

    fn expire(&mut self) {
        if let Some(event) = self.game.expire() {
            self.present(event, None);
        }
    }

    fn stop(&mut self, why: Stop) {
        self.ending = Some(Ending::Shown(self.game.stop(why), None));
    }

    fn scene(&self, event: G::Event, mover: Option<&Mover>) -> Scene {
        let settings = &self.session.settings;
        let reader = mover.map_or(settings.lang, |mover| mover.lang);
        self.host
            .scene(&self.game, settings, event, reader, self.session.now())
    }

    fn present(&mut self, event: G::Event, mover: Option<Mover>) {
        if self.game.is_over() {
            self.ending = Some(Ending::Shown(event, mover));
            return;
        }
        let Scene { update, aside } = self.scene(event, mover.as_ref());
        let mut reply = mover.map(|mover| mover.reply);
        if let Some(aside) = aside {
            self.tell(aside, reply.take());
        }
        if let Some(update) = update {
            self.session.outbox.show(update, reply);
        }
    }

    fn tell(&self, aside: Aside, reply: Option<Reply>) {
        match (aside, reply) {
            (Aside::Now(screen), Some(reply)) => reply.aside(*screen),
            (Aside::Now(_), None) => {}
            (Aside::Later(screen), reply) => {
                reply
                    .iter()
                    .for_each(|reply| reply.announce(Audience::Private));
                self.session.sessions.tasks.spawn(async move {
                    let screen = screen.await;
                    if let Some(reply) = reply {
                        reply.aside(screen);
                    }
                });
            }
        }
    }

    async fn suspend(mut self, game: Suspended) {
        self.session.seat.suspend(SuspendedGame {
            settings: self.session.settings.clone(),
            game,
            board: self.session.board(),
        });
        self.session.close().await;
    }

    async fn finish(mut self, ending: Ending<G::Event>) {
        let tasks = self.session.sessions.tasks.clone();
        let _busy = tasks.busy();
        // In a task of its own, the save goes on for as long as the database needs.
        let save = self
            .host
            .save(&self.game, &self.session.settings, self.session.now());
        let save = tasks.save(1, save);
        self.session.seat.leave();
        self.held.drain(..).for_each(|mail| mail.letter.turn_away());
        let saving = match tokio::time::timeout(SAVING_TIME, save).await {
            Ok(Ok(Some(saved))) => Saving::Done(saved),
            Ok(_) => Saving::Failed,
            Err(_) => Saving::Delayed,
        };
        match ending {
            Ending::Shown(event, mover) => {
                if let Some(mut update) = self.scene(event, mover.as_ref()).update {
                    self.host
                        .conclude(&mut update.screen, &self.session.settings, saving);
                    self.session.show(update, mover.map(|mover| mover.reply));
                }
            }
            Ending::Withheld => self
                .session
                .show(self.host.withheld(&self.session.settings), None),
        }
        self.session.close().await;
    }
}

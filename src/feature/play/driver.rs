//! Plays one game from its first move to its saved result.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::saving::Saving;
use super::screens::{channel_busy, conclude, withheld};
use super::{Frame, View};
use crate::front::{Audience, Reply, Response};
use crate::game::quiz::Race;
use crate::game::{Act, Input, Move, QuizMode, Setup, Stop, Suspended};
use crate::import::Findings;
use crate::model::{Caller, Lang, Refusal, Time};
use crate::render;
use crate::service::Services;
use crate::session::{
    Aside, Chat, Envelope, Gesture, INBOX, Mail, Notice, Placement, Scene, Session, Shutdown, Wake,
};

const IDLE: Duration = Duration::from_mins(5);
/// How long a last screen waits for its result to be on disk.
const SAVING_TIME: Duration = Duration::from_secs(1);

/// Shows a game's first screen, under what was wrong with its file, and plays it to its end.
pub fn open(
    services: &Arc<Services>,
    session: Session,
    game: impl View,
    reply: Option<Reply>,
    findings: Findings,
) {
    let mut driver = Driver::new(services, session, game);
    let opening = driver.game.opening(&driver.frame(None));
    let opening = opening.noting(findings.text, findings.file);
    driver.session.show(opening, reply);
    services.tasks.spawn_game(driver.play());
}

/// Plays a game whose board is there already, from before a restart.
pub(super) fn reopen(services: &Arc<Services>, session: Session, game: impl View) {
    let driver = Driver::new(services, session, game);
    services.tasks.spawn_game(driver.play());
}

struct Driver<G: View> {
    services: Arc<Services>,
    session: Session,
    game: G,
    /// Answers that came before the receipt of the prompt that they will be timed from.
    held: VecDeque<Box<Envelope>>,
    ending: Option<Ending<G::Event>>,
    /// The race that is to go on in this game's place, and the press that asked for it.
    successor: Option<(Box<Race>, Reply)>,
}

enum Ending<Event> {
    Shown(Event, Option<Mover>),
    /// The game's deck has become secret, so the last screen shows no card.
    Withheld,
}

/// Someone who moved by command, button or form, and is owed an answer.
struct Mover {
    reply: Reply,
    lang: Lang,
}

impl<G: View> Driver<G> {
    fn new(services: &Arc<Services>, mut session: Session, game: G) -> Self {
        session.begin();
        Self {
            services: Arc::clone(services),
            session,
            game,
            held: VecDeque::new(),
            ending: None,
            successor: None,
        }
    }

    /// `reader` is the language of whoever is owed an answer.
    fn frame(&self, reader: Option<Lang>) -> Frame<'_> {
        let settings = &self.session.settings;
        Frame {
            services: &self.services,
            settings,
            step: self.game.step(),
            reader: reader.unwrap_or(settings.lang),
            now: self.session.now(),
        }
    }

    async fn play(mut self) {
        let grace = if self.services.front.is_online() {
            G::GRACE
        } else {
            Duration::ZERO
        };
        loop {
            if let Some((race, reply)) = self.successor.take() {
                if let Setup::Quiz(_, mode, _) = &mut self.session.settings.setup {
                    *mode = QuizMode::Race;
                }
                let findings = Findings::default();
                return open(&self.services, self.session, *race, Some(reply), findings);
            }
            if let Some(ending) = self.ending.take() {
                // Boxed, so that a running game does not carry room for its ending.
                return Box::pin(self.finish(ending)).await;
            }
            if !self.session.awaits_receipt()
                && let Some(envelope) = self.held.pop_front()
            {
                self.read(envelope);
                continue;
            }
            let idle = self.session.last_move + IDLE;
            let deadline = self.game.deadline().map(|due| due + grace);
            let deadline = deadline.filter(|&due| due < idle);
            match self.session.wait(deadline.unwrap_or(idle)).await {
                Wake::Mail(envelope) => self.read(envelope),
                Wake::Notice(Notice::Shown(at)) => self.game.shown(at),
                Wake::Notice(Notice::Lost(_)) => self.stop(Stop::Interrupted),
                Wake::Due if deadline.is_some() => self.expire(),
                Wake::Due => self.stop(Stop::Abandoned),
                Wake::Unseated(shutdown) => match (shutdown, self.game.suspend()) {
                    (Some(Shutdown::Suspend), Some(game)) => {
                        return Box::pin(self.suspend(game)).await;
                    }
                    _ => self.stop(Stop::Interrupted),
                },
            }
        }
    }

    fn read(&mut self, envelope: Box<Envelope>) {
        self.catch_up_to(envelope.mail.at());
        if self.ending.is_some() {
            return envelope.mail.turn_away();
        }
        let is_timed = matches!(
            envelope.mail,
            Mail::Chat(_) | Mail::Request(_, Gesture::Text(_), _)
        );
        if is_timed && self.session.awaits_receipt() && self.held.len() < INBOX {
            return self.held.push_back(envelope);
        }
        match envelope.mail {
            Mail::Chat(chat) => self.hear(&chat),
            Mail::Noise(_) => self.session.count_message(),
            Mail::Request(caller, gesture, reply) => self.serve(&caller, gesture, reply),
            Mail::Interrupt(_, must_end) if must_end(&self.session.settings) => {
                self.game.stop(Stop::Interrupted);
                self.ending = Some(Ending::Withheld);
            }
            Mail::Interrupt(..) | Mail::Dm(_) => {}
        }
    }

    fn catch_up_to(&mut self, now: Time) {
        while self.ending.is_none() && self.game.deadline().is_some_and(|due| due < now) {
            self.expire();
        }
    }

    fn hear(&mut self, chat: &Chat) {
        self.session.count_message();
        // Without the message-content intent, every message is empty.
        if chat.text.trim().is_empty() {
            return;
        }
        let played = Move {
            player: &chat.player,
            moderator: false,
            at: chat.at,
            input: Input::Chat(&chat.text),
        };
        match self.make(played) {
            Ok(Some(event)) => self.present(event, None),
            Ok(None) => {}
            Err(refusal) => {
                let screen = render::refusal_to(&chat.player, self.session.settings.lang, &refusal);
                self.session.post_aside(screen);
            }
        }
    }

    fn serve(&mut self, caller: &Caller, gesture: Gesture, reply: Reply) {
        self.game.meet(caller);
        let lang = caller.lang;
        let played = |input| Move {
            player: &caller.player,
            moderator: caller.moderator,
            at: caller.at,
            input,
        };
        let happened = match &gesture {
            Gesture::Start => {
                let board = self.session.board();
                return reply.aside(channel_busy(lang, &self.session.settings, board));
            }
            Gesture::Stop => self.stop_for(caller).map(Some),
            Gesture::Text(text) => self.make(played(Input::Text(text))),
            Gesture::Press { step, .. } if *step != self.game.step() => Err(Refusal::Stale),
            Gesture::Press { act, text, .. } => match *act {
                Act::OpenForm => match self.game.form(caller.player.id, &self.frame(Some(lang))) {
                    Ok(form) => return reply.send(Response::Form(form)),
                    Err(refusal) => Err(refusal),
                },
                Act::Listen => match self.game.listen(caller, &self.frame(Some(lang))) {
                    Ok(aside) => return self.tell(aside, Some(reply)),
                    Err(refusal) => Err(refusal),
                },
                Act::Race => match self.game.race(caller) {
                    Ok(race) => return self.successor = Some((Box::new(race), reply)),
                    Err(refusal) => Err(refusal),
                },
                Act::GiveUp => self.stop_for(caller).map(Some),
                Act::Text(_) => self.make(played(Input::Text(text))),
                Act::Choose(place) => self.make(played(Input::Choice(place, text))),
                Act::ChangeWord => self.make(played(Input::NewWord(text))),
                act => self.make(played(Input::Press(act))),
            },
        };
        match happened.and_then(|event| event.ok_or(Refusal::Stale)) {
            Ok(event) => self.present(event, Some(Mover { reply, lang })),
            Err(refusal) => reply.refuse(lang, &refusal),
        }
    }

    fn stop_for(&mut self, caller: &Caller) -> Result<G::Event, Refusal> {
        let why = match self.game.is_run_by(caller.player.id) {
            Some(false) if !caller.manager => return Err(Refusal::OnlyTeachers),
            Some(_) => Stop::By(caller.player.id),
            None => self.session.check_may_stop(caller, self.game.setter_id())?,
        };
        Ok(self.game.stop(why))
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
        let reader = mover.map(|mover| mover.lang);
        self.game.scene(event, &self.frame(reader))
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
            self.session.show(update, reply);
        }
    }

    fn tell(&self, aside: Aside, reply: Option<Reply>) {
        match (aside, reply) {
            (Aside::Now(screen), Some(reply)) => reply.aside(*screen),
            (Aside::Now(_), None) => {}
            (Aside::Later(screen), reply) => {
                if let Some(reply) = &reply {
                    reply.announce(Audience::Private);
                }
                self.services.tasks.spawn(async move {
                    let screen = screen.await;
                    if let Some(reply) = reply {
                        reply.aside(screen);
                    }
                });
            }
        }
    }

    async fn suspend(mut self, game: Suspended) {
        self.session.suspend(game);
        self.session.close().await;
    }

    async fn finish(mut self, ending: Ending<G::Event>) {
        let _busy = self.services.tasks.busy();
        // In a task of its own, the save goes on for as long as the database needs.
        let save = self.game.save(&self.frame(None), self.session.now());
        let save = self.services.tasks.save(1, save);
        self.session.leave();
        for envelope in self.held.drain(..) {
            envelope.mail.turn_away();
        }
        let saving = match tokio::time::timeout(SAVING_TIME, save).await {
            Ok(Ok(Some(saved))) => Saving::Done(saved),
            Ok(_) => Saving::Failed,
            Err(_) => Saving::Delayed,
        };
        match ending {
            Ending::Shown(event, mover) => {
                if let Some(mut update) = self.scene(event, mover.as_ref()).update {
                    conclude(&mut update.screen, &self.session.settings, &saving);
                    self.session.show(update, mover.map(|mover| mover.reply));
                }
            }
            Ending::Withheld => {
                let screen = withheld(&self.session.settings);
                self.session.show(Placement::Board.of(screen), None);
            }
        }
        self.session.close().await;
    }
}

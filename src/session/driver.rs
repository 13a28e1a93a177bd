//! Plays one game from its first move to its saved result.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::Saved;
use super::mail::{Chat, Intent, Letter, Mail};
use super::outbox::Report;
use super::seats::{INBOX, Parting};
use super::table::{Table, Wake};
use crate::front::{Reply, Response};
use crate::game::quiz::weight_of;
use crate::game::{Input, Move, Stop, Suspended};
use crate::model::class::Answer;
use crate::model::{Act, Caller, DeckRef, Lang, Player, Refusal, Time};
use crate::render::Screen;
use crate::view;
use crate::view::games::{Saving, Scene, View, conclude};

const IDLE: Duration = Duration::from_mins(5);
/// How long a last screen waits for its result to be on disk.
const SAVING_TIME: Duration = Duration::from_secs(1);

impl Table {
    pub(super) fn run<G>(self, game: G)
    where
        G: View<Event: Send> + Send + 'static,
    {
        let tasks = self.hall.tasks.clone();
        let session = Session {
            table: self,
            game,
            held: VecDeque::new(),
            ending: None,
        };
        tasks.spawn(session.play());
    }
}

struct Session<G: View> {
    table: Table,
    game: G,
    /// Answers that came before the receipt of the prompt that they will be timed from.
    held: VecDeque<Box<Mail>>,
    ending: Option<(G::Event, Option<Mover>)>,
}

/// Someone who moved by command, button or form, and is owed an answer.
struct Mover {
    reply: Reply,
    lang: Lang,
}

impl<G: View> Session<G> {
    async fn play(mut self) {
        loop {
            if let Some((event, mover)) = self.ending.take() {
                // Boxed, so that a running game does not carry room for its ending.
                return Box::pin(self.finish(event, mover)).await;
            }
            if !self.table.outbox.awaits_receipt()
                && let Some(mail) = self.held.pop_front()
            {
                self.read(mail);
                continue;
            }
            let idle = self.table.last_move + IDLE;
            let deadline = self
                .game
                .deadline()
                .map(|due| due + G::GRACE)
                .filter(|&due| due < idle);
            match self.table.wait(deadline.unwrap_or(idle)).await {
                Wake::Mail(mail) => self.read(mail),
                Wake::Report(Report::Shown(at)) => self.game.shown(at),
                Wake::Report(Report::Lost) => self.stop(Stop::Interrupted),
                Wake::Due if deadline.is_some() => self.expire(),
                Wake::Due => self.stop(Stop::Abandoned),
                Wake::Unseated => match (self.table.hall.seats.parting(), self.game.suspend()) {
                    (Some(Parting::Suspend), Some(game)) => {
                        return Box::pin(suspend(self.table, game)).await;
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
            Letter::Chat(_) | Letter::Request(_, Intent::Text(_), _)
        );
        if is_timed && self.table.outbox.awaits_receipt() && self.held.len() < INBOX {
            return self.held.push_back(mail);
        }
        match mail.letter {
            Letter::Chat(chat) => self.hear(&chat),
            Letter::Noise(_) => self.table.outbox.count_message(),
            Letter::Request(caller, intent, reply) => self.serve(&caller, intent, reply),
            Letter::Recall(recall) if recall.concerns(&self.table.terms) => {
                self.stop(Stop::Interrupted)
            }
            Letter::Recall(_) | Letter::Whisper(_) => {}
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
        self.table.outbox.count_message();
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
            Err(refusal) => {
                self.table
                    .outbox
                    .remark(view::refusal_to(player, self.table.terms.lang, &refusal))
            }
        }
    }

    fn serve(&mut self, caller: &Caller, intent: Intent, reply: Reply) {
        let lang = caller.lang;
        let played = |input| Move {
            player: &caller.player,
            moderator: caller.moderator,
            at: caller.at,
            input,
        };
        let happened = match &intent {
            Intent::Start => return self.table.say_busy(caller, reply),
            Intent::Press { step, .. } if *step != self.game.step() => Err(Refusal::Stale),
            Intent::Press {
                act: Act::OpenForm, ..
            } => {
                match self
                    .game
                    .form(caller.player.id, &self.table.frame(self.game.step(), lang))
                {
                    Ok(form) => return reply.send(Response::Form(form)),
                    Err(refusal) => Err(refusal),
                }
            }
            Intent::Stop
            | Intent::Press {
                act: Act::GiveUp, ..
            } => {
                let why = self.table.check_may_stop(caller, self.game.co_host());
                why.map(|why| Some(self.game.stop(why)))
            }
            Intent::Text(text)
            | Intent::Press {
                act: Act::Text(_),
                text,
                ..
            } => self.make(played(Input::Text(text))),
            Intent::Press { act, .. } => self.make(played(Input::Press(*act))),
        };
        match happened.and_then(|event| event.ok_or(Refusal::Stale)) {
            Ok(event) => self.present(event, Some(Mover { reply, lang })),
            Err(refusal) => reply.aside(view::refusal(lang, &refusal)),
        }
    }

    fn make(&mut self, played: Move<'_>) -> Result<Option<G::Event>, Refusal> {
        let event = self.game.play(played)?;
        let is_move = |event| !played.input.is_chat() || G::is_more_than_talk(event);
        if event.as_ref().is_some_and(is_move) {
            self.table.last_move = played.at;
        }
        Ok(event)
    }

    fn expire(&mut self) {
        if let Some(event) = self.game.expire() {
            self.present(event, None);
        }
    }

    fn stop(&mut self, why: Stop) {
        self.ending = Some((self.game.stop(why), None));
    }

    fn scene(&self, event: G::Event, mover: Option<&Mover>) -> Scene {
        let reader = mover.map_or(self.table.terms.lang, |mover| mover.lang);
        self.game
            .scene(event, &self.table.frame(self.game.step(), reader))
    }

    fn present(&mut self, event: G::Event, mut mover: Option<Mover>) {
        if self.game.is_over() {
            self.ending = Some((event, mover));
            return;
        }
        let answer = G::class_answer(&event);
        let Scene { update, aside } = self.scene(event, mover.as_ref());
        if let Some(aside) = aside
            && let Some(mover) = mover.take()
        {
            match answer {
                Some((student, answer)) => self.save_then_tell(student, answer, aside, mover),
                None => mover.reply.aside(aside),
            }
        }
        if let Some(update) = update {
            self.table
                .outbox
                .show(update, mover.map(|mover| mover.reply));
        }
    }

    fn save_then_tell(&self, student: Player, answer: Answer, aside: Screen, mover: Mover) {
        let Table { hall, terms, .. } = &self.table;
        let Some(test) = terms.test else {
            return mover.reply.aside(aside);
        };
        let (store, space) = (hall.store.clone(), terms.space());
        mover.reply.expect_private();
        hall.spawn(async move {
            mover.reply.aside(
                match store.save_live_answer(space, test, student, answer).await {
                    Ok(()) => aside,
                    Err(error) => view::refusal(mover.lang, &error.into()),
                },
            );
        });
    }

    async fn finish(mut self, event: G::Event, mover: Option<Mover>) {
        let hall = Arc::clone(&self.table.hall);
        let _busy = hall.busy.token();
        self.table.seat.leave();
        self.held.drain(..).for_each(|mail| mail.letter.turn_away());
        if let Some(missed) = self.game.retry() {
            let weight = weight_of(&missed.cards);
            hall.materials
                .put(DeckRef::Missed(self.table.terms.id), missed, weight);
        }

        // In a task of its own, the save goes on for as long as the database needs.
        let (store, terms) = (hall.store.clone(), self.table.terms.clone());
        let (outcome, now) = (self.game.outcome(), self.table.clock.now());
        let save = hall.tasks.spawn(async move {
            let saved = store.save_game(terms, outcome, now).await;
            saved.inspect_err(|error| tracing::error!("a result is lost: {error}"))
        });
        let saving = match tokio::time::timeout(SAVING_TIME, save).await {
            Ok(Ok(Ok(bests))) => Saving::Done(bests),
            Ok(_) => Saving::Failed,
            Err(_) => Saving::Delayed,
        };

        if let Some(mut update) = self.scene(event, mover.as_ref()).update {
            conclude(&mut update.screen, &self.table.terms, &saving);
            self.table
                .outbox
                .show(update, mover.map(|mover| mover.reply));
        }
        self.table.outbox.flush().await;
    }
}

async fn suspend(mut table: Table, game: Suspended) {
    let id = table.terms.id;
    let saved = match serde_json::to_string(&Saved {
        terms: table.terms,
        game,
    }) {
        Ok(state) => table
            .hall
            .store
            .suspend_game(id, &state)
            .await
            .map_err(|error| error.to_string()),
        Err(error) => Err(error.to_string()),
    };
    if let Err(error) = saved {
        tracing::error!("cannot suspend a game: {error}");
    }
    table.outbox.flush().await;
}

//! Holds a channel while player 2 chooses a hangman word, then starts the game.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;

use super::mail::{Chat, Intent, Letter};
use super::outbox::Report;
use super::table::{Table, Wake};
use crate::front::{Reply, Response};
use crate::game::hangman::{Hangman, read_set_word};
use crate::model::{Act, Caller, Player, Refusal, Time};
use crate::view;
use crate::view::decks::Findings;
use crate::view::games::Placement;
use crate::view::games::invitation::{self as screens, Dm, Failure};

const LAPSE: Duration = Duration::from_mins(3);
const COOLDOWN: Duration = Duration::from_mins(10);
/// No game has this step, so an invitation's buttons stop working once the word is set.
const STEP: u32 = 0;

struct Invitation {
    table: Table,
    setter: Player,
    lapses: Time,
}

/// How an invitation ended, and who is owed an answer.
type Ending = (Result<Hangman, Failure>, Option<Reply>);

pub fn invite(mut table: Table, setter: Player, reply: Reply) {
    if !table.seat.invite(setter.id) {
        return reply.aside(view::refusal(
            table.terms.lang,
            &Refusal::AlreadyInvited(setter),
        ));
    }
    let (hall, now) = (Arc::clone(&table.hall), table.clock.now());
    let cooldown = hall.cooldowns.get(&(table.terms.starter.id, setter.id));
    let dm = if cooldown.is_some_and(|until| now < until) {
        Dm::Withheld
    } else {
        Dm::Sent
    };
    let mut invitation = Invitation {
        table,
        setter,
        lapses: now + LAPSE,
    };
    invitation.show_waiting(dm, Some(reply));
    hall.tasks.spawn(invitation.run(dm));
}

impl Invitation {
    async fn run(mut self, dm: Dm) {
        let (word, reply) = self.await_word(dm).await;
        let Self {
            mut table, setter, ..
        } = self;
        table.seat.end_invitation();
        table.last_move = table.clock.now();
        let failure = match word {
            Ok(game) => return table.open(game, reply, Findings::default()),
            Err(failure) => failure,
        };
        table.seat.leave();
        let pair = (table.terms.starter.id, setter.id);
        table
            .hall
            .cooldowns
            .put(pair, table.clock.now() + COOLDOWN, 1);
        let screen = screens::failed(&setter, failure, &table.frame(STEP, table.terms.lang));
        table.outbox.show(Placement::Board.of(screen), reply);
        table.outbox.flush().await;
    }

    async fn await_word(&mut self, dm: Dm) -> Ending {
        let hall = Arc::clone(&self.table.hall);
        let request = screens::request(&self.table.frame(STEP, self.table.terms.lang));
        let whisper = (dm == Dm::Sent).then(|| hall.front.whisper(self.setter.id, &request));
        let mut whisper = pin!(OptionFuture::from(whisper).fuse());
        loop {
            let wake = tokio::select! {
                biased;
                Some(Err(_)) = &mut whisper => {
                    self.show_waiting(Dm::Closed, None);
                    continue;
                }
                wake = self.table.wait(self.lapses) => wake,
            };
            let ending = match wake {
                Wake::Mail(mail) => self.read(mail.letter),
                Wake::Due => Some((Err(Failure::Lapsed), None)),
                Wake::Unseated | Wake::Report(Report::Lost) => {
                    Some((Err(Failure::Cancelled), None))
                }
                Wake::Report(Report::Shown(_)) => None,
            };
            if let Some(ending) = ending {
                return ending;
            }
        }
    }

    fn show_waiting(&mut self, dm: Dm, reply: Option<Reply>) {
        let frame = self.table.frame(STEP, self.table.terms.lang);
        let screen = screens::waiting(&self.setter, dm, self.lapses, &frame);
        self.table.outbox.show(Placement::Board.of(screen), reply);
    }

    fn game_on(&self, text: &str) -> Result<Hangman, Refusal> {
        let (secret, hint) = read_set_word(text, &self.table.hall.blocklist)?;
        Ok(Hangman::new(
            secret,
            hint,
            self.table.terms.starter.id,
            Some(self.setter.clone()),
        ))
    }

    fn read(&mut self, letter: Letter) -> Option<Ending> {
        match letter {
            Letter::Chat(_) | Letter::Noise(_) => self.table.outbox.count_message(),
            Letter::Recall(_) => {}
            Letter::Whisper(chat) => return self.read_dm(&chat).map(|game| (Ok(game), None)),
            Letter::Request(caller, intent, reply) => return self.serve(&caller, intent, reply),
        }
        None
    }

    fn read_dm(&self, chat: &Chat) -> Option<Hangman> {
        let (game, lang) = (self.game_on(&chat.text), self.table.terms.lang);
        let answer = match &game {
            Ok(_) => screens::thanks(&self.table.frame(STEP, lang)),
            Err(refusal) => view::refusal(lang, refusal),
        };
        let (front, dm) = (Arc::clone(&self.table.hall.front), chat.place.channel);
        self.table
            .hall
            .spawn(async move { front.post(dm, &answer).map(drop).await });
        game.ok()
    }

    fn serve(&self, caller: &Caller, intent: Intent, reply: Reply) -> Option<Ending> {
        let word = match intent {
            Intent::Start => {
                self.table.say_busy(caller, reply);
                return None;
            }
            Intent::Stop => {
                let allowed = self.table.check_may_stop(caller, Some(self.setter.id));
                allowed.map(|_| Err(Failure::Cancelled))
            }
            Intent::Text(_) => Err(Refusal::NotStarted),
            Intent::Press { .. } if caller.player.id != self.setter.id => {
                Err(Refusal::OnlySetter(self.setter.clone()))
            }
            Intent::Press {
                act: Act::Decline, ..
            } => Ok(Err(Failure::Declined)),
            Intent::Press {
                act: Act::Text(_),
                text,
                ..
            } => self.game_on(&text).map(Ok),
            Intent::Press { .. } => {
                reply.send(Response::Form(screens::form(
                    &self.table.frame(STEP, caller.lang),
                )));
                return None;
            }
        };
        match word {
            Ok(word) => Some((word, Some(reply))),
            Err(refusal) => {
                reply.aside(view::refusal(caller.lang, &refusal));
                None
            }
        }
    }
}

//! Holds a channel while player 2 chooses a hangman word, then starts the game.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;

use super::screens::channel_busy;
use super::screens::invitation::{self as screens, Failure};
use super::{Call, Frame, open, words};
use crate::front::{Reply, Response};
use crate::game::Act;
use crate::game::hangman::Hangman;
use crate::import::Findings;
use crate::model::{Caller, ChannelId, Player, Refusal, Time};
use crate::render::{self, Screen};
use crate::session::{Chat, Gesture, Mail, Notice, Placement, Session, Wake};

const LAPSE: Duration = Duration::from_mins(3);
const COOLDOWN: Duration = Duration::from_mins(10);
/// No game has this step, so an invitation's buttons stop working once the word is set.
const STEP: u32 = 0;

struct Invitation {
    /// The call that started the invitation.
    call: Call,
    session: Session,
    setter: Player,
    lapses: Time,
}

/// How an invitation ended, and who is owed an answer.
type Ending = (Result<Hangman, Failure>, Option<Reply>);

pub fn invite(call: Call, mut session: Session, setter: Player, reply: Reply) {
    if !session.invite(setter.id) {
        return reply.refuse(call.lang(), &Refusal::AlreadyInvited(setter));
    }
    let tasks = call.services.tasks.clone();
    let now = session.now();
    let pair = (session.settings.starter.id, setter.id);
    let quiet_until = call.state.cooldowns.get(&pair);
    let may_whisper = quiet_until.is_none_or(|until| now >= until);
    let mut invitation = Invitation {
        call,
        session,
        setter,
        lapses: now + LAPSE,
    };
    let screen = screens::waiting(&invitation.setter, invitation.lapses, &invitation.frame());
    let update = Placement::Board.of(screen);
    invitation.session.show(update, Some(reply));
    tasks.spawn_game(invitation.run(may_whisper));
}

impl Invitation {
    async fn run(mut self, may_whisper: bool) {
        let (word, reply) = self.await_word(may_whisper).await;
        let failure = match word {
            Ok(game) => {
                let services = &self.call.services;
                return open(services, self.session, game, reply, Findings::default());
            }
            Err(failure) => failure,
        };
        let pair = (self.session.settings.starter.id, self.setter.id);
        let quiet_until = self.session.now() + COOLDOWN;
        self.call.state.cooldowns.put(pair, quiet_until, 1);
        let screen = screens::failed(&self.setter, failure, &self.frame());
        self.session.show(Placement::Board.of(screen), reply);
        self.session.close().await;
    }

    fn frame(&self) -> Frame<'_> {
        Frame {
            services: &self.call.services,
            settings: &self.session.settings,
            step: STEP,
            reader: self.session.settings.lang,
            now: self.session.now(),
        }
    }

    async fn await_word(&mut self, may_whisper: bool) -> Ending {
        let front = Arc::clone(&self.call.services.front);
        let request = screens::request(&self.frame());
        let whisper = may_whisper.then(|| front.whisper(self.setter.id, &request));
        let mut whisper = pin!(OptionFuture::from(whisper).fuse());
        loop {
            let wake = tokio::select! {
                biased;
                Some(Err(_)) = &mut whisper => {
                    self.ping();
                    continue;
                }
                wake = self.session.wait(self.lapses) => wake,
            };
            let ending = match wake {
                Wake::Mail(envelope) => self.read(envelope.mail),
                Wake::Due => Some((Err(Failure::Lapsed), None)),
                Wake::Unseated(_) | Wake::Notice(Notice::Lost(_)) => {
                    Some((Err(Failure::Cancelled), None))
                }
                Wake::Notice(Notice::Shown(_)) => None,
            };
            if let Some(ending) = ending {
                return ending;
            }
        }
    }

    /// For closed DMs. The ping is a message of its own, since an edit notifies nobody.
    fn ping(&mut self) {
        let screen = screens::ping(&self.setter, &self.frame());
        self.session.count_message();
        self.post(self.session.settings.place.channel, screen);
    }

    fn post(&self, channel: ChannelId, screen: Screen) {
        let front = Arc::clone(&self.call.services.front);
        let post = async move { front.post(channel, &screen).map(drop).await };
        self.call.services.tasks.spawn(post);
    }

    fn game_on(&self, text: &str) -> Result<Hangman, Refusal> {
        words::duel(&self.call, &self.session.settings, &self.setter, text)
    }

    fn read(&mut self, mail: Mail) -> Option<Ending> {
        match mail {
            Mail::Chat(_) | Mail::Noise(_) => self.session.count_message(),
            Mail::Interrupt(..) => {}
            Mail::Dm(chat) => return self.read_dm(&chat).map(|game| (Ok(game), None)),
            Mail::Request(caller, gesture, reply) => return self.serve(&caller, gesture, reply),
        }
        None
    }

    fn read_dm(&self, chat: &Chat) -> Option<Hangman> {
        let game = self.game_on(&chat.text);
        let lang = self.session.settings.lang;
        let answer = match &game {
            Ok(game) => screens::receipt(game, &self.frame()),
            Err(refusal) => render::refusal(lang, refusal),
        };
        self.post(chat.place.channel, answer);
        game.ok()
    }

    fn serve(&self, caller: &Caller, gesture: Gesture, reply: Reply) -> Option<Ending> {
        let word = match gesture {
            Gesture::Start => {
                let board = self.session.board();
                reply.aside(channel_busy(caller.lang, &self.session.settings, board));
                return None;
            }
            Gesture::Stop => {
                let allowed = self.session.check_may_stop(caller, Some(self.setter.id));
                allowed.map(|_| Err(Failure::Cancelled))
            }
            Gesture::Text(_) => Err(Refusal::NotStarted),
            Gesture::Press { .. } if caller.player.id != self.setter.id => {
                Err(Refusal::OnlySetter(self.setter.clone()))
            }
            Gesture::Press { act, text, .. } => match act {
                Act::Decline => Ok(Err(Failure::Declined)),
                Act::Text(_) => self.game_on(&text).map(Ok),
                _ => {
                    let control = self.frame().control(Act::Text(0));
                    reply.send(Response::Form(screens::form(caller.lang, control)));
                    return None;
                }
            },
        };
        match word {
            Ok(word) => Some((word, Some(reply))),
            Err(refusal) => {
                reply.refuse(caller.lang, &refusal);
                None
            }
        }
    }
}

//! Routes what a front end hears to whatever deals with it.

mod complete;
mod decks;
mod errands;
mod library;
mod mydata;
mod recent;
mod review;
mod start;

use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

pub use complete::Completion;

use crate::class::Classes;
use crate::front::{Front, Reply};
use crate::model::{Caller, Command, Control, DeckRef, DraftId, Refusal, Setup};
use crate::session::{Hall, Intent};
use crate::shelf::{Shelf, lock};
use crate::store::Store;
use crate::view;
use crate::wordlist::Wordlists;
use errands::Work;

/// Games, unsaved results and requests in progress. Beyond this, new work is refused.
const MAX_TASKS: usize = 50_000;
const KEPT_DRAFTS_BYTES: usize = 32 << 20;

#[derive(Debug)]
pub enum Request {
    Command(Command),
    /// With the texts of a form's boxes, or a menu's choice.
    Press(Control, Vec<String>),
    Complete(Completion),
}

/// What the application is made from, apart from its front end.
pub struct Resources {
    pub store: Store,
    pub words: Wordlists,
    pub zone: TimeZone,
    pub rng: StdRng,
}

pub struct App {
    pub hall: Arc<Hall>,
    store: Store,
    words: Wordlists,
    classes: Classes,
    recent: recent::Recent,
    drafts: Shelf<DraftId, decks::Draft>,
    rng: Mutex<StdRng>,
}

impl App {
    pub fn new(
        Resources {
            store,
            words,
            zone,
            rng,
        }: Resources,
        front: Arc<dyn Front>,
    ) -> Arc<Self> {
        Arc::new(Self {
            hall: Hall::new(
                store.clone(),
                Arc::clone(&front),
                Arc::clone(&words.blocklist),
            ),
            classes: Classes::new(store.clone(), front, zone),
            store,
            words,
            recent: recent::Recent::new(),
            drafts: Shelf::new(KEPT_DRAFTS_BYTES),
            rng: Mutex::new(rng),
        })
    }

    /// Never waits, so that games get their moves in the order of the calls.
    pub fn handle(
        self: &Arc<Self>,
        caller: Caller,
        request: Result<Request, Refusal>,
        reply: Reply,
    ) {
        let request = match request {
            Ok(request) => request,
            Err(refusal) => return reply.aside(view::refusal(caller.lang, &refusal)),
        };
        if !matches!(&request, Request::Command(command) if !command.is_private()) {
            reply.expect_private();
        }
        let seats = &self.hall.seats;
        match request {
            Request::Command(Command::Move(text)) => {
                seats.request(caller, Intent::Text(text), reply)
            }
            Request::Command(Command::Stop) => seats.request(caller, Intent::Stop, reply),
            Request::Press(Control::Move { game, step, act }, texts) => {
                let text = first(texts);
                seats.request(
                    caller,
                    Intent::Press {
                        game,
                        step,
                        act,
                        text,
                    },
                    reply,
                );
            }
            _ if self.hall.tasks.len() >= MAX_TASKS => {
                reply.aside(view::refusal(caller.lang, &Refusal::Overloaded))
            }
            Request::Command(Command::Start(setup)) | Request::Press(Control::Start(setup), _) => {
                self.start(caller, setup, reply);
            }
            Request::Command(Command::QuizOnFile(upload, mode, asking)) => {
                self.start_on_file(caller, upload, mode, asking, reply);
            }
            Request::Press(Control::PickDeck(mode, asking), texts) => {
                self.start(
                    caller,
                    Setup::Quiz(DeckRef::Named(first(texts)), mode, asking),
                    reply,
                );
            }
            Request::Press(Control::Again(setup), _) => self.start_again(caller, setup, reply),
            Request::Command(Command::Errand(errand))
                if errand.leads_to_channel_game() && seats.is_taken(caller.place.channel) =>
            {
                seats.request(caller, Intent::Start, reply);
            }
            Request::Command(Command::Errand(errand)) => {
                self.take_on(caller, Work::Run(Box::new(errand)), reply)
            }
            Request::Press(Control::Errand(act), texts) => {
                self.take_on(caller, Work::Press(act, texts), reply)
            }
            Request::Complete(completion) => {
                self.take_on(caller, Work::Complete(completion), reply)
            }
        }
    }

    /// A generator of its own for one game, so that one seed fixes a whole run.
    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *lock(&self.rng))
    }

    fn random_id(&self) -> i64 {
        lock(&self.rng).random()
    }
}

/// A menu's choice, or the text of a form with one box.
fn first(texts: Vec<String>) -> String {
    texts.into_iter().next().unwrap_or_default()
}

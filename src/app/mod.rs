//! Routes what a front end hears to whatever deals with it.

mod complete;
mod decks;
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

use crate::class::{Asked, Classes};
use crate::front::{Front, Reply, Response};
use crate::game::quiz::Response as Given;
use crate::model::class::Feedback;
use crate::model::standing::Filter;
use crate::model::{
    Caller, ClassCommand, Command, Control, DeckRef, DraftId, QuestionAct, Refusal, Screen, Setup,
};
use crate::session::{Hall, Intent};
use crate::shelf::{Shelf, lock};
use crate::store::Store;
use crate::wordlist::Wordlists;
use crate::{board, view};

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

/// An answer that is worked out in a task, before it is known how it must be sent.
enum Served {
    Public(Screen),
    /// In place of the last screen, where that was private too.
    Private(Screen),
    Other(Response),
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
            hall: Hall::new(store.clone(), front, Arc::clone(&words.blocklist)),
            classes: Classes::new(store.clone(), zone),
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
            request => self
                .hall
                .spawn(Arc::clone(self).serve(caller, request, reply)),
        }
    }

    /// A generator of its own for one game, so that one seed fixes a whole run.
    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *lock(&self.rng))
    }

    fn random_id(&self) -> i64 {
        lock(&self.rng).random()
    }

    async fn serve(self: Arc<Self>, caller: Caller, request: Request, reply: Reply) {
        let served = match request {
            Request::Command(command) => self.run(&caller, command).await,
            Request::Press(control, texts) => self.press(&caller, control, texts).await,
            Request::Complete(completion) => {
                let suggestions = self.suggest(&caller, &completion).await.unwrap_or_default();
                Ok(Served::Other(Response::Suggestions(suggestions)))
            }
        };
        match served {
            Ok(Served::Public(screen)) => reply.send(Response::Public(Arc::new(screen))),
            Ok(Served::Private(screen)) => reply.carry_on(screen),
            Ok(Served::Other(response)) => reply.send(response),
            Err(refusal) => reply.aside(view::refusal(caller.lang, &refusal)),
        }
    }

    async fn run(&self, caller: &Caller, command: Command) -> Result<Served, Refusal> {
        let (lang, store) = (caller.lang, &self.store);
        let shown = if command.is_private() {
            Served::Private
        } else {
            Served::Public
        };
        Ok(shown(match command {
            Command::Deck(command) => return self.manage_decks(caller, command).await,
            Command::QuizMenu(mode, asking) => {
                let decks = self.offered_decks(caller, library::Use::Play).await?;
                view::games::menus::decks(
                    lang,
                    decks.into_iter().map(|deck| deck.value).collect(),
                    mode,
                    asking,
                )
            }
            Command::TypingMenu(pace) => {
                self.hall.front.check_chat(caller.place).await?;
                view::games::menus::difficulties(lang, pace)
            }
            Command::Review { export: false } => review::begin(store, caller).await?,
            Command::Review { export: true } => review::export(store, caller).await?,
            Command::Leaderboard(None, filter) => board::overview(store, caller, &filter).await?,
            Command::Leaderboard(Some(game), filter) => {
                board::page(store, caller, game, &filter, 0).await?
            }
            Command::Stats(player) => board::stats(store, caller, player).await?,
            Command::Help => view::personal::help(lang),
            Command::Class(command, test) => self.teach(caller, command, test.as_deref()).await?,
            Command::ExportMyData => mydata::export(store, caller).await?,
            Command::DeleteMyData => view::personal::confirm_erase(lang),
            // `handle` has sent these to a game.
            Command::Start(_) | Command::QuizOnFile(..) | Command::Move(_) | Command::Stop => {
                return Err(Refusal::Fault);
            }
        }))
    }

    async fn teach(
        &self,
        caller: &Caller,
        command: ClassCommand,
        test: Option<&str>,
    ) -> Result<Screen, Refusal> {
        let (classes, test) = (&self.classes, self.classes.find(caller, test));
        match command {
            ClassCommand::Assign(new) => {
                let purpose = match new.feedback {
                    Feedback::Now => library::Use::Teach,
                    Feedback::Later => library::Use::Manage,
                };
                let (_, paper) = self
                    .paper(
                        caller,
                        &DeckRef::Named(new.deck.clone()),
                        purpose,
                        new.asking,
                    )
                    .await?;
                classes.assign(caller, &new, paper).await
            }
            ClassCommand::Report => classes.report(caller, test.await?).await,
            ClassCommand::Accept { prompt, answer } => {
                classes.accept(caller, &test.await?, &prompt, &answer).await
            }
            ClassCommand::Close => classes.close(caller, &test.await?).await,
            ClassCommand::Release => classes.release(caller, &test.await?).await,
            ClassCommand::Allow {
                student,
                due,
                retake,
            } => {
                classes
                    .allow(caller, &test.await?, student, due.as_deref(), retake)
                    .await
            }
            ClassCommand::Grades { since } => classes.grades(caller, since.as_deref()).await,
        }
    }

    async fn press(
        &self,
        caller: &Caller,
        control: Control,
        texts: Vec<String>,
    ) -> Result<Served, Refusal> {
        let store = &self.store;
        let form = |form| Ok(Served::Other(Response::Form(form)));
        Ok(Served::Private(match control {
            Control::Deck(act) => self.press_deck(caller, act, texts).await?,
            Control::StartTest(test) => self.classes.start(caller, test).await?,
            Control::Question {
                test,
                attempt,
                card,
                act,
            } => {
                let asked = Asked {
                    test,
                    attempt,
                    card,
                };
                match given(act, &first(texts)) {
                    Some(given) => self.classes.answer(caller, asked, given).await?,
                    None => return form(self.classes.form(caller, asked).await?),
                }
            }
            Control::Review { card, reviews, act } => {
                let card = review::find(store, caller, card, reviews).await?;
                match given(act, &first(texts)) {
                    Some(given) => review::answer(store, caller, &card, given).await?,
                    None => return form(view::personal::review_form(caller.lang, &card)),
                }
            }
            Control::Page {
                board,
                period,
                difficulty,
                deck,
                page,
            } => {
                let deck = match deck {
                    Some(fingerprint) => Some(board::deck_with(store, caller, fingerprint).await?),
                    None => None,
                };
                let screen = board::page(
                    store,
                    caller,
                    board,
                    &Filter {
                        period,
                        difficulty,
                        deck,
                    },
                    page,
                )
                .await?;
                return Ok(Served::Other(Response::Update(Arc::new(screen))));
            }
            Control::Erase => mydata::erase(store, caller).await?,
            Control::Cancel => view::decks::cancelled(caller.lang),
            // `handle` has sent these to a game.
            Control::Move { .. }
            | Control::Start(_)
            | Control::Again(_)
            | Control::PickDeck(..) => return Err(Refusal::Fault),
        }))
    }
}

fn first(texts: Vec<String>) -> String {
    texts.into_iter().next().unwrap_or_default()
}

/// `None` for the press that only opens the form.
fn given(act: QuestionAct, text: &str) -> Option<Given<'_>> {
    match act {
        QuestionAct::OpenForm => None,
        QuestionAct::Text => Some(Given::Typed(text)),
        QuestionAct::Skip => Some(Given::Skipped),
        QuestionAct::Choose(choice) => Some(Given::Chose(choice)),
    }
}

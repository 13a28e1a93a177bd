//! Requests that no game deals with. Each gets a task, since most wait for the database.

use std::sync::Arc;

use super::library::Use;
use super::{App, Completion, first, mydata, review};
use crate::class::Asked;
use crate::front::{Reply, Response};
use crate::game::quiz::Given;
use crate::model::class::Feedback;
use crate::model::standing::Filter;
use crate::model::{
    Caller, ClassCommand, DeckRef, Errand, ErrandAct, NewTest, QuestionAct, Refusal,
};
use crate::render::Screen;
use crate::{board, view};

pub enum Work {
    Run(Box<Errand>),
    Press(ErrandAct, Vec<String>),
    Complete(Completion),
}

pub enum Served {
    Public(Screen),
    /// In place of the last screen, where that was private too.
    Private(Screen),
    Other(Response),
}

impl App {
    pub(super) fn take_on(self: &Arc<Self>, caller: Caller, work: Work, reply: Reply) {
        let app = Arc::clone(self);
        self.hall.spawn(async move {
            let served = match work {
                Work::Run(errand) => app.run(&caller, *errand).await,
                Work::Press(act, texts) => app.press(&caller, act, texts).await,
                Work::Complete(completion) => {
                    let suggestions = app.suggest(&caller, &completion).await.unwrap_or_default();
                    Ok(Served::Other(Response::Suggestions(suggestions)))
                }
            };
            match served {
                Ok(Served::Public(screen)) => {
                    app.hall.seats.hear_noise(caller.place.channel, caller.at);
                    reply.send(Response::Public(Arc::new(screen)));
                }
                Ok(Served::Private(screen)) => reply.carry_on(screen),
                Ok(Served::Other(response)) => reply.send(response),
                Err(refusal) => reply.aside(view::refusal(caller.lang, &refusal)),
            }
        });
    }

    async fn run(&self, caller: &Caller, errand: Errand) -> Result<Served, Refusal> {
        let (lang, store) = (caller.lang, &self.store);
        let shown = if errand.is_private() {
            Served::Private
        } else {
            Served::Public
        };
        Ok(shown(match errand {
            Errand::Deck(command) => return self.manage_decks(caller, command).await,
            Errand::QuizMenu(mode, asking) => {
                let names = self.offered_decks(caller, Use::Play).await?;
                view::games::menus::decks(lang, names, mode, asking)
            }
            Errand::TypingMenu(pace) => {
                self.hall.front.check_chat(caller.place).await?;
                view::games::menus::difficulties(lang, pace)
            }
            Errand::Review { export: false } => review::begin(store, caller).await?,
            Errand::Review { export: true } => review::export(store, caller).await?,
            Errand::Leaderboard(None, filter) => board::overview(store, caller, &filter).await?,
            Errand::Leaderboard(Some(game), filter) => {
                board::page(store, caller, game, &filter, 0).await?
            }
            Errand::Stats(player) => board::stats(store, caller, player).await?,
            Errand::Help => view::personal::help(lang),
            Errand::Class(command, test) => self.teach(caller, command, test.as_deref()).await?,
            Errand::ExportMyData => mydata::export(store, caller).await?,
            Errand::DeleteMyData => view::personal::confirm_erase(lang),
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
            ClassCommand::Assign(new) => self.assign(caller, new).await,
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

    async fn assign(&self, caller: &Caller, new: NewTest) -> Result<Screen, Refusal> {
        let is_exam = new.feedback == Feedback::Later;
        let purpose = if is_exam { Use::Manage } else { Use::Teach };
        let (_, paper) = self
            .paper(
                caller,
                &DeckRef::Named(new.deck.clone()),
                purpose,
                new.asking,
            )
            .await?;
        let deck = paper.material.name.clone();
        let posted = self.classes.assign(caller, &new, paper).await?;
        if is_exam {
            self.hall.seats.recall_deck(caller, &deck);
        }
        Ok(posted)
    }

    async fn press(
        &self,
        caller: &Caller,
        act: ErrandAct,
        texts: Vec<String>,
    ) -> Result<Served, Refusal> {
        let store = &self.store;
        let form = |form| Ok(Served::Other(Response::Form(form)));
        Ok(Served::Private(match act {
            ErrandAct::Deck(act) => self.press_deck(caller, act, texts).await?,
            ErrandAct::StartTest(test) => self.classes.start(caller, test).await?,
            ErrandAct::Question {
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
            ErrandAct::Review { card, reviews, act } => {
                let card = review::find(store, caller, card, reviews).await?;
                match given(act, &first(texts)) {
                    Some(given) => review::answer(store, caller, &card, given).await?,
                    None => return form(view::personal::review_form(caller.lang, &card)),
                }
            }
            ErrandAct::Page {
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
                let filter = Filter {
                    period,
                    difficulty,
                    deck,
                };
                let screen = board::page(store, caller, board, &filter, page).await?;
                return Ok(Served::Other(Response::Update(Arc::new(screen))));
            }
            ErrandAct::Erase => mydata::erase(store, &self.classes, caller).await?,
            ErrandAct::Cancel => view::decks::cancelled(caller.lang),
        }))
    }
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

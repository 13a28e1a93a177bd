//! The controls that begin, go through, open and forget a course.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::list::ShowList;
use super::page::PageRef;
use super::screens::progress;
use super::session::{Session, Style};
use super::step::{Act, Step};
use super::syllabus::Syllabus;
use crate::card::{DeckRef, Identity, Part};
use crate::command::{Call, Handler, Show};
use crate::feature::confirm::Question;
use crate::front::Audience;
use crate::model::{CourseId, Lang, Refusal, control};
use crate::render::text::{dotted, label};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::school::Test;
use crate::service::library::{Use, positions_in};
use crate::store::StoreError;

control! {
    name: "begin-course";
    /// "Learn" or "Cards", on a deck.
    #[derive(Clone, Debug)]
    pub struct Learn {
        pub deck: DeckRef,
        pub reversed: bool,
        /// `None` for the learner's usual style.
        pub style: Option<Style>,
    }
}

impl Handler for Learn {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let caller = &call.caller;
        let library = &call.services.library;
        let (whole, part) = self.deck.split();
        let deck = library
            .unchecked(caller, whole, Use::Study, self.reversed)
            .await?;
        part.map(|part| positions_in(caller.lang, &deck, part))
            .transpose()?;
        call.services.catch_up(caller).await?;
        let store = call.store().begin().await?;
        store.note_name(caller.space(), &caller.player).await?;
        let course = store.begin_course(caller.player.id, &deck).await?;
        store.commit().await?;
        let style = self.style.unwrap_or(usual_style(call).await?);
        let reach = part.map_or(Reach::Deck, Reach::Part);
        InCourse::new(course, reach, Session::learning(style))
            .run(call)
            .await
    }
}

/// The way that the caller last learnt.
pub async fn usual_style(call: &Call) -> Result<Style, StoreError> {
    Ok(match call.store().flips(call.caller.player.id).await? {
        true => Style::Flipping,
        false => Style::Typing,
    })
}

pub fn learn_button(lang: Lang, deck: DeckRef, reversed: bool, listen: bool) -> Button {
    let learn = Learn {
        deck,
        reversed,
        style: listen.then_some(Style::Dictation),
    };
    Button::main(t!(lang, "button-learn"), learn)
}

pub fn learn_for_test(lang: Lang, test: &Test) -> Button {
    learn_button(lang, test.deck.reference(), test.deck.reversed, test.listen)
}

/// "Learn", for a test whose marks the caller may see. Of a hidden or removed deck it gives only
/// what they have missed, and so is `None` if that is nothing.
pub async fn button_for_test(call: &Call, test: &Test) -> Result<Option<Button>, Refusal> {
    let caller = &call.caller;
    let library = &call.services.library;
    let deck = &test.deck;
    let opened = library.unchecked(caller, &deck.source, Use::Study, deck.reversed);
    if opened.await.is_ok() {
        return Ok(Some(learn_for_test(caller.lang, test)));
    }
    call.services.catch_up(caller).await?;
    let course = call.store().find_course(caller.player.id, deck).await?;
    let session = Session::review(usual_style(call).await?);
    let control = |course| InCourse::new(course, Reach::Deck, session);
    Ok(course.map(|course| Button::main(t!(caller.lang, "button-learn"), control(course))))
}

/// How far a session goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Reach {
    Deck,
    Part(Part),
    /// The session leads on to the next deck with cards that are due.
    EveryDeck,
}

control! {
    name: "lesson";
    #[derive(Clone, Debug)]
    pub struct InCourse {
        course: CourseId,
        reach: Reach,
        step: Step,
    }
}

impl InCourse {
    pub fn new(course: CourseId, reach: Reach, step: impl Into<Step>) -> Self {
        Self {
            course,
            reach,
            step: step.into(),
        }
    }
}

impl Handler for InCourse {
    fn audience(&self) -> Audience {
        self.step.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let mut lesson = Lesson::open(call, self.course, self.reach).await?;
        lesson.check_not_sealed()?;
        let style = self.step.session.style;
        if matches!(self.step.act, Act::Next)
            && style != Style::Dictation
            && style != usual_style(call).await?
        {
            call.store()
                .set_flips(call.caller.player.id, style == Style::Flipping)
                .await?;
        }
        self.step.take(&mut lesson).await
    }
}

control! {
    name: "open-course";
    /// Shows the page of a course's deck.
    #[derive(Clone, Copy, Debug)]
    pub struct OpenCourse(pub CourseId);
}

impl Handler for OpenCourse {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let lesson = Lesson::open(call, self.0, Reach::Deck).await?;
        if let Some(deck) = lesson.open_deck() {
            let page = PageRef::first(deck.reference(), deck.reversed);
            return ShowList(page, false).run(call).await;
        }
        // A hidden or removed deck has no list to show.
        let name = format!("**{}**", label(&lesson.subject().0));
        let body = dotted([name, progress(lang, lesson.progress().await?)]);
        let session = |style| InCourse::new(self.0, Reach::Deck, Session::review(style));
        let screen = Screen::new(Tone::Neutral, t!(lang, "study-title"), body).with_buttons([
            Button::main(t!(lang, "button-learn"), session(Style::Typing)),
            Button::plain(t!(lang, "button-cards"), session(Style::Flipping)),
        ]);
        let upkeep = upkeep_buttons(call, self.0).await?;
        Ok(screen.with_buttons(upkeep).into())
    }
}

/// What a deck's page offers for a course that is begun.
pub async fn upkeep_buttons(call: &Call, course: CourseId) -> Result<Vec<Button>, StoreError> {
    let lang = call.lang();
    let accents = (call.store().forgives_accents(course).await?)
        .then(|| Button::plain(t!(lang, "button-count-accents"), CountAccents(course)));
    let forget = Button::plain(t!(lang, "button-forget"), Forget(course));
    Ok(accents.into_iter().chain([forget]).collect())
}

/// Some loose cards have no name for their deck.
pub fn course_name(lang: Lang, deck: &Identity) -> String {
    match deck.name.as_str() {
        "" => t!(lang, "learn-earlier-words"),
        name => name.to_owned(),
    }
}

control! {
    name: "count-accents";
    /// Switches "Forgive accents" off.
    #[derive(Clone, Copy, Debug)]
    pub struct CountAccents(CourseId);
}

impl Handler for CountAccents {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        call.store()
            .forgive_accents(call.caller.player.id, self.0, false)
            .await?;
        OpenCourse(self.0).run(call).await
    }
}

control! {
    name: "forget";
    #[derive(Clone, Copy, Debug)]
    pub struct Forget(CourseId);
}

impl Handler for Forget {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let user = call.caller.player.id;
        let course = call.store().course(user, self.0).await?;
        let course = course.ok_or_else(|| refusal!(lang, "learn-forgotten"))?;
        let deck = label(&course_name(lang, &course.deck));
        let text = t!(
            lang,
            "learn-forget-ask",
            deck = deck.clone(),
            count = course.cards
        );
        let yes = Button::danger(t!(lang, "button-forget"), self);
        if let Some(ask) = Question::new(t!(lang, "button-learn"), text, yes).unless_agreed(call) {
            return Ok(ask);
        }
        call.store().forget_course(user, course.id).await?;
        Ok(Screen::untitled(t!(lang, "learn-forgot", deck = deck)).into())
    }
}

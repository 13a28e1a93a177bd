//! The controls that begin, go through and forget a course.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::screens::course_name;
use super::step::{NEW_CARDS, Step, Style};
use crate::card::{DeckRef, Part};
use crate::command::{Call, Handler, Show};
use crate::feature::confirm::Question;
use crate::front::Audience;
use crate::model::{CourseId, Lang, Refusal, control};
use crate::render::text::label;
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::school::Test;
use crate::service::library::{Use, positions_in};
use crate::store::memory::CourseDeck;

control! {
    name: "learn";
    /// "Learn" or "Cards", on a deck.
    #[derive(Clone, Debug)]
    pub struct Learn {
        pub deck: DeckRef,
        pub reversed: bool,
        pub style: Style,
    }
}

impl Handler for Learn {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (caller, services, (whole, part)) = (&call.caller, &call.services, self.deck.split());
        let (deck, _) = services
            .library
            .unchecked(caller, whole, Use::Study, self.reversed)
            .await?;
        part.map(|part| positions_in(caller.lang, &deck, part))
            .transpose()?;
        services.catch_up(caller).await?;
        let store = call.store().begin().await?;
        store.note_name(caller.space(), &caller.player).await?;
        let course = store
            .begin_course(caller.player.id, &CourseDeck::from(&*deck))
            .await?;
        store.commit().await?;
        let (reach, step) = (
            part.map_or(Reach::Deck, Reach::Part),
            Step::first(self.style, NEW_CARDS),
        );
        InCourse {
            course,
            reach,
            step,
        }
        .run(call)
        .await
    }
}

pub fn learn_button(lang: Lang, deck: DeckRef, reversed: bool, listen: bool) -> Button {
    let style = if listen {
        Style::Dictation
    } else {
        Style::Typing
    };
    Button::main(
        t!(lang, "button-learn"),
        Learn {
            deck,
            reversed,
            style,
        },
    )
}

/// "Learn", for a test whose marks the caller may see. Of a hidden or removed deck it gives only
/// what they have missed, and so is `None` if that is nothing.
pub async fn button_for_test(call: &Call, test: &Test) -> Result<Option<Button>, Refusal> {
    let (caller, services) = (&call.caller, &call.services);
    if let Some(deck) = services.library.deck_of(test)
        && services
            .library
            .unchecked(caller, &deck, Use::Study, test.reversed)
            .await
            .is_ok()
    {
        return Ok(Some(learn_button(
            caller.lang,
            deck.with_part(test.part),
            test.reversed,
            test.listen,
        )));
    }
    services.catch_up(caller).await?;
    let course = call
        .store()
        .find_course(caller.player.id, &services.course_deck(test))
        .await?;
    let control = |course| InCourse {
        course,
        reach: Reach::Deck,
        step: Step::first(Style::Typing, 0),
    };
    Ok(course.map(|course| Button::main(t!(caller.lang, "button-learn"), control(course))))
}

/// How far a session goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Reach {
    Deck,
    Part(Part),
    /// It leads on to the next deck with cards that are due.
    EveryDeck,
}

control! {
    name: "course";
    #[derive(Clone, Debug)]
    pub struct InCourse {
        pub course: CourseId,
        pub reach: Reach,
        pub step: Step,
    }
}

impl Handler for InCourse {
    fn audience(&self) -> Audience {
        self.step.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        self.step
            .take(&mut Lesson::open(call, self.course, self.reach).await?)
            .await
    }
}

pub fn forget_button(lang: Lang, course: CourseId) -> Button {
    Button::plain(t!(lang, "button-forget"), Forget(course))
}

control! {
    name: "forget";
    #[derive(Clone, Copy, Debug)]
    pub struct Forget(CourseId);
}

impl Handler for Forget {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, user) = (call.lang(), call.caller.player.id);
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
        Ok(Screen::remark(t!(lang, "learn-forgot", deck = deck)).into())
    }
}

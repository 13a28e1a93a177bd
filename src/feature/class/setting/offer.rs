//! "Homework" and "Exam" on a deck: shows what will be set, with menus to change it, and then "Set".

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::new_test::{NewTest, Times};
use super::parallel::{NamedClass, other_classes};
use crate::cache::Cache;
use crate::card::{DeckRef, QuizOptions};
use crate::command::{Handler, Show};
use crate::feature::class::naming::kind_name;
use crate::feature::class::teacher::{ClassRef, Teacher};
use crate::feature::decks;
use crate::front::Audience;
use crate::model::{ChannelId, DraftId, Lang, Refusal, control, limits};
use crate::render::question::introduction;
use crate::render::text::{channel, lines};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Entry, Input, Menu, Screen, Tone};
use crate::school::{Kind, OfferExam, OfferHomework, Via};
use crate::service::library::Use;

const KEPT_OFFERS: usize = 500;
const DAY: Duration = Duration::from_hours(24);
const USUAL_DAYS: u16 = 7;
const DAYS: [u16; 6] = [1, 2, 3, 4, USUAL_DAYS, 14];
/// Zero is no limit.
const MINUTES: [u16; 8] = [0, 10, 15, 20, 30, 45, 60, 90];

pub type Offers = Arc<Cache<DraftId, Offer>>;
type Call = crate::command::Call<Offers>;

pub fn offers() -> Offers {
    Arc::new(Cache::new(KEPT_OFFERS))
}

#[derive(Clone)]
pub struct Offer {
    kind: Kind,
    deck: DeckRef,
    introduction: String,
    /// This channel's class comes first.
    classes: Vec<NamedClass>,
    chosen: BTreeSet<ChannelId>,
    /// Days for homework, and minutes for an exam.
    time: u16,
    /// An exam waits for "Open now".
    waits: bool,
}

impl Handler<Offers> for OfferHomework {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        offer(call, self.0, Kind::Mastery).await
    }
}

impl Handler<Offers> for OfferExam {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        offer(call, self.0, Kind::PagedExam).await
    }
}

/// The defaults are those of the tests that the teacher set last.
async fn offer(call: &Call, deck: DeckRef, kind: Kind) -> Result<Show, Refusal> {
    let caller = &call.caller;
    let services = &call.services;
    let plain = call.stateless();
    let teacher = Teacher::admit(&plain, ClassRef::Here, Via::offer_to(caller)).await?;
    let deck = decks::take_from_quiz(&plain, deck).await?;
    let loaded = services
        .library
        .deck(caller, &deck, Use::Manage, false)
        .await?;

    let here = NamedClass::of(&teacher, &teacher.class).await;
    let mut classes = other_classes(&teacher).await?;
    classes.retain(|class| class.name.is_some());
    classes.insert(0, here);
    classes.truncate(limits::ENTRIES);
    let store = call.store();
    let earlier = store
        .newest_set_by(caller.space(), caller.player.id)
        .await?;
    let mut chosen = BTreeSet::from([caller.place.channel]);
    if let Some(last) = earlier.iter().find(|test| test.class == teacher.class.id) {
        chosen.extend(store.family(last).await?.iter().map(|test| test.channel));
    }
    // The first of a family is the one that did not have to wait.
    let last = earlier
        .iter()
        .find(|test| test.kind.is_exam() == kind.is_exam() && test.id == test.family);
    let days =
        last.and_then(|test| Some(test.due?.since(test.start()).div_duration_f32(DAY).round()));
    let size = loaded.cards().len();
    let offer = Offer {
        kind,
        deck,
        introduction: introduction(caller.lang, &loaded.name, size, loaded.language()),
        classes,
        chosen,
        time: match kind.is_exam() {
            true => last.and_then(|test| test.minutes).unwrap_or(0),
            false => days.map_or(USUAL_DAYS, |days| days.max(1.0) as u16),
        },
        waits: kind.is_exam() && last.is_some_and(|test| test.waits || test.opens.is_some()),
    };
    // A new message, so that the deck's other buttons stay at hand.
    Ok(Show::aside(offer.keep(call, DraftId(services.random()))))
}

impl Offer {
    fn chosen_classes(&self) -> impl Iterator<Item = &NamedClass> {
        self.classes
            .iter()
            .filter(|class| self.chosen.contains(&class.channel))
    }

    /// Stores the offer, and returns its screen.
    fn keep(self, call: &Call, id: DraftId) -> Screen {
        let screen = self.screen(call.lang(), id);
        call.state.put(id, self, 1);
        screen
    }

    fn screen(&self, lang: Lang, id: DraftId) -> Screen {
        let entry = |label, value: i64, chosen| Entry {
            chosen,
            ..Entry::new(label, value.to_string())
        };
        let class = |class: &NamedClass| {
            let name = class.name.clone().unwrap_or_else(|| t!(lang, "offer-here"));
            let is_chosen = self.chosen.contains(&class.channel);
            entry(format!("#{name}"), class.channel.0, is_chosen)
        };
        let menu = |label, act, entries: Vec<Entry>| Menu::new(label, OnOffer(id, act), entries);
        let has_choice = self.classes.len() > 1 || self.chosen.is_empty();
        let classes = self.classes.iter().filter(|_| has_choice).map(class);
        let classes = Menu {
            multiple: true,
            ..menu(t!(lang, "offer-classes"), Act::Classes, classes.collect())
        };
        let is_exam = self.kind.is_exam();
        let usual: &[u16] = if is_exam { &MINUTES } else { &DAYS };
        let time = |&time: &u16| {
            let label = match is_exam {
                true => t!(lang, "offer-minutes", minutes = time),
                false => t!(lang, "offer-days", days = time),
            };
            entry(label, time.into(), time == self.time)
        };
        let times = BTreeSet::from_iter(usual.iter().chain([&self.time]));
        let times = times.into_iter().map(time).collect();
        let openings = match is_exam {
            true => vec![
                entry(t!(lang, "offer-opens-now"), 0, !self.waits),
                entry(t!(lang, "offer-waits"), 1, self.waits),
            ],
            false => Vec::new(),
        };
        let channels = Vec::from_iter(self.chosen_classes().map(|class| channel(class.channel)));
        let body = lines([
            self.introduction.clone(),
            t!(
                lang,
                "offer-for",
                count = channels.len(),
                channels = channels.join(", ")
            ),
            if is_exam {
                t!(lang, "offer-exam")
            } else {
                t!(lang, "offer-homework")
            },
        ]);
        let set = (!channels.is_empty())
            .then(|| Button::main(t!(lang, "button-set"), OnOffer(id, Act::Set)));
        Screen::new(Tone::Waiting, kind_name(lang, self.kind), body)
            .with_menu(classes)
            .with_menu(menu(t!(lang, "offer-time"), Act::Time, times))
            .with_menu(menu(t!(lang, "offer-time"), Act::Opening, openings))
            .with_buttons(set)
    }

    async fn set(&self, call: &Call) -> Result<Show, Refusal> {
        let plain = call.stateless();
        let mut chosen = self.chosen_classes();
        let first = chosen.next().ok_or(Refusal::Stale)?;
        let via = match first.channel == call.caller.place.channel {
            true => Via::offer_to(&call.caller),
            false => Via::Other,
        };
        let teacher = Teacher::admit(&plain, ClassRef::Class(first.id), via).await?;
        let taught = teacher.other_classes().await?;
        let still_taught = |class: &NamedClass| match taught.iter().any(|own| own.id == class.id) {
            true => Ok(class.id),
            false => Err(refusal!(
                call.lang(),
                "classes-not-yours",
                channel = channel(class.channel)
            )),
        };
        let is_exam = self.kind.is_exam();
        let test = NewTest {
            kind: self.kind,
            deck: self.deck.clone(),
            name: None,
            other_classes: chosen.map(still_taught).collect::<Result<_, _>>()?,
            times: Times {
                waits: self.waits,
                due: (!is_exam).then(|| call.caller.at + DAY * self.time.into()),
                ..Times::default()
            },
            options: QuizOptions::default(),
            in_order: false,
            minutes: Some(self.time).filter(|&minutes| is_exam && minutes > 0),
        };
        test.set(&teacher).await
    }
}

control! { name: "offer"; pub struct OnOffer(DraftId, Act); }

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Act {
    Classes,
    Time,
    Opening,
    Set,
}

impl Handler<Offers> for OnOffer {
    fn audience(&self) -> Audience {
        match self.1 {
            Act::Set => Audience::Public,
            _ => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Self(id, act) = self;
        // The offer is taken, so that a second press sets nothing.
        let offer = call.state.take(&id);
        let mut offer = offer.ok_or_else(|| refusal!(call.lang(), "offer-gone"))?;
        match (act, &call.input) {
            (Act::Set, _) => {
                let shown = offer.set(call).await;
                return shown.inspect_err(|_| call.state.put(id, offer, 1));
            }
            (Act::Classes, Input::Chosen(values)) => {
                let ids = values.iter().filter_map(|value| value.parse().ok());
                offer.chosen = ids.map(ChannelId).collect();
            }
            (Act::Opening, input) => offer.waits = input.text() == "1",
            (_, input) => offer.time = input.text().parse().unwrap_or(offer.time),
        }
        Ok(offer.keep(call, id).into())
    }
}

//! Sets homework or an exam, and tells the teacher what came of it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::card::{Card, DeckRef, Identity, Paper, QuizOptions};
use crate::command::{Call, Show};
use crate::feature::class::action::Action;
use crate::feature::class::holds::let_them_study;
use crate::feature::class::jobs;
use crate::feature::class::naming::kind;
use crate::feature::class::post::post;
use crate::feature::class::teacher::Teacher;
use crate::feature::decks::{check_button, on_doubts};
use crate::front::{Delivery, Response, Sent};
use crate::model::{ClassId, Refusal, TestId, Time, name_key};
use crate::offload;
use crate::render::text::{channel, dotted, label, tidy_name};
use crate::render::wording::t;
use crate::render::{Body, Screen, Tone};
use crate::school::{Hold, Kind, Occasion, Test, TestJob};
use crate::service::library::Use;

#[derive(Default)]
pub struct Times {
    /// The test waits for "Open now".
    pub waits: bool,
    pub opens: Option<Time>,
    pub remind_before: Option<Duration>,
    pub due: Option<Time>,
}

/// What a teacher has asked for.
pub struct NewTest {
    pub kind: Kind,
    pub deck: DeckRef,
    pub name: Option<String>,
    pub other_classes: Vec<ClassId>,
    pub times: Times,
    pub options: QuizOptions,
    /// Even an exam's `count` takes the first cards.
    pub in_order: bool,
    pub minutes: Option<u16>,
}

impl NewTest {
    pub async fn set(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let caller = &teacher.caller;
        let services = &teacher.services;
        let times = self.times;
        if times.opens.or(times.due).is_some() {
            services.front.check_channel(caller).await?;
        }
        let is_exam = self.kind.is_exam();
        let purpose = if is_exam { Use::Manage } else { Use::Teach };
        let drawing = QuizOptions {
            shuffle: self.options.shuffle || is_exam && !self.in_order,
            ..self.options
        };
        let paper = services
            .library
            .paper(caller, &self.deck, purpose, drawing, services.random())
            .await?;
        services.media.check_dictation(caller, &paper).await?;
        let new = draft(teacher, &paper, self.kind);
        let new = Test {
            name: self
                .name
                .map_or(new.name, |name| tidy_name(caller.lang, &name)),
            minutes: self.minutes,
            shuffle: self.options.shuffle,
            waits: times.waits,
            opens: times.opens,
            remind_before: times.remind_before.map(|before| before.as_millis() as i64),
            due: times.due,
            ..new
        };
        let cards = cards_of(&paper, self.kind).await;
        let classes = [&[teacher.class.id], &self.other_classes[..]].concat();

        let mut action = Action::begin(teacher).await?;
        let tests = action.set_tests(&new, &classes, cards).await?;
        action.commit().await?;

        let test = tests.first().ok_or(Refusal::Fault)?;
        services.secrecy.seal_begun(test.id, caller.at).await?;
        let note = note(teacher, &tests, &paper, drawing.shuffle).await?;
        if test.channel != caller.place.channel {
            return Ok(Show::Private(note));
        }
        let note = Some(note).filter(|note| !note.body.is_empty());
        Ok(Show::Sent(Sent {
            receipt: Some(follow_post(teacher, test.id)),
            follow_ups: Vec::from_iter(note.map(Arc::new).map(Response::Private)),
            response: Response::Public(Arc::new(post(services, test, caller.at).await?)),
        }))
    }
}

/// A test on all of `paper` that opens at once and has no deadline. It has no id yet.
pub fn draft(teacher: &Teacher<'_>, paper: &Paper, kind: Kind) -> Test {
    let Paper { deck, questions } = paper;
    let class = &teacher.class;
    let name = match deck.part {
        Some(part) => format!("{} {part}", deck.name),
        None => deck.name.clone(),
    };
    Test {
        id: TestId(0),
        family: TestId(0),
        class: class.id,
        space: class.space,
        channel: class.channel,
        kind,
        name: tidy_name(teacher.lang(), &name),
        author: Some(teacher.caller.player.id),
        deck: Identity {
            name: name_key(&deck.name),
            ..deck.identity.clone()
        },
        revision: 0,
        // A live round grows as it is answered, so that a crash leaves it at its true length.
        length: match kind {
            Kind::Live => 0,
            _ => questions.length as u32,
        },
        dropped: 0,
        listen: questions.listen,
        shuffle: false,
        choices: questions.choices,
        marking: questions.marking,
        seed: questions.seed.cast_signed(),
        created: teacher.now(),
        opens: None,
        waits: false,
        due: None,
        minutes: None,
        closed: None,
        released: kind.is_homework().then_some(teacher.now()),
        held_back: false,
        early_seal: (kind.is_exam() && deck.id().is_some()).then_some(TestId(0)),
        weight: f64::from(kind.is_exam()),
        erased: 0,
        message: None,
        unposted: false,
        lang: Some(teacher.lang()),
        remind_before: None,
        reminded: None,
        announced: None,
    }
}

/// A test's own cards: those that are asked, and then the rest.
pub async fn cards_of(paper: &Paper, kind: Kind) -> Vec<Card> {
    let paper = paper.clone();
    offload::run(move || {
        let mut asked: Vec<usize> = paper.positions().collect();
        if kind != Kind::Live {
            // Each student gets an order of their own, and the report keeps the deck's.
            asked.sort_unstable();
        }
        let is_asked: HashSet<usize> = asked.iter().copied().collect();
        let rest = (0..paper.deck.cards().len()).filter(|card| !is_asked.contains(card));
        let positions = asked.into_iter().chain(rest);
        positions.map(|card| paper.deck.standalone(card)).collect()
    })
    .await
}

/// What the teacher should know, in private. The body may be empty.
async fn note(
    teacher: &Teacher<'_>,
    tests: &[Arc<Test>],
    paper: &Paper,
    is_random: bool,
) -> Result<Screen, Refusal> {
    let lang = teacher.lang();
    let test = &tests[0];
    let deck = &paper.deck;
    let here = teacher.caller.place.channel;
    let elsewhere = Vec::from_iter(tests.iter().filter(|test| test.channel != here));
    let channels = Vec::from_iter(elsewhere.iter().map(|other| channel(other.channel))).join(", ");
    let also = elsewhere.first().map(|other| match other.waits {
        true => t!(lang, "test-waits-in", channels = channels),
        false => t!(lang, "test-also-in", channels = channels),
    });
    let secrecy = &teacher.services.secrecy;
    let seals = secrecy.seals(test.space, teacher.now()).await?;
    let early = seals
        .iter()
        .find(|seal| seal.test.id == test.id && seal.hold == Hold::Early);
    let size = deck.cards().len();
    let is_first_few = !is_random && paper.length() < size;
    let check = (deck.id().filter(|_| deck.doubtful().len() > 0))
        .map(|id| check_button(lang, id, deck.reversed));
    let held_back = held_back_by(teacher, test).await?;
    let body = Body::new(lang)
        .text(also)
        .text(early.map(|seal| t!(lang, "test-sealed-early", count = seal.cards.cards.len())))
        .text((deck.withheld > 0).then(|| t!(lang, "test-left-out", count = deck.withheld)))
        .text(is_first_few.then(|| {
            t!(
                lang,
                "test-first-cards",
                count = paper.length(),
                size = size
            )
        }))
        .text(check.as_ref().map(|_| on_doubts(lang, deck)))
        .headed(t!(lang, "test-holds-back"), held_back);
    let study = early.and_then(|seal| let_them_study(lang, &seal.test, teacher.now()));
    Ok(Screen::new(Tone::Neutral, kind(lang, test), body.finish())
        .with_buttons(study.into_iter().chain(check)))
}

/// A row for each homework that `test` holds back once it opens.
async fn held_back_by(call: &Call, test: &Arc<Test>) -> Result<Vec<String>, Refusal> {
    let secrecy = &call.services.secrecy;
    let mut rows = Vec::new();
    if test.kind.is_exam() {
        let seal = secrecy.seal(test, Hold::Open).await?;
        let store = call.store();
        for other in store.homework_open_at(test.space, test.start()).await? {
            if seal.holds_back(&other, &*secrecy.asked_in(&other).await?) {
                let name = format!("• **{}**", label(&other.name));
                rows.push(dotted([name, channel(other.channel)]));
            }
        }
    }
    Ok(rows)
}

/// Stores the post's id once it has appeared, so that it can be linked to and kept true.
fn follow_post(call: &Call, test: TestId) -> oneshot::Sender<Delivery> {
    let (sender, delivery) = oneshot::channel::<Delivery>();
    let store = call.store().clone();
    let now = call.caller.at;
    call.services.tasks.spawn(async move {
        let noted = match delivery.await {
            Ok(Ok(receipt)) => jobs::note_post(&store, test, receipt.message).await,
            _ => store.schedule(TestJob(test, Occasion::Post), now).await,
        };
        if let Err(error) = noted {
            tracing::warn!("a test's post will not be kept up to date: {error}");
        }
    });
    sender
}

//! `/class assign` and `/class exam`.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::parallel::{self, suggest_classes};
use crate::card::{Card, DeckRef, Identity, Paper, QuizOptions};
use crate::command::{Asking, Call, Number, Show, Text, all_decks, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::holds::let_them_study;
use crate::feature::class::jobs;
use crate::feature::class::naming::kind;
use crate::feature::class::post::post;
use crate::feature::class::teacher::{Teach, Teacher};
use crate::feature::class::when::{self, Calendar, When};
use crate::feature::decks::{check_button, on_doubts};
use crate::front::{Audience, Delivery, Response, Sent};
use crate::model::{MAX_NAME, Refusal, TestId, Time, keywords, name_key};
use crate::offload;
use crate::render::text::{channel, dotted, label, moment, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Screen, Tone};
use crate::school::{Hold, Kind, Occasion, Test, TestJob};
use crate::service::library::Use;

/// When students learn their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Now,
    /// An exam: once the teacher releases it.
    Later,
}

keywords!(Feedback { Now = "now", Later = "later" });

command! {
    path: CLASS.sub("assign");
    #[derive(Clone)]
    pub struct Assign {
        deck: String => all_decks,
        name: Option<Text<MAX_NAME>>,
        due: Option<When>,
        opens: Option<When>,
        remind: Option<When>,
        classes: Option<String> => suggest_classes,
        mastery: bool,
        feedback: Option<Feedback>,
        choices: bool,
        listen: bool,
        ..asking: Asking,
    }
}

impl Teach for Assign {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let kind = match (self.mastery, self.feedback == Some(Feedback::Later)) {
            (true, true) => return Err(refusal!(teacher.lang(), "mastery-with-later")),
            (true, _) if self.choices => {
                return Err(refusal!(teacher.lang(), "mastery-with-choices"));
            }
            (true, false) => Kind::Mastery,
            (false, true) => Kind::Exam,
            (false, false) => Kind::Homework,
        };
        let order = Order {
            kind,
            deck: self
                .asking
                .deck(teacher.lang(), DeckRef::Named(self.deck))?,
            name: self.name,
            classes: self.classes,
            times: Times::read(teacher, self.opens, self.due, self.remind)?,
            options: QuizOptions {
                choices: self.choices,
                listen: self.listen,
                ..self.asking.quiz_options()
            },
            minutes: None,
        };
        order.set(teacher).await
    }
}

command! {
    path: CLASS.sub("exam");
    #[derive(Clone)]
    pub struct Exam {
        deck: String => all_decks,
        name: Option<Text<MAX_NAME>>,
        minutes: Option<Number<1, 1440>>,
        opens: Option<When>,
        due: Option<When>,
        classes: Option<String> => suggest_classes,
        ..asking: Asking,
    }
}

impl Teach for Exam {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let order = Order {
            kind: Kind::PagedExam,
            deck: self
                .asking
                .deck(teacher.lang(), DeckRef::Named(self.deck))?,
            name: self.name,
            classes: self.classes,
            times: Times::read(teacher, self.opens, self.due, None)?,
            options: self.asking.quiz_options(),
            minutes: self.minutes.map(u16::from),
        };
        order.set(teacher).await
    }
}

/// They are in order: the opening, the reminder and the deadline.
struct Times {
    opens: Option<Time>,
    remind_before: Option<Duration>,
    due: Option<Time>,
}

impl Times {
    fn read(
        call: &Call,
        opens: Option<When>,
        due: Option<When>,
        remind: Option<When>,
    ) -> Result<Self, Refusal> {
        let (lang, calendar) = (call.lang(), Calendar::of(call));
        let opens = opens.map(|text| calendar.opening(&text)).transpose()?;
        let due = due
            .map(|text| calendar.deadline(&text, opens))
            .transpose()?;
        let remind_before = remind.map(|text| when::notice(lang, &text)).transpose()?;
        if let Some(before) = remind_before {
            let reminder = due.ok_or_else(|| refusal!(lang, "remind-without-due"))? - before;
            if reminder <= opens.unwrap_or(call.caller.at) {
                return Err(refusal!(
                    lang,
                    "remind-too-early",
                    moment = moment(reminder)
                ));
            }
        }
        Ok(Self {
            opens,
            remind_before,
            due,
        })
    }
}

/// What a teacher has asked for.
struct Order {
    kind: Kind,
    deck: DeckRef,
    name: Option<Text<MAX_NAME>>,
    classes: Option<String>,
    times: Times,
    options: QuizOptions,
    minutes: Option<u16>,
}

impl Order {
    async fn set(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let (caller, services, now) = (&teacher.caller, &teacher.services, teacher.now());
        if self.times.opens.or(self.times.due).is_some() {
            services.front.check_channel(caller).await?;
        }
        let others = parallel::read(teacher, self.classes.as_deref().unwrap_or_default()).await?;
        let purpose = if self.kind.is_exam() {
            Use::Manage
        } else {
            Use::Teach
        };
        let paper = services
            .library
            .paper(caller, &self.deck, purpose, self.options, services.random())
            .await?;
        services.media.check_dictation(caller, &paper).await?;
        let new = draft(teacher, &paper, self.kind);
        let new = Test {
            name: self
                .name
                .map_or(new.name, |name| tidy_name(caller.lang, &name)),
            minutes: self.minutes,
            shuffle: self.options.shuffle,
            opens: self.times.opens,
            remind_before: self
                .times
                .remind_before
                .map(|before| before.as_millis() as i64),
            due: self.times.due,
            ..new
        };
        let (cards, classes) = (
            cards_of(&paper, self.kind).await,
            [&[teacher.class.id], &others[..]].concat(),
        );

        let mut action = Action::begin(teacher).await?;
        let tests = action.set_tests(&new, &classes, cards).await?;
        action.commit().await?;

        let test = tests.first().ok_or(Refusal::Fault)?;
        services.secrecy.seal_begun(test.id, now).await?;
        let note = note(teacher, &tests, &paper).await?;
        Ok(Show::Sent(Sent {
            receipt: Some(follow_post(teacher, test.id)),
            follow_ups: Vec::from_iter(note.map(Arc::new).map(Response::Private)),
            response: Response::Public(Arc::new(post(services, test, now).await?)),
        }))
    }
}

/// A test on all of `paper` that opens at once and has no deadline. It has no id yet.
pub fn draft(teacher: &Teacher<'_>, paper: &Paper, kind: Kind) -> Test {
    let (Paper { deck, questions }, class) = (paper, &teacher.class);
    Test {
        id: TestId(0),
        family: TestId(0),
        class: class.id,
        space: class.space,
        channel: class.channel,
        kind,
        name: tidy_name(
            teacher.lang(),
            &deck
                .part
                .map_or(deck.name.clone(), |part| format!("{} {part}", deck.name)),
        ),
        author: Some(teacher.caller.player.id),
        deck: Identity {
            name: name_key(&deck.name),
            ..deck.identity.clone()
        },
        revision: 0,
        // A live round grows as it is answered, so that a crash leaves it at its true length.
        length: if kind == Kind::Live {
            0
        } else {
            questions.length as u32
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
        weight: f64::from(u8::from(kind.is_exam())),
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
        asked
            .into_iter()
            .chain(rest)
            .map(|position| paper.deck.standalone(position))
            .collect()
    })
    .await
}

/// What the teacher should know, in private. `None` if there is nothing.
async fn note(
    teacher: &Teacher<'_>,
    tests: &[Arc<Test>],
    paper: &Paper,
) -> Result<Option<Screen>, Refusal> {
    let (lang, services, test) = (teacher.lang(), &teacher.services, &tests[0]);
    let channels = Vec::from_iter(tests[1..].iter().map(|other| channel(other.channel)));
    let also = tests.get(1).map(|other| match other.waits {
        true => t!(lang, "test-waits-in", channels = channels.join(", ")),
        false => t!(lang, "test-also-in", channels = channels.join(", ")),
    });
    let (count, size) = (paper.length(), paper.deck.cards().len());
    let is_first_few = !test.shuffle && count < size && paper.positions().eq(0..count);
    let first_few = is_first_few.then(|| t!(lang, "test-first-cards", count = count, size = size));
    let mut held = Vec::new();
    if test.kind.is_exam() {
        let seal = services.secrecy.seal(test, Hold::Open).await?;
        for other in teacher
            .store()
            .homework_open_at(test.space, test.start())
            .await?
        {
            if seal.holds_back(&other, &*services.secrecy.asked_in(&other).await?) {
                held.push(dotted([
                    format!("• **{}**", label(&other.name)),
                    channel(other.channel),
                ]));
            }
        }
    }
    let seals = services.secrecy.seals(test.space, teacher.now()).await?;
    let early = seals
        .iter()
        .find(|seal| seal.test.id == test.id && seal.hold == Hold::Early);
    let sealed = early.map(|seal| t!(lang, "test-sealed-early", count = seal.cards.cards.len()));
    let study = early.and_then(|seal| let_them_study(lang, &seal.test, teacher.now()));
    let left_out =
        (paper.deck.withheld > 0).then(|| t!(lang, "test-left-out", count = paper.deck.withheld));
    let body = Body::new(lang)
        .text(also)
        .text(sealed)
        .text(left_out)
        .text(first_few);
    let deck = &paper.deck;
    let check = deck
        .id()
        .filter(|_| deck.doubtful().len() > 0)
        .map(|id| check_button(lang, id, deck.reversed));
    let doubts = check
        .as_ref()
        .map(|_| on_doubts(lang, deck))
        .unwrap_or_default();
    let body = body
        .text(doubts)
        .headed(t!(lang, "test-holds-back"), held)
        .finish();
    Ok((!body.is_empty()).then(|| {
        Screen::new(Tone::Neutral, kind(lang, test), body)
            .with_buttons(study.into_iter().chain(check))
    }))
}

/// Stores the post's id once it has appeared, so that it can be linked to and kept true.
fn follow_post(call: &Call, test: TestId) -> oneshot::Sender<Delivery> {
    let (sender, delivery) = oneshot::channel::<Delivery>();
    let (store, now) = (call.store().clone(), call.caller.at);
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

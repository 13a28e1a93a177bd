//! `/study` without a deck: what someone is learning, and what matters most tonight.

use super::course::{Learn, OpenCourse, course_name, learn_for_test};
use super::lesson::is_all_known;
use super::list::ShowList;
use super::page::PageRef;
use super::reminder::reminder_button;
use super::review::{Review, first_due};
use super::screens::{due_count, progress};
use crate::card::DeckRef;
use crate::command::{Call, Handler, Show};
use crate::model::{ControlId, Refusal, Time, control, limits};
use crate::render::question::answer_in;
use crate::render::text::{clip, countdown, dotted, label, lines, one_line, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Menu, Screen, Tone};
use crate::school::{Kind, StartTest, StudentResult, Test};
use crate::service::library::Use;
use crate::store::memory::Workload;

struct ListedDeck {
    name: String,
    facts: String,
    /// Opens the deck's page.
    control: ControlId,
}

pub async fn screen(call: &Call) -> Result<Screen, Refusal> {
    let lang = call.lang();
    let now = call.caller.at;
    call.services.catch_up(&call.caller).await?;
    let results = awaited_work(call).await?;
    let decks = decks(call, &results).await?;
    let (tonight, learn) = match tonight(call, &results).await? {
        Some(found) => found,
        None if decks.is_empty() => (t!(lang, "study-empty"), None),
        None => (t!(lang, "study-rested"), None),
    };
    let row =
        |deck: &ListedDeck| dotted([format!("• **{}**", label(&deck.name)), deck.facts.clone()]);
    let secrets = call.services.secrecy.secrets(&call.caller).await?;
    let loads = call.store().workloads(call.caller.player.id, now).await?;
    let next = loads.iter().filter_map(|load| load.next).min();
    let notes = [
        decks.is_empty().then(|| t!(lang, "study-own-deck")),
        next.filter(|_| learn.is_none())
            .map(|next| t!(lang, "learn-next-due", when = countdown(next))),
        (!secrets.is_empty()).then(|| t!(lang, "review-withheld")),
    ];
    let body = Body::new(lang).text(tonight).list(decks.iter().map(row));
    let body = body
        .text(figures(call, &loads).await?)
        .text(small(&lines(notes.into_iter().flatten())));
    let entries = decks.iter().take(limits::ENTRIES).map(|deck| {
        let name = clip(&one_line(&deck.name), limits::ENTRY_TEXT);
        Entry::new(name, deck.control.to_string())
    });
    let built_in = call.services.words.decks.keys().take(limits::ENTRIES);
    let built_in = built_in.cloned().map(Entry::plain);
    let built_in = Menu::new(t!(lang, "study-built-in"), BeginBuiltIn, built_in);
    let pick = Menu::new(t!(lang, "study-pick"), PickDeck, entries);
    let screen = Screen::new(Tone::Neutral, t!(lang, "study-title"), body.finish());
    let buttons = learn.into_iter().chain([reminder_button(call).await?]);
    Ok(screen
        .with_buttons(buttons)
        .with_menu(pick)
        .with_menu(built_in))
}

/// The caller's private practice, of which `/stats` shows nothing.
async fn figures(call: &Call, loads: &[Workload]) -> Result<String, Refusal> {
    let lang = call.lang();
    let user = call.caller.player.id;
    let known: u32 = loads.iter().map(|load| load.course.known).sum();
    let store = call.store();
    let days = store.practice_days(user).await?.len();
    let (right, total) = store.private_quiz_totals(call.caller.space(), user).await?;
    let figures = [
        (days > 1).then(|| t!(lang, "stats-learn", known = known, days = days)),
        (total > 0).then(|| t!(lang, "study-quizzes", right = right, total = total)),
    ];
    Ok(lines(figures.into_iter().flatten()))
}

/// The tests that the caller has yet to do, soonest due first.
async fn awaited_work(call: &Call) -> Result<Vec<StudentResult>, Refusal> {
    let caller = &call.caller;
    let store = call.store();
    let mut tests = store.tests_ahead_of(caller.player.id, caller.at).await?;
    tests.retain(|test| !test.unposted && !call.services.secrecy.has_left(test.deck.server));
    let sittings = store.sittings_of(&caller.player, &tests).await?.into_iter();
    let results = sittings.map(|sitting| StudentResult::of(sitting, caller.at));
    let mut results = Vec::from_iter(results.filter(StudentResult::is_awaited));
    results.sort_by_key(|result| result.sitting.deadline().unwrap_or(Time(i64::MAX)));
    Ok(results)
}

/// A line on what comes first, and its "Learn".
async fn tonight(
    call: &Call,
    results: &[StudentResult],
) -> Result<Option<(String, Option<Button>)>, Refusal> {
    let lang = call.lang();
    let now = call.caller.at;
    for result in results {
        let test = result.test();
        let button = match test.kind {
            Kind::Mastery if test.has_opened(now) && !test.held_back => {
                Some(Button::main(t!(lang, "button-learn"), StartTest(test.id)))
            }
            _ => practice_for(call, test).await?,
        };
        if button.is_some() {
            let deadline = result.sitting.deadline();
            let due = deadline.map(|due| t!(lang, "study-due", when = countdown(due)));
            let line = t!(lang, "study-tonight", test = label(&test.name));
            return Ok(Some((dotted([line].into_iter().chain(due)), button)));
        }
    }
    let review = first_due(call)
        .await?
        .map(|course| Button::main(t!(lang, "button-learn"), Review(Some(course))));
    Ok(review.map(|button| (t!(lang, "reminder-due"), Some(button))))
}

/// "Learn" on a coming test's cards, unless those are secret or all known.
async fn practice_for(call: &Call, test: &Test) -> Result<Option<Button>, Refusal> {
    let caller = &call.caller;
    let library = &call.services.library;
    let wanted = test.deck.reference();
    let reversed = test.deck.reversed;
    let Ok(deck) = library.deck(caller, &wanted, Use::Study, reversed).await else {
        return Ok(None);
    };
    if let Some(course) = call.store().find_course(caller.player.id, &deck).await?
        && is_all_known(call, course, test.deck.part).await?
    {
        return Ok(None);
    }
    Ok(Some(learn_for_test(caller.lang, test)))
}

/// The decks that the caller has begun, and then their other class and personal decks.
async fn decks(call: &Call, results: &[StudentResult]) -> Result<Vec<ListedDeck>, Refusal> {
    let lang = call.lang();
    let user = call.caller.player.id;
    let secrets = call.services.secrecy.secrets(&call.caller).await?;
    let mut saved = call.store().decks_of_learner(user).await?;
    saved.retain(|deck| !deck.hidden && !call.services.secrecy.has_left(deck.server()));
    let built_in = &call.services.words.decks;
    let size = |deck: &DeckRef| match deck {
        DeckRef::BuiltIn(name) => built_in
            .get(name)
            .map(|deck| (name.clone(), deck.cards.len() as u32)),
        deck => saved
            .iter()
            .find(|saved| DeckRef::Saved(saved.id) == *deck)
            .map(|saved| (saved.name.clone(), saved.size)),
    };
    let mut listed = Vec::new();
    let mut begun = Vec::new();
    for Workload { course, due, .. } in call.store().workloads(user, call.caller.at).await? {
        if course.deck.hidden {
            continue;
        }
        let deck = &course.deck.source;
        let total = size(deck).map_or(course.cards, |(_, size)| size);
        let due = match secrets.seals_all_of(deck) {
            true => t!(lang, "study-sealed"),
            false => due_count(lang, due),
        };
        let direction = match (course.deck.reversed, course.deck.language.as_deref()) {
            (true, None) => t!(lang, "study-reversed"),
            (true, language) => answer_in(lang, language),
            (false, _) => String::new(),
        };
        listed.push(ListedDeck {
            name: course_name(lang, &course.deck) + if course.deck.reversed { " ⇄" } else { "" },
            facts: dotted([progress(lang, (course.known, total)), due, direction]),
            control: OpenCourse(course.id).into(),
        });
        begun.push(course.deck.source);
    }
    let of_tests = results
        .iter()
        .map(|result| result.test().deck.source.clone());
    for deck in of_tests.chain(saved.iter().map(|saved| DeckRef::Saved(saved.id))) {
        if let Some((name, size)) = size(&deck).filter(|_| !begun.contains(&deck)) {
            begun.push(deck.clone());
            let control = ShowList(PageRef::first(deck, false), false).into();
            listed.push(ListedDeck {
                name,
                facts: progress(lang, (0, size)),
                control,
            });
        }
    }
    Ok(listed)
}

control! {
    name: "study-decks";
    /// The home's menu. An entry's value is the id of the control that opens it.
    #[derive(Clone, Copy, Debug)]
    pub struct PickDeck;
}

impl Handler for PickDeck {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let picked = ControlId::parse(call.input.text()).ok_or(Refusal::Stale)?;
        if let Some(list) = picked.read::<ShowList>() {
            return list.run(call).await;
        }
        let course = picked.read::<OpenCourse>().ok_or(Refusal::Stale)?;
        course.run(call).await
    }
}

control! {
    name: "study-built-in";
    /// The home's menu of built-in decks, which goes straight to Learn.
    #[derive(Clone, Copy, Debug)]
    pub struct BeginBuiltIn;
}

impl Handler for BeginBuiltIn {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let learn = Learn {
            deck: DeckRef::BuiltIn(call.input.text().to_owned()),
            reversed: false,
            style: None,
        };
        learn.run(call).await
    }
}

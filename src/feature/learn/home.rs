//! `/study` without a deck: what someone is learning, and what matters most tonight.

use super::course::{Learn, OpenCourse, course_name, learn_button};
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

struct Listed {
    name: String,
    facts: String,
    /// Opens its page.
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
    let row = |deck: &Listed| dotted([format!("• **{}**", label(&deck.name)), deck.facts.clone()]);
    let is_withholding = !call
        .services
        .secrecy
        .secrets(&call.caller)
        .await?
        .is_empty();
    let loads = call.store().workloads(call.caller.player.id, now).await?;
    let next = loads.iter().filter_map(|load| load.next).min();
    let notes = [
        decks.is_empty().then(|| t!(lang, "study-own-deck")),
        next.filter(|_| learn.is_none())
            .map(|next| t!(lang, "learn-next-due", when = countdown(next))),
        is_withholding.then(|| t!(lang, "review-withheld")),
    ];
    let body = Body::new(lang).text(tonight).list(decks.iter().map(row));
    let body = body
        .text(figures(call, &loads).await?)
        .text(small(&lines(notes.into_iter().flatten())));
    let mut entries = Vec::from_iter(decks.iter().map(|deck| {
        Entry::new(
            clip(&one_line(&deck.name), limits::ENTRY_TEXT),
            deck.control.to_string(),
        )
    }));
    entries.truncate(limits::ENTRIES);
    let built_in = call.services.words.decks.keys().take(limits::ENTRIES);
    let built_in = built_in.cloned().map(Entry::plain);
    let screen = Screen::new(Tone::Neutral, t!(lang, "study-title"), body.finish());
    Ok(screen
        .with_buttons(learn.into_iter().chain([reminder_button(call).await?]))
        .with_menu(Menu::new(t!(lang, "study-pick"), PickDeck, entries))
        .with_menu(Menu::new(
            t!(lang, "study-built-in"),
            BeginBuiltIn,
            built_in,
        )))
}

/// The caller's private practice, of which `/stats` shows nothing.
async fn figures(call: &Call, loads: &[Workload]) -> Result<String, Refusal> {
    let lang = call.lang();
    let user = call.caller.player.id;
    let known: u32 = loads.iter().map(|load| load.course.known).sum();
    let days = call.store().practice_days(user).await?.len();
    let (right, total) = call
        .store()
        .private_quiz_totals(call.caller.space(), user)
        .await?;
    let figures = [
        (days > 1).then(|| t!(lang, "stats-learn", known = known, days = days)),
        (total > 0).then(|| t!(lang, "study-quizzes", right = right, total = total)),
    ];
    Ok(lines(figures.into_iter().flatten()))
}

/// The tests that the caller has yet to do, soonest due first.
async fn awaited_work(call: &Call) -> Result<Vec<StudentResult>, Refusal> {
    let caller = &call.caller;
    let mut tests = call
        .store()
        .tests_ahead_of(caller.player.id, caller.at)
        .await?;
    tests.retain(|test| !test.unposted && !call.services.secrecy.has_left(test.deck.server));
    let sittings = call.store().sittings_of(&caller.player, &tests).await?;
    let results = sittings
        .into_iter()
        .map(|sitting| StudentResult::of(sitting, caller.at));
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
            let due = result
                .sitting
                .deadline()
                .map(|due| t!(lang, "study-due", when = countdown(due)));
            return Ok(Some((
                dotted(
                    [t!(lang, "study-tonight", test = label(&test.name))]
                        .into_iter()
                        .chain(due),
                ),
                button,
            )));
        }
    }
    let review = first_due(call)
        .await?
        .map(|course| Button::main(t!(lang, "button-learn"), Review(Some(course))));
    Ok(review.map(|button| (t!(lang, "reminder-due"), Some(button))))
}

/// "Learn" on a coming test's cards, unless those are secret or all known.
async fn practice_for(call: &Call, test: &Test) -> Result<Option<Button>, Refusal> {
    let Call {
        caller, services, ..
    } = call;
    let wanted = test.deck.reference();
    let Ok(deck) = services
        .library
        .deck(caller, &wanted, Use::Study, test.deck.reversed)
        .await
    else {
        return Ok(None);
    };
    if let Some(course) = call.store().find_course(caller.player.id, &deck).await?
        && is_all_known(call, course, test.deck.part).await?
    {
        return Ok(None);
    }
    Ok(Some(learn_button(
        caller.lang,
        wanted,
        test.deck.reversed,
        test.listen,
    )))
}

/// Those that they have begun, and then the rest of their classes' and their own.
async fn decks(call: &Call, results: &[StudentResult]) -> Result<Vec<Listed>, Refusal> {
    let lang = call.lang();
    let user = call.caller.player.id;
    let secrets = call.services.secrecy.secrets(&call.caller).await?;
    let mut saved = call.store().decks_of_learner(user).await?;
    saved.retain(|deck| !deck.hidden && !call.services.secrecy.has_left(deck.server()));
    let size = |deck: &DeckRef| match deck {
        DeckRef::BuiltIn(name) => call
            .services
            .words
            .decks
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
        listed.push(Listed {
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
            listed.push(Listed {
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
        match picked.read::<ShowList>() {
            Some(list) => list.run(call).await,
            None => {
                picked
                    .read::<OpenCourse>()
                    .ok_or(Refusal::Stale)?
                    .run(call)
                    .await
            }
        }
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
        let deck = DeckRef::BuiltIn(call.input.text().to_owned());
        Learn {
            deck,
            reversed: false,
            style: None,
        }
        .run(call)
        .await
    }
}

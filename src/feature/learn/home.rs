//! `/study` without a deck: what someone is learning, and what matters most tonight.

use super::list::ShowList;
use super::page::PageRef;
use crate::card::DeckRef;
use crate::command::{Call, Handler, Show};
use crate::feature::learn::{
    self, InCourse, Reach, Review, Step, Style, course_name, learn_button, progress,
};
use crate::model::{ControlId, Refusal, Time, control, limits};
use crate::render::question::answer_in;
use crate::render::text::{clip, countdown, dotted, label, one_line, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Menu, Screen, Tone};
use crate::school::{Kind, Role, StartTest, StudentResult, Test};
use crate::service::library::Use;
use crate::store::memory::{MOST_COUNTED, Source, Workload};

struct Listed {
    name: String,
    facts: String,
    /// Opens its list, or else its session.
    control: ControlId,
}

pub async fn screen(call: &Call) -> Result<Screen, Refusal> {
    let (lang, now) = (call.lang(), call.caller.at);
    call.services.catch_up(&call.caller).await?;
    let results = own_results(call).await?;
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
    let next = call
        .store()
        .workloads(call.caller.player.id, now)
        .await?
        .iter()
        .filter_map(|load| load.next)
        .min();
    let notes = [
        next.filter(|_| learn.is_none())
            .map(|next| t!(lang, "learn-next-due", when = countdown(next))),
        is_withholding.then(|| t!(lang, "review-withheld")),
    ];
    let body = Body::new(lang).text(tonight).list(decks.iter().map(row));
    let body = body.text(small(
        &Vec::from_iter(notes.into_iter().flatten()).join("\n"),
    ));
    let mut entries = Vec::from_iter(decks.iter().map(|deck| {
        Entry::new(
            clip(&one_line(&deck.name), limits::ENTRY_TEXT),
            deck.control.to_string(),
        )
    }));
    entries.truncate(limits::ENTRIES);
    let screen = Screen::new(Tone::Neutral, t!(lang, "study-title"), body.finish());
    Ok(screen
        .with_buttons(
            learn
                .into_iter()
                .chain([learn::reminder_button(call).await?]),
        )
        .with_menu(Menu::new(t!(lang, "study-pick"), PickDeck, entries)))
}

/// In this year's classes that they are on the list of, soonest due first.
async fn own_results(call: &Call) -> Result<Vec<StudentResult>, Refusal> {
    let (caller, store) = (&call.caller, call.store());
    let mut tests = store.current_tests_of(caller.player.id).await?;
    tests.retain(|test| !test.unposted && !call.services.secrecy.has_left(test.space));
    let sittings = store.sittings_of(&caller.player, &tests).await?.into_iter();
    let own = sittings.filter(|sitting| sitting.member.role == Role::Student);
    let mut results = Vec::from_iter(own.map(|sitting| StudentResult::of(sitting, caller.at)));
    results.sort_by_key(|result| result.sitting.deadline().unwrap_or(Time(i64::MAX)));
    Ok(results)
}

/// A line on what comes first, and its "Learn".
async fn tonight(
    call: &Call,
    results: &[StudentResult],
) -> Result<Option<(String, Option<Button>)>, Refusal> {
    let (lang, now) = (call.lang(), call.caller.at);
    for result in results.iter().filter(|result| result.is_awaited()) {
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
    let review = learn::first_due(call)
        .await?
        .map(|course| Button::main(t!(lang, "button-learn"), Review(Some(course))));
    Ok(review.map(|button| (t!(lang, "reminder-due"), Some(button))))
}

/// "Learn" on a coming test's cards, unless those are secret or all known.
async fn practice_for(call: &Call, test: &Test) -> Result<Option<Button>, Refusal> {
    let (caller, services) = (&call.caller, &call.services);
    let Some(wanted) = services
        .library
        .deck_of(test)
        .map(|deck| deck.with_part(test.part))
    else {
        return Ok(None);
    };
    let Ok(deck) = services
        .library
        .deck(caller, &wanted, Use::Study, test.reversed)
        .await
    else {
        return Ok(None);
    };
    if let Some(course) = call
        .store()
        .find_course(caller.player.id, &(&*deck).into())
        .await?
        && learn::is_all_known(call, course, test.part).await?
    {
        return Ok(None);
    }
    Ok(Some(learn_button(
        caller.lang,
        wanted,
        test.reversed,
        test.listen,
    )))
}

/// Those that they have begun, and then the rest of their classes' and their own.
async fn decks(call: &Call, results: &[StudentResult]) -> Result<Vec<Listed>, Refusal> {
    let (lang, user, library) = (call.lang(), call.caller.player.id, &call.services.library);
    let secrets = call.services.secrecy.secrets(&call.caller).await?;
    let mut saved = call.store().decks_of_learner(user).await?;
    saved.retain(|deck| !deck.hidden && !call.services.secrecy.has_left(deck.space));
    let size = |deck: &DeckRef| match deck {
        DeckRef::Named(name) => call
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
    let (mut listed, mut begun) = (Vec::new(), Vec::new());
    for Workload { course, due, .. } in call.store().workloads(user, call.caller.at).await? {
        if course.hidden {
            continue;
        }
        let built_in = (course.deck.source == Source::BuiltIn)
            .then(|| DeckRef::Named(course.deck.name.clone()));
        let deck = course
            .deck
            .id
            .map(DeckRef::Saved)
            .or(built_in)
            .filter(|deck| size(deck).is_some());
        let total = deck
            .as_ref()
            .and_then(size)
            .map_or(course.cards, |(_, size)| size);
        let due = match due {
            _ if learn::whole_seal(&secrets, &course).is_some() => t!(lang, "study-sealed"),
            0 => String::new(),
            MOST_COUNTED.. => t!(lang, "review-due", count = format!("{due}+")),
            due => t!(lang, "review-due", count = due),
        };
        let direction = match (course.deck.reversed, course.deck.language.as_str()) {
            (true, "") => t!(lang, "study-reversed"),
            (true, language) => answer_in(lang, Some(language)),
            (false, _) => String::new(),
        };
        let session = InCourse {
            course: course.id,
            reach: Reach::Deck,
            step: Step::first(Style::Typing, 0),
        };
        let list = |deck| ShowList(PageRef::first(deck, course.deck.reversed), false).into();
        listed.push(Listed {
            name: course_name(lang, &course.deck) + if course.deck.reversed { " ⇄" } else { "" },
            facts: dotted([progress(lang, (course.known, total)), due, direction]),
            control: deck.clone().map_or(session.into(), list),
        });
        begun.extend(deck);
    }
    let of_tests = results
        .iter()
        .filter_map(|result| library.deck_of(result.test()));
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
                    .read::<InCourse>()
                    .ok_or(Refusal::Stale)?
                    .run(call)
                    .await
            }
        }
    }
}

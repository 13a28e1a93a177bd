//! What a whole class reads of a test: its post, as it should be at any moment, and its notices.

use std::sync::Arc;

use super::naming::{due, kind, named, start_button, state};
use crate::card::DeckRef;
use crate::feature::learn::study_button;
use crate::model::{Lang, Time, limits};
use crate::render::question::introduction;
use crate::render::text::{channel, label, lines, moment, paragraphs};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::school::{Kind, OpenNow, Test};
use crate::service::Services;
use crate::store::StoreError;

/// The language of what the whole class sees of a test.
pub fn class_lang(services: &Services, test: &Test) -> Lang {
    let of_server = services.servers.lang(test.space);
    of_server.or(test.lang).unwrap_or(Lang::ENGLISH)
}

pub async fn post(services: &Services, test: &Test, now: Time) -> Result<Screen, StoreError> {
    let lang = class_lang(services, test);
    let language = test.deck.language.as_deref();
    let about = introduction(lang, &test.name, test.length as usize, language);
    let (tone, body) = if test.has_ended(now) {
        let next = if test.awaits_release() {
            t!(lang, "test-post-unreleased")
        } else {
            t!(lang, "test-post-closed")
        };
        (Tone::Neutral, paragraphs([about, next]))
    } else {
        let facts = lines([about, times(lang, test, now)]);
        (Tone::Waiting, paragraphs([facts, rules(lang, test)]))
    };
    let study = deck_to_study(services, test).await?;
    let study = study.map(|deck| study_button(lang, deck, test.deck.reversed));
    let open = (test.waits && !test.has_ended(now))
        .then(|| Button::plain(t!(lang, "test-button-open"), OpenNow(test.id)));
    let buttons = [start_button(lang, test)]
        .into_iter()
        .chain(study)
        .chain(open);
    Ok(Screen::new(tone, kind(lang, test), body).with_buttons(buttons))
}

fn times(lang: Lang, test: &Test, now: Time) -> String {
    let opens = (!test.has_opened(now)).then(|| state(lang, test, now));
    let due = test.due.map(|time| due(lang, time));
    let limit = test
        .minutes
        .map(|minutes| t!(lang, "test-minutes", minutes = minutes));
    lines([opens, due, limit].into_iter().flatten())
}

fn rules(lang: Lang, test: &Test) -> String {
    let how = match test.kind {
        Kind::PagedExam => t!(lang, "test-rules-paper"),
        Kind::Mastery => t!(lang, "test-rules-mastery"),
        _ => t!(lang, "test-rules"),
    };
    let dictation = test.listen.then(|| t!(lang, "test-rules-dictation"));
    let marks = if test.kind.is_exam() {
        t!(lang, "test-marks-later")
    } else {
        t!(lang, "test-marks-now")
    };
    lines([how, dictation.unwrap_or_default(), marks])
}

/// `None` for an exam, and where the deck is hidden or gone.
async fn deck_to_study(services: &Services, test: &Test) -> Result<Option<DeckRef>, StoreError> {
    let can_be_studied = match &test.deck.source {
        DeckRef::Saved(id) => {
            let deck = services.store.deck(test.space, *id).await?;
            deck.is_some_and(|deck| !deck.hidden)
        }
        DeckRef::BuiltIn(name) => services.words.decks.contains_key(name),
        _ => false,
    };
    Ok((can_be_studied && !test.kind.is_exam()).then(|| test.deck.reference()))
}

/// For a test that has just closed.
pub fn closed(services: &Services, test: &Test) -> Screen {
    let lang = class_lang(services, test);
    let body = t!(lang, "test-now-closed", test = label(&test.name));
    Screen::new(Tone::Neutral, kind(lang, test), body)
}

/// For an exam that has just been released. `held_by` is another exam that still seals its cards.
pub fn released(services: &Services, test: &Test, held_by: Option<&Test>) -> Screen {
    let lang = class_lang(services, test);
    let name = label(&test.name);
    let (tone, body) = match held_by {
        None => (Tone::Good, t!(lang, "test-released", test = name)),
        Some(exam) => (
            Tone::Waiting,
            t!(
                lang,
                "test-released-held",
                test = name,
                channel = channel(exam.channel)
            ),
        ),
    };
    Screen::new(tone, kind(lang, test), body).with_buttons([start_button(lang, test)])
}

/// Another test that seals the cards of `test`.
pub async fn held_by(
    services: &Services,
    test: &Test,
    now: Time,
) -> Result<Option<Arc<Test>>, StoreError> {
    let cards = services.secrecy.asked_in(test).await?;
    let mut seals = services.secrecy.seals(test.space, now).await?.into_iter();
    Ok(seals
        .find(|seal| seal.covers(test, &cards))
        .map(|seal| seal.test))
}

/// The test's post may be days old when it opens, so an opening gets a message of its own.
pub fn opened(services: &Services, test: &Test, opens: Time) -> Screen {
    let lang = class_lang(services, test);
    let opened = t!(
        lang,
        "test-opened",
        test = label(&test.name),
        moment = moment(opens)
    );
    let body = with_deadline(lang, test, opened);
    Screen::new(Tone::Waiting, kind(lang, test), body).with_buttons([start_button(lang, test)])
}

fn with_deadline(lang: Lang, test: &Test, news: String) -> String {
    let deadline = test.due.map(|time| due(lang, time));
    lines([news].into_iter().chain(deadline))
}

/// As many messages as the pings need, and none if nobody is awaited.
pub async fn reminders(
    services: &Services,
    test: &Arc<Test>,
    now: Time,
) -> Result<Vec<Screen>, StoreError> {
    let Some(class) = services.store.class(test.class).await? else {
        return Ok(Vec::new());
    };
    let lang = class_lang(services, test);
    let results = services.store.results(&class, test, now).await?;
    let text = t!(lang, "test-reminder", test = named(lang, test));
    let body = with_deadline(lang, test, text);
    let screen = Screen::new(Tone::Waiting, t!(lang, "test-reminder-title"), body)
        .with_buttons([start_button(lang, test)]);
    let awaited = results.students.iter().filter(|result| result.is_awaited());
    let students = Vec::from_iter(awaited.map(|result| result.student().id));
    let screens = students.chunks(limits::PINGS).map(|students| Screen {
        pings: students.to_vec(),
        ..screen.clone()
    });
    Ok(screens.collect())
}

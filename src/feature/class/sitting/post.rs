//! A test's public post, as it should read at any moment.

use super::screens::{due, kind, start_button, state};
use crate::card::DeckRef;
use crate::feature::study;
use crate::model::{Lang, Time};
use crate::render::question::introduction;
use crate::render::text::{lines, paragraphs};
use crate::render::wording::t;
use crate::render::{Screen, Tone};
use crate::service::Services;
use crate::store::StoreError;
use crate::store::class::Test;

/// The language of what the whole class sees of a test.
pub fn class_lang(services: &Services, test: &Test) -> Lang {
    let of_server = services.servers.lang(test.space);
    of_server.or(test.lang()).unwrap_or(Lang::ENGLISH)
}

pub async fn post(services: &Services, test: &Test, now: Time) -> Result<Screen, StoreError> {
    let lang = class_lang(services, test);
    let about = introduction(
        lang,
        &test.name,
        test.length as usize,
        test.language.as_deref(),
    );
    let (tone, body) = if test.has_ended(now) {
        let next = if test.sealed {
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
    let study = study.map(|deck| study::button(lang, deck, test.reversed));
    let buttons = [start_button(lang, test)].into_iter().chain(study);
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
    let how = if test.paged {
        t!(lang, "test-rules-paper")
    } else {
        t!(lang, "test-rules")
    };
    let dictation = test.listen.then(|| t!(lang, "test-rules-dictation"));
    let marks = if test.exam {
        t!(lang, "test-marks-later")
    } else {
        t!(lang, "test-marks-now")
    };
    lines([how, dictation.unwrap_or_default(), marks])
}

/// `None` for an exam, and where the deck is hidden or gone.
async fn deck_to_study(services: &Services, test: &Test) -> Result<Option<DeckRef>, StoreError> {
    if test.exam {
        return Ok(None);
    }
    let Some(id) = test.deck_id else {
        let is_built_in = services.words.decks.contains_key(&test.deck);
        return Ok(is_built_in.then(|| DeckRef::Named(test.deck.clone())));
    };
    let deck = services.store.deck(test.space, id).await?;
    Ok(deck.filter(|deck| !deck.hidden).map(|_| DeckRef::Saved(id)))
}

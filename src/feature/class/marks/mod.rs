//! A teacher's view of the marks: reports, corrections and the gradebook.

mod gradebook;
mod report;
mod results;

use super::{CLASS, find_test, suggest_tests, when};
use crate::card::marking::normal_form;
use crate::card::{Card, MAX_ANSWER};
use crate::command::{Call, Feature, Handler, Routes, Show, Text, command};
use crate::model::{Refusal, Time};
use crate::offload;
use crate::render::Screen;
use crate::render::text::{label, short_side};
use crate::render::wording::{refusal, t};
use results::Report;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<ShowReport>()
        .command::<Accept>()
        .command::<Grades>()
        .routes()
}

command! {
    path: CLASS.sub("report");
    struct ShowReport {
        test: Option<String> => suggest_tests,
    }
}

impl Handler for ShowReport {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = find_test(call, self.test.as_deref()).await?;
        let mut cards = call.store().test_cards(test.id).await?;
        cards.truncate(test.length as usize);
        let mut attempts = call.store().attempts(test.id).await?;
        attempts.sort_by_cached_key(|attempt| {
            (attempt.student.name.to_lowercase(), attempt.student.id)
        });
        let report = Report {
            test,
            cards,
            attempts,
        };
        let (lang, now, zone) = (call.lang(), call.caller.at, call.services.zone.clone());
        Ok(
            offload::run(move || report::report(lang, &report, now, &zone))
                .await?
                .into(),
        )
    }
}

command! {
    path: CLASS.sub("grades");
    struct Grades {
        since: Option<Text<40>>,
    }
}

impl Handler for Grades {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, zone, channel) = (
            call.lang(),
            call.services.zone.clone(),
            call.caller.place.channel,
        );
        let since = self
            .since
            .map(|since| when::since(lang, &since, call.caller.at, &zone));
        let since = since.transpose()?.unwrap_or(Time(0));
        let mut tests = call.store().tests(channel).await?;
        tests.retain(|test| test.created >= since);
        tests.reverse();
        if tests.is_empty() {
            return Err(refusal!(lang, "no-tests"));
        }
        let grades = call.store().grades(channel, since).await?;
        Ok(
            offload::run(move || report::grades(lang, &tests, &grades, &zone))
                .await?
                .into(),
        )
    }
}

command! {
    path: CLASS.sub("accept");
    struct Accept {
        prompt: Text<MAX_ANSWER>,
        answer: Text<MAX_ANSWER>,
        test: Option<String> => suggest_tests,
    }
}

impl Handler for Accept {
    /// Accepts the answer for every card of the test that has this prompt.
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, test) = (call.lang(), find_test(call, self.test.as_deref()).await?);
        if normal_form(&self.answer).is_empty() {
            return Err(refusal!(lang, "empty-answer"));
        }
        let deck = call.services.library.test_deck(&test).await?;
        let matching = cards_asking(&self.prompt, (0..test.length).zip(deck.cards()));
        let Some(&(_, card)) = matching.first() else {
            return Err(refusal!(
                lang,
                "no-such-prompt",
                prompt = label(&self.prompt)
            ));
        };
        let mut regraded = 0;
        for (position, _) in matching {
            regraded += call.store().accept(test.id, position, &self.answer).await?;
        }
        let (prompt, answer) = (short_side(&card.prompt), label(&self.answer));
        Ok(Screen::remark(t!(
            lang,
            "test-accepted",
            prompt = prompt,
            answer = answer,
            count = regraded
        ))
        .into())
    }
}

/// The cards with this prompt. An exact match comes first, since `Sie` and `sie` are different
/// cards, and last a prompt that a report has cut short.
fn cards_asking<'a>(
    prompt: &str,
    asked: impl Iterator<Item = (u32, &'a Card)> + Clone,
) -> Vec<(u32, &'a Card)> {
    let (normal, start) = (normal_form(prompt), prompt.strip_suffix('…'));
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|candidate| candidate == prompt,
        &|candidate| normal_form(candidate) == normal,
        &|candidate| start.is_some_and(|start| !start.is_empty() && candidate.starts_with(start)),
    ];
    let mut matches = tests.into_iter().map(|test| {
        asked
            .clone()
            .filter(|(_, card)| test(&card.prompt.to_string()))
            .collect::<Vec<_>>()
    });
    matches.find(|cards| !cards.is_empty()).unwrap_or_default()
}

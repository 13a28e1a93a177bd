//! Setting, managing and reporting tests.

use std::time::Duration;

use super::{Classes, when};
use crate::card::Card;
use crate::card::marking::normal_form;
use crate::game::count;
use crate::game::quiz::Paper;
use crate::model::class::{Feedback, Report, Test};
use crate::model::{Caller, NewTest, Player, Refusal, TestId, Time, deck_key};
use crate::render::{Screen, Suggestion};
use crate::store::TestPlan;
use crate::{offload, view};

/// What `/class allow` adds when the teacher names no deadline.
const EXTRA_TIME: Duration = Duration::from_hours(24);

impl Classes {
    pub async fn assign(
        &self,
        caller: &Caller,
        new: &NewTest,
        mut paper: Paper,
    ) -> Result<Screen, Refusal> {
        let due = new
            .due
            .as_deref()
            .map(|due| when::due(due, caller.at, &self.zone));
        // Each student gets an order of their own, and the report keeps the deck's.
        paper.material.askable.sort_unstable();
        let plan = plan(caller, &paper.questions_first());
        let name = new
            .name
            .as_deref()
            .map(|name| view::decks::deck_name(caller.lang, name));
        let plan = TestPlan {
            name: name.unwrap_or(plan.name),
            sealed: new.feedback == Feedback::Later,
            shuffle: new.asking.shuffle,
            due: due.transpose()?,
            ..plan
        };
        let test = self.store.create_test(plan).await?;
        Ok(view::class::posted(caller.lang, &test))
    }

    /// Makes the test that a live round's answers are saved to. It grows as they come.
    pub async fn open_live_round(&self, caller: &Caller, paper: &Paper) -> Result<TestId, Refusal> {
        let plan = TestPlan {
            live: true,
            length: 0,
            ..plan(caller, paper)
        };
        Ok(self.store.create_test(plan).await?.id)
    }

    pub async fn suggestions(&self, caller: &Caller) -> Result<Vec<Suggestion>, Refusal> {
        let tests = self.store.tests(caller.place.channel).await?;
        Ok(tests
            .iter()
            .map(|test| view::class::suggestion(test, &self.zone))
            .collect())
    }

    /// The test that a suggestion or a name stands for, or else this channel's newest.
    pub async fn find(&self, caller: &Caller, wanted: Option<&str>) -> Result<Test, Refusal> {
        let mut tests = self.store.tests(caller.place.channel).await?.into_iter();
        let Some(wanted) = wanted else {
            return tests.next().ok_or(Refusal::NoTests);
        };
        let is_wanted = |test: &Test| {
            let Suggestion { label, value } = view::class::suggestion(test, &self.zone);
            wanted == value || wanted == label || deck_key(wanted) == deck_key(&test.name)
        };
        tests
            .find(is_wanted)
            .ok_or_else(|| Refusal::NoSuchTest(wanted.to_owned()))
    }

    pub async fn report(&self, caller: &Caller, test: Test) -> Result<Screen, Refusal> {
        let cards = self.cards(test.id).await?;
        let mut attempts = self.store.attempts(test.id).await?;
        attempts.sort_by_cached_key(|attempt| {
            (attempt.student.name.to_lowercase(), attempt.student.id)
        });
        let report = Report {
            cards: cards.iter().take(test.length as usize).cloned().collect(),
            test,
            attempts,
        };
        let (lang, now, zone) = (caller.lang, caller.at, self.zone.clone());
        Ok(offload::run(move || view::report::report(lang, &report, now, &zone)).await?)
    }

    pub async fn grades(&self, caller: &Caller, since: Option<&str>) -> Result<Screen, Refusal> {
        let since = since.map(|since| when::since(since, caller.at, &self.zone));
        let since = since.transpose()?.unwrap_or(Time(0));
        let mut tests = self.store.tests(caller.place.channel).await?;
        tests.retain(|test| test.created >= since);
        tests.reverse();
        if tests.is_empty() {
            return Err(Refusal::NoTests);
        }
        let grades = self.store.grades(caller.place.channel, since).await?;
        let (lang, zone) = (caller.lang, self.zone.clone());
        Ok(offload::run(move || view::report::grades(lang, &tests, &grades, &zone)).await?)
    }

    /// Accepts `answer` for every card of the test that has this prompt.
    pub async fn accept(
        &self,
        caller: &Caller,
        test: &Test,
        prompt: &str,
        answer: &str,
    ) -> Result<Screen, Refusal> {
        if normal_form(answer).is_empty() {
            return Err(Refusal::EmptyAnswer);
        }
        let cards = self.cards(test.id).await?;
        let matching = cards_asking(prompt, (0..test.length).zip(cards.iter()));
        let &(_, card) = matching
            .first()
            .ok_or_else(|| Refusal::NoSuchPrompt(prompt.to_owned()))?;
        let mut regraded = 0;
        for (position, _) in matching {
            regraded += self.store.accept(test.id, position, answer).await?;
        }
        Ok(view::class::accepted(caller.lang, card, answer, regraded))
    }

    pub async fn close(&self, caller: &Caller, test: &Test) -> Result<Screen, Refusal> {
        if test.live {
            return Err(Refusal::LiveRound);
        }
        self.store.close_test(test.id).await?;
        Ok(view::class::closed(caller.lang, test))
    }

    pub async fn release(&self, caller: &Caller, test: &Test) -> Result<Screen, Refusal> {
        if !test.sealed {
            return Err(Refusal::NotAnExam);
        }
        self.store.release_test(test.id).await?;
        Ok(view::class::released(caller.lang, test))
    }

    pub async fn allow(
        &self,
        caller: &Caller,
        test: &Test,
        student: Player,
        due: Option<&str>,
        retake: bool,
    ) -> Result<Screen, Refusal> {
        if test.live {
            return Err(Refusal::LiveRound);
        }
        let sitting = self
            .store
            .sitting(caller.place.channel, test.id, student.id)
            .await?;
        let sitting = sitting.ok_or(Refusal::NoTests)?;
        if !retake && !sitting.may_retake && sitting.answers.len() >= test.length as usize {
            return Err(Refusal::AlreadyFinished(student));
        }
        let class_due = test.due.filter(|_| test.is_open(caller.at));
        let until = match due {
            Some(due) => Some(when::due(due, caller.at, &self.zone)?),
            None if retake && sitting.is_open(caller.at) => sitting.allowed_until,
            None => class_due
                .max(sitting.allowed_until)
                .max(Some(caller.at))
                .map(|end| end + EXTRA_TIME),
        };
        // A student never has less time than the class.
        let is_endless = test.is_open(caller.at) && test.due.is_none();
        let deadline = until.max(class_due).filter(|_| !is_endless);
        let screen = view::class::allowed(caller.lang, test, &student, deadline, retake);
        self.store
            .allow((caller.space(), test.id), student, until, retake)
            .await?;
        Ok(screen)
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

fn plan(caller: &Caller, paper: &Paper) -> TestPlan {
    let material = &paper.material;
    TestPlan {
        space: caller.space(),
        channel: caller.place.channel,
        name: material.name.clone(),
        deck: material.name.clone(),
        live: false,
        sealed: false,
        shuffle: false,
        choices: paper.has_choices,
        marking: paper.marking,
        cards: material.cards.clone(),
        length: count(paper.questions()),
        seed: paper.seed.cast_signed(),
        language: material.language.clone(),
        created: caller.at,
        due: None,
    }
}

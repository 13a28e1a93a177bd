//! `/class accept`: a ruling that is typed, also on an answer that nobody has given yet.

use std::sync::Arc;

use super::view::DeskView;
use crate::card::marking::{Marking, normal_form, readings};
use crate::card::{Card, MAX_ANSWER, Marks, tidy};
use crate::command::{Call, Completion, Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::model::{Refusal, limits};
use crate::offload;
use crate::render::text::{clip, label, literal, plain_side, short_side};
use crate::render::wording::{refusal, t};
use crate::render::{Entry, Screen};
use crate::school::{Subject, Via};
use crate::store::class::NewRuling;

/// The most that one command accepts: its answers, times the cards that share its prompt.
const MAX_ACCEPTED: usize = 200;

command! {
    path: CLASS.sub("accept");
    pub struct Accept {
        prompt: Text<MAX_ANSWER> => suggest_prompts,
        answer: Text<MAX_ANSWER>,
        test: Option<String> => suggest_tests,
    }
}

impl Teach for Accept {
    /// Accepts the answer for every card of the test that has this prompt.
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let test = teacher.find_test(self.test.as_deref()).await?;
        if normal_form(&self.answer).is_empty() {
            return Err(refusal!(lang, "empty-answer"));
        }
        let deck = teacher.services.library.test_deck(&test).await?;
        let all = Arc::clone(&deck);
        let prompt = self.prompt.clone();
        let length = test.length as usize;
        let cards =
            offload::run(move || cards_asking(&prompt, all.cards().iter().take(length))).await;
        let Some(&first) = cards.first() else {
            let prompt = label(&self.prompt);
            return Err(refusal!(lang, "no-such-prompt", prompt = prompt));
        };
        let meanings = meanings(&self.answer);
        let spellings = spellings(&self.answer, &meanings, test.marking);
        if cards.len() * spellings.len() > MAX_ACCEPTED {
            return Err(refusal!(lang, "accept-too-many", most = MAX_ACCEPTED));
        }
        let subjects = cards.iter().flat_map(|&card| {
            let typed = spellings.iter().cloned().map(Some);
            typed.map(move |typed| Subject { card, typed })
        });
        let ruling = NewRuling {
            student: None,
            subjects: subjects.collect(),
            mark: Some(Marks::RIGHT),
        };
        let subject = ruling.subjects[0].clone();
        let view = DeskView::load(teacher, test, None).await?;
        let changed = view.add_ruling(teacher, &ruling).await?;
        let news = t!(
            lang,
            "test-accepted",
            prompt = short_side(&deck.cards()[first as usize].prompt),
            answer = literal(&meanings.join(" / "), 800),
            answers = meanings.len(),
            count = changed
        );
        let view = view.reload(teacher).await?;
        let screen = offload::run(move || {
            let ruling = view.answers.undoable(Some(view.answers.key_of(&subject)));
            let buttons = ruling
                .into_iter()
                .flat_map(|ruling| view.ruling_buttons(ruling));
            Screen::untitled(news).with_buttons(buttons)
        });
        Ok(screen.await.into())
    }
}

/// `big/large` stands for `big` and `large`, and a plain answer for itself.
fn meanings(answer: &str) -> Vec<String> {
    let written = tidy(answer);
    let mut meanings = readings(answer);
    meanings.retain(|meaning| normal_form(meaning) != normal_form(&written));
    if meanings.is_empty() {
        meanings.push(written);
    }
    meanings
}

/// What the answer stands for, the answer as it is written, and what a phone makes of each.
fn spellings(written: &str, meanings: &[String], marking: Marking) -> Vec<String> {
    let mut spellings: Vec<String> = Vec::new();
    for spelling in meanings.iter().cloned().chain([tidy(written)]) {
        let capitalised = (marking == Marking::Strict).then(|| capitalised(&spelling));
        for spelling in [spelling].into_iter().chain(capitalised) {
            if !spellings.contains(&spelling) {
                spellings.push(spelling);
            }
        }
    }
    spellings
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

async fn suggest_prompts(call: Call, completion: Completion) -> Result<Vec<Entry>, Refusal> {
    let wanted: Option<String> = completion.others.get("test")?;
    let teacher = Teacher::admit(&call, ClassRef::Here, Via::Command).await?;
    let test = teacher.find_test(wanted.as_deref()).await?;
    let deck = call.services.library.test_deck(&test).await?;
    let entries = move || {
        let asked = (0..test.length).zip(deck.cards());
        let names = asked.map(|(position, card)| clip(&name(position, card), limits::ENTRY_TEXT));
        names.map(Entry::plain).collect()
    };
    Ok(offload::run_urgent(entries).await)
}

/// A card's prompt, or its number where that has no text.
fn name(position: u32, card: &Card) -> String {
    match card.prompt.stored() {
        "" => format!("{}. {}", position + 1, plain_side(&card.prompt)),
        _ => card.prompt.to_string(),
    }
}

/// The positions of the cards with this prompt. An exact match comes first, since `Sie` and `sie`
/// are different cards, and last a prompt that a report or a suggestion has cut short.
fn cards_asking<'a>(prompt: &str, asked: impl Iterator<Item = &'a Card>) -> Vec<u32> {
    let names: Vec<String> = (0..)
        .zip(asked)
        .map(|(position, card)| name(position, card))
        .collect();
    let normal = normal_form(prompt);
    let start = prompt.strip_suffix('…');
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|candidate| candidate == prompt,
        &|candidate| normal_form(candidate) == normal,
        &|candidate| start.is_some_and(|start| !start.is_empty() && candidate.starts_with(start)),
    ];
    let mut matches = tests.into_iter().map(|test| {
        let passing = (0..).zip(&names).filter(|(_, name)| test(name));
        passing.map(|(position, _)| position).collect::<Vec<u32>>()
    });
    matches.find(|cards| !cards.is_empty()).unwrap_or_default()
}

//! `/class mark`: the marking desk, where a teacher rules on wrong answers.

mod accept;
mod answers;
mod rule;
mod save;
mod screen;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use accept::Accept;

use super::entered;
use super::links::ShowReport;
use super::student::{listed, still_listed};
use crate::card::{LoadedDeck, Marks};
use crate::command::{Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::model::{ControlId, Lang, Player, Refusal, RulingId, TestId, Time, UserId, control};
use crate::offload;
use crate::render::{Button, Input, Screen};

use crate::render::wording::{refusal, t};
use crate::school::{Class, Member, Subject, Test};
use crate::store::Store;
use crate::store::class::NewRuling;

use answers::{DeskAnswer, DeskKey, WrongAnswers};

command! {
    path: CLASS.sub("mark");
    pub struct Mark {
        test: Option<String> => suggest_tests,
        student: Option<Player>,
        score: Option<Text<20>>,
    }
}

impl Teach for Mark {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.find_test(self.test.as_deref()).await?;
        let student = match (&self.student, &self.score) {
            (Some(person), Some(score)) => {
                let lang = teacher.lang();
                let entry = entered::read(lang, score, test.out_of())?;
                let news = entered::enter(teacher, &test, person, entry).await?;
                let report = Button::plain(t!(lang, "report-title"), ShowReport(test.id));
                return Ok(Screen::untitled(news).with_buttons([report]).into());
            }
            (None, Some(_)) => return Err(Refusal::MissingOption("student")),
            (Some(person), None) => Some(listed(teacher, person)?),
            (None, None) => None,
        };
        let view = DeskView::load(teacher, test, student).await?;
        Ok(view.show_after(None, String::new()).await)
    }
}

/// How many answers wait at the desk that these classes share.
pub async fn waiting(
    store: &Store,
    family: &[(Class, Arc<Test>)],
    now: Time,
) -> Result<usize, Refusal> {
    Ok(wrong_answers(store, family, None, now)
        .await?
        .waiting()
        .count())
}

/// Those in the attempts that count: everyone's, or one student's.
async fn wrong_answers(
    store: &Store,
    family: &[(Class, Arc<Test>)],
    student: Option<UserId>,
    now: Time,
) -> Result<WrongAnswers, Refusal> {
    let (_, test) = family.first().ok_or(Refusal::Stale)?;
    let mut attempts = Vec::new();
    for (class, test) in family {
        let results = store.results(class, test, now).await?.students.into_iter();
        let wanted = results.filter(|result| student.is_none_or(|id| id == result.student().id));
        attempts.extend(wanted.filter_map(|result| Some(result.counted()?.id)));
    }
    let answers = store.wrong_answers(attempts).await?;
    let rulings = store.rulings(test.id, student).await?;
    let marking = test.marking;
    Ok(offload::run(move || WrongAnswers::new(answers, rulings, student, marking)).await)
}

control! {
    name: "desk";
    /// A button or menu of the desk.
    #[derive(Clone, Copy, Debug)]
    pub struct Desk {
        test: TestId,
        student: Option<UserId>,
        act: Act,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Act {
    Open,
    Show(DeskKey),
    /// The chosen entry's value is the id of an [`Act::Show`].
    PickAnswer,
    PickQuestion,
    Rule(DeskKey, Marks),
    Drop(u32),
    Undo(RulingId),
    SaveToDeck(RulingId),
    RuleAccentSlips(Marks),
    RuleRestWrong,
}

impl Desk {
    /// "Mark".
    pub fn open(test: TestId) -> Self {
        Self {
            test,
            student: None,
            act: Act::Open,
        }
    }
}

impl Teach for Desk {
    fn scope(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.test(self.test).await?;
        let student = self
            .student
            .map(|id| still_listed(teacher, id))
            .transpose()?;
        let picked = ControlId::parse(teacher.input.text()).and_then(|id| id.read::<Self>());
        let view = DeskView::load(teacher, test, student).await?;
        match (self.act, picked.map(|picked| picked.act)) {
            (Act::Open, _) => Ok(view.show_after(None, String::new()).await),
            (Act::Show(key), _) | (Act::PickAnswer | Act::PickQuestion, Some(Act::Show(key))) => {
                Ok(view.show(key, String::new()).await)
            }
            (Act::PickAnswer | Act::PickQuestion, _) => Err(Refusal::Stale),
            (Act::Rule(key, mark), _) => {
                let index = view.answers.index_of(key);
                let index = index.ok_or_else(|| refusal!(view.lang, "desk-answer-gone"))?;
                let subjects = vec![view.answers.items[index].subject()];
                view.rule(teacher, subjects, mark, Some(key)).await
            }
            (Act::RuleAccentSlips(mark), _) => {
                let subjects = view
                    .answers
                    .accent_slips()
                    .map(DeskAnswer::subject)
                    .collect();
                view.rule(teacher, subjects, mark, None).await
            }
            (Act::RuleRestWrong, _) => {
                let subjects = view.answers.waiting().map(DeskAnswer::subject).collect();
                view.rule(teacher, subjects, Marks::WRONG, None).await
            }
            (Act::Drop(card), _) => view.drop_question(teacher, card).await,
            (Act::Undo(ruling), _) => view.undo(teacher, ruling).await,
            (Act::SaveToDeck(ruling), _) => view.save_to_deck(teacher, ruling).await,
        }
    }
}

/// The desk as it stands. Showing it consumes it, so that a large one is freed off the game thread.
struct DeskView {
    lang: Lang,
    test: Arc<Test>,
    /// The tests that a ruling holds for, with `test` first.
    family: Vec<Arc<Test>>,
    deck: Arc<LoadedDeck>,
    /// Rulings are for this one alone.
    student: Option<Arc<Member>>,
    answers: WrongAnswers,
}

impl DeskView {
    async fn load(
        teacher: &Teacher<'_>,
        test: Arc<Test>,
        student: Option<Arc<Member>>,
    ) -> Result<Self, Refusal> {
        let id = student.as_ref().map(|student| student.id);
        let now = teacher.now();
        let family = match student {
            Some(_) => vec![(teacher.class.clone(), Arc::clone(&test))],
            None => teacher.family(&test).await?,
        };
        let deck = teacher.services.library.test_deck(&test).await?;
        let answers = wrong_answers(teacher.store(), &family, id, now).await?;
        let (answers, deck) = offload::run(move || (answers.with_accent_slips(&deck), deck)).await;
        Ok(Self {
            lang: teacher.lang(),
            deck,
            answers,
            family: family.into_iter().map(|(_, test)| test).collect(),
            test,
            student,
        })
    }

    async fn reload(self, teacher: &Teacher<'_>) -> Result<Self, Refusal> {
        let Self {
            test,
            student,
            answers,
            ..
        } = self;
        offload::run(move || drop(answers)).await;
        Self::load(teacher, test, student).await
    }

    fn student_id(&self) -> Option<UserId> {
        self.student.as_ref().map(|student| student.id)
    }

    /// Shows what is at `key`, or the first waiting answer if that is gone.
    async fn show(self, key: DeskKey, news: String) -> Show {
        let screen = move || {
            let is_there = key.is_question() || self.answers.index_of(key).is_some();
            let key = is_there
                .then_some(key)
                .or_else(|| self.answers.next_waiting(None));
            self.screen(key, news)
        };
        offload::run(screen).await.into()
    }

    async fn show_after(self, done: Option<DeskKey>, news: String) -> Show {
        let screen = move || self.screen(self.answers.next_waiting(done), news);
        offload::run(screen).await.into()
    }

    /// Goes on to the answer after `shown`.
    async fn rule(
        self,
        teacher: &Teacher<'_>,
        subjects: Vec<Subject>,
        mark: Marks,
        shown: Option<DeskKey>,
    ) -> Result<Show, Refusal> {
        let ruling = NewRuling {
            student: self.student_id(),
            subjects,
            mark: Some(mark),
        };
        let changed = self.add_ruling(teacher, &ruling).await?;
        let news = t!(self.lang, "desk-changed", count = changed);
        Ok(self.reload(teacher).await?.show_after(shown, news).await)
    }

    async fn drop_question(self, teacher: &Teacher<'_>, card: u32) -> Result<Show, Refusal> {
        let ruling = NewRuling {
            student: None,
            subjects: vec![Subject { card, typed: None }],
            mark: None,
        };
        self.add_ruling(teacher, &ruling).await?;
        let view = self.reload(teacher).await?;
        let out_of = (view.test.length as usize).saturating_sub(view.answers.dropped_count());
        let news = t!(view.lang, "desk-out-of", total = out_of);
        Ok(view.show_after(None, news).await)
    }

    async fn undo(self, teacher: &Teacher<'_>, ruling: RulingId) -> Result<Show, Refusal> {
        let parts = self.answers.ruling(ruling);
        let first = parts
            .first()
            .ok_or_else(|| refusal!(self.lang, "desk-ruling-gone"))?;
        let key = self.answers.key_of(&first.subject);
        let subjects = Vec::from_iter(parts.iter().map(|part| part.subject.clone()));
        let changed = self.remove_ruling(teacher, ruling, &subjects).await?;
        let news = match key.is_question() {
            true => t!(self.lang, "desk-counts-again"),
            false => t!(self.lang, "desk-undone", count = changed),
        };
        let view = self.reload(teacher).await?;
        Ok(match subjects.len() {
            1 => view.show(key, news).await,
            _ => view.show_after(None, news).await,
        })
    }
}

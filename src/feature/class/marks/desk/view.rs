//! Loads the marking desk.

use std::sync::Arc;

use super::answers::WrongAnswers;
use crate::card::LoadedDeck;
use crate::feature::class::teacher::Teacher;
use crate::model::{Lang, Refusal, Time, UserId};
use crate::offload;
use crate::school::{Class, Member, Test};
use crate::store::Store;

/// The desk as it stands. Showing it consumes it, so that a large one is freed off the game thread.
pub struct DeskView {
    pub lang: Lang,
    pub test: Arc<Test>,
    /// The tests that a ruling holds for, with `test` first.
    pub family: Vec<Arc<Test>>,
    pub deck: Arc<LoadedDeck>,
    /// The only student that rulings are for. `None` at the class's desk.
    pub student: Option<Arc<Member>>,
    pub answers: WrongAnswers,
}

impl DeskView {
    pub async fn load(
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

    pub async fn reload(self, teacher: &Teacher<'_>) -> Result<Self, Refusal> {
        let answers = self.answers;
        offload::run(move || drop(answers)).await;
        Self::load(teacher, self.test, self.student).await
    }

    pub fn student_id(&self) -> Option<UserId> {
        self.student.as_ref().map(|student| student.id)
    }
}

/// How many answers wait at the desk that these classes share.
pub async fn waiting(
    store: &Store,
    family: &[(Class, Arc<Test>)],
    now: Time,
) -> Result<usize, Refusal> {
    let answers = wrong_answers(store, family, None, now).await?;
    Ok(answers.waiting().count())
}

/// The wrong answers in the attempts that count: everyone's, or one student's.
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

//! `/class remove`, and its button.

use super::check_not_live;
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::{kind, named};
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::feature::confirm::Question;
use crate::model::{Refusal, TestId, control};
use crate::render::text::{channel, moment, paragraphs};
use crate::render::wording::t;
use crate::render::{Button, Input, Screen};
use crate::school::Sitting;

command! {
    path: CLASS.sub("remove");
    pub struct Remove {
        test: Option<String> => suggest_tests,
    }
}

impl Teach for Remove {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.find_test(self.test.as_deref()).await?;
        RemoveTest::Here(test.id).run(teacher).await
    }
}

control! {
    name: "remove-test";
    /// Either asks first, and offers both.
    #[derive(Clone, Copy, Debug)]
    pub enum RemoveTest {
        Here(TestId),
        InAllClasses(TestId),
    }
}

impl Teach for RemoveTest {
    fn class_ref(&self, _: &Input) -> ClassRef {
        let (Self::Here(test) | Self::InAllClasses(test)) = *self;
        ClassRef::Test(test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let (Self::Here(id) | Self::InAllClasses(id)) = self;
        let test = teacher.test(id).await?;
        if test.closed.is_none() {
            check_not_live(lang, &test)?;
        }
        // A teacher of only some of the test's classes removes it class by class.
        let family = teacher.family(&test).await.unwrap_or_default();
        let others = Vec::from_iter(family.iter().skip(1).map(|(_, other)| other));
        let mut action = Action::begin(teacher).await?;
        let mut results = Vec::new();
        for test in [&test].into_iter().chain(others.iter().copied()) {
            let sittings = action.sittings(test.id).await?;
            results.extend(sittings.into_iter().filter(Sitting::has_result));
        }
        let here = results
            .iter()
            .filter(|sitting| sitting.test.id == id)
            .count();
        let name = named(lang, &test);
        let text = t!(
            lang,
            "test-remove-ask",
            test = name.clone(),
            moment = moment(test.created),
            count = here
        );
        let yes = |label| Button::danger(label, Self::Here(id));
        let question = if others.is_empty() {
            Question::new(kind(lang, &test), text, yes(t!(lang, "button-remove")))
        } else {
            let channels = Vec::from_iter(others.iter().map(|other| channel(other.channel)));
            let which = t!(
                lang,
                "test-remove-which",
                channel = channel(test.channel),
                channels = channels.join(", "),
                count = results.len() - here
            );
            let all = Button::danger(t!(lang, "test-button-remove-all"), Self::InAllClasses(id));
            let one = yes(t!(lang, "test-button-remove-one"));
            Question::new(kind(lang, &test), paragraphs([text, which]), one).also([all])
        };
        let facts = results.iter().map(|sitting| {
            let attempt = sitting.newest().map(|attempt| attempt.id);
            (sitting.member.id, attempt, sitting.allowance.entered)
        });
        if let Some(ask) = question.about(Vec::from_iter(facts)).unless_agreed(teacher) {
            return Ok(ask);
        }
        action.remove_test(&test).await?;
        if let Self::InAllClasses(_) = self {
            for other in others {
                action.remove_test(other).await?;
            }
        }
        action.commit().await?;
        Ok(Screen::untitled(t!(lang, "test-removed", test = name)).into())
    }
}

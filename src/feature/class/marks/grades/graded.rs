//! A gradebook, with the scale that turns its shares into grades.

use super::scale::Scale;
use crate::feature::class::naming::kind;
use crate::feature::class::teacher::Teacher;
use crate::model::{Lang, Refusal};
use crate::render::text::percent;
use crate::school::{Class, Gradebook, MissingWork, Test};

pub struct Graded {
    pub book: Gradebook,
    pub(super) scale: Option<Scale>,
}

impl Graded {
    /// The gradebook has only the tests that have opened.
    pub async fn load(teacher: &Teacher<'_>, class: &Class) -> Result<Self, Refusal> {
        let now = teacher.now();
        let mut tests = Vec::new();
        for test in teacher.store().tests(class.id).await?.iter().rev() {
            if test.has_opened(now) && !test.unposted {
                tests.push(teacher.store().results(class, test, now).await?);
            }
        }
        Ok(Self {
            book: Gradebook {
                students: class.students().cloned().collect(),
                tests,
                missing: MissingWork::default(),
            },
            scale: class.scale.as_ref().and_then(|scale| scale.parse().ok()),
        })
    }

    pub fn grade(&self, lang: Lang, share: Option<f64>) -> Option<String> {
        Some(self.scale.as_ref()?.grade(lang, share?))
    }

    /// The share as it is shown beside its grade.
    pub fn percent(&self, share: f64) -> f64 {
        let scale = self.scale.as_ref();
        scale.map_or(percent(share).into(), |scale| scale.percent(share))
    }

    /// The test's name, with its kind if another test has that name too.
    pub fn name_of(&self, lang: Lang, test: &Test) -> String {
        let mut tests = self.book.tests.iter().map(|results| &results.test);
        match tests.any(|other| other.name == test.name && other.id != test.id) {
            true => format!("{} ({})", test.name, kind(lang, test).to_lowercase()),
            false => test.name.clone(),
        }
    }
}

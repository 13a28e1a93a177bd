//! Finds the test that a teacher means.

use std::sync::Arc;

use super::{ClassRef, Teacher, sort_by_name};
use crate::command::{Call, Completion};
use crate::feature::class::naming::{dated, entry};
use crate::model::{Refusal, TestId, name_key};
use crate::render::Entry;
use crate::render::text::{channel, label};
use crate::render::wording::refusal;
use crate::school::{Class, Test, Via};

impl Teacher<'_> {
    /// For a button, which may have outlived its test.
    pub async fn test(&self, id: TestId) -> Result<Arc<Test>, Refusal> {
        let test = self.store().test(id).await?;
        test.filter(|test| test.class == self.class.id)
            .map(|test| self.see(test))
            .ok_or_else(|| refusal!(self.lang(), "test-gone"))
    }

    /// The test that a suggestion or a name stands for, or else the newest, preferring opened tests.
    pub async fn find_test(&self, wanted: Option<&str>) -> Result<Arc<Test>, Refusal> {
        let lang = self.lang();
        let tests = self.store().tests(self.class.id).await?;
        let Some(wanted) = wanted else {
            let opened = tests.iter().find(|test| test.has_opened(self.now()));
            return opened
                .or(tests.first())
                .map(|test| self.see(Arc::clone(test)))
                .ok_or_else(|| refusal!(lang, "no-tests"));
        };
        let zone = self.zone();
        let is_wanted = |test: &Arc<Test>| {
            let Entry { label, value, .. } = entry(lang, test, &zone);
            [value, label, dated(lang, test, &zone)]
                .iter()
                .any(|name| name == wanted)
                || name_key(wanted) == name_key(&test.name)
        };
        tests
            .into_iter()
            .find(is_wanted)
            .map(|test| self.see(test))
            .ok_or_else(|| refusal!(lang, "no-such-test", test = label(wanted)))
    }

    /// Every class that has the test, this one first. Refuses unless the caller teaches all.
    pub async fn family(&self, test: &Arc<Test>) -> Result<Vec<(Class, Arc<Test>)>, Refusal> {
        let mut family = vec![(self.class.clone(), Arc::clone(test))];
        let others = self.store().family(test).await?.into_iter().rev();
        for other in others.filter(|other| other.id != test.id && self.class.archived.is_none()) {
            let class = self.store().class(other.class).await?;
            let Some(mut class) =
                class.filter(|class| class.admit(&self.caller, Via::Other).is_ok())
            else {
                let channel = channel(other.channel);
                return Err(refusal!(self.lang(), "family-not-yours", channel = channel));
            };
            sort_by_name(self, &mut class);
            family.push((class, self.see(other)));
        }
        Ok(family)
    }
}

/// For the `test` option.
pub async fn suggest_tests(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    let teacher = Teacher::admit(&call, ClassRef::Here, Via::Command).await?;
    let tests = call.store().tests(teacher.class.id).await?;
    let zone = teacher.zone();
    Ok(tests
        .iter()
        .map(|test| entry(call.lang(), test, &zone))
        .collect())
}

//! `/class edit` and `/class remove`.

use serde::{Deserialize, Serialize};

use super::check_not_live;
use super::jobs::{self, WithdrawPost};
use super::post::class_lang;
use super::remind::Remind;
use super::screens::{kind, state};
use crate::command::{Call, Handler, Number, Show, Text, command};
use crate::feature::cancel;
use crate::feature::class::when::{Calendar, When};
use crate::feature::class::{CLASS, find_test, suggest_tests, test_here};
use crate::model::{Control, Lang, MAX_NAME, Refusal, TestId, Time};
use crate::render::text::{label, lines, moment, paragraphs, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::class::{Test, TestChange};

command! {
    path: CLASS.sub("edit");
    pub struct Edit {
        test: Option<String> => suggest_tests,
        name: Option<Text<MAX_NAME>>,
        due: Option<When>,
        weight: Option<Number<0, 100>>,
    }
}

impl Handler for Edit {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, now, store) = (call.lang(), call.caller.at, call.store());
        let before = find_test(call, self.test.as_deref()).await?;
        if self.name.is_none() && self.due.is_none() && self.weight.is_none() {
            return Err(refusal!(lang, "edit-nothing"));
        }
        if self.due.is_some() {
            check_not_live(lang, &before)?;
        }
        let due = self
            .due
            .map(|due| Calendar::of(call).deadline(&due, before.opens));
        let change = TestChange {
            name: self.name.map(|name| tidy_name(lang, &name)),
            due: due.transpose()?,
            weight: self.weight.map(u16::from),
        };
        let test = store.change_test(before.id, change).await?;
        let test = test.ok_or_else(|| refusal!(lang, "test-gone"))?;
        jobs::schedule(store, &test, now).await?;
        jobs::update_post(store, test.id, now).await?;
        Ok(changed(lang, &before, &test, now).into())
    }
}

fn changed(lang: Lang, before: &Test, test: &Test, now: Time) -> Screen {
    let weight = if test.weight > 0.0 {
        t!(lang, "test-weight", weight = test.weight)
    } else {
        t!(lang, "test-ungraded")
    };
    let facts = [
        t!(lang, "test-changed", test = label(&test.name)),
        state(lang, test, now),
        weight,
    ];
    let reopened = (before.has_ended(now) && !test.has_ended(now)).then(|| {
        if test.exam && !test.sealed {
            t!(lang, "test-reopened-released")
        } else {
            t!(lang, "test-reopened")
        }
    });
    let remind = (test.is_open(now) && test.due != before.due)
        .then(|| Button::plain(t!(lang, "test-button-remind"), Remind(test.id)));
    let body = paragraphs([lines(facts)].into_iter().chain(reopened));
    Screen::new(Tone::Good, kind(lang, test), body).with_buttons(remind)
}

command! {
    path: CLASS.sub("remove");
    pub struct Remove {
        test: Option<String> => suggest_tests,
    }
}

impl Handler for Remove {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, test) = (call.lang(), find_test(call, self.test.as_deref()).await?);
        if !test.closed {
            check_not_live(lang, &test)?;
        }
        let question = t!(
            lang,
            "test-remove-ask",
            test = label(&test.name),
            moment = moment(test.created),
            count = call.store().count_results(test.id).await?
        );
        let remove = Button::danger(t!(lang, "button-remove"), RemoveTest(test.id));
        let screen = Screen::new(Tone::Waiting, kind(lang, &test), question);
        Ok(screen.with_buttons([remove, cancel::button(lang)]).into())
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RemoveTest(TestId);

impl Control for RemoveTest {
    const NAME: &str = "test-remove";
}

impl Handler for RemoveTest {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = test_here(call, self.0).await?;
        call.store().remove_test(test.id).await?;
        if let Some(message) = test.message {
            let job = WithdrawPost {
                channel: test.channel,
                message,
                lang: class_lang(&call.services, &test),
            };
            call.store().schedule(job, call.caller.at).await?;
        }
        Ok(Screen::remark(t!(call.lang(), "test-removed", test = label(&test.name))).into())
    }
}

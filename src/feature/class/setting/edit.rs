//! Changing a test's name, times and weight.

use std::sync::Arc;

use super::check_not_live;
use super::end::{NextStep, hand_in_marked};
use super::remind::Remind;
use crate::command::{Number, OptionSet, Options, Show, Text, Value as Given, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::{date, kind, state};
use crate::feature::class::teacher::{ClassRef, Teach, Teacher, suggest_tests};
use crate::feature::class::when::{Calendar, MAX_WHEN, When};
use crate::feature::confirm::Question;
use crate::front::Audience;
use crate::model::{Lang, MAX_NAME, Refusal, TestId, Time, control, fingerprint};
use crate::render::text::{channel, decimal, label, lines, moment, paragraphs, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Field, Form, Input, Screen, Tone};
use crate::school::{OpenNow, State, Test};

command! {
    path: CLASS.sub("edit");
    #[derive(Clone)]
    pub struct Edit {
        test: Option<String> => suggest_tests,
        name: Option<Text<MAX_NAME>>,
        due: Option<When>,
        weight: Option<Number<0, 100>>,
        opens: Option<When>,
    }
}

impl Teach for Edit {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = teacher.find_test(self.test.as_deref()).await?;
        self.apply(teacher, &test).await
    }
}

impl Edit {
    async fn apply(self, teacher: &Teacher<'_>, before: &Arc<Test>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let now = teacher.now();
        let calendar = Calendar::of(teacher);
        if self.due.is_some() || self.opens.is_some() {
            check_not_live(lang, before)?;
        } else if self.name.is_none() && self.weight.is_none() {
            return Err(refusal!(lang, "edit-nothing"));
        }
        let opens = self.opens.map(|opens| calendar.opening(&opens));
        let opens = opens.transpose()?;
        let deadline = |due: When| calendar.deadline(&due, opens.or(before.opens));
        let due = self.due.map(deadline).transpose()?;
        if let Some((opens, due)) = opens.zip(due.or(before.due))
            && due <= opens
        {
            return Err(refusal!(
                lang,
                "due-before-opening",
                due = moment(due),
                opens = moment(opens)
            ));
        }
        let family = match self.name.is_some() || self.weight.is_some() {
            true => teacher.family(before).await?,
            false => Vec::new(),
        };
        let mut action = Action::begin(teacher).await?;
        if opens.is_some() && action.has_attempts(before.id).await? {
            return Err(refusal!(lang, "edit-opens-started"));
        }
        hand_in_marked(&action, before.id, now).await?;
        let shared = |test: &mut Test| {
            if let Some(name) = &self.name {
                test.name = tidy_name(lang, name);
            }
            test.weight = self.weight.map_or(test.weight, |weight| weight.0.into());
        };
        // Without an end, those who never do the homework would never be missing.
        let is_weighted = self
            .weight
            .is_some_and(|weight| f64::from(weight.0) > before.weight);
        let lacks_end =
            |test: &Test| is_weighted && test.kind.is_homework() && test.end().is_none();
        let mut edited = Vec::new();
        for (_, other) in family.iter().skip(1) {
            let change = |test: &mut Test| {
                shared(test);
                if lacks_end(test) {
                    test.due = due.filter(|&due| test.opens < Some(due));
                }
            };
            edited.push(action.edit_test(other.id, change).await?);
        }
        let change = |test: &mut Test| {
            shared(test);
            test.opens = opens.or(test.opens);
            test.waits &= opens.is_none();
            test.due = due.or(test.due);
            test.closed.take_if(|_| due.is_some());
        };
        let test = action.edit_test(before.id, change).await?;
        if edited.iter().chain([&test]).any(|test| lacks_end(test)) {
            return Err(refusal!(lang, "weight-without-due"));
        }
        action.commit().await?;
        let mut screen = changed(lang, before, &test, now);
        if family.len() > 1 {
            screen.body = paragraphs([screen.body, t!(lang, "test-changed-everywhere")]);
        }
        Ok(screen.into())
    }
}

fn changed(lang: Lang, before: &Test, test: &Test, now: Time) -> Screen {
    let weight = match test.weight {
        0.0 => t!(lang, "test-ungraded"),
        weight => t!(lang, "test-weight", weight = decimal(lang, weight)),
    };
    let facts = [
        t!(lang, "test-changed", test = label(&test.name)),
        state(lang, test, now),
        weight,
    ];
    let reopened = (before.has_ended(now) && !test.has_ended(now)).then(|| {
        match test.kind.is_exam() && test.released.is_some() {
            true => t!(lang, "test-reopened-released"),
            false => t!(lang, "test-reopened"),
        }
    });
    let remind = (test.is_open(now) && test.due != before.due)
        .then(|| Button::plain(t!(lang, "test-button-remind"), Remind(test.id)));
    let report = Button::plain(t!(lang, "report-title"), NextStep::Report(test.id));
    let body = paragraphs([lines(facts)].into_iter().chain(reopened));
    Screen::new(Tone::Good, kind(lang, test), body).with_buttons(remind.into_iter().chain([report]))
}

control! {
    name: "test-edit";
    /// "Edit", and its form.
    #[derive(Clone, Copy, Debug)]
    pub enum EditTest {
        OpenForm(TestId),
        Save(TestId),
    }
}

impl Teach for EditTest {
    fn class_ref(&self, _: &Input) -> ClassRef {
        let (Self::OpenForm(test) | Self::Save(test)) = *self;
        ClassRef::Test(test)
    }

    fn audience(&self) -> Audience {
        match self {
            Self::OpenForm(_) => Audience::Immediate,
            Self::Save(_) => Audience::Private,
        }
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let (Self::OpenForm(test) | Self::Save(test)) = self;
        let test = teacher.test(test).await?;
        let (Self::Save(_), Input::Filled(boxes)) = (self, &teacher.input) else {
            return Ok(form(teacher, &test).into());
        };
        // A box is named for its option and for what it held, so that only what was typed changes.
        let option = |(name, text): &(String, String)| {
            let (option, _) = name.split_once('-')?;
            let text = text.trim();
            let value = match text.parse() {
                Ok(number) if option == "weight" => Given::Number(number),
                _ => Given::Text(text.to_owned()),
            };
            (!text.is_empty() && *name != box_name(option, text))
                .then(|| (option.to_owned(), value))
        };
        Edit::read(&Options(boxes.iter().filter_map(option).collect()))?
            .apply(teacher, &test)
            .await
    }
}

fn box_name(option: &str, text: &str) -> String {
    format!("{option}-{:x}", fingerprint(text))
}

fn form(teacher: &Teacher<'_>, test: &Test) -> Form {
    let lang = teacher.lang();
    let zone = teacher.zone();
    let field = |option, label, initial: String, most| Field {
        required: false,
        initial: initial.clone(),
        ..Field::line(box_name(option, &initial), label, most)
    };
    let time = |option, label, time: Option<Time>| {
        let initial = time.map(|time| date(time, &zone)).unwrap_or_default();
        field(option, label, initial, MAX_WHEN)
    };
    let name = test.name.clone();
    let mut fields = vec![field("name", t!(lang, "form-test-name"), name, MAX_NAME)];
    if test.state(teacher.now()) == State::Upcoming {
        fields.push(time("opens", t!(lang, "form-test-opens"), test.opens));
    }
    if check_not_live(lang, test).is_ok() {
        fields.push(time("due", t!(lang, "form-test-due"), test.due));
    }
    let weight = test.weight.to_string();
    fields.push(field("weight", t!(lang, "form-test-weight"), weight, 3));
    Form::new(kind(lang, test), EditTest::Save(test.id), fields)
}

impl Teach for OpenNow {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.0)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let now = teacher.now();
        let before = teacher.test(self.0).await?;
        if before.state(now) != State::Upcoming {
            let state = state(lang, &before, now);
            return Err(refusal!(lang, "test-not-upcoming", state = state));
        }
        let text = t!(
            lang,
            "test-open-ask",
            test = label(&before.name),
            channel = channel(before.channel)
        );
        let yes = Button::main(t!(lang, "test-button-open"), self);
        if let Some(ask) = Question::new(kind(lang, &before), text, yes).unless_agreed(teacher) {
            return Ok(ask);
        }
        let mut action = Action::begin(teacher).await?;
        let open = |test: &mut Test| {
            test.opens = Some(now);
            test.waits = false;
        };
        let test = action.edit_test(self.0, open).await?;
        action.commit().await?;
        Ok(changed(lang, &before, &test, now).into())
    }
}

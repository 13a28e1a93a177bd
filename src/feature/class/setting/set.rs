//! `/class assign` and `/class exam`.

use super::new_test::{NewTest, Times};
use super::parallel::{self, suggest_classes};
use crate::card::{DeckRef, QuizOptions};
use crate::command::{Asking, Call, Number, Show, Text, all_decks, command};
use crate::feature::class::CLASS;
use crate::feature::class::teacher::{Teach, Teacher};
use crate::feature::class::when::{self, Calendar, When};
use crate::front::Audience;
use crate::model::{MAX_NAME, Refusal, keywords};
use crate::render::text::moment;
use crate::render::wording::refusal;
use crate::school::Kind;

/// When students learn their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Now,
    /// An exam: once the teacher releases it.
    Later,
}

keywords!(Feedback { Now = "now", Later = "later" });

command! {
    path: CLASS.sub("assign");
    #[derive(Clone)]
    pub struct Assign {
        deck: String => all_decks,
        name: Option<Text<MAX_NAME>>,
        due: Option<When>,
        opens: Option<When>,
        remind: Option<When>,
        classes: Option<String> => suggest_classes,
        mastery: bool,
        feedback: Option<Feedback>,
        choices: bool,
        listen: bool,
        ..asking: Asking,
    }
}

impl Teach for Assign {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let kind = match (self.mastery, self.feedback == Some(Feedback::Later)) {
            (true, true) => return Err(refusal!(teacher.lang(), "mastery-with-later")),
            (true, _) if self.choices => {
                return Err(refusal!(teacher.lang(), "mastery-with-choices"));
            }
            (true, false) => Kind::Mastery,
            (false, true) => Kind::Exam,
            (false, false) => Kind::Homework,
        };
        let test = NewTest {
            kind,
            deck: self
                .asking
                .deck(teacher.lang(), DeckRef::Named(self.deck))?,
            name: self.name.map(|name| name.0),
            other_classes: parallel::read(teacher, self.classes.as_deref().unwrap_or_default())
                .await?,
            in_order: self.asking.shuffle == Some(false),
            times: read_times(teacher, self.opens, self.due, self.remind)?,
            options: QuizOptions {
                choices: self.choices,
                listen: self.listen,
                ..self.asking.quiz_options()
            },
            minutes: None,
        };
        test.set(teacher).await
    }
}

command! {
    path: CLASS.sub("exam");
    #[derive(Clone)]
    pub struct Exam {
        deck: String => all_decks,
        name: Option<Text<MAX_NAME>>,
        minutes: Option<Number<1, 1440>>,
        opens: Option<When>,
        due: Option<When>,
        classes: Option<String> => suggest_classes,
        ..asking: Asking,
    }
}

impl Teach for Exam {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let test = NewTest {
            kind: Kind::PagedExam,
            deck: self
                .asking
                .deck(teacher.lang(), DeckRef::Named(self.deck))?,
            name: self.name.map(|name| name.0),
            other_classes: parallel::read(teacher, self.classes.as_deref().unwrap_or_default())
                .await?,
            in_order: self.asking.shuffle == Some(false),
            times: read_times(teacher, self.opens, self.due, None)?,
            options: self.asking.quiz_options(),
            minutes: self.minutes.map(u16::from),
        };
        test.set(teacher).await
    }
}

fn read_times(
    call: &Call,
    opens: Option<When>,
    due: Option<When>,
    remind: Option<When>,
) -> Result<Times, Refusal> {
    let lang = call.lang();
    let calendar = Calendar::of(call);
    let opens = opens.map(|text| calendar.opening(&text)).transpose()?;
    let due = due
        .map(|text| calendar.deadline(&text, opens))
        .transpose()?;
    let remind_before = remind.map(|text| when::notice(lang, &text)).transpose()?;
    if let Some(before) = remind_before {
        let reminder = due.ok_or_else(|| refusal!(lang, "remind-without-due"))? - before;
        if reminder <= opens.unwrap_or(call.caller.at) {
            let moment = moment(reminder);
            return Err(refusal!(lang, "remind-too-early", moment = moment));
        }
    }
    Ok(Times {
        waits: false,
        opens,
        remind_before,
        due,
    })
}

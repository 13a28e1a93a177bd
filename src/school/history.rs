//! What goes into a class's history, found by comparing a thing before and after.

use serde::{Deserialize, Serialize};

use super::{Allowance, Class, Member, Role, Sitting, Status, StudentResult, Test};
use crate::card::Marks;
use crate::card::marking::Marking;
use crate::model::{Keyword, TestId, Time, UserId, keywords};

/// What has changed. The names are stored and exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The mark of one student's answer.
    Mark,
    /// A ruling on an answer, for the whole class.
    Ruling,
    /// A card of a test, which has been corrected from its deck.
    Card,
    /// How many questions count.
    Total,
    /// A student's mark for a whole test.
    Result,
    Test,
    TestName,
    Opening,
    Deadline,
    Closed,
    Released,
    Weight,
    OwnDeadline,
    Retake,
    BestAttempt,
    Role,
    Name,
    Number,
    Time,
    Marking,
    Locked,
    Scale,
    /// Only in stored lines.
    LiveGraded,
    Archived,
}

keywords!(Topic {
    Mark = "mark",
    Ruling = "ruling",
    Card = "card",
    Total = "total",
    Result = "result",
    Test = "test",
    TestName = "test name",
    Opening = "opening",
    Deadline = "deadline",
    Closed = "closed",
    Released = "released",
    Weight = "weight",
    OwnDeadline = "own deadline",
    Retake = "retake",
    BestAttempt = "best attempt",
    Role = "role",
    Name = "name",
    Number = "number",
    Time = "time",
    Marking = "marking",
    Locked = "locked",
    Scale = "scale",
    LiveGraded = "live graded",
    Archived = "archived",
});

/// One side of a change, which is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Nothing,
    Excused,
    Flag(bool),
    Number(f64),
    Moment(Time),
    Text(String),
    Role(Role),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub topic: Topic,
    pub before: Value,
    pub after: Value,
    pub student: Option<UserId>,
    pub test: Option<TestId>,
    /// The position of the test's card.
    pub card: Option<u32>,
    /// The answer that the change is about.
    pub typed: Option<String>,
    /// The change follows from one for the whole class, which has a line of its own.
    pub is_consequence: bool,
}

impl Change {
    pub fn new(topic: Topic, before: impl Into<Value>, after: impl Into<Value>) -> Self {
        Self {
            topic,
            before: before.into(),
            after: after.into(),
            student: None,
            test: None,
            card: None,
            typed: None,
            is_consequence: false,
        }
    }

    pub fn in_test(self, test: TestId) -> Self {
        Self {
            test: Some(test),
            ..self
        }
    }

    pub fn for_student(self, student: UserId) -> Self {
        Self {
            student: Some(student),
            ..self
        }
    }

    pub fn lowers_a_mark(&self) -> bool {
        matches!((&self.before, &self.after), (Value::Number(old), Value::Number(new)) if new < old)
    }

    pub fn of_test(old: &Test, new: &Test) -> Vec<Self> {
        let changes = actual_changes([
            Self::new(Topic::TestName, &old.name, &new.name),
            Self::new(Topic::Opening, old.opens, new.opens),
            Self::new(Topic::Deadline, old.due, new.due),
            Self::new(Topic::Closed, old.closed.is_some(), new.closed.is_some()),
            Self::new(
                Topic::Released,
                old.released.is_some(),
                new.released.is_some(),
            ),
            Self::new(Topic::Weight, old.weight, new.weight),
        ]);
        changes.map(|change| change.in_test(new.id)).collect()
    }

    pub fn of_member(old: &Member, new: &Member) -> Vec<Self> {
        let percent = |member: &Member| f64::from(member.time_percent);
        let changes = actual_changes([
            Self::new(Topic::Role, old.role, new.role),
            Self::new(Topic::Name, old.real_name.as_ref(), new.real_name.as_ref()),
            Self::new(Topic::Number, old.number.as_ref(), new.number.as_ref()),
            Self::new(Topic::Time, percent(old), percent(new)),
            Self::new(Topic::Marking, old.marking, new.marking),
        ]);
        changes.map(|change| change.for_student(new.id)).collect()
    }

    pub fn of_allowance(sitting: &Sitting, new: Allowance, now: Time) -> Vec<Self> {
        let old = sitting.allowance;
        let result = |allowance| {
            let sitting = Sitting {
                allowance,
                ..sitting.clone()
            };
            match StudentResult::of(sitting, now) {
                result if result.status == Status::Excused => Value::Excused,
                result => result.score().map(|score| score.marks).into(),
            }
        };
        let decision = |own: Allowance| (own.entered, own.excused, own.decided_after);
        let entered = (decision(old) != decision(new))
            .then(|| Self::new(Topic::Result, result(old), result(new)));
        let others = actual_changes([
            Self::new(Topic::OwnDeadline, old.until, new.until),
            Self::new(Topic::Retake, old.retake, new.retake),
            Self::new(Topic::BestAttempt, old.best, new.best),
        ]);
        let about = |change: Self| {
            change
                .in_test(sitting.test.id)
                .for_student(sitting.member.id)
        };
        others.chain(entered).map(about).collect()
    }

    pub fn of_class(old: &Class, new: &Class) -> Vec<Self> {
        let changes = actual_changes([
            Self::new(Topic::Locked, old.locked, new.locked),
            Self::new(Topic::Scale, old.scale.as_ref(), new.scale.as_ref()),
            Self::new(
                Topic::Archived,
                old.archived.is_some(),
                new.archived.is_some(),
            ),
        ]);
        changes.collect()
    }
}

fn actual_changes(changes: impl IntoIterator<Item = Change>) -> impl Iterator<Item = Change> {
    changes
        .into_iter()
        .filter(|change| change.before != change.after)
}

macro_rules! values {
    ($($kind:ty => $make:expr,)*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                $make(value)
            }
        }
    )*};
}

values! {
    bool => Self::Flag,
    f64 => Self::Number,
    Marks => |marks: Marks| Self::Number(marks.into()),
    Time => Self::Moment,
    Role => Self::Role,
    &String => |text: &String| Self::Text(text.clone()),
    Marking => |marking: Marking| Self::Text(marking.name().to_owned()),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, T::into)
    }
}

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::card::marking::Marking;
use crate::card::{Card, CardSet, Identity, Marks, Score, Side};
use crate::model::{
    AttemptId, Caller, ChannelId, ClassId, Lang, Place, Player, RulingId, Space, TestId, Time,
    UserId,
};

fn minute(minutes: u64) -> Time {
    Time(0) + Duration::from_mins(minutes)
}

/// Ten questions, open from minute 10 to minute 100.
fn test(kind: Kind) -> Test {
    Test {
        id: TestId(1),
        family: TestId(1),
        class: ClassId(1),
        space: Space(1),
        channel: ChannelId(1),
        kind,
        name: "Week".into(),
        author: None,
        deck: Identity::default(),
        revision: 0,
        length: 10,
        dropped: 0,

        listen: false,
        shuffle: false,
        choices: false,
        marking: Marking::Standard,
        seed: 0,

        created: minute(0),
        waits: false,
        opens: Some(minute(10)),
        due: Some(minute(100)),
        minutes: None,
        closed: None,
        released: kind.is_homework().then_some(minute(0)),
        held_back: false,
        early_seal: None,
        weight: 1.0,
        erased: 0,
        message: None,
        unposted: false,
        lang: None,
        remind_before: None,
        reminded: None,
        announced: None,
    }
}

fn member(id: i64, role: Role) -> Member {
    let person = Player {
        id: UserId(id),
        name: "Ann".into(),
    };
    Member {
        role,
        ..Member::unlisted(&person)
    }
}

fn sitting(kind: Kind) -> Sitting {
    Sitting {
        test: Arc::new(test(kind)),
        member: Arc::new(member(1, Role::Student)),
        allowance: Allowance::default(),
        all_attempts: Vec::new(),
        joined_later: false,
    }
}

impl Sitting {
    fn with(mut self, change: impl FnOnce(&mut Test, &mut Member, &mut Allowance)) -> Self {
        change(
            Arc::make_mut(&mut self.test),
            Arc::make_mut(&mut self.member),
            &mut self.allowance,
        );
        self
    }

    fn begun(mut self, at: u64) -> Self {
        let id = AttemptId(self.all_attempts.len() as i64 + 1);
        self.all_attempts.push(Attempt {
            id,
            ..self.fresh_attempt(minute(at))
        });
        self
    }

    fn written(self, at: u64, right: u32) -> Self {
        let mut sitting = self.begun(at);
        let attempt = sitting.all_attempts.last_mut().unwrap();
        (attempt.written, attempt.marks) = (Some(minute(at)), Marks(2 * right));
        sitting
    }

    fn finished(self, at: u64, right: u32) -> Self {
        let mut sitting = self.written(at, right);
        sitting.all_attempts.last_mut().unwrap().handed_in = Some(minute(at));
        sitting
    }
}

#[test]
fn a_tests_state_follows_the_clock_and_its_release() {
    for (kind, now, state, seals) in [
        (Kind::PagedExam, 9, State::Upcoming, false),
        (Kind::PagedExam, 10, State::Open, true),
        (Kind::Exam, 100, State::Open, true),
        (Kind::Exam, 101, State::Unreleased, true),
        (Kind::Live, 50, State::Open, true),
        (Kind::Homework, 50, State::Open, false),
        (Kind::Mastery, 101, State::Closed, false),
    ] {
        let test = test(kind);
        assert_eq!(
            (test.state(minute(now)), test.hold(minute(now)).is_some()),
            (state, seals),
            "{kind:?} at {now}"
        );
    }
}

#[test]
fn who_may_teach() {
    use {Barred::*, Role::*, Via::*};
    for (role, facts, via, verdict) in [
        (Unlisted, "untaught", Command, Ok(())),
        (Unlisted, "moderator", Command, Err(NotATeacher)),
        (Unlisted, "moderator", Other, Err(NotATeacher)),
        (Unlisted, "manager", Command, Ok(())),
        (Student, "moderator", Command, Err(NotATeacher)),
        (Student, "manager", Command, Ok(())),
        (Student, "untaught", Command, Ok(())),
        (Student, "untaught", Other, Err(NotATeacher)),
        (Teacher, "", Other, Ok(())),
        (Teacher, "had moderator", Other, Ok(())),
        (Teacher, "had", Other, Err(LostPermission)),
        (Teacher, "had", Command, Ok(())),
    ] {
        let own = Member {
            moderator: facts.contains("had"),
            ..member(1, role)
        };
        let caller = Caller {
            player: own.player(),
            place: Place {
                channel: ChannelId(1),
                guild: None,
            },
            lang: Lang::ENGLISH,
            at: minute(0),
            moderator: facts.contains("moderator"),
            manager: facts.contains("manager"),
            roles: Vec::new(),
            bot_lacks: Vec::new(),
        };
        let colleague = (!facts.contains("untaught")).then(|| member(2, Teacher));
        let class = Class {
            id: ClassId(1),
            space: Space(1),
            channel: ChannelId(1),
            claimed: colleague.is_some(),
            locked: false,
            discord_role: None,
            scale: None,
            archived: None,
            members: [own].into_iter().chain(colleague).map(Arc::new).collect(),
        };
        assert_eq!(
            class.admit(&caller, via),
            verdict,
            "{role:?}, {facts}, {via:?}"
        );
    }
}

#[test]
fn when_a_student_may_begin_and_answer() {
    let plain = || sitting(Kind::Exam);
    let timed = || sitting(Kind::PagedExam).with(|test, _, _| test.minutes = Some(20));
    let slow = || timed().with(|_, member, _| member.time_percent = 150);
    let until =
        |at| move |_: &mut Test, _: &mut Member, own: &mut Allowance| own.until = Some(minute(at));
    let cases = [
        (plain(), 9, false, false),
        (plain(), 100, true, false),
        (plain(), 101, false, false),
        (sitting(Kind::Live), 50, false, false),
        (plain().begun(20), 100, false, true),
        (plain().finished(20, 1), 50, false, false),
        (
            plain()
                .begun(20)
                .with(|test, _, _| test.closed = Some(minute(50))),
            50,
            false,
            false,
        ),
        (plain().with(until(30)), 100, true, false),
        (plain().begun(20).with(until(200)), 150, false, true),
        (
            plain()
                .begun(20)
                .with(until(200))
                .with(|_, _, own| own.retake = true),
            150,
            true,
            false,
        ),
        (
            plain().with(|_, member, _| member.role = Role::Teacher),
            0,
            true,
            false,
        ),
        (timed().begun(20), 41, false, false),
        (slow().begun(20), 50, false, true),
        (slow().begun(95), 110, false, true),
        (slow().begun(95), 111, false, false),
        (slow(), 101, false, false),
    ];
    for (case, (sitting, now, may_begin, may_answer)) in cases.into_iter().enumerate() {
        let found = (
            sitting.may_begin(minute(now)),
            sitting.open_attempt(minute(now)).is_some(),
        );
        assert_eq!(found, (may_begin, may_answer), "case {case}");
    }
}

#[test]
fn what_a_result_is() {
    use Status::*;
    let work = || sitting(Kind::Homework);
    let paper = || sitting(Kind::PagedExam);
    let held = || work().with(|test, _, _| test.held_back = true);
    let retaken = || work().finished(20, 8).written(30, 3);
    let entered = || {
        retaken().with(|_, _, own| {
            own.entered = Some(Score::full(10));
            own.decided_after = Some(AttemptId(2));
        })
    };
    // The status, the grade, and whether the work is finished.
    let cases = [
        (work(), 5, ToDo, None, false),
        (work().begun(20), 101, Missing, Some(0), false),
        (
            work().with(|test, _, _| test.weight = 0.0),
            101,
            NotDone,
            None,
            false,
        ),
        (
            Sitting {
                joined_later: true,
                ..work()
            },
            101,
            JoinedLater,
            None,
            false,
        ),
        (entered().written(40, 2), 50, Entered, Some(10), true),
        (entered().finished(40, 2), 50, Marked, Some(2), true),
        (
            entered().finished(40, 2).with(|_, _, own| own.best = true),
            50,
            Entered,
            Some(10),
            true,
        ),
        (work().written(20, 1), 50, Unfinished, None, false),
        (work().written(20, 1), 101, Marked, Some(1), false),
        (paper().written(20, 0), 101, Marked, Some(0), true),
        (retaken(), 50, Marked, Some(8), true),
        (retaken(), 101, Marked, Some(3), false),
        (
            retaken().with(|_, _, own| own.best = true),
            101,
            Marked,
            Some(8),
            true,
        ),
        (work().finished(20, 8).begun(30), 101, Marked, Some(8), true),
        (work().written(20, 1).begun(30), 50, Unfinished, None, false),
        (entered(), 50, Entered, Some(10), true),
        (
            entered().with(|test, _, _| test.dropped = 1),
            50,
            Entered,
            Some(10),
            true,
        ),
        (
            entered().with(|_, _, own| own.excused = true),
            101,
            Excused,
            None,
            false,
        ),
        (held(), 101, HeldBack, None, false),
        (held().written(20, 1), 101, HeldBack, None, false),
        (held().finished(20, 7), 101, Marked, Some(7), true),
    ];
    for (case, (sitting, now, status, right, is_finished)) in cases.into_iter().enumerate() {
        let result = StudentResult::of(sitting, minute(now));
        let found = (
            result.status,
            result.grade().map(|score| score.marks.0 / 2),
            result.finished_score().is_some(),
        );
        assert_eq!(found, (status, right, is_finished), "case {case}");
    }
}

#[test]
fn a_preview_never_counts_and_what_1_1_flagged_does_with_a_label() {
    let teacher = sitting(Kind::Homework).with(|_, member, _| member.role = Role::Teacher);
    let mut student = teacher
        .finished(20, 9)
        .with(|_, member, _| member.role = Role::Student);
    assert_eq!(
        StudentResult::of(student.clone(), minute(50)).status,
        Status::ToDo
    );
    student.all_attempts[0].purpose = Purpose::Unknown;
    let result = StudentResult::of(student, minute(50));
    assert_eq!(
        (result.status, result.may_be_a_preview()),
        (Status::Marked, true)
    );
}

#[test]
fn a_total_weighs_marks_and_lengths_and_counts_missing_work_as_asked() {
    let work = || sitting(Kind::Homework);
    for (missing, share) in [(MissingWork::Blank, 0.5), (MissingWork::Zero, 0.4)] {
        let sittings = [
            work().finished(20, 8),
            work().finished(20, 4).with(|test, _, _| test.weight = 3.0),
            work().with(|_, _, own| own.excused = true),
            work(),
        ];
        let tests = sittings.map(|sitting| TestResults {
            test: Arc::clone(&sitting.test),
            students: vec![StudentResult::of(sitting, minute(101))],
        });
        let book = Gradebook {
            students: vec![work().member],
            tests: tests.into(),
            missing,
        };
        assert!((book.share(0).unwrap() - share).abs() < 1e-12);
    }
}

#[test]
fn marks_show_only_when_released_handed_in_and_not_sealed_by_another_exam() {
    let cards = |prompt: &str| {
        CardSet::of(&[Card::new(
            Side::from_stored(prompt.into()),
            Side::from_stored("book".into()),
        )])
    };
    let released = || sitting(Kind::Exam).with(|test, _, _| test.released = Some(minute(15)));
    for (sitting, hold, prompt, expected) in [
        (
            sitting(Kind::Exam).finished(20, 1),
            Hold::Open,
            "talo",
            "Questions",
        ),
        (released().written(20, 1), Hold::Open, "talo", "Questions"),
        (released().finished(20, 1), Hold::Open, "talo", "Everything"),
        (released().finished(20, 1), Hold::Early, "kirja", "Sealed"),
        (sitting(Kind::Homework), Hold::Early, "kirja", "Everything"),
        (sitting(Kind::Homework), Hold::Open, "kirja", "Sealed"),
        (sitting(Kind::Homework), Hold::Writing, "kirja", "Sealed"),
    ] {
        let seals = vec![Seal {
            test: Arc::new(test(Kind::Exam)),
            hold,
            cards: Arc::new(cards(prompt)),
        }];
        let found = Secrets { seals }.disclosure(&sitting, &cards("kirja"), minute(50));
        assert!(
            format!("{found:?}").starts_with(expected),
            "{found:?} for {expected}"
        );
    }
}

#[test]
fn erasure_waits_for_an_open_attempt_and_an_unreleased_exam() {
    let month = 30 * 24 * 60;
    for (sitting, now, wait) in [
        (sitting(Kind::Homework), 50, None),
        (
            sitting(Kind::Homework).finished(20, 1),
            50,
            Some(ErasureWait::OpenTest(minute(100))),
        ),
        (sitting(Kind::Homework).finished(20, 1), 101, None),
        (
            sitting(Kind::Exam),
            101,
            Some(ErasureWait::UnreleasedExam(minute(month))),
        ),
        (sitting(Kind::Exam), month, None),
    ] {
        assert_eq!(sitting.erasure_wait(minute(now)), wait);
    }
}

#[test]
fn a_students_own_ruling_holds_and_else_the_newest() {
    let subject = |typed: &str| Subject {
        card: 0,
        typed: Some(typed.into()),
    };
    let ruling = |id, student: Option<i64>| Ruling {
        id: RulingId(id),
        student: student.map(UserId),
        subject: subject("shelf"),
        mark: Some(Marks::HALF),
    };
    let rulings = [ruling(1, Some(7)), ruling(2, None), ruling(3, None)];
    let holding = |rulings, marking| {
        subject("Shelf.")
            .ruling(rulings, marking)
            .map(|ruling| ruling.id.0)
    };
    assert_eq!(holding(&rulings, Marking::Standard), Some(1));
    assert_eq!(holding(&rulings[1..], Marking::Standard), Some(3));
    assert_eq!(holding(&rulings, Marking::Strict), None);
}

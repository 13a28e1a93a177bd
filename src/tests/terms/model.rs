//! The marks as the guides describe them. It knows nothing of the product. Times are in minutes.

use std::collections::HashMap;

pub const CARDS: usize = 3;
pub const STUDENTS: [&str; 3] = ["Ann", "Bob", "Cat"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Homework,
    Exam,
    Paper,
}

#[derive(Debug, Default)]
pub struct Test {
    pub kind: Kind,
    pub due: Option<u32>,
    pub minutes: Option<u32>,
    pub closed: bool,
    pub released: bool,
    pub weight: u32,
    pub dropped: [bool; CARDS],
    /// Half marks, by the wrong answer.
    pub rulings: HashMap<String, u32>,
    pub students: [Student; STUDENTS.len()],
}

#[derive(Debug, Default)]
pub struct Student {
    pub goes: Vec<Turn>,
    pub until: Option<u32>,
    pub retake: bool,
    pub best: bool,
    /// Half marks, and the total that they were given out of.
    pub entered: Option<(u32, u32)>,
    pub excused: bool,
    /// How many goes the entered mark or the excusal stands in place of.
    pub replaced_goes: usize,
}

impl Student {
    fn is_decided(&self) -> bool {
        (self.entered.is_some() || self.excused) && self.goes.len() == self.replaced_goes
    }

    pub fn decide(&mut self, entered: Option<(u32, u32)>, excused: bool) {
        let decides = entered.is_some() || excused;
        self.entered = entered;
        self.excused = excused;
        self.retake &= !decides;
        self.replaced_goes = if decides { self.goes.len() } else { 0 };
    }
}

#[derive(Debug, Default)]
pub struct Turn {
    /// Those that begin with `right` are.
    pub answers: [String; CARDS],
    pub has_work: bool,
    pub handed_in: bool,
    pub clock: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// Half marks, and the total.
    Marked(u32, u32),
    Missing,
    Blank,
}

impl Test {
    pub fn out_of(&self) -> u32 {
        self.dropped.iter().filter(|dropped| !**dropped).count() as u32
    }

    fn is_open(&self, now: u32) -> bool {
        !self.closed && self.due.is_none_or(|due| now < due)
    }

    pub fn may_begin(&self, who: usize, now: u32) -> bool {
        let student = &self.students[who];
        (student.goes.is_empty() && !student.is_decided() || student.retake)
            && (self.is_open(now) || student.until > Some(now))
    }

    pub fn is_writing(&self, who: usize, now: u32) -> bool {
        let student = &self.students[who];
        let has_time = self.is_open(now) || !student.retake && student.until > Some(now);
        has_time
            && student
                .goes
                .last()
                .is_some_and(|go| !go.handed_in && go.clock.is_none_or(|end| now < end))
    }

    pub fn start(&mut self, who: usize, now: u32) {
        if self.may_begin(who, now) {
            let clock = self.minutes.map(|minutes| now + minutes);
            self.students[who].retake = false;
            self.students[who].goes.push(Turn {
                clock,
                ..Turn::default()
            });
        }
    }

    pub fn close(&mut self) {
        self.closed = true;
        for student in &mut self.students {
            (student.until, student.retake) = (None, false);
        }
    }

    /// Whoever can see the released answers has handed in for good.
    pub fn hand_in_released(&mut self, now: u32) {
        for who in 0..STUDENTS.len() {
            let sees_answers = self.released && !self.is_writing(who, now);
            if let Some(go) = self.students[who].goes.last_mut() {
                go.handed_in |= sees_answers && go.has_work;
            }
        }
    }

    pub fn allow(&mut self, who: usize, until: u32, retake: bool, now: u32) {
        let has_run_out = self.minutes.is_some() && !self.is_writing(who, now);
        let student = &mut self.students[who];
        let replaces = student.is_decided();
        let retake = retake || replaces;
        let last = student.goes.last_mut();
        if !retake && !student.retake && last.as_ref().is_some_and(|go| go.handed_in) {
            return;
        }
        let is_blank = last
            .as_ref()
            .is_some_and(|go| go.answers.iter().all(String::is_empty));
        if !student.retake && (retake || has_run_out && is_blank) {
            student.retake = true;
            student.best = !replaces;
        }
        student.until = Some(until);
        if let Some(go) = last.filter(|_| !student.retake) {
            go.clock = go.clock.map(|end| end.max(until));
        }
    }

    fn halves(&self, go: &Turn) -> u32 {
        let counted = go
            .answers
            .iter()
            .zip(self.dropped)
            .filter(|(_, dropped)| !dropped);
        let mark = |answer: &String| match answer.starts_with("right") {
            true => 2,
            false => self.rulings.get(answer).copied().unwrap_or(0),
        };
        counted.map(|(answer, _)| mark(answer)).sum()
    }

    pub fn outcome(&self, who: usize, now: u32) -> Outcome {
        let student = &self.students[who];
        let is_writing = self.is_writing(who, now);
        let ended = &student.goes[..student.goes.len() - usize::from(is_writing)];
        let is_finished = |go: &Turn| go.handed_in || go.clock.is_some_and(|end| end < now);
        let counts =
            |go: &&Turn| go.has_work && (is_finished(go) || !(is_writing && self.is_open(now)));
        let later = ended.iter().skip(student.replaced_goes);
        let marks = later
            .filter(counts)
            .map(|go| (self.halves(go), self.out_of()));
        let mark = match student.best {
            true => student
                .entered
                .into_iter()
                .chain(marks)
                .max_by_key(|(halves, total)| 6 * halves / total),
            false => student.entered.into_iter().chain(marks).next_back(),
        };
        match mark {
            Some((halves, total)) => Outcome::Marked(halves, total),
            None if student.excused || self.weight == 0 => Outcome::Blank,
            None if is_writing || self.may_begin(who, now) => Outcome::Blank,
            None => Outcome::Missing,
        }
    }
}

/// A student's mark in each test, their percentage, and how many tests they are missing.
pub fn row(tests: &[Test], who: usize, now: u32, missing_is_zero: bool) -> String {
    let mut cells = Vec::new();
    let [mut won, mut possible, mut missing] = [0; 3];
    for test in tests {
        let outcome = test.outcome(who, now);
        missing += u32::from(outcome == Outcome::Missing);
        // In twelfths of a mark, which every total divides.
        let twelfths = match outcome {
            Outcome::Marked(halves, total) => Some(6 * halves * test.out_of() / total),
            Outcome::Missing if missing_is_zero => Some(0),
            _ => None,
        };
        won += twelfths.map_or(0, |twelfths| test.weight * twelfths);
        possible += twelfths.map_or(0, |_| test.weight * 12 * test.out_of());
        cells.push(twelfths.map_or(String::new(), |twelfths| {
            (f64::from((100 * twelfths + 6) / 12) / 100.0).to_string()
        }));
    }
    let percent = (200 * won + possible).checked_div(2 * possible);
    cells.extend([
        percent.map_or(String::new(), |percent| format!("{percent}%")),
        missing.to_string(),
    ]);
    cells.join("|")
}

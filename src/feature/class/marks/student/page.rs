//! One student's term on one page, for a parents' evening.

use crate::feature::class::marks::grades::{Column, Gradebook};
use crate::feature::class::marks::{mean, real_name};
use crate::model::{Keyword, Lang, Refusal};
use crate::render::chart::{self, Panel};
use crate::render::text::{
    countdown, dotted, fitted, headed, lines, literal, paragraphs, percent, short_side,
};
use crate::render::wording::t;
use crate::render::{Picture, Screen, Tone};
use crate::store::marks::{Practice, Student, WeakWord};

/// The newest so many tests are in the picture.
const CHARTED: usize = 8;

pub struct Page {
    pub lang: Lang,
    pub student: Student,
    pub book: Gradebook,
    pub weakest: Vec<WeakWord>,
    pub practice: Practice,
}

impl Page {
    /// Slow: it draws a picture.
    pub fn screen(&self, news: String) -> Result<Screen, Refusal> {
        let (lang, student) = (self.lang, &self.student);
        let name = format!("**{}**", real_name(student));
        let body = paragraphs([
            news,
            lines([
                dotted([name, details(student)]),
                accommodations(lang, student),
                self.overall(),
            ]),
            self.marks(),
            self.missing(),
            self.weakest(),
            self.practice(),
        ]);
        let picture = self.comparison().map(|panel| chart::draw(&[panel]));
        Ok(Screen {
            picture: picture.transpose()?.map(Picture::Drawn),
            ..Screen::new(Tone::Neutral, t!(lang, "student-title"), body)
        })
    }

    /// The tests that the student has a mark in, newest first, each with its number in the term.
    fn sat(&self) -> impl Iterator<Item = (usize, &Column)> {
        let columns = self.book.columns.iter().enumerate().rev();
        let numbered = columns.map(|(index, column)| (index + 1, column));
        numbered.filter(|(_, column)| self.book.score(&self.student, column).is_some())
    }

    fn overall(&self) -> String {
        let (lang, book) = (self.lang, &self.book);
        let class = mean(book.students.iter().filter_map(|other| book.share(other)));
        let Some((own, class)) = book.share(&self.student).zip(class) else {
            return t!(lang, "student-no-marks");
        };
        let grade = book.grade(lang, &self.student);
        let grade = grade.map(|grade| t!(lang, "student-grade", grade = literal(&grade, 40)));
        let (own, class) = (percent(own), percent(class));
        let shares = t!(lang, "student-overall", own = own, class = class);
        dotted([shares].into_iter().chain(grade))
    }

    fn marks(&self) -> String {
        let (lang, book) = (self.lang, &self.book);
        let row = |(number, column): (usize, &Column)| {
            let score = book.score(&self.student, column)?;
            let row = t!(
                lang,
                "student-mark",
                number = number,
                test = literal(&column.test.name, 60),
                score = score.to_string(),
                own = percent(score.share()?)
            );
            let class = book.average(column).map(percent);
            let is_unfinished = book.is_unfinished(&self.student, column);
            let parts = [
                Some(row),
                class.map(|class| t!(lang, "student-class", percent = class)),
                is_unfinished.then(|| t!(lang, "student-unfinished")),
                column.test.sealed.then(|| t!(lang, "report-sealed")),
            ];
            Some(dotted(parts.into_iter().flatten()))
        };
        let rows = fitted(lang, self.sat().filter_map(row), 1200);
        headed(t!(lang, "student-marks"), rows)
    }

    fn missing(&self) -> String {
        let (lang, book) = (self.lang, &self.book);
        let row = |column: &Column| {
            let name = format!("• {}", literal(&column.test.name, 60));
            let is_open = !book.is_missing(&self.student, column);
            let open = is_open.then(|| t!(lang, "student-still-open"));
            dotted([name].into_iter().chain(open))
        };
        let columns = book.columns.iter().rev();
        let undone = columns.filter(|column| book.score(&self.student, column).is_none());
        headed(
            t!(lang, "student-missing"),
            fitted(lang, undone.map(row), 500),
        )
    }

    fn weakest(&self) -> String {
        let lang = self.lang;
        let row = |word: &WeakWord| {
            let (prompt, answer) = (short_side(&word.card.prompt), short_side(&word.card.answer));
            let typed = (!word.typed.is_empty())
                .then(|| t!(lang, "student-wrote", typed = literal(&word.typed, 30)));
            let misses = (word.misses > 1).then(|| t!(lang, "student-misses", count = word.misses));
            dotted(
                [format!("• {prompt} → {answer}")]
                    .into_iter()
                    .chain(typed)
                    .chain(misses),
            )
        };
        let rows = fitted(lang, self.weakest.iter().map(row), 1000);
        headed(t!(lang, "student-weakest"), rows)
    }

    fn practice(&self) -> String {
        let lang = self.lang;
        let Practice {
            games,
            reviews,
            last,
        } = self.practice;
        let summary = match last.map(countdown) {
            Some(when) => t!(
                lang,
                "student-practised",
                games = games,
                reviews = reviews,
                when = when
            ),
            None => t!(lang, "student-not-practised"),
        };
        lines([t!(lang, "student-practice"), summary])
    }

    fn comparison(&self) -> Option<Panel> {
        let (lang, book) = (self.lang, &self.book);
        let pair = |(number, column): (usize, &Column)| {
            let shares = [
                book.score(&self.student, column)?.share()?,
                book.average(column)?,
            ];
            Some((format!("#{number}"), shares.map(percent)))
        };
        let pairs: Vec<_> = self.sat().filter_map(pair).take(CHARTED).collect();
        (!pairs.is_empty()).then(|| Panel::Pairs {
            title: t!(lang, "student-picture"),
            names: [t!(lang, "student-title"), t!(lang, "student-class-average")],
            pairs,
        })
    }
}

/// The student's number, and their nickname if they go by another name.
pub fn details(student: &Student) -> String {
    let number = student.number.iter().map(|number| literal(number, 60));
    let nickname =
        (student.nickname != student.name).then(|| literal(&format!("@{}", student.nickname), 64));
    dotted(number.chain(nickname))
}

pub fn accommodations(lang: Lang, student: &Student) -> String {
    let time = (student.time_percent != Student::USUAL_TIME)
        .then(|| t!(lang, "student-time", percent = student.time_percent));
    let marking = student.marking.map(Keyword::name);
    let marking = marking.map(|marking| t!(lang, "student-marking", marking = marking));
    dotted(time.into_iter().chain(marking))
}

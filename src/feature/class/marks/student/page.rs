//! One student's term on one page, for a parents' evening.

use crate::feature::class::marks::grades::{Graded, homework};
use crate::feature::class::marks::status::labels;
use crate::feature::class::naming::{kind, real_name};
use crate::feature::class::teacher::Teacher;
use crate::model::{Keyword, Lang, Refusal};
use crate::render::chart::{self, Panel};
use crate::render::text::{decimal, dotted, lines, literal, percent, short_side};
use crate::render::wording::t;
use crate::render::{Body, Picture, Screen, Tone};
use crate::school::{Kind, Member, Status, StudentResult, TestResults, mean};
use crate::store::class::WeakWord;

/// The newest so many tests are in the picture.
const CHARTED: usize = 8;
const WEAKEST_WORDS: u32 = 8;

pub struct StudentPage {
    lang: Lang,
    graded: Graded,
    /// The student's row in the gradebook.
    row: usize,
    weakest: Vec<WeakWord>,
}

/// A test, its number in the term, and the student's result in it.
type Column<'a> = (usize, &'a TestResults, &'a StudentResult);

impl StudentPage {
    pub async fn load(teacher: &Teacher<'_>, graded: Graded, row: usize) -> Result<Self, Refusal> {
        // The student may be looking on, so an exam that is not released gives no words.
        let shown = graded
            .book
            .row(row)
            .filter(|result| result.test().released.is_some());
        let attempts = shown
            .filter_map(|result| Some(result.counted()?.id))
            .collect();
        let weakest = teacher
            .store()
            .weakest_words(attempts, WEAKEST_WORDS)
            .await?;
        Ok(Self {
            lang: teacher.lang(),
            graded,
            row,
            weakest,
        })
    }

    pub fn student(&self) -> &Member {
        &self.graded.book.students[self.row]
    }

    /// Slow, since a picture is drawn.
    pub fn screen(&self, news: String, former_marks: Vec<String>) -> Result<Screen, Refusal> {
        let lang = self.lang;
        let student = self.student();
        // Only a mention tells which of two alike accounts this is.
        let mention = student
            .distinct_name
            .as_ref()
            .map(|_| format!("<@{}>", student.id.0));
        let name = dotted([
            format!("**{}**", real_name(student)),
            details(student),
            mention.unwrap_or_default(),
        ]);
        let done = self
            .graded
            .book
            .homework(self.row)
            .map(|done| homework(lang, &done));
        let facts = [name, accommodations(lang, student), self.overall()];
        let body = Body::new(lang)
            .text(news)
            .text(lines(facts.into_iter().chain(done)))
            .headed(
                t!(lang, "student-marks"),
                self.columns().filter_map(|column| self.mark(column)),
            )
            .headed(
                t!(lang, "student-missing"),
                self.columns()
                    .filter_map(|column| self.missing_work(column)),
            )
            .headed(t!(lang, "student-former-marks"), former_marks)
            .headed(
                t!(lang, "student-weakest"),
                self.weakest.iter().map(|word| self.weak(word)),
            );
        let picture = self.comparison().map(|panel| chart::draw(&[panel]));
        Ok(Screen {
            picture: picture.transpose()?.map(Picture::Drawn),
            ..Screen::new(Tone::Neutral, t!(lang, "student-title"), body.finish())
        })
    }

    /// Newest first.
    fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        let tests = self.graded.book.tests.iter().enumerate().rev();
        tests.map(|(index, test)| (index + 1, test, &test.students[self.row]))
    }

    fn overall(&self) -> String {
        let lang = self.lang;
        let book = &self.graded.book;
        let class = mean((0..book.students.len()).filter_map(|other| book.share(other)));
        let Some((own, class)) = book.share(self.row).zip(class) else {
            return t!(lang, "student-no-marks");
        };
        let grade = self
            .graded
            .grade(lang, Some(own))
            .map(|grade| t!(lang, "student-grade", grade = literal(&grade, 40)));
        let own = decimal(lang, self.graded.percent(own));
        let overall = t!(lang, "student-overall", own = own, class = percent(class));
        dotted([overall].into_iter().chain(grade))
    }

    fn mark(&self, (number, class, result): Column<'_>) -> Option<String> {
        let lang = self.lang;
        let test = result.test();
        let score = result.score().or(result.grade())?;
        let name = dotted([literal(&test.name, 60), kind(lang, test)]);
        let parts = [
            Some(t!(
                lang,
                "student-mark",
                number = number,
                test = name,
                score = decimal(lang, score),
                own = percent(score.share()?)
            )),
            class
                .average()
                .map(|class| t!(lang, "student-class", percent = percent(class))),
            Some(labels(lang, result)),
            test.awaits_release().then(|| t!(lang, "report-sealed")),
        ];
        Some(dotted(parts.into_iter().flatten()))
    }

    /// A row for a test in which the student has no score.
    fn missing_work(&self, (.., result): Column<'_>) -> Option<String> {
        let lang = self.lang;
        let test = result.test();
        let parts = [
            Some(format!("• {}", literal(&test.name, 60))),
            Some(kind(lang, test)),
            (result.status == Status::ToDo).then(|| t!(lang, "student-still-open")),
            Some(labels(lang, result)),
            (test.erased > 0).then(|| t!(lang, "student-erased", count = test.erased)),
        ];
        let is_optional = test.kind == Kind::Live && result.status == Status::NotDone;
        let is_theirs = !is_optional && result.status != Status::JoinedLater;
        (is_theirs && result.score().or(result.grade()).is_none())
            .then(|| dotted(parts.into_iter().flatten()))
    }

    fn weak(&self, word: &WeakWord) -> String {
        let prompt = short_side(&word.card.prompt);
        let answer = short_side(&word.card.answer);
        let typed = (!word.typed.is_empty())
            .then(|| t!(self.lang, "student-wrote", typed = literal(&word.typed, 30)));
        let misses =
            (word.misses > 1).then(|| t!(self.lang, "student-misses", count = word.misses));
        let card = format!("• {prompt} → {answer}");
        dotted([card].into_iter().chain(typed).chain(misses))
    }

    fn comparison(&self) -> Option<Panel> {
        let pair = |(number, class, result): Column<'_>| {
            let shares = [result.grade()?.share()?, class.average()?];
            Some((format!("#{number}"), shares.map(percent)))
        };
        let pairs: Vec<_> = self.columns().filter_map(pair).take(CHARTED).collect();
        (!pairs.is_empty()).then(|| Panel::Pairs {
            title: t!(self.lang, "student-picture"),
            names: [
                t!(self.lang, "student-title"),
                t!(self.lang, "student-class-average"),
            ],
            pairs,
        })
    }
}

/// The student's number, and their nickname if they go by another name.
pub fn details(student: &Member) -> String {
    let number = student.number.iter().map(|number| literal(number, 60));
    let nickname = (student.distinct_name.is_none() && student.nickname != student.name())
        .then(|| literal(&format!("@{}", student.nickname), 64));
    dotted(number.chain(nickname))
}

pub fn accommodations(lang: Lang, student: &Member) -> String {
    let time = (student.time_percent != Member::USUAL_TIME)
        .then(|| t!(lang, "student-time", percent = student.time_percent));
    let marking = student.marking.map(Keyword::name);
    let marking = marking.map(|marking| t!(lang, "student-marking", marking = marking));
    dotted(time.into_iter().chain(marking))
}

//! Turns a percentage into a grade.

use std::fmt;
use std::str::FromStr;

use crate::model::Lang;
use crate::render::text::{exact_percent, label};
use crate::render::wording::t;

const NAMED: [(&str, &str); 2] = [
    ("4-10", "10=90 9=80 8=70 7=60 6=50 5=40 4=0"),
    ("a-f", "A=90 B=80 C=70 D=60 F=0"),
];
const MAX_GRADE_CHARS: usize = 20;

/// Grades with the least percentage for each, best first. A scale displays as it is typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Scale(Vec<(String, f64)>);

#[derive(Debug, PartialEq, Eq)]
pub enum ScaleError {
    /// This text stands where a grade and its boundary should be.
    Unreadable(String),
    /// This grade's boundary is not a number from 0 to 100.
    NotAPercentage(String),
    /// These two grades have one name or one boundary.
    Clash(String, String),
}

impl Scale {
    pub fn grade(&self, lang: Lang, share: f64) -> String {
        let lowest = self.0.last().map_or("", |(grade, _)| grade);
        match self.earned_by(exact_percent(share)) {
            Some(grade) => grade.to_owned(),
            None => t!(lang, "scale-below", grade = lowest),
        }
    }

    /// The share as a percentage, with the fewest decimals that agree with its grade.
    pub fn percent(&self, share: f64) -> f64 {
        let exact = exact_percent(share);
        let mut rounded = [1.0, 10.0, 100.0, 1000.0]
            .into_iter()
            .map(|by| (exact * by).round() / by);
        let agrees = |&shown: &f64| self.earned_by(shown) == self.earned_by(exact);
        rounded.find(agrees).unwrap_or(exact)
    }

    /// A whole boundary is met by the rounded percentage, so 89.6 earns what 90 does.
    fn earned_by(&self, percent: f64) -> Option<&str> {
        let is_met = |least: f64| match least.fract() {
            0.0 => percent.round() >= least,
            _ => percent >= least,
        };
        let earned = self.0.iter().find(|(_, least)| is_met(*least));
        earned.map(|(grade, _)| grade.as_str())
    }
}

impl FromStr for Scale {
    type Err = ScaleError;

    fn from_str(text: &str) -> Result<Self, ScaleError> {
        let name = text
            .to_lowercase()
            .replace(['–', '—'], "-")
            .replace(' ', "");
        let named = NAMED.iter().find(|(known, _)| *known == name);
        let mut grades = boundaries(named.map_or(text, |(_, scale)| scale))?;
        grades.sort_by(|one, other| other.1.total_cmp(&one.1));
        for (index, (grade, least)) in grades.iter().enumerate() {
            let clashes = |other: &&(String, f64)| other.0 == *grade || other.1 == *least;
            if let Some((other, _)) = grades[..index].iter().find(clashes) {
                return Err(ScaleError::Clash(other.clone(), grade.clone()));
            }
        }
        Ok(Self(grades))
    }
}

/// Between two `=` stand a boundary and the next grade, so `87,5 B` and `90,B` both read well.
fn boundaries(text: &str) -> Result<Vec<(String, f64)>, ScaleError> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let unreadable = |part: &str| ScaleError::Unreadable(part.to_owned());
    let (mut grade, mut rest) = text.split_once('=').ok_or_else(|| unreadable(text))?;
    let mut grades = Vec::new();
    loop {
        let (least, next) = match rest.split_once('=') {
            Some((part, after)) => {
                let (least, next) = part
                    .trim()
                    .rsplit_once(is_gap)
                    .ok_or_else(|| unreadable(part))?;
                (least, Some((next, after)))
            }
            None => (rest, None),
        };
        grade = grade.trim();
        if grade.contains(is_gap) || !(1..=MAX_GRADE_CHARS).contains(&grade.chars().count()) {
            return Err(unreadable(text));
        }
        let least = least
            .trim_matches(|c| is_gap(c) || c == '%')
            .replace(',', ".");
        match least.parse() {
            Ok(least @ 0.0..=100.0) => grades.push((grade.to_owned(), least)),
            _ => return Err(ScaleError::NotAPercentage(grade.to_owned())),
        }
        match next {
            Some(next) => (grade, rest) = next,
            None => return Ok(grades),
        }
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grades = self
            .0
            .iter()
            .map(|(grade, least)| format!("{grade}={least}"));
        formatter.write_str(&grades.collect::<Vec<_>>().join(" "))
    }
}

impl ScaleError {
    pub fn explain(&self, lang: Lang) -> String {
        let cause = match self {
            Self::Unreadable(part) => t!(lang, "scale-unreadable", given = label(part)),
            Self::NotAPercentage(grade) => t!(lang, "scale-not-percent", grade = label(grade)),
            Self::Clash(one, other) => {
                t!(lang, "scale-clash", one = label(one), other = label(other))
            }
        };
        format!("{cause} {}", t!(lang, "scale-examples"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boundaries_are_read_however_they_are_typed() {
        for (typed, read) in [
            ("C=50 A=90 B=75", "A=90 B=75 C=50"),
            ("A = 90 %, B = 75 %; C=50%,", "A=90 B=75 C=50"),
            ("10=95,9=85", "10=95 9=85"),
            ("A+=97,5 A-=90.5", "A+=97.5 A-=90.5"),
            ("a – F", "A=90 B=80 C=70 D=60 F=0"),
        ] {
            let scale: Scale = typed.parse().unwrap();
            assert_eq!(scale.to_string(), read);
            assert_eq!(read.parse(), Ok(scale));
        }
    }

    #[test]
    fn a_fault_is_named() {
        let not_a_percentage = || ScaleError::NotAPercentage("A".into());
        for (typed, error) in [
            ("1-5", ScaleError::Unreadable("1-5".into())),
            ("=90", ScaleError::Unreadable("=90".into())),
            ("A=90B=80", ScaleError::Unreadable("90B".into())),
            ("A=banana", not_a_percentage()),
            ("A=101", not_a_percentage()),
            ("A=NaN", not_a_percentage()),
            ("A=90 B C=50", not_a_percentage()),
            ("A=90 B=90", ScaleError::Clash("A".into(), "B".into())),
            ("A=90 A=80", ScaleError::Clash("A".into(), "A".into())),
        ] {
            assert_eq!(typed.parse::<Scale>(), Err(error), "{typed}");
        }
    }

    #[test]
    fn a_grade_agrees_with_the_percentage_that_is_shown() {
        let scale: Scale = "A=90 B=57.5 C=50".parse().unwrap();
        let grades =
            [0.896, 0.894, 0.575, 0.574, 0.2].map(|share| scale.grade(Lang::ENGLISH, share));
        assert_eq!(grades, ["A", "B", "B", "C", "below C"]);
        let scale: Scale = "pass=58".parse().unwrap();
        assert_eq!(scale.grade(Lang::ENGLISH, 23.0 / 40.0), "pass");
        let scale: Scale = "A=87.7 B=66.2 C=50".parse().unwrap();
        let shown = [0.876, 0.8769, 0.877, 0.6625, 0.496].map(|share| scale.percent(share));
        assert_eq!(shown, [87.6, 87.69, 88.0, 66.3, 50.0]);
    }
}

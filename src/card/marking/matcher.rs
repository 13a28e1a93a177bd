//! Follows a typed answer through patterns, along all their readings at once.

use std::str::Chars;

use unicode_normalization::char::is_combining_mark;

use super::character::{Character, Difference, base};
use super::pattern::{ANY_OF, END, ONE_OF, OR, Pattern, THEN};

/// The work allowed for one search, in characters of pattern passed over. It covers thousands of
/// ordinary cards, and keeps a deck that is built to be slow from holding up other games.
const EFFORT: usize = 80_000;
/// The work of comparing one letter.
const STEP: usize = 6;

/// In shorter answers, one letter too often makes another word.
const MIN_LETTERS_FOR_A_SLIP: usize = 6;

/// A typed answer, and what may be overlooked in it.
pub struct Typed {
    pub letters: Vec<Character>,
    /// The worst difference to look for.
    pub tolerance: Difference,
    /// The answer has been stripped of its spaces, so no gap needs one.
    pub is_unspaced: bool,
    /// For each letter, and for the end, whether a slip can be there. Empty if nowhere.
    pub may_slip: Vec<bool>,
    /// The letters that count towards [`MIN_LETTERS_FOR_A_SLIP`].
    pub length: usize,
}

impl Typed {
    /// Takes text from [`comparable`](super::keyboard::comparable).
    pub fn new(text: &str, tolerance: Difference) -> Self {
        Self {
            letters: text.chars().map(Character::new).collect(),
            tolerance,
            is_unspaced: false,
            may_slip: Vec::new(),
            length: 0,
        }
    }

    pub fn fits<'a>(&self, patterns: impl Iterator<Item = &'a Pattern>) -> bool {
        self.best_fit(patterns).is_some()
    }

    /// The least difference with which the answer fits one of the patterns.
    pub fn best_fit<'a>(&self, patterns: impl Iterator<Item = &'a Pattern>) -> Option<Difference> {
        let mut search = Search {
            typed: self,
            effort: EFFORT,
        };
        let fits = patterns.map_while(|pattern| (search.effort > 0).then(|| search.fit(pattern)));
        fits.flatten().min()
    }
}

/// How much of the typed answer one reading has used up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cursor {
    at: usize,
    difference: Difference,
}

impl Cursor {
    fn advance(self, letters: usize, difference: Difference) -> Self {
        Self {
            at: self.at + letters,
            difference: self.difference.max(difference),
        }
    }
}

struct Search<'a> {
    typed: &'a Typed,
    effort: usize,
}

impl Search<'_> {
    fn fit(&mut self, pattern: &Pattern) -> Option<Difference> {
        let start = Cursor {
            at: 0,
            difference: Difference::None,
        };
        let (cursors, _) = self.sequence(&mut pattern.as_str().chars(), vec![start]);
        let extras = cursors.iter().filter_map(|&cursor| self.past_extra(cursor));
        let is_finished = |cursor: &Cursor| {
            cursor.at == self.typed.letters.len() && cursor.difference != Difference::HalfSwap
        };
        let ends = cursors.iter().copied().chain(extras).filter(is_finished);
        ends.map(|cursor| cursor.difference).min()
    }

    /// Follows one choice, and also returns the mark that ended it.
    fn sequence(
        &mut self,
        pattern: &mut Chars<'_>,
        mut cursors: Vec<Cursor>,
    ) -> (Vec<Cursor>, char) {
        while let Some(c) = pattern.next() {
            self.spend(1);
            cursors = match c {
                OR | END => return (cursors, c),
                ONE_OF => self.one_of(pattern, &cursors),
                ANY_OF => self.any_of(pattern, &cursors),
                _ if cursors.is_empty() => continue,
                _ => self.step(c, &cursors),
            };
        }
        (cursors, END)
    }

    fn one_of(&mut self, pattern: &mut Chars<'_>, cursors: &[Cursor]) -> Vec<Cursor> {
        let mut reached = Vec::new();
        loop {
            self.spend(STEP * cursors.len());
            let (ends, mark) = self.sequence(pattern, cursors.to_vec());
            reached.extend(ends);
            if mark == END {
                return distinct(reached);
            }
        }
    }

    fn any_of(&mut self, pattern: &mut Chars<'_>, cursors: &[Cursor]) -> Vec<Cursor> {
        let choices = pattern.clone();
        let mut reached = self.one_of(pattern, cursors);
        let mut fresh = reached.clone();
        while self.effort > 0 {
            fresh.retain(|end| self.is_space(end.at) && end.difference != Difference::HalfSwap);
            if fresh.is_empty() {
                break;
            }
            let starts = Vec::from_iter(fresh.iter().map(|end| end.advance(1, Difference::None)));
            fresh = self.one_of(&mut choices.clone(), &starts);
            fresh.retain(|cursor| reached.binary_search(cursor).is_err());
            self.spend(reached.len());
            reached = distinct([reached, fresh.clone()].concat());
        }
        reached
    }

    /// The cursors that follow from one letter, gap or separator of the pattern.
    fn step(&mut self, c: char, cursors: &[Cursor]) -> Vec<Cursor> {
        self.spend(STEP * cursors.len());
        let mut next = Vec::new();
        if self.effort == 0 {
            return next;
        }
        let stored = Character::new(c);
        let extras = cursors.iter().filter_map(|&cursor| self.past_extra(cursor));
        for cursor in cursors.iter().copied().chain(extras) {
            match c {
                ' ' | THEN if cursor.difference == Difference::HalfSwap => {}
                ' ' => self.gap(cursor, &mut next),
                THEN => self.separator(cursor, &mut next),
                '-' => self.hyphen(cursor, &mut next),
                _ => self.spell(stored, cursor, &mut next),
            }
        }
        next.retain(|cursor| cursor.difference <= self.typed.tolerance);
        distinct(next)
    }

    fn gap(&self, cursor: Cursor, next: &mut Vec<Cursor>) {
        let (Some(before), Some(after)) = (self.before(cursor), self.letter(cursor.at)) else {
            return next.push(cursor);
        };
        // The space may also be left for a list of synonyms, if only optional words follow.
        if after.exact == ' ' || (after.exact == '-' && before.exact.is_alphabetic()) {
            next.extend([cursor, cursor.advance(1, Difference::None)]);
        } else if matches!(before.exact, ' ' | '\'' | '-')
            || before.is_unspaced()
            || after.is_unspaced()
            || self.typed.is_unspaced
        {
            next.push(cursor);
        } else if self.may_slip(cursor, 1) {
            next.push(cursor.advance(0, Difference::Slip));
        }
    }

    /// After a letter, a hyphen may be left out or typed as a space. Elsewhere it is a sign: `-5`.
    fn hyphen(&self, cursor: Cursor, next: &mut Vec<Cursor>) {
        self.spell(Character::new('-'), cursor, next);
        let follows_letter = self.before(cursor).is_some_and(|c| c.exact.is_alphabetic());
        if follows_letter && cursor.difference != Difference::HalfSwap {
            let is_space = self.is_space(cursor.at);
            next.push(cursor);
            next.extend(is_space.then(|| cursor.advance(1, Difference::None)));
        }
    }

    /// Forms may be separated by any marks: `go-went-gone`, `go > went > gone`.
    fn separator(&self, cursor: Cursor, next: &mut Vec<Cursor>) {
        self.gap(cursor, next);
        let rest = self.typed.letters[cursor.at..].iter().take(4);
        let marks = rest
            .take_while(|letter| !letter.exact.is_alphanumeric())
            .count();
        next.extend((marks > 0).then(|| cursor.advance(marks, Difference::None)));
    }

    fn spell(&self, stored: Character, cursor: Cursor, next: &mut Vec<Cursor>) {
        let here = self.letter(cursor.at);
        let following = self.letter(cursor.at + 1);
        let difference = here.and_then(|typed| stored.difference(typed));
        if cursor.difference == Difference::HalfSwap {
            return next.extend(difference.map(|_| cursor.advance(2, Difference::Slip)));
        }
        // A phone capitalises the first letter.
        let is_first_capital = cursor.at == 0 && stored.exact.is_lowercase();
        next.extend(difference.map(|difference| match difference {
            Difference::Capitals if is_first_capital => cursor.advance(1, Difference::None),
            _ => cursor.advance(1, difference),
        }));
        if stored.is_loose_accent() {
            next.push(cursor.advance(0, Difference::Spelling));
        }
        let pair = [here, following].map(|letter| letter.map(|letter| letter.lower));
        if stored.digraph().map(|digraph| digraph.map(Some)) == Some(pair) {
            next.push(cursor.advance(2, Difference::Spelling));
        }
        if difference.is_some() || !can_slip(stored) {
            return;
        }
        if self.may_slip(cursor, 1) {
            next.push(cursor.advance(0, Difference::Slip));
        }
        if let Some(typed) = here.filter(|&typed| can_slip(typed) && self.may_slip(cursor, 0)) {
            // か for が is no slip of the finger.
            if stored.is_hangul() || base(stored.plain) != base(typed.plain) {
                next.push(cursor.advance(1, Difference::Slip));
            }
            if following.is_some_and(|following| stored.difference(following).is_some()) {
                next.push(cursor.advance(0, Difference::HalfSwap));
            }
        }
    }

    /// The cursor after the next typed letter, if that may be one too many.
    fn past_extra(&self, cursor: Cursor) -> Option<Cursor> {
        let is_extra = self.may_slip(cursor, -1) && self.letter(cursor.at).is_some_and(can_slip);
        is_extra.then(|| cursor.advance(1, Difference::Slip))
    }

    /// Whether there can be a slip here that leaves the typed answer `short` of that many letters.
    fn may_slip(&self, cursor: Cursor, short: isize) -> bool {
        cursor.difference < Difference::HalfSwap
            && self.typed.may_slip.get(cursor.at) == Some(&true)
            && self.typed.length.saturating_add_signed(short) >= MIN_LETTERS_FOR_A_SLIP
    }

    fn letter(&self, at: usize) -> Option<Character> {
        self.typed.letters.get(at).copied()
    }

    fn is_space(&self, at: usize) -> bool {
        self.letter(at).is_some_and(|letter| letter.exact == ' ')
    }

    fn before(&self, cursor: Cursor) -> Option<Character> {
        self.letter(cursor.at.checked_sub(1)?)
    }

    fn spend(&mut self, work: usize) {
        self.effort = self.effort.saturating_sub(work);
    }
}

/// A wrong digit or decimal mark is never a slip, and nor is a vowel sign.
fn can_slip(Character { exact, .. }: Character) -> bool {
    !exact.is_numeric() && !".,:/٫".contains(exact) && !is_combining_mark(exact)
}

fn distinct(mut cursors: Vec<Cursor>) -> Vec<Cursor> {
    cursors.sort_unstable();
    cursors.dedup();
    cursors
}

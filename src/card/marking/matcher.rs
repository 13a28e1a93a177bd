//! Follows a typed answer through patterns, along all their readings at once.

use std::str::Chars;

use unicode_normalization::char::is_combining_mark;

use super::letter::{Fault, Letter, base};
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
    pub letters: Vec<Letter>,
    /// The worst fault to look for.
    pub tolerance: Fault,
    /// It has been stripped of its spaces, so no gap needs one.
    pub is_unspaced: bool,
    /// For each letter, and for the end, whether a slip can be there. Empty if nowhere.
    pub may_slip: Vec<bool>,
    /// The letters that count towards [`MIN_LETTERS_FOR_A_SLIP`].
    pub length: usize,
}

impl Typed {
    /// Takes text from [`comparable`](super::keyboard::comparable).
    pub fn new(text: &str, tolerance: Fault) -> Self {
        Self {
            letters: text.chars().map(Letter::new).collect(),
            tolerance,
            is_unspaced: false,
            may_slip: Vec::new(),
            length: 0,
        }
    }

    /// The least fault with which it fits one of the patterns.
    pub fn best_fit<'a>(&self, patterns: impl Iterator<Item = &'a Pattern>) -> Option<Fault> {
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
struct Place {
    at: usize,
    fault: Fault,
}

impl Place {
    fn advance(self, letters: usize, fault: Fault) -> Self {
        Self {
            at: self.at + letters,
            fault: self.fault.max(fault),
        }
    }
}

struct Search<'a> {
    typed: &'a Typed,
    effort: usize,
}

impl Search<'_> {
    fn fit(&mut self, pattern: &Pattern) -> Option<Fault> {
        let start = Place {
            at: 0,
            fault: Fault::None,
        };
        let (places, _) = self.sequence(&mut pattern.as_str().chars(), vec![start]);
        let ends = places
            .into_iter()
            .flat_map(|place| [Some(place), self.past_extra(place)]);
        let is_finished =
            |place: &Place| place.at == self.typed.letters.len() && place.fault != Fault::HalfSwap;
        ends.flatten()
            .filter(is_finished)
            .map(|place| place.fault)
            .min()
    }

    /// Follows one choice, and also returns the mark that ended it.
    fn sequence(&mut self, pattern: &mut Chars<'_>, mut places: Vec<Place>) -> (Vec<Place>, char) {
        while let Some(c) = pattern.next() {
            self.spend(1);
            places = match c {
                OR | END => return (places, c),
                ONE_OF => self.one_of(pattern, &places),
                ANY_OF => self.any_of(pattern, &places),
                _ if places.is_empty() => continue,
                _ => self.step(c, &places),
            };
        }
        (places, END)
    }

    fn one_of(&mut self, pattern: &mut Chars<'_>, places: &[Place]) -> Vec<Place> {
        let mut reached = Vec::new();
        loop {
            self.spend(STEP * places.len());
            let (ends, mark) = self.sequence(pattern, places.to_vec());
            reached.extend(ends);
            if mark == END {
                return distinct(reached);
            }
        }
    }

    fn any_of(&mut self, pattern: &mut Chars<'_>, places: &[Place]) -> Vec<Place> {
        let choices = pattern.clone();
        let mut reached = self.one_of(pattern, places);
        let mut fresh = reached.clone();
        while self.effort > 0 {
            fresh.retain(|place| {
                self.letter(place.at)
                    .is_some_and(|letter| letter.exact == ' ')
            });
            fresh.retain(|place| place.fault != Fault::HalfSwap);
            if fresh.is_empty() {
                break;
            }
            let starts: Vec<Place> = fresh
                .iter()
                .map(|place| place.advance(1, Fault::None))
                .collect();
            fresh = self.one_of(&mut choices.clone(), &starts);
            fresh.retain(|place| reached.binary_search(place).is_err());
            self.spend(reached.len());
            reached = distinct([reached, fresh.clone()].concat());
        }
        reached
    }

    /// The places that follow from one letter, gap or separator of the pattern.
    fn step(&mut self, c: char, places: &[Place]) -> Vec<Place> {
        self.spend(STEP * places.len());
        let mut next = Vec::new();
        if self.effort == 0 {
            return next;
        }
        let stored = Letter::new(c);
        for place in places
            .iter()
            .flat_map(|&place| [Some(place), self.past_extra(place)])
            .flatten()
        {
            match c {
                ' ' | THEN if place.fault == Fault::HalfSwap => {}
                ' ' => self.gap(place, &mut next),
                THEN => self.separator(place, &mut next),
                _ => self.spell(stored, place, &mut next),
            }
        }
        next.retain(|place| place.fault <= self.typed.tolerance);
        distinct(next)
    }

    fn gap(&self, place: Place, next: &mut Vec<Place>) {
        let before = place.at.checked_sub(1).and_then(|at| self.letter(at));
        let (Some(before), Some(after)) = (before, self.letter(place.at)) else {
            return next.push(place);
        };
        // The space may also be left for a list of synonyms, if only optional words follow.
        if after.exact == ' ' {
            next.extend([place, place.advance(1, Fault::None)]);
        } else if matches!(before.exact, ' ' | '\'')
            || before.is_unspaced()
            || after.is_unspaced()
            || self.typed.is_unspaced
        {
            next.push(place);
        } else if self.may_slip(place, 1) {
            next.push(place.advance(0, Fault::Slip));
        }
    }

    /// Forms may be separated by any marks: `go-went-gone`, `go > went > gone`.
    fn separator(&self, place: Place, next: &mut Vec<Place>) {
        self.gap(place, next);
        let rest = self.typed.letters[place.at..].iter().take(4);
        let marks = rest
            .take_while(|letter| !letter.exact.is_alphanumeric())
            .count();
        next.extend((marks > 0).then(|| place.advance(marks, Fault::None)));
    }

    fn spell(&self, stored: Letter, place: Place, next: &mut Vec<Place>) {
        let (here, following) = (self.letter(place.at), self.letter(place.at + 1));
        let fault = here.and_then(|typed| stored.fault(typed));
        if place.fault == Fault::HalfSwap {
            return next.extend(fault.map(|_| place.advance(2, Fault::Slip)));
        }
        // A phone capitalises the first letter.
        let is_first_capital = place.at == 0 && stored.exact.is_lowercase();
        next.extend(fault.map(|fault| match fault {
            Fault::Capitals if is_first_capital => place.advance(1, Fault::None),
            _ => place.advance(1, fault),
        }));
        if stored.is_loose_accent() {
            next.push(place.advance(0, Fault::Spelling));
        }
        let pair = here
            .zip(following)
            .map(|(one, other)| [one.lower, other.lower]);
        if pair.is_some() && pair == stored.digraph() {
            next.push(place.advance(2, Fault::Spelling));
        }
        if fault.is_some() || !can_slip(stored) {
            return;
        }
        if self.may_slip(place, 1) {
            next.push(place.advance(0, Fault::Slip));
        }
        if let Some(typed) = here.filter(|&typed| can_slip(typed) && self.may_slip(place, 0)) {
            // か for が is no slip of the finger.
            if stored.is_hangul() || base(stored.plain) != base(typed.plain) {
                next.push(place.advance(1, Fault::Slip));
            }
            if following.is_some_and(|following| stored.fault(following).is_some()) {
                next.push(place.advance(0, Fault::HalfSwap));
            }
        }
    }

    /// The place after the next typed letter, if that may be one too many.
    fn past_extra(&self, place: Place) -> Option<Place> {
        let is_extra = self.may_slip(place, -1) && self.letter(place.at).is_some_and(can_slip);
        is_extra.then(|| place.advance(1, Fault::Slip))
    }

    /// Whether there can be a slip here that leaves the typed answer `short` of that many letters.
    fn may_slip(&self, place: Place, short: isize) -> bool {
        place.fault < Fault::HalfSwap
            && self.typed.may_slip.get(place.at) == Some(&true)
            && self.typed.length.saturating_add_signed(short) >= MIN_LETTERS_FOR_A_SLIP
    }

    fn letter(&self, at: usize) -> Option<Letter> {
        self.typed.letters.get(at).copied()
    }

    fn spend(&mut self, work: usize) {
        self.effort = self.effort.saturating_sub(work);
    }
}

/// A wrong digit is never a slip, and nor is a vowel sign.
fn can_slip(letter: Letter) -> bool {
    !letter.exact.is_numeric() && !is_combining_mark(letter.exact)
}

fn distinct(mut places: Vec<Place>) -> Vec<Place> {
    places.sort_unstable();
    places.dedup();
    places
}

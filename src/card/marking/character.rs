//! How far a typed letter is from a stored one.

use unicode_normalization::char::decompose_canonical;

use super::accents::{is_greek_or_cyrillic, is_latin, without_stroke};

/// The worst difference between what was typed and what is stored, from the least up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    None,
    Capitals,
    /// The same word with other accents, in the other kana, or otherwise spaced.
    Spelling,
    /// The first of two swapped letters. It becomes a slip if the second follows.
    HalfSwap,
    /// One letter missing, extra, wrong or swapped with the next.
    Slip,
}

#[derive(Clone, Copy)]
pub struct Character {
    pub exact: char,
    pub lower: char,
    /// In lower case without accents, and in hiragana for katakana.
    pub plain: char,
}

impl Character {
    pub fn new(exact: char) -> Self {
        let lower = match exact.to_lowercase().next() {
            Some('ς') => 'σ',
            lower => lower.unwrap_or(exact),
        };
        let plain = match lower {
            '\0'..='\x7F' => lower,
            'ァ'..='ヶ' => char::from_u32(u32::from(lower) - u32::from('ァ') + u32::from('ぁ'))
                .unwrap_or(lower),
            'أ' | 'إ' | 'آ' => 'ا',
            _ if is_latin(lower) || is_greek_or_cyrillic(lower) => without_stroke(base(lower)),
            _ => lower,
        };
        Self {
            exact,
            lower,
            plain,
        }
    }

    /// How `typed` differs from this letter, or `None` if it is another letter.
    pub fn difference(self, typed: Self) -> Option<Difference> {
        if self.plain != typed.plain {
            return None;
        }
        // Greek capitals drop their accents, and `I` is the capital of Turkish `ı`.
        let hides_accent = |letter: Self| matches!(letter.exact, 'Α'..='Ω');
        let is_same = self.lower == typed.lower
            || hides_accent(self)
            || hides_accent(typed)
            || matches!([self.exact, typed.exact], ['I', 'ı'] | ['ı', 'I']);
        Some(if !is_same {
            Difference::Spelling
        } else if self.exact.is_uppercase() == typed.exact.is_uppercase() {
            Difference::None
        } else {
            Difference::Capitals
        })
    }

    /// The two letters that stand for this letter on a keyboard that lacks it.
    pub fn digraph(self) -> Option<[char; 2]> {
        match self.lower {
            'ä' | 'æ' => Some(['a', 'e']),
            'ö' | 'ø' => Some(['o', 'e']),
            'ü' => Some(['u', 'e']),
            'å' => Some(['a', 'a']),
            _ => None,
        }
    }

    /// Whether this character is an accent that Unicode cannot join to its letter.
    pub fn is_loose_accent(self) -> bool {
        matches!(self.exact, '\u{300}'..='\u{36F}')
    }

    /// Whether the character's script is written without spaces: Chinese, Japanese or Thai.
    pub fn is_unspaced(self) -> bool {
        matches!(self.exact, '\u{E00}'..='\u{EFF}' | '\u{3005}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
    }

    pub fn is_hangul(self) -> bool {
        matches!(self.exact, '가'..='힣')
    }
}

/// The letter that is left when its marks are taken off.
pub fn base(letter: char) -> char {
    let mut base = None;
    decompose_canonical(letter, |part| base = base.or(Some(part)));
    base.unwrap_or(letter)
}

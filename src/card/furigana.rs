//! Anki's way to give the pronunciation of kanji: `買[か]い 物[もの]`.

use unicode_script::{Script, UnicodeScript};

/// One text, as it is written and as it is pronounced.
#[derive(Default)]
pub struct Furigana {
    pub written: String,
    pub kana: String,
}

impl Furigana {
    /// `None` unless some kanji are followed by kana in square brackets.
    pub fn of(text: &str) -> Option<Self> {
        if !text.contains('[') {
            return None;
        }
        let mut furigana = Self::default();
        let mut is_found = false;
        for piece in text.split_inclusive(']') {
            let found = annotated(piece);
            is_found |= found.is_some();
            let (plain, word, kana) = found.unwrap_or((piece, "", ""));
            furigana.written.extend([plain, word]);
            furigana.kana.extend([plain, kana]);
        }
        is_found.then_some(furigana)
    }
}

/// For a piece that ends in `物[もの]`: the text before the word, the word and its kana.
fn annotated(piece: &str) -> Option<(&str, &str, &str)> {
    let (text, kana) = piece.strip_suffix(']')?.rsplit_once('[')?;
    let before = text.trim_end_matches(|c| is_kana(c) || c.script() == Script::Han);
    let run = &text[before.len()..];
    let lead = &run[..run.find(|c| !is_kana(c))?];
    // Kana before the first kanji belong to the word in `お茶[おちゃ]`, but not in `を飲[の]`.
    let skipped = if kana.starts_with(lead) { "" } else { lead };
    let (plain, word) = text.split_at(before.len() + skipped.len());
    // A space after Japanese only shows where the word starts.
    let closed = plain
        .strip_suffix(' ')
        .filter(|rest| !rest.ends_with(|c: char| c.is_ascii()));
    (!kana.is_empty() && kana.chars().all(is_kana)).then(|| (closed.unwrap_or(plain), word, kana))
}

fn is_kana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー')
}

#[cfg(test)]
mod tests {
    use crate::card::Side;

    #[test]
    fn furigana_is_shown_after_the_whole_text() {
        for (stored, shown) in [
            ("読[よ]む", "読む（よむ）"),
            ("乗[の]り 場[ば]", "乗り場（のりば）"),
            ("お金[おかね]を払[はら]う", "お金を払う（おかねをはらう）"),
            ("run [fast]", "run [fast]"),
            ("山[mountain]", "山[mountain]"),
        ] {
            assert_eq!(Side::from_stored(stored.into()).to_string(), shown);
        }
    }
}

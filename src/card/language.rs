//! The languages that a deck's sides can be in, and the names that people give them.

use std::collections::HashMap;
use std::sync::LazyLock;

static CODES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let names =
        table().flat_map(|(code, names)| names.split_whitespace().map(move |name| (name, code)));
    names.collect()
});

fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("language_names.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(':'))
}

/// Each language's English name, the most taught first.
pub fn known_languages() -> impl Iterator<Item = String> {
    table().filter_map(|(_, names)| {
        let (initial, rest) = names.split_whitespace().next()?.split_at_checked(1)?;
        Some(initial.to_uppercase() + rest)
    })
}

/// The ISO 639-1 code of the language in a name: `fi` for "Suomeksi", `en` for "English (UK)".
pub fn language_code(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let mut words = name.split([' ', '_', '.', '/', ':', '(']);
    words.find_map(|word| CODES.get(word).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_any_of_its_names() {
        let codes = ["Suomeksi", "meaning_en", "English (UK)", "Word", "no"].map(language_code);
        assert_eq!(codes, [Some("fi"), Some("en"), Some("en"), None, None]);
        assert!(known_languages().all(|name| language_code(&name).is_some()));
    }
}

//! The Fluent files of `wording/`, which `build.rs` compiles in.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::model::Lang;

/// `t!(lang, "message-id", name = value, …)` is that message in that language.
///
/// An unknown id, or an argument too many or too few, does not compile.
macro_rules! t {
    ($lang:expr, $id:tt $(,)?) => {{
        $crate::render::wording::messages::check!($id);
        $crate::render::wording::message($lang, $id, None)
    }};
    ($lang:expr, $id:tt, $($name:ident = $value:expr),+ $(,)?) => {{
        $crate::render::wording::messages::check!($id $($name)+);
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::render::wording::message($lang, $id, Some(&arguments))
    }};
}
pub(crate) use t;

/// A feature's own [`Refusal`](crate::model::Refusal), written as for [`t!`].
macro_rules! refusal {
    ($($message:tt)+) => {
        $crate::model::Refusal::Worded($crate::render::wording::t!($($message)+))
    };
}
pub(crate) use refusal;

/// A type for each message, so that the compiler also finds those that nothing uses.
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// In the order of [`Lang::all`].
const TEXTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_texts.rs"));

/// A phrasebook takes most of a MiB, so each is read when its language is first spoken.
static SPOKEN: [OnceLock<Phrasebook>; TEXTS.len()] = [const { OnceLock::new() }; TEXTS.len()];

/// All the messages of one language.
pub struct Phrasebook {
    bundle: FluentBundle<FluentResource>,
}

impl Phrasebook {
    pub fn read(lang: Lang) -> Self {
        let locale = lang.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would break Markdown, and `literal` adds them where they are needed.
        bundle.set_use_isolating(false);
        // The build has checked that the text parses whole.
        let resource = FluentResource::try_new(TEXTS[lang.index()].into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
        Self { bundle }
    }

    /// `None` if this language has no such message.
    pub fn find(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }
}

pub fn message(lang: Lang, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    let find = |lang: Lang| {
        let phrasebook = SPOKEN[lang.index()].get_or_init(|| Phrasebook::read(lang));
        phrasebook.find(id, arguments)
    };
    find(lang)
        .or_else(|| find(Lang::ENGLISH))
        .unwrap_or_else(|| id.to_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// The files that every language has whole.
    const PLAYERS_FILES: [&str; 9] = [
        "boards", "common", "daily", "discord", "help", "library", "play", "refusals", "study",
    ];

    fn name_at(text: &str) -> &str {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
            .next()
            .unwrap()
    }

    /// Each message's id, and the variables that it uses.
    fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::new();
        let mut id = "";
        for line in TEXTS[lang.index()].lines() {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = name_at(line);
                let earlier = messages.insert(id, BTreeSet::new());
                assert!(earlier.is_none(), "{id} is there twice");
            }
            if let Some(variables) = messages.get_mut(id).filter(|_| !line.starts_with('#')) {
                variables.extend(line.split('$').skip(1).map(name_at));
            }
        }
        messages
    }

    #[test]
    fn a_translation_has_the_variables_of_its_original() {
        let english = messages(Lang::ENGLISH);
        for lang in Lang::all() {
            for (id, variables) in messages(lang) {
                assert_eq!(english.get(id), Some(&variables), "{id} in {lang:?}");
            }
        }
    }

    #[test]
    fn nothing_is_missing_in_a_complete_language() {
        for lang in Lang::all().filter(|lang| lang.is_complete()) {
            let own = messages(lang);
            let mut missing = messages(Lang::ENGLISH);
            missing.retain(|id, _| !own.contains_key(id));
            assert_eq!(missing, BTreeMap::new(), "{lang:?}");
        }
    }

    #[test]
    fn what_players_see_is_in_every_language() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("wording/en");
        for file in PLAYERS_FILES {
            let english = std::fs::read_to_string(folder.join(file).with_extension("ftl")).unwrap();
            let ids = english
                .lines()
                .filter(|line| line.starts_with(char::is_lowercase));
            for lang in Lang::all() {
                let own = messages(lang);
                let missing = ids.clone().map(name_at).filter(|id| !own.contains_key(id));
                assert_eq!(Vec::from_iter(missing), [""; 0], "{file} in {lang:?}");
            }
        }
    }
}

//! The Fluent files, compiled in.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::model::Lang;

/// `t!(lang, "message-id", name = value, …)` is that message in that language.
macro_rules! t {
    ($lang:expr, $id:literal $(,)?) => {
        $crate::view::wording::message($lang, $id, None)
    };
    ($lang:expr, $id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::view::wording::message($lang, $id, Some(&arguments))
    }};
}
pub(crate) use t;

macro_rules! files {
    ($code:literal) => {
        [
            include_str!(concat!($code, "/class.ftl")),
            include_str!(concat!($code, "/commands.ftl")),
            include_str!(concat!($code, "/games.ftl")),
            include_str!(concat!($code, "/players.ftl")),
            include_str!(concat!($code, "/reader.ftl")),
            include_str!(concat!($code, "/refusals.ftl")),
        ]
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", &files!("en")));
static FINNISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("fi", &files!("fi")));

fn bundle(code: &str, files: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // Isolation marks would break Markdown, and `literal` adds them where they are needed.
    bundle.set_use_isolating(false);
    for &file in files {
        // The tests below check that every file parses whole.
        let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

pub fn find(lang: Lang, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
    let bundle = match lang {
        Lang::En => &*ENGLISH,
        Lang::Fi => &*FINNISH,
    };
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, arguments, &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}

pub fn message(lang: Lang, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    find(lang, id, arguments)
        .or_else(|| find(Lang::En, id, arguments))
        .unwrap_or_else(|| id.to_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    fn name_at(text: &str) -> &str {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
            .next()
            .unwrap()
    }

    /// Each message's id, and the variables that it uses.
    fn messages(files: &[&'static str]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::new();
        let mut id = "";
        for line in files.iter().flat_map(|file| file.lines()) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = name_at(line);
                assert!(
                    messages.insert(id, BTreeSet::new()).is_none(),
                    "{id} is there twice"
                );
            }
            if let Some(variables) = messages.get_mut(id).filter(|_| !line.starts_with('#')) {
                variables.extend(line.split('$').skip(1).map(name_at));
            }
        }
        messages
    }

    fn sources(folder: &Path) -> String {
        let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
            path if path.is_dir() => sources(&path),
            path if path.ends_with("wording/mod.rs") => String::new(),
            path if path.extension() == Some("rs".as_ref()) => {
                std::fs::read_to_string(path).unwrap()
            }
            _ => String::new(),
        };
        folder.read_dir().unwrap().map(read).collect()
    }

    #[test]
    fn both_languages_parse_and_say_the_same_things() {
        for file in files!("en").into_iter().chain(files!("fi")) {
            let errors = FluentResource::try_new(file.into())
                .err()
                .map(|(_, errors)| errors);
            assert_eq!(errors, None);
        }
        let finnish = messages(&files!("fi"));
        for (id, variables) in messages(&files!("en")) {
            assert_eq!(finnish.get(id), Some(&variables), "{id}");
        }
        assert_eq!(finnish.len(), messages(&files!("en")).len());
    }

    #[test]
    fn the_code_uses_every_message_and_no_other() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let used: BTreeSet<&str> = code
            .match_indices("t!(")
            .filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric))
            .filter_map(|(at, _)| code[at..].split('"').nth(1))
            .collect();
        // Descriptions are looked up by the catalog's names, and have a test of their own.
        let is_description = |id: &&str| id.starts_with("command-") || id.starts_with("option-");
        let written: BTreeSet<&str> = messages(&files!("en"))
            .into_keys()
            .filter(|id| !is_description(id))
            .collect();
        assert_eq!(
            used.symmetric_difference(&written).collect::<Vec<_>>(),
            [&""; 0]
        );
    }
}

//! How commands are declared and read.

use std::collections::BTreeSet;

use super::transcript::play;
use crate::app::features;
use crate::command::Path;
use crate::model::{Lang, limits};
use crate::render::wording::Phrasebook;

/// Discord's limit on a description.
const DESCRIPTION: usize = 100;

/// The commands that are described in every language.
const TRANSLATED: [&str; 11] = [
    "daily",
    "guess",
    "hangman",
    "help",
    "leaderboard",
    "quiz",
    "review",
    "stats",
    "stop",
    "study",
    "type",
];

#[test]
fn every_command_is_one_that_discord_takes() {
    let mut paths = BTreeSet::new();
    let books = Vec::from_iter(Lang::all().map(|lang| (lang, Phrasebook::read(lang))));
    for spec in features().commands() {
        let path = spec.path;
        let top = Path {
            sub: None,
            ..spec.path
        };
        assert!(
            paths.insert((path.top, path.sub)),
            "{path:?} is declared twice"
        );
        assert!(spec.options.len() <= limits::ENTRIES);
        assert!(
            spec.options.is_sorted_by_key(|option| !option.required),
            "{path:?}"
        );
        for (lang, book) in &books {
            let shortest = usize::from(lang.is_complete() || TRANSLATED.contains(&path.top));
            let options = spec
                .options
                .iter()
                .map(|option| (option.name, path.option_description(book, option.name)));
            for (name, text) in options.chain([path, top].map(|path| ("", path.description(book))))
            {
                let length = text.map_or(0, |text| text.chars().count());
                assert!(
                    (shortest..=DESCRIPTION).contains(&length),
                    "{path:?} {name} in {lang:?}"
                );
            }
        }
    }
}

#[tokio::test]
async fn typed_values_may_hold_spaces_and_each_mistake_is_named() {
    play(
        "unused",
        "
        Teacher: /deck add file:week1.txt name: week  1
        Ann: /quiz deck:week 1 mode:Private count:2
        >> week 1 · 2 cards
        Ann: /deck
        >> don't know that command
        Ann: /hangman level:easy
        >> no option “level:easy”
        Ann: /quiz private week 1 count:1
        >> week 1 · 1 card
        Ann: /type sprint Hard
        > Typing sprint · Hard
        Ann: /type difficulty:silly
        >> one of: easy, normal, hard
        Ann: /type seconds:60
        >> from 2 to 30
        Ann: /quiz count:0
        >> from 1 to 10000
        Ann: /quiz shuffle:perhaps
        >> one of: true, false
        Teacher: /deck show
        >> needs deck:
    ",
    )
    .await;
}

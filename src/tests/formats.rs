//! What outlives the process keeps its meaning. `releases` does the same for the database.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value;

use super::stage::Stage;
use super::transcript::play;
use crate::app::features;
use crate::card::marking::normal_form;
use crate::card::shuffled;
use crate::model::{ControlId, name_key};

fn pinned_controls() -> impl Iterator<Item = (ControlId, &'static str, Value)> {
    let lines = include_str!("../../tests/fixtures/controls.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| {
            let [id, name, fields] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            (
                ControlId::parse(id).unwrap(),
                name,
                serde_json::from_str(fields).unwrap(),
            )
        })
}

/// Whether `new` has all of `old`, whatever fields it has gained.
fn holds(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old
            .iter()
            .all(|(key, old)| new.get(key).is_some_and(|new| holds(old, new))),
        (Value::Array(old), Value::Array(new)) => {
            old.len() <= new.len() && old.iter().zip(new).all(|(old, new)| holds(old, new))
        }
        // A control of one field is written as that field alone.
        (_, Value::Array(new)) => new.first().is_some_and(|first| holds(old, first)),
        _ => old == new,
    }
}

#[test]
fn ids_in_old_messages_keep_their_meaning() {
    let routes = features();
    for (id, name, fields) in pinned_controls() {
        let readings = routes
            .readings(&id)
            .filter_map(|(name, fields)| Some((name, fields?)));
        let readings: Vec<_> = readings.collect();
        assert!(
            matches!(&readings[..], [(read, now)] if *read == name && holds(&fields, now)),
            "{id} was {name} {fields}, and is {readings:?}"
        );
    }
}

#[test]
fn every_control_has_a_name_of_its_own_and_a_pinned_id() {
    let pinned: BTreeSet<&str> = pinned_controls().map(|(_, name, _)| name).collect();
    let nothing = ControlId::parse(":").unwrap();
    let mut names: Vec<&str> = features()
        .readings(&nothing)
        .map(|(name, _)| name)
        .collect();
    names.sort_unstable();
    let missing = names.iter().filter(|name| !pinned.contains(*name));
    let lines: String = missing.map(|name| sample_line(name)).collect();
    assert_eq!(names, Vec::from_iter(pinned), "add these:\n{lines}");
}

/// A line for `controls.txt`, with as few fields left at zero as it can find.
fn sample_line(name: &str) -> String {
    let routes = features();
    let read = |bytes: &[u8]| {
        let id = ControlId::parse(&format!("{name}:{}", URL_SAFE_NO_PAD.encode(bytes)))?;
        let fields = routes.readings(&id).find_map(|(_, fields)| fields)?;
        Some(format!("{id} {name} {fields}\n"))
    };
    let mut bytes = Vec::new();
    while let Some(next) = (1..bytes.len() as u8 + 3)
        .rev()
        .chain([0])
        .find(|&byte| read(&[&bytes[..], &[byte]].concat()).is_some())
    {
        let fields = |bytes: &[u8]| Some(read(bytes)?.split_once(' ')?.1.to_owned());
        let before = fields(&bytes);
        bytes.push(next);
        if next > 0 && fields(&bytes) == before || bytes.len() > 12 {
            bytes.pop();
            break;
        }
    }
    read(&bytes).unwrap_or_default()
}

#[test]
fn stored_seeds_and_keys_give_what_they_always_have() {
    assert_eq!(
        Vec::from_iter(shuffled(0..10, 42)),
        [7, 4, 8, 0, 2, 3, 6, 9, 5, 1]
    );
    assert_eq!(name_key(" Sa\u{308}ÄT  1"), "säät 1");
    assert_eq!(normal_form("  It’s  STRAẞE! "), "it's strasse");
}

async fn suspended_bytes(stage: &Stage) -> usize {
    stage
        .app
        .close(crate::session::Shutdown::Suspend)
        .await
        .unwrap();
    let store = crate::store::Store::open(&stage.database()).await.unwrap();
    let suspension = store.suspension().await.unwrap();
    let games = suspension.games.iter().map(|(_, json)| json.len());
    games
        .chain(suspension.decks.iter().map(|(_, _, json)| json.len()))
        .sum()
}

#[tokio::test]
async fn a_suspended_quiz_holds_no_copy_of_a_saved_deck() {
    let mut stage = Stage::new("unused").await;
    stage.attach(
        "big.txt",
        (0..1000)
            .map(|n| format!("p{n}:a{n}\n"))
            .collect::<String>(),
    );
    stage
        .play("Teacher: /deck add file:big.txt\nAnn: /quiz deck:big shuffle:true\n> 1000 cards")
        .await;
    assert!((1..1000).contains(&suspended_bytes(&stage).await));
}

#[tokio::test]
async fn a_quiz_outlives_its_deck_and_a_restart() {
    play(
        "unused",
        "
        Teacher: /deck add file:week1.txt
        Bob: /quiz deck:week1 mode:private reverse:true
        Ann: /quiz deck:week1
        Ann: book
        restart
        Teacher: /deck remove deck:week1
        Teacher presses Remove
        restart
        Ann: bookshelf
        Ann: cat
        > you got 3/3
        Bob fills old Answer: kirja
        >> that's right
    ",
    )
    .await;
}

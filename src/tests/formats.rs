//! What outlives the process keeps its meaning. `releases` does the same for the database.

use super::stage::{Stage, person};
use super::transcript::play;
use crate::app::features;
use crate::card::marking::normal_form;
use crate::card::shuffled;
use crate::model::{ControlId, Time, name_key};
use crate::render::Input;

#[test]
fn every_control_has_a_name_of_its_own() {
    let mut names = features().names;
    names.sort_unstable();
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[tokio::test]
async fn the_jobs_that_releases_stored_still_read() {
    let stage = Stage::new("unused").await;
    let jobs = [
        "test-job:AgA",
        "test-job:Agc",
        "test-withdraw:AgQCZW4",
        "seals-changed:Ag",
        "morning:Ag",
        "daily-end:AgQ",
        "daily-reminder:Ag",
        "end-loans:Ag",
    ];
    for job in jobs {
        let id = ControlId::parse(job).unwrap();
        let work = features().run_job(&id, stage.app.services(), Time(0));
        assert!(work.is_some(), "{job}");
    }
}

#[tokio::test]
async fn a_button_that_no_longer_reads_names_the_way_on() {
    let mut stage = Stage::new("unused").await;
    for id in ["1:BAJU", "test-remove:AgA"] {
        let id = ControlId::parse(id).unwrap();
        stage
            .press(&person("Ann"), &id, Input::Nothing, None)
            .await
            .unwrap();
        stage.play(">> /homework has your tests").await;
    }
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
        .chain(suspension.decks.iter().map(|(_, json)| json.len()))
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

//! An upgrade waits for the older bot, and can be undone for as long as nobody is owed an erasure.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, SystemTime};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::support::{Host, Process, Stage};

const OLD: &[u8] = include_bytes!("../fixtures/1.0.0.db");
const COPY: &str = "wordhall.db.schema-1";

fn old_database() -> Stage {
    let stage = Stage::offline();
    stage.host.write(Host::DATABASE, OLD);
    stage
}

#[tokio::test]
async fn a_private_copy_is_kept_until_the_first_erasure() {
    let mut stage = old_database();
    stage.start().await;
    stage.bot().logs(COPY).await;
    let copy = stage.host.path(COPY);
    assert_eq!(copy.metadata().unwrap().mode() & 0o777, 0o600);
    let options = SqliteConnectOptions::new().filename(&copy).read_only(true);
    let mut kept = options.connect().await.unwrap();
    let version = sqlx::query_scalar::<_, i64>("SELECT max(version) FROM _sqlx_migrations");
    assert_eq!(version.fetch_one(&mut kept).await.unwrap(), 1);
    kept.close().await.unwrap();

    stage.restart().await;
    assert!(copy.exists());
    let mut ada = stage.member("Ada");
    ada.runs("/mydata delete").await;
    ada.presses("Delete").await;
    ada.sees_privately("is erased").await;
    assert!(!copy.exists());
}

#[tokio::test]
async fn a_copy_outlives_a_mistyped_id_but_not_thirty_days() {
    let stage = old_database();
    let copy = stage.host.path(COPY);
    for command in ["delete-server", "delete-person"] {
        assert!(!stage.host.run(&[command, "987"], "").await.status.success());
    }
    for (days, is_kept) in [(29, true), (31, false)] {
        let made = SystemTime::now() - Duration::from_hours(24 * days);
        File::open(&copy).unwrap().set_modified(made).unwrap();
        assert!(stage.host.run(&["play"], "").await.status.success());
        assert_eq!(copy.exists(), is_kept);
    }
}

#[tokio::test]
async fn play_does_not_upgrade_under_a_running_bot() {
    let stage = old_database();
    let lock = File::create(stage.host.path("wordhall.db-lock")).unwrap();
    lock.lock().unwrap();

    let exit = stage.host.run(&["play"], "").await;
    assert!(exit.stderr.contains("an older Wordhall"), "{exit:?}");
    assert!(stage.host.read(Host::DATABASE) == OLD);
}

/// A limit on the size of files stands in for the full disk.
#[tokio::test]
async fn without_room_for_the_copy_nothing_is_changed() {
    let stage = old_database();
    let script = r#"trap "" XFSZ; ulimit -f 80; exec "$0" play"#;

    let mut shell = stage.host.command("/bin/sh");
    let mut play = Process::spawn(shell.args(["-c", script, Host::WORDHALL]));
    let exit = play.exit().await;
    assert!(exit.stderr.contains("Make room"), "{exit:?}");
    assert!(stage.host.read(Host::DATABASE) == OLD);
    let mut files = fs::read_dir(stage.host.path("")).unwrap().flatten();
    assert!(!files.any(|file| file.file_name().to_string_lossy().contains("schema")));
}

//! The database is locked, full, damaged or from the future.

use rustix::process::Signal;
use sqlx::{Connection, Executor};

use crate::support::discord::TOKEN;
use crate::support::{Host, Stage};

#[tokio::test]
async fn a_locked_database_delays_a_result_but_no_other_game() {
    let stage = Stage::with_word("lantern").await;
    let mut ada = stage.member("Ada");
    let mut ben = stage.member_elsewhere("Ben");
    let mut database = stage.host.open_database().await;

    ada.runs("/guess").await;
    let lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();
    ada.runs("/guess text:lantern").await;
    ben.runs("/hangman").await;
    ben.says("n");
    ben.sees("_ _ n _ _ _ n").await;

    lock.rollback().await.unwrap();
    ada.sees("That was lucky!").await;
    ben.repeats_until("/leaderboard game:guess", "Ada").await;
}

/// A limit on the size of files stands in for the full disk. Only Linux can move it from outside.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_is_logged_and_the_result_is_saved_once_there_is_room() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut stage = Stage::offline();
    stage.host.set_words("normal", &["lantern"]);
    // With the signal ignored, a write past the limit fails instead of killing the process.
    let script = ["-c", r#"trap "" XFSZ; exec "$0""#, Host::WORDHALL];
    stage
        .start_with(stage.host.command("/bin/sh").args(script))
        .await;
    let bot = Some(stage.bot().pid());
    let limit_files = |current| {
        prlimit(
            bot,
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
        .unwrap()
    };
    let mut ada = stage.member("Ada");
    let mut ben = stage.member_elsewhere("Ben");

    ada.runs("/guess").await;
    limit_files(Some(0));
    ada.runs("/guess text:lantern").await;
    stage.bot().logs("disk").await;
    ben.runs("/hangman").await;
    ben.sees("6 lives").await;

    limit_files(None);
    ben.repeats_until("/leaderboard game:guess", "Ada").await;
}

#[tokio::test]
async fn a_file_that_is_no_database_is_left_untouched() {
    let stage = Stage::offline();
    stage
        .host
        .write(Host::DATABASE, "Dear diary, ".repeat(1000));

    assert_refused(&stage, Host::DATABASE).await;
}

#[tokio::test]
async fn a_damaged_database_is_left_untouched() {
    const FIRST_PAGE: usize = 4096;
    let mut stage = Stage::online().await;
    stage.stop(Signal::TERM).await;
    let mut bytes = stage.host.read(Host::DATABASE);
    bytes[FIRST_PAGE..].fill(0xAA);
    stage.host.write(Host::DATABASE, bytes);

    assert_refused(&stage, "damaged").await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_left_untouched() {
    let mut stage = Stage::online().await;
    stage.stop(Signal::TERM).await;
    let mut database = stage.host.open_database().await;
    let migration =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                     VALUES (99991231000000, 'from the future', TRUE, x'', 0)";
    database.execute(migration).await.unwrap();
    database.close().await.unwrap();

    assert_refused(&stage, "newer").await;
}

async fn assert_refused(stage: &Stage, reason: &str) {
    let before = stage.host.read(Host::DATABASE);
    stage.host.write(".env", format!("DISCORD_TOKEN={TOKEN}"));

    let exit = stage.host.run(&[], "").await;
    assert!(
        !exit.status.success() && exit.stderr.contains(reason),
        "{exit:?}"
    );
    assert!(
        stage.host.read(Host::DATABASE) == before,
        "the file was changed"
    );
}

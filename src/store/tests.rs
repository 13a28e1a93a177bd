//! The store by itself, in real time.

use std::path::Path;

use sqlx::{Connection, SqliteConnection};

use super::{Store, backup};
use crate::game::{GameScore, GameSettings, Leaderboard, Setup, Words};
use crate::model::{Difficulty, GameId, Lang, Space, Time};
use crate::tests::stage::{HERE, database_in, person};

async fn save(store: &Store, game: i64) {
    let settings = GameSettings::new(
        GameId(game),
        HERE,
        person("Ann"),
        Lang::ENGLISH,
        Setup::Hangman(Words::List(Difficulty::Normal)),
    );
    let score = GameScore::new(&settings.starter, Leaderboard::Hangman, 5);
    super::persistently(|| store.save_score(&settings, &score, Time(1)))
        .await
        .unwrap();
}

async fn points(store: &Store) -> i64 {
    let stats = store
        .stats(Space(HERE.channel.0), person("Ann").id)
        .await
        .unwrap();
    stats.totals.iter().map(|totals| totals.sum).sum()
}

/// As another program would.
async fn meddle(database: &Path, statements: &'static str) {
    let url = format!("sqlite://{}?mode=rwc", database.display());
    let mut db = SqliteConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(statements).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

async fn assert_refused_untouched(database: &Path, cause: &str) {
    let before = std::fs::read(database).unwrap();
    let error = Store::open(database).await.err().unwrap().to_string();
    assert!(
        error.contains(cause) && error.contains("wordhall.db"),
        "{error}"
    );
    assert_eq!(std::fs::read(database).unwrap(), before);
}

#[tokio::test]
async fn a_result_counts_once_however_often_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&database_in(folder.path())).await.unwrap();
    futures_util::future::join_all((0..300).map(|n| save(&store, n % 100))).await;
    assert_eq!(points(&store).await, 500);
}

#[tokio::test]
async fn a_write_that_fails_takes_no_other_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&database_in(folder.path())).await.unwrap();
    let bob = person("Bob");
    let class = (Space(1), crate::model::ClassId(99));
    let no_such_class =
        store.change_member(class, &bob, (None, Time(1)), crate::school::Member::enrol);
    let ((), failed, ()) = tokio::join!(save(&store, 1), no_such_class, save(&store, 2));
    assert!(failed.is_err());
    assert_eq!(points(&store).await, 10);
    let records = store.personal_records(person("Bob").id).await.unwrap();
    assert!(!serde_json::to_string(&records).unwrap().contains("Bob"));
}

#[tokio::test]
async fn a_backup_is_whole_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let database = database_in(folder.path());
    let copy = folder.path().join("it's a copy.db");
    let store = Store::open(&database).await.unwrap();
    save(&store, 1).await;
    backup(&database, &copy).await.unwrap();
    save(&store, 2).await;
    assert!(
        backup(&database, &copy)
            .await
            .unwrap_err()
            .to_string()
            .contains("exists")
    );
    assert_eq!(points(&Store::open(&copy).await.unwrap()).await, 5);
}

#[tokio::test]
async fn a_newer_damaged_or_foreign_database_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let database = database_in(folder.path());
    Store::open(&database).await.unwrap().close().await;
    meddle(
        &database,
        "INSERT INTO _sqlx_migrations VALUES (9999, 'future', 0, 1, x'00', 0)",
    )
    .await;
    assert_refused_untouched(&database, "newer").await;

    let mut bytes = std::fs::read(&database).unwrap();
    bytes[4096..20_000].fill(0xAB);
    std::fs::write(&database, bytes).unwrap();
    assert_refused_untouched(&database, "damaged").await;

    let folder = tempfile::tempdir().unwrap();
    let database = database_in(folder.path());
    meddle(&database, "CREATE TABLE recipes (name)").await;
    assert_refused_untouched(&database, "another program").await;
}

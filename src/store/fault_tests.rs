//! Damage, mistakes in SQL and long reads, on a table that only these tests have.

use std::path::PathBuf;
use std::time::Duration;

use sqlx::Connection;
use tempfile::TempDir;

use super::{Store, StoreError, backup, persistently};
use crate::model::Time;

const NAME: &str = "Bartholomew";

async fn store_with_a_name() -> (Store, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("wordhall.db");
    let store = Store::open(&database).await.unwrap();
    let fill = sqlx::query(
        "CREATE TABLE guest (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE);
         CREATE TABLE unused (id INTEGER PRIMARY KEY AUTOINCREMENT);
         INSERT INTO guest (name) VALUES (?)",
    );
    store.run_raw(fill.bind(NAME)).await.unwrap();
    (store, database, folder)
}

impl Store {
    /// For tables that the schema does not have.
    async fn run_raw(
        &self,
        query: sqlx::query::Query<'_, sqlx::Sqlite, sqlx::sqlite::SqliteArguments>,
    ) -> super::Result<u64> {
        let transaction = self.begin().await?;
        let done = query.execute(&mut *self.writer.connection().await?).await;
        let changed = done.map_err(super::StoreError::writing)?.rows_affected();
        transaction.commit().await.map(|()| changed)
    }
}

fn find_name(bytes: &[u8]) -> Option<usize> {
    let mut windows = bytes.windows(NAME.len());
    windows.rposition(|window| window == NAME.as_bytes())
}

#[tokio::test]
async fn a_flipped_bit_in_an_index_is_named_at_start_and_never_backed_up() {
    let (store, database, folder) = store_with_a_name().await;
    store.close().await;
    let mut bytes = std::fs::read(&database).unwrap();
    let in_index = find_name(&bytes).unwrap();
    bytes[in_index] ^= 1;
    std::fs::write(&database, bytes).unwrap();

    let copy = folder.path().join("copy.db");
    let opening = Store::open(&database).await.err().unwrap();
    for error in [opening, backup(&database, &copy).await.unwrap_err()] {
        let error = error.to_string();
        assert!(
            error.contains("damaged") && error.contains("guest"),
            "{error}"
        );
    }
    assert!(!copy.exists());
}

#[tokio::test]
async fn neither_a_mistake_in_sql_nor_damage_is_tried_again() {
    let (store, ..) = &store_with_a_name().await;
    let write = |sql| persistently(move || store.run_raw(sqlx::query(sql)));

    let mistake = write("DELETE FROM nowhere").await.unwrap_err();
    assert!(mistake.to_string().contains("no such table"), "{mistake}");

    // The index now claims the pages of another table, and so lacks the name.
    let mislead = "PRAGMA writable_schema = ON;
         UPDATE sqlite_schema SET rootpage = (SELECT rootpage FROM sqlite_schema WHERE name = 'unused')
         WHERE type = 'index' AND tbl_name = 'guest';
         PRAGMA writable_schema = RESET";
    write(mislead).await.unwrap();
    let damage = write("INSERT INTO guest (name) VALUES ('Cy')").await;
    assert!(matches!(damage, Err(StoreError::Damaged(_))), "{damage:?}");
}

#[tokio::test]
async fn a_write_that_undoes_its_whole_transaction_costs_no_other_its_data() {
    let (store, ..) = &store_with_a_name().await;
    let write = |sql| persistently(move || store.run_raw(sqlx::query(sql)));

    let (innocent, guilty) = tokio::join!(
        write("INSERT INTO guest (name) VALUES ('Cy')"),
        write("INSERT OR ROLLBACK INTO guest SELECT * FROM guest"),
    );
    assert_eq!(innocent.unwrap(), 1);
    assert!(guilty.unwrap_err().to_string().contains("UNIQUE"));
    assert_eq!(write("DELETE FROM guest").await.unwrap(), 2);
}

#[tokio::test]
async fn an_erasure_beside_a_long_read_lets_writes_by_and_is_scrubbed_afterwards() {
    let (store, database, _folder) = store_with_a_name().await;
    let is_on_disk = || {
        let files = [database.clone(), database.with_extension("db-wal")];
        files
            .iter()
            .any(|file| find_name(&std::fs::read(file).unwrap()).is_some())
    };
    let mut reader = store.readers.acquire().await.unwrap();
    let mut long_read = reader.begin().await.unwrap();
    let read = sqlx::query("SELECT * FROM guest");
    read.execute(&mut *long_read).await.unwrap();

    store
        .run_raw(sqlx::query("DELETE FROM guest"))
        .await
        .unwrap();
    store.scrub().await;
    let write = sqlx::query("INSERT INTO guest (name) VALUES ('Cy')");
    store.run_raw(write).await.unwrap();
    assert!(is_on_disk());

    long_read.rollback().await.unwrap();
    let scrubbed = async {
        while is_on_disk() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), scrubbed)
        .await
        .unwrap();
}

#[tokio::test]
async fn ids_rise_with_the_clock_in_every_table_and_never_fall_with_it() {
    let (store, ..) = &store_with_a_name().await;
    let new_ids = async |now| {
        store.skip_used_ids(Time(now)).await.unwrap();
        let insert = sqlx::query_scalar::<_, i64>(
            "INSERT INTO guest DEFAULT VALUES RETURNING id;
             INSERT INTO unused DEFAULT VALUES RETURNING id",
        );
        let transaction = store.begin().await.unwrap();
        let ids = insert
            .fetch_all(&mut *store.writer.connection().await.unwrap())
            .await;
        transaction.commit().await.unwrap();
        ids.unwrap()
    };

    let first = new_ids(1_800_000_000_000).await[0];
    assert_eq!(new_ids(1_800_000_000_500).await, [first + 500; 2]);
    assert_eq!(new_ids(0).await, [first + 501; 2]);
}

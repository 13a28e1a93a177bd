//! No table that names a player is missing from the export or the erasure.

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::tests::stage::{Stage, person};
use crate::tests::transcript::play;

/// Gives Zelda a row in every table that can name her.
async fn with_zelda_everywhere() -> (Stage, SqliteConnection) {
    let mut stage = play(
        "keyboard",
        "
        Zelda: /guess
        Zelda: keyboard
        Zelda: /daily
        Zelda fills Guess: k
        Teacher: /admin bar user:Zelda
        Teacher: /deck add file:week1.txt
        Teacher: /class assign deck:week1
        Zelda presses Start
        Zelda fills Answer: novel
        Zelda: /study
        Zelda presses Remind me
        Teacher: /class mark student:Zelda
        Teacher presses Half
        Teacher: /class close
        Teacher: /class allow student:Zelda due:1m
        wait 2m",
    )
    .await;
    stage.place.channel.0 += 1;
    stage
        .play("Zelda: /class assign deck:finnish count:1 name:Hers")
        .await;
    stage.place.guild = None;
    stage.play("Zelda: /deck add file:week1.txt").await;
    let url = format!("sqlite://{}", stage.database().display());
    (stage, SqliteConnection::connect(&url).await.unwrap())
}

/// Each table and column that refers to a player, by its name or by a foreign key.
async fn columns_naming_a_player(db: &mut SqliteConnection) -> Vec<(String, String)> {
    let query = sqlx::query_as(
        "SELECT own.name, field.name FROM sqlite_schema own, pragma_table_info(own.name) field
         WHERE own.type = 'table' AND (
             field.name IN ('player', 'owner', 'user', 'student', 'teacher', 'author')
             OR field.name IN (SELECT \"from\" FROM pragma_foreign_key_list(own.name)
                               WHERE \"table\" = 'player'))",
    );
    query.fetch_all(db).await.unwrap()
}

async fn zeldas_rows(
    db: &mut SqliteConnection,
    verb: &str,
    (table, column): &(String, String),
) -> usize {
    let end = if verb == "DELETE" { "RETURNING 1" } else { "" };
    let query = sqlx::query(AssertSqlSafe(format!(
        "{verb} FROM {table} WHERE {column} = ? {end}"
    )));
    query
        .bind(person("Zelda").id)
        .fetch_all(db)
        .await
        .unwrap()
        .len()
}

async fn export(stage: &mut Stage) -> String {
    stage.play("Zelda: /mydata export").await;
    stage.attached_text(".json")
}

#[tokio::test]
async fn every_such_table_shows_in_the_export() {
    let columns = columns_naming_a_player(&mut with_zelda_everywhere().await.1).await;
    for column in columns {
        // Afresh, since one deletion cascades to others.
        tokio::time::resume();
        let (mut stage, mut db) = with_zelda_everywhere().await;
        let before = export(&mut stage).await;
        let deleted = zeldas_rows(&mut db, "DELETE", &column).await;
        assert!(deleted > 0, "the transcript puts nothing in {column:?}");
        assert_ne!(
            export(&mut stage).await,
            before,
            "{column:?} is not exported"
        );
    }
}

#[tokio::test]
async fn every_such_table_is_erased() {
    let (mut stage, mut db) = with_zelda_everywhere().await;
    stage
        .play("Zelda: /mydata delete\nZelda presses Delete\n>> erased")
        .await;
    let columns = columns_naming_a_player(&mut db).await;
    assert!(columns.len() >= 10);
    for column in columns {
        let kept = usize::from(["barred", "daily_begun"].contains(&column.0.as_str()));
        assert_eq!(
            zeldas_rows(&mut db, "SELECT 1", &column).await,
            kept,
            "{column:?}"
        );
    }
}

#[tokio::test]
async fn a_teachers_changes_are_exported_without_their_students() {
    let (mut stage, _) = with_zelda_everywhere().await;
    stage
        .play("Teacher: /mydata export\n+ \"change\":\"own deadline\"\n~ Zelda\n~ novel")
        .await;
}

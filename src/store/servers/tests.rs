use sqlx::AssertSqlSafe;

use crate::model::{ChannelId, GuildId, Place};
use crate::session::Shutdown;
use crate::store::Store;
use crate::tests::stage::{HERE, Stage};

/// The tables that have no `space` column and cascade from none that has.
const WITHOUT_SPACE: [&str; 6] = [
    // Ids that name rows in other tables. A job whose rows are gone does nothing.
    "job",
    // A person's own, which go when no server or DM knows the person.
    "player",
    "practice_day",
    "reminder",
    // Deleted by statements of their own.
    "suspended_deck",
    "suspended_game",
];

const A_BUSY_DAY: &str = "
    Teacher: /admin settings language:english daily:10
    Teacher: /admin bar user:Bob
    Teacher: /admin season
    Teacher presses Start season
    Teacher: /deck add file:week1.txt
    Teacher: /class assign deck:week1
    Ann presses Start
    Ann fills Answer: book
    Ann: /daily
    Ann fills Guess: k
    Ann: /hangman
    Ann: keyboard
    Ann: /quiz file:week1.txt";

async fn names(store: &Store, query: &'static str) -> Vec<String> {
    let query = sqlx::query_scalar(query);
    query.fetch_all(&store.readers).await.unwrap()
}

/// Each table that holds anything, with its number of rows.
async fn contents(store: &Store) -> Vec<(String, u32)> {
    let tables = "SELECT name FROM sqlite_schema
                  WHERE type = 'table' AND name NOT LIKE '%sql%' AND name <> 'job' ORDER BY name";
    let mut contents = Vec::new();
    for table in names(store, tables).await {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {table}")));
        contents.push((table, count.fetch_one(&store.readers).await.unwrap()));
    }
    contents.retain(|&(_, rows)| rows > 0);
    contents
}

#[tokio::test]
async fn deleting_a_server_can_reach_every_table() {
    let stage = Stage::new("unused").await;
    let unreached = "WITH RECURSIVE
        tables AS (SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sql%'),
        reached AS (
            SELECT tables.name FROM tables, pragma_table_info(tables.name) field
            WHERE field.name = 'space'
            UNION
            SELECT tables.name FROM reached, tables, pragma_foreign_key_list(tables.name) key
            WHERE key.[table] = reached.name AND key.on_delete = 'CASCADE')
        SELECT name FROM tables WHERE name NOT IN reached ORDER BY name";
    let store = &stage.app.services().store;
    assert_eq!(names(store, unreached).await, WITHOUT_SPACE);
}

#[tokio::test]
async fn deleting_a_server_takes_all_of_its_data_and_none_of_anothers() {
    let other = GuildId(20);
    let mut stage = Stage::new("keyboard").await;
    stage.play(A_BUSY_DAY).await;
    stage.place = Place {
        channel: ChannelId(20),
        guild: Some(other),
    };
    stage.play(A_BUSY_DAY).await;
    stage.app.close(Shutdown::Suspend).await.unwrap();
    let store = Store::open(&stage.database()).await.unwrap();

    let mut half = contents(&store).await;
    for (table, rows) in &mut half {
        if !["player", "practice_day"].contains(&table.as_str()) {
            *rows /= 2;
        }
    }
    assert!(half.len() >= 15, "{half:?}");
    assert!(store.delete_server(other).await.unwrap() > 0);
    assert_eq!(contents(&store).await, half);
    assert_eq!(store.delete_server(other).await.unwrap(), 0);

    store.delete_server(HERE.guild.unwrap()).await.unwrap();
    assert_eq!(contents(&store).await, []);
}

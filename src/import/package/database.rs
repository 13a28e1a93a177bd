//! Reads the SQLite database of an Anki package.
//!
//! The database is a stranger's, so it is opened in memory and read-only, and only plain tables are
//! read: a view or a generated column would run the stranger's own SQL.

use std::collections::HashMap;
use std::{panic, thread};

use futures_util::TryStreamExt;
use prost::Message;
use serde::Deserialize;
use sqlx::sqlite::{SqliteConnectOptions, SqliteOwnedBuf};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::field::Field;
use super::note_type::NoteType;
use crate::import::error::damaged;
use crate::import::limits::MAX_COLUMNS;
use crate::import::{MAX_ROWS, ReadError};

/// Where the file's header says that it has a write-ahead log, which memory cannot have.
const JOURNAL_VERSIONS: std::ops::Range<usize> = 18..20;

const FIELD_SEPARATOR: char = '\u{1F}';

pub struct Collection {
    /// Each note's type and fields, oldest first.
    pub notes: Vec<(i64, Vec<Field>)>,
    pub types: HashMap<i64, NoteType>,
}

pub fn read(file: Vec<u8>) -> Result<Collection, ReadError> {
    // sqlx is asynchronous. On a thread of its own it does not matter what the caller's runs.
    let reader = thread::Builder::new().spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().build();
        runtime.map_err(damaged)?.block_on(query(file))
    });
    let outcome = reader.map_err(damaged)?.join();
    outcome.unwrap_or_else(|fault| panic::resume_unwind(fault))
}

async fn query(file: Vec<u8>) -> Result<Collection, ReadError> {
    let mut database = open(file).await?;
    let found = async { Ok((types(&mut database).await?, notes(&mut database).await?)) }.await;
    database.close().await.map_err(damaged)?;
    let parse = |(_, type_id, fields): Row| {
        let html = String::from_utf8_lossy(&fields);
        let fields = html.split(FIELD_SEPARATOR).take(MAX_COLUMNS);
        (type_id, fields.map(Field::parse).collect())
    };
    found.map(|(types, notes)| Collection {
        notes: notes.into_iter().map(parse).collect(),
        types,
    })
}

async fn open(mut file: Vec<u8>) -> Result<SqliteConnection, ReadError> {
    let versions = file.get_mut(JOURNAL_VERSIONS).ok_or(ReadError::Damaged)?;
    versions.fill(1);
    let options = SqliteConnectOptions::new()
        .in_memory(true)
        .pragma("trusted_schema", "OFF")
        .pragma("cell_size_check", "ON")
        .pragma("temp_store", "MEMORY")
        // Anki's indexes name this collation, though nothing here is sorted.
        .collation("unicase", str::cmp)
        .row_buffer_size(1)
        .disable_statement_logging();
    let mut database = options.connect().await.map_err(damaged)?;
    let content = SqliteOwnedBuf::try_from(&file[..]).map_err(damaged)?;
    let loaded = database.deserialize(None, content, true).await;
    loaded.map(|()| database).map_err(damaged)
}

/// Two numbers that a row is sorted by, and its content.
type Row = (i64, i64, Vec<u8>);

/// The sorted rows that `sql` selects from `table`, or none if that is no plain table.
async fn rows(
    database: &mut SqliteConnection,
    table: &str,
    sql: &'static str,
) -> Result<Option<Vec<Row>>, ReadError> {
    // `sqlite_schema` holds whatever the file claims, and this what SQLite has made of it.
    let is_plain = "SELECT 1 FROM pragma_table_list(?1)
         WHERE type = 'table'
           AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
    let plain = sqlx::query(is_plain)
        .bind(table)
        .fetch_optional(&mut *database);
    if plain.await.map_err(damaged)?.is_none() {
        return Ok(None);
    }
    let mut rows = Vec::<Row>::new();
    let mut found = sqlx::query_as::<_, Row>(sql).fetch(database);
    while let Some(row) = found.try_next().await.map_err(damaged)? {
        rows.push(row);
        if rows.len() > MAX_ROWS {
            return Err(ReadError::TooManyRows);
        }
    }
    rows.sort();
    Ok(Some(rows))
}

async fn notes(database: &mut SqliteConnection) -> Result<Vec<Row>, ReadError> {
    let sql = "SELECT id, mid, CAST(flds AS BLOB) FROM notes";
    let notes = rows(database, "notes", sql).await?;
    notes.ok_or(ReadError::Damaged)
}

/// A card's template, as protobuf in the newer layout and as JSON in the older.
#[derive(Message, Deserialize)]
struct Template {
    #[prost(string, tag = "1")]
    qfmt: String,
    #[prost(string, tag = "2")]
    afmt: String,
}

#[derive(Deserialize)]
struct OlderType {
    flds: Vec<OlderField>,
    tmpls: Vec<Template>,
}

#[derive(Deserialize)]
struct OlderField {
    name: String,
}

async fn types(database: &mut SqliteConnection) -> Result<HashMap<i64, NoteType>, ReadError> {
    let sql = "SELECT ntid, ord, CAST(name AS BLOB) FROM fields";
    let Some(fields) = rows(database, "fields", sql).await? else {
        return older_types(database).await;
    };
    let mut types = HashMap::<i64, NoteType>::new();
    for (id, _, name) in fields {
        let names = &mut types.entry(id).or_default().fields;
        if names.len() < MAX_COLUMNS {
            names.push(String::from_utf8_lossy(&name).into_owned());
        }
    }
    let sql = "SELECT ntid, ord, CAST(config AS BLOB) FROM templates WHERE ord = 0";
    let templates = rows(database, "templates", sql).await?;
    for (id, _, config) in templates.ok_or(ReadError::Damaged)? {
        let template = Template::decode(&config[..]).map_err(damaged)?;
        let note_type = types.entry(id).or_default();
        note_type.front = template.qfmt;
        note_type.back = template.afmt;
    }
    Ok(types)
}

async fn older_types(database: &mut SqliteConnection) -> Result<HashMap<i64, NoteType>, ReadError> {
    let sql = "SELECT 0, 0, CAST(models AS BLOB) FROM col LIMIT 1";
    let mut found = rows(database, "col", sql).await?.unwrap_or_default();
    let (.., json) = found.pop().ok_or(ReadError::Damaged)?;
    let types: HashMap<i64, OlderType> = serde_json::from_slice(&json).map_err(damaged)?;
    let note_type = |(id, older): (i64, OlderType)| {
        let template = older.tmpls.into_iter().next().unwrap_or_default();
        let names = older.flds.into_iter().map(|field| field.name);
        let note_type = NoteType {
            fields: names.take(MAX_COLUMNS).collect(),
            front: template.qfmt,
            back: template.afmt,
        };
        (id, note_type)
    };
    Ok(types.into_iter().map(note_type).collect())
}

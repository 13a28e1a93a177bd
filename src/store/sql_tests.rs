//! Every statement is held to the schema, and its columns to the type that reads them.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Column, Executor, SqlSafeStr, Statement, TypeInfo};

use super::Store;
use super::statement::Text;
use crate::tests::stage::database_in;

/// Each statement enters one of these by itself.
pub struct Checked {
    pub text: &'static Text,
    pub read: fn(&SqliteRow) -> sqlx::Result<()>,
}

inventory::collect!(Checked);

/// Between them, a value of every type that is stored as text.
const TEXTS: &[&str] = &[
    "'homework'",
    "'student'",
    "'standard'",
    "'saved'",
    "'mark'",
    "'quiz'",
    "'english'",
    "'easy'",
    "'1-2'",
    r#"'"Nothing"'"#,
    r#"'{"prompt": {}, "answer": {}}'"#,
    r#"'{"needs":0,"answers":0,"due":0,"days":0,"stability":0,"difficulty":0,"reviews":0,"lapses":0}'"#,
    "hex(zeroblob(16))",
];

/// The values that a column of this declared type could hold. An expression's could be any.
fn samples(declared: &str) -> Vec<&'static str> {
    match declared {
        "INTEGER" => vec!["1"],
        "REAL" => vec!["1.5"],
        "BLOB" => vec!["x'00'"],
        "TEXT" => TEXTS.to_vec(),
        _ => [&["1", "1.5"], TEXTS].concat(),
    }
}

/// Makes up rows with the statement's columns, until one can be read or a column has no value left.
async fn check(store: &Store, checked: &Checked) -> Result<(), String> {
    let sql = AssertSqlSafe(checked.text.numbered().to_owned()).into_sql_str();
    let statement = store
        .readers
        .prepare(sql)
        .await
        .map_err(|error| error.to_string())?;
    let columns = statement.columns().iter();
    let mut columns =
        Vec::from_iter(columns.map(|column| (column.name(), samples(column.type_info().name()))));
    while !columns.is_empty() {
        let values = Vec::from_iter(
            columns
                .iter()
                .map(|(name, samples)| format!("{} AS [{name}]", samples[0])),
        );
        let row =
            sqlx::query(AssertSqlSafe(format!("SELECT {}", values.join(", ")))).persistent(false);
        let (index, error) = match (checked.read)(&row.fetch_one(&store.readers).await.unwrap()) {
            Ok(()) => break,
            Err(sqlx::Error::ColumnDecode { index, source }) => (index, source),
            Err(error) => return Err(error.to_string()),
        };
        let place = index.parse().ok().or_else(|| {
            columns
                .iter()
                .rposition(|(name, _)| format!("{name:?}") == index)
        });
        let samples = &mut columns[place.unwrap()].1;
        samples.remove(0);
        if samples.is_empty() {
            return Err(format!("{index}: {error}"));
        }
    }
    Ok(())
}

#[tokio::test]
async fn every_statement_fits_the_schema_and_its_result_type() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&database_in(folder.path())).await.unwrap();
    let mut count = 0;
    let mut mistakes = Vec::new();
    for checked in inventory::iter::<Checked> {
        let mistake = check(&store, checked).await.err();
        mistakes.extend(mistake.map(|mistake| format!("{mistake}: {}", checked.text.numbered())));
        count += 1;
    }
    assert_eq!(mistakes, [""; 0]);
    assert!(count > 100, "only {count} statements were found");

    static NAME: Text = Text::new("SELECT name FROM deck", &[]);
    let as_number = Checked {
        text: &NAME,
        read: |row| sqlx::Row::try_get::<u32, _>(row, 0).map(drop),
    };
    let misnamed = Checked {
        text: &NAME,
        read: |row| sqlx::Row::try_get::<String, _>(row, "title").map(drop),
    };
    assert!(check(&store, &as_number).await.is_err() && check(&store, &misnamed).await.is_err());
}

//! SQL with named parameters.
//!
//! ```ignore
//! let names = values!(String, "SELECT name FROM deck WHERE space = {space}", space = caller.space());
//! names.all(store).await?
//! ```
//!
//! A parameter that is missing, unused or of another type than [`Parameters`] gives it does not
//! compile. `sql_tests` holds every statement to the schema, and its columns to its result type.

use std::sync::OnceLock;

use futures_util::TryStreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Arguments, Encode, Sqlite, Type};

use super::parameters::Parameters;
use super::{Result, Store, StoreError};

/// One or more statements that return nothing.
macro_rules! statement {
    ($text:expr $(, $($parameters:tt)*)?) => {
        $crate::store::statement::bound!(|_| Ok(()), $text $(, $($parameters)*)?)
    };
}

/// A query whose rows are each a `$row`, by their columns' names or, for a tuple, their order.
macro_rules! rows {
    ($row:ty, $text:expr $(, $($parameters:tt)*)?) => {
        $crate::store::statement::bound!(
            |row| <$row as sqlx::FromRow<_>>::from_row(row), $text $(, $($parameters)*)?
        )
    };
}

/// A query of one column.
macro_rules! values {
    ($value:ty, $text:expr $(, $($parameters:tt)*)?) => {
        $crate::store::statement::bound!(
            |row| sqlx::Row::try_get::<$value, _>(row, 0), $text $(, $($parameters)*)?
        )
    };
}

macro_rules! bound {
    ($read:expr, $text:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Has the compiler match the placeholders with the names.
        const _: fn() = || _ = format_args!(concat!($text) $(, $name = 0)*);
        static TEXT: $crate::store::statement::Text =
            $crate::store::statement::Text::new($text, &[$(stringify!($name)),*]);
        #[cfg(test)]
        inventory::submit!($crate::store::sql_tests::Checked {
            text: &TEXT,
            read: |row| $crate::store::statement::Query::new(&TEXT, $read).read(row).map(drop),
        });
        $crate::store::statement::Query::new(&TEXT, $read)
            $(.bind(|all| &all.$name, &$crate::store::statement::bound!(@value $name $($value)?)))*
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(super) use {bound, rows, statement, values};

pub struct Text {
    written: &'static str,
    names: &'static [&'static str],
    numbered: OnceLock<String>,
}

impl Text {
    pub const fn new(written: &'static str, names: &'static [&'static str]) -> Self {
        Self {
            written,
            names,
            numbered: OnceLock::new(),
        }
    }

    /// With `?1` in place of the first name, and so on.
    pub fn numbered(&self) -> &str {
        self.numbered.get_or_init(|| {
            let mut text = self.written.to_owned();
            for (name, number) in self.names.iter().zip(1..) {
                text = text.replace(&format!("{{{name}}}"), &format!("?{number}"));
            }
            text
        })
    }

    /// Other statements go to the writer. A mistake here fails at once, since readers cannot write.
    fn only_reads(&self) -> bool {
        self.written.starts_with("SELECT") || self.written.starts_with("WITH")
    }
}

/// What may be bound to a parameter of the type `T`.
pub trait Fits<T> {}

impl<T> Fits<T> for T {}
impl<T> Fits<T> for Option<T> {}
impl Fits<String> for &str {}
impl Fits<String> for Option<&str> {}
impl Fits<Vec<u8>> for &[u8] {}

#[must_use]
pub struct Query<T> {
    statement: Statement,
    read: fn(&SqliteRow) -> sqlx::Result<T>,
}

struct Statement {
    text: &'static Text,
    arguments: Result<SqliteArguments, BoxDynError>,
}

impl<T: Send> Query<T> {
    pub fn new(text: &'static Text, read: fn(&SqliteRow) -> sqlx::Result<T>) -> Self {
        let arguments = Ok(SqliteArguments::default());
        let statement = Statement { text, arguments };
        Self { statement, read }
    }

    pub fn bind<'q, P, V>(mut self, _declared: fn(&Parameters) -> &P, value: &'q V) -> Self
    where
        V: Fits<P> + Encode<'q, Sqlite> + Type<Sqlite>,
    {
        let add = |mut arguments: SqliteArguments| arguments.add(value).map(|()| arguments);
        self.statement.arguments = self.statement.arguments.and_then(add);
        self
    }

    #[cfg(test)]
    pub fn read(&self, row: &SqliteRow) -> sqlx::Result<T> {
        (self.read)(row)
    }

    pub async fn all(self, store: &Store) -> Result<Vec<T>> {
        let mut all = Vec::new();
        let read = self.read;
        let mut take = |row: SqliteRow| read(&row).map(|value| all.push(value));
        self.statement.for_each_row(store, &mut take).await?;
        Ok(all)
    }

    pub async fn optional(self, store: &Store) -> Result<Option<T>> {
        Ok(self.all(store).await?.into_iter().next())
    }

    pub async fn one(self, store: &Store) -> Result<T> {
        let found = self.optional(store).await?;
        Ok(found.ok_or(sqlx::Error::RowNotFound)?)
    }
}

impl Query<()> {
    /// Returns how many rows it changed.
    pub fn run(self, store: &Store) -> BoxFuture<'_, Result<u64>> {
        Box::pin(async move {
            let query = self.statement.prepare()?;
            let transaction = store.begin().await?;
            let done = query
                .execute(&mut *transaction.writer.connection().await?)
                .await;
            let changed = done.map_err(StoreError::writing)?.rows_affected();
            transaction.commit().await.map(|()| changed)
        })
    }
}

type TakeRow<'a> = &'a mut (dyn FnMut(SqliteRow) -> sqlx::Result<()> + Send);

impl Statement {
    fn prepare(self) -> sqlx::Result<sqlx::query::Query<'static, Sqlite, SqliteArguments>> {
        let arguments = self.arguments.map_err(sqlx::Error::Encode)?;
        Ok(sqlx::query_with(self.text.numbered(), arguments))
    }

    /// Boxed and not generic, so that its code is there once and no handler carries room for it.
    fn for_each_row<'a>(self, store: &'a Store, take: TakeRow<'a>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            if self.text.only_reads() && !store.is_in_transaction() {
                let _turn = store.reading.turn().await;
                return Ok(drain(self.prepare()?.fetch(&store.readers), take).await?);
            }
            let query = self.prepare()?;
            let transaction = store.begin().await?;
            let drained = drain(
                query.fetch(&mut *transaction.writer.connection().await?),
                take,
            )
            .await;
            drained.map_err(StoreError::writing)?;
            transaction.commit().await
        })
    }
}

async fn drain(
    mut rows: BoxStream<'_, sqlx::Result<SqliteRow>>,
    take: TakeRow<'_>,
) -> sqlx::Result<()> {
    while let Some(row) = rows.try_next().await? {
        take(row)?;
        // So that a long result does not hold the thread that runs the games.
        tokio::task::coop::consume_budget().await;
    }
    Ok(())
}

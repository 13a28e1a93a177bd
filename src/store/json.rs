//! JSON in SQL, which reads its fields by name. A list crosses far quicker as one text than as rows.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo};
use sqlx::{Encode, Sqlite, Type};

/// A parameter that holds a `T`. Its text is shared, since a deck's runs to megabytes.
pub struct JsonParam<T: ?Sized>(Arc<str>, PhantomData<fn(&T)>);

/// Stands for a struct that only one statement knows.
pub enum Record {}

impl<T: Serialize> JsonParam<[T]> {
    /// Slow for a long list.
    pub fn list(items: impl IntoIterator<Item = T>) -> Self {
        Self(encode(items), PhantomData)
    }
}

impl JsonParam<[Record]> {
    /// Slow for a long list.
    pub fn records(items: impl IntoIterator<Item = impl Serialize>) -> Self {
        Self(encode(items), PhantomData)
    }
}

fn encode(items: impl IntoIterator<Item = impl Serialize>) -> Arc<str> {
    let mut json = Vec::new();
    match serde_json::Serializer::new(&mut json).collect_seq(items) {
        Ok(()) => String::from_utf8_lossy(&json).into(),
        // Only a map with keys that are not text can fail, and SQLite refuses empty JSON.
        Err(_) => Arc::default(),
    }
}

impl<T: ?Sized> Type<Sqlite> for JsonParam<T> {
    fn type_info() -> SqliteTypeInfo {
        <String as Type<Sqlite>>::type_info()
    }
}

impl<T: ?Sized> Encode<'_, Sqlite> for JsonParam<T> {
    fn encode_by_ref(&self, arguments: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
        Encode::<Sqlite>::encode(Arc::clone(&self.0), arguments)
    }
}

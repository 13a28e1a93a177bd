//! Lists on their way to and from SQL. As one JSON text they cross far quicker than as rows.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use crate::offload;

/// Slow for a long list.
pub fn encode(value: &(impl Serialize + ?Sized)) -> String {
    // Only a map with keys that are not text can fail.
    serde_json::to_string(value).unwrap_or_default()
}

/// Slow for a long text.
pub fn decode<T: DeserializeOwned>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// Reads an array of `Row`s off the game thread.
pub async fn decode_rows<Row, T>(json: String) -> Result<Vec<T>>
where
    Row: DeserializeOwned + Into<T>,
    T: Send + 'static,
{
    offload::run_urgent(move || {
        let rows: Vec<Row> = decode(&json)?;
        Ok(rows.into_iter().map(Row::into).collect())
    })
    .await
}

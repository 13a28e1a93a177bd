//! Keeps a saved deck out of games, or lets it back in.

use crate::model::{DeckId, Space};
use crate::store::{Result, Store};

impl Store {
    pub async fn set_deck_hidden(&self, space: Space, id: DeckId, hidden: bool) -> Result<()> {
        let query = sqlx::query(
            "UPDATE deck SET hidden = ?, revision = revision + 1 WHERE space = ? AND id = ?",
        );
        let query = query.bind(hidden).bind(space).bind(id);
        self.writer
            .write(move |db| Box::pin(async move { query.execute(db).await.map(drop) }))
            .await
    }
}

use super::*;
use sqlx::{Sqlite, SqliteConnection};
impl Store {
    pub(super) async fn execute(
        &self,
        query: sqlx::query::Query<'static, Sqlite, sqlx::sqlite::SqliteArguments>,
    ) -> Result<u64> {
        Ok(self
            .writer
            .write(|db| Box::pin(query.execute(db)))
            .await?
            .rows_affected())
    }
    pub(super) async fn rows_of<Row>(
        &self,
        user: crate::model::UserId,
        query: &'static str,
    ) -> Result<Vec<Row>>
    where
        Row: for<'row> sqlx::FromRow<'row, sqlx::sqlite::SqliteRow> + Send + Unpin,
    {
        Ok(sqlx::query_as(query)
            .bind(user)
            .fetch_all(&self.readers)
            .await?)
    }
}
impl writer::Writer {
    pub async fn write<T, W>(&self, work: W) -> Result<T>
    where
        W: for<'c> FnOnce(
            &'c mut SqliteConnection,
        ) -> futures_util::future::BoxFuture<'c, sqlx::Result<T>>,
    {
        let turn = self.turn().await?;
        let done = work(&mut *self.connection().await?)
            .await
            .map_err(StoreError::writing)?;
        turn.keep().await.map(|()| done)
    }
}
pub async fn remember(
    db: &mut SqliteConnection,
    space: Space,
    player: &Player,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO player (id) VALUES (?1) ON CONFLICT DO NOTHING; INSERT INTO member (player, space, name) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name <> ?3").bind(player.id).bind(space).bind(&player.name).execute(db).await.map(drop)
}

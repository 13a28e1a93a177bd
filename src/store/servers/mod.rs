//! A server's settings, and deleting all that is stored about it.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use jiff::tz::TimeZone;
use sqlx::{AssertSqlSafe, SqliteConnection};

use super::types::keywords;
use super::{Result, Store, media};
use crate::card::DeckRef;
use crate::model::language::Language;
use crate::model::{ChannelId, DeckId, GuildId, Space};

keywords!(Language);

/// What a server has set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<Language>,
    pub zone: Option<TimeZone>,
    /// Where the morning post goes.
    pub daily_channel: Option<ChannelId>,
    /// The deck that the daily word comes from.
    pub words: Option<DeckRef>,
}

#[derive(sqlx::FromRow)]
struct SettingsRow {
    space: Space,
    language: Option<Language>,
    zone: Option<String>,
    daily_channel: Option<ChannelId>,
    words_deck: Option<DeckId>,
    words_built_in: Option<String>,
}

impl Store {
    /// Of every server that has set something.
    pub async fn settings(&self) -> Result<HashMap<Space, Settings>> {
        let query = sqlx::query_as("SELECT * FROM server");
        let rows: Vec<SettingsRow> = query.fetch_all(&self.readers).await?;
        let entry = |row: SettingsRow| {
            let zone = row.zone.and_then(|name| {
                let warn = |error: &_| tracing::warn!("server {}: {error}", row.space.0);
                TimeZone::get(&name).inspect_err(warn).ok()
            });
            let settings = Settings {
                language: row.language,
                zone,
                daily_channel: row.daily_channel,
                words: row
                    .words_deck
                    .map(DeckRef::Saved)
                    .or(row.words_built_in.map(DeckRef::Named)),
            };
            (row.space, settings)
        };
        Ok(rows.into_iter().map(entry).collect())
    }

    pub async fn save_settings(&self, space: Space, settings: &Settings) -> Result<()> {
        let (deck, built_in) = match &settings.words {
            Some(DeckRef::Saved(id)) => (Some(*id), None),
            Some(DeckRef::Named(name)) => (None, Some(name)),
            _ => (None, None),
        };
        let query = sqlx::query(
            "INSERT OR REPLACE INTO server
                 (space, language, zone, daily_channel, words_deck, words_built_in)
             VALUES (?, ?, ?, ?, ?, ?)",
        )
        .bind(space)
        .bind(settings.language)
        .bind(settings.zone.as_ref().and_then(TimeZone::iana_name))
        .bind(settings.daily_channel)
        .bind(deck)
        .bind(built_in);
        self.execute(query).await.map(drop)
    }

    /// Also forgets the people who are known nowhere else. Returns how many rows it deleted
    /// itself, which is 0 only for a server that it does not know.
    pub async fn delete_server(&self, guild: GuildId) -> Result<u64> {
        let space = Space(guild.0);
        let deleted = self.writer.write(move |db| Box::pin(delete(db, space)));
        let deleted = deleted.await?;
        self.scrub().await;
        Ok(deleted)
    }
}

/// It finds a server's tables by their `space` column, and others cascade from those, so a new
/// table needs no line here. Media are left until last, since other servers may share a file.
async fn delete(db: &mut SqliteConnection, space: Space) -> sqlx::Result<u64> {
    let indirect = sqlx::query(
        "DELETE FROM suspended_game
         WHERE json_valid(state) AND state ->> '$.settings.place.guild' = ?1;
         DELETE FROM suspended_deck WHERE NOT EXISTS (
             SELECT 1 FROM suspended_game
             WHERE json_valid(state) AND state ->> '$.deck.Copy' = suspended_deck.id);
         DELETE FROM player
         WHERE id IN (SELECT player FROM member GROUP BY player HAVING min(space = ?1))",
    );
    let mut deleted = indirect
        .bind(space)
        .execute(&mut *db)
        .await?
        .rows_affected();
    let tables = sqlx::query_scalar::<_, String>(
        "SELECT owner.name FROM sqlite_schema owner, pragma_table_info(owner.name) field
         WHERE owner.type = 'table' AND field.name = 'space' AND owner.name <> 'media'",
    );
    for table in tables.fetch_all(&mut *db).await? {
        let query = sqlx::query(AssertSqlSafe(format!(
            r#"DELETE FROM "{table}" WHERE space = ?"#
        )));
        deleted += query.bind(space).execute(&mut *db).await?.rows_affected();
    }
    media::forget(db, space).await?;
    Ok(deleted)
}

//! A server's settings, and deleting all that is stored about it.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use jiff::tz::TimeZone;
use sqlx::AssertSqlSafe;

use super::statement::{rows, statement, values};
use super::{Result, Store, StoreError};
use crate::card::DeckRef;
use crate::model::language::Language;
use crate::model::{ChannelId, DeckId, GuildId, Space};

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
    /// The settings of every server that has set something.
    pub async fn settings(&self) -> Result<HashMap<Space, Settings>> {
        let rows = rows!(SettingsRow, "SELECT * FROM server").all(self).await?;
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
                    .or(row.words_built_in.map(DeckRef::BuiltIn)),
            };
            (row.space, settings)
        };
        Ok(rows.into_iter().map(entry).collect())
    }

    pub async fn save_settings(&self, space: Space, settings: &Settings) -> Result<()> {
        let (deck, built_in) = match &settings.words {
            Some(DeckRef::Saved(id)) => (Some(*id), None),
            Some(DeckRef::BuiltIn(name)) => (None, Some(name.as_str())),
            _ => (None, None),
        };
        let insert = statement!(
            "INSERT OR REPLACE INTO server (space, language, zone, daily_channel, words_deck, words_built_in)
             VALUES ({space}, {language}, {zone}, {channel}, {deck}, {name})",
            space, language = settings.language, zone = settings.zone.as_ref().and_then(TimeZone::iana_name),
            channel = settings.daily_channel, deck, name = built_in,
        );
        insert.run(self).await.map(drop)
    }

    /// Also forgets the people who are known nowhere else. Returns how many rows it deleted
    /// itself, which is 0 only for a server that it does not know.
    pub async fn delete_server(&self, guild: GuildId) -> Result<u64> {
        let transaction = self.begin().await?;
        let deleted = delete(&transaction, Space(guild.0)).await?;
        transaction.commit().await?;
        if deleted > 0 {
            self.scrub().await;
        }
        Ok(deleted)
    }
}

/// Finds a server's tables by their `space` column, and others cascade from those, so a new
/// table needs no line here. Media are left until last, since other servers may share a file.
async fn delete(store: &Store, space: Space) -> Result<u64> {
    // What people have learnt of its decks goes first, or it would be kept as loose copies.
    let indirect = statement!(
        "DELETE FROM course WHERE deck IN (SELECT id FROM deck WHERE space = {space});
         DELETE FROM suspended_game
         WHERE json_valid(state) AND state ->> '$.settings.place.guild' = {space};
         DELETE FROM player
         WHERE id IN (SELECT player FROM member GROUP BY player HAVING min(space = {space}))",
        space,
    );
    let mut deleted = indirect.run(store).await? + store.drop_unused_copies().await?;
    let tables = values!(
        String,
        "SELECT owner.name FROM sqlite_schema owner, pragma_table_info(owner.name) field
         WHERE owner.type = 'table' AND field.name = 'space' AND owner.name <> 'media'"
    );
    for table in tables.all(store).await? {
        let query = sqlx::query(AssertSqlSafe(format!(
            r#"DELETE FROM "{table}" WHERE space = ?"#
        )));
        let done = query
            .bind(space)
            .execute(&mut *store.writer.connection().await?)
            .await;
        deleted += done.map_err(StoreError::writing)?.rows_affected();
    }
    store.disown_media(space).await.map(|()| deleted)
}

//! The days on which someone has practised, and their daily reminder.

use sqlx::FromRow;

use crate::model::{Day, Lang, Space, Time, UserId};
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct PracticeDay {
    pub day: Day,
    /// All their known cards, after its last answer.
    pub known: u32,
}

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Reminder {
    /// Its hour is that of every reminder.
    pub asked_at: Time,
    /// The space whose clocks that hour goes by.
    pub zone_of: Space,
    pub lang: Lang,
}

impl Store {
    pub(super) async fn note_practice(&self, user: UserId, day: Day) -> Result<()> {
        let insert = statement!(
            "INSERT OR REPLACE INTO practice_day (player, day, known)
             SELECT {user}, {day}, coalesce(sum(known), 0) FROM course WHERE player = {user}",
            user,
            day,
        );
        insert.run(self).await.map(drop)
    }

    /// Oldest first.
    pub async fn practice_days(&self, user: UserId) -> Result<Vec<PracticeDay>> {
        rows!(
            PracticeDay,
            "SELECT day, known FROM practice_day WHERE player = {user} ORDER BY day",
            user
        )
        .all(self)
        .await
    }

    pub async fn reminder(&self, user: UserId) -> Result<Option<Reminder>> {
        rows!(
            Reminder,
            "SELECT * FROM reminder WHERE player = {user}",
            user
        )
        .optional(self)
        .await
    }

    /// Follows [`Self::note_name`].
    pub async fn save_reminder(&self, user: UserId, reminder: Reminder) -> Result<()> {
        let insert = statement!(
            "INSERT OR REPLACE INTO reminder (player, asked_at, zone_of, lang)
             VALUES ({user}, {now}, {space}, {lang})",
            user,
            now = reminder.asked_at,
            space = reminder.zone_of,
            lang = reminder.lang,
        );
        insert.run(self).await.map(drop)
    }

    pub async fn remove_reminder(&self, user: UserId) -> Result<()> {
        statement!("DELETE FROM reminder WHERE player = {user}", user)
            .run(self)
            .await
            .map(drop)
    }
}

//! The days on which someone has practised, their way of practising, and their daily reminder.

use sqlx::FromRow;

use crate::model::{ChannelId, CourseId, Day, GuildId, Lang, Space, Time, UserId};
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Reminder {
    /// Every reminder comes at this time of day.
    pub asked_at: Time,
    /// The space whose clocks that hour goes by.
    pub zone_of: Space,
    pub lang: Lang,
    /// The person's DM channel, once it has been opened.
    pub channel: Option<ChannelId>,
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
    pub async fn practice_days(&self, user: UserId) -> Result<Vec<Day>> {
        let query = values!(
            Day,
            "SELECT day FROM practice_day WHERE player = {user} ORDER BY day",
            user
        );
        query.all(self).await
    }

    /// The oldest server that knows the person and has set a time zone.
    pub async fn server_with_zone(&self, user: UserId) -> Result<Option<GuildId>> {
        let query = values!(
            GuildId,
            "SELECT space FROM member JOIN server USING (space)
             WHERE player = {user} AND zone IS NOT NULL ORDER BY space LIMIT 1",
            user
        );
        query.optional(self).await
    }

    /// Whether the person last learnt by flipping cards.
    pub async fn flips(&self, user: UserId) -> Result<bool> {
        let flips = values!(bool, "SELECT flips FROM player WHERE id = {user}", user);
        Ok(flips.optional(self).await?.unwrap_or_default())
    }

    pub async fn set_flips(&self, user: UserId, flips: bool) -> Result<()> {
        let update = statement!(
            "UPDATE player SET flips = {flips} WHERE id = {user}",
            flips,
            user
        );
        update.run(self).await.map(drop)
    }

    pub async fn reminder(&self, user: UserId) -> Result<Option<Reminder>> {
        let query = rows!(
            Reminder,
            "SELECT * FROM reminder WHERE player = {user}",
            user
        );
        query.optional(self).await
    }

    /// False if the person has a reminder already. Call [`Self::note_name`] first.
    pub async fn add_reminder(&self, user: UserId, reminder: Reminder) -> Result<bool> {
        let insert = statement!(
            "INSERT OR IGNORE INTO reminder (player, asked_at, zone_of, lang)
             VALUES ({user}, {now}, {space}, {lang})",
            user,
            now = reminder.asked_at,
            space = reminder.zone_of,
            lang = reminder.lang,
        );
        Ok(insert.run(self).await? > 0)
    }

    pub async fn keep_dm_channel(&self, user: UserId, channel: Option<ChannelId>) -> Result<()> {
        let update = statement!(
            "UPDATE reminder SET channel = {channel} WHERE player = {user}",
            channel,
            user
        );
        update.run(self).await.map(drop)
    }

    pub async fn remove_reminder(&self, user: UserId) -> Result<()> {
        let delete = statement!("DELETE FROM reminder WHERE player = {user}", user);
        delete.run(self).await.map(drop)
    }

    pub async fn forgives_accents(&self, course: CourseId) -> Result<bool> {
        let forgives = values!(
            bool,
            "SELECT forgives_accents FROM course WHERE id = {course}",
            course
        );
        Ok(forgives.optional(self).await?.unwrap_or_default())
    }

    pub async fn forgive_accents(
        &self,
        user: UserId,
        course: CourseId,
        forgives: bool,
    ) -> Result<()> {
        let update = statement!(
            "UPDATE course SET forgives_accents = {forgives} WHERE id = {course} AND player = {user}",
            forgives,
            course,
            user
        );
        update.run(self).await.map(drop)
    }
}

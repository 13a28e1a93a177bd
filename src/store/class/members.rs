//! Classes, and who is in them.

use crate::card::marking::Marking;
use crate::model::{ChannelId, ClassId, Player, Space, UserId};
use crate::school::{Class, Member};
use crate::store::statement::{Query, rows, statement, values};
use crate::store::types::from_row;
use crate::store::{Result, Store};

from_row!(Class { id, space, channel, claimed, locked, discord_role, scale, archived } with { members: Vec::new() });
from_row!(Member {
    id,
    role,
    nickname,
    real_name,
    name_fixed,
    number,
    time_percent,
    marking, moderator, invited, self_enrolled } with { distinct_name: None });

#[derive(sqlx::FromRow)]
pub(super) struct Membership {
    pub class: ClassId,
    #[sqlx(flatten)]
    pub member: Member,
}

/// A query of `$row`s that hold a [`Member`].
macro_rules! members {
    ($row:ty, $filter:literal, $($parameters:tt)*) => {
        $crate::store::statement::rows!(
            $row,
            concat!(
                "SELECT own.*, own.player AS id, coalesce(member.name, '') AS nickname
                 FROM class_member own JOIN class ON class.id = own.class
                 LEFT JOIN member ON (member.player, member.space) = (own.player, class.space) ",
                $filter
            ),
            $($parameters)*
        )
    };
}
pub(super) use members;

fn current_class(channel: ChannelId) -> Query<ClassId> {
    values!(
        ClassId,
        "SELECT id FROM class WHERE channel = {channel} AND archived IS NULL",
        channel
    )
}

impl Store {
    /// With its members, in no order.
    pub async fn class(&self, class: ClassId) -> Result<Option<Class>> {
        let members = members!(Member, "WHERE own.class = {class}", class);
        let members = members.all(self).await?;
        let found = self.class_alone(class).await?;
        Ok(found.map(|class| class.with_members(members)))
    }

    /// Without its members.
    pub async fn class_alone(&self, class: ClassId) -> Result<Option<Class>> {
        let query = rows!(Class, "SELECT * FROM class WHERE id = {class}", class);
        query.optional(self).await
    }

    /// This year's class. A channel that has none gets an empty class.
    pub async fn class_of(&self, space: Space, channel: ChannelId) -> Result<ClassId> {
        if let Some(class) = current_class(channel).optional(self).await? {
            return Ok(class);
        }
        let insert = statement!(
            "INSERT OR IGNORE INTO class (space, channel) VALUES ({space}, {channel})",
            space,
            channel
        );
        insert.run(self).await?;
        current_class(channel).one(self).await
    }

    /// This year's class, if the channel has one.
    pub async fn class_in(&self, channel: ChannelId) -> Result<Option<Class>> {
        match current_class(channel).optional(self).await? {
            Some(id) => self.class(id).await,
            None => Ok(None),
        }
    }

    /// Newest first, without their members.
    pub async fn past_classes(&self, channel: ChannelId) -> Result<Vec<Class>> {
        let query = rows!(
            Class,
            "SELECT * FROM class WHERE channel = {channel} AND archived IS NOT NULL ORDER BY id DESC",
            channel
        );
        query.all(self).await
    }

    /// This year's classes that `user` teaches or is a student of, oldest first.
    pub async fn classes_of(&self, space: Space, user: UserId) -> Result<Vec<Class>> {
        let ids = values!(
            ClassId,
            "SELECT id FROM class_member JOIN class ON id = class
             WHERE player = {user} AND role <> 'unlisted' AND space = {space} AND archived IS NULL
             ORDER BY id",
            user,
            space,
        );
        let mut classes = Vec::new();
        for class in ids.all(self).await? {
            classes.extend(self.class(class).await?);
        }
        Ok(classes)
    }

    /// Leaves the members to [`Self::save_member`].
    pub async fn save_class(&self, class: &Class) -> Result<()> {
        let update = statement!(
            "UPDATE class SET locked = {locked}, scale = {scale}, archived = {archived},
                 discord_role = {discord_role}
             WHERE id = {class}",
            discord_role = class.discord_role,
            locked = class.locked,
            scale = class.scale,
            archived = class.archived,
            class = class.id,
        );
        update.run(self).await.map(drop)
    }

    /// Under the name that `person` has on Discord now.
    pub async fn member(&self, class: ClassId, person: &Player) -> Result<Member> {
        let found = members!(
            Member,
            "WHERE own.class = {class} AND own.player = {user}",
            class,
            user = person.id
        );
        let found = found.optional(self).await?;
        Ok(Member {
            nickname: person.name.clone(),
            ..found.unwrap_or_else(|| Member::unlisted(person))
        })
    }

    /// Call [`Self::note_name`] first.
    pub async fn save_member(&self, class: ClassId, member: &Member) -> Result<()> {
        let insert = statement!(
            "INSERT OR REPLACE INTO class_member
                 (class, player, role, real_name, name_fixed, number, time_percent, marking, moderator,
                  invited, self_enrolled)
             VALUES ({class}, {user}, {role}, {name}, {fixed}, {student_number}, {percent}, {marking},
                     {moderator}, {invited}, {since});
             UPDATE class SET claimed = 1 WHERE id = {class} AND {role} = 'teacher'",
            class,
            user = member.id,
            role = member.role,
            name = member.real_name,
            fixed = member.name_fixed,
            student_number = member.number,
            percent = member.time_percent,
            marking = member.marking,
            moderator = member.moderator, invited = member.invited, since = member.self_enrolled,
        );
        insert.run(self).await.map(drop)
    }

    /// The marking that a class has granted a student. A class in `space` comes first.
    pub async fn accommodation(
        &self,
        user: UserId,
        space: Option<Space>,
    ) -> Result<Option<Marking>> {
        let query = values!(
            Marking,
            "SELECT marking FROM class_member JOIN class ON id = class
             WHERE player = {user} AND role = 'student' AND marking IS NOT NULL AND archived IS NULL
             ORDER BY space IS {space} DESC, id DESC LIMIT 1",
            user,
            space,
        );
        query.optional(self).await
    }
}

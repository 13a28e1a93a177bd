//! Classes, and who is in them.

use crate::card::marking::Marking;
use crate::model::{ChannelId, ClassId, Player, Space, UserId};
use crate::school::{Class, Member};
use crate::store::statement::{rows, statement, values};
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
        rows!(Class, "SELECT * FROM class WHERE id = {class}", class)
            .optional(self)
            .await
    }

    /// This year's. A channel that has none gets an empty one.
    pub async fn class_of(&self, space: Space, channel: ChannelId) -> Result<ClassId> {
        let current = || {
            values!(
                ClassId,
                "SELECT id FROM class WHERE channel = {channel} AND archived IS NULL",
                channel
            )
        };
        if let Some(class) = current().optional(self).await? {
            return Ok(class);
        }
        let insert = statement!(
            "INSERT OR IGNORE INTO class (space, channel) VALUES ({space}, {channel})",
            space,
            channel
        );
        insert.run(self).await?;
        current().one(self).await
    }

    /// This year's, if the channel has one.
    pub async fn class_in(&self, channel: ChannelId) -> Result<Option<Class>> {
        let id = values!(
            ClassId,
            "SELECT id FROM class WHERE channel = {channel} AND archived IS NULL",
            channel
        );
        match id.optional(self).await? {
            Some(id) => self.class(id).await,
            None => Ok(None),
        }
    }

    /// Newest first, without their members.
    pub async fn past_classes(&self, channel: ChannelId) -> Result<Vec<Class>> {
        rows!(Class, "SELECT * FROM class WHERE channel = {channel} AND archived IS NOT NULL ORDER BY id DESC", channel).all(self).await
    }

    /// This year's that they teach or are a student of, oldest first.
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

    /// Its members are saved one by one.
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
        Ok(Member {
            nickname: person.name.clone(),
            ..found
                .optional(self)
                .await?
                .unwrap_or_else(|| Member::unlisted(person))
        })
    }

    /// Follows [`Self::note_name`].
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

    /// Under the name that they last had in this server.
    pub async fn known_player(&self, space: Space, user: UserId) -> Result<Option<Player>> {
        let name = values!(
            String,
            "SELECT name FROM member WHERE player = {user} AND space = {space}",
            user,
            space
        );
        Ok(name
            .optional(self)
            .await?
            .map(|name| Player { id: user, name }))
    }

    /// What they last told "Join" in this server.
    pub async fn given_name(&self, space: Space, user: UserId) -> Result<Option<String>> {
        let name = values!(
            Option<String>,
            "SELECT given_name FROM member WHERE player = {user} AND space = {space}",
            user,
            space
        );
        Ok(name.optional(self).await?.flatten())
    }

    pub async fn save_given_name(&self, space: Space, user: UserId, name: &str) -> Result<()> {
        let update = statement!(
            "UPDATE member SET given_name = {name} WHERE player = {user} AND space = {space}",
            name,
            user,
            space
        );
        update.run(self).await.map(drop)
    }

    /// The marking that one of their classes has given them, by choice one in `space`.
    pub async fn accommodation(
        &self,
        user: UserId,
        space: Option<Space>,
    ) -> Result<Option<Marking>> {
        values!(
            Marking,
            "SELECT marking FROM class_member JOIN class ON id = class
             WHERE player = {user} AND role = 'student' AND marking IS NOT NULL AND archived IS NULL
             ORDER BY space IS {space} DESC, id DESC LIMIT 1",
            user,
            space,
        )
        .optional(self)
        .await
    }
}

//! Who is in a class, and who may come in.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Barred, Member, Role, Via};
use crate::model::{
    Caller, ChannelId, ClassId, Door, Player, RoleId, Space, Time, UserId, name_key,
};

/// One year of one channel.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub space: Space,
    pub channel: ChannelId,
    /// The class has, or has had, a teacher.
    pub claimed: bool,
    /// The class takes no students but those whom a teacher names.
    pub locked: bool,
    /// The role by which students were last enrolled.
    pub discord_role: Option<RoleId>,
    /// How percentages become grades, such as `A=90 B=75`.
    pub scale: Option<String>,
    /// When a new year took the class's place.
    pub archived: Option<Time>,
    pub members: Vec<Arc<Member>>,
}

impl Class {
    /// The person's place in the class, under their current name on Discord.
    pub fn member(&self, person: &Player) -> Member {
        match self.find(person.id) {
            Some(member) => Member {
                nickname: person.name.clone(),
                ..Member::clone(member)
            },
            None => Member::unlisted(person),
        }
    }

    pub fn find(&self, user: UserId) -> Option<&Arc<Member>> {
        self.members.iter().find(|member| member.id == user)
    }

    pub fn students(&self) -> impl Iterator<Item = &Arc<Member>> {
        self.with_role(Role::Student)
    }

    pub fn teachers(&self) -> impl Iterator<Item = &Arc<Member>> {
        self.with_role(Role::Teacher)
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Arc<Member>> {
        self.members
            .iter()
            .filter(move |member| member.role == role)
    }

    /// As [`Member::admit`], but the first `/class` in a channel claims its class.
    pub fn admit(&self, caller: &Caller, via: Via) -> Result<(), Barred> {
        match via {
            Via::Command if !self.claimed => Ok(()),
            _ => self.member(&caller.player).admit(caller, via),
        }
    }

    /// What the caller is once a `/class` of theirs has succeeded. Manage Server only visits a
    /// class that has teachers.
    pub fn after_command(&self, caller: &Caller) -> Member {
        let mut member = self.member(&caller.player);
        if member.role == Role::Teacher || self.teachers().next().is_none() {
            member.role = Role::Teacher;
            member.moderator = caller.moderator;
            member.invited = false;
        }
        member
    }

    pub fn door(&self) -> Door {
        match self.locked {
            true => Door::Locked,
            false => self.discord_role.map_or(Door::Open, Door::Role),
        }
    }

    /// Tells students of one name apart: by their names on Discord, or else by the ends of their ids.
    pub fn with_members(self, mut members: Vec<Member>) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for member in members
            .iter_mut()
            .filter(|member| member.role == Role::Student)
        {
            by_name
                .entry(name_key(member.name()))
                .or_default()
                .push(member);
        }
        for namesakes in by_name.into_values().filter(|group| group.len() > 1) {
            let nicknames: HashSet<_> = namesakes
                .iter()
                .map(|member| name_key(&member.nickname))
                .collect();
            let nicknames_differ = nicknames.len() == namesakes.len();
            for member in namesakes {
                member.distinct_name = Some(match nicknames_differ {
                    true => format!("{} (@{})", member.name(), member.nickname),
                    false => format!(
                        "{} (…{:05})",
                        member.name(),
                        member.id.0.rem_euclid(100_000)
                    ),
                });
            }
        }
        let members = members.into_iter().map(Arc::new).collect();
        Self { members, ..self }
    }
}

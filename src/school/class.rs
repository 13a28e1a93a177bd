//! Who is in a class, and who may teach it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::card::marking::Marking;
use crate::model::{Caller, ChannelId, ClassId, Player, Space, Time, UserId, keywords};

/// One year of one channel.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub space: Space,
    pub channel: ChannelId,
    /// Only those who are in it may start a test or teach.
    pub locked: bool,
    /// How its percentages become grades, such as `A=90 B=75`.
    pub scale: Option<String>,
    /// When a new year took its place.
    pub archived: Option<Time>,
    pub members: Vec<Arc<Member>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Student,
    Teacher,
    /// Never on the list, or taken off it. Their details and marks wait for them.
    Unlisted,
}

keywords!(Role { Student = "student", Teacher = "teacher", Unlisted = "unlisted" });

/// One person's place in one class. A change of role loses none of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: UserId,
    pub role: Role,
    /// Their name on Discord.
    pub nickname: String,
    pub real_name: Option<String>,
    /// A teacher gave the real name.
    pub name_fixed: bool,
    pub number: Option<String>,
    /// Of the time that the class has for an exam.
    pub time_percent: u16,
    /// In place of each test's own.
    pub marking: Option<Marking>,
    /// They had Manage Messages at their last `/class`.
    pub moderator: bool,
}

impl Member {
    pub const USUAL_TIME: u16 = 100;

    pub fn unlisted(person: &Player) -> Self {
        Self {
            id: person.id,
            role: Role::Unlisted,
            nickname: person.name.clone(),
            real_name: None,
            name_fixed: false,
            number: None,
            time_percent: Self::USUAL_TIME,
            marking: None,
            moderator: false,
        }
    }

    /// What reports call them.
    pub fn name(&self) -> &str {
        self.real_name.as_deref().unwrap_or(&self.nickname)
    }

    pub fn has_accommodations(&self) -> bool {
        self.time_percent != Self::USUAL_TIME || self.marking.is_some()
    }

    /// Whether they may put themselves on the list, by "Join" or by starting a test.
    pub fn may_enter(&self, is_locked: bool, is_manager: bool) -> bool {
        !is_locked || is_manager || self.role != Role::Unlisted
    }

    /// Puts them on the list, unless they teach.
    pub fn enrol(&mut self) {
        if self.role == Role::Unlisted {
            self.role = Role::Student;
        }
    }

    pub fn on_discord(&self) -> Player {
        Player {
            id: self.id,
            name: self.nickname.clone(),
        }
    }

    /// Under the name that reports use.
    pub fn player(&self) -> Player {
        Player {
            id: self.id,
            name: self.name().to_owned(),
        }
    }

    /// A button says nothing of whether Discord still allows `/class`. This is the nearest sign.
    pub fn is_teaching(&self, is_moderator: bool) -> bool {
        self.role == Role::Teacher && (is_moderator || !self.moderator)
    }
}

/// How someone has come to a teacher's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// `/class` in the class's own channel, which Discord has just allowed.
    Command,
    /// A button, or anything done from another channel.
    Other,
}

/// Why someone may not teach a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    OnTheList,
    Locked,
    NotATeacher,
    LostPermission,
}

impl Class {
    /// With their current name on Discord.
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

    pub fn admit(&self, caller: &Caller, via: Via) -> Result<(), Barred> {
        let member = self.member(&caller.player);
        match (member.role, via) {
            _ if caller.manager || member.is_teaching(caller.moderator) => Ok(()),
            (Role::Teacher, Via::Command) => Ok(()),
            (Role::Teacher, Via::Other) => Err(Barred::LostPermission),
            (_, Via::Other) => Err(Barred::NotATeacher),
            (Role::Student, _) if self.teachers().next().is_some() => Err(Barred::OnTheList),
            (Role::Unlisted, _) if self.locked => Err(Barred::Locked),
            (Role::Student | Role::Unlisted, _) => Ok(()),
        }
    }

    /// What the caller is once a `/class` of theirs has succeeded.
    pub fn after_command(&self, caller: &Caller) -> Member {
        let member = self.member(&caller.player);
        if member.role == Role::Student && self.teachers().next().is_some() {
            return member;
        }
        Member {
            role: Role::Teacher,
            moderator: caller.moderator,
            ..member
        }
    }
}

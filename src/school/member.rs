//! One person's place in a class, and whether they may teach it.

use serde::{Deserialize, Serialize};

use crate::card::marking::Marking;
use crate::model::{Caller, Player, Time, UserId, keywords};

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
    /// The name on Discord.
    pub nickname: String,
    pub real_name: Option<String>,
    /// A teacher gave the real name.
    pub name_fixed: bool,
    pub number: Option<String>,
    /// A percentage of the time that the class has for an exam.
    pub time_percent: u16,
    /// Replaces each test's own marking.
    pub marking: Option<Marking>,
    /// The member had Manage Messages at their last `/class`.
    pub moderator: bool,
    /// Someone else made them a teacher, and they have not used `/class` here since. Until they do,
    /// the class shares nothing with their other classes, or anyone could annex those.
    pub invited: bool,
    /// When the student put themselves on the list. `None` once a teacher has named them.
    pub self_enrolled: Option<Time>,
    /// The name, with what tells the student from a namesake in the class. Not stored.
    pub distinct_name: Option<String>,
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
            invited: false,
            self_enrolled: None,
            distinct_name: None,
        }
    }

    /// What reports call the member.
    pub fn name(&self) -> &str {
        self.distinct_name.as_deref().unwrap_or(self.plain_name())
    }

    pub fn plain_name(&self) -> &str {
        self.real_name.as_deref().unwrap_or(&self.nickname)
    }

    pub fn has_accommodations(&self) -> bool {
        self.time_percent != Self::USUAL_TIME || self.marking.is_some()
    }

    /// A teacher puts the person on the list. A member who teaches stays a teacher.
    pub fn enrol(&mut self) {
        self.self_enrolled = None;
        if self.role == Role::Unlisted {
            self.role = Role::Student;
        }
    }

    /// The person puts themselves on the list, by "Join" or by starting a test.
    pub fn enter(&mut self, now: Time) {
        if self.role == Role::Unlisted {
            self.role = Role::Student;
            self.self_enrolled = Some(now);
        }
    }

    /// Fills in what the member lacks here from their place in another class.
    pub fn adopt(&mut self, other: &Self) {
        if self.real_name.is_none() || other.name_fixed && !self.name_fixed {
            self.real_name.clone_from(&other.real_name);
            self.name_fixed = other.name_fixed;
        }
        self.number = self.number.take().or_else(|| other.number.clone());
        self.marking = self.marking.or(other.marking);
        if self.time_percent == Self::USUAL_TIME {
            self.time_percent = other.time_percent;
        }
    }

    /// Takes over the details that have changed from `old` to `new` in another class.
    pub fn follow(&mut self, old: &Self, new: &Self) {
        fn take<T: Clone + PartialEq>(own: &mut T, old: &T, new: &T) {
            if old != new {
                own.clone_from(new);
            }
        }
        if new.name_fixed || !self.name_fixed {
            take(&mut self.real_name, &old.real_name, &new.real_name);
            self.name_fixed |= new.name_fixed && self.real_name == new.real_name;
        }
        take(&mut self.number, &old.number, &new.number);
        take(&mut self.time_percent, &old.time_percent, &new.time_percent);
        take(&mut self.marking, &old.marking, &new.marking);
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

    /// The one rule of who teaches. `caller` is this member.
    pub fn admit(&self, caller: &Caller, via: Via) -> Result<(), Barred> {
        // A button says nothing of whether Discord still allows `/class`. This is the nearest sign.
        let has_lost_permission = via == Via::Other && self.moderator && !caller.moderator;
        match self.role {
            _ if caller.manager => Ok(()),
            Role::Teacher if has_lost_permission => Err(Barred::LostPermission),
            Role::Teacher => Ok(()),
            Role::Student | Role::Unlisted => Err(Barred::NotATeacher),
        }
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

impl Via {
    /// For a button that sets a test from a deck. Manage Messages stands in for `/class` itself.
    pub fn offer_to(caller: &Caller) -> Self {
        if caller.moderator {
            Self::Command
        } else {
            Self::Other
        }
    }
}

/// Why someone may not teach a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    NotATeacher,
    LostPermission,
}

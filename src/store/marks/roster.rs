//! Who studies in a channel, and who teaches there.

use sqlx::SqliteConnection;

use crate::card::marking::Marking;
use crate::model::{Caller, ChannelId, Player, Space, UserId};
use crate::store::{Result, Store, remember};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Student {
    pub id: UserId,
    /// What reports call them: their real name, or else their nickname.
    pub name: String,
    pub nickname: String,
    pub number: Option<String>,
    /// Of the time that the class has for an exam.
    pub time_percent: u16,
    /// In place of each test's own.
    pub marking: Option<Marking>,
}

impl Student {
    pub const USUAL_TIME: u16 = 100;

    pub fn has_accommodations(&self) -> bool {
        self.time_percent != Self::USUAL_TIME || self.marking.is_some()
    }
}

/// What a teacher sets. Whatever is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StudentChange {
    pub name: Option<String>,
    pub number: Option<String>,
    pub time_percent: Option<u16>,
    pub marking: Option<Marking>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Joined {
    /// Under the name that they gave.
    AsAsked,
    /// Under this name, which their teacher has set.
    Named(String),
    /// They teach the class.
    Teacher,
}

impl Store {
    /// By name.
    pub async fn roster(&self, channel: ChannelId) -> Result<Vec<Student>> {
        let query = sqlx::query_as(
            "SELECT player AS id, coalesce(student.name, member.name) AS name,
                    member.name AS nickname, number, time_percent, marking
             FROM student JOIN member USING (player, space) WHERE channel = ?",
        );
        let mut students: Vec<Student> = query.bind(channel).fetch_all(&self.readers).await?;
        students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id));
        Ok(students)
    }

    /// Teachers are passed over. Returns how many are new to the class.
    pub async fn enrol(&self, teacher: &Caller, people: Vec<Player>) -> Result<u64> {
        let (space, channel) = (teacher.space(), teacher.place.channel);
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut added = 0;
                    for person in &people {
                        added += enrol(db, space, channel, person).await?;
                    }
                    Ok(added)
                })
            })
            .await
    }

    pub async fn join_class(&self, caller: &Caller, name: String) -> Result<Joined> {
        let caller = caller.clone();
        self.writer
            .write(move |db| Box::pin(async move { join(db, &caller, name).await }))
            .await
    }

    pub async fn change_student(
        &self,
        channel: ChannelId,
        student: UserId,
        change: StudentChange,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE student
             SET name = coalesce(?3, name), name_fixed = name_fixed OR ?3 IS NOT NULL,
                 number = coalesce(?4, number), time_percent = coalesce(?5, time_percent),
                 marking = coalesce(?6, marking)
             WHERE channel = ?1 AND player = ?2",
        )
        .bind(channel)
        .bind(student)
        .bind(change.name)
        .bind(change.number)
        .bind(change.time_percent)
        .bind(change.marking);
        self.execute(query).await.map(drop)
    }

    pub async fn clear_accommodations(&self, channel: ChannelId, student: UserId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE student SET time_percent = ?, marking = NULL WHERE channel = ? AND player = ?",
        );
        let query = query.bind(Student::USUAL_TIME).bind(channel).bind(student);
        self.execute(query).await.map(drop)
    }

    /// Their attempts stay, and count again if they come back.
    pub async fn remove_student(&self, channel: ChannelId, student: UserId) -> Result<()> {
        let query = sqlx::query("DELETE FROM student WHERE channel = ? AND player = ?");
        self.execute(query.bind(channel).bind(student))
            .await
            .map(drop)
    }

    pub async fn note_teacher(&self, teacher: Caller) -> Result<()> {
        self.writer
            .write(move |db| Box::pin(note_teacher(db, teacher)))
            .await
    }

    pub async fn is_teacher(&self, channel: ChannelId, user: UserId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM teacher WHERE channel = ? AND player = ?)",
        );
        let query = query.bind(channel).bind(user);
        Ok(query.fetch_one(&self.readers).await?)
    }
}

async fn enrol(
    db: &mut SqliteConnection,
    space: Space,
    channel: ChannelId,
    person: &Player,
) -> sqlx::Result<u64> {
    remember(db, space, person).await?;
    let query = sqlx::query(
        "INSERT INTO student (channel, player, space) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
    );
    let query = query.bind(channel).bind(person.id).bind(space);
    Ok(query.execute(db).await?.rows_affected())
}

async fn join(db: &mut SqliteConnection, caller: &Caller, name: String) -> sqlx::Result<Joined> {
    enrol(db, caller.space(), caller.place.channel, &caller.player).await?;
    let listed: Option<String> = sqlx::query_scalar(
        "UPDATE student SET name = iif(name_fixed, name, ?) WHERE channel = ? AND player = ?
         RETURNING name",
    )
    .bind(&name)
    .bind(caller.place.channel)
    .bind(caller.player.id)
    .fetch_optional(db)
    .await?;
    Ok(match listed {
        None => Joined::Teacher,
        Some(listed) if listed == name => Joined::AsAsked,
        Some(listed) => Joined::Named(listed),
    })
}

async fn note_teacher(db: &mut SqliteConnection, teacher: Caller) -> sqlx::Result<()> {
    remember(db, teacher.space(), &teacher.player).await?;
    let query = sqlx::query(
        "INSERT INTO teacher (channel, player, space) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
    );
    let query = query.bind(teacher.place.channel).bind(teacher.player.id);
    query.bind(teacher.space()).execute(db).await.map(drop)
}

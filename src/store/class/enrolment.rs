//! Changes someone's place in a class, and what goes with them from class to class.

use super::members::{Membership, members};
use crate::model::{ClassId, Player, Space, TestId, Time, UserId};
use crate::school::{Change, Member, Role};
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store};

impl Store {
    /// Changes a person's membership, and records the change. A student's details hold across the
    /// classes that have a teacher in common. `author` is `None` for the person's own change.
    pub async fn change_member(
        &self,
        (space, class): (Space, ClassId),
        person: &Player,
        (author, now): (Option<&Player>, Time),
        change: impl FnOnce(&mut Member) + Send,
    ) -> Result<Member> {
        let transaction = self.begin().await?;
        transaction.note_name(space, person).await?;
        let old = transaction.member(class, person).await?;
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            return transaction.commit().await.map(|()| new);
        }
        let linked = transaction.linked_places(space, class, person.id).await?;
        if old.role != Role::Student && new.role == Role::Student {
            linked.iter().for_each(|place| new.adopt(&place.member));
        }
        let mut edits = vec![(class, old.clone(), new.clone())];
        for Membership { class, member } in linked {
            let mut followed = member.clone();
            followed.follow(&old, &new);
            edits.push((class, member, followed));
        }
        for (class, old, new) in edits.iter().filter(|(_, old, new)| old != new) {
            transaction.save_member(*class, new).await?;
            transaction
                .record(*class, author, now, &Change::of_member(old, new))
                .await?;
        }
        if new.role != old.role {
            transaction.carry_marks(person.id).await?;
        }
        transaction.commit().await.map(|()| new)
    }

    /// The person's places in this year's other classes of the same teachers, newest first.
    async fn linked_places(
        &self,
        space: Space,
        class: ClassId,
        user: UserId,
    ) -> Result<Vec<Membership>> {
        let places = members!(
            Membership,
            "WHERE own.player = {user} AND own.class <> {class} AND class.space = {space}
               AND archived IS NULL AND own.class IN (
                   SELECT theirs.class
                   FROM class_member ours JOIN class_member theirs USING (player, role, invited)
                   WHERE ours.class = {class} AND role = 'teacher' AND NOT invited)
             ORDER BY own.class DESC",
            user,
            class,
            space,
        );
        places.all(self).await
    }

    /// Moves a student's work from a class that they have left to the same test in their new class.
    async fn carry_marks(&self, user: UserId) -> Result<()> {
        let moves = rows!(
            (TestId, TestId),
            "WITH own AS (
                 SELECT test.id, family, role,
                     EXISTS (SELECT 1 FROM attempt WHERE attempt.test = test.id AND player = {user})
                     OR EXISTS (SELECT 1 FROM allowance WHERE allowance.test = test.id AND player = {user})
                         AS has_record
                 FROM class_member JOIN class ON class.id = class_member.class
                 JOIN test ON test.class = class.id
                 WHERE player = {user} AND archived IS NULL)
             SELECT max(old.id), new.id FROM own old JOIN own new USING (family)
             WHERE old.role = 'unlisted' AND old.has_record AND new.role = 'student' AND NOT new.has_record
             GROUP BY new.id",
            user,
        );
        for (test, target) in moves.all(self).await? {
            // A later deadline in the new class must not reopen an exam paper.
            let carry = statement!(
                "UPDATE attempt SET handed_in_at = coalesce(handed_in_at, written_at)
                 WHERE test = {test} AND player = {user}
                   AND (SELECT kind LIKE '%exam' FROM test WHERE id = {test});
                 UPDATE attempt SET test = {target} WHERE test = {test} AND player = {user};
                 UPDATE allowance SET test = {target} WHERE test = {test} AND player = {user};
                 UPDATE ruling SET test = {target} WHERE test = {test} AND player = {user}",
                test,
                target,
                user,
            );
            carry.run(self).await?;
        }
        Ok(())
    }
}

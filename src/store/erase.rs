//! Erasing all that is stored about one person.

use serde_json::json;

use super::json::JsonParam;
use super::statement::{rows, statement};
use super::{Result, Store};
use crate::model::{Space, TestId, UserId};

impl Store {
    /// The person has a result in the tests `marked`. [`Self::scrub`] must follow the commit.
    pub async fn erase_person(&self, user: UserId, marked: Vec<TestId>) -> Result<()> {
        let transaction = self.begin().await?;
        // Rulings and their history quote answers. What nobody else has typed goes with its writer.
        let own_text = rows!(
            (TestId, u32, String),
            "SELECT test.id, position, typed_key FROM test JOIN (
                 SELECT family, position, typed_key FROM test
                 JOIN attempt ON attempt.test = test.id JOIN answer ON answer.attempt = attempt.id
                 WHERE family IN (
                     SELECT family FROM attempt JOIN test ON test.id = attempt.test
                     WHERE player = {user} AND test IN (SELECT test FROM history WHERE typed IS NOT NULL
                                                        UNION SELECT test FROM ruling))
                 GROUP BY family, position, typed_key HAVING min(player = {user})) USING (family)",
            user,
        );
        let row = |(test, card, key)| json!({ "test": test, "card": card, "key": key });
        let rows = JsonParam::records(own_text.all(&transaction).await?.into_iter().map(row));
        let erase = statement!(
            "DELETE FROM ruling WHERE (test, position, typed_key) IN (
                 SELECT value ->> 'test', value ->> 'card', value ->> 'key' FROM json_each({rows}));
             UPDATE history SET typed = NULL, typed_key = NULL
             WHERE student = {user} OR (test, position, typed_key) IN (
                 SELECT value ->> 'test', value ->> 'card', value ->> 'key' FROM json_each({rows}));
             UPDATE history SET before = json_quote('Nothing'), after = json_quote('Nothing')
             WHERE student = {user} AND topic IN ('name', 'number', 'time', 'marking');
             UPDATE test SET erased = erased + 1 WHERE id IN (SELECT value FROM json_each({tests}));
             DELETE FROM player WHERE id = {user}",
            user,
            rows,
            tests = JsonParam::list(marked),
        );
        erase.run(&transaction).await?;
        transaction.disown_media(Space(user.0)).await?;
        transaction.commit().await
    }
}

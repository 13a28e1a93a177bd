//! A test's own copies of its cards.

use crate::card::Card;
use crate::model::TestId;
use crate::store::json::JsonParam;
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store, cards};

impl Store {
    pub async fn test_cards(&self, test: TestId) -> Result<Vec<Card>> {
        let query = rows!(
            Card,
            "SELECT * FROM test_card WHERE test = {test} ORDER BY position",
            test
        );
        query.all(self).await
    }

    /// The first `count` cards. Those that homework or a live round has used come only if `taught`.
    pub async fn some_test_cards(
        &self,
        test: TestId,
        count: u32,
        taught: bool,
    ) -> Result<Vec<Card>> {
        let query = rows!(
            Card,
            "SELECT * FROM test_card WHERE test = {test} AND position < {count} AND taught <= {taught}",
            test,
            count,
            taught,
        );
        query.all(self).await
    }

    /// Frees an exam's cards at `positions` from its early seal, and moves `Test::early_seal` on.
    pub async fn note_taught(
        &self,
        test: TestId,
        positions: Vec<u32>,
        compared: TestId,
    ) -> Result<()> {
        let update = statement!(
            "UPDATE test_card SET taught = 1
             WHERE test = {test} AND position IN (SELECT value FROM json_each({positions}));
             UPDATE test SET early_seal = (
                 SELECT max(early_seal, {compared}) FROM test_card WHERE test = {test} AND NOT taught)
             WHERE id = {test}",
            test,
            positions = JsonParam::list(positions),
            compared,
        );
        update.run(self).await.map(drop)
    }

    /// Puts each card in place of the one at its position.
    pub async fn replace_test_cards(&self, test: TestId, changes: &[(u32, Card)]) -> Result<()> {
        let update = statement!(
            "UPDATE test_card SET prompt = new.value ->> 'prompt', answer = new.value ->> 'answer',
                 commas = new.value ->> 'commas', media = new.value ->> 'media'
             FROM (SELECT key, value FROM json_each({positions}) LIMIT -1) place
             JOIN (SELECT key, value FROM json_each({cards}) LIMIT -1) new USING (key)
             WHERE test = {test} AND position = place.value",
            test,
            positions = JsonParam::list(changes.iter().map(|&(position, _)| position)),
            cards = cards::to_json(changes.iter().map(|(_, card)| card)),
        );
        let transaction = self.begin().await?;
        update.run(&transaction).await?;
        transaction
            .change_test(test, |test| test.revision += 1)
            .await?;
        transaction.commit().await
    }
}

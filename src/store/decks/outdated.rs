//! Finds the copies in tests that have fallen behind their deck.

use crate::model::{ChannelId, DeckId, TestId};
use crate::store::{Result, Store, json};

pub struct OutdatedTest {
    pub id: TestId,
    pub name: String,
    /// Against the deck as it is now.
    pub reversed: bool,
    /// Of the cards that differ.
    pub positions: Vec<u32>,
}

impl Store {
    /// Among a channel's tests on a deck, apart from a live round that is running.
    pub async fn outdated_tests(
        &self,
        channel: ChannelId,
        deck: DeckId,
    ) -> Result<Vec<OutdatedTest>> {
        // Commas that were inferred when the test was set are no difference.
        let rows: Vec<(TestId, String, bool, String)> = sqlx::query_as(
            "SELECT test.id, name, reversed, json_group_array(copy.position)
             FROM test
             JOIN test_card copy ON copy.test = test.id
             JOIN card ON card.id = copy.card
             WHERE channel = ? AND deck_id = ? AND (closed OR NOT live) AND (
                 copy.prompt <> iif(reversed, card.answer, card.prompt)
                 OR copy.answer <> iif(reversed, card.prompt, card.answer)
                 OR json(copy.media) IS NOT iif(
                     reversed, json_extract(card.media, '$[2]', '$[3]', '$[0]', '$[1]'),
                     json(card.media))
                 OR card.commas NOT IN (0, copy.commas) AND copy.answer GLOB '*[,、，،]*')
             GROUP BY test.id",
        )
        .bind(channel)
        .bind(deck)
        .fetch_all(&self.readers)
        .await?;
        let outdated = |(id, name, reversed, positions): (_, _, _, String)| {
            Ok(OutdatedTest {
                id,
                name,
                reversed,
                positions: json::decode(&positions)?,
            })
        };
        rows.into_iter().map(outdated).collect()
    }
}

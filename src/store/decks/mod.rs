//! Saved decks. Each is found through its space, so that no server reaches another's.

mod contents;
mod revise;
mod save;

pub use self::contents::{Limit, MAX_DECKS};
pub use self::revise::{Renamed, Revised, Revision, RevisionKind};
pub use self::save::{NewDeck, Replacing, Saved};
use super::statement::{rows, statement, values};
use super::{Result, Store};
use crate::card::{Card, Deck, DeckRef, Identity, Languages};
use crate::model::{Caller, DeckId, GuildId, Space, UserId, name_key};

/// A deck without its cards.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct SavedDeck {
    pub id: DeckId,
    pub space: Space,
    /// `None` for a server's deck.
    owner: Option<UserId>,
    pub name: String,
    /// Who last saved or hid the deck, where that is known.
    pub author: Option<UserId>,
    /// For `/class` alone.
    pub hidden: bool,
    pub size: u32,
    /// Every change to a deck must raise it, or games go on getting the old version.
    pub revision: u32,
}

impl SavedDeck {
    /// `None` for a person's own deck.
    pub fn server(&self) -> Option<GuildId> {
        self.owner.is_none().then_some(GuildId(self.space.0))
    }

    pub fn identity(&self) -> Identity {
        Identity {
            source: DeckRef::Saved(self.id),
            name: self.name.clone(),
            server: self.server(),
            author: self.author,
            hidden: self.hidden,
            revision: self.revision,
            ..Identity::default()
        }
    }
}

impl Store {
    pub async fn decks(&self, space: Space) -> Result<Vec<SavedDeck>> {
        let query = rows!(
            SavedDeck,
            "SELECT * FROM deck WHERE space = {space} ORDER BY name_key",
            space
        );
        query.all(self).await
    }

    pub async fn deck_named(&self, space: Space, name: &str) -> Result<Option<SavedDeck>> {
        let query = rows!(
            SavedDeck,
            "SELECT * FROM deck WHERE space = {space} AND name_key = {key}",
            space,
            key = name_key(name)
        );
        query.optional(self).await
    }

    pub async fn deck(&self, space: Space, deck: DeckId) -> Result<Option<SavedDeck>> {
        let query = rows!(
            SavedDeck,
            "SELECT * FROM deck WHERE space = {space} AND id = {deck}",
            space,
            deck
        );
        query.optional(self).await
    }

    /// From every space: the person's own decks, their classes' decks, and those begun.
    pub async fn decks_of_learner(&self, user: UserId) -> Result<Vec<SavedDeck>> {
        let query = rows!(
            SavedDeck,
            "SELECT * FROM deck WHERE id IN (
                 SELECT id FROM deck WHERE owner = {user}
                 UNION SELECT deck FROM course WHERE player = {user} AND cards > 0
                 UNION SELECT deck_id FROM class_member own JOIN class ON class.id = own.class
                       JOIN test ON test.class = own.class
                       WHERE player = {user} AND role = 'student' AND archived IS NULL)
             ORDER BY owner IS NULL, name_key, id DESC",
            user,
        );
        query.all(self).await
    }

    /// The name of whoever added the deck, unless that is `user`.
    pub async fn other_author(
        &self,
        space: Space,
        deck: &str,
        user: UserId,
    ) -> Result<Option<String>> {
        let query = values!(
            String,
            "SELECT member.name FROM deck JOIN member ON (player, member.space) = (author, deck.space)
             WHERE deck.space = {space} AND name_key = {key} AND author <> {user}",
            space, key = name_key(deck), user,
        );
        query.optional(self).await
    }

    /// Empty if the deck has just been removed.
    pub async fn deck_cards(&self, deck: DeckId) -> Result<Deck> {
        let cards = rows!(
            Card,
            "SELECT id AS card, prompt, answer, commas, media FROM card WHERE deck = {deck} ORDER BY position",
            deck,
        );
        let languages = rows!(
            (String, String),
            "SELECT prompt_language, answer_language FROM deck
             WHERE id = {deck} AND prompt_language IS NOT NULL AND answer_language IS NOT NULL",
            deck,
        );
        let languages = languages.optional(self).await?;
        Ok(Deck {
            cards: cards.all(self).await?,
            languages: languages.map(|(prompt, answer)| Languages { prompt, answer }),
        })
    }

    /// Whoever hides a deck becomes its author, or the deck might stay open to an earlier author.
    pub async fn set_deck_hidden(&self, caller: &Caller, deck: DeckId, hidden: bool) -> Result<()> {
        let update = statement!(
            "UPDATE deck SET hidden = {hidden}, revision = revision + 1,
                 author = iif({hidden}, {author}, author)
             WHERE space = {space} AND id = {deck}",
            hidden,
            author = caller.player.id,
            space = caller.space(),
            deck,
        );
        self.note_name(caller.space(), &caller.player).await?;
        update.run(self).await.map(drop)
    }

    /// Says whether there was such a deck.
    pub async fn remove_deck(&self, space: Space, deck: DeckId) -> Result<bool> {
        let transaction = self.begin().await?;
        let delete = statement!(
            "DELETE FROM deck WHERE space = {space} AND id = {deck}",
            space,
            deck
        );
        let removed = delete.run(&transaction).await? > 0;
        transaction.sweep_media().await?;
        transaction.commit().await.map(|()| removed)
    }
}

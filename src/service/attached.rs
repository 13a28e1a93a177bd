//! Bounds the memory of quizzes on attached files, each of which has a deck of its own.

use std::sync::{Arc, Mutex, Weak};

use crate::cache::lock;
use crate::card::LoadedDeck;
use crate::model::UserId;

const MAX_BYTES: usize = 64 << 20;
/// So that one person cannot use up the room of all.
const MAX_BYTES_A_PERSON: usize = 16 << 20;

#[derive(Default)]
pub struct AttachedDecks(Mutex<Vec<InPlay>>);

struct InPlay {
    player: UserId,
    deck: Weak<LoadedDeck>,
    weight: usize,
}

impl AttachedDecks {
    /// Counts `deck` for as long as it is in memory, unless there is no room for it.
    pub fn admit(&self, player: UserId, deck: &Arc<LoadedDeck>) -> bool {
        self.admit_weighing(player, deck, deck.weight())
    }

    fn admit_weighing(&self, player: UserId, deck: &Arc<LoadedDeck>, weight: usize) -> bool {
        let mut decks = lock(&self.0);
        let deck = Arc::downgrade(deck);
        decks.retain(|other| other.deck.strong_count() > 0);
        if decks.iter().any(|other| other.deck.ptr_eq(&deck)) {
            return true;
        }
        let all: usize = decks.iter().map(|other| other.weight).sum();
        let own = decks.iter().filter(|other| other.player == player);
        let own: usize = own.map(|other| other.weight).sum();
        let has_room = all < MAX_BYTES && own < MAX_BYTES_A_PERSON;
        if has_room {
            decks.push(InPlay {
                player,
                deck,
                weight,
            });
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_person_runs_out_of_room_before_the_others_do() {
        let attached = AttachedDecks::default();
        let [first, second] =
            [(); 2].map(|()| Arc::new(LoadedDeck::new(String::new(), Default::default())));
        assert!(attached.admit_weighing(UserId(1), &first, MAX_BYTES_A_PERSON));
        assert!(attached.admit(UserId(1), &first));
        assert!(!attached.admit(UserId(1), &second));
        assert!(attached.admit(
            UserId(2),
            &Arc::new(LoadedDeck::new(String::new(), Default::default()))
        ));
        drop(first);
        assert!(attached.admit(UserId(1), &second));
    }
}

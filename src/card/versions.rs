//! Tells which cards of two versions of a deck are the same, and what a new version keeps.

use std::collections::{HashMap, VecDeque};
use std::mem;

use super::marking::resolve_commas;
use super::{Card, Commas, Deck, Languages, Media, Side};
use crate::model::MediaId;

impl Card {
    /// Whether the two have a side in common. With both sides changed, a card is a new one.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let is_kept = |old: &Side, new: &Side| match old.stored() {
            "" => !old.is_blank() && old.media() == new.media(),
            text => text == new.stored(),
        };
        // A word list's cards have one side, which can only be corrected.
        self.prompt.is_blank()
            || is_kept(&self.prompt, &other.prompt)
            || is_kept(&self.answer, &other.answer)
    }

    fn inherit(&mut self, origin: &Self) {
        self.id = origin.id;
        if self.commas == Commas::Inferred {
            self.commas = origin.commas;
        }
        for (side, old) in [
            (&mut self.prompt, &origin.prompt),
            (&mut self.answer, &origin.answer),
        ] {
            if side.media() == Media::default() {
                *side = mem::take(side).with_media(old.media());
            }
        }
    }
}

impl Deck {
    /// The deck's pictures and recordings, each as often as it is used.
    pub fn media_ids(&self) -> impl Iterator<Item = MediaId> {
        self.cards.iter().flat_map(Card::media_ids)
    }

    /// Whether the decks have the same cards in the same order, whatever their ids.
    pub fn has_cards_of(&self, other: &Self) -> bool {
        let is_same =
            |(one, other): (&Card, &Card)| one.prompt == other.prompt && one.answer == other.answer;
        self.cards.len() == other.cards.len() && self.cards.iter().zip(&other.cards).all(is_same)
    }

    pub fn is_word_list(&self) -> bool {
        self.cards.iter().all(|card| card.prompt.is_blank())
    }

    /// Whether every card would still have an answer to type.
    pub fn can_be_reversed(&self) -> bool {
        let has_prompt_text = |card: &Card| !card.prompt.stored().is_empty();
        self.cards.iter().all(has_prompt_text)
    }

    /// Gives each card the id of the `earlier` version's card that has a side in common with it.
    pub fn inherit_ids(&mut self, earlier: &Self) {
        let origins = self.origins(earlier);
        for (card, origin) in self.cards.iter_mut().zip(origins) {
            card.id = origin.and_then(|origin| origin.id);
        }
    }

    /// Makes this an edit of an `earlier` version. Besides its id, a card keeps what its new text
    /// does not say: its media, and what its commas mean.
    pub fn inherit(&mut self, earlier: &Self) {
        let origins = self.origins(earlier);
        // Languages that somebody has stated outrank those that were only recognised.
        let rank = |deck: &Self| {
            let is_stated = deck.languages != Languages::recognise(&deck.cards);
            deck.languages.as_ref().and(Some(is_stated))
        };
        if rank(earlier) > rank(self) && origins.iter().any(Option::is_some) {
            self.languages.clone_from(&earlier.languages);
        }
        // A new card follows what has been said of the whole deck, but not of single cards.
        let mut stated = earlier.cards.iter().map(|card| card.commas);
        let of_all = (stated.next()).filter(|&first| stated.all(|other| other == first));
        let blank = Card {
            commas: of_all.unwrap_or_default(),
            ..Card::default()
        };
        for (card, origin) in self.cards.iter_mut().zip(origins) {
            card.inherit(origin.unwrap_or(&blank));
        }
    }

    /// Each card's counterpart in the `earlier` version.
    fn origins<'a>(&self, earlier: &'a Self) -> Vec<Option<&'a Card>> {
        let keys: [fn(&Card) -> [&str; 2]; 3] = [
            |card| [card.prompt.stored(), card.answer.stored()],
            |card| [card.prompt.stored(), ""],
            |card| ["", card.answer.stored()],
        ];
        let mut places = vec![None; self.cards.len()];
        let mut is_taken = vec![false; earlier.cards.len()];
        for key in keys {
            let mut waiting = HashMap::<_, VecDeque<usize>>::new();
            for (at, card) in earlier.cards.iter().enumerate() {
                if !is_taken[at] && key(card) != ["", ""] {
                    waiting.entry(key(card)).or_default().push_back(at);
                }
            }
            for (place, card) in places.iter_mut().zip(&self.cards) {
                if place.is_none()
                    && let Some(at) = waiting.get_mut(&key(card)).and_then(VecDeque::pop_front)
                {
                    *place = Some(at);
                    is_taken[at] = true;
                }
            }
        }
        // A corrected word that has no prompt, or only a picture, is known by where it stands.
        let mut next = 0;
        for (place, card) in places.iter_mut().zip(&self.cards) {
            if let (None, Some(old)) = (*place, earlier.cards.get(next))
                && old.prompt.stored().is_empty()
                && (card.prompt.is_blank() || card.prompt == old.prompt)
                && !mem::replace(&mut is_taken[next], true)
            {
                *place = Some(next);
            }
            next = place.map_or(next, |at| at + 1);
        }
        Vec::from_iter(places.into_iter().map(|at| earlier.cards.get(at?)))
    }

    /// Whether most of its cards are an `earlier` version's, the other way round.
    pub fn is_reverse_of(&self, earlier: &Self) -> bool {
        let known = |deck: &Self| deck.origins(earlier).into_iter().flatten().count();
        self.can_be_reversed()
            && known(&self.clone().reversed()) > known(self).max(self.cards.len() / 2)
    }

    /// Keeps the commas of unchanged cards read as they were in an `earlier` version.
    ///
    /// Commas are judged by the whole deck, so an edit to one card could tip the others.
    pub fn inherit_commas(&mut self, earlier: &Self) {
        let readings = resolve_commas(&earlier.cards, self.language());
        let before: HashMap<&Card, Commas> = earlier.cards.iter().zip(readings).collect();
        let wanted = Vec::from_iter(self.cards.iter().map(|card| before.get(card).copied()));
        self.settle_commas(wanted);
    }

    /// Stores what is `wanted` for each card's commas, where they would be read otherwise.
    pub fn settle_commas(&mut self, wanted: impl IntoIterator<Item = Option<Commas>>) {
        let readings = resolve_commas(&self.cards, self.language());
        for ((card, judged), wanted) in self.cards.iter_mut().zip(readings).zip(wanted) {
            if let Some(wanted) = wanted.filter(|&wanted| wanted != judged) {
                card.commas = wanted;
            }
        }
    }

    /// The cards that are also in a `later` version, each before and after.
    pub fn same_cards<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = (&'a Card, &'a Card)> {
        let with_id = |card: &'a Card| Some((card.id?, card));
        let by_id: HashMap<_, _> = self.cards.iter().filter_map(with_id).collect();
        let with_earlier = move |card: &'a Card| Some((*by_id.get(&card.id?)?, card));
        later.cards.iter().filter_map(with_earlier)
    }
}

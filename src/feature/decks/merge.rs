//! `/deck merge`.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::importing::Remarks;
use super::manage::facts;
use super::new_deck::{self, Candidate};
use super::saving::{find, managed};
use super::{Call, DECK, DRAFT_BYTES, Draft, State, keep};
use crate::card::{Card, Deck, DeckRef, Languages, LoadedDeck, MAX_CARDS};
use crate::command::{Handler, Show, Text, command};
use crate::model::{DeckId, DraftId, Lang, MAX_NAME, Refusal, control, limits};
use crate::offload;
use crate::render::text::{clip, dotted, label, literal, paragraphs, small, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Entry, Input, Menu, Pages, Screen, Tone};
use crate::store::decks::{NewDeck, SavedDeck};

/// The command's options, and the decks that have been picked so far.
#[derive(Clone)]
pub struct Picks {
    name: String,
    hidden: Option<bool>,
    decks: HashSet<DeckId>,
}

command! {
    path: DECK.sub("merge");
    pub struct Merge {
        name: Text<MAX_NAME>,
        hidden: Option<bool>,
    }
}

impl Handler<State> for Merge {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let saved = managed(call).await?;
        if saved.len() < 2 {
            return Err(refusal!(lang, "deck-merge-too-few"));
        }
        let picks = Picks {
            name: tidy_name(lang, &self.name),
            hidden: self.hidden,
            decks: HashSet::new(),
        };
        let draft = keep(call, Draft::Merging(picks.clone()), 0);
        Ok(menu(lang, draft, &picks, &saved, 0).into())
    }
}

control! { name: "deck-merge"; pub struct OnMerge(DraftId, MergeAct); }

#[derive(Serialize, Deserialize)]
enum MergeAct {
    /// Uses the menu of this page.
    Pick(usize),
    Turn(usize),
    Save,
}

impl Handler<State> for OnMerge {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let Self(draft, action) = self;
        let Some(Draft::Merging(mut picks)) = call.state.drafts.get(&draft) else {
            return Err(refusal!(lang, "forgotten"));
        };
        let saved = managed(call).await?;
        match (action, &call.input) {
            (MergeAct::Pick(page), Input::Chosen(values)) => {
                for deck in &saved[Pages::even(saved.len(), limits::ENTRIES, page).items] {
                    picks.decks.remove(&deck.id);
                }
                let chosen = values.iter().filter_map(|id| id.parse().ok());
                picks.decks.extend(chosen.map(DeckId));
                let merging = Draft::Merging(picks.clone());
                call.state.drafts.put(draft, merging, DRAFT_BYTES);
                // With a single page there is nothing more to pick.
                if saved.len() <= limits::ENTRIES && picks.decks.len() > 1 {
                    return merge(call, picks, saved).await;
                }
                Ok(menu(lang, draft, &picks, &saved, page).into())
            }
            (MergeAct::Pick(page) | MergeAct::Turn(page), _) => {
                Ok(menu(lang, draft, &picks, &saved, page).into())
            }
            (MergeAct::Save, _) => merge(call, picks, saved).await,
        }
    }
}

fn menu(lang: Lang, draft: DraftId, picks: &Picks, saved: &[SavedDeck], page: usize) -> Screen {
    let is_picked = |deck: &SavedDeck| picks.decks.contains(&deck.id);
    let entry = |deck: &SavedDeck| {
        let text = dotted([deck.name.clone(), facts(lang, deck)]);
        Entry {
            chosen: is_picked(deck),
            ..Entry::new(clip(&text, limits::ENTRY_TEXT), deck.id.0.to_string())
        }
    };
    let pages = Pages::even(saved.len(), limits::ENTRIES, page);
    let entries = saved[pages.items.clone()].iter().map(entry);
    let pick = OnMerge(draft, MergeAct::Pick(pages.current));
    let menu = Menu {
        multiple: true,
        ..Menu::new(t!(lang, "deck-merge-menu"), pick, entries)
    };
    let picked = saved.iter().filter(|deck| is_picked(deck));
    let picked = Vec::from_iter(picked.map(|deck| deck.name.as_str()));
    let names = literal(&picked.join(", "), 2000);
    let so_far = (!picked.is_empty()).then(|| t!(lang, "deck-merge-picked", decks = names));
    let number = pages.current + 1;
    let footer = t!(lang, "deck-merge-page", page = number, pages = pages.count);
    let footer = (pages.count > 1).then(|| small(&footer));
    let ask = t!(lang, "deck-merge-ask", deck = label(&picks.name));
    let turns = pages.buttons(lang, |page| OnMerge(draft, MergeAct::Turn(page)));
    let save = (picked.len() > 1)
        .then(|| Button::main(t!(lang, "button-merge"), OnMerge(draft, MergeAct::Save)));
    let body = paragraphs([ask].into_iter().chain(so_far).chain(footer));
    Screen::new(Tone::Waiting, t!(lang, "deck-merge"), body)
        .with_menu(menu)
        .with_buttons(turns.into_iter().chain(save))
}

async fn merge(call: &Call, picks: Picks, mut saved: Vec<SavedDeck>) -> Result<Show, Refusal> {
    let lang = call.lang();
    saved.retain(|deck| picks.decks.contains(&deck.id));
    if saved.len() < picks.decks.len() {
        return Err(refusal!(lang, "deck-gone"));
    }
    let count: usize = saved.iter().map(|deck| deck.size as usize).sum();
    if count > MAX_CARDS {
        let too_many = refusal!(lang, "deck-merge-too-many", count = count, max = MAX_CARDS);
        return Err(too_many);
    }
    let mut parts = Vec::new();
    for deck in saved {
        parts.push(find(call, DeckRef::Saved(deck.id)).await?);
    }
    let has_hidden_part = parts.iter().any(|part| part.hidden);
    let hidden = picks.hidden.or(has_hidden_part.then_some(true));
    let deck = offload::run(move || merged(&parts)).await;
    let repeated = count.saturating_sub(deck.cards.len());
    let text = (repeated > 0).then(|| small(&t!(lang, "deck-merge-repeated", count = repeated)));
    let candidate = Candidate {
        new: NewDeck {
            name: picks.name,
            hidden,
            deck,
            media: Vec::new(),
        },
        remarks: Remarks::plain(text.unwrap_or_default()),
        import: None,
    };
    new_deck::save(call, Arc::new(candidate), false).await
}

/// Each card once, marked as it was in its own deck.
fn merged(parts: &[Arc<LoadedDeck>]) -> Deck {
    let mut seen = HashSet::new();
    let mut cards = Vec::new();
    let mut commas = Vec::new();
    for part in parts {
        for (position, card) in part.cards().iter().enumerate() {
            if seen.insert((&card.prompt, &card.answer)) {
                cards.push(Card {
                    id: None,
                    ..card.clone()
                });
                commas.push(Some(part.key.commas(position)));
            }
        }
    }
    let mut stated = parts.iter().map(|part| &part.deck.languages);
    let shared = (stated.next()).filter(|&first| stated.all(|other| other == first));
    let languages = (shared.cloned().flatten()).or_else(|| Languages::recognise(&cards));
    let mut deck = Deck { cards, languages };
    deck.settle_commas(commas);
    deck
}

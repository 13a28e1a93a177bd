//! "Save to deck", which makes the deck's cards accept what a ruling does.

use super::view::DeskView;
use crate::card::marking::with_synonym;
use crate::card::{Card, Deck};
use crate::command::Show;
use crate::feature::class::action::Action;
use crate::feature::class::teacher::Teacher;
use crate::model::{Lang, Refusal, RulingId};
use crate::offload;
use crate::render::text::{label, short_side};
use crate::render::wording::{refusal, t};
use crate::store::decks::{Revised, Revision};

impl DeskView {
    /// Saves all of the ruling's answers or none.
    pub async fn save_to_deck(
        self,
        teacher: &Teacher<'_>,
        ruling: RulingId,
    ) -> Result<Show, Refusal> {
        let Self { lang, ref test, .. } = self;
        let synonyms = Vec::from_iter(self.answers.ruling(ruling).iter().filter_map(|part| {
            let card = self.card(part.subject.card)?;
            Some((card.clone(), part.subject.typed.clone()?))
        }));
        let (card, typed) = synonyms
            .first()
            .ok_or_else(|| refusal!(lang, "desk-ruling-gone"))?;
        let prompt = short_side(&card.prompt);
        let answer = label(typed);
        let saved = match test.deck.id() {
            Some(id) => teacher.store().deck(test.space, id).await?,
            None => None,
        };
        let saved =
            saved.ok_or_else(|| refusal!(lang, "desk-card-gone", prompt = prompt.clone()))?;
        let old = teacher.store().deck_cards(saved.id).await?;
        let reversed = test.deck.reversed;
        let revision = offload::run(move || with_synonyms(lang, &old, reversed, &synonyms)).await?;

        let action = Action::begin(teacher).await?;
        match action
            .revise_deck(saved.space, saved.id, saved.revision, revision)
            .await?
        {
            Revised::Done => action.commit().await?,
            Revised::Outdated => return Err(refusal!(lang, "deck-changed")),
            Revised::NoRoom(_) => return Err(refusal!(lang, "desk-card-full", answer = answer)),
        }
        let news = t!(lang, "desk-saved", prompt = prompt);
        Ok(self.show_after(None, news).await)
    }
}

/// Each synonym comes with the test's copy of its card. Slow for a large deck.
fn with_synonyms(
    lang: Lang,
    old: &Deck,
    reversed: bool,
    synonyms: &[(Card, String)],
) -> Result<Revision, Refusal> {
    let turned = |deck: Deck| if reversed { deck.reversed() } else { deck };
    let asked = turned(old.clone());
    let mut deck = asked.clone();
    for (copy, synonym) in synonyms {
        let position = deck.cards.iter().position(|card| card.id == copy.id);
        let position = position
            .ok_or_else(|| refusal!(lang, "desk-card-gone", prompt = short_side(&copy.prompt)))?;
        deck.cards[position] = with_synonym(&deck, position, synonym)
            .ok_or_else(|| refusal!(lang, "desk-card-full", answer = label(synonym)))?;
        deck.inherit_commas(&asked);
    }
    Ok(Revision::of(old, turned(deck)))
}

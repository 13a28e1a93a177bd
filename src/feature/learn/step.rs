//! One press in a session, whatever is being learnt.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::screens::{self, Asked, Marked};
use crate::card::marking::{Marking, Verdict};
use crate::card::{Card, LoadedDeck, Side, SideSet};
use crate::command::{Call, Show};
use crate::front::Audience;
use crate::model::{ControlId, Refusal, fingerprint};
use crate::render::text::small;
use crate::render::wording::{refusal, t};
use crate::render::{Button, Input, Screen, layout};
use crate::service::media::Sound;

/// How many new cards a session brings.
pub const NEW_CARDS: u8 = 10;

/// What a session is on: a person's course, or mastery homework.
pub trait Syllabus: Send + Sync {
    fn call(&self) -> &Call;
    /// The screens' title.
    fn title(&self) -> String;
    /// The deck's name, and the language to answer in.
    fn subject(&self) -> (String, Option<&str>);
    fn control(&self, step: Step) -> ControlId;
    /// Whether the learner's own word counts: "I was right" and "Knew it".
    fn trusts(&self) -> bool;
    /// Some of the cards that are to be asked now, the most pressing first.
    fn due(&self, style: Style) -> impl Future<Output = Result<Vec<Item>, Refusal>> + Send;
    /// Those that are still there, due or not.
    fn items(&self, keys: &[i64]) -> impl Future<Output = Result<Vec<Item>, Refusal>> + Send;
    /// The next new cards. Their keys mean nothing yet.
    fn unseen(
        &self,
        count: u8,
        style: Style,
    ) -> impl Future<Output = Result<Vec<Item>, Refusal>> + Send;
    /// Makes them due.
    fn introduce(&mut self, items: &[Item]) -> impl Future<Output = Result<(), Refusal>> + Send;
    /// Saves the answers, and may raise their verdicts to what a teacher has ruled.
    fn record(
        &mut self,
        answers: &mut [Marked],
    ) -> impl Future<Output = Result<(), Refusal>> + Send;
    /// Makes a card's last answer right.
    fn overrule(&mut self, item: &Item) -> impl Future<Output = Result<(), Refusal>> + Send;
    /// How many cards are known, of how many.
    fn progress(&self) -> impl Future<Output = Result<(u32, u32), Refusal>> + Send;
    /// What a session's first question offers beside its answer.
    fn way_out(&self) -> Option<Button> {
        None
    }

    /// For when nothing is due.
    fn ending(&self, step: &Step) -> impl Future<Output = Result<Screen, Refusal>> + Send;
}

/// A card in a session.
#[derive(Clone)]
pub struct Item {
    pub key: i64,
    /// How often it has been answered, which tells a form from an earlier round.
    pub turn: u32,
    pub deck: Arc<LoadedDeck>,
    pub position: usize,
    pub marking: Marking,
}

impl Item {
    pub fn card(&self) -> &Card {
        &self.deck.cards()[self.position]
    }

    /// A card without a prompt can only be asked by its sound.
    pub fn is_dictation(&self, style: Style) -> bool {
        style == Style::Dictation || self.card().prompt.is_blank()
    }

    /// What "Listen" plays while it is being asked.
    pub fn question_sound(&self, call: &Call, style: Style) -> Option<Sound> {
        match self.is_dictation(style) {
            true => self.answer_sound(call),
            false => self.card().prompt.media().recording.map(Sound::Recording),
        }
    }

    pub fn answer_sound(&self, call: &Call) -> Option<Sound> {
        let media = &call.services.media;
        let sound = media.answer_sound(call.caller.space(), &self.deck, self.position);
        media.can_play(&sound).then_some(sound)
    }

    pub fn can_be_asked(&self, call: &Call, style: Style) -> bool {
        let has_answer = style == Style::Flipping || !self.card().answer.stored().is_empty();
        has_answer && (!self.is_dictation(style) || self.answer_sound(call).is_some())
    }

    /// The name of its box, which says what it was when the form opened.
    pub fn box_name(&self) -> String {
        let Card { prompt, answer, .. } = self.card();
        let text = fingerprint(&format!("{}\n{}", prompt.stored(), answer.stored()));
        format!("{}-{}-{text:x}", self.key, self.turn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Typing,
    Dictation,
    Flipping,
}

/// It travels in button ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub style: Style,
    /// How many new cards the session may still bring.
    pub fresh: u8,
    pub act: Act,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Act {
    Go,
    /// So many of the new cards have been shown.
    Met(u8),
    /// Plays the new card at this place.
    HearNew(u8),
    OpenForm(Vec<i64>),
    Send,
    /// "I was right", for a key and a turn. A menu's entries each hold one of these.
    Overrule(Option<(i64, u32)>),
    HearQuestion(i64),
    HearAnswer(i64),
    Flip(i64),
    /// A key, its turn, and whether they knew it.
    Judge(i64, u32, bool),
}

impl Step {
    pub fn first(style: Style, fresh: u8) -> Self {
        Self {
            style,
            fresh,
            act: Act::Go,
        }
    }

    pub fn then(&self, act: Act) -> Self {
        Self {
            style: self.style,
            fresh: self.fresh,
            act,
        }
    }

    pub fn audience(&self) -> Audience {
        match self.act {
            Act::OpenForm(_) => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    pub async fn take(self, syllabus: &mut impl Syllabus) -> Result<Show, Refusal> {
        let screen = match self.act {
            Act::Go if self.style == Style::Flipping => self.flip_next(syllabus, None).await?,
            Act::Go => self.next(syllabus, &[], String::new()).await?,
            Act::Met(shown) => self.meet(syllabus, shown.into()).await?,
            Act::HearNew(place) => {
                let new = syllabus.unseen(self.fresh, self.style).await?;
                let item = new.get(usize::from(place));
                return play(
                    syllabus.call(),
                    item.and_then(|item| item.answer_sound(syllabus.call())),
                )
                .await;
            }
            Act::OpenForm(ref keys) => {
                let items = find(syllabus, keys).await?;
                return Ok(Asked::new(syllabus, &self, &items).form().into());
            }
            Act::Send => self.mark(syllabus).await?,
            Act::Overrule(card) => self.overrule(syllabus, card).await?,
            Act::HearQuestion(key) => {
                let sound =
                    find(syllabus, &[key]).await?[0].question_sound(syllabus.call(), self.style);
                return play(syllabus.call(), sound).await;
            }
            Act::HearAnswer(_) | Act::Flip(_) | Act::Judge(..) if !syllabus.trusts() => {
                return Err(Refusal::Stale);
            }
            Act::HearAnswer(key) => {
                let sound = find(syllabus, &[key]).await?[0].answer_sound(syllabus.call());
                return play(syllabus.call(), sound).await;
            }
            Act::Flip(key) => screens::back(syllabus, &self, &find(syllabus, &[key]).await?[0]),
            Act::Judge(key, turn, knew) => self.judge(syllabus, (key, turn), knew).await?,
        };
        Ok(screen.into())
    }

    /// What follows the `marked` cards, under their marks.
    pub async fn next(
        &self,
        syllabus: &mut impl Syllabus,
        marked: &[Marked],
        news: String,
    ) -> Result<Screen, Refusal> {
        let due = syllabus.due(self.style).await?;
        let in_view = SideSet::of(
            marked
                .iter()
                .flat_map(|marked| [&marked.item.card().prompt, &marked.item.card().answer]),
        );
        let is_fair = |item: &&Item| !in_view.contains(&item.card().answer);
        let fair = Vec::from_iter(due.iter().filter(is_fair).cloned());
        let new = match due.is_empty() && self.fresh > 0 {
            true => syllabus.unseen(self.fresh, self.style).await?,
            false => Vec::new(),
        };
        let screen = if !fair.is_empty() {
            let items = one_form(fair);
            let screen = Asked::new(syllabus, self, &items).screen(syllabus.progress().await?);
            screen.with_buttons(syllabus.way_out().filter(|_| marked.is_empty()))
        } else if due.is_empty() && new.is_empty() {
            syllabus.ending(self).await?
        } else if marked.is_empty() {
            screens::new_cards(syllabus, self, &new, 0)
        } else {
            screens::pause(syllabus, self, syllabus.progress().await?)
        };
        Ok(screens::with_marks(screen, syllabus, self, marked, news))
    }

    async fn meet(&self, syllabus: &mut impl Syllabus, shown: usize) -> Result<Screen, Refusal> {
        // Cards that are due mean that this button has been pressed before.
        if syllabus.due(self.style).await?.is_empty() {
            let new = syllabus.unseen(self.fresh, self.style).await?;
            if shown < new.len() {
                return Ok(screens::new_cards(syllabus, self, &new, shown));
            }
            syllabus.introduce(&new).await?;
        }
        Self::first(self.style, 0)
            .next(syllabus, &[], String::new())
            .await
    }

    async fn mark(&self, syllabus: &mut impl Syllabus) -> Result<Screen, Refusal> {
        let (lang, Input::Filled(boxes)) = (syllabus.call().lang(), syllabus.call().input.clone())
        else {
            return Err(Refusal::Stale);
        };
        let key = |name: &str| name.split('-').next()?.parse().ok();
        let items = syllabus
            .items(&Vec::from_iter(
                boxes.iter().filter_map(|(name, _)| key(name)),
            ))
            .await?;
        let (mut marked, mut problem) = (Vec::new(), None);
        for (name, typed) in &boxes {
            match items.iter().find(|item| Some(item.key) == key(name)) {
                Some(item) if item.box_name() == *name => marked.push(Marked::of(item, typed)),
                Some(item) if !name.starts_with(&format!("{}-{}-", item.key, item.turn)) => {
                    problem = Some(t!(lang, "learn-earlier-round"))
                }
                _ => problem = Some(t!(lang, "learn-card-changed")),
            }
        }
        if marked.is_empty() {
            return Err(problem.map_or(Refusal::Stale, Refusal::Worded));
        }
        syllabus.record(&mut marked).await?;
        self.next(syllabus, &marked, small(&problem.unwrap_or_default()))
            .await
    }

    async fn overrule(
        &self,
        syllabus: &mut impl Syllabus,
        card: Option<(i64, u32)>,
    ) -> Result<Screen, Refusal> {
        let read = |value: &String| {
            let (key, turn) = value.split_once('-')?;
            key.parse().ok().zip(turn.parse().ok())
        };
        let cards = match &syllabus.call().input {
            Input::Chosen(values) => Vec::from_iter(values.iter().filter_map(read)),
            _ => Vec::from_iter(card),
        };
        if cards.is_empty() || !syllabus.trusts() {
            return Err(Refusal::Stale);
        }
        let mut marked = Vec::new();
        for card in cards {
            let item = find_at_turn(syllabus, card).await?;
            marked.push(Marked {
                item,
                typed: String::new(),
                verdict: Verdict::Right,
            });
        }
        for Marked { item, .. } in &marked {
            syllabus.overrule(item).await?;
        }
        let news = t!(syllabus.call().lang(), "learn-overruled");
        self.next(syllabus, &marked, small(&news)).await
    }

    async fn judge(
        &self,
        syllabus: &mut impl Syllabus,
        card: (i64, u32),
        knew: bool,
    ) -> Result<Screen, Refusal> {
        let item = find_at_turn(syllabus, card).await?;
        let verdict = if knew { Verdict::Right } else { Verdict::Wrong };
        syllabus
            .record(&mut [Marked {
                item,
                typed: String::new(),
                verdict,
            }])
            .await?;
        self.flip_next(syllabus, Some(card.0)).await
    }

    /// The front of the next flash card. New ones come one at a time, and are not shown first.
    async fn flip_next(
        &self,
        syllabus: &mut impl Syllabus,
        last: Option<i64>,
    ) -> Result<Screen, Refusal> {
        let (mut step, mut due) = (self.then(Act::Go), syllabus.due(self.style).await?);
        let is_other = |item: &&Item| Some(item.key) != last;
        if !due.iter().any(|item| is_other(&item)) && step.fresh > 0 {
            let new = syllabus.unseen(1, self.style).await?;
            syllabus.introduce(&new).await?;
            (step.fresh, due) = (step.fresh - 1, syllabus.due(self.style).await?);
        }
        match due.iter().rfind(is_other).or(due.first()) {
            Some(item) => Ok(screens::front(
                syllabus,
                &step,
                item,
                syllabus.progress().await?,
            )),
            None => syllabus.ending(&step).await,
        }
    }
}

/// As many of the first items as share a form, in the order that they were met.
fn one_form(mut items: Vec<Item>) -> Vec<Item> {
    let prompts: Vec<Side> = items
        .iter()
        .map(|item| item.card().prompt.clone())
        .collect();
    items.truncate(layout::pages(&prompts).first().map_or(0, |page| page.end));
    items.sort_by_key(|item| item.key);
    items
}

/// At least one.
async fn find(syllabus: &impl Syllabus, keys: &[i64]) -> Result<Vec<Item>, Refusal> {
    let mut items = syllabus.items(keys).await?;
    if items.is_empty() {
        return Err(refusal!(syllabus.call().lang(), "learn-card-changed"));
    }
    items.sort_by_key(|item| item.key);
    Ok(items)
}

async fn find_at_turn(syllabus: &impl Syllabus, (key, turn): (i64, u32)) -> Result<Item, Refusal> {
    let item = find(syllabus, &[key])
        .await?
        .pop()
        .filter(|item| item.turn == turn);
    item.ok_or_else(|| refusal!(syllabus.call().lang(), "learn-earlier-round"))
}

/// A new private message, so that the card stays on screen.
pub async fn play(call: &Call, sound: Option<Sound>) -> Result<Show, Refusal> {
    let clip = call
        .services
        .media
        .play(call.lang(), &sound.ok_or(Refusal::Stale)?)
        .await?;
    Ok(Show::aside(clip))
}

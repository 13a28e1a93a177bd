//! One person's course, as a session goes through it.

use std::ops::Range;
use std::sync::Arc;

use super::course::{InCourse, OpenCourse, Reach, course_name};
use super::reminder::reminder_button;
use super::review::{Review, first_due};
use super::screens::{due_count, ending, progress};
use super::session::{SESSION_CARDS, Session, Style};
use super::step::Step;
use super::syllabus::{Accents, MarkedCard, SessionCard, Syllabus};
use crate::card::marking::{Marking, Verdict};
use crate::card::{Card, Deck, DeckRef, Languages, LoadedDeck, Part};
use crate::command::Call;
use crate::memory::{Needs, Recall};
use crate::model::{ControlId, CourseId, MemoryId, Refusal, Time};
use crate::offload;
use crate::render::text::{countdown, dotted, lines, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::school::{Seal, Secrets};
use crate::service::library::{Use, positions_in};
use crate::service::secrecy::sealed_deck;
use crate::store::Store;
use crate::store::memory::{Course, MAX_REMEMBERED, Recalled, Remembered};

/// How many cards one query looks at, where most may be passed over.
const CARDS_A_QUERY: usize = 200;

pub struct Lesson<'a> {
    call: &'a Call,
    course: Course,
    reach: Reach,
    /// `None` for loose cards.
    deck: Option<Arc<LoadedDeck>>,
    /// The positions in `deck` that the session is on.
    range: Range<usize>,
    /// The learner may see the whole deck, and not only the cards shown so far.
    is_open: bool,
    secrets: Secrets,
    /// A seal, if no card of `range` is free of one.
    sealed: Option<Seal>,
    /// The learner's own marking, set by a teacher.
    accommodation: Option<Marking>,
    accents: Accents,
}

impl<'a> Lesson<'a> {
    /// Every press comes through here, and so meets the secrecy rule anew.
    pub async fn open(call: &'a Call, course: CourseId, reach: Reach) -> Result<Self, Refusal> {
        let lang = call.lang();
        let store = call.store();
        let user = call.caller.player.id;
        let course = store.course(user, course).await?;
        let course = course.ok_or_else(|| refusal!(lang, "learn-forgotten"))?;
        let secrets = call.services.secrecy.secrets(&call.caller).await?;
        let (deck, is_open) = deck_of(call, &course).await?;
        let range = match (&deck, reach) {
            (Some(deck), Reach::Part(part)) => positions_in(lang, deck, part)?,
            (deck, _) => 0..deck.as_ref().map_or(0, |deck| deck.cards().len()),
        };
        let sealed = deck.as_ref().and_then(|deck| {
            let seal_on = |card| secrets.seal_on(deck, card);
            deck.likenesses[range.clone()]
                .iter()
                .try_fold(None, |_, card| seal_on(card).map(Some))?
                .cloned()
        });
        let accommodation = store
            .accommodation(user, Some(course.deck.space(user)))
            .await?;
        let accents = match store.forgives_accents(course.id).await? {
            true => Accents::Forgiven,
            false => Accents::Forgivable,
        };
        Ok(Self {
            call,
            course,
            reach,
            deck,
            range,
            is_open,
            secrets,
            sealed,
            accommodation,
            accents,
        })
    }

    pub fn check_not_sealed(&self) -> Result<(), Refusal> {
        let refusal = |seal| Err(sealed_deck(self.call.lang(), &self.course.deck, seal));
        self.sealed.as_ref().map_or(Ok(()), refusal)
    }

    fn withholds(&self, card: &Card) -> bool {
        self.secrets.withholds(&self.course.deck, card)
    }

    /// The deck, if the learner may see all of it.
    pub fn open_deck(&self) -> Option<&Arc<LoadedDeck>> {
        self.deck.as_ref().filter(|_| self.is_open)
    }

    /// The cards that may be shown, each with the deck that marks it.
    async fn to_items(&self, mut cards: Vec<Remembered>) -> Vec<SessionCard> {
        cards.retain(|own| !self.withholds(&own.card));
        if cards.is_empty() {
            return Vec::new();
        }
        let accommodation = self.accommodation;
        let accents = self.accents;
        let deck = self.deck.clone();
        let name = self.course.deck.name.clone();
        let languages = Languages {
            prompt: String::new(),
            answer: self.course.deck.language.clone().unwrap_or_default(),
        };
        offload::run_urgent(move || {
            let alone = |card: Card| {
                let deck = Deck {
                    cards: vec![card],
                    languages: Some(languages.clone()),
                };
                (Arc::new(LoadedDeck::new(name.clone(), deck)), 0)
            };
            let item = |own: Remembered| {
                let found = deck
                    .as_ref()
                    .and_then(|deck| Some((Arc::clone(deck), deck.position_of(&own.card)?)));
                // Without its deck, a slip of accents cannot be told from another card's answer.
                let accents = found.as_ref().map_or(Accents::Required, |_| accents);
                let memory = own.trace.memory;
                let (deck, position) = found.unwrap_or_else(|| alone(own.card));
                let marking = accommodation.or(own.marking).unwrap_or_default();
                SessionCard {
                    key: own.id.0,
                    turn: memory.answers,
                    last_try: memory.answered.filter(|_| memory.needs != Needs::KNOWN),
                    deck,
                    position,
                    marking,
                    accents,
                }
            };
            cards.into_iter().map(item).collect()
        })
        .await
    }

    async fn remember(&mut self, store: &Store, answers: Vec<Recalled>) -> Result<(), Refusal> {
        let user = self.call.caller.player.id;
        let services = &self.call.services;
        let deck = &self.course.deck;
        services.remember(store, user, deck, answers).await?;
        if let Some(course) = store.course(user, self.course.id).await? {
            self.course = course;
        }
        Ok(())
    }

    /// Saves verdicts, unless a card has been answered since it was loaded. `time` says which
    /// answer each verdict is on, given the time of its card's last one.
    async fn save(
        &mut self,
        store: &Store,
        answers: &[MarkedCard],
        time: impl Fn(Option<Time>) -> Option<Time>,
    ) -> Result<(), Refusal> {
        let ids = answers.iter().map(|answer| MemoryId(answer.item.key));
        let cards = store.remembered(self.course.id, ids.collect()).await?;
        let recalled = |MarkedCard { item, verdict, .. }: &MarkedCard| {
            let own = cards.iter().find(|own| own.id.0 == item.key)?.trace.memory;
            let at = time(own.answered).filter(|_| own.answers == item.turn)?;
            Some(Self::recalled(item, Recall::of(verdict.is_right()), at))
        };
        match answers.iter().map(recalled).collect() {
            Some(answers) => self.remember(store, answers).await,
            None => Err(refusal!(self.call.lang(), "learn-earlier-round")),
        }
    }

    fn recalled(item: &SessionCard, recall: Recall, at: Time) -> Recalled {
        let card = item.deck.standalone(item.position);
        Recalled {
            card,
            recall,
            at,
            marking: Some(item.marking),
            enters: true,
        }
    }

    /// Whether a screen may promise new cards.
    async fn has_unseen(&self, style: Style) -> Result<bool, Refusal> {
        Ok(!self.unseen(1, style).await?.is_empty())
    }
}

impl Syllabus for Lesson<'_> {
    const TRUSTS_LEARNER: bool = true;

    fn call(&self) -> &Call {
        self.call
    }

    fn title(&self) -> String {
        match self.reach {
            Reach::EveryDeck => t!(self.call.lang(), "review-title"),
            _ => t!(self.call.lang(), "button-learn"),
        }
    }

    fn subject(&self) -> (String, Option<&str>) {
        let name = course_name(self.call.lang(), &self.course.deck);
        let own = self.course.deck.language.as_deref();
        let language = self.deck.as_deref().and_then(LoadedDeck::language).or(own);
        match self.reach {
            Reach::Part(part) => (format!("{name} {part}"), language),
            _ => (name, language),
        }
    }

    fn control(&self, step: Step) -> ControlId {
        InCourse::new(self.course.id, self.reach, step).into()
    }

    async fn due(&self, style: Style) -> Result<Vec<SessionCard>, Refusal> {
        let store = self.call.store();
        let now = self.call.caller.at;
        let mut due = Vec::new();
        let is_wanted = |item: &SessionCard| {
            let is_in_part =
                !matches!(self.reach, Reach::Part(_)) || self.range.contains(&item.position);
            is_in_part && item.can_be_asked(self.call, style)
        };
        let mut offset = 0;
        let mut limit = SESSION_CARDS as u32;
        while self.sealed.is_none() {
            let cards = store.due_cards(self.course.id, now, offset, limit).await?;
            let is_last = cards.len() < limit as usize;
            due.extend(self.to_items(cards).await.into_iter().filter(is_wanted));
            if is_last || due.len() >= SESSION_CARDS {
                break;
            }
            offset += limit;
            limit = CARDS_A_QUERY as u32;
        }
        Ok(due)
    }

    async fn items(&self, keys: &[i64]) -> Result<Vec<SessionCard>, Refusal> {
        let ids = keys.iter().copied().map(MemoryId).collect();
        let cards = self.call.store().remembered(self.course.id, ids).await?;
        if cards.iter().any(|own| self.withholds(&own.card)) {
            return Err(refusal!(self.call.lang(), "learn-withheld"));
        }
        Ok(self.to_items(cards).await)
    }

    async fn unseen(&self, count: usize, style: Style) -> Result<Vec<SessionCard>, Refusal> {
        let store = self.call.store();
        let mut new = Vec::new();
        let deck = self.open_deck().filter(|deck| {
            self.sealed.is_none() && deck.cards().len() > self.course.cards as usize
        });
        let Some(deck) = deck else { return Ok(new) };
        let room = MAX_REMEMBERED
            .saturating_sub(store.cards_remembered(self.call.caller.player.id).await?);
        let count = count.min(room as usize);
        let first = store.first_unseen(self.course.id).await?.unwrap_or(0) as usize;
        let item = |position| SessionCard {
            key: 0,
            turn: 0,
            last_try: None,
            deck: Arc::clone(deck),
            position,
            marking: Marking::default(),
            accents: self.accents,
        };
        let is_wanted = |item: &SessionCard| {
            !self.withholds(item.card()) && item.can_be_asked(self.call, style)
        };
        let mut start = first.max(self.range.start);
        let mut size = count;
        while new.len() < count && start < self.range.end {
            let positions = start..self.range.end.min(start + size);
            let memories = store
                .memories_of(self.course.id, &deck.cards()[positions.clone()])
                .await?;
            let unseen = positions
                .zip(memories)
                .filter(|(_, memory)| memory.is_none());
            new.extend(unseen.map(|(position, _)| item(position)).filter(is_wanted));
            start += size;
            size = CARDS_A_QUERY;
        }
        new.truncate(count);
        Ok(new)
    }

    async fn introduce(&mut self, items: &[SessionCard]) -> Result<(), Refusal> {
        let shown = |item| Self::recalled(item, Recall::Shown, self.call.caller.at);
        self.remember(self.call.store(), items.iter().map(shown).collect())
            .await
    }

    async fn record(&mut self, answers: &mut [MarkedCard]) -> Result<(), Refusal> {
        let now = self.call.caller.at;
        let store = self.call.store().begin().await?;
        self.save(&store, answers, |_| Some(now)).await?;
        Ok(store.commit().await?)
    }

    async fn overrule(&mut self, answers: &[MarkedCard]) -> Result<(), Refusal> {
        let store = self.call.store().begin().await?;
        self.save(&store, answers, |last_answer| last_answer)
            .await?;
        let is_forgiven = |answer: &MarkedCard| answer.verdict == Verdict::Forgiven;
        if answers.iter().any(is_forgiven) {
            let user = self.call.caller.player.id;
            store.forgive_accents(user, self.course.id, true).await?;
        }
        Ok(store.commit().await?)
    }

    async fn progress(&self) -> Result<(u32, u32), Refusal> {
        let Some(deck) = self.open_deck() else {
            return Ok((self.course.known, self.course.cards));
        };
        let mut known = self.course.known;
        if let Reach::Part(_) = self.reach {
            known = 0;
            for cards in deck.cards()[self.range.clone()].chunks(CARDS_A_QUERY) {
                let memories = self.call.store().memories_of(self.course.id, cards).await?;
                let needs = memories.iter().flatten().map(|own| own.trace.memory.needs);
                known += needs.filter(|&needs| needs == Needs::KNOWN).count() as u32;
            }
        }
        Ok((known, self.range.len() as u32))
    }

    async fn ending(&self, session: Session) -> Result<Screen, Refusal> {
        let call = self.call;
        let lang = call.lang();
        let store = call.store();
        let load = store.workload(self.course.id, call.caller.at).await?;
        let load = load.ok_or_else(|| refusal!(lang, "learn-forgotten"))?;
        let has_due = !self.due(session.style).await?.is_empty();
        let known = progress(lang, self.progress().await?);
        let outlook = match (has_due, self.reach) {
            (true, Reach::Part(_)) => lines([known, t!(lang, "reminder-due")]),
            (true, _) => dotted([known, due_count(lang, load.due)]),
            (false, _) => {
                let next = load
                    .next
                    .map(|next| t!(lang, "learn-next-due", when = countdown(next)));
                lines([known].into_iter().chain(next))
            }
        };
        let is_full = store.cards_remembered(call.caller.player.id).await? >= MAX_REMEMBERED;
        let notes = [
            (!self.secrets.is_empty()).then(|| t!(lang, "review-withheld")),
            is_full.then(|| t!(lang, "learn-full", most = MAX_REMEMBERED)),
        ];
        let body = lines([outlook, small(&lines(notes.into_iter().flatten()))]);

        let (other, more) = match (has_due, self.reach) {
            (true, Reach::EveryDeck) => (None, Session::review(session.style)),
            (false, Reach::EveryDeck) => (first_due(call).await?, Session::learning(session.style)),
            _ => (None, Session::learning(session.style)),
        };
        let has_more = has_due || self.has_unseen(session.style).await?;
        let open = OpenCourse(self.course.id);
        let buttons = [
            other.map(|course| Button::main(t!(lang, "button-next-deck"), Review(Some(course)))),
            has_more.then(|| Button::main(t!(lang, "button-more"), self.control(more.into()))),
            Some(reminder_button(call).await?),
            Some(Button::plain(t!(lang, "button-open-deck"), open)),
        ];
        Ok(ending(self, session, body).with_buttons(buttons.into_iter().flatten()))
    }
}

/// A course's deck, and whether its learner may see the cards that they have not been shown.
async fn deck_of(call: &Call, course: &Course) -> Result<(Option<Arc<LoadedDeck>>, bool), Refusal> {
    let library = &call.services.library;
    let source = &course.deck.source;
    let reversed = course.deck.reversed;
    let id = match source {
        DeckRef::Saved(id) => *id,
        DeckRef::BuiltIn(name) => return Ok((library.shelf.built_in(name, reversed).await, true)),
        _ => return Ok((None, false)),
    };
    let space = course.deck.space(call.caller.player.id);
    let saved = call.store().deck(space, id).await?;
    let saved = saved.ok_or_else(|| refusal!(call.lang(), "deck-gone"))?;
    let is_open = match saved.hidden {
        true => library
            .unchecked(&call.caller, source, Use::Study, reversed)
            .await
            .is_ok(),
        false => !call.services.secrecy.has_left(saved.server()),
    };
    Ok((Some(library.shelf.saved(&saved, reversed).await?), is_open))
}

/// Whether Learn has nothing left to teach of a course, or of a part of it.
pub async fn is_all_known(
    call: &Call,
    course: CourseId,
    part: Option<Part>,
) -> Result<bool, Refusal> {
    let lesson = Lesson::open(call, course, part.map_or(Reach::Deck, Reach::Part)).await?;
    Ok(lesson.due(Style::Typing).await?.is_empty() && !lesson.has_unseen(Style::Typing).await?)
}

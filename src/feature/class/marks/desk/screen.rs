//! The marking desk as a message.

use std::ops::Range;

use super::answers::{DeskAnswer, DeskKey};
use super::control::{Act, Desk};
use super::view::DeskView;
use crate::card::{Card, Marks};
use crate::command::Show;
use crate::feature::class::marks::links::ShowReport;
use crate::feature::class::naming::{real_name, titled};
use crate::feature::class::setting::ReleaseTest;
use crate::model::{ControlId, Lang, RulingId, limits};
use crate::offload;
use crate::render::marked::{Outcome, SHORT_ANSWER};
use crate::render::text::{
    clip, dotted, label, lines, literal, one_line, paragraphs, plain_side, short_side, side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Picture, Screen, Tone};
use crate::school::Ruling;

const SLIPS_SHOWN: usize = 8;

impl DeskView {
    /// Shows what is at `key`, or the first waiting answer if that is gone.
    pub async fn show(self, key: DeskKey, news: String) -> Show {
        let screen = move || {
            let is_there = key.is_question() || self.answers.index_of(key).is_some();
            let key = is_there
                .then_some(key)
                .or_else(|| self.answers.next_waiting(None));
            self.screen(key, news)
        };
        offload::run(screen).await.into()
    }

    pub async fn show_after(self, done: Option<DeskKey>, news: String) -> Show {
        let screen = move || self.screen(self.answers.next_waiting(done), news);
        offload::run(screen).await.into()
    }

    /// Without `shown`, the screen lists the accent slips, or else says that nothing waits.
    fn screen(&self, shown: Option<DeskKey>, news: String) -> Screen {
        let lang = self.lang;
        let card = shown.and_then(|key| Some((key.card, self.card(key.card)?)));
        let index = shown.and_then(|key| self.answers.index_of(key));
        let item = index.map(|index| &self.answers.items[index]);
        let undoable = self.answers.undoable(shown);
        let first_slip = self.answers.accent_slips().next();
        let first_slip = first_slip.filter(|_| shown.is_none());
        let (tone, middle) = match card {
            Some((position, card)) => (Tone::Waiting, self.on_the_desk(position, card, item)),
            None if first_slip.is_some() => (Tone::Waiting, self.accent_slips()),
            None if self.answers.items.is_empty() => (Tone::Neutral, t!(lang, "desk-empty")),
            None => (Tone::Good, t!(lang, "desk-done")),
        };
        let last = undoable.map(|ruling| self.describe(ruling));
        let footer = lines(last.into_iter().chain([news]).map(|line| small(&line)));
        let body = paragraphs([self.heading(), middle, footer]);
        let picture = card.and_then(|(_, card)| card.prompt.media().picture);
        let screen = Screen {
            picture: picture.map(Picture::Stored),
            ..Screen::new(tone, t!(lang, "desk-title"), body)
        };
        let mut verdicts = Vec::new();
        if let Some(item) = item {
            verdicts.extend(self.verdicts(|mark| Act::Rule(item.key, mark)));
            verdicts.extend(index.and_then(|index| self.next_button(index)));
        } else if let Some(slip) = first_slip {
            verdicts.extend(self.verdicts(Act::RuleAccentSlips));
            let singly = self.control(Act::Show(slip.key));
            verdicts.push(Button::plain(t!(lang, "desk-button-singly"), singly));
        }
        if self.student.is_none() && self.answers.waiting().next().is_some() {
            let rest = self.control(Act::RuleRestWrong);
            verdicts.push(Button::plain(t!(lang, "desk-button-rest"), rest));
        }
        screen
            .with_buttons(verdicts)
            .with_buttons(self.tools(card.map(|(position, _)| position), undoable))
            .with_menu(self.answer_menu(index.unwrap_or(0)))
            .with_menu(self.question_menu(shown.map_or(0, |key| key.card)))
    }

    pub fn card(&self, position: u32) -> Option<&Card> {
        self.deck.cards().get(position as usize)
    }

    fn control(&self, act: Act) -> Desk {
        Desk {
            test: self.test.id,
            student: self.student_id(),
            act,
        }
    }

    fn heading(&self) -> String {
        let lang = self.lang;
        let waiting = self.answers.waiting().count();
        let classes = self.family.len();
        let parts = [
            Some(titled(lang, &self.test)),
            (classes > 1).then(|| t!(lang, "desk-classes", count = classes)),
            self.student
                .as_ref()
                .map(|student| t!(lang, "desk-only-for", name = real_name(student))),
            (waiting > 0).then(|| t!(lang, "desk-waiting", count = waiting)),
        ];
        dotted(parts.into_iter().flatten())
    }

    fn on_the_desk(&self, position: u32, card: &Card, item: Option<&DeskAnswer>) -> String {
        let lang = self.lang;
        let asked = format!("{} → {}", side(&card.prompt), side(&card.answer));
        let Some(item) = item else {
            let dropped = self
                .answers
                .is_dropped(position)
                .then(|| t!(lang, "desk-is-dropped"));
            return lines([asked].into_iter().chain(dropped));
        };
        let givers = (self.student.is_none()).then(|| t!(lang, "desk-givers", count = item.givers));
        let own = item
            .mark
            .map(|mark| t!(lang, "desk-marked", mark = verdict(lang, mark)));
        let class = item
            .class_mark
            .map(|mark| t!(lang, "desk-class-marked", mark = verdict(lang, mark)));
        let notes = dotted([givers, own, class].into_iter().flatten());
        lines([
            asked,
            t!(lang, "desk-given", answer = literal(&item.typed, 800)),
            notes,
        ])
    }

    fn accent_slips(&self) -> String {
        let lang = self.lang;
        let row = |slip: &DeskAnswer| {
            let card = self.card(slip.key.card)?;
            let row = Outcome::Wrong.row(lang, card, &slip.typed, SHORT_ANSWER);
            Some(format!("{row} ×{}", slip.givers))
        };
        let slips = || self.answers.accent_slips();
        let count = slips().count();
        let rows = slips().take(SLIPS_SHOWN).filter_map(row);
        let more = (count > SLIPS_SHOWN).then(|| t!(lang, "and-more", count = count - SLIPS_SHOWN));
        let heading = t!(lang, "desk-accents", count = count);
        lines([heading].into_iter().chain(rows).chain(more))
    }

    /// Whether the parts of a ruling are all on one prompt, as a typed ruling's are.
    fn is_on_one_prompt(&self, parts: &[&Ruling]) -> bool {
        let prompt = |part: &Ruling| self.card(part.subject.card).map(|card| &card.prompt);
        parts
            .windows(2)
            .all(|pair| prompt(pair[0]) == prompt(pair[1]))
    }

    /// One line, that says what "Undo" would take back.
    fn describe(&self, ruling: RulingId) -> String {
        let lang = self.lang;
        let parts = self.answers.ruling(ruling);
        let Some(first) = parts.first() else {
            return String::new();
        };
        let prompt = self
            .card(first.subject.card)
            .map(|card| short_side(&card.prompt));
        let prompt = prompt.unwrap_or_default();
        let Some(mark) = first.mark else {
            return t!(lang, "desk-ruled-dropped", prompt = prompt);
        };
        let mark = verdict(lang, mark);
        if !self.is_on_one_prompt(&parts) {
            return t!(lang, "desk-ruled-many", count = parts.len(), mark = mark);
        }
        let on_first = parts
            .iter()
            .filter(|part| part.subject.card == first.subject.card);
        let answers: Vec<&str> = on_first
            .filter_map(|part| part.subject.typed.as_deref())
            .collect();
        let answer = label(&answers.join(", "));
        t!(
            lang,
            "desk-ruled",
            answer = answer,
            prompt = prompt,
            mark = mark
        )
    }

    fn verdicts(&self, act: impl Fn(Marks) -> Act) -> [Button; 3] {
        let lang = self.lang;
        let rule = |mark| self.control(act(mark));
        [
            Button::main(t!(lang, "desk-button-right"), rule(Marks::RIGHT)),
            Button::plain(t!(lang, "desk-button-half"), rule(Marks::HALF)),
            Button::danger(t!(lang, "desk-button-wrong"), rule(Marks::WRONG)),
        ]
    }

    /// Passes an answer over without a ruling.
    fn next_button(&self, index: usize) -> Option<Button> {
        let items = &self.answers.items;
        let next = &items[(index + 1) % items.len()];
        let control = self.control(Act::Show(next.key));
        (items.len() > 1).then(|| Button::plain(t!(self.lang, "button-next"), control))
    }

    fn tools(&self, card: Option<u32>, undoable: Option<RulingId>) -> Vec<Button> {
        let lang = self.lang;
        let droppable =
            card.filter(|&card| self.student.is_none() && !self.answers.is_dropped(card));
        let drop = droppable
            .map(|card| Button::plain(t!(lang, "desk-button-drop"), self.control(Act::Drop(card))));
        let report = Button::plain(t!(lang, "report-title"), ShowReport(self.test.id));
        let on_ruling = undoable
            .into_iter()
            .flat_map(|ruling| self.ruling_buttons(ruling));
        let release = Button::main(t!(lang, "test-button-release"), ReleaseTest(self.test.id));
        let is_ready = self.test.awaits_release() && self.answers.waiting().next().is_none();
        let next_steps = [report].into_iter().chain(is_ready.then_some(release));
        on_ruling.chain(drop).chain(next_steps).collect()
    }

    /// "Undo", and "Save to deck" if the ruling accepts an answer to a saved card for everyone.
    pub fn ruling_buttons(&self, ruling: RulingId) -> impl Iterator<Item = Button> {
        let lang = self.lang;
        let parts = self.answers.ruling(ruling);
        let is_savable = parts.first().is_some_and(|first| {
            let is_saved = self
                .card(first.subject.card)
                .is_some_and(|card| card.id.is_some());
            is_saved && first.mark == Some(Marks::RIGHT) && first.student.is_none()
        });
        let button = |label, act| Button::plain(label, self.control(act));
        let undo = button(t!(lang, "desk-button-undo"), Act::Undo(ruling));
        let save = button(t!(lang, "desk-button-save"), Act::SaveToDeck(ruling));
        let can_save = is_savable && self.is_on_one_prompt(&parts) && self.test.deck.id().is_some();
        [undo].into_iter().chain(can_save.then_some(save))
    }

    fn entry(&self, key: DeskKey, text: &str) -> Entry {
        let value = ControlId::from(self.control(Act::Show(key))).to_string();
        Entry::new(clip(&one_line(text), limits::ENTRY_TEXT), value)
    }

    fn prompt(&self, position: u32) -> String {
        let prompt = self.card(position).map(|card| plain_side(&card.prompt));
        clip(&prompt.unwrap_or_default(), 40)
    }

    fn answer_menu(&self, shown: usize) -> Menu {
        let entry = |item: &DeskAnswer| {
            let sign = item
                .mark
                .or(item.class_mark)
                .map_or("", |mark| Outcome::from(mark).sign());
            let prompt = self.prompt(item.key.card);
            let typed = clip(&item.typed, 40);
            let text = format!("{sign} {prompt} → {typed} ×{}", item.givers);
            self.entry(item.key, &text)
        };
        let items = &self.answers.items[around(shown, self.answers.items.len())];
        let control = self.control(Act::PickAnswer);
        let entries = items.iter().map(entry);
        Menu::new(t!(self.lang, "desk-pick-answer"), control, entries)
    }

    /// Reaches the questions that have no wrong answer, to drop one or to bring it back.
    fn question_menu(&self, shown: u32) -> Menu {
        let entry = |index: usize| {
            let card = index as u32;
            let is_dropped = self.answers.is_dropped(card);
            let sign = if is_dropped { "🚫" } else { "" };
            let text = format!("{sign} {}. {}", index + 1, self.prompt(card));
            self.entry(DeskKey::question(card), &text)
        };
        let cards = around(shown as usize, self.test.length as usize);
        let entries = cards.filter(|_| self.student.is_none()).map(entry);
        let control = self.control(Act::PickQuestion);
        Menu::new(t!(self.lang, "desk-pick-question"), control, entries)
    }
}

/// As many of `length` things as a menu holds, with `index` in their middle.
fn around(index: usize, length: usize) -> Range<usize> {
    let end = (index.saturating_sub(limits::ENTRIES / 2) + limits::ENTRIES).min(length);
    end.saturating_sub(limits::ENTRIES)..end
}

fn verdict(lang: Lang, mark: Marks) -> String {
    match mark {
        Marks::RIGHT => t!(lang, "desk-right"),
        Marks::HALF => t!(lang, "desk-half"),
        _ => t!(lang, "desk-wrong"),
    }
}

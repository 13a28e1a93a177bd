//! What can be pressed or picked on the last screen.

use crate::app::Request;
use crate::feature::play::{GameMove, PlayAgain};
use crate::front::Source;
use crate::model::{ControlId, name_key};
use crate::render::{Input, Screen};

/// A screen's buttons and then its menus' entries, numbered from 1, so that a menu moves no button.
#[derive(Clone, Default)]
pub struct Offer {
    pub source: Option<Source>,
    choices: Vec<Choice>,
    /// The button behind which a typed line is an answer, outside a game.
    answer: Option<ControlId>,
}

#[derive(Clone)]
struct Choice {
    label: String,
    control: ControlId,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Button,
    Entry {
        value: String,
        chosen: bool,
        one_of_several: bool,
    },
}

impl Offer {
    pub fn on(screen: &Screen, source: Source) -> Self {
        let buttons = screen.buttons().map(|button| Choice {
            label: button.label.clone(),
            control: button.control.clone(),
            kind: Kind::Button,
        });
        let answer = screen
            .buttons()
            .find(|button| button.takes_answer && !button.control.is::<GameMove>());
        // A keyboard needs no menu of letters.
        let menus = screen
            .menus()
            .filter(|menu| answer.is_none() && !menu.control.is::<GameMove>());
        let entries = menus.flat_map(|menu| {
            menu.entries.iter().map(|entry| Choice {
                label: entry.label.clone(),
                control: menu.control.clone(),
                kind: Kind::Entry {
                    value: entry.value.clone(),
                    chosen: entry.chosen,
                    one_of_several: menu.multiple,
                },
            })
        });
        Self {
            source: Some(source),
            choices: buttons.chain(entries).collect(),
            answer: answer.map(|button| button.control.clone()),
        }
    }

    /// `[#1 Easy] [#2 Normal]`
    pub fn listing(&self) -> String {
        let item = |(number, Choice { label, kind, .. }): (usize, &Choice)| match kind {
            Kind::Entry { chosen: true, .. } => format!("[#{number} {label} ✓]"),
            _ => format!("[#{number} {label}]"),
        };
        Vec::from_iter((1..).zip(&self.choices).map(item)).join(" ")
    }

    /// What a number or a label asks for. A menu that takes several also takes `1, 3-5, week 6`.
    pub fn pick(&self, wanted: &str) -> Option<Request> {
        if let Some(choice) = self.find(wanted) {
            let input = match &choice.kind {
                Kind::Button => Input::Pressed(choice.label.clone()),
                Kind::Entry { value, .. } => Input::Chosen(vec![value.clone()]),
            };
            return Some(Request::Press(choice.control.clone(), input));
        }
        let parts = wanted.split(',').map(|part| self.find_all(part));
        let choices = parts.collect::<Option<Vec<_>>>()?.concat();
        let menu = &choices.first()?.control;
        let mut values = Vec::new();
        for choice in choices {
            let is_in_menu = choice.control == *menu;
            let value = choice.one_of_several().filter(|_| is_in_menu)?;
            if !values.contains(value) {
                values.push(value.clone());
            }
        }
        Some(Request::Press(menu.clone(), Input::Chosen(values)))
    }

    pub fn takes_several(&self) -> bool {
        self.choices
            .iter()
            .any(|choice| choice.one_of_several().is_some())
    }

    pub fn is_another_game(&self) -> bool {
        let first = self.choices.first();
        first.is_some_and(|choice| choice.control.is::<PlayAgain>())
    }

    /// Whether a typed line is meant for a game or a question.
    pub fn awaits_answer(&self) -> bool {
        self.answer.is_some() || self.choices.iter().any(|c| c.control.is::<GameMove>())
    }

    pub fn answer_button(&self) -> Option<Request> {
        Some(Request::Press(self.answer.clone()?, Input::Nothing))
    }

    fn find(&self, wanted: &str) -> Option<&Choice> {
        let wanted = name_key(wanted.trim().trim_start_matches('#'));
        let numbered = |number: usize| self.choices.get(number.checked_sub(1)?);
        let named = || self.choices.iter().find(|c| name_key(&c.label) == wanted);
        // A label may go on with details, as in `week 1 · 30 cards`.
        let begun = || {
            let is_begun = |c: &&Choice| name_key(&c.label).starts_with(&format!("{wanted} "));
            let mut begun = self.choices.iter().filter(is_begun);
            begun.next().filter(|_| begun.next().is_none())
        };
        (wanted.parse().ok().and_then(numbered))
            .or_else(named)
            .or_else(begun)
    }

    /// One choice, or a range of them.
    fn find_all(&self, wanted: &str) -> Option<Vec<&Choice>> {
        if let Some(choice) = self.find(wanted) {
            return Some(vec![choice]);
        }
        let index = |text: &str| {
            let number: usize = text.trim().trim_start_matches('#').parse().ok()?;
            number.checked_sub(1)
        };
        let (first, last) = wanted.split_once('-')?;
        let range = self.choices.get(index(first)?..=index(last)?)?;
        Some(range.iter().collect())
    }
}

impl Choice {
    /// The value of an entry of a menu that takes several.
    fn one_of_several(&self) -> Option<&String> {
        match &self.kind {
            Kind::Entry {
                value,
                one_of_several: true,
                ..
            } => Some(value),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Setup, StartGame};
    use crate::model::MessageId;
    use crate::render::{Button, Entry, Menu};

    fn picked(multiple: bool, wanted: &str) -> Option<String> {
        let entry = |n| Entry::new(format!("Week {n} · 9 cards"), format!("w{n}"));
        let menu = Menu::new(String::new(), StartGame(Setup::Live), (1..=4).map(entry));
        let screen = Screen::default()
            .with_menu(Menu { multiple, ..menu })
            .with_buttons([Button::plain("Next".into(), StartGame(Setup::Live))]);
        let source = Source {
            message: MessageId(1),
            private: true,
        };
        match Offer::on(&screen, source).pick(wanted)? {
            Request::Press(_, Input::Chosen(values)) => Some(values.join(" ")),
            Request::Press(_, input) => Some(input.text().to_owned()),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn buttons_come_first_and_anything_is_picked_by_number_or_name() {
        for (wanted, expected) in [
            ("1", "Next"),
            ("next", "Next"),
            ("#3", "w2"),
            ("WEEK 2", "w2"),
        ] {
            assert_eq!(picked(false, wanted).as_deref(), Some(expected));
        }
        for wanted in ["", "0", "6", "week", "2,3"] {
            assert_eq!(picked(false, wanted), None, "{wanted}");
        }
    }

    #[test]
    fn a_menu_of_several_takes_lists_and_ranges() {
        assert_eq!(picked(true, "week 4, 2-3, #2").as_deref(), Some("w4 w1 w2"));
        for wanted in ["1,2", "2,9", "2-9", "4-2"] {
            assert_eq!(picked(true, wanted), None, "{wanted}");
        }
    }
}

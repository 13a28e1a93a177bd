//! What a game shows for one event, where it goes, and how unsent screens merge.

use futures_util::future::BoxFuture;

use crate::render::Screen;
use crate::render::text::{self, lines};

#[derive(Default)]
pub struct Scene {
    pub update: Option<Update>,
    /// For the mover alone. It is dropped when they moved by chat.
    pub aside: Option<Aside>,
}

pub enum Aside {
    Now(Screen),
    /// One that waits for something, such as an answer to reach the disk. It always runs.
    Later(BoxFuture<'static, Screen>),
}

/// A game's next screen, which makes any that is still unsent out of date.
#[derive(Clone, Debug)]
pub struct Update {
    /// Lines to stand above the body. They are carried over if this screen is overtaken.
    pub news: String,
    pub screen: Screen,
    pub placement: Placement,
}

/// From the least demanding to the most, so that two merge into the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placement {
    /// In place of the game's last message, while that is still on screen.
    Board,
    /// A new message.
    Turn,
    /// A new message whose appearance starts the game's clock.
    Timed,
}

impl Placement {
    pub fn of(self, screen: Screen) -> Update {
        Update {
            news: String::new(),
            screen,
            placement: self,
        }
    }
}

impl Update {
    pub fn under(self, news: String) -> Self {
        Self { news, ..self }
    }

    /// Takes the place of an update that was never sent. In a flood, the oldest news gives way.
    pub fn supersede(mut self, unsent: Self) -> Self {
        const ROOM: usize = 1200;
        let mut earlier: Vec<String> = unsent.news.lines().rev().map(str::to_owned).collect();
        earlier.truncate(text::how_many_fit(
            &earlier,
            ROOM.saturating_sub(text::length(&self.news)),
        ));
        self.news = lines(earlier.into_iter().rev().chain([self.news]));
        self.placement = self.placement.max(unsent.placement);
        self
    }

    pub fn into_screen(mut self) -> Screen {
        if !self.news.is_empty() {
            // A heading brings its own margin.
            let join = if self.screen.body.starts_with(['#', '-']) {
                lines
            } else {
                text::paragraphs
            };
            self.screen.body = join([self.news, self.screen.body]);
        }
        self.screen
    }
}

impl From<Update> for Scene {
    fn from(update: Update) -> Self {
        Self {
            update: Some(update),
            aside: None,
        }
    }
}

impl Scene {
    pub fn aside(remark: String) -> Self {
        Self {
            update: None,
            aside: Some(Aside::Now(Screen::remark(remark))),
        }
    }
}

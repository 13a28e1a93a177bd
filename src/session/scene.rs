//! What a game shows for one event, where it goes, and how unsent screens merge.

use futures_util::TryFutureExt;
use futures_util::future::BoxFuture;

use crate::model::{Lang, Refusal, limits};
use crate::render::text::{self, lines, small};
use crate::render::{self, File, Screen};

/// News leaves most of a screen to its body.
const MAX_NEWS: usize = limits::EMBED_DESCRIPTION / 4;

#[derive(Default)]
pub struct Scene {
    pub update: Option<Update>,
    /// For the mover alone. It is dropped when they moved by chat.
    pub aside: Option<Aside>,
}

pub enum Aside {
    Now(Box<Screen>),
    /// Waits for something, such as an answer to reach the disk. It runs even with nobody to tell.
    Later(BoxFuture<'static, Screen>),
}

impl Aside {
    /// The screen once it is ready, or else why there is none.
    pub fn or_refusal(
        lang: Lang,
        screen: impl Future<Output = Result<Screen, Refusal>> + Send + 'static,
    ) -> Self {
        let shown = screen.unwrap_or_else(move |refusal| render::refusal(lang, &refusal));
        Self::Later(Box::pin(shown))
    }
}

/// A game's next screen, which makes any that is still unsent out of date.
#[derive(Clone, Debug)]
pub struct Update {
    /// Lines to stand above the body. They are carried over if this screen is overtaken.
    pub news: String,
    pub screen: Screen,
    pub placement: Placement,
    remnant: Option<String>,
    answers_move: bool,
}

/// What stays of a board once its game has moved on to a new message.
#[derive(Clone, Debug)]
pub(super) struct Remnant {
    pub line: String,
    pub files: Vec<File>,
    /// The line suits only a message posted under the move, not an older one that was edited.
    pub answers_move: bool,
}

/// From the least demanding to the most, so that two merge into the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placement {
    /// In place of the game's last message, while that is still on screen.
    Board,
    /// A new message, unless it answers a press on the board.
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
            remnant: None,
            answers_move: false,
        }
    }
}

impl Update {
    pub fn under(self, news: String) -> Self {
        Self { news, ..self }
    }

    /// Sets what the message shrinks to when it is left behind. Without this, one with buttons
    /// shrinks to its news or else its title, and any other stays as it is.
    pub fn leaving(self, line: String) -> Self {
        Self {
            remnant: Some(line),
            ..self
        }
    }

    /// As [`Self::leaving`], except that a board which is only edited keeps the line that it had.
    pub fn answering(self, line: String) -> Self {
        Self {
            answers_move: true,
            ..self.leaving(line)
        }
    }

    /// Puts a note and its file on top, which stay when the message shrinks.
    pub fn noting(mut self, note: String, file: Option<File>) -> Self {
        let noted = |line| text::paragraphs([note.clone(), line]);
        self.remnant = self.remnant.map(noted);
        self.news = text::paragraphs([note, self.news]);
        self.screen.files.extend(file);
        self
    }

    pub(super) fn take_remnant(&mut self) -> Option<Remnant> {
        let line = match self.remnant.take() {
            Some(line) => line,
            None if self.screen.rows.is_empty() => return None,
            None if self.news.is_empty() => small(&self.screen.title),
            None => self.news.clone(),
        };
        Some(Remnant {
            line: text::clip(&line, limits::CONTENT),
            files: self.screen.files.clone(),
            answers_move: self.answers_move,
        })
    }

    /// Takes the place of an update that was never sent. In a flood, the oldest news gives way.
    pub(super) fn supersede(mut self, unsent: Self) -> Self {
        let mut earlier: Vec<String> = unsent.news.lines().rev().map(str::to_owned).collect();
        let room = MAX_NEWS.saturating_sub(text::length(&self.news));
        earlier.truncate(text::how_many_fit(&earlier, room));
        self.news = lines(earlier.into_iter().rev().chain([self.news]));
        self.placement = self.placement.max(unsent.placement);
        self
    }

    pub(super) fn into_screen(mut self) -> Screen {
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
    pub fn aside(text: String) -> Self {
        Self {
            update: None,
            aside: Some(Aside::Now(Box::new(Screen::untitled(text)))),
        }
    }
}

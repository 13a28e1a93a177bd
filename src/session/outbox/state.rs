//! Decides which request a game's screens need next. It sends nothing and has no clock.
//!
//! A screen goes out as the answer to the move that caused it where it can, which costs no rate
//! limit. Otherwise one request is under way at a time, and what comes meanwhile is merged. Once
//! none is, the newest screen is sent again if it did not end up on the board, and then the
//! boards that were left behind shrink to a line each.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::front::{Delivery, EditToken, Receipt, Undelivered};
use crate::model::{MessageId, Time};
use crate::render::Screen;
use crate::render::text::small;
use crate::session::scene::Remnant;
use crate::session::{Placement, Update};

/// After this many messages a phone no longer shows the board.
const PUSHED_OFF: u8 = 3;
/// The front end spends several seconds on each, so a screen waits out an outage of minutes.
const MAX_OUTAGES: u8 = 20;
/// In a flood of commands, boards are left behind faster than a channel's rate limit lets them shrink.
const MAX_LEFT_BEHIND: usize = 64;

/// Counts a game's screens from 1.
type Serial = u32;

#[derive(Default)]
pub struct State {
    serial: Serial,
    newest: Newest,
    /// The timed screen whose appearance, or that of a later one, starts the game's clock.
    timed: Option<Serial>,
    under_way: Vec<Route>,
    /// The game's lowest message.
    board: Option<Board>,
    messages_below: u8,
    left_behind: VecDeque<Board>,
}

/// Where the game's newest screen is.
#[derive(Default)]
enum Newest {
    /// On the board, or given up on.
    #[default]
    Settled,
    Unsent(Box<Update>),
    Sent {
        outgoing: Arc<Outgoing>,
        outages: u8,
    },
}

struct Board {
    message: MessageId,
    shows: Serial,
    /// `None` for a board that stays unchanged when left behind.
    remnant: Option<Remnant>,
    edit_token: Option<Arc<dyn EditToken>>,
}

/// An [`Update`] that nothing more can be merged into.
struct Outgoing {
    serial: Serial,
    screen: Arc<Screen>,
    placement: Placement,
    remnant: Option<Remnant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// A new message that answers a move.
    Reply,
    /// An answer to a move that takes the place of the message pressed.
    ReplyInPlace,
    Post,
    Edit(MessageId),
    Shrink(MessageId),
    /// A line that is no part of the game.
    Aside,
}

impl Route {
    fn moves_board(self) -> bool {
        matches!(self, Self::Reply | Self::Post)
    }

    fn shows_game(self) -> bool {
        !matches!(self, Self::Shrink(_) | Self::Aside)
    }
}

/// To be sent, and then handed back to [`State::land`].
pub struct Request {
    pub route: Route,
    /// For the message that is to shrink.
    pub edit_token: Option<Arc<dyn EditToken>>,
    outgoing: Arc<Outgoing>,
}

impl Request {
    pub fn screen(&self) -> &Arc<Screen> {
        &self.outgoing.screen
    }
}

/// What a game needs to know about its screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The timed screen appeared at this time.
    Shown(Time),
    /// The game cannot be played on.
    Lost(Undelivered),
}

impl State {
    /// For a game that had this board before a restart. Whatever was said since is unknown, so a
    /// press still changes the board in place, but a move in chat brings a new one.
    pub fn resumed(message: MessageId, remnant: String) -> Self {
        Self {
            board: Some(Board::found(message, remnant)),
            messages_below: PUSHED_OFF - 1,
            ..Self::default()
        }
    }

    pub fn board(&self) -> Option<MessageId> {
        self.board.as_ref().map(|board| board.message)
    }

    pub fn awaits_receipt(&self) -> bool {
        self.timed.is_some()
    }

    /// Whether a screen of the game is on its way.
    pub fn is_showing(&self) -> bool {
        self.under_way.iter().any(|route| route.shows_game())
    }

    pub fn count_message(&mut self) {
        self.messages_below = self.messages_below.saturating_add(1);
    }

    /// Shows a screen that nobody is owed as an answer.
    pub fn queue(&mut self, update: Update) {
        self.newest = Newest::Unsent(Box::new(self.accept(update)));
    }

    /// Shows a screen in answer to a command, or to a press on the message `pressed`.
    pub fn answer(&mut self, update: Update, pressed: Option<MessageId>) -> Request {
        if let Some(menu) = pressed.filter(|_| self.board.is_none() && !self.is_showing()) {
            self.board = Some(Board::found(menu, small(&update.screen.title)));
        }
        let update = self.accept(update);
        let outgoing = self.freeze(update);
        let in_place = pressed.is_some() && pressed >= self.board() && self.board_can_stay();
        let route = if in_place {
            Route::ReplyInPlace
        } else {
            Route::Reply
        };
        self.send(route, outgoing)
    }

    /// `None` if the aside could hold the game up.
    pub fn post_aside(&mut self, screen: Screen) -> Option<Request> {
        if self.is_showing() || self.under_way.contains(&Route::Aside) {
            return None;
        }
        self.count_message();
        Some(self.send(Route::Aside, Outgoing::unnumbered(screen)))
    }

    /// What to send to the channel now. Ask after each [`Self::queue`] and [`Self::land`].
    pub fn next_request(&mut self) -> Option<Request> {
        if self.is_showing() {
            return None;
        }
        let outgoing = match std::mem::take(&mut self.newest) {
            Newest::Unsent(update) => self.freeze(*update),
            Newest::Sent { outgoing, outages } if !self.is_on_board(&outgoing) => {
                let again = Arc::clone(&outgoing);
                self.newest = Newest::Sent { outgoing, outages };
                again
            }
            Newest::Sent { .. } | Newest::Settled => return self.shrink(),
        };
        let in_place = outgoing.placement == Placement::Board && self.board_can_stay();
        let board = self.board().filter(|_| in_place);
        Some(self.send(board.map_or(Route::Post, Route::Edit), outgoing))
    }

    pub fn land(&mut self, request: Request, delivery: Delivery) -> Option<Notice> {
        let route = request.route;
        if let Some(index) = self.under_way.iter().position(|&other| other == route) {
            self.under_way.swap_remove(index);
        }
        match (route, delivery) {
            (_, Ok(receipt)) if route.shows_game() => self.appeared(&request.outgoing, receipt),
            (Route::Edit(gone), Err(Undelivered::MessageGone | Undelivered::Archived)) => {
                self.board.take_if(|board| board.message == gone);
                None
            }
            (Route::Post | Route::Edit(_), Err(why)) => self.failed(&request.outgoing, why),
            (Route::Shrink(_), Err(Undelivered::ChannelLost | Undelivered::DmsClosed)) => {
                self.left_behind.clear();
                None
            }
            // What a reply failed to show is not on the board, so it goes to the channel next.
            _ => None,
        }
    }

    /// Numbers an update, which takes over from any that is unsent.
    fn accept(&mut self, update: Update) -> Update {
        self.serial += 1;
        if update.placement == Placement::Timed {
            self.timed = Some(self.serial);
        }
        match std::mem::take(&mut self.newest) {
            Newest::Unsent(unsent) => update.supersede(*unsent),
            Newest::Sent { .. } | Newest::Settled => update,
        }
    }

    fn freeze(&mut self, mut update: Update) -> Arc<Outgoing> {
        let outgoing = Arc::new(Outgoing {
            serial: self.serial,
            placement: update.placement,
            remnant: update.take_remnant(),
            screen: Arc::new(update.into_screen()),
        });
        self.newest = Newest::Sent {
            outgoing: Arc::clone(&outgoing),
            outages: 0,
        };
        outgoing
    }

    fn send(&mut self, route: Route, outgoing: Arc<Outgoing>) -> Request {
        if route.moves_board() {
            self.messages_below = 0;
        }
        self.under_way.push(route);
        Request {
            route,
            edit_token: None,
            outgoing,
        }
    }

    /// Whether the next screen may be an edit of the board. It may not if it starts a clock, since
    /// an edit has no id to time from, or if the board has files, which an edit would drop.
    fn board_can_stay(&self) -> bool {
        let is_moving = self.under_way.iter().any(|route| route.moves_board());
        let remnant = self.board.as_ref().and_then(|board| board.remnant.as_ref());
        let has_files = remnant.is_some_and(|remnant| !remnant.files.is_empty());
        self.messages_below < PUSHED_OFF && !is_moving && self.timed.is_none() && !has_files
    }

    fn is_on_board(&self, outgoing: &Outgoing) -> bool {
        let board = self.board.as_ref();
        board.is_some_and(|board| board.shows == outgoing.serial)
    }

    fn appeared(&mut self, outgoing: &Outgoing, receipt: Receipt) -> Option<Notice> {
        let Receipt { message, at, .. } = receipt;
        self.left_behind.retain(|old| old.message != message);
        let edited = self.board.take_if(|board| board.message == message);
        let remnant = match (&edited, &outgoing.remnant) {
            (Some(board), Some(new)) if new.answers_move => &board.remnant,
            (_, new) => new,
        };
        let landed = Board {
            message,
            shows: outgoing.serial,
            remnant: remnant.clone(),
            edit_token: receipt
                .edit_token
                .or(edited.and_then(|board| board.edit_token)),
        };
        let passed = match self.board() {
            Some(board) if board > message => Some(landed),
            _ => self.board.replace(landed),
        };
        let has_room = self.left_behind.len() < MAX_LEFT_BEHIND;
        self.left_behind
            .extend(passed.filter(|old| has_room && old.remnant.is_some()));
        let started = self.timed.take_if(|timed| *timed <= outgoing.serial);
        started.map(|_| Notice::Shown(at))
    }

    /// A timed game is lost with its prompt. Any other is shown again at its next move.
    fn failed(&mut self, outgoing: &Outgoing, why: Undelivered) -> Option<Notice> {
        if matches!(why, Undelivered::ChannelLost | Undelivered::DmsClosed) {
            self.newest = Newest::Settled;
            self.timed = None;
            self.left_behind.clear();
            return Some(Notice::Lost(why));
        }
        match &mut self.newest {
            Newest::Sent { outages, .. } if outgoing.serial == self.serial => {
                if why == Undelivered::Outage && *outages < MAX_OUTAGES {
                    *outages += 1;
                    return None;
                }
                self.newest = Newest::Settled;
                self.timed.take().map(|_| Notice::Lost(why))
            }
            _ => None,
        }
    }

    /// One at a time, so that the game's own edits never queue behind many.
    fn shrink(&mut self) -> Option<Request> {
        if !self.under_way.is_empty() {
            return None;
        }
        let old = self.left_behind.pop_front()?;
        let Remnant { line, files, .. } = old.remnant?;
        let outgoing = Outgoing::unnumbered(Screen::untitled(line).with_files(files));
        Some(Request {
            edit_token: old.edit_token,
            ..self.send(Route::Shrink(old.message), outgoing)
        })
    }
}

impl Board {
    /// A message that was there before any of the game's screens.
    fn found(message: MessageId, line: String) -> Self {
        Self {
            message,
            shows: 0,
            remnant: Some(Remnant {
                line,
                files: Vec::new(),
                answers_move: false,
            }),
            edit_token: None,
        }
    }
}

impl Outgoing {
    /// An aside or a shrunken board, which has no place in the game's count of screens.
    fn unnumbered(screen: Screen) -> Arc<Self> {
        Arc::new(Self {
            serial: 0,
            screen: Arc::new(screen),
            placement: Placement::Turn,
            remnant: None,
        })
    }
}

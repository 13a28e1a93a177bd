//! The outbox's state against a channel in which requests land in any order, or fail.

use std::sync::Arc;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::state::{Notice, Request, Route, State};
use crate::front::{Delivery, Receipt, Undelivered};
use crate::model::{MessageId, Time};
use crate::render::{Screen, Tone};
use crate::session::{Placement, Update};

#[derive(Default)]
struct Channel {
    state: State,
    /// By id. `None` is a deleted message.
    messages: Vec<Option<Arc<Screen>>>,
    /// Each with the message that was pressed for it.
    under_way: Vec<(Request, Option<MessageId>)>,
    routes: Vec<Route>,
    notices: Vec<Notice>,
    screens: u32,
}

impl Channel {
    fn update(&mut self, placement: Placement) -> Update {
        self.screens += 1;
        let screen = Screen::new(Tone::Neutral, "Game".into(), self.screens.to_string());
        placement.of(screen).leaving("gone".into())
    }

    fn chat(&mut self, placement: Placement) {
        self.state.count_message();
        let update = self.update(placement);
        self.state.queue(update);
        self.send_next();
    }

    fn interact(&mut self, placement: Placement, pressed: Option<MessageId>) {
        let update = self.update(placement);
        let request = self.state.answer(update, pressed);
        self.under_way.push((request, pressed));
    }

    fn send_next(&mut self) {
        let request = self.state.next_request();
        self.under_way.extend(request.map(|sent| (sent, None)));
    }

    fn land(&mut self, index: usize, fails: bool) {
        let (request, pressed) = self.under_way.remove(index);
        let delivery = match request.route {
            Route::Shrink(old) => self.show(Some(old), &request),
            _ if fails => Err(Undelivered::Outage),
            Route::Reply | Route::Post | Route::Aside => self.show(None, &request),
            Route::ReplyInPlace => self.show(pressed, &request),
            Route::Edit(board) => self.show(Some(board), &request),
        };
        self.routes.push(request.route);
        self.notices.extend(self.state.land(request, delivery));
        self.send_next();
    }

    fn show(&mut self, replaced: Option<MessageId>, request: &Request) -> Delivery {
        let screen = Arc::clone(request.screen());
        let message = replaced.unwrap_or(MessageId(self.messages.len() as i64));
        match self.messages.get_mut(message.0 as usize) {
            Some(Some(old)) => *old = screen,
            Some(None) => return Err(Undelivered::MessageGone),
            None => self.messages.push(Some(screen)),
        }
        let at = Time(message.0);
        Ok(Receipt {
            message,
            at,
            edit_token: None,
        })
    }

    /// Lands everything, and gives the routes that were taken since the last call.
    fn settle(&mut self) -> Vec<Route> {
        while !self.under_way.is_empty() {
            self.land(0, false);
        }
        std::mem::take(&mut self.routes)
    }

    /// The messages that still show a screen of the game, and the number of each screen.
    fn boards(&self) -> Vec<(MessageId, u32)> {
        let number = |(id, screen): (i64, &Option<Arc<Screen>>)| {
            Some((MessageId(id), screen.as_ref()?.body.parse().ok()?))
        };
        (0..).zip(&self.messages).filter_map(number).collect()
    }

    fn step(&mut self, rng: &mut StdRng) {
        let placements = [Placement::Board, Placement::Turn, Placement::Timed];
        let placement = placements[rng.random_range(0..5_usize).saturating_sub(2)];
        let pressed = self.boards().choose(rng).map(|&(message, _)| message);
        match rng.random_range(0..20) {
            0..3 => self.chat(placement),
            3..5 => self.interact(placement, None),
            5..8 => self.interact(placement, pressed),
            8 => self.state.count_message(),
            9 => {
                let aside = self.state.post_aside(Screen::untitled("hm".into()));
                self.under_way.extend(aside.map(|sent| (sent, None)));
            }
            10 => pressed.map_or((), |message| self.messages[message.0 as usize] = None),
            _ if self.under_way.is_empty() => {}
            _ => self.land(
                rng.random_range(0..self.under_way.len()),
                rng.random_bool(0.2),
            ),
        }
    }
}

#[test]
fn whatever_happens_one_board_is_left_and_it_shows_the_newest_screen() {
    for seed in 0..3000 {
        let mut channel = Channel::default();
        let mut rng = StdRng::seed_from_u64(seed);
        for _ in 0..rng.random_range(0..60) {
            channel.step(&mut rng);
            let is_to_channel =
                |(sent, _): &&(Request, _)| matches!(sent.route, Route::Post | Route::Edit(_));
            assert!(channel.under_way.iter().filter(is_to_channel).count() <= 1);
        }
        // A deletion is noticed only at the next screen.
        channel.chat(Placement::Board);
        channel.settle();
        let board = channel.state.board().unwrap();
        assert_eq!(channel.boards(), [(board, channel.screens)], "seed {seed}");
        assert!(!channel.state.awaits_receipt(), "seed {seed}");
        let is_shown = |notice: &Notice| matches!(notice, Notice::Shown(_));
        assert!(channel.notices.iter().all(is_shown), "seed {seed}");
    }
}

#[test]
fn a_press_takes_one_request_and_a_command_shrinks_the_board_that_it_leaves() {
    let mut channel = Channel::default();
    channel.interact(Placement::Board, None);
    assert_eq!(channel.settle(), [Route::Reply]);
    for placement in [Placement::Board, Placement::Turn] {
        channel.interact(placement, Some(MessageId(0)));
        assert_eq!(channel.settle(), [Route::ReplyInPlace]);
    }
    channel.interact(Placement::Board, None);
    assert_eq!(
        channel.settle(),
        [Route::Reply, Route::Shrink(MessageId(0))]
    );
}

#[test]
fn a_clock_starts_at_a_new_message_even_if_its_own_screen_was_lost() {
    let mut channel = Channel::default();
    channel.interact(Placement::Board, None);
    channel.settle();
    channel.interact(Placement::Timed, Some(MessageId(0)));
    channel.chat(Placement::Board);
    channel.land(0, true);
    channel.settle();
    assert_eq!(channel.notices, [Notice::Shown(Time(1))]);
}

#[test]
fn a_timed_game_is_lost_once_an_outage_has_gone_on_too_long() {
    let mut channel = Channel::default();
    channel.chat(Placement::Timed);
    while !channel.under_way.is_empty() {
        channel.land(0, true);
    }
    assert_eq!(channel.routes.len(), 21);
    assert_eq!(channel.notices, [Notice::Lost(Undelivered::Outage)]);
}

//! Days of random moves, stops, time-outs, deletions and restarts over many channels, from one
//! seed, beside classes, Learn and the daily word. Every form and release is sent twice at once.
//!
//! `WORDHALL_MOVES` lengthens the run, and `WORDHALL_SEED` changes or repeats it.

mod learners;
mod school;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tokio::task::JoinHandle;

use super::room::{Message, dm_of};
use super::stage::{HERE, Stage, person};
use crate::feature::play::GameMove;
use crate::front::Response;
use crate::game::Leaderboard;
use crate::model::{ChannelId, GameId, Place, Player, Space};
use crate::render::Input;
use learners::Learners;
use school::School;

const CHANNELS: i64 = 24;
const NIGHT: Duration = Duration::from_hours(11);
const PLAYERS: [&str; 6] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Teacher"];
const COMMANDS: [&str; 13] = [
    "/hangman",
    "/hangman",
    "/hangman player2:Bob",
    "/guess",
    "/type difficulty:easy",
    "/type difficulty:easy mode:sprint seconds:10",
    "/type difficulty:easy mode:race seconds:10",
    "/quiz deck:week1",
    "/quiz deck:live",
    "/quiz deck:week1 mode:race",
    "/class live deck:live choices:true",
    "/stop",
    "/stop",
];
const TEXTS: [&str; 16] = [
    "a",
    "b",
    "n",
    "e",
    "q",
    "x",
    "z",
    "7",
    "banana",
    "orange",
    "plum",
    "plum",
    "book",
    "bookshelf",
    "cat",
    "hi all!",
];

const ENDINGS: [&str; 6] = [
    "so the game has ended",
    "[Play again]",
    "round is over",
    "declined",
    "no word in time",
    "was cancelled",
];

/// What the screens have said, to hold against each other and the database.
#[derive(Default)]
struct Ledger {
    running: HashMap<ChannelId, GameId>,
    ended: HashSet<GameId>,
    /// For the message of a failure.
    last_screens: HashMap<ChannelId, String>,
    hangman_points: HashMap<String, i64>,
    /// Their titles, which have the date.
    morning_posts: Vec<String>,
}

impl Ledger {
    fn read(&mut self, message: &Message) {
        // A private quiz leaves its channel free.
        if message.only_for.is_some() {
            return;
        }
        let text = message.text();
        if text.contains("Yesterday's word was") {
            let title = &message.screen.title;
            assert_ne!(self.morning_posts.last(), Some(title), "a second post");
            self.morning_posts.push(title.clone());
        }
        let game = message
            .screen
            .buttons()
            .find_map(|button| Some(button.control.read::<GameMove>()?.game));
        if let Some(game) = game {
            assert!(
                !self.ended.contains(&game),
                "a game went on after its end:\n{text}"
            );
            let running = self.running.entry(message.channel).or_insert(game);
            let last = self.last_screens.get(&message.channel);
            assert_eq!(*running, game, "a channel has two games:\n{last:?}\n{text}");
        }
        if ENDINGS.iter().any(|ending| text.contains(ending)) {
            let game = self.running.remove(&message.channel);
            self.ended
                .insert(game.unwrap_or_else(|| panic!("a game ended twice:\n{text}")));
            if message.screen.title.starts_with("Hangman") {
                self.count_points(&text);
            }
        }
        self.last_screens.insert(message.channel, text);
    }

    fn count_points(&mut self, result: &str) {
        for line in result.lines() {
            if let [_, name, "·", points, "point" | "points"] =
                line.split(' ').collect::<Vec<_>>()[..]
            {
                *self.hangman_points.entry(name.into()).or_default() +=
                    points.parse::<i64>().unwrap();
            }
        }
    }
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Anything that a person might do in the current channel. It does not wait for the answer.
fn act(stage: &Stage, player: &Player, rng: &mut StdRng) -> Option<JoinHandle<Response>> {
    let text = *TEXTS.choose(rng).unwrap();
    match rng.random_range(0..100) {
        0..14 => return Some(stage.command(player, COMMANDS.choose(rng).unwrap())),
        14..50 => stage.chat(player, stage.place, text),
        50..68 => return Some(stage.command(player, &format!("/guess text:{text}"))),
        68..96 => {
            let mut state = stage.room.state();
            let messages = state
                .channels
                .entry(stage.place.channel)
                .or_default()
                .iter()
                .rev();
            let age = if rng.random_bool(0.9) {
                0
            } else {
                rng.random_range(1..5)
            };
            let message = messages
                .filter(|message| !message.screen.rows.is_empty())
                .nth(age)?
                .clone();
            drop(state);
            // An exam that nobody releases would seal the quizzes' cards for the rest of the run.
            let buttons = message.screen.buttons().filter(|it| it.label != "Exam");
            let buttons = Vec::from_iter(buttons);
            let button = buttons.choose(rng)?;
            return Some(stage.press(
                player,
                &button.control,
                Input::Pressed(button.label.clone()),
                Some(&message),
            ));
        }
        96..99 => stage.chat(
            player,
            Place {
                channel: dm_of(player.id),
                guild: None,
            },
            text,
        ),
        _ => drop(stage.room.state().channels.remove(&stage.place.channel)),
    }
    None
}

#[tokio::test]
async fn every_game_ends_once_every_channel_is_freed_and_the_points_add_up() {
    let moves = setting("WORDHALL_MOVES", 5000);
    let seed = setting("WORDHALL_SEED", 1);
    println!("WORDHALL_SEED={seed}");
    let mut rng = StdRng::seed_from_u64(seed);
    let mut stage = Stage::on(tempfile::tempdir().unwrap(), "banana:a fruit", seed).await;
    stage
        .play("Teacher: /deck add file:week1.txt\nTeacher: /deck add file:week1.txt name:live")
        .await;
    stage.sends_twice = true;
    let mut school = School::open(&mut stage).await;
    let mut learners = Learners::open(&mut stage).await;
    let players = PLAYERS.map(person);
    let mut ledger = Ledger::default();
    let mut read_screens = |stage: &Stage| {
        let journal = stage.room.state().journal.replace(Vec::new());
        journal
            .iter()
            .flatten()
            .for_each(|shown| ledger.read(shown));
    };

    read_screens(&stage);
    let first_day = school::day(&stage);
    let began = std::time::Instant::now();
    let mut made = 0;
    let mut reported = 0;
    while made < moves {
        // A burst arrives before the bot has dealt with any of it.
        let mut answers = Vec::new();
        for _ in 0..rng.random_range(1..40) {
            stage.place.channel = ChannelId(100 + rng.random_range(0..CHANNELS));
            answers.extend(act(&stage, players.choose(&mut rng).unwrap(), &mut rng));
            made += 1;
        }
        for answer in answers {
            answer.await.unwrap();
        }
        stage.settle().await;
        match rng.random_range(0..200) {
            0 => stage.restart().await,
            1..4 => stage.wait(NIGHT).await,
            4..6 => stage.restart_after(NIGHT).await,
            6..9 => {
                stage
                    .wait(Duration::from_secs(rng.random_range(100..400)))
                    .await
            }
            _ => {
                stage
                    .wait(Duration::from_millis(rng.random_range(0..1000)))
                    .await
            }
        }
        school.step(&mut stage, &mut rng).await;
        learners.step(&mut stage, &mut rng).await;
        read_screens(&stage);
        if made >= reported + moves / 20 {
            reported = made;
            println!("{made} moves in {:.0?}", began.elapsed());
        }
    }
    stage.wait(Duration::from_mins(6)).await;
    read_screens(&stage);

    let games = ledger.ended.len();
    let reports = school.reports;
    let goes = school.daily_goes();
    let days = school::day(&stage) - first_day;
    let mornings = ledger.morning_posts.len();
    println!("{made} moves, {games} games, {reports} class tests, {goes} daily goes, {days} days");
    // The last day's post may still be ahead.
    assert!(
        days > 0 && (days - 1..=days).contains(&(mornings as i64)),
        "{mornings} posts"
    );
    println!(
        "{} Learn forms, {} mastery homeworks",
        learners.forms, learners.reports
    );
    assert!(reports > 0 && goes > 0 && learners.forms > 0 && learners.reports > 0);
    assert!(ledger.ended.len() as u64 > moves / 50);
    assert_eq!(ledger.running, HashMap::new());
    assert_eq!(stage.app.services().tasks.len(), 0);
    for player in &players {
        let stats = stage
            .app
            .services()
            .store
            .stats(Space(HERE.channel.0), player.id)
            .await
            .unwrap();
        let stored = stats
            .totals
            .iter()
            .find(|totals| totals.board == Leaderboard::Hangman);
        assert_eq!(
            stored.map(|totals| totals.sum),
            ledger.hangman_points.get(&player.name).copied()
        );
    }
    for channel in 0..CHANNELS {
        stage.place.channel = ChannelId(100 + channel);
        stage.play("Ann: /guess\n> secret word").await;
    }
}

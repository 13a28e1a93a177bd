//! A bot with a game of hangman in each of many channels, and what moves in them cost it.

use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::meter;
use crate::support::discord::Traffic;
use crate::support::{Person, Stage};

/// No letter repeats, so each one is a move that changes the board.
pub const WORD: &str = "uncopyrightable";

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Button,
    Command,
    Chat,
}

pub struct Arcade {
    stage: Stage,
    players: Vec<Person>,
    /// What its players guess, round by round.
    letters: &'static str,
    /// Where the current measurement began.
    cpu_before: Duration,
    traffic_before: Traffic,
    waits: Vec<Duration>,
}

/// CPU time and requests are for one move.
pub struct Cost {
    pub cpu: Duration,
    pub median_wait: Duration,
    pub longest_wait: Duration,
    pub resident_mib: f64,
    pub private_mib: f64,
    pub requests: f64,
    pub global_requests: f64,
    pub rate_limited: usize,
}

impl Arcade {
    pub async fn wordhall(games: usize) -> Self {
        Self::open(Stage::with_word(WORD).await, WORD, games).await
    }

    /// The first of `messages` must offer the first letter of [`WORD`], which is all that its
    /// players guess.
    pub async fn bare_bot(program: &Path, messages: &[&Value], games: usize) -> Self {
        let mut stage = Stage::offline();
        stage
            .start_with(
                stage
                    .host
                    .command(program)
                    .args(messages.iter().map(ToString::to_string)),
            )
            .await;
        Self::open(stage, &WORD[..1], games).await
    }

    async fn open(stage: Stage, letters: &'static str, games: usize) -> Self {
        let player = |number| stage.member_elsewhere(&format!("Player {number}"));
        let mut arcade = Self {
            players: (0..games).map(player).collect(),
            stage,
            letters,
            cpu_before: Duration::ZERO,
            traffic_before: Traffic::default(),
            waits: Vec::new(),
        };
        arcade.start_games().await;
        arcade
    }

    pub async fn start_games(&mut self) {
        for player in &mut self.players {
            player.runs("/hangman").await;
            player.gets_a_reply().await;
        }
    }

    /// The message that the first player has just been shown, in the form that a bot sends it.
    pub async fn board(&self) -> Value {
        let screen = self.players[0].gets_a_reply().await;
        self.stage.discord.read(|world| {
            let board = &world.messages[&screen.message];
            json!({"content": board.content, "embeds": board.embeds, "components": board.rows})
        })
    }

    /// Makes a move in one game.
    pub async fn play(&mut self, game: usize, round: usize, way: Way) {
        let letter = self.letter(round);
        self.waits
            .push(guess(&mut self.players[game], letter, way).await);
    }

    /// Makes a move in every game in the same instant.
    pub async fn play_all(&mut self, round: usize, way: Way) {
        let letter = self.letter(round);
        let moves = self
            .players
            .iter_mut()
            .map(|player| guess(player, letter, way));
        self.waits.extend(join_all(moves).await);
    }

    fn letter(&self, round: usize) -> &'static str {
        &self.letters[round % self.letters.len()..][..1]
    }

    /// The cost since the last call.
    pub async fn take_cost(&mut self) -> Cost {
        // Whatever the bot still has to do for these moves belongs to them.
        sleep(Duration::from_secs(1)).await;
        let cpu = meter::cpu_time(self.stage.bot());
        let traffic = self.stage.discord.read(|world| world.traffic);
        let moves = self.waits.len() as f64;
        let cost = Cost {
            cpu: (cpu - self.cpu_before).div_f64(moves),
            median_wait: meter::median(&self.waits),
            longest_wait: meter::longest(&self.waits),
            resident_mib: meter::resident_mib(self.stage.bot()),
            private_mib: meter::private_mib(self.stage.bot()),
            requests: (traffic.requests - self.traffic_before.requests) as f64 / moves,
            global_requests: (traffic.global - self.traffic_before.global) as f64 / moves,
            rate_limited: traffic.rate_limited - self.traffic_before.rate_limited,
        };
        (self.cpu_before, self.traffic_before) = (cpu, traffic);
        self.waits.clear();
        cost
    }
}

/// Returns how long the new board took to appear.
async fn guess(player: &mut Person, letter: &str, way: Way) -> Duration {
    match way {
        Way::Button => player.presses(letter).await,
        Way::Command => player.runs(&format!("/guess text:{letter}")).await,
        Way::Chat => player.says(letter),
    }
    let board = player.gets_a_reply().await;
    player.waited_for(&board)
}

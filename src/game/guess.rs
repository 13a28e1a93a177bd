//! The secret-word game: a letter shows where it alone occurs, and every guess is counted.

use std::iter;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::secret::{Guess, Secret};
use super::tried::{Effect, Tried};
use super::{GameScore, Input, Leaderboard, Lineup, Move, Played, Rules, Stop};
use crate::model::{Player, Refusal, UserId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guessing {
    pub secret: Secret,
    /// A deck's prompt, shown from the start.
    pub clue: Option<String>,
    pub guesses: u32,
    #[serde(default)]
    pub tried: Tried,
    /// Only the starter guesses.
    #[serde(default)]
    pub solo: bool,
    starter: UserId,
    guessers: Lineup<()>,
    /// Those who joined with a wrong letter in chat, which was not counted.
    #[serde(default)]
    spared: Vec<UserId>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Ending {
    Won(UserId),
    GivenUp,
    /// Ended by someone or something else, which must not spoil the guesser's average.
    Cut,
}

#[derive(Debug)]
pub enum Event {
    Tried(Player, Guess),
    /// A newcomer's first letter in chat was wrong, and was not counted.
    Spared(Player, String),
    Won(Player),
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    Lucky,
    Amazing,
    ReallyGood,
    Ok,
    PrettyBad,
    NotYourGame,
}

impl Rating {
    /// Each rating's numbers of guesses, best first.
    pub const BANDS: [(Self, RangeInclusive<u32>); 6] = [
        (Self::Lucky, 1..=1),
        (Self::Amazing, 2..=4),
        (Self::ReallyGood, 5..=9),
        (Self::Ok, 10..=14),
        (Self::PrettyBad, 15..=19),
        (Self::NotYourGame, 20..=u32::MAX),
    ];

    pub fn of(guesses: u32) -> Self {
        let mut bands = Self::BANDS.into_iter();
        let found = bands.find(|(_, band)| guesses <= *band.end());
        found.map_or(Self::NotYourGame, |(rating, _)| rating)
    }
}

impl Guessing {
    pub fn new(secret: Secret, clue: Option<String>, starter: UserId) -> Self {
        Self {
            clue: clue.filter(|clue| !secret.is_spelled_in(clue)),
            secret,
            guesses: 0,
            tried: Tried::default(),
            solo: false,
            starter,
            guessers: Lineup::new(),
            spared: Vec::new(),
            ending: None,
        }
    }

    pub fn is_playing(&self, user: UserId) -> bool {
        user == self.starter || self.guessers.get(user).is_some() || self.spared.contains(&user)
    }

    /// Whether more than one person has had a hand in the game.
    pub fn is_shared(&self) -> bool {
        self.guessers.iter().len() > 1 || !self.spared.is_empty()
    }

    pub fn check_may_guess(&self, user: UserId) -> Result<(), Refusal> {
        if self.solo && user != self.starter {
            return Err(Refusal::SoloGame);
        }
        Ok(())
    }

    /// Whether the count of guesses is one player's own.
    pub fn is_fair(&self) -> bool {
        !self.is_shared() && self.ending != Some(Ending::Cut)
    }

    /// Whether a message in chat that is not the word was meant as a guess.
    fn is_attempt(&self, user: UserId, guess: &Guess) -> bool {
        match guess {
            Guess::Letter(_) => self.is_playing(user) || self.secret.could_match(guess),
            Guess::Word(word) => self.is_playing(user) && self.secret.fits(word, iter::empty()),
        }
    }
}

impl Rules for Guessing {
    type Event = Event;

    fn play(&mut self, Move { player, input, .. }: Move<'_>) -> Played<Event> {
        let (Input::Chat(text) | Input::Text(text)) = input else {
            return Err(Refusal::Stale);
        };
        if let Err(refusal) = self.check_may_guess(player.id) {
            return input.turn_down(refusal);
        }
        // A bystander's `F` or `W` may be only a cheer.
        let is_newcomer = input.is_chat() && !self.is_playing(player.id);
        let event = match self.secret.read_guess(text) {
            Some(Guess::Word(word)) if self.secret.is(&word) => {
                self.ending = Some(Ending::Won(player.id));
                Event::Won(player.clone())
            }
            Some(guess) if input.is_chat() && !self.is_attempt(player.id, &guess) => {
                return Ok(None);
            }
            Some(guess) if !self.secret.could_match(&guess) => return Err(Refusal::OtherScript),
            Some(guess) => match (self.tried.note(&self.secret, &guess), guess) {
                (Effect::Repeated, _) if is_newcomer => return Ok(None),
                (Effect::Wrong, Guess::Letter(letter)) if is_newcomer => {
                    self.spared.push(player.id);
                    return Ok(Some(Event::Spared(player.clone(), letter)));
                }
                (_, guess) => Event::Tried(player.clone(), guess),
            },
            None if self.is_playing(player.id) && Guess::is_slip(text) => {
                return Err(Refusal::NotLetters);
            }
            None => return input.turn_down(Refusal::NotLetters),
        };
        self.guessers.enter(player);
        self.guesses = self.guesses.saturating_add(1);
        Ok(Some(event))
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.ending = Some(match why {
            Stop::By(user) if self.guessers.get(user).is_some() => Ending::GivenUp,
            Stop::Abandoned => Ending::GivenUp,
            Stop::By(_) | Stop::Interrupted => Ending::Cut,
        });
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn outcome(&self) -> Vec<GameScore> {
        let score = |(player, ()): (&Player, &())| GameScore {
            won: self.ending == Some(Ending::Won(player.id)),
            fair: self.is_fair(),
            ..GameScore::new(player, Leaderboard::Guess, self.guesses)
        };
        self.guessers.iter().map(score).collect()
    }
}

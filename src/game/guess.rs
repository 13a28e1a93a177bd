//! The secret-word game: a letter shows where it alone occurs, and every guess is counted.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::secret::{Guess, Secret, letters};
use super::{GameScore, Input, Leaderboard, Lineup, Move, Outcome, Played, Rules, Stop};
use crate::model::{Player, Refusal, UserId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guessing {
    pub secret: Secret,
    /// A deck's prompt, shown from the start.
    pub clue: Option<String>,
    pub guesses: u32,
    /// Only the starter guesses.
    #[serde(default)]
    pub solo: bool,
    starter: UserId,
    guessers: Lineup<()>,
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
            secret,
            clue,
            guesses: 0,
            solo: false,
            starter,
            guessers: Lineup::new(),
            ending: None,
        }
    }

    pub fn is_playing(&self, user: UserId) -> bool {
        user == self.starter || self.guessers.get(user).is_some()
    }

    pub fn check_may_guess(&self, user: UserId) -> Result<(), Refusal> {
        if self.solo && user != self.starter {
            return Err(Refusal::SoloGame);
        }
        Ok(())
    }

    /// Whether the count of guesses is one player's own.
    pub fn is_fair(&self) -> bool {
        self.guessers.iter().len() == 1 && self.ending != Some(Ending::Cut)
    }

    /// Whether a message in chat that is not the word was meant as a guess.
    fn is_attempt(&self, user: UserId, guess: &Guess) -> bool {
        match guess {
            Guess::Letter(letter) => self.is_playing(user) || self.secret.has(letter),
            Guess::Word(word) => {
                let same_shape = letters(word).count() == self.secret.length()
                    && word.contains(' ') == self.secret.text().contains(' ');
                self.is_playing(user) && same_shape
            }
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
        let event = match self.secret.read_guess(text) {
            Some(Guess::Word(word)) if self.secret.is(&word) => {
                self.ending = Some(Ending::Won(player.id));
                Event::Won(player.clone())
            }
            Some(guess) if input.is_chat() && !self.is_attempt(player.id, &guess) => {
                return Ok(None);
            }
            Some(guess) if !self.secret.could_match(&guess) => return Err(Refusal::OtherScript),
            Some(guess) => Event::Tried(player.clone(), guess),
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

    fn outcome(&self) -> Outcome {
        let score = |(player, ()): (&Player, &())| GameScore {
            won: self.ending == Some(Ending::Won(player.id)),
            fair: self.is_fair(),
            ..GameScore::new(player, Leaderboard::Guess, self.guesses)
        };
        self.guessers.iter().map(score).collect()
    }
}

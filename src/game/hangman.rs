//! Hangman: the channel shares six lives.

use serde::{Deserialize, Serialize};

use super::secret::{Guess, Secret};
use super::tried::{Effect, Tried};
use super::{Act, GameScore, Input, Leaderboard, Lineup, Move, Placing, Played, Rules, Stop};
use crate::model::language::Language;
use crate::model::{Player, Refusal, UserId};
use crate::wordlist::Word;

pub const LIVES: u32 = 6;
const FINISHER_POINTS: u32 = 5;
/// A guest sits out after this many misses, so that nobody can spoil a game alone.
const GUEST_MISSES: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hangman {
    pub secret: Secret,
    pub hint: Option<String>,
    pub hint_shown: bool,
    #[serde(default)]
    pub hint_taker: Option<Player>,
    /// Only the starter guesses.
    #[serde(default)]
    pub solo: bool,
    pub setter: Option<Player>,
    #[serde(flatten)]
    pub tried: Tried,
    pub lives: u32,
    pub winner: Option<Player>,
    starter: UserId,
    players: Lineup<Tally>,
    stopped: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Tally {
    points: u32,
    misses: u32,
}

#[derive(Debug)]
pub enum Event {
    Guessed(Player, Guess, Effect),
    /// A newcomer's first letter in chat was wrong, and cost nothing.
    Spared(Player, String),
    Hinted(Player),
    WordChanged,
    Stopped(Stop),
}

impl Hangman {
    /// A hint that spells the word is left out.
    pub fn new(word: &Word, language: Language, starter: UserId) -> Result<Self, Refusal> {
        let secret = Secret::new(&word.text)?.in_language(language);
        Ok(Self {
            hint: word.hint.clone().filter(|hint| !secret.is_spelled_in(hint)),
            secret,
            hint_shown: false,
            hint_taker: None,
            solo: false,
            setter: None,
            tried: Tried::default(),
            lives: LIVES,
            winner: None,
            starter,
            players: Lineup::new(),
            stopped: false,
        })
    }

    pub fn standings(&self) -> Vec<Placing<'_>> {
        let divisor = if self.hint_shown { 2 } else { 1 };
        self.players
            .ranked_by(|tally| tally.points.div_ceil(divisor))
    }

    pub fn check_may_guess(&self, user: UserId) -> Result<(), Refusal> {
        let setter = self.setter_id();
        if setter == Some(user) {
            return Err(Refusal::SetterCannotGuess);
        }
        if self.solo && user != self.starter {
            return Err(Refusal::SoloGame);
        }
        let is_guest = user != self.starter && setter != Some(self.starter);
        match self.players.get(user) {
            Some(tally) if is_guest && tally.misses >= GUEST_MISSES => Err(Refusal::SittingOut),
            _ => Ok(()),
        }
    }

    pub fn check_may_change_word(&self, user: UserId) -> Result<(), Refusal> {
        if self.setter_id() != Some(user) {
            return Err(Refusal::Stale);
        }
        if !self.tried.is_empty() {
            return Err(Refusal::WordInPlay);
        }
        Ok(())
    }

    /// The setter, if the guessers have run out of lives or one of them has given up.
    pub fn victorious_setter(&self, stop: Option<Stop>) -> Option<&Player> {
        let setter = self.setter.as_ref()?;
        let is_guesser = |user| user != setter.id && self.players.get(user).is_some();
        let gave_up = matches!(stop, Some(Stop::By(user)) if is_guesser(user));
        (self.lives == 0 || gave_up).then_some(setter)
    }

    fn is_playing(&self, user: UserId) -> bool {
        user == self.starter || self.players.get(user).is_some()
    }

    /// Whether a message in chat was not meant as a guess.
    fn is_talk(&self, user: UserId, guess: &Guess) -> bool {
        let Self { secret, tried, .. } = self;
        match guess {
            Guess::Letter(_) => !self.is_playing(user) && !secret.could_match(guess),
            Guess::Word(word) if secret.is(word) => false,
            Guess::Word(word) => tried.found.is_empty() || !secret.fits(word, tried.letters()),
        }
    }

    fn guess(&mut self, player: &Player, text: &str, input: Input<'_>) -> Played<Event> {
        let is_playing = self.is_playing(player.id);
        let guess = match self.secret.read_guess(text) {
            Some(guess) if input.is_chat() && self.is_talk(player.id, &guess) => return Ok(None),
            Some(guess) => guess,
            None if is_playing && Guess::is_slip(text) => return Err(Refusal::NotLetters),
            None => return input.turn_down(Refusal::NotLetters),
        };
        if let Err(refusal) = self.check_may_guess(player.id) {
            return input.turn_down(refusal);
        }
        if !self.secret.could_match(&guess) {
            return Err(Refusal::OtherScript);
        }
        Ok(Some(match (self.tried.note(&self.secret, &guess), guess) {
            // A bystander's `F` or `W` may be only a cheer.
            (Effect::Wrong, Guess::Letter(letter)) if input.is_chat() && !is_playing => {
                self.players.enter(player);
                Event::Spared(player.clone(), letter)
            }
            (effect, guess) => {
                self.score(player, &guess, effect);
                Event::Guessed(player.clone(), guess, effect)
            }
        }))
    }

    fn change_word(&mut self, user: UserId, line: &str) -> Played<Event> {
        self.check_may_change_word(user)?;
        let new = Self::new(&Word::from_line(line), self.secret.language(), self.starter)?;
        *self = Self {
            solo: self.solo,
            setter: self.setter.take(),
            ..new
        };
        Ok(Some(Event::WordChanged))
    }

    fn score(&mut self, player: &Player, guess: &Guess, effect: Effect) {
        let is_letter = matches!(guess, Guess::Letter(_));
        let solved = !is_letter || self.tried.blanks(&self.secret) == 0;
        match effect {
            Effect::Repeated => {}
            Effect::Wrong => {
                self.players.enter(player).misses += 1;
                self.lives -= 1;
            }
            Effect::Right => {
                let tally = self.players.enter(player);
                tally.points += u32::from(is_letter);
                if solved {
                    tally.points += FINISHER_POINTS + self.lives;
                    self.winner = Some(player.clone());
                }
            }
        }
    }

    fn show_hint(&mut self, player: &Player) -> Played<Event> {
        if self.setter_id() != Some(player.id) {
            self.check_may_guess(player.id)?;
            if !self.is_playing(player.id) {
                return Err(Refusal::HintForPlayers);
            }
        }
        if self.hint_shown || self.hint.is_none() {
            return Err(Refusal::HintUsed);
        }
        self.hint_shown = true;
        self.hint_taker = Some(player.clone());
        Ok(Some(Event::Hinted(player.clone())))
    }
}

impl Rules for Hangman {
    type Event = Event;

    fn play(&mut self, Move { player, input, .. }: Move<'_>) -> Played<Event> {
        match input {
            Input::Chat(text) | Input::Text(text) => self.guess(player, text, input),
            Input::NewWord(line) => self.change_word(player.id, line),
            Input::Press(Act::Hint) => self.show_hint(player),
            Input::Press(_) | Input::Choice(..) => Err(Refusal::Stale),
        }
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.stopped = true;
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.stopped || self.lives == 0 || self.winner.is_some()
    }

    fn outcome(&self) -> Vec<GameScore> {
        let winner = self.winner.as_ref().map(|winner| winner.id);
        let score = |placing: Placing<'_>| GameScore {
            won: winner == Some(placing.player.id),
            ..GameScore::new(placing.player, Leaderboard::Hangman, placing.points)
        };
        self.standings().into_iter().map(score).collect()
    }

    fn setter_id(&self) -> Option<UserId> {
        self.setter.as_ref().map(|setter| setter.id)
    }
}

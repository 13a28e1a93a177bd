//! Hangman: the channel shares six lives.

use serde::{Deserialize, Serialize};

use super::secret::{Guess, Secret};
use super::{
    Act, GameScore, Input, Leaderboard, Lineup, Move, Outcome, Placing, Played, Rules, Stop,
};
use crate::model::language::Language;
use crate::model::{Player, Refusal, UserId};
use crate::wordlist::{Blocklist, Word};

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
    pub found: Vec<String>,
    pub missed: Vec<String>,
    pub lives: u32,
    pub winner: Option<Player>,
    wrong_words: Vec<String>,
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
    Hinted(Player),
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Right,
    Wrong,
    Repeated,
}

/// Reads what player 2 sent: `word` or `word: hint`.
pub fn read_set_word(
    text: &str,
    language: Language,
    blocklist: &Blocklist,
) -> Result<(Secret, Option<String>), Refusal> {
    let Word { text, hint } = Word::from_line(text);
    let secret = Secret::new(&text)?.in_language(language);
    let blocked = |text: &String| blocklist.catches_in(language, text);
    if blocked(&text) || hint.as_ref().is_some_and(blocked) {
        return Err(Refusal::WordBlocked);
    }
    Ok((secret, hint))
}

impl Hangman {
    pub fn new(
        secret: Secret,
        hint: Option<String>,
        starter: UserId,
        setter: Option<Player>,
    ) -> Self {
        Self {
            secret,
            hint,
            hint_shown: false,
            hint_taker: None,
            solo: false,
            setter,
            found: Vec::new(),
            missed: Vec::new(),
            lives: LIVES,
            winner: None,
            wrong_words: Vec::new(),
            starter,
            players: Lineup::new(),
            stopped: false,
        }
    }

    pub fn has_tried(&self, letter: &str) -> bool {
        self.found.iter().chain(&self.missed).any(|l| l == letter)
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

    fn is_playing(&self, user: UserId) -> bool {
        user == self.starter || self.players.get(user).is_some()
    }

    fn guess(&mut self, player: &Player, text: &str, input: Input<'_>) -> Played<Event> {
        let is_playing = self.is_playing(player.id);
        let guess = match self.secret.read_guess(text) {
            Some(Guess::Word(word)) if input.is_chat() && !self.secret.is(&word) => {
                return Ok(None);
            }
            // A bystander's `F` or `W` is only chat, unless it is right.
            Some(Guess::Letter(letter))
                if input.is_chat() && !is_playing && !self.would_reveal(&letter) =>
            {
                return Ok(None);
            }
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
        let effect = match &guess {
            Guess::Letter(letter) => self.try_letter(letter),
            Guess::Word(word) => self.try_word(word),
        };
        self.score(player, &guess, effect);
        Ok(Some(Event::Guessed(player.clone(), guess, effect)))
    }

    fn would_reveal(&self, letter: &str) -> bool {
        self.secret.has(letter) && !self.has_tried(letter)
    }

    fn blanks(&self) -> usize {
        self.secret
            .cells(&self.found)
            .filter(Option::is_none)
            .count()
    }

    fn try_letter(&mut self, letter: &str) -> Effect {
        if self.has_tried(letter) {
            return Effect::Repeated;
        }
        if !self.secret.has(letter) {
            self.missed.push(letter.to_owned());
            self.missed.sort();
            return Effect::Wrong;
        }
        let blanks = self.blanks();
        self.found.push(letter.to_owned());
        // An accented letter may have been uncovered already by its plain form.
        if self.blanks() < blanks {
            Effect::Right
        } else {
            Effect::Repeated
        }
    }

    fn try_word(&mut self, word: &str) -> Effect {
        let word = word.to_lowercase();
        if self.secret.is(&word) {
            Effect::Right
        } else if self.wrong_words.contains(&word) {
            Effect::Repeated
        } else {
            self.wrong_words.push(word);
            Effect::Wrong
        }
    }

    fn score(&mut self, player: &Player, guess: &Guess, effect: Effect) {
        let is_letter = matches!(guess, Guess::Letter(_));
        let solved = !is_letter || self.blanks() == 0;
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

    fn outcome(&self) -> Outcome {
        let score = |placing: Placing<'_>| GameScore {
            won: self
                .winner
                .as_ref()
                .is_some_and(|w| w.id == placing.player.id),
            ..GameScore::new(placing.player, Leaderboard::Hangman, placing.points)
        };
        self.standings().into_iter().map(score).collect()
    }

    fn setter_id(&self) -> Option<UserId> {
        self.setter.as_ref().map(|setter| setter.id)
    }
}

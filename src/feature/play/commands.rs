//! The commands that start, play and stop a game.

use super::offers::{OfferDecks, OfferTyping};
use super::start::{start, start_on_file};
use super::{Call, State};
use crate::card::{DeckRef, MAX_ANSWER, QuizOptions};
use crate::command::{Asking, Dispatch, Number, Path, Text, command, playable_decks};
use crate::front::Reply;
use crate::game::{GameOptions, Pace, QuizMode, Setup, TypingMode, Words};
use crate::model::language::Language;
use crate::model::{Difficulty, Player, Refusal, Upload};
use crate::session::Gesture;

command! {
    path: Path::new("hangman");
    pub struct Hangman {
        difficulty: Option<Difficulty>,
        deck: Option<String> => playable_decks,
        player2: Option<Player>,
        language: Option<Language>,
        reverse: bool,
        solo: bool,
    }
}

impl Dispatch<State> for Hangman {
    fn dispatch(self, call: Call, reply: Reply) {
        let options = word_options(self.language, self.reverse, self.solo);
        let setup = words(self.difficulty, self.deck, self.reverse).and_then(|words| {
            match (self.player2, words) {
                (Some(_), Some(Words::Deck(_))) => Err(Refusal::EitherOption("player2", "deck")),
                (Some(setter), _) => Ok(Setup::Duel(setter)),
                (None, words) => Ok(Setup::Hangman(words.unwrap_or_default())),
            }
        });
        match setup {
            Ok(setup) => start(call, setup, options, reply),
            Err(refusal) => reply.refuse(call.lang(), &refusal),
        }
    }
}

command! {
    path: Path::new("guess");
    pub struct Guess {
        text: Option<Text<MAX_ANSWER>>,
        difficulty: Option<Difficulty>,
        deck: Option<String> => playable_decks,
        language: Option<Language>,
        reverse: bool,
        solo: bool,
    }
}

impl Dispatch<State> for Guess {
    fn dispatch(self, call: Call, reply: Reply) {
        let options = word_options(self.language, self.reverse, self.solo);
        match (self.text, words(self.difficulty, self.deck, self.reverse)) {
            (Some(Text(text)), _) => send_to_game(call, Gesture::Text(text), reply),
            (None, Ok(words)) => {
                let setup = Setup::Guess(words.unwrap_or_default());
                start(call, setup, options, reply);
            }
            (None, Err(refusal)) => reply.refuse(call.lang(), &refusal),
        }
    }
}

command! {
    path: Path::new("type");
    pub struct Type {
        difficulty: Option<Difficulty>,
        mode: Option<TypingMode>,
        seconds: Option<Number<2, 120>>,
        deck: Option<String> => playable_decks,
        language: Option<Language>,
        reverse: bool,
    }
}

impl Dispatch<State> for Type {
    fn dispatch(self, call: Call, reply: Reply) {
        let pace = Pace {
            mode: self.mode.unwrap_or_default(),
            seconds: self.seconds.map(u16::from),
        };
        let allowed = pace.mode.allowed_seconds();
        if pace.seconds.is_some_and(|given| !allowed.contains(&given)) {
            return reply.refuse(call.lang(), &Refusal::OutOfRange("seconds", allowed));
        }
        let options = word_options(self.language, self.reverse, false);
        match words(self.difficulty, self.deck, self.reverse) {
            Ok(Some(words)) => start(call, Setup::Typing(words, pace), options, reply),
            Ok(None) => OfferTyping(pace, options).dispatch(call, reply),
            Err(refusal) => reply.refuse(call.lang(), &refusal),
        }
    }
}

command! {
    path: Path::new("quiz");
    pub struct Quiz {
        deck: Option<String> => playable_decks,
        file: Option<Upload>,
        mode: Option<QuizMode>,
        choices: bool,
        listen: bool,
        ..asking: Asking,
    }
}

impl Dispatch<State> for Quiz {
    fn dispatch(self, call: Call, reply: Reply) {
        let mode = self.mode.unwrap_or_default();
        let options = GameOptions {
            in_order: self.asking.shuffle == Some(false),
            ..GameOptions::default()
        };
        let asking = QuizOptions {
            choices: self.choices,
            listen: self.listen,
            ..self.asking.quiz_options()
        };
        match (self.deck, self.file) {
            (Some(_), Some(_)) => reply.refuse(call.lang(), &Refusal::EitherOption("deck", "file")),
            (Some(name), None) => match self.asking.deck(call.lang(), DeckRef::Named(name)) {
                Ok(deck) => start(call, Setup::Quiz(deck, mode, asking), options, reply),
                Err(refusal) => reply.refuse(call.lang(), &refusal),
            },
            (None, _) if self.asking.cards.is_some() => {
                reply.refuse(call.lang(), &Refusal::MissingOption("deck"))
            }
            (None, Some(upload)) => start_on_file(call, upload, mode, asking, reply),
            (None, None) => OfferDecks(mode, asking, options).dispatch(call, reply),
        }
    }
}

command! {
    path: Path::new("stop");
    pub struct Stop {}
}

impl Dispatch<State> for Stop {
    fn dispatch(self, call: Call, reply: Reply) {
        send_to_game(call, Gesture::Stop, reply);
    }
}

fn send_to_game(call: Call, gesture: Gesture, reply: Reply) {
    call.services.sessions.request(call.caller, gesture, reply);
}

fn word_options(language: Option<Language>, reverse: bool, solo: bool) -> GameOptions {
    GameOptions {
        language,
        solo,
        reverse,
        ..GameOptions::default()
    }
}

fn words(
    difficulty: Option<Difficulty>,
    deck: Option<String>,
    reverse: bool,
) -> Result<Option<Words>, Refusal> {
    match (difficulty, deck) {
        (Some(_), Some(_)) => Err(Refusal::EitherOption("difficulty", "deck")),
        (_, None) if reverse => Err(Refusal::MissingOption("deck")),
        (Some(difficulty), None) => Ok(Some(Words::List(difficulty))),
        (None, deck) => Ok(deck.map(|name| Words::Deck(DeckRef::Named(name)))),
    }
}

//! How each game looks.

mod ending;
mod guess;
mod hangman;
pub mod invitation;
pub mod menus;
pub mod quiz;
mod quiz_race;
mod typing;
pub mod word;

pub use ending::conclude;

use crate::game::{GameSettings, QuizMode, Setup, TypingMode};
use crate::model::language::Language;
use crate::model::{Difficulty, Lang, MessageId};
use crate::render::text::{link, name};
use crate::render::wording::t;
use crate::render::{Screen, Tone};

/// Tells someone who wanted to start a game which one is in the way.
pub fn channel_busy(lang: Lang, settings: &GameSettings, board: Option<MessageId>) -> Screen {
    let link = link(settings.place, board);
    let game = game_name(lang, &settings.setup);
    let name = name(&settings.starter);
    let text = t!(lang, "channel-busy", game = game, link = link, name = name);
    Screen::untitled(text)
}

/// The last screen of a game whose deck has become secret.
pub fn withheld(settings: &GameSettings) -> Screen {
    let title = game_name(settings.lang, &settings.setup);
    Screen::new(Tone::Neutral, title, t!(settings.lang, "stop-withheld"))
}

pub fn game_name(lang: Lang, setup: &Setup) -> String {
    match setup {
        Setup::Hangman(_) | Setup::Duel(_) => t!(lang, "name-hangman"),
        Setup::Guess(_) => t!(lang, "name-guess"),
        Setup::Typing(_, pace) => typing_name(lang, pace.mode),
        Setup::Quiz(_, QuizMode::Race, _) => t!(lang, "name-quiz-race"),
        Setup::Quiz(..) => t!(lang, "name-quiz"),
        Setup::Live => t!(lang, "name-live"),
    }
}

fn typing_name(lang: Lang, mode: TypingMode) -> String {
    match mode {
        TypingMode::Survival => t!(lang, "name-survival"),
        TypingMode::Sprint => t!(lang, "name-sprint"),
        TypingMode::Race => t!(lang, "name-typing-race"),
    }
}

pub fn language(lang: Lang, language: Language) -> String {
    match language {
        Language::English => t!(lang, "words-english"),
        Language::Finnish => t!(lang, "words-finnish"),
        Language::Swedish => t!(lang, "words-swedish"),
        Language::German => t!(lang, "words-german"),
        Language::French => t!(lang, "words-french"),
        Language::Spanish => t!(lang, "words-spanish"),
    }
}

pub fn difficulty(lang: Lang, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!(lang, "difficulty-easy"),
        Difficulty::Normal => t!(lang, "difficulty-normal"),
        Difficulty::Hard => t!(lang, "difficulty-hard"),
    }
}

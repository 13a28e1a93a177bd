//! How each game looks.

mod ending;
mod frame;
mod guess;
mod hangman;
pub mod invitation;
mod live;
pub mod menus;
mod quiz;
mod scene;
mod typing;

pub use ending::{Saving, conclude};
pub use frame::Frame;
pub use scene::{Placement, Scene, Update};

use crate::game::Rules;
use crate::game::secret::Secret;
use crate::model::{
    Difficulty, Lang, MessageId, QuizMode, Refusal, Setup, Terms, TypingMode, UserId,
};
use crate::render::text::name;
use crate::render::wording::t;
use crate::render::{Form, Screen};

pub trait View: Rules {
    /// The first screen.
    fn opening(&self, frame: &Frame<'_>) -> Update;

    /// What to show for the event that has just happened.
    fn scene(&self, event: Self::Event, frame: &Frame<'_>) -> Scene;

    /// The form behind the game's "Guess" or "Answer" button.
    fn form(&self, _user: UserId, _frame: &Frame<'_>) -> Result<Form, Refusal> {
        Err(Refusal::Stale)
    }
}

/// Tells someone who wanted to start a game which one is in the way.
pub fn channel_busy(lang: Lang, terms: &Terms, board: Option<MessageId>) -> Screen {
    let guild = terms
        .place
        .guild
        .map_or("@me".to_owned(), |guild| guild.0.to_string());
    let message = board
        .map(|message| format!("/{}", message.0))
        .unwrap_or_default();
    let link = format!(
        "https://discord.com/channels/{guild}/{}{message}",
        terms.place.channel.0
    );
    let game = game_name(lang, &terms.setup);
    Screen::remark(t!(
        lang,
        "channel-busy",
        game = game,
        link = link,
        name = name(&terms.starter)
    ))
}

fn game_name(lang: Lang, setup: &Setup) -> String {
    match setup {
        Setup::Hangman(_) | Setup::Duel(_) => t!(lang, "name-hangman"),
        Setup::Guess(_) => t!(lang, "name-guess"),
        Setup::Typing(_, pace) => match pace.mode {
            TypingMode::Survival => t!(lang, "name-survival"),
            TypingMode::Sprint => t!(lang, "name-sprint"),
            TypingMode::Race => t!(lang, "name-typing-race"),
        },
        Setup::Quiz(_, QuizMode::Race, _) => t!(lang, "name-quiz-race"),
        Setup::Quiz(..) => t!(lang, "name-quiz"),
        Setup::Live(..) => t!(lang, "name-live"),
    }
}

pub(super) fn difficulty(lang: Lang, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!(lang, "difficulty-easy"),
        Difficulty::Normal => t!(lang, "difficulty-normal"),
        Difficulty::Hard => t!(lang, "difficulty-hard"),
    }
}

/// The word as `_ e _ _`, with a wide gap between words.
fn blanks(secret: &Secret, guessed: &[String]) -> String {
    let cells: Vec<&str> = secret
        .cells(guessed)
        .map(|cell| cell.unwrap_or("_"))
        .collect();
    cells.join(" ")
}

/// [`blanks`] in code spans, where underscores are not markup. Each word has its own, so that a
/// narrow screen breaks between words.
fn mask(secret: &Secret, guessed: &[String]) -> String {
    format!("`{}`", blanks(secret, guessed).replace("   ", "`\u{2003}`"))
}

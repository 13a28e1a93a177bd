//! `/help`.

use super::play::StartGame;
use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::game::{Pace, Setup, Words};
use crate::model::{Difficulty, Refusal};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};

pub fn routes() -> Routes {
    Feature::new(()).command::<Help>().routes()
}

command! {
    path: Path::new("help");
    struct Help {}
}

impl Handler for Help {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, easy) = (call.lang(), || Words::List(Difficulty::Easy));
        let pace = Pace {
            mode: Default::default(),
            seconds: None,
        };
        let screen = Screen::new(Tone::Neutral, t!(lang, "help-title"), t!(lang, "help"))
            .with_buttons([
                Button::main(t!(lang, "name-hangman"), StartGame(Setup::Hangman(easy()))),
                Button::main(t!(lang, "name-guess"), StartGame(Setup::Guess(easy()))),
                Button::main(
                    t!(lang, "name-typing"),
                    StartGame(Setup::Typing(easy(), pace)),
                ),
            ]);
        Ok(screen.into())
    }
}

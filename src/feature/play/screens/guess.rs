//! The secret-word game's messages.

use super::word::{guess_form, mask, rating};
use crate::feature::play::{Frame, View};
use crate::game::guess::{Event, Guessing};
use crate::game::secret::Guess;
use crate::game::{Act, Stop, Suspended};
use crate::model::{Lang, Refusal, UserId};
use crate::render::text::{label, lines, literal, name, small};
use crate::render::wording::t;
use crate::render::{Form, Screen, Tone};
use crate::session::{Placement, Scene, Update};

impl View for Guessing {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let lang = frame.lang();
        let body = lines([
            t!(lang, "guess-opening"),
            mask(&self.secret, &[]),
            clue(self, lang),
            small(&t!(lang, "guess-rules")),
            frame.deck_line(),
        ]);
        Placement::Turn.of(playing(body, frame))
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        let (lang, word) = (frame.lang(), || label(self.secret.text()));
        let ending = |tone, body| Placement::Turn.of(Screen::new(tone, frame.title(), body));
        Scene::from(match event {
            Event::Tried(guess) => {
                let count = small(&t!(lang, "guess-count", count = self.guesses));
                let screen = playing(lines([clue(self, lang), count]), frame);
                Placement::Turn.of(screen).under(reveal(self, guess, frame))
            }
            Event::Won(player) => {
                let got_it = t!(
                    lang,
                    "guess-won",
                    count = self.guesses,
                    rating = rating(lang, self.guesses)
                );
                ending(
                    Tone::Good,
                    lines([
                        t!(lang, "guess-found", name = name(&player), word = word()),
                        got_it,
                    ]),
                )
            }
            Event::Stopped(why) => {
                let comment = match why {
                    Stop::By(_) => t!(lang, "guess-gave-up", count = self.guesses),
                    _ => frame.stop_reason(why),
                };
                ending(
                    Tone::Bad,
                    lines([t!(lang, "guess-word-is", word = word()), comment]),
                )
            }
        })
    }

    fn form(&self, _user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        let control = frame.control(Act::Text(0));
        Ok(guess_form(frame.reader, &self.secret, &[], control))
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Guess(self.clone()))
    }
}

fn playing(body: String, frame: &Frame<'_>) -> Screen {
    Screen::new(Tone::Neutral, frame.title(), body)
        .with_buttons([frame.guess_button(), frame.give_up_button()])
}

fn clue(game: &Guessing, lang: Lang) -> String {
    let line = |clue: &str| t!(lang, "hint", hint = literal(clue, 800));
    game.clue.as_deref().map(line).unwrap_or_default()
}

fn reveal(game: &Guessing, guess: Guess, frame: &Frame<'_>) -> String {
    match guess {
        Guess::Word(word) => t!(frame.lang(), "guess-wrong-word", word = frame.quote(&word)),
        Guess::Letter(letter) => {
            let mask = mask(&game.secret, std::slice::from_ref(&letter));
            format!("**{letter}** → {mask}")
        }
    }
}

//! The secret-word game's board.

use super::word::{guess_form, hits_and_misses, length, rating, with_letter_menus};
use crate::feature::play::{Frame, View};
use crate::game::guess::{Event, Guessing};
use crate::game::secret::Guess;
use crate::game::{Act, Stop, Suspended};
use crate::model::{Lang, Player, Refusal, UserId};
use crate::render::text::{dotted, label, lines, literal, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Form, Tone};
use crate::session::{Placement, Scene, Update};

impl View for Guessing {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let lang = frame.lang();
        let body = lines([
            t!(lang, "guess-opening"),
            puzzle(self, lang, frame),
            small(&t!(lang, "guess-rules")),
            frame.notes(),
        ]);
        board(self, body, frame).leaving(small(&frame.title()))
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        let lang = frame.lang();
        let news = match event {
            Event::Tried(player, guess) => verdict(self, &player, &guess, frame),
            Event::Spared(player, letter) => {
                t!(lang, "word-spared", name = name(&player), letter = letter)
            }
            Event::Won(player) => return won(self, &player, frame),
            Event::Stopped(why) => return stopped(self, why, frame),
        };
        let remnant = small(&news);
        let body = paragraphs([puzzle(self, lang, frame), news]);
        board(self, body, frame).answering(remnant).into()
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        self.check_may_guess(user)?;
        let puzzle = puzzle(self, frame.reader, frame);
        let control = frame.control(Act::Text(0));
        Ok(guess_form(frame.reader, puzzle, control))
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Guess(self.clone()))
    }
}

fn verdict(game: &Guessing, player: &Player, guess: &Guess, frame: &Frame<'_>) -> String {
    let lang = frame.lang();
    match guess {
        Guess::Word(word) => t!(lang, "guess-wrong-word", word = frame.quote(word)),
        Guess::Letter(letter) if game.secret.has(letter) => {
            t!(lang, "hangman-right", name = name(player), letter = letter)
        }
        Guess::Letter(letter) => t!(lang, "hangman-wrong", name = name(player), letter = letter),
    }
}

fn puzzle(game: &Guessing, lang: Lang, frame: &Frame<'_>) -> String {
    let count = (game.guesses > 0).then(|| t!(lang, "guess-count", count = game.guesses));
    let clue = (game.clue.as_deref()).map(|clue| t!(lang, "hint", hint = literal(clue, 800)));
    let length = length(lang, &game.secret);
    lines([
        hits_and_misses(lang, &game.secret, &game.tried, frame.services),
        small(&dotted([length, count.unwrap_or_default()])),
        clue.unwrap_or_default(),
    ])
}

fn board(game: &Guessing, body: String, frame: &Frame<'_>) -> Update {
    let buttons = [frame.guess_button(), frame.give_up_button()];
    let screen = frame.screen(Tone::Neutral, body).with_buttons(buttons);
    let control = |index| frame.control(Act::Text(index));
    let screen = with_letter_menus(screen, frame.lang(), &game.secret, &game.tried, control);
    Placement::Board.of(screen)
}

fn won(game: &Guessing, winner: &Player, frame: &Frame<'_>) -> Scene {
    let lang = frame.lang();
    let named = (frame.has_company()).then(|| t!(lang, "word-found", name = name(winner)));
    let rating = rating(lang, game.guesses);
    let why = t!(lang, "unranked-guessers");
    let is_unranked = game.is_shared() && frame.settings.is_ranked();
    let unranked = is_unranked.then(|| small(&t!(lang, "unranked", why = why)));
    let body = lines([
        format!("# {}", label(game.secret.text())),
        named.unwrap_or_default(),
        t!(lang, "guess-won", count = game.guesses, rating = rating),
        unranked.unwrap_or_default(),
    ]);
    Placement::Board.of(frame.screen(Tone::Good, body)).into()
}

fn stopped(game: &Guessing, why: Stop, frame: &Frame<'_>) -> Scene {
    let lang = frame.lang();
    let word = t!(lang, "guess-word-is", word = label(game.secret.text()));
    let cause = match why {
        Stop::By(user) if game.is_playing(user) => t!(lang, "guess-gave-up", count = game.guesses),
        _ => frame.stop_reason(why),
    };
    let body = lines([format!("## {word}"), cause]);
    Placement::Board.of(frame.screen(Tone::Bad, body)).into()
}

//! The hangman board.

use super::invitation::{change_form, receipt};
use super::word::{guess_form, heading, length, misses, with_letter_menus};
use crate::feature::play::controls::TakeTurn;
use crate::feature::play::{Frame, View};
use crate::game::hangman::{Event, Hangman, LIVES};
use crate::game::secret::Guess;
use crate::game::tried::Effect;
use crate::game::{Act, Placing, Rules, Stop, Suspended};
use crate::model::{Lang, Player, Refusal, UserId};
use crate::render::text::{label, lines, literal, medal, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Form, Tone};
use crate::session::{Aside, Placement, Scene, Update};

impl View for Hangman {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let news = match &self.setter {
            Some(setter) => t!(frame.lang(), "hangman-set-by", name = name(setter)),
            None if self.solo || !frame.has_company() => t!(frame.lang(), "hangman-opening-solo"),
            None => t!(frame.lang(), "hangman-opening"),
        };
        board(self, news, frame).leaving(small(&frame.title()))
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        let lang = frame.lang();
        let news = match event {
            Event::Stopped(why) => return ending(self, frame.stop_reason(why), Some(why), frame),
            Event::Guessed(..) if self.winner.is_some() => String::new(),
            Event::Guessed(player, guess, effect) => {
                let is_out = self.check_may_guess(player.id).is_err() && !self.is_over();
                let out = is_out.then(|| t!(lang, "hangman-sits-out", name = name(&player)));
                let verdict = verdict(&player, &guess, effect, frame);
                lines([verdict, out.unwrap_or_default()])
            }
            Event::Spared(player, letter) => {
                t!(lang, "word-spared", name = name(&player), letter = letter)
            }
            Event::Hinted(player) => t!(lang, "hangman-hinted", name = name(&player)),
            Event::WordChanged => {
                return Scene {
                    update: Some(self.opening(frame)),
                    aside: Some(Aside::Now(Box::new(receipt(self, frame)))),
                };
            }
        };
        if self.is_over() {
            return ending(self, news, None, frame);
        }
        let remnant = small(&news);
        board(self, news, frame).answering(remnant).into()
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        if self.setter_id() == Some(user) {
            self.check_may_change_word(user)?;
            return Ok(change_form(frame));
        }
        self.check_may_guess(user)?;
        let lang = frame.reader;
        let word = heading(&self.secret, &self.tried.found);
        let puzzle = lines([word, status(self, lang, frame), hint(self, lang)]);
        Ok(guess_form(lang, puzzle, frame.control(Act::Text(0))))
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Hangman(self.clone()))
    }
}

fn gallows(lives: u32) -> String {
    let part = |misses: u32, drawn: char| if LIVES - lives >= misses { drawn } else { ' ' };
    let head = part(1, 'O');
    let body = part(2, '|');
    let left_arm = part(3, '/');
    let right_arm = part(4, '\\');
    let left_leg = part(5, '/');
    let right_leg = part(6, '\\');
    format!(
        "```
 +---+
 |   |
 |   {head}
 |  {left_arm}{body}{right_arm}
 |  {left_leg} {right_leg}
=======
```"
    )
}

fn verdict(player: &Player, guess: &Guess, effect: Effect, frame: &Frame<'_>) -> String {
    let lang = frame.lang();
    let name = name(player);
    let (Guess::Letter(text) | Guess::Word(text)) = guess;
    let text = frame.quote(text);
    match (effect, guess) {
        (Effect::Repeated, _) => t!(lang, "hangman-repeated", guess = text),
        (Effect::Right, _) => t!(lang, "hangman-right", name = name, letter = text),
        (Effect::Wrong, Guess::Letter(_)) => t!(lang, "hangman-wrong", name = name, letter = text),
        (Effect::Wrong, Guess::Word(_)) => t!(lang, "hangman-wrong-word", name = name, word = text),
    }
}

/// The lives, as hearts and as a number, and the misses.
fn status(game: &Hangman, lang: Lang, frame: &Frame<'_>) -> String {
    let hearts = "❤️".repeat(game.lives as usize) + &"🖤".repeat((LIVES - game.lives) as usize);
    let lives = t!(lang, "hangman-lives", count = game.lives);
    let misses = misses(lang, &game.secret, &game.tried, frame.services);
    lines([format!("{hearts} {lives}"), misses])
}

fn hint(game: &Hangman, lang: Lang) -> String {
    let shown = game.hint.as_deref().filter(|_| game.hint_shown);
    shown.map_or_else(String::new, |hint| {
        t!(lang, "hint", hint = literal(hint, 800))
    })
}

fn board(game: &Hangman, news: String, frame: &Frame<'_>) -> Update {
    let lang = frame.lang();
    let puzzle = lines([
        heading(&game.secret, &game.tried.found),
        small(&length(lang, &game.secret)),
        gallows(game.lives),
        status(game, lang, frame),
        hint(game, lang),
    ]);
    let body = lines([paragraphs([puzzle, news]), frame.notes()]);
    let hint_button = (game.hint.is_some() && !game.hint_shown)
        .then(|| Button::plain(t!(lang, "button-hint"), frame.control(Act::Hint)));
    let buttons = [frame.guess_button()].into_iter().chain(hint_button);
    let buttons = buttons.chain([frame.give_up_button()]);
    let screen = frame.screen(Tone::Neutral, body).with_buttons(buttons);
    let control = |index| frame.control(Act::Text(index));
    let screen = with_letter_menus(screen, lang, &game.secret, &game.tried, control);
    Placement::Board.of(screen)
}

/// Leaves out the players without points. A lost game has no medals.
fn standings(game: &Hangman, lang: Lang) -> String {
    let row = |placing: Placing<'_>| {
        let medal = game.winner.as_ref().map(|_| medal(placing.rank));
        let sign = medal.as_deref().unwrap_or("•");
        let points = t!(lang, "points", count = placing.points);
        format!("{sign} {} · {points}", name(placing.player))
    };
    let placings = game.standings().into_iter();
    let scorers = placings.filter(|placing| placing.points > 0);
    Body::one_of(3, lang).list(scorers.map(row)).finish()
}

fn ending(game: &Hangman, news: String, stop: Option<Stop>, frame: &Frame<'_>) -> Scene {
    let lang = frame.lang();
    let result = match (&game.winner, game.victorious_setter(stop)) {
        (Some(winner), _) => t!(lang, "word-found", name = name(winner)),
        (None, Some(setter)) => t!(lang, "hangman-setter-won", name = name(setter)),
        (None, None) if stop.is_some() => String::new(),
        (None, None) => t!(lang, "hangman-lost"),
    };
    let standings = standings(game, lang);
    let halved = (game.hint_taker.as_ref())
        .filter(|_| !standings.is_empty())
        .map(|taker| small(&t!(lang, "hangman-halved", name = name(taker))));
    let word = format!("# {}", label(game.secret.text()));
    let body = paragraphs([
        lines([word, gallows(game.lives), status(game, lang, frame)]),
        lines([news, result]),
        lines([standings, halved.unwrap_or_default()]),
    ]);
    let tone = game.winner.as_ref().map_or(Tone::Bad, |_| Tone::Good);
    let turn = TakeTurn(frame.settings.options.language);
    let turn = (game.setter.is_some() && frame.has_company())
        .then(|| Button::plain(t!(lang, "button-my-turn"), turn));
    let screen = frame.screen(tone, body).with_buttons(turn);
    Placement::Board.of(screen).into()
}

//! The hangman board.

use super::word::{guess_form, heading, length, letter_menus, with_reminders};
use crate::feature::play::{Frame, View};
use crate::game::hangman::{Effect, Event, Hangman, LIVES};
use crate::game::secret::Guess;
use crate::game::{Act, Rules, Suspended};
use crate::model::{Lang, Player, Refusal, UserId};
use crate::render::text::{dotted, label, lines, literal, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Form, Screen, Tone};
use crate::session::{Placement, Scene, Update};

impl View for Hangman {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let news = match &self.setter {
            Some(setter) => t!(frame.lang(), "hangman-set-by", name = name(setter)),
            None if self.solo => t!(frame.lang(), "hangman-opening-solo"),
            None => t!(frame.lang(), "hangman-opening"),
        };
        board(self, news, frame)
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        let news = match event {
            Event::Guessed(player, guess, effect) => {
                let is_out = self.check_may_guess(player.id).is_err() && !self.is_over();
                let out =
                    is_out.then(|| t!(frame.lang(), "hangman-sits-out", name = name(&player)));
                lines(
                    [verdict(&player, &guess, effect, frame)]
                        .into_iter()
                        .chain(out),
                )
            }
            Event::Hinted(player) => t!(frame.lang(), "hangman-hinted", name = name(&player)),
            Event::Stopped(why) => frame.stop_reason(why),
        };
        Scene::from(if self.is_over() {
            Placement::Board.of(ending(self, news, frame))
        } else {
            board(self, news, frame)
        })
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        self.check_may_guess(user)?;
        let control = frame.control(Act::Text(0));
        let (lang, secret) = (frame.reader, &self.secret);
        let form = guess_form(lang, secret, &self.found, control);
        Ok(with_reminders(form, [status(self, lang), hint(self, lang)]))
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Hangman(self.clone()))
    }
}

fn gallows(lives: u32) -> String {
    let part = |misses: u32, drawn: char| if LIVES - lives >= misses { drawn } else { ' ' };
    let (head, body) = (part(1, 'O'), part(2, '|'));
    let (left_arm, right_arm) = (part(3, '/'), part(4, '\\'));
    let (left_leg, right_leg) = (part(5, '/'), part(6, '\\'));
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
    let (lang, name) = (frame.lang(), name(player));
    match (guess, effect) {
        (Guess::Word(_), Effect::Right) => String::new(),
        (Guess::Word(word), Effect::Wrong) => t!(
            lang,
            "hangman-wrong-word",
            name = name,
            word = frame.quote(word)
        ),
        (Guess::Word(word), Effect::Repeated) => {
            t!(lang, "hangman-repeated", guess = frame.quote(word))
        }
        (Guess::Letter(letter), Effect::Right) => {
            t!(lang, "hangman-right", name = name, letter = letter)
        }
        (Guess::Letter(letter), Effect::Wrong) => {
            t!(lang, "hangman-wrong", name = name, letter = letter)
        }
        (Guess::Letter(letter), Effect::Repeated) => t!(lang, "hangman-repeated", guess = letter),
    }
}

/// The lives, as hearts and as a number, and the missed letters.
fn status(game: &Hangman, lang: Lang) -> String {
    let hearts = "❤️".repeat(game.lives as usize) + &"🖤".repeat((LIVES - game.lives) as usize);
    let lives = t!(lang, "hangman-lives", count = game.lives);
    let missed = (!game.missed.is_empty())
        .then(|| t!(lang, "hangman-missed", letters = game.missed.join(" ")));
    dotted([format!("{hearts} {lives}")].into_iter().chain(missed))
}

fn hint(game: &Hangman, lang: Lang) -> String {
    let shown = game.hint.as_deref().filter(|_| game.hint_shown);
    shown.map_or_else(String::new, |hint| {
        t!(lang, "hint", hint = literal(hint, 800))
    })
}

fn board(game: &Hangman, news: String, frame: &Frame<'_>) -> Update {
    let (lang, remnant) = (frame.lang(), small(&news));
    let puzzle = lines([
        heading(&game.secret, &game.found),
        small(&length(lang, &game.secret)),
        gallows(game.lives),
        status(game, lang),
        hint(game, lang),
    ]);
    let body = lines([
        paragraphs([puzzle, news]),
        frame.how_to_join(),
        frame.notes(),
    ]);
    let hint_button = (game.hint.is_some() && !game.hint_shown)
        .then(|| Button::plain(t!(lang, "button-hint"), frame.control(Act::Hint)));
    let buttons = [
        Some(frame.guess_button()),
        hint_button,
        Some(frame.give_up_button()),
    ];
    let mut screen =
        Screen::new(Tone::Neutral, frame.title(), body).with_buttons(buttons.into_iter().flatten());
    screen.rows.extend(letter_menus(
        lang,
        &game.secret,
        |letter| !game.has_tried(letter),
        |index| frame.control(Act::Text(index)),
    ));
    Placement::Board.of(screen).leaving(remnant)
}

fn ending(game: &Hangman, news: String, frame: &Frame<'_>) -> Screen {
    let (lang, word) = (frame.lang(), label(game.secret.text()));
    let (tone, result) = match &game.winner {
        Some(winner) => (
            Tone::Good,
            t!(lang, "hangman-won", name = name(winner), word = &word),
        ),
        None => (Tone::Bad, t!(lang, "hangman-lost", word = &word)),
    };
    let scorers = game
        .standings()
        .into_iter()
        .filter(|placing| placing.points > 0);
    let halved = (game.hint_taker.as_ref())
        .map(|taker| small(&t!(lang, "hangman-halved", name = name(taker))));
    let body = paragraphs([
        lines([format!("# {word}"), gallows(game.lives), status(game, lang)]),
        lines([news, result]),
        lines([frame.standings(scorers)].into_iter().chain(halved)),
    ]);
    Screen::new(tone, frame.title(), body)
}

//! The secret-word game's board, which shows only the latest letter.

use super::word::{guess_form, heading, length, letter_menus, rating, with_reminders};
use crate::feature::play::{Frame, View};
use crate::game::guess::{Event, Guessing};
use crate::game::secret::Guess;
use crate::game::{Act, Stop, Suspended};
use crate::model::{Lang, Player, Refusal, UserId};
use crate::render::text::{dotted, label, lines, literal, name, small};
use crate::render::wording::t;
use crate::render::{Form, Screen, Tone};
use crate::session::{Placement, Scene, Update};

impl View for Guessing {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let lang = frame.lang();
        let body = lines([
            t!(lang, "guess-opening"),
            heading(&self.secret, &[]),
            small(&length(lang, &self.secret)),
            clue(self, lang),
            small(&t!(lang, "guess-rules")),
            frame.notes(),
        ]);
        board(self, body, frame).leaving(t!(lang, "guess-opening"))
    }

    fn scene(&self, event: Event, frame: &Frame<'_>) -> Scene {
        let (lang, word) = (frame.lang(), || label(self.secret.text()));
        let (tone, result, comment) = match event {
            Event::Tried(player, guess) => return tried(self, &player, &guess, frame).into(),
            Event::Won(player) => (
                Tone::Good,
                t!(lang, "guess-found", name = name(&player), word = word()),
                t!(
                    lang,
                    "guess-won",
                    count = self.guesses,
                    rating = rating(lang, self.guesses)
                ),
            ),
            Event::Stopped(why) => (
                Tone::Bad,
                t!(lang, "guess-word-is", word = word()),
                match why {
                    Stop::By(user) if self.is_playing(user) => {
                        t!(lang, "guess-gave-up", count = self.guesses)
                    }
                    _ => frame.stop_reason(why),
                },
            ),
        };
        let is_unranked = self.guesses > 0 && !self.is_fair() && frame.settings.is_ranked();
        let unranked =
            is_unranked.then(|| small(&t!(lang, "unranked", why = t!(lang, "unranked-guessers"))));
        let body = lines(
            [format!("# {}", word()), result, comment]
                .into_iter()
                .chain(unranked),
        );
        Placement::Board
            .of(Screen::new(tone, frame.title(), body))
            .into()
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        self.check_may_guess(user)?;
        let control = frame.control(Act::Text(0));
        let (lang, secret) = (frame.reader, &self.secret);
        let form = guess_form(lang, secret, &[], control);
        Ok(with_reminders(
            form,
            [length(lang, secret), clue(self, lang)],
        ))
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Guess(self.clone()))
    }
}

/// The letter's places go as news, so that they are still seen if another guess overtakes them.
fn tried(game: &Guessing, player: &Player, guess: &Guess, frame: &Frame<'_>) -> Update {
    let (lang, name) = (frame.lang(), name(player));
    let (shown, verdict) = match guess {
        Guess::Word(word) => (
            &[][..],
            t!(lang, "guess-wrong-word", word = frame.quote(word)),
        ),
        Guess::Letter(letter) if game.secret.has(letter) => (
            std::slice::from_ref(letter),
            t!(lang, "guess-right-letter", name = name, letter = letter),
        ),
        Guess::Letter(letter) => (
            &[][..],
            t!(lang, "guess-wrong-letter", name = name, letter = letter),
        ),
    };
    let count = t!(lang, "guess-count", count = game.guesses);
    let status = small(&dotted([length(lang, &game.secret), count]));
    board(game, lines([status, clue(game, lang)]), frame)
        .under(lines([heading(&game.secret, shown), verdict.clone()]))
        .leaving(small(&verdict))
}

fn board(game: &Guessing, body: String, frame: &Frame<'_>) -> Update {
    let body = lines([body, frame.how_to_join()]);
    let mut screen = Screen::new(Tone::Neutral, frame.title(), body)
        .with_buttons([frame.guess_button(), frame.give_up_button()]);
    let control = |index| frame.control(Act::Text(index));
    screen
        .rows
        .extend(letter_menus(frame.lang(), &game.secret, |_| true, control));
    Placement::Board.of(screen)
}

fn clue(game: &Guessing, lang: Lang) -> String {
    let line = |clue: &str| t!(lang, "hint", hint = literal(clue, 800));
    game.clue.as_deref().map(line).unwrap_or_default()
}

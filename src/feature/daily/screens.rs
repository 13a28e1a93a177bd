//! How the daily word looks.

use super::play::{GiveUp, MakeGuess, OpenForm, Play, Share};
use crate::feature::boards;
use crate::feature::play::screens::word::{heading, length, letter_menus, rating};
use crate::game::Leaderboard;
use crate::game::secret::Secret;
use crate::model::{Lang, Player, Time};
use crate::render::text::{countdown, dotted, label, lines, literal, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::store::boards::Page;
use crate::store::daily::{DailyWord, Day, Go, Step};

/// As many as fit across a phone.
const SQUARES_A_LINE: usize = 10;
const MAX_SQUARES: usize = 5 * SQUARES_A_LINE;

/// Does what `/daily` does.
pub fn button(lang: Lang) -> Button {
    Button::main(t!(lang, "name-daily"), Play)
}

fn play_button(lang: Lang) -> Button {
    Button::main(t!(lang, "daily-play"), Play)
}

fn title(lang: Lang, day: Day) -> String {
    let date = day.date();
    let date = t!(lang, "daily-date", day = date.day(), month = date.month());
    dotted([t!(lang, "name-daily"), date])
}

/// The letter whose places are on screen, if any is.
pub fn latest_letter(go: &Go) -> &[String] {
    match go.steps().last() {
        Some(Step::Hit) => go.latest.as_slice(),
        _ => &[],
    }
}

pub fn board(lang: Lang, day: Day, secret: &Secret, go: &Go) -> Screen {
    let guess = literal(go.latest.as_deref().unwrap_or_default(), 60);
    let news = match go.steps().last() {
        Some(Step::Hit) => t!(lang, "daily-hit", letter = guess),
        Some(Step::Miss) => t!(lang, "daily-miss", letter = guess),
        Some(_) => t!(lang, "guess-wrong-word", word = guess),
        None => t!(lang, "daily-rules"),
    };
    let count = (go.guesses() > 0).then(|| t!(lang, "guess-count", count = go.guesses()));
    let body = lines([
        heading(secret, latest_letter(go)),
        news,
        small(&dotted([length(lang, secret)].into_iter().chain(count))),
    ]);
    let mut screen = Screen::new(Tone::Neutral, title(lang, day), body).with_buttons([
        Button::answer(t!(lang, "button-guess"), OpenForm(day)),
        Button::plain(t!(lang, "button-give-up"), GiveUp(day)),
    ]);
    // Tried letters stay on offer, or the menus would do the remembering.
    let control = |menu| {
        MakeGuess {
            day,
            menu: Some(menu),
        }
        .into()
    };
    screen
        .rows
        .extend(letter_menus(lang, secret, |_| true, control));
    screen
}

/// `solvers` holds the player's own row, and `next` is when the next word comes.
pub fn ending(
    lang: Lang,
    day: Day,
    secret: &Secret,
    go: &Go,
    solvers: &Page,
    next: Time,
) -> Screen {
    let (word, count) = (format!("# {}", label(secret.text())), go.guesses());
    let next = small(&t!(lang, "daily-next", when = countdown(next)));
    if !go.is_solved() {
        let body = lines([word, t!(lang, "daily-gave-up"), next]);
        return Screen::new(Tone::Bad, title(lang, day), body);
    }
    let rating = rating(lang, count.try_into().unwrap_or(u32::MAX));
    let rank = match &solvers.own {
        Some(own) => t!(
            lang,
            "daily-rank",
            rank = own.rank,
            players = solvers.players
        ),
        None => t!(lang, "daily-barred"),
    };
    let body = paragraphs([
        lines([
            word,
            t!(lang, "guess-won", count = count, rating = rating),
            trail(go),
        ]),
        lines([t!(lang, "daily-streak", days = go.streak), rank, next]),
    ]);
    Screen::new(Tone::Good, title(lang, day), body)
        .with_buttons([Button::main(t!(lang, "daily-share"), Share(day))])
}

pub fn shared(lang: Lang, day: Day, player: &Player, go: &Go) -> Screen {
    let body = lines([
        t!(
            lang,
            "daily-shared",
            name = name(player),
            count = go.guesses()
        ),
        trail(go),
        t!(lang, "daily-streak", days = go.streak),
    ]);
    Screen::new(Tone::Good, title(lang, day), body).with_buttons([play_button(lang)])
}

/// A square for each guess, which tells neither its letter nor where that stands.
fn trail(go: &Go) -> String {
    let square = |step| match step {
        Step::Hit => '🟨',
        Step::Miss => '⬜',
        Step::WrongWord => '🟥',
        Step::Solved => '🟩',
    };
    let mut squares: Vec<char> = go.steps().map(square).collect();
    if squares.len() > MAX_SQUARES {
        squares.splice(MAX_SQUARES - 2..squares.len() - 1, ['…']);
    }
    lines(squares.chunks(SQUARES_A_LINE).map(String::from_iter))
}

pub fn introduction(lang: Lang) -> Screen {
    Screen::new(
        Tone::Neutral,
        t!(lang, "name-daily"),
        t!(lang, "daily-introduction"),
    )
    .with_buttons([play_button(lang)])
}

/// `solvers` are yesterday's.
pub fn morning(
    lang: Lang,
    today: Day,
    secret: &Secret,
    yesterdays: Option<&DailyWord>,
    solvers: &Page,
) -> Screen {
    let invitation = lines([
        heading(secret, &[]),
        t!(lang, "daily-invitation", length = length(lang, secret)),
    ]);
    let yesterday = yesterdays.map(|old| {
        let unlisted = solvers.players as usize - solvers.rows.len();
        let told = [
            t!(
                lang,
                "daily-yesterday",
                word = label(&old.word),
                solvers = solvers.players
            ),
            boards::screens::rows(lang, Leaderboard::Daily, solvers),
        ];
        let more = (unlisted > 0).then(|| t!(lang, "and-more", count = unlisted));
        lines(told.into_iter().chain(more))
    });
    let body = paragraphs([invitation].into_iter().chain(yesterday));
    Screen::new(Tone::Neutral, title(lang, today), body).with_buttons([play_button(lang)])
}

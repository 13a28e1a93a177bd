//! How the daily word looks.

use super::play::{GiveUp, MakeGuess, OpenForm, Play, Share};
use super::word::Puzzle;
use crate::feature::boards;
use crate::feature::confirm::Question;
use crate::feature::play::screens::language;
use crate::feature::play::screens::word::{heading, length, letter_menus, rating};
use crate::model::Day;
use crate::model::{Lang, Player, Time};
use crate::render::text::{
    countdown, dotted, headed, label, lines, literal, name, paragraphs, small,
};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::store::boards::{Scope, Standings};
use crate::store::daily::{DailyWord, Go, GuessResult};

/// As many as fit across a phone.
const SQUARES_A_LINE: usize = 10;
const MAX_SQUARES: usize = 5 * SQUARES_A_LINE;

/// Does what `/daily` does.
pub fn button(lang: Lang) -> Button {
    Button::main(t!(lang, "name-daily"), Play)
}

pub fn play_button(lang: Lang) -> Button {
    Button::main(t!(lang, "daily-play"), Play)
}

fn title(lang: Lang, day: Day) -> String {
    let date = day.date();
    let date = t!(lang, "daily-date", day = date.day(), month = date.month());
    dotted([t!(lang, "name-daily"), date])
}

/// The letter whose places are on screen, if any is.
pub fn latest_letter(go: &Go) -> &[String] {
    match go.results().last() {
        Some(GuessResult::Hit) => go.latest.as_slice(),
        _ => &[],
    }
}

/// The word's deck, and its language where that is not the reader's.
fn origin(lang: Lang, puzzle: &Puzzle) -> String {
    let foreign = puzzle.language.filter(|words| words.wording() != lang);
    let deck = puzzle
        .deck
        .as_deref()
        .map(|deck| t!(lang, "from-deck", deck = label(deck)));
    dotted(
        foreign
            .map(|words| language(lang, words))
            .into_iter()
            .chain(deck),
    )
}

pub fn board(lang: Lang, puzzle: &Puzzle, go: &Go) -> Screen {
    let (day, secret) = (puzzle.day, &puzzle.secret);
    let guess = literal(go.latest.as_deref().unwrap_or_default(), 60);
    let news = match go.results().last() {
        Some(GuessResult::Hit) => t!(lang, "daily-hit", letter = guess),
        Some(GuessResult::Miss) => t!(lang, "daily-miss", letter = guess),
        Some(_) => t!(lang, "guess-wrong-word", word = guess),
        None => t!(lang, "daily-rules"),
    };
    let count = (go.guesses() > 0).then(|| t!(lang, "guess-count", count = go.guesses()));
    let body = lines([
        heading(secret, latest_letter(go)),
        news,
        small(&dotted(
            [length(lang, secret), origin(lang, puzzle)]
                .into_iter()
                .chain(count),
        )),
    ]);
    let mut screen = Screen::new(Tone::Neutral, title(lang, day), body).with_buttons([
        Button::answer(t!(lang, "button-guess"), OpenForm(day)),
        Button::plain(t!(lang, "button-give-up"), GiveUp(day)),
    ]);
    // Tried letters stay on offer, since remembering them is part of the game.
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

pub fn give_up_question(lang: Lang, day: Day) -> Question {
    let yes = Button::danger(t!(lang, "button-give-up"), GiveUp(day));
    // "Keep playing" is where the board's "Give up" was, so that a double tap does no harm.
    Question::new(title(lang, day), t!(lang, "daily-give-up-question"), yes)
        .or(Button::main(t!(lang, "daily-keep-playing"), Play))
}

/// `solvers` holds the player's own row, and `next` is when the next word comes.
pub fn ending(lang: Lang, puzzle: &Puzzle, go: &Go, solvers: &Standings, next: Time) -> Screen {
    let (day, secret) = (puzzle.day, &puzzle.secret);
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
        lines([earnings(lang, go), rank, next]),
    ]);
    // Only someone who is barred has no row.
    let may_share = solvers.own.is_some() && !go.shared;
    Screen::new(Tone::Good, title(lang, day), body)
        .with_buttons(may_share.then(|| Button::main(t!(lang, "daily-share"), Share(day))))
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
        earnings(lang, go),
    ]);
    Screen::new(Tone::Good, title(lang, day), body).with_buttons([play_button(lang)])
}

fn earnings(lang: Lang, go: &Go) -> String {
    dotted([
        format!("+{}", t!(lang, "points", count = go.points)),
        t!(lang, "daily-streak", days = go.streak),
    ])
}

/// A square for each guess, which tells neither its letter nor where that stands.
fn trail(go: &Go) -> String {
    let square = |result| match result {
        GuessResult::Hit => '🟨',
        GuessResult::Miss => '⬜',
        GuessResult::WrongWord => '🟥',
        GuessResult::Solved => '🟩',
    };
    let mut squares: Vec<char> = go.results().map(square).collect();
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

/// Today's word, over `results` of earlier ones.
pub fn morning(lang: Lang, puzzle: &Puzzle, results: Vec<String>) -> Screen {
    let invitation = lines([
        heading(&puzzle.secret, &[]),
        t!(
            lang,
            "daily-invitation",
            length = length(lang, &puzzle.secret)
        ),
        small(&origin(lang, puzzle)),
    ]);
    let body = paragraphs([invitation].into_iter().chain(results));
    Screen::new(Tone::Neutral, title(lang, puzzle.day), body).with_buttons([play_button(lang)])
}

pub fn yesterday(lang: Lang, word: &DailyWord, scope: &Scope, solvers: &Standings) -> String {
    let told = [
        t!(
            lang,
            "daily-yesterday",
            word = label(&word.word),
            solvers = solvers.players
        ),
        boards::screens::rows(lang, scope, solvers),
    ];
    let unlisted = solvers.players as usize - solvers.rows.len();
    let more = (unlisted > 0).then(|| t!(lang, "and-more", count = unlisted));
    lines(told.into_iter().chain(more))
}

/// Empty if nobody solved a word.
pub fn last_week(lang: Lang, scope: &Scope, winners: &Standings) -> String {
    headed(
        t!(lang, "daily-last-week"),
        boards::screens::rows(lang, scope, winners),
    )
}

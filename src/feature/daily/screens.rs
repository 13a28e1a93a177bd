//! How the daily word looks.

use super::play::{GiveUp, MakeGuess, OpenForm, Play, Share};
use super::word::Puzzle;
use crate::command::Call;
use crate::feature::boards;
use crate::feature::confirm::Question;
use crate::feature::play::screens::language;
use crate::feature::play::screens::word::{heading, hits_and_misses, length, letter_menus, rating};
use crate::model::Day;
use crate::model::{Lang, Player, Time};
use crate::render::text::{countdown, dotted, label, lines, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};
use crate::store::boards::{Scope, Standings};
use crate::store::daily::{DailyTry, DailyWord, GuessResult, Turnout};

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

pub fn board(call: &Call, puzzle: &Puzzle, go: &DailyTry) -> Screen {
    let lang = call.lang();
    let &Puzzle {
        day, ref secret, ..
    } = puzzle;
    let tried = puzzle.tried(go);
    let (rules, count) = match go.guesses() {
        0 => (t!(lang, "guess-rules"), String::new()),
        count => (String::new(), t!(lang, "guess-count", count = count)),
    };
    let body = lines([
        hits_and_misses(lang, secret, &tried, &call.services),
        small(&dotted([length(lang, secret), origin(lang, puzzle), count])),
        small(&rules),
    ]);
    let mut screen = Screen::new(Tone::Neutral, title(lang, day), body).with_buttons([
        Button::answer(t!(lang, "button-guess"), OpenForm(day)),
        Button::plain(t!(lang, "button-give-up"), GiveUp(day)),
    ]);
    let control = |menu| {
        MakeGuess {
            day,
            menu: Some(menu),
        }
        .into()
    };
    screen
        .rows
        .extend(letter_menus(lang, secret, &tried, control));
    screen
}

pub fn give_up_question(lang: Lang, day: Day) -> Question {
    let yes = Button::danger(t!(lang, "button-give-up"), GiveUp(day));
    // "Keep playing" is where the board's "Give up" was, so that a double tap does no harm.
    Question::new(title(lang, day), t!(lang, "daily-give-up-question"), yes)
        .or(Button::main(t!(lang, "daily-keep-playing"), Play))
}

/// `solvers` holds the player's own row, and `next` is when the next word comes.
pub fn ending(
    lang: Lang,
    puzzle: &Puzzle,
    go: &DailyTry,
    solvers: &Standings,
    next: Time,
) -> Screen {
    let day = puzzle.day;
    let word = format!("# {}", label(puzzle.secret.text()));
    let count = go.guesses();
    let next = small(&t!(lang, "daily-next", when = countdown(next)));
    if !go.is_solved() {
        let body = lines([word, t!(lang, "daily-gave-up"), next]);
        return Screen::new(Tone::Bad, title(lang, day), body);
    }
    let rating = rating(lang, count.try_into().unwrap_or(u32::MAX));
    let rank = match &solvers.own {
        Some(_) if solvers.players == 1 => t!(lang, "daily-first"),
        Some(own) => t!(
            lang,
            "daily-rank",
            rank = own.rank,
            players = solvers.players
        ),
        None => t!(lang, "daily-barred"),
    };
    let lure = (go.streak == 1).then(|| t!(lang, "daily-start-streak"));
    let body = paragraphs([
        lines([
            word,
            t!(lang, "guess-won", count = count, rating = rating),
            trail(go),
        ]),
        lines([
            earnings(lang, go),
            rank,
            next,
            small(&lure.unwrap_or_default()),
        ]),
    ]);
    // Only someone who is barred has no row.
    let may_share = solvers.own.is_some() && !go.shared;
    Screen::new(Tone::Good, title(lang, day), body)
        .with_buttons(may_share.then(|| Button::main(t!(lang, "daily-share"), Share(day))))
}

pub fn shared(lang: Lang, day: Day, player: &Player, go: &DailyTry) -> Screen {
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

fn earnings(lang: Lang, go: &DailyTry) -> String {
    let points = format!("+{}", t!(lang, "points", count = go.points));
    let streak = (go.streak > 1).then(|| t!(lang, "daily-streak", days = go.streak));
    dotted([points, streak.unwrap_or_default()])
}

/// A square for each guess, which tells neither its letter nor where that stands.
fn trail(go: &DailyTry) -> String {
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

pub fn yesterday(
    lang: Lang,
    word: &DailyWord,
    turnout: Turnout,
    scope: &Scope,
    solvers: &Standings,
) -> String {
    let Turnout { tried, streak } = turnout;
    let result = (tried > 0).then(|| {
        t!(
            lang,
            "daily-turnout",
            solvers = solvers.players,
            tried = tried
        )
    });
    let unlisted = solvers.players as usize - solvers.rows.len();
    let parts = [
        Some(t!(lang, "daily-yesterday", word = label(&word.word))),
        result,
        Some(lines(boards::screens::rows(lang, scope, solvers))),
        (unlisted > 0).then(|| t!(lang, "and-more", count = unlisted)),
        (streak > 1).then(|| t!(lang, "daily-server-streak", days = streak)),
    ];
    lines(parts.into_iter().flatten())
}

/// Empty if nobody solved a word.
pub fn last_week(lang: Lang, scope: &Scope, winners: &Standings) -> String {
    let rows = boards::screens::rows(lang, scope, winners);
    Body::one_of(2, lang)
        .headed(t!(lang, "daily-last-week"), rows)
        .finish()
}

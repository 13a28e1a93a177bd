//! How the daily word looks.

use super::play::{GiveUp, MakeGuess, OpenForm, Play, Share};
use super::word::Puzzle;
use crate::command::Call;
use crate::feature::boards;
use crate::feature::confirm::Question;
use crate::feature::play::screens::language;
use crate::feature::play::screens::word::{
    heading, hits_and_misses, length, rating, with_letter_menus,
};
use crate::model::{Day, Lang, Player, Time};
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
    let foreign = foreign.map(|words| language(lang, words));
    let deck = puzzle.deck.as_deref().map(label);
    let deck = deck.map(|deck| t!(lang, "from-deck", deck = deck));
    dotted(foreign.into_iter().chain(deck))
}

pub fn board(call: &Call, puzzle: &Puzzle, daily_try: &DailyTry) -> Screen {
    let lang = call.lang();
    let day = puzzle.day;
    let secret = &puzzle.secret;
    let tried = puzzle.tried(daily_try);
    let (rules, count) = match daily_try.guesses() {
        0 => (t!(lang, "guess-rules"), String::new()),
        count => (String::new(), t!(lang, "guess-count", count = count)),
    };
    let body = lines([
        hits_and_misses(lang, secret, &tried, &call.services),
        small(&dotted([length(lang, secret), origin(lang, puzzle), count])),
        small(&rules),
    ]);
    let screen = Screen::new(Tone::Neutral, title(lang, day), body).with_buttons([
        Button::answer(t!(lang, "button-guess"), OpenForm(day)),
        Button::plain(t!(lang, "button-give-up"), GiveUp(day)),
    ]);
    let control = |index| {
        let menu = Some(index);
        MakeGuess { day, menu }.into()
    };
    with_letter_menus(screen, lang, secret, &tried, control)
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
    daily_try: &DailyTry,
    solvers: &Standings,
    next: Time,
) -> Screen {
    let day = puzzle.day;
    let word = format!("# {}", label(puzzle.secret.text()));
    let count = daily_try.guesses();
    let next = small(&t!(lang, "daily-next", when = countdown(next)));
    if !daily_try.is_solved() {
        let body = lines([word, t!(lang, "daily-gave-up"), next]);
        return Screen::new(Tone::Bad, title(lang, day), body);
    }
    let rating = rating(lang, count.try_into().unwrap_or(u32::MAX));
    let players = solvers.players;
    let rank = match &solvers.own {
        Some(_) if players == 1 => t!(lang, "daily-first"),
        Some(own) => t!(lang, "daily-rank", rank = own.rank, players = players),
        None => t!(lang, "daily-barred"),
    };
    let lure = (daily_try.streak == 1).then(|| t!(lang, "daily-start-streak"));
    let lure = small(&lure.unwrap_or_default());
    let won = t!(lang, "guess-won", count = count, rating = rating);
    let body = paragraphs([
        lines([word, won, trail(daily_try)]),
        lines([earnings(lang, daily_try), rank, next, lure]),
    ]);
    // Only someone who is barred has no row.
    let may_share = solvers.own.is_some() && !daily_try.shared;
    Screen::new(Tone::Good, title(lang, day), body)
        .with_buttons(may_share.then(|| Button::main(t!(lang, "daily-share"), Share(day))))
}

pub fn shared(lang: Lang, day: Day, player: &Player, daily_try: &DailyTry) -> Screen {
    let count = daily_try.guesses();
    let solved = t!(lang, "daily-shared", name = name(player), count = count);
    let body = lines([solved, trail(daily_try), earnings(lang, daily_try)]);
    Screen::new(Tone::Good, title(lang, day), body).with_buttons([play_button(lang)])
}

fn earnings(lang: Lang, daily_try: &DailyTry) -> String {
    let points = format!("+{}", t!(lang, "points", count = daily_try.points));
    let streak = (daily_try.streak > 1).then(|| t!(lang, "daily-streak", days = daily_try.streak));
    dotted([points, streak.unwrap_or_default()])
}

/// A square for each guess, which tells neither its letter nor where that stands.
fn trail(daily_try: &DailyTry) -> String {
    let square = |result| match result {
        GuessResult::Hit => '🟨',
        GuessResult::Miss => '⬜',
        GuessResult::WrongWord => '🟥',
        GuessResult::Solved => '🟩',
    };
    let mut squares: Vec<char> = daily_try.results().map(square).collect();
    if squares.len() > MAX_SQUARES {
        squares.splice(MAX_SQUARES - 2..squares.len() - 1, ['…']);
    }
    lines(squares.chunks(SQUARES_A_LINE).map(String::from_iter))
}

pub fn introduction(lang: Lang) -> Screen {
    let body = t!(lang, "daily-introduction");
    Screen::new(Tone::Neutral, t!(lang, "name-daily"), body).with_buttons([play_button(lang)])
}

/// Today's word, over `results` of earlier ones.
pub fn morning(lang: Lang, puzzle: &Puzzle, results: Vec<String>) -> Screen {
    let length = length(lang, &puzzle.secret);
    let invitation = lines([
        heading(&puzzle.secret, &[]),
        t!(lang, "daily-invitation", length = length),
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
    let solved = solvers.players;
    let result = (tried > 0).then(|| t!(lang, "daily-turnout", solvers = solved, tried = tried));
    let unlisted = solved as usize - solvers.rows.len();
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

//! How leaderboards look.

use std::iter;

use super::filter::{Filter, Period, When};
use super::leaderboard::{PickGame, PickPeriod, TurnPage};
use crate::feature::play::screens::difficulty;
use crate::game::{Leaderboard, count};
use crate::model::{Keyword, Lang, limits};
use crate::render::text::{dotted, label, lines, medal, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Body, Entry, Menu, Pages, Screen, Tone};
use crate::store::boards::{GIVE_UP_GUESSES, SETTLED_ROUNDS, Scope, Season, Standing, Standings};

pub(super) const PAGE_ROWS: u32 = 10;
/// The value of the game menu's entry for the overview.
const ALL_GAMES: &str = "all";
/// The value of the period menu's entry for today's word.
pub(super) const TODAY: &str = "today";

fn board_name(lang: Lang, board: Leaderboard) -> String {
    match board {
        Leaderboard::Hangman => t!(lang, "name-hangman"),
        Leaderboard::Guess => t!(lang, "name-guess"),
        Leaderboard::Survival => t!(lang, "name-survival"),
        Leaderboard::Wpm => t!(lang, "name-wpm"),
        Leaderboard::Quiz => t!(lang, "name-quiz"),
        Leaderboard::Daily => t!(lang, "name-daily"),
    }
}

pub(super) fn heading(lang: Lang, board: Leaderboard) -> String {
    format!("**{}**", board_name(lang, board))
}

fn rule(lang: Lang, scope: &Scope) -> String {
    match scope.board {
        Leaderboard::Hangman => t!(lang, "board-rule-hangman"),
        Leaderboard::Guess => t!(
            lang,
            "board-rule-guess",
            penalty = GIVE_UP_GUESSES,
            rounds = SETTLED_ROUNDS
        ),
        Leaderboard::Survival => t!(lang, "board-rule-survival"),
        Leaderboard::Wpm => t!(lang, "board-rule-wpm"),
        Leaderboard::Quiz => t!(lang, "board-rule-quiz"),
        Leaderboard::Daily if scope.is_one_day() => t!(lang, "board-rule-daily"),
        Leaderboard::Daily => t!(lang, "board-rule-daily-points"),
    }
}

/// Plain text, which may be an admin's.
pub fn season_name(lang: Lang, season: &Season) -> String {
    match (&season.name, season.number) {
        (Some(name), _) => name.clone(),
        (None, 0) => t!(lang, "season-before"),
        (None, number) => t!(lang, "season-numbered", number = number),
    }
}

/// Plain text.
fn period_name(lang: Lang, filter: &Filter, when: When) -> String {
    let season = filter.season(when).map(|season| season_name(lang, season));
    match (when, season) {
        (When::PastSeason(_), Some(season)) => t!(lang, "period-past-season", season = season),
        (_, Some(season)) => t!(lang, "period-season", season = season),
        (When::Period(Period::Month), _) => t!(lang, "period-month"),
        (When::Period(Period::Week), _) => t!(lang, "period-week"),
        _ => t!(lang, "period-all"),
    }
}

fn narrowing(lang: Lang, scope: &Scope) -> String {
    let today = scope.is_one_day().then(|| t!(lang, "period-today"));
    let difficulty = scope.difficulty.map(|level| difficulty(lang, level));
    let deck = scope.deck.as_deref().map(label);
    dotted([today, difficulty, deck].into_iter().flatten())
}

fn figure(lang: Lang, scope: &Scope, standing: &Standing) -> String {
    let &Standing { figure, rounds, .. } = standing;
    match scope.board {
        Leaderboard::Daily if scope.is_one_day() => {
            let streak = (rounds > 1).then(|| format!("🔥 {rounds}"));
            let guesses = t!(lang, "board-daily", count = figure);
            dotted([guesses, streak.unwrap_or_default()])
        }
        Leaderboard::Hangman | Leaderboard::Daily => t!(lang, "points", count = figure),
        Leaderboard::Survival => t!(lang, "board-words", count = figure),
        Leaderboard::Wpm => t!(lang, "board-wpm", wpm = figure),
        Leaderboard::Quiz => t!(lang, "board-right", count = figure),
        Leaderboard::Guess => t!(
            lang,
            "board-guesses",
            whole = figure / 10,
            tenth = figure % 10
        ),
    }
}

/// The reader's `own` row is bold, and has a pointer.
fn row(lang: Lang, scope: &Scope, standing: &Standing, own: Option<&Standing>) -> String {
    let rank = medal(standing.rank as usize);
    let text = dotted([name(&standing.player), figure(lang, scope, standing)]);
    if own == Some(standing) {
        format!("{rank} **{text}** 👈")
    } else {
        format!("{rank} {text}")
    }
}

/// More about a guessing average, on a line of its own, since a phone would wrap a longer row.
fn detail(lang: Lang, scope: &Scope, standing: &Standing) -> String {
    if scope.board != Leaderboard::Guess {
        return String::new();
    }
    let &Standing { best, rounds, .. } = standing;
    let parts = [
        best.map(|best| t!(lang, "board-best", best = best)),
        Some(t!(lang, "rounds", count = rounds)),
        (rounds < SETTLED_ROUNDS).then(|| t!(lang, "board-provisional")),
    ];
    small(&dotted(parts.into_iter().flatten()))
}

/// A line for each player.
pub fn rows(lang: Lang, scope: &Scope, standings: &Standings) -> Vec<String> {
    let row = |standing| row(lang, scope, standing, standings.own.as_ref());
    standings.rows.iter().map(row).collect()
}

/// `number` counts pages from 0.
pub(super) fn page(
    lang: Lang,
    filter: &Filter,
    scope: &Scope,
    number: u32,
    standings: &Standings,
) -> Screen {
    let board = scope.board;
    let own = standings.own.as_ref();
    let detailed = |standing| {
        let row = row(lang, scope, standing, own);
        lines([row, detail(lang, scope, standing)])
    };
    let table = if standings.rows.is_empty() {
        t!(lang, "board-empty")
    } else {
        lines(standings.rows.iter().map(detailed))
    };
    let unlisted = own.filter(|own| !standings.rows.contains(own));
    let own_rank = unlisted.map(|own| {
        let figure = figure(lang, scope, own);
        t!(
            lang,
            "board-own",
            rank = own.rank,
            players = standings.players,
            figure = figure
        )
    });
    let period = (!scope.is_one_day()).then(|| label(&period_name(lang, filter, filter.when)));
    let body = paragraphs([
        dotted(period.into_iter().chain([narrowing(lang, scope)])),
        table,
        lines(own_rank.into_iter().chain([small(&rule(lang, scope))])),
    ]);
    let players = standings.players as usize;
    let pages = Pages::even(players, PAGE_ROWS as usize, number as usize);
    let turn_to = |page| TurnPage {
        board,
        filter: filter.packed(),
        page: count(page),
    };
    let title = dotted([t!(lang, "board-title"), board_name(lang, board)]);
    let screen = Screen::new(Tone::Neutral, title, body).with_buttons(pages.buttons(lang, turn_to));
    with_menus(screen, lang, filter, Some(board))
}

/// Adds the rows of each board that has any to `body`.
pub(super) fn leaders(lang: Lang, leaders: &[(Scope, Standings)], body: Body) -> Body {
    let is_empty = leaders.iter().all(|(_, top)| top.rows.is_empty());
    let body = body.text(is_empty.then(|| t!(lang, "board-empty")));
    leaders.iter().fold(body, |body, (scope, standings)| {
        let heading = dotted([heading(lang, scope.board), narrowing(lang, scope)]);
        body.headed(heading, rows(lang, scope, standings))
    })
}

pub(super) fn overview(lang: Lang, filter: &Filter, tops: &[(Scope, Standings)]) -> Screen {
    let period = Body::new(lang).text(label(&period_name(lang, filter, filter.when)));
    let body = leaders(lang, tops, period).finish();
    let screen = Screen::new(Tone::Neutral, t!(lang, "board-title"), body);
    with_menus(screen, lang, filter, None)
}

fn with_menus(screen: Screen, lang: Lang, filter: &Filter, shown: Option<Leaderboard>) -> Screen {
    let all_games = Entry {
        chosen: shown.is_none(),
        ..Entry::new(t!(lang, "board-all-games"), ALL_GAMES.to_owned())
    };
    let game = |&board: &Leaderboard| Entry {
        chosen: shown == Some(board),
        ..Entry::new(board_name(lang, board), board.name().to_owned())
    };
    let games = iter::once(all_games).chain(Leaderboard::ALL.iter().map(game));
    let control = PickGame(filter.packed());
    let games = Menu::new(t!(lang, "board-menu-game"), control, games);
    let is_daily = shown == Some(Leaderboard::Daily);
    let shows_today = is_daily && !filter.daily_points;
    let today = is_daily.then(|| Entry {
        chosen: shows_today,
        ..Entry::new(t!(lang, "period-today"), TODAY.to_owned())
    });
    let period = |when: When| Entry {
        chosen: when == filter.when && !shows_today,
        ..Entry::new(period_name(lang, filter, when), when.value())
    };
    let control = PickPeriod(shown, filter.packed());
    let periods = today.into_iter().chain(periods(filter).map(period));
    screen
        .with_menu(games)
        .with_menu(Menu::new(t!(lang, "board-menu-period"), control, periods))
}

/// Past seasons come last, newest first. Where they are too many for a menu, it holds those around
/// the one that is shown, so that each can be reached.
fn periods(filter: &Filter) -> impl Iterator<Item = When> {
    // "Today" takes an entry too.
    const SEASONS: usize = limits::ENTRIES - Period::ALL.len() - 1;
    let past = &filter.seasons.past;
    let newest = match filter.when {
        When::PastSeason(number) => {
            (number as usize + SEASONS / 2).clamp(SEASONS.min(past.len()), past.len())
        }
        When::Period(_) => past.len(),
    };
    let season = (!past.is_empty()).then_some(Period::Season);
    let periods = season
        .into_iter()
        .chain([Period::Week, Period::Month, Period::All]);
    let past = past[..newest].iter().rev().take(SEASONS);
    periods
        .map(When::Period)
        .chain(past.map(|season| When::PastSeason(season.number)))
}

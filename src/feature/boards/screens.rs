//! Leaderboards.

use super::TurnPage;
use crate::feature::play::screens::difficulty;
use crate::game::Leaderboard;
use crate::model::{Lang, fingerprint, name_key};
use crate::render::text::{dotted, label, lines, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::store::boards::{Filter, GIVE_UP_GUESSES, Page, Period, SETTLED_ROUNDS, Standing};

pub const PAGE_ROWS: u32 = 10;

pub(super) fn board_name(lang: Lang, board: Leaderboard) -> String {
    match board {
        Leaderboard::Hangman => t!(lang, "name-hangman"),
        Leaderboard::Guess => t!(lang, "name-guess"),
        Leaderboard::Survival => t!(lang, "name-survival"),
        Leaderboard::Wpm => t!(lang, "name-wpm"),
        Leaderboard::Quiz => t!(lang, "name-quiz"),
    }
}

fn rule(lang: Lang, board: Leaderboard) -> String {
    match board {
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
    }
}

fn period(lang: Lang, period: Period) -> String {
    match period {
        Period::All => t!(lang, "period-all"),
        Period::Month => t!(lang, "period-month"),
        Period::Week => t!(lang, "period-week"),
    }
}

fn narrowing(lang: Lang, filter: &Filter) -> String {
    let difficulty = filter.difficulty.map(|level| difficulty(lang, level));
    dotted(
        difficulty
            .into_iter()
            .chain(filter.deck.as_deref().map(label)),
    )
}

fn figure(lang: Lang, board: Leaderboard, standing: &Standing) -> String {
    let figure = standing.figure;
    match board {
        Leaderboard::Hangman => t!(lang, "points", count = figure),
        Leaderboard::Survival => t!(lang, "board-words", count = figure),
        Leaderboard::Wpm => t!(lang, "board-wpm", wpm = figure),
        Leaderboard::Quiz => t!(lang, "board-right", count = figure),
        Leaderboard::Guess => {
            let average = t!(
                lang,
                "board-guesses",
                average = format!("{}.{}", figure / 10, figure % 10)
            );
            let provisional =
                (standing.rounds < SETTLED_ROUNDS).then(|| t!(lang, "board-provisional"));
            dotted([average].into_iter().chain(provisional))
        }
    }
}

fn row(lang: Lang, board: Leaderboard, standing: &Standing) -> String {
    format!(
        "**{}.** {} · {}",
        standing.rank,
        name(&standing.player),
        figure(lang, board, standing)
    )
}

/// Under its row, where it does not make a phone wrap the line.
fn detail(lang: Lang, board: Leaderboard, standing: &Standing) -> String {
    if board != Leaderboard::Guess {
        return String::new();
    }
    let best = standing
        .best
        .map(|best| t!(lang, "board-best", best = best));
    small(&dotted(best.into_iter().chain([t!(
        lang,
        "rounds",
        count = standing.rounds
    )])))
}

/// `number` counts pages from 0.
pub fn page(lang: Lang, board: Leaderboard, filter: &Filter, number: u32, page: &Page) -> Screen {
    let rows = page
        .rows
        .iter()
        .flat_map(|standing| [row(lang, board, standing), detail(lang, board, standing)]);
    let table = if page.rows.is_empty() {
        t!(lang, "board-empty")
    } else {
        lines(rows)
    };
    let own = page.own.as_ref().map(|own| {
        t!(
            lang,
            "board-own",
            rank = own.rank,
            players = page.players,
            figure = figure(lang, board, own)
        )
    });
    let body = paragraphs([
        dotted([period(lang, filter.period), narrowing(lang, filter)]),
        table,
        lines(own.into_iter().chain([small(&rule(lang, board))])),
    ]);
    let turn = |label, page| {
        let control = TurnPage {
            board,
            period: filter.period,
            difficulty: filter.difficulty,
            deck: filter
                .deck
                .as_deref()
                .map(|deck| fingerprint(&name_key(deck))),
            page,
        };
        Button::plain(label, control)
    };
    let previous = number
        .checked_sub(1)
        .map(|page| turn(t!(lang, "button-previous"), page));
    let next = ((number + 1) * PAGE_ROWS < page.players)
        .then(|| turn(t!(lang, "button-next"), number + 1));
    let title = dotted([t!(lang, "board-title"), board_name(lang, board)]);
    Screen::new(Tone::Neutral, title, body).with_buttons(previous.into_iter().chain(next))
}

pub fn overview(lang: Lang, filter: &Filter, leaders: &[(Leaderboard, Page)]) -> Screen {
    let section = |(board, page): &(Leaderboard, Page)| {
        let heading = format!("**{}**", board_name(lang, *board));
        let heading = dotted([heading, narrowing(lang, &filter.narrowed_to(*board))]);
        let rows = page.rows.iter().map(|standing| row(lang, *board, standing));
        let empty = page.rows.is_empty().then(|| t!(lang, "board-empty"));
        lines([heading].into_iter().chain(rows).chain(empty))
    };
    let sections = paragraphs(leaders.iter().map(section));
    let body = paragraphs([
        period(lang, filter.period),
        sections,
        small(&t!(lang, "board-tip")),
    ]);
    Screen::new(Tone::Neutral, t!(lang, "board-title"), body)
}

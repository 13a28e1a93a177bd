//! One player's statistics.

use std::ops::RangeInclusive;

use super::screens::board_name;
use crate::game::Leaderboard;
use crate::game::guess::Rating;
use crate::model::{Lang, Player};
use crate::render::chart::{self, ChartError, Panel};
use crate::render::text::{dotted, lines, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Picture, Screen, Tone};
use crate::store::boards::{Stats, Totals};

/// Discord shrinks a taller picture until it cannot be read.
const MAX_PANELS: usize = 2;

/// Slow: it draws a picture, if the bot `may_attach` one.
pub fn stats(
    lang: Lang,
    player: &Player,
    stats: &Stats,
    may_attach: bool,
) -> Result<Screen, ChartError> {
    let title = t!(lang, "stats-title");
    if stats.totals.is_empty() {
        return Ok(Screen::new(
            Tone::Neutral,
            title,
            t!(lang, "stats-empty", name = name(player)),
        ));
    }
    let sections = stats
        .totals
        .iter()
        .map(|totals| section(lang, totals, stats));
    let body = lines([format!("### {}", name(player)), paragraphs(sections)]);
    let panels = panels(lang, stats);
    let mut screen = Screen::new(Tone::Neutral, title, body);
    match (panels.is_empty(), may_attach) {
        (true, _) => {}
        (false, true) => screen.picture = Some(Picture::Drawn(chart::draw(&panels)?)),
        (false, false) => {
            screen.body = paragraphs([screen.body, small(&t!(lang, "stats-no-picture"))])
        }
    }
    Ok(screen)
}

fn section(lang: Lang, totals: &Totals, stats: &Stats) -> String {
    let &Totals {
        board,
        rounds,
        wins,
        sum,
        out_of,
        highest,
    } = totals;
    let heading = dotted([
        format!("**{}**", board_name(lang, board)),
        t!(lang, "rounds", count = rounds),
    ]);
    let figures = match board {
        Leaderboard::Hangman => t!(
            lang,
            "stats-hangman",
            wins = wins,
            points = sum,
            best = highest
        ),
        Leaderboard::Survival => t!(lang, "stats-survival", best = highest, words = sum),
        Leaderboard::Wpm => t!(lang, "stats-wpm", best = highest, races = wins),
        Leaderboard::Quiz => t!(
            lang,
            "stats-quiz",
            right = sum,
            total = out_of,
            perfect = wins
        ),
        Leaderboard::Guess => match stats.guess_counts.first() {
            None => t!(lang, "stats-guess-none"),
            Some(&(best, _)) => {
                let bands = spread(stats).into_iter().filter(|&(_, rounds)| rounds > 0);
                let bands = dotted(bands.map(|(band, rounds)| format!("{band} ×{rounds}")));
                lines([
                    t!(lang, "stats-guess", wins = wins, best = best),
                    t!(lang, "stats-spread", bands = bands),
                ])
            }
        },
    };
    lines([heading, figures])
}

fn spread(stats: &Stats) -> Vec<(String, u32)> {
    let bar = |band: RangeInclusive<u32>| {
        let within = stats
            .guess_counts
            .iter()
            .filter(|(guesses, _)| band.contains(guesses));
        let label = match (*band.start(), *band.end()) {
            (low, u32::MAX) => format!("{low}+"),
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low}–{high}"),
        };
        (label, within.map(|(_, rounds)| rounds).sum())
    };
    Rating::BANDS.map(|(_, band)| bar(band)).into()
}

/// The games that the player plays most.
fn panels(lang: Lang, stats: &Stats) -> Vec<Panel> {
    let mut totals: Vec<&Totals> = stats.totals.iter().collect();
    totals.sort_by_key(|totals| std::cmp::Reverse(totals.rounds));
    let panels = totals
        .into_iter()
        .filter_map(|totals| panel(lang, totals.board, stats));
    panels.take(MAX_PANELS).collect()
}

fn panel(lang: Lang, board: Leaderboard, stats: &Stats) -> Option<Panel> {
    let title = match board {
        Leaderboard::Hangman => t!(lang, "chart-hangman"),
        Leaderboard::Survival => t!(lang, "chart-survival"),
        Leaderboard::Wpm => t!(lang, "chart-wpm"),
        Leaderboard::Quiz => t!(lang, "chart-quiz"),
        Leaderboard::Guess => {
            return (!stats.guess_counts.is_empty()).then(|| Panel::Bars {
                title: t!(lang, "chart-guess"),
                bars: spread(stats),
            });
        }
    };
    let (_, values) = stats
        .trends
        .iter()
        .find(|(of, values)| *of == board && !values.is_empty())?;
    Some(Panel::Trend {
        title,
        values: values.clone(),
    })
}

//! `/stats`: one player's results in sentences, and a picture of them.

use std::ops::RangeInclusive;

use super::screens::heading;
use crate::command::{Call, Handler, Path, Show, command};
use crate::front::Audience;
use crate::game::Leaderboard;
use crate::game::guess::Rating;
use crate::model::{Lang, Permission, Player, Refusal};
use crate::offload;
use crate::render::chart::{self, Panel};
use crate::render::text::{lines, name, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Picture, Screen, Tone};
use crate::store::boards::{Stats, Totals};
use crate::store::daily::Streaks;

/// Discord shrinks a taller picture until it cannot be read.
const MAX_PANELS: usize = 2;

command! {
    path: Path::new("stats");
    pub struct ShowStats {
        user: Option<Player>,
    }
}

impl Handler for ShowStats {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let caller = &call.caller;
        let store = call.store();
        let space = call.caller.space();
        let player = self.user.unwrap_or_else(|| caller.player.clone());

        let today = call.services.servers.today(space, caller.at).await?;
        let streaks = store.streaks(space, player.id, today).await?;
        let stats = store.stats(space, player.id).await?;

        let lang = call.services.servers.public_lang(caller);
        let mut screen = screen(lang, &player, &stats, streaks);
        let mut panels = panels(lang, &stats);
        panels.truncate(MAX_PANELS);
        if panels.is_empty() {
            return Ok(screen.into());
        }
        if caller.bot_lacks.contains(&Permission::AttachFiles) {
            screen.body = paragraphs([screen.body, small(&t!(lang, "stats-no-picture"))]);
        } else {
            let picture = offload::run(move || chart::draw(&panels)).await?;
            screen.picture = Some(Picture::Drawn(picture));
        }
        Ok(screen.into())
    }
}

fn screen(lang: Lang, player: &Player, stats: &Stats, streaks: Streaks) -> Screen {
    let totals = stats.totals.iter();
    let games = totals.map(|totals| (totals.board, sentences(lang, totals, stats)));
    let daily = (streaks.solved > 0).then(|| (Leaderboard::Daily, daily_lines(lang, streaks)));
    let section = |(board, text)| lines([heading(lang, board), text]);
    let sections = paragraphs(daily.into_iter().chain(games).map(section));
    let body = if sections.is_empty() {
        t!(lang, "stats-empty", name = name(player))
    } else {
        lines([format!("### {}", name(player)), sections])
    };
    Screen::new(Tone::Neutral, t!(lang, "stats-title"), body)
}

fn daily_lines(lang: Lang, streaks: Streaks) -> String {
    let Streaks {
        current, longest, ..
    } = streaks;
    let solved = t!(lang, "stats-daily", solved = streaks.solved);
    if longest <= 1 {
        return solved;
    }
    let streak = t!(
        lang,
        "stats-daily-streak",
        current = current,
        longest = longest
    );
    lines([solved, streak])
}

fn sentences(lang: Lang, totals: &Totals, stats: &Stats) -> String {
    let &Totals {
        rounds, wins, sum, ..
    } = totals;
    let best = totals.highest;
    let fewest_guesses = stats.guess_counts.first().map(|&(guesses, _)| guesses);
    let sentences = match totals.board {
        Leaderboard::Hangman => [
            Some(t!(
                lang,
                "stats-hangman",
                wins = wins,
                rounds = rounds,
                points = sum
            )),
            (best > 0 && rounds > 1).then(|| t!(lang, "stats-hangman-best", best = best)),
        ],
        Leaderboard::Guess => [
            Some(t!(lang, "stats-guess", wins = wins, rounds = rounds)),
            fewest_guesses.map(|best| t!(lang, "stats-guess-best", best = best)),
        ],
        Leaderboard::Survival => [
            Some(t!(lang, "stats-survival", words = sum, rounds = rounds)),
            (best > 0 && rounds > 1).then(|| t!(lang, "stats-survival-best", best = best)),
        ],
        Leaderboard::Wpm => [
            Some(t!(lang, "stats-wpm", best = best, rounds = rounds)),
            (wins > 0).then(|| t!(lang, "stats-wpm-races", races = wins)),
        ],
        Leaderboard::Quiz => [
            Some(t!(
                lang,
                "stats-quiz",
                right = sum,
                total = totals.out_of,
                rounds = rounds
            )),
            (wins > 0).then(|| t!(lang, "stats-quiz-wins", wins = wins)),
        ],
        Leaderboard::Daily => [None, None],
    };
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn spread(stats: &Stats) -> Vec<(String, u32)> {
    let bar = |band: RangeInclusive<u32>| {
        let counts = stats.guess_counts.iter();
        let within = counts.filter(|(guesses, _)| band.contains(guesses));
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
    let panel = |totals: &Totals| panel(lang, totals.board, stats);
    totals.into_iter().filter_map(panel).collect()
}

fn panel(lang: Lang, board: Leaderboard, stats: &Stats) -> Option<Panel> {
    let title = match board {
        Leaderboard::Hangman => t!(lang, "chart-hangman"),
        Leaderboard::Survival => t!(lang, "chart-survival"),
        Leaderboard::Wpm => t!(lang, "chart-wpm"),
        Leaderboard::Quiz => t!(lang, "chart-quiz"),
        Leaderboard::Daily => return None,
        Leaderboard::Guess => {
            let wins: u32 = stats.guess_counts.iter().map(|(_, rounds)| rounds).sum();
            return (wins > 1).then(|| Panel::Bars {
                title: t!(lang, "chart-guess"),
                bars: spread(stats),
            });
        }
    };
    let mut trends = stats.trends.iter();
    let (_, values) = trends.find(|(of, values)| *of == board && values.len() > 1)?;
    let values = values.clone();
    Some(Panel::Trend { title, values })
}

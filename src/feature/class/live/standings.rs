//! Who leads a live round: between questions, on the podium, and for one student in private.

use crate::game::Placing;
use crate::game::live::{Scoreboard, Team, TeamPlacing};
use crate::model::{Lang, UserId};
use crate::render::text::{dotted, lines, medal, name, paragraphs, small};
use crate::render::wording::t;

const LEADERS: usize = 5;

pub fn team_name(lang: Lang, Team(number): Team) -> String {
    match number {
        0 => t!(lang, "live-team-red"),
        1 => t!(lang, "live-team-blue"),
        2 => t!(lang, "live-team-green"),
        3 => t!(lang, "live-team-yellow"),
        4 => t!(lang, "live-team-purple"),
        _ => t!(lang, "live-team-orange"),
    }
}

pub fn leaders(lang: Lang, scoreboard: &Scoreboard) -> String {
    ranking(lang, scoreboard, |rank, who, points| {
        dotted([format!("**{rank}.** {who}"), points])
    })
}

pub fn podium(lang: Lang, scoreboard: &Scoreboard) -> String {
    ranking(lang, scoreboard, |rank, who, points| {
        let heading = if rank == 1 { "### " } else { "" };
        dotted([format!("{heading}{} {who}", medal(rank)), points])
    })
}

/// The teams and then the best players, each as the `row` of a rank, a name and points.
///
/// Players without points are left out, so that nobody is shown up in public.
fn ranking(
    lang: Lang,
    scoreboard: &Scoreboard,
    row: impl Fn(usize, String, String) -> String,
) -> String {
    let points = |count: u32| t!(lang, "points", count = count);
    let player = |placing: Placing| row(placing.rank, name(placing.player), points(placing.points));
    let scorers = scoreboard
        .standings()
        .into_iter()
        .filter(|placing| placing.points > 0);
    let players = lines(scorers.take(LEADERS).map(player));
    if players.is_empty() {
        return players;
    }
    let team = |placing: TeamPlacing| {
        let name = team_name(lang, placing.team);
        row(placing.rank, name, points(placing.average))
    };
    match lines(scoreboard.team_standings().into_iter().map(team)) {
        teams if teams.is_empty() => players,
        teams => paragraphs([
            lines([small(&t!(lang, "live-teams-heading")), teams]),
            lines([small(&t!(lang, "live-players-heading")), players]),
        ]),
    }
}

/// `None` for someone who has answered nothing.
pub fn own_place(lang: Lang, scoreboard: &Scoreboard, user: UserId) -> Option<String> {
    let standings = scoreboard.standings();
    let own = standings.iter().find(|placing| placing.player.id == user)?;
    let place = t!(
        lang,
        "live-own-place",
        rank = own.rank,
        players = standings.len(),
        points = own.points
    );
    let ahead = standings.iter().rfind(|other| other.points > own.points);
    let gap = ahead.map(|other| t!(lang, "live-gap", points = other.points - own.points));
    let team = scoreboard.team_of(user);
    let teams = scoreboard.team_standings();
    let team = teams
        .iter()
        .find(|placing| Some(placing.team) == team)
        .map(|placing| {
            let team = team_name(lang, placing.team);
            t!(
                lang,
                "live-own-team",
                team = team,
                rank = placing.rank,
                teams = teams.len()
            )
        });
    Some(lines([place].into_iter().chain(gap).chain(team)))
}

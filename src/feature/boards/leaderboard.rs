//! `/leaderboard`, with its buttons and menus.

use futures_util::future::try_join_all;

use super::filter::{Filter, Packed, Period, When};
use super::screens::{self, PAGE_ROWS, TODAY};
use crate::command::{Call, Handler, Path, Show, command, playable_decks};
use crate::front::Audience;
use crate::game::Leaderboard;
use crate::model::{Difficulty, Keyword, Lang, Refusal, UserId, control};
use crate::render::Body;
use crate::store::StoreError;
use crate::store::boards::{ALL_TIES, MEDALS, Scope, Season, Standings};

command! {
    path: Path::new("leaderboard").only_in_servers();
    pub struct ShowLeaderboard {
        game: Option<Leaderboard>,
        period: Option<Period>,
        difficulty: Option<Difficulty>,
        deck: Option<String> => playable_decks,
    }
}

impl Handler for ShowLeaderboard {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let implied = self.deck.is_some().then_some(Leaderboard::Quiz);
        let asked = Packed {
            when: When::Period(self.period.unwrap_or(Period::Season)),
            difficulty: self.difficulty,
            deck: None,
            daily_points: self.period.is_some(),
        };
        let filter = Filter::new(call, asked, self.deck).await?;
        show(call, self.game.or(implied), &filter, 0).await
    }
}

control! {
    name: "board-page";
    pub struct TurnPage {
        pub board: Leaderboard,
        pub filter: Packed,
        pub page: u32,
    }
}

impl Handler for TurnPage {
    fn audience(&self) -> Audience {
        Audience::InPlace
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let filter = self.filter.unpack(call).await?;
        show(call, Some(self.board), &filter, self.page).await
    }
}

control! { name: "board-game"; pub struct PickGame(pub Packed); }

impl Handler for PickGame {
    fn audience(&self) -> Audience {
        Audience::InPlace
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let board = Leaderboard::from_name(call.input.text());
        show(call, board, &self.0.unpack(call).await?, 0).await
    }
}

control! { name: "board-period"; pub struct PickPeriod(pub Option<Leaderboard>, pub Packed); }

impl Handler for PickPeriod {
    fn audience(&self) -> Audience {
        Audience::InPlace
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Self(board, filter) = self;
        let (when, daily_points) = match call.input.text() {
            TODAY => (When::Period(Period::Season), false),
            value => (When::from_value(value).ok_or(Refusal::Stale)?, true),
        };
        let filter = Packed {
            when,
            daily_points,
            ..filter
        };
        show(call, board, &filter.unpack(call).await?, 0).await
    }
}

/// One page of a board, counted from 0, or without a board the leaders of each.
async fn show(
    call: &Call,
    board: Option<Leaderboard>,
    filter: &Filter,
    mut number: u32,
) -> Result<Show, Refusal> {
    let lang = call.services.servers.public_lang(&call.caller);
    let asker = Some(call.caller.player.id);
    let Some(board) = board else {
        let is_past = matches!(filter.when, When::PastSeason(_));
        let scopes = if is_past {
            season_scopes(|board| filter.scope(board))
        } else {
            let boards = Leaderboard::ALL.iter();
            boards.map(|&board| filter.scope(board)).collect()
        };
        let leaders = leaders(call, scopes, if is_past { ALL_TIES } else { MEDALS }, asker).await?;
        return Ok(screens::overview(lang, filter, &leaders).into());
    };
    let scope = filter.scope(board);
    loop {
        let first = number.saturating_mul(PAGE_ROWS);
        let rows = first..first.saturating_add(PAGE_ROWS);
        let standings = call.store().standings(&scope, rows, asker).await?;
        if number == 0 || !standings.rows.is_empty() {
            return Ok(screens::page(lang, filter, &scope, number, &standings).into());
        }
        // The page has emptied since its button was made.
        number = 0;
    }
}

/// Adds a season's medallists on each board to `body`.
pub async fn winners(
    call: &Call,
    lang: Lang,
    season: &Season,
    body: Body,
) -> Result<Body, StoreError> {
    let scopes = season_scopes(|board| {
        let scope = Scope {
            span: season.span.clone(),
            ..Scope::new(call.caller.space(), board)
        };
        scope.narrowed(None, None)
    });
    let leaders = leaders(call, scopes, ALL_TIES, None).await?;
    Ok(screens::leaders(lang, &leaders, body))
}

/// Every board that a season has winners on, which for typing is one of each difficulty.
fn season_scopes(scope_of: impl Fn(Leaderboard) -> Scope) -> Vec<Scope> {
    let scopes = |&board: &Leaderboard| match board {
        _ if board.is_typing() => {
            let at = |&difficulty| scope_of(board).narrowed(Some(difficulty), None);
            Difficulty::ALL.iter().map(at).collect()
        }
        _ => vec![scope_of(board)],
    };
    Leaderboard::ALL.iter().flat_map(scopes).collect()
}

async fn leaders(
    call: &Call,
    scopes: Vec<Scope>,
    most: u32,
    asker: Option<UserId>,
) -> Result<Vec<(Scope, Standings)>, StoreError> {
    let queries = scopes
        .iter()
        .map(|scope| call.store().medallists(scope, most, asker));
    let standings = try_join_all(queries).await?;
    Ok(scopes.into_iter().zip(standings).collect())
}

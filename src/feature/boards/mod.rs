//! `/leaderboard` and `/stats`.

mod screens;
mod stats;

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};

use crate::command::{Call, Feature, Handler, Path, Routes, Show, command, playable_decks};
use crate::front::Audience;
use crate::game::Leaderboard;
use crate::model::{Control, Difficulty, Keyword, Permission, Player, Refusal, fingerprint};
use crate::offload;
use crate::render::Screen;
use crate::render::wording::refusal;
use crate::store::StoreError;
use crate::store::boards::{Filter, Period};
use screens::PAGE_ROWS;

const LEADERS: u32 = 3;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<ShowLeaderboard>()
        .command::<ShowStats>()
        .control::<TurnPage>()
        .routes()
}

command! {
    path: Path::new("leaderboard").only_in_servers();
    struct ShowLeaderboard {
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
        let filter = Filter {
            period: self.period.unwrap_or_default(),
            difficulty: self.difficulty,
            deck: self.deck,
        };
        let screen = match self.game.or(implied) {
            Some(board) => page(call, board, &filter, 0).await?,
            None => overview(call, &filter).await?,
        };
        Ok(screen.into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct TurnPage {
    board: Leaderboard,
    period: Period,
    difficulty: Option<Difficulty>,
    /// A deck's name may not fit in an id, so this is its [`fingerprint`].
    deck: Option<u32>,
    page: u32,
}

impl Control for TurnPage {
    const NAME: &str = "board";
    const NUMBER: Option<&[u8]> = Some(&[4, 0]);
}

impl Handler for TurnPage {
    fn audience(&self) -> Audience {
        Audience::InPlace
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = match self.deck {
            Some(wanted) => {
                let decks = call.store().ranked_decks(call.caller.space()).await?;
                let deck = decks.into_iter().find(|deck| fingerprint(deck) == wanted);
                Some(deck.ok_or_else(|| refusal!(call.lang(), "deck-gone"))?)
            }
            None => None,
        };
        let filter = Filter {
            period: self.period,
            difficulty: self.difficulty,
            deck,
        };
        Ok(page(call, self.board, &filter, self.page).await?.into())
    }
}

async fn overview(call: &Call, filter: &Filter) -> Result<Screen, Refusal> {
    let (caller, store) = (&call.caller, call.store());
    let asker = (caller.space(), caller.player.id);
    let leaders = Leaderboard::ALL.iter().map(|&board| async move {
        let page = store
            .page(
                asker,
                board,
                &filter.narrowed_to(board),
                0..LEADERS,
                caller.at,
            )
            .await?;
        Ok::<_, StoreError>((board, page))
    });
    Ok(screens::overview(
        caller.lang,
        filter,
        &try_join_all(leaders).await?,
    ))
}

/// `number` counts from 0. A page that has emptied since its button was made gives the first.
async fn page(
    call: &Call,
    board: Leaderboard,
    filter: &Filter,
    mut number: u32,
) -> Result<Screen, Refusal> {
    let caller = &call.caller;
    let (asker, filter) = (
        (caller.space(), caller.player.id),
        filter.narrowed_to(board),
    );
    loop {
        let first = number.saturating_mul(PAGE_ROWS);
        let rows = first..first.saturating_add(PAGE_ROWS);
        let page = call
            .store()
            .page(asker, board, &filter, rows, caller.at)
            .await?;
        if number == 0 || !page.rows.is_empty() {
            return Ok(screens::page(caller.lang, board, &filter, number, &page));
        }
        number = 0;
    }
}

command! {
    path: Path::new("stats");
    struct ShowStats {
        user: Option<Player>,
    }
}

impl Handler for ShowStats {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let caller = &call.caller;
        let (lang, player) = (
            caller.lang,
            self.user.unwrap_or_else(|| caller.player.clone()),
        );
        let stats = call.store().stats(caller.space(), player.id).await?;
        let may_attach = !caller.bot_lacks.contains(&Permission::AttachFiles);
        Ok(
            offload::run(move || stats::stats(lang, &player, &stats, may_attach))
                .await?
                .into(),
        )
    }
}

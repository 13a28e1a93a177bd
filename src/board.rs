//! `/leaderboard` and `/stats`.

use futures_util::future::try_join_all;

use crate::model::standing::Filter;
use crate::model::{Board, Caller, Keyword, Permission, Player, Refusal, fingerprint};
use crate::render::Screen;
use crate::store::{Store, StoreError};
use crate::view::board::PAGE_ROWS;
use crate::{offload, view};

const LEADERS: u32 = 3;

pub async fn overview(store: &Store, caller: &Caller, filter: &Filter) -> Result<Screen, Refusal> {
    let asker = (caller.space(), caller.player.id);
    let leaders = Board::ALL.iter().map(|&board| async move {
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
    Ok(view::board::overview(
        caller.lang,
        filter,
        &try_join_all(leaders).await?,
    ))
}

/// `number` counts from 0. A page that has emptied since its button was made gives the first.
pub async fn page(
    store: &Store,
    caller: &Caller,
    board: Board,
    filter: &Filter,
    mut number: u32,
) -> Result<Screen, Refusal> {
    let (asker, filter) = (
        (caller.space(), caller.player.id),
        filter.narrowed_to(board),
    );
    loop {
        let first = number.saturating_mul(PAGE_ROWS);
        let page = store
            .page(
                asker,
                board,
                &filter,
                first..first.saturating_add(PAGE_ROWS),
                caller.at,
            )
            .await?;
        if number == 0 || !page.rows.is_empty() {
            return Ok(view::board::page(
                caller.lang,
                board,
                &filter,
                number,
                &page,
            ));
        }
        number = 0;
    }
}

/// The deck that a paging button stands for.
pub async fn deck_with(store: &Store, caller: &Caller, wanted: u32) -> Result<String, Refusal> {
    let mut decks = store.ranked_decks(caller.space()).await?.into_iter();
    decks
        .find(|deck| fingerprint(deck) == wanted)
        .ok_or(Refusal::DeckGone)
}

pub async fn stats(store: &Store, caller: &Caller, of: Option<Player>) -> Result<Screen, Refusal> {
    let (lang, player) = (caller.lang, of.unwrap_or_else(|| caller.player.clone()));
    let stats = store.stats(caller.space(), player.id).await?;
    let may_attach = !caller.bot_lacks.contains(&Permission::AttachFiles);
    Ok(offload::run(move || view::stats::stats(lang, &player, &stats, may_attach)).await?)
}

//! All of one player's games.

use futures_util::{TryFutureExt, TryStreamExt};

use super::driver::{Access, Connection};
use super::saved::{decode, games, is_same_game, select_games};
use super::{Location, OpenError, Result, Store, fill, schema};
use crate::game::account::Facts;
use crate::game::{Game, PlayerId};

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    let finished = |player| finished_games(&store.location, player).map_ok(Into::into);
    Ok(fill(&mut facts.finished_games, finished).await?
        + fill(&mut facts.unfinished_games, |player| unfinished_games(store, player)).await?)
}

async fn unfinished_games(store: &Store, player: PlayerId) -> Result<Vec<Game>> {
    let query = select_games!(
        "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NULL ORDER BY g.id, s.seat"
    );
    games(store, query.number(player.0)).await
}

/// A player's finished games, from a database of any version, which is only read.
pub async fn export(location: &Location, player: PlayerId) -> Result<Result<Vec<Game>>, OpenError> {
    Ok(match schema::look(location, 0).await? {
        0 => Ok(Vec::new()),
        _ => finished_games(location, player).await,
    })
}

/// Oldest first. There may be very many, so they get a connection of their own.
async fn finished_games(location: &Location, player: PlayerId) -> Result<Vec<Game>> {
    let query = select_games!(
        for records: "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NOT NULL ORDER BY g.ended_by, g.id, s.seat"
    );
    let connection = Connection::open(location, Access::Read).await?;
    let mut rows = connection.stream(query.number(player.0)).await?;
    let (mut games, mut seats) = (Vec::new(), Vec::new());
    while let Some(row) = rows.try_next().await? {
        if seats.first().is_some_and(|first| !is_same_game(first, &row)) {
            games.push(decode(&std::mem::take(&mut seats))?);
        }
        seats.push(row);
        // A long export must not keep the thread from other players.
        tokio::task::coop::consume_budget().await;
    }
    if !seats.is_empty() {
        games.push(decode(&seats)?);
    }
    Ok(games)
}

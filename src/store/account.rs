//! All of one player's games.

use std::sync::Arc;

use super::driver::Access;
use super::saved::{decode, each_game, games, select_games, select_records, unless_silent};
use super::{
    Connection, Location, OpenError, Result, Store, daily, inspection, loads, party, sql, tables,
    training,
};
use crate::game::account::{FORGET_AT_ONCE, Facts, Played};
use crate::game::{Game, GameId, PlayerId};

loads!(some_finished_games, is_known, is_being_forgotten, unfinished_games, played);

async fn played(store: &Store, player: PlayerId) -> Result<Arc<Played>> {
    read_played(&store.location, player).await.map(Arc::new)
}

async fn is_known(store: &Store, player: PlayerId) -> Result<bool> {
    let rows = tables().filter_map(|table| table.rows_of_player());
    let tests: Vec<_> = rows.map(|rows| format!("EXISTS (SELECT 1 {rows})")).collect();
    store
        .finds(sql!(format!("SELECT CAST(1 AS BIGINT) WHERE {}", tests.join(" OR ")), player))
        .await
}

async fn is_being_forgotten(store: &Store, player: PlayerId) -> Result<bool> {
    store.finds(sql!("SELECT player FROM forgetting WHERE player = $1", player)).await
}

async fn some_finished_games(store: &Store, player: PlayerId) -> Result<Vec<GameId>> {
    let query = "SELECT game FROM seats WHERE player = $1
         AND (SELECT ended_by FROM games WHERE id = seats.game) IS NOT NULL LIMIT $2";
    store.values(sql!(query, player, FORGET_AT_ONCE)).await
}

async fn unfinished_games(store: &Store, player: PlayerId) -> Result<Vec<Game>> {
    let which = "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NULL ORDER BY g.id, s.seat";
    games(store, sql!(select_games(which), player)).await
}

/// What a player has played, from a database of any version, which is only read.
pub async fn export(location: &Location, player: PlayerId) -> Result<Result<Played>, OpenError> {
    Ok(match inspection::usable_version(location, 0).await? {
        0 => Ok(Played::default()),
        _ => read_played(location, player).await,
    })
}

/// There may be very much, so it gets a connection of its own.
async fn read_played(location: &Location, player: PlayerId) -> Result<Played> {
    let connection = Connection::open(location, Access::Read).await?;
    let daily = unless_silent(daily::records(&connection, player)).await??;
    let training = unless_silent(training::records(&connection, player)).await??;
    let parties = unless_silent(party::records(&connection, player)).await??;
    let which = "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NOT NULL ORDER BY g.ended_by, g.id, s.seat";
    let games = each_game(&connection, sql!(select_records(which), player), decode).await?;
    Ok(Played { games, parties, daily, training })
}

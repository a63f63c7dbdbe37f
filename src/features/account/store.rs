//! All of one player's games.

use super::FORGET_AT_ONCE;
pub use super::{Facts, Write};
use crate::kit::{Game, GameId, PlayerId, RequestId};
use crate::store::export::files as export;
pub use crate::store::forgotten::TABLES;
use crate::store::forgotten::{forgotten_at, hash_keys, keep_hash, keep_key};
use crate::store::saved::{games, select_games};
use crate::store::{Result, Statement, Store, loads, sql, tables};

loads!(
    some_finished_games,
    is_known,
    is_being_forgotten,
    unfinished_games,
    export,
    hash_keys,
    forgotten_at
);

pub fn statements(&Write(key, player, at): &Write, _: RequestId) -> Vec<Statement> {
    vec![keep_key(key), keep_hash(key.hash(player.0), at)]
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

//! All of one player's games.

use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;

use super::driver::{Access, Connection, Statement};
use super::saved::{decode, games, is_same_game, select_games};
use super::{
    Error, Location, OpenError, Result, Store, daily, inspection, party, read_wanted, tables,
    training,
};
use crate::game::account::{FORGET_AT_ONCE, Facts, Played};
use crate::game::{Game, GameId, PlayerId};

/// Long, since the first row of a large export waits for all of them to be sorted.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        some_finished_games: some_finished_games,
        is_known: is_known,
        is_being_forgotten: is_being_forgotten,
        unfinished_games: unfinished_games,
        played: export_of,
    })
}

async fn export_of(store: &Store, player: PlayerId) -> Result<Arc<Played>> {
    played(&store.location, player).await.map(Arc::new)
}

async fn is_known(store: &Store, player: PlayerId) -> Result<bool> {
    let rows = tables().filter_map(|table| table.rows_of_player());
    let tests: Vec<_> = rows.map(|rows| format!("EXISTS (SELECT 1 {rows})")).collect();
    let query = format!("SELECT CAST(1 AS BIGINT) WHERE {}", tests.join(" OR "));
    Ok(store.row(Statement::new(query).number(player.0)).await?.is_some())
}

async fn is_being_forgotten(store: &Store, player: PlayerId) -> Result<bool> {
    let query = Statement::new("SELECT player FROM forgetting WHERE player = $1");
    Ok(store.row(query.number(player.0)).await?.is_some())
}

async fn some_finished_games(store: &Store, player: PlayerId) -> Result<Vec<GameId>> {
    let query = format!(
        "SELECT game FROM seats WHERE player = $1
         AND (SELECT ended_by FROM games WHERE id = seats.game) IS NOT NULL LIMIT {FORGET_AT_ONCE}"
    );
    let rows = store.rows(Statement::new(query).number(player.0)).await?;
    Ok(rows.iter().map(|row| row.parse("game")).collect::<Result<_, _>>()?)
}

async fn unfinished_games(store: &Store, player: PlayerId) -> Result<Vec<Game>> {
    let query = select_games!(
        "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NULL ORDER BY g.id, s.seat"
    );
    games(store, query.number(player.0)).await
}

/// What a player has played, from a database of any version, which is only read.
pub async fn export(location: &Location, player: PlayerId) -> Result<Result<Played>, OpenError> {
    Ok(match inspection::usable_version(location, 0).await? {
        0 => Ok(Played::default()),
        _ => played(location, player).await,
    })
}

/// There may be very much, so it gets a connection of its own.
async fn played(location: &Location, player: PlayerId) -> Result<Played> {
    let connection = Connection::open(location, Access::Read).await?;
    let daily = unless_silent(daily::records(&connection, player)).await??;
    let parties = unless_silent(party::records(&connection, player)).await??;
    let training = unless_silent(training::records(&connection, player)).await??;
    Ok(Played { games: finished_games(&connection, player).await?, parties, daily, training })
}

async fn finished_games(connection: &Connection, player: PlayerId) -> Result<Vec<Game>> {
    let query = select_games!(
        for records: "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NOT NULL ORDER BY g.ended_by, g.id, s.seat"
    );
    let mut rows = unless_silent(connection.stream(query.number(player.0))).await??;
    let (mut games, mut seats) = (Vec::new(), Vec::new());
    while let Some(row) = unless_silent(rows.try_next()).await?? {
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

async fn unless_silent<T>(reading: impl Future<Output = T>) -> Result<T> {
    let read = tokio::time::timeout(LONGEST_SILENCE, reading).await;
    read.map_err(|_| Error::Failed("the database went silent during an export".into()))
}

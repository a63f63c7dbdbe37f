//! Games, their seats, and the slots that hold them.

mod rows;
mod writes;

use std::time::Duration;

use futures_util::TryStreamExt;
pub(super) use rows::{decode, header, person, select_games, select_records};
pub(super) use writes::statements;

use super::{Connection, Error, Holds, Result, Row, Statement, Store, Table, loads, sql};
use crate::game::saved::{Facts, Slot};
use crate::game::{Game, GameId, PlayerId, SlotKey};

pub(super) const TABLES: &[Table] = &[
    // Games in which nobody else is left go whole, and the others keep an anonymous seat.
    Table {
        name: "games",
        holds: Holds::SharedRows {
            column: None,
            erase: &[
                // The lock makes the second of two who leave at once see that the first has gone.
                "UPDATE games SET kind = kind WHERE id IN ({games}) AND kind = 'table'",
                "DELETE FROM games WHERE id IN ({games})
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player <> $1)",
            ],
        },
    },
    Table {
        name: "seats",
        holds: Holds::SharedRows {
            column: Some("player"),
            erase: &[
                "DELETE FROM seats WHERE game IN ({games})
                 AND NOT EXISTS (SELECT 1 FROM games WHERE id = seats.game)",
                "UPDATE seats SET player = NULL, name = NULL WHERE game IN ({games}) AND player + 0 = $1",
            ],
        },
    },
    Table { name: "slots", holds: Holds::RowsOf(&["player"]) },
    Table { name: "forgetting", holds: Holds::RowsOf(&["player"]) },
];

/// Long, since the first row of a large export waits for all of them to be sorted.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

loads!(game, running, slot);

/// Runs a [`select_games`] query whose rows are in order of game and then seat.
pub(super) async fn games(store: &Store, query: Statement) -> Result<Vec<Game>> {
    store.rows(query).await?.chunk_by(is_same_game).map(decode).collect()
}

/// The same for any number of games or parties, of which it holds one's rows at a time.
pub(super) async fn each_game<T>(
    connection: &Connection,
    query: Statement,
    decode: impl Fn(&[Row]) -> Result<T>,
) -> Result<Vec<T>> {
    let mut rows = unless_silent(connection.stream(query)).await??;
    let (mut games, mut seats) = (Vec::new(), Vec::new());
    loop {
        let next = unless_silent(rows.try_next()).await??;
        if seats.first().is_some_and(|it| next.as_ref().is_none_or(|row| !is_same_game(it, row))) {
            games.push(decode(&std::mem::take(&mut seats))?);
        }
        let Some(row) = next else { return Ok(games) };
        seats.push(row);
        // A long export must not keep the thread from other players.
        tokio::task::coop::consume_budget().await;
    }
}

pub(super) async fn unless_silent<T>(reading: impl Future<Output = T>) -> Result<T> {
    let read = tokio::time::timeout(LONGEST_SILENCE, reading).await;
    read.map_err(|_| Error::Failed("the database went silent during an export".into()))
}

fn is_same_game(one: &Row, other: &Row) -> bool {
    one.get::<GameId>("id").ok() == other.get("id").ok()
}

/// A player's latest finished games against the computer, newest first.
pub(super) async fn latest_graded(store: &Store, player: PlayerId, most: u64) -> Result<Vec<Game>> {
    let which = "WHERE g.id IN (SELECT game FROM grades WHERE player = $1
                 ORDER BY ended_by DESC LIMIT $2) ORDER BY g.ended_by DESC, g.id";
    games(store, sql!(select_games(which), player, most)).await
}

async fn game(store: &Store, id: GameId) -> Result<Option<Game>> {
    Ok(games(store, sql!(select_games("WHERE g.id = $1 ORDER BY s.seat"), id)).await?.pop())
}

async fn running(store: &Store, SlotKey { player, place, kind }: SlotKey) -> Result<Option<Game>> {
    let which = "JOIN slots ON slots.live_game = g.id
        WHERE slots.player = $1 AND slots.place = $2 AND slots.kind = $3 ORDER BY s.seat";
    Ok(games(store, sql!(select_games(which), player, place, kind)).await?.pop())
}

async fn slot(store: &Store, SlotKey { player, place, kind }: SlotKey) -> Result<Slot> {
    let query = "SELECT * FROM slots WHERE player = $1 AND place = $2 AND kind = $3";
    let slot =
        |row: &Row| Ok(Slot { last: row.get("last_game")?, next_seed: row.get("next_seed")? });
    Ok(store.one(sql!(query, player, place, kind), slot).await?.unwrap_or_default())
}

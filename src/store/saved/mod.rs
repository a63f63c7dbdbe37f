//! Games, their seats, and the slots that hold them.

mod rows;
mod writes;

use std::pin::Pin;

use futures_util::future::ready;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
pub use rows::{decode, header, person, select_games};
pub use writes::statements;

use super::{Holds, Result, Row, Snapshot, Statement, Store, Table, loads, sql};
use crate::kit::record::Record;
use crate::kit::saved::{Facts, Slot};
use crate::kit::{Game, GameId, PlayerId, SlotKey};

pub const TABLES: &[Table] = &[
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

loads!(game, running, slot);

/// Runs a [`select_games`] query whose rows are in order of game and then seat.
pub async fn games(store: &Store, query: Statement) -> Result<Vec<Game>> {
    store.rows(query).await?.chunk_by(is_same_game).map(decode).collect()
}

/// Of a player's finished games.
pub fn records(from: &Snapshot, player: PlayerId) -> impl Stream<Item = Result<Record>> {
    let which = "JOIN seats own ON own.game = g.id
         WHERE own.player = $1 AND g.ended_by IS NOT NULL ORDER BY g.ended_by, g.id, s.seat";
    let rows = from.rows(sql!(select_games(which), player)).boxed().peekable();
    let games = stream::try_unfold(rows, async |mut rows| {
        let Some(first) = rows.try_next().await? else { return Ok(None) };
        let mut seats = vec![first];
        while let Some(Ok(seat)) = Pin::new(&mut rows)
            .next_if(|row| row.as_ref().is_ok_and(|row| is_same_game(&seats[0], row)))
            .await
        {
            seats.push(seat);
        }
        decode(&seats).map(|game| Some((game, rows)))
    });
    games.try_filter_map(|game| ready(Ok(Record::of(&game))))
}

fn is_same_game(one: &Row, other: &Row) -> bool {
    one.get::<GameId>("id").ok() == other.get("id").ok()
}

/// A player's latest finished games against the computer, newest first.
pub async fn latest_graded(store: &Store, player: PlayerId, most: u64) -> Result<Vec<Game>> {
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

//! Games, their seats, and the slots that hold them.

mod rows;
mod writes;

pub(super) use rows::{decode, is_same_game, select_games};
pub(super) use writes::statements;

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, read_wanted};
use crate::game::saved::{Facts, Slot};
use crate::game::{Game, GameId, SlotKey};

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

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        game: game,
        running: running_game,
        slot: slot,
    })
}

/// Runs a [`select_games`] query whose rows are in order of game and then seat.
pub(super) async fn games(store: &Store, query: Statement) -> Result<Vec<Game>> {
    store.rows(query).await?.chunk_by(is_same_game).map(decode).collect()
}

async fn game(store: &Store, id: GameId) -> Result<Option<Game>> {
    Ok(games(store, select_games!("WHERE g.id = $1 ORDER BY s.seat").text(id)).await?.pop())
}

async fn running_game(store: &Store, key: SlotKey) -> Result<Option<Game>> {
    let query = select_games!(
        "JOIN slots ON slots.live_game = g.id
         WHERE slots.player = $1 AND slots.place = $2 AND slots.kind = $3 ORDER BY s.seat"
    );
    Ok(games(store, rows::with_slot(query, &key)).await?.pop())
}

async fn slot(store: &Store, key: SlotKey) -> Result<Slot> {
    let query =
        "SELECT last_game, next_seed FROM slots WHERE player = $1 AND place = $2 AND kind = $3";
    let Some(row) = store.row(rows::with_slot(Statement::new(query), &key)).await? else {
        return Ok(Slot::default());
    };
    Ok(Slot { last: row.maybe_parse("last_game")?, next_seed: row.maybe_parse("next_seed")? })
}

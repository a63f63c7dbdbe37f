//! What has been shared. For a result it is a column of `games`, so it goes when they do.

use super::Ask;
pub use super::{Facts, Write};
use crate::features::daily::Attempt;
use crate::kit::{Channel, RequestId};
use crate::store::{Holds, Result, Statement, Store, Table, loads, sql};

pub const TABLES: &[Table] = &[Table { name: "daily_shares", holds: Holds::RowsOf(&["player"]) }];

loads!(is_shared);

async fn is_shared(store: &Store, (what, channel): (Ask, Channel)) -> Result<bool> {
    let result = "SELECT id FROM games WHERE id = $1 AND shared_at IS NOT NULL";
    let card = "SELECT day FROM daily_shares WHERE player = $1 AND day = $2 AND channel = $3";
    match what {
        Ask::Result(game) => store.finds(sql!(result, game)).await,
        Ask::Card(Attempt { player, day }) => store.finds(sql!(card, player, day, channel)).await,
    }
}

pub fn statements(&Write(what, channel, at): &Write, _: RequestId) -> Vec<Statement> {
    match what {
        Ask::Result(game) => {
            let sql = "UPDATE games SET shared_at = $2 WHERE id = $1 AND shared_at IS NULL";
            vec![sql!(sql, game, at).must_change_a_row()]
        }
        Ask::Card(Attempt { player, day }) => {
            let older = "DELETE FROM daily_shares WHERE player = $1 AND day < $2";
            let note = "INSERT INTO daily_shares (player, day, channel) SELECT player, day, $3
                        FROM daily_progress WHERE player = $1 AND day = $2 ON CONFLICT DO NOTHING";
            vec![sql!(older, player, day), sql!(note, player, day, channel).must_change_a_row()]
        }
    }
}

//! What has been shared. For a result it is a column of `games`, so it goes when they do.

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, daily, read_wanted};
use crate::game::Channel;
use crate::game::share::{Ask, Facts, Write};

pub(super) const TABLES: &[Table] =
    &[Table { name: "daily_shares", holds: Holds::RowsOf(&["player"]) }];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, { is_shared: is_shared })
}

async fn is_shared(store: &Store, (what, channel): (Ask, Channel)) -> Result<bool> {
    let query = match what {
        Ask::Result(game) => {
            Statement::new("SELECT id FROM games WHERE id = $1 AND shared_at IS NOT NULL")
                .text(game)
        }
        Ask::Card(attempt) => {
            let sql =
                "SELECT day FROM daily_shares WHERE player = $1 AND day = $2 AND channel = $3";
            daily::about(sql, attempt).number(channel.0)
        }
    };
    Ok(store.row(query).await?.is_some())
}

pub(super) fn statements(&Write(what, channel, at): &Write) -> Vec<Statement> {
    match what {
        Ask::Result(game) => {
            let sql = "UPDATE games SET shared_at = $2 WHERE id = $1 AND shared_at IS NULL";
            vec![Statement::new(sql).text(game).number(at.0).must_change_a_row()]
        }
        Ask::Card(attempt) => {
            let older = "DELETE FROM daily_shares WHERE player = $1 AND day < $2";
            let sql = "INSERT INTO daily_shares (player, day, channel)
                       SELECT player, day, $3 FROM daily_progress WHERE player = $1 AND day = $2
                       ON CONFLICT DO NOTHING";
            let note = daily::about(sql, attempt).number(channel.0).must_change_a_row();
            vec![daily::about(older, attempt), note]
        }
    }
}

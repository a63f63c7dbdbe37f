//! Whom each player has pinged with a challenge, and which game is a table's rematch.

use super::Ping;
pub use super::{Facts, Write};
use crate::kit::{GameId, Moment, PlayerId, RequestId};
use crate::store::{Holds, Result, Row, Statement, Store, Table, loads, sql};

pub const TABLES: &[Table] =
    &[Table { name: "pings", holds: Holds::RowsOf(&["challenger", "challenged"]) }];

loads!(pings_from, rematch);

async fn pings_from(store: &Store, player: PlayerId) -> Result<Vec<Ping>> {
    let ping = |row: &Row| {
        let (to, place, at) = (row.get("challenged")?, row.get("place")?, row.get("pinged_at")?);
        Ok(Ping { to, place, at, was_accepted: row.get("accepted")? })
    };
    let query = "SELECT challenged, place, pinged_at, accepted FROM pings WHERE challenger = $1";
    store.all(sql!(query, player), ping).await
}

async fn rematch(store: &Store, table: GameId) -> Result<Option<GameId>> {
    store.value(sql!("SELECT rematch FROM games WHERE id = $1", table)).await
}

pub fn statements(write: &Write, _: RequestId) -> Vec<Statement> {
    vec![match *write {
        Write::Ping(from, Ping { to, place, at, .. }) => {
            let sql = "INSERT INTO pings (challenger, challenged, place, pinged_at)
                VALUES ($1, $2, $3, $4) ON CONFLICT (challenger, challenged, place)
                DO UPDATE SET pinged_at = $4, accepted = 0";
            sql!(sql, from, to, place, at)
        }
        Write::PingAccepted { from, to, place } => {
            let sql = "UPDATE pings SET accepted = 1
                       WHERE challenger = $1 AND challenged = $2 AND place = $3";
            sql!(sql, from, to, place)
        }
        Write::Rematch { of, before, next } => {
            let sql =
                "UPDATE games SET rematch = $3 WHERE id = $1 AND rematch IS NOT DISTINCT FROM $2";
            sql!(sql, of, before, next).must_change_a_row()
        }
    }]
}

pub fn prune(before: Moment) -> Statement {
    sql!("DELETE FROM pings WHERE pinged_at < $1", before)
}

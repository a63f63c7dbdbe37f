//! When one player last pinged another with a challenge.

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, read_wanted};
use crate::game::Moment;
use crate::game::table::{Challenge, Facts, Write};

pub(super) const TABLES: &[Table] =
    &[Table { name: "pings", holds: Holds::RowsOf(&["challenger", "challenged"]) }];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, { last_ping: last_ping })
}

async fn last_ping(store: &Store, challenge: Challenge) -> Result<Option<Moment>> {
    let query =
        "SELECT pinged_at FROM pings WHERE challenger = $1 AND challenged = $2 AND place = $3";
    let row = store.row(about(query, challenge)).await?;
    Ok(row.map(|row| row.number("pinged_at")).transpose()?.map(Moment))
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    let Write::Ping(challenge, at) = write;
    let sql = "INSERT INTO pings (challenger, challenged, place, pinged_at) VALUES ($1, $2, $3, $4)
               ON CONFLICT (challenger, challenged, place) DO UPDATE SET pinged_at = $4";
    vec![about(sql, *challenge).number(at.map_or(0, |at| at.0))]
}

pub(super) fn prune(before: Moment) -> Statement {
    Statement::new("DELETE FROM pings WHERE pinged_at < $1").number(before.0)
}

fn about(sql: &'static str, Challenge { from, to, place }: Challenge) -> Statement {
    Statement::new(sql).number(from.0).number(to.0).number(place.0)
}

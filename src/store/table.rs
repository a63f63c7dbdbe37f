//! Whom each player has pinged with a challenge, and which game is a table's rematch.

use super::declaration::{Holds, Table};
use super::driver::{Row, Statement};
use super::{Result, Store, read_wanted};
use crate::game::table::{Facts, Ping, Write};
use crate::game::{GameId, Moment, Place, PlayerId};

pub(super) const TABLES: &[Table] =
    &[Table { name: "pings", holds: Holds::RowsOf(&["challenger", "challenged"]) }];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, { pings_from: pings_from, rematch: rematch })
}

async fn pings_from(store: &Store, player: PlayerId) -> Result<Vec<Ping>> {
    let query = "SELECT challenged, place, pinged_at, accepted FROM pings WHERE challenger = $1";
    let ping = |row: &Row| {
        let (to, place) = (PlayerId(row.number("challenged")?), Place(row.number("place")?));
        let (at, was_accepted) = (Moment(row.number("pinged_at")?), row.number("accepted")? == 1);
        Ok(Ping { to, place, at, was_accepted })
    };
    store.rows(Statement::new(query).number(player.0)).await?.iter().map(ping).collect()
}

async fn rematch(store: &Store, table: GameId) -> Result<Option<GameId>> {
    let query = "SELECT rematch FROM games WHERE id = $1 AND rematch IS NOT NULL";
    Ok(store
        .row(Statement::new(query).text(table))
        .await?
        .map(|row| row.parse("rematch"))
        .transpose()?)
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    vec![match *write {
        Write::Ping(from, Ping { to, place, at, .. }) => {
            let sql = "INSERT INTO pings (challenger, challenged, place, pinged_at) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (challenger, challenged, place) DO UPDATE SET pinged_at = $4, accepted = 0";
            Statement::new(sql).number(from.0).number(to.0).number(place.0).number(at.0)
        }
        Write::PingAccepted { from, to, place } => {
            let sql = "UPDATE pings SET accepted = 1 WHERE challenger = $1 AND challenged = $2 AND place = $3";
            Statement::new(sql).number(from.0).number(to.0).number(place.0)
        }
        Write::Rematch { of, before, next } => {
            let sql =
                "UPDATE games SET rematch = $3 WHERE id = $1 AND rematch IS NOT DISTINCT FROM $2";
            Statement::new(sql).text(of).maybe_text(before).text(next).must_change_a_row()
        }
    }]
}

pub(super) fn prune(before: Moment) -> Statement {
    Statement::new("DELETE FROM pings WHERE pinged_at < $1").number(before.0)
}

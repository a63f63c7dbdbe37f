//! Where each player is in their training, and which of their mistakes they have learned from.

pub use super::{Facts, Write};
use super::{Latest, Learned, SecondSeatPosition};
use crate::features::stats::RECENT_GAMES;
use crate::kit::{Game, Moment, PlayerId, RequestId};
use crate::store::saved::latest_graded;
use crate::store::{Holds, Result, Row, Statement, Store, Table, loads, sql, texts};

pub const TABLES: &[Table] = &[
    Table { name: "training_latest", holds: Holds::RowsOf(&["player"]) },
    Table { name: "training_learned", holds: Holds::RowsOf(&["player"]) },
];

pub(super) const LATEST: &str = "SELECT * FROM training_latest WHERE player = $1";
pub(super) const LEARNED: &str = "SELECT spot, learned_at FROM training_learned
    WHERE player = $1 AND learned_at >= $2 ORDER BY learned_at";

texts!(SecondSeatPosition);

loads!(latest, recent_games, learned);

async fn latest(store: &Store, player: PlayerId) -> Result<Option<Latest>> {
    store.one(sql!(LATEST, player), decode_latest).await
}

pub(super) fn decode_latest(row: &Row) -> Result<Latest> {
    let (number, position, answer) = (row.get("number")?, row.get("spot")?, row.get("answer")?);
    Ok(Latest { number, position, answer, run: row.get("run")? })
}

async fn recent_games(store: &Store, player: PlayerId) -> Result<Vec<Game>> {
    latest_graded(store, player, RECENT_GAMES).await
}

async fn learned(store: &Store, (player, since): (PlayerId, Moment)) -> Result<Vec<Learned>> {
    store.all(sql!(LEARNED, player, since), decode_learned).await
}

pub(super) fn decode_learned(row: &Row) -> Result<Learned> {
    Ok((row.get("spot")?, row.get("learned_at")?))
}

pub fn statements(write: &Write, _: RequestId) -> Vec<Statement> {
    vec![match *write {
        Write::Latest(player, Latest { number, position, answer, run }) => {
            let insert = "INSERT INTO training_latest (player, number, spot, answer, run)
                          VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
            let update = "UPDATE training_latest SET number = $2, spot = $3, answer = $4, run = $5
                          WHERE player = $1 AND number + 1 = $2";
            let sql = if number == 1 { insert } else { update };
            sql!(sql, player, number, position, answer, run).must_change_a_row()
        }
        Write::Learned(player, position, at) => {
            let sql = "INSERT INTO training_learned (player, learned_at, spot) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            sql!(sql, player, at, position)
        }
    }]
}

//! Where each player is in their training, and which of their mistakes they have learned from.

use super::declaration::{Holds, Table};
use super::driver::{Connection, Row, Statement};
use super::saved::{games, select_games};
use super::{Result, Store, read_wanted, schema};
use crate::game::record::TrainingRecord;
use crate::game::stats::RECENT_GAMES;
use crate::game::training::{Facts, Latest, SecondSeatPosition, Write};
use crate::game::{Game, Moment, PlayerId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "training_latest", holds: Holds::RowsOf(&["player"]) },
    Table { name: "training_learned", holds: Holds::RowsOf(&["player"]) },
];

const LATEST: &str = "SELECT * FROM training_latest WHERE player = $1";
const LEARNED: &str = "SELECT spot, learned_at FROM training_learned
    WHERE player = $1 AND learned_at >= $2 ORDER BY learned_at";

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        latest: latest,
        recent_games: recent_games,
        learned: learned,
    })
}

async fn latest(store: &Store, player: PlayerId) -> Result<Option<Latest>> {
    let row = store.row(Statement::new(LATEST).number(player.0)).await?;
    row.as_ref().map(decode_latest).transpose()
}

fn decode_latest(row: &Row) -> Result<Latest> {
    let (number, position, answer) =
        (row.number("number")?, row.parse("spot")?, row.parse("answer")?);
    // An export reads an older database as it is, and that has no runs.
    Ok(Latest { number, position, answer, run: row.number("run").unwrap_or(0) })
}

async fn recent_games(store: &Store, player: PlayerId) -> Result<Vec<Game>> {
    let query = select_games!(
        "WHERE g.id IN (SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2)
         ORDER BY g.id, s.seat"
    );
    games(store, query.number(player.0).number(RECENT_GAMES)).await
}

async fn learned(
    store: &Store,
    (player, since): (PlayerId, Moment),
) -> Result<Vec<(SecondSeatPosition, Moment)>> {
    let rows = store.rows(Statement::new(LEARNED).number(player.0).number(since.0)).await?;
    rows.iter().map(decode_learned).collect()
}

fn decode_learned(row: &Row) -> Result<(SecondSeatPosition, Moment)> {
    Ok((row.parse("spot")?, Moment(row.number("learned_at")?)))
}

/// Oldest first. A database from before training has none.
pub(super) async fn records(
    connection: &Connection,
    player: PlayerId,
) -> Result<Vec<TrainingRecord>> {
    let mut records = Vec::new();
    if !schema::table_names(connection).await?.contains(&"training_latest".into()) {
        return Ok(records);
    }
    for row in connection.rows(Statement::new(LEARNED).number(player.0).number(0)).await? {
        let (position, at) = decode_learned(&row)?;
        records.push(TrainingRecord::learned(position, at));
    }
    for row in connection.rows(Statement::new(LATEST).number(player.0)).await? {
        records.push(TrainingRecord::latest(decode_latest(&row)?));
    }
    Ok(records)
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    vec![match *write {
        Write::Latest(player, Latest { number, position, answer, run }) => {
            let sql = match number {
                1 => {
                    "INSERT INTO training_latest (player, number, spot, answer, run)
                     VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING"
                }
                _ => {
                    "UPDATE training_latest SET number = $2, spot = $3, answer = $4, run = $5
                     WHERE player = $1 AND number + 1 = $2"
                }
            };
            let statement = Statement::new(sql).number(player.0).number(number);
            statement.text(position).text(answer).number(run).must_change_a_row()
        }
        Write::Learned(player, position, at) => {
            let sql = "INSERT INTO training_learned (player, learned_at, spot) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            Statement::new(sql).number(player.0).number(at.0).text(position)
        }
    }]
}

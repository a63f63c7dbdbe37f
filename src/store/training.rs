//! Where each player is in their training, and which of their mistakes they have learned from.

use super::declaration::{Holds, Table};
use super::driver::{Row, Statement};
use super::saved::{games, select_games};
use super::{Result, Store, read_wanted};
use crate::game::stats::RECENT_GAMES;
use crate::game::training::{Facts, Latest, SecondSeatPosition, Write};
use crate::game::{Game, Moment, PlayerId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "training_latest", holds: Holds::RowsOf(&["player"]) },
    Table { name: "training_learned", holds: Holds::RowsOf(&["player"]) },
];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        latest: latest,
        recent_games: recent_games,
        learned: learned,
    })
}

async fn latest(store: &Store, player: PlayerId) -> Result<Option<Latest>> {
    let query = "SELECT number, spot, answer FROM training_latest WHERE player = $1";
    let Some(row) = store.row(Statement::new(query).number(player.0)).await? else {
        return Ok(None);
    };
    let (number, position, answer) =
        (row.number("number")?, row.parse("spot")?, row.parse("answer")?);
    Ok(Some(Latest { number, position, answer }))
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
    let query =
        "SELECT spot, learned_at FROM training_learned WHERE player = $1 AND learned_at >= $2";
    let rows = store.rows(Statement::new(query).number(player.0).number(since.0)).await?;
    rows.iter()
        .map(|row: &Row| Ok((row.parse("spot")?, Moment(row.number("learned_at")?))))
        .collect()
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    vec![match *write {
        Write::Latest(player, Latest { number, position, answer }) => {
            let sql = match number {
                1 => {
                    "INSERT INTO training_latest (player, number, spot, answer)
                     VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
                }
                _ => {
                    "UPDATE training_latest SET number = $2, spot = $3, answer = $4
                     WHERE player = $1 AND number + 1 = $2"
                }
            };
            let statement = Statement::new(sql).number(player.0).number(number);
            statement.text(position).text(answer).must_change_a_row()
        }
        Write::Learned(player, position, at) => {
            let sql = "INSERT INTO training_learned (player, learned_at, spot) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            Statement::new(sql).number(player.0).number(at.0).text(position)
        }
    }]
}

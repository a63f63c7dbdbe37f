//! Resets and removals, and the questions that come before them.

use super::clearing::{Confirmation, Question, Status};
pub use super::{Facts, Write};
use crate::features::daily;
use crate::kit::settings::Settings;
use crate::kit::{Place, PlayerId, RequestId};
use crate::store::{Holds, Result, Row, Statement, Store, Table, loads, sql};

pub const TABLES: &[Table] = &[
    Table { name: "resets", holds: Holds::NothingPersonal },
    Table { name: "removals", holds: Holds::RowsOf(&["player"]) },
    Table { name: "closed_questions", holds: Holds::NothingPersonal },
];

loads!(question, settings);

async fn settings(store: &Store, place: Place) -> Result<Settings> {
    store.settings(place).await
}

async fn question(store: &Store, (place, question): (Place, Question)) -> Result<Status> {
    let query = "SELECT (SELECT confirmed FROM closed_questions WHERE question = $1) AS confirmed,
        (SELECT COUNT(*) FROM resets WHERE place = $2 AND request > $1) +
        (SELECT COUNT(*) FROM removals WHERE player = $3 AND place = $2 AND request > $1) AS since";
    let status = |row: &Row| {
        Ok(match (row.get("confirmed")?, row.get::<u64>("since")?) {
            (Some(false), _) => Status::Answered(Confirmation::Cancel),
            (Some(true), _) => Status::Answered(Confirmation::Confirm),
            (None, 0) => Status::Open,
            (None, _) => Status::Overtaken,
        })
    };
    Ok(store
        .one(sql!(query, question.id, place, question.about), status)
        .await?
        .unwrap_or(Status::Open))
}

pub fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
    match *write {
        Write::CloseQuestion(question, answer) => {
            let sql = "INSERT INTO closed_questions (question, confirmed) VALUES ($1, $2)
                       ON CONFLICT DO NOTHING";
            vec![sql!(sql, question, answer == Confirmation::Confirm).must_change_a_row()]
        }
        Write::Clear(place, player) => clear(place, player, request)
            .into_iter()
            .chain(daily::store::clear(place, player))
            .collect(),
    }
}

fn clear(place: Place, player: Option<PlayerId>, request: RequestId) -> Vec<Statement> {
    let Some(player) = player else {
        let sql = "INSERT INTO resets (place, request) VALUES ($1, $2)
                   ON CONFLICT (place) DO UPDATE SET request = $2";
        return vec![sql!(sql, place, request)];
    };
    let delete = sql!("DELETE FROM standings WHERE player = $1 AND place = $2", player, place);
    let note = "INSERT INTO removals (player, place, request) VALUES ($1, $2, $3)
                ON CONFLICT (player, place) DO UPDATE SET request = $3";
    vec![delete, sql!(note, player, place, request)]
}

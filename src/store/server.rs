//! Resets and removals, and the questions that come before them.

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, daily, read_wanted};
use crate::game::server::clearing::{Confirmation, Facts, Question, Status, Write};
use crate::game::{Place, PlayerId, RequestId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "resets", holds: Holds::NothingPersonal },
    Table { name: "removals", holds: Holds::RowsOf(&["player"]) },
    Table { name: "closed_questions", holds: Holds::NothingPersonal },
];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, { question: status })
}

pub(super) fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
    match *write {
        Write::CloseQuestion(question, answer) => vec![close(question, answer)],
        Write::Clear(place, player) => {
            clear(place, player, request).into_iter().chain(daily::clear(place, player)).collect()
        }
    }
}

async fn status(store: &Store, (place, question): (Place, Question)) -> Result<Status> {
    let sql = "SELECT (SELECT confirmed FROM closed_questions WHERE question = $1) AS confirmed,
                   (SELECT COUNT(*) FROM resets WHERE place = $2 AND request > $1) +
                   (SELECT COUNT(*) FROM removals
                    WHERE player = $3 AND place = $2 AND request > $1) AS since";
    let query = Statement::new(sql).number(question.id.0).number(place.0);
    let row = store.row(query.number(question.about.map(|player| player.0))).await?;
    let Some(row) = row else { return Ok(Status::Open) };
    Ok(match (row.maybe_number("confirmed")?, row.number("since")?) {
        (Some(0), _) => Status::Answered(Confirmation::Cancel),
        (Some(_), _) => Status::Answered(Confirmation::Confirm),
        (None, 0) => Status::Open,
        (None, _) => Status::Overtaken,
    })
}

fn close(question: RequestId, answer: Confirmation) -> Statement {
    let sql =
        "INSERT INTO closed_questions (question, confirmed) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    Statement::new(sql)
        .number(question.0)
        .number(u64::from(answer == Confirmation::Confirm))
        .must_change_a_row()
}

fn clear(place: Place, player: Option<PlayerId>, request: RequestId) -> Vec<Statement> {
    let Some(player) = player else {
        let sql = "INSERT INTO resets (place, request) VALUES ($1, $2)
                   ON CONFLICT (place) DO UPDATE SET request = $2";
        return vec![Statement::new(sql).number(place.0).number(request.0)];
    };
    let about = |sql| Statement::new(sql).number(player.0).number(place.0);
    let note = "INSERT INTO removals (player, place, request) VALUES ($1, $2, $3)
                ON CONFLICT (player, place) DO UPDATE SET request = $3";
    vec![
        about("DELETE FROM standings WHERE player = $1 AND place = $2"),
        about(note).number(request.0),
    ]
}

//! Each player's progress in the daily five, and their answers.

use super::declaration::{Holds, Table};
use super::driver::{Connection, Row, Statement};
use super::{Error, Result, Store, read_wanted, schema};
use crate::game::daily::{Attempt, Day, Facts, Progress, Write};
use crate::game::question::Answer;
use crate::game::record::DailyRecord;
use crate::game::stats::Clearing;
use crate::game::{Place, PlayerId, RequestId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "daily_progress", holds: Holds::RowsOf(&["player"]) },
    Table { name: "daily_answers", holds: Holds::RowsOf(&["player"]) },
    Table { name: "daily_points", holds: Holds::RowsOf(&["player"]) },
];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        progress: progress,
        right_when_cleared: right_when_cleared,
    })
}

async fn right_when_cleared(
    store: &Store,
    (player, place): (PlayerId, Place),
) -> Result<(Clearing, u64)> {
    let query =
        "SELECT cleared, (SELECT total FROM daily_points WHERE player = $1 AND request < cleared
                                  ORDER BY request DESC LIMIT 1) AS total
                 FROM (SELECT request AS cleared FROM resets WHERE place = $2 UNION ALL
                       SELECT request FROM removals WHERE player = $1 AND place = $2) AS clearings
                 ORDER BY cleared DESC LIMIT 1";
    let Some(row) = store.row(Statement::new(query).number(player.0).number(place.0)).await? else {
        return Ok((None, 0));
    };
    Ok((Some(RequestId(row.number("cleared")?)), row.maybe_number("total")?.unwrap_or(0)))
}

async fn progress(store: &Store, player: PlayerId) -> Result<Option<Progress>> {
    let query = "SELECT revision, p.day, answers, last_finished, streak, right_in_month, right_ever
                 FROM daily_progress p
                 LEFT JOIN daily_answers a ON a.player = p.player AND a.day = p.day
                 WHERE p.player = $1";
    let Some(row) = store.row(Statement::new(query).number(player.0)).await? else {
        return Ok(None);
    };
    Ok(Some(Progress {
        revision: row.number("revision")?,
        day: day(&row)?,
        answers: answers(&row)?,
        last_finished: row.maybe_number("last_finished")?.and_then(Day::numbered),
        streak: row.number("streak")?,
        right_in_month: row.number("right_in_month")?,
        right_ever: row.number("right_ever")?,
    }))
}

/// Oldest first. A database from before the daily five has none.
pub(super) async fn records(connection: &Connection, player: PlayerId) -> Result<Vec<DailyRecord>> {
    if !schema::table_names(connection).await?.iter().any(|name| name == "daily_answers") {
        return Ok(Vec::new());
    }
    let query = "SELECT day, answers FROM daily_answers WHERE player = $1 ORDER BY day";
    let rows = connection.rows(Statement::new(query).number(player.0)).await?;
    let record = |row| Ok(DailyRecord { date: day(row)?.to_string(), answers: answers(row)? });
    rows.iter().map(record).collect()
}

fn day(row: &Row) -> Result<Day> {
    Day::numbered(row.number("day")?).ok_or_else(damaged)
}

fn answers(row: &Row) -> Result<Vec<Answer>> {
    let words = row.maybe_text("answers")?.unwrap_or_default().split_whitespace();
    words.map(|word| word.parse().map_err(|_| damaged())).collect()
}

fn damaged() -> Error {
    Error::Failed("a stored daily five is damaged".into())
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    match write {
        Write::Progress(player, progress) => vec![save(*player, progress)],
        Write::Answers(attempt, answers) => {
            let sql = "INSERT INTO daily_answers (player, day, answers) VALUES ($1, $2, $3)
                       ON CONFLICT (player, day) DO UPDATE SET answers = $3";
            let words: Vec<_> = answers.iter().map(Answer::to_string).collect();
            vec![about(sql, *attempt).text(words.join(" "))]
        }
        Write::Point { player, request, total } => {
            let sql = "INSERT INTO daily_points (player, request, total) VALUES ($1, $2, $3)";
            vec![Statement::new(sql).number(player.0).number(request.0).number(*total)]
        }
    }
}

fn save(player: PlayerId, progress: &Progress) -> Statement {
    let sql = match progress.revision {
        1 => {
            "INSERT INTO daily_progress
                 (player, day, revision, last_finished, streak, right_in_month, right_ever)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
        }
        _ => {
            "UPDATE daily_progress SET day = $2, revision = $3, last_finished = $4, streak = $5,
                 right_in_month = $6, right_ever = $7
             WHERE player = $1 AND revision + 1 = $3"
        }
    };
    about(sql, Attempt { player, day: progress.day })
        .number(progress.revision)
        .number(progress.last_finished.map(Day::number))
        .number(progress.streak)
        .number(progress.right_in_month)
        .number(progress.right_ever)
        .must_change_a_row()
}

pub(super) fn about(sql: &'static str, Attempt { player, day }: Attempt) -> Statement {
    Statement::new(sql).number(player.0).number(day.number())
}

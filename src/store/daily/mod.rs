//! Each player's progress in the daily five, and their answers.

mod entries;
mod posts;

pub(super) use entries::clear;
pub(super) use posts::due as due_posts;

use super::declaration::{Holds, Table};
use super::driver::{Connection, Row, Statement};
use super::{Error, Result, Store, read_wanted, schema};
use crate::game::daily::here::Cleared;
use crate::game::daily::{Attempt, Day, Facts, Progress, Try, Uptime, Write};
use crate::game::question::Answer;
use crate::game::record::DailyRecord;
use crate::game::{Place, PlayerId, RequestId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "daily_progress", holds: Holds::RowsOf(&["player"]) },
    Table { name: "daily_answers", holds: Holds::RowsOf(&["player"]) },
    Table { name: "daily_points", holds: Holds::RowsOf(&["player"]) },
    Table { name: "daily_bonuses", holds: Holds::RowsOf(&["player"]) },
    // A post may name anyone on its server's leaderboards, so it is written anew without them.
    Table {
        name: "daily_posts",
        holds: Holds::Anonymised {
            column: None,
            erase: &["UPDATE daily_posts SET changes = changes + 1
                      WHERE place IN (SELECT place FROM standings WHERE player = $1)"],
        },
    },
    Table { name: "daily_entries", holds: Holds::RowsOf(&["player"]) },
    Table { name: "uptime", holds: Holds::NothingPersonal },
];

/// How many of a player's latest days training looks at.
const RECENT_DAYS: u64 = 10;

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        progress: progress,
        cleared: cleared,
        groups: entries::groups,
        finishers: entries::finishers,
        post: posts::post,
        uptime: uptime,
        recent_answers: recent_answers,
    })
}

async fn cleared(store: &Store, (player, place): (PlayerId, Place)) -> Result<Cleared> {
    let query = "SELECT cleared, day, (SELECT total FROM daily_points
                     WHERE player = $1 AND request < cleared ORDER BY request DESC LIMIT 1) AS total
                 FROM (SELECT MAX(request) AS cleared FROM (
                     SELECT request FROM resets WHERE place = $2 UNION ALL
                     SELECT request FROM removals WHERE player = $1 AND place = $2) AS clearings) AS last
                 LEFT JOIN daily_bonuses ON player = $1 AND is_right = 1 AND request > COALESCE(cleared, 0)";
    let mut cleared = Cleared::default();
    for row in store.rows(Statement::new(query).number(player.0).number(place.0)).await? {
        cleared.by = row.maybe_number("cleared")?.map(RequestId);
        cleared.right_before = row.maybe_number("total")?.unwrap_or(0);
        cleared.stars_since.extend(row.maybe_number("day")?.and_then(Day::numbered));
    }
    Ok(cleared)
}

async fn uptime(store: &Store, after: Day) -> Result<Vec<Uptime>> {
    let query = "SELECT first_day, last_day FROM uptime
                 WHERE last_day > $1 OR first_day = (SELECT MIN(first_day) FROM uptime)";
    let rows = store.rows(Statement::new(query).number(after.number())).await?;
    let stretch = |row| Ok(Uptime { first: day(row, "first_day")?, last: day(row, "last_day")? });
    rows.iter().map(stretch).collect()
}

async fn recent_answers(store: &Store, player: PlayerId) -> Result<Vec<(Day, Vec<Answer>)>> {
    let query =
        "SELECT day, answers FROM daily_answers WHERE player = $1 ORDER BY day DESC LIMIT $2";
    let rows = store.rows(Statement::new(query).number(player.0).number(RECENT_DAYS)).await?;
    rows.iter().map(|row| Ok((day(row, "day")?, answers(row)?))).collect()
}

async fn progress(store: &Store, player: PlayerId) -> Result<Option<Progress>> {
    let query =
        "SELECT revision, p.day, answers, last_finished, streak, right_in_month, right_ever,
                     chosen, is_right
                 FROM daily_progress p
                 LEFT JOIN daily_bonuses b ON b.player = p.player AND b.day = p.day
                 LEFT JOIN daily_answers a ON a.player = p.player AND a.day = p.day
                 WHERE p.player = $1";
    let Some(row) = store.row(Statement::new(query).number(player.0)).await? else {
        return Ok(None);
    };
    let bonus = row.maybe_number("chosen")?.zip(row.maybe_number("is_right")?);
    Ok(Some(Progress {
        bonus: bonus
            .map(|(chosen, is_right)| Try { chosen: chosen as u32, is_right: is_right == 1 }),
        revision: row.number("revision")?,
        day: day(&row, "day")?,
        answers: answers(&row)?,
        last_finished: row.maybe_number("last_finished")?.and_then(Day::numbered),
        streak: row.number("streak")?,
        right_in_month: row.number("right_in_month")?,
        right_ever: row.number("right_ever")?,
    }))
}

/// Oldest first. An older database may lack either table.
pub(super) async fn records(connection: &Connection, player: PlayerId) -> Result<Vec<DailyRecord>> {
    let tables = schema::table_names(connection).await?;
    let query = match ["daily_answers", "daily_bonuses"].map(|it| tables.contains(&it.into())) {
        [false, _] => return Ok(Vec::new()),
        [true, false] => {
            "SELECT day, answers, CAST(NULL AS BIGINT) AS chosen FROM daily_answers
             WHERE player = $1 ORDER BY day"
        }
        [true, true] => {
            "SELECT day, answers, chosen FROM daily_answers LEFT JOIN daily_bonuses USING (player, day)
             WHERE player = $1 ORDER BY day"
        }
    };
    let rows = connection.rows(Statement::new(query).number(player.0)).await?;
    let record = |row: &Row| {
        let (date, bonus) = (day(row, "day")?.to_string(), row.maybe_number("chosen")?);
        Ok(DailyRecord { date, answers: answers(row)?, bonus })
    };
    rows.iter().map(record).collect()
}

fn day(row: &Row, column: &str) -> Result<Day> {
    Day::numbered(row.number(column)?).ok_or_else(damaged)
}

fn answers(row: &Row) -> Result<Vec<Answer>> {
    let words = row.maybe_text("answers")?.unwrap_or_default().split_whitespace();
    words.map(|word| word.parse().map_err(|_| damaged())).collect()
}

fn words(answers: &[Answer]) -> String {
    Vec::from_iter(answers.iter().map(Answer::to_string)).join(" ")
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
            vec![about(sql, *attempt).text(words(answers))]
        }
        Write::Point { player, request, total } => {
            let sql = "INSERT INTO daily_points (player, request, total) VALUES ($1, $2, $3)";
            vec![Statement::new(sql).number(player.0).number(request.0).number(*total)]
        }
        &Write::Bonus(attempt, Try { chosen, is_right }, request) => {
            let sql = "INSERT INTO daily_bonuses (player, day, chosen, is_right, request)
                       VALUES ($1, $2, $3, $4, $5)";
            let statement = about(sql, attempt).number(u64::from(chosen));
            vec![statement.number(u64::from(is_right)).number(request.0)]
        }
        &Write::Enter(attempt, place) => entries::enter(attempt, place),
        Write::Entries(attempt, answers, mark, streak) => {
            entries::update(*attempt, answers, *mark, *streak)
        }
        Write::Post(place, post) => vec![posts::save(*place, post)],
        Write::WakePost(place, day) => vec![posts::played_on(*place, day.number() - 1)],
        Write::Uptime(Uptime { first, last }) => {
            let sql = "INSERT INTO uptime (first_day, last_day) VALUES ($1, $2)
                       ON CONFLICT (first_day) DO UPDATE SET last_day = $2 WHERE uptime.last_day < $2";
            vec![Statement::new(sql).number(first.number()).number(last.number())]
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

//! Each player's progress in the daily five, and their answers.

mod entries;
mod posts;

pub use entries::clear;
use entries::{finishers, groups, mark};
pub use posts::due as due_posts;
use posts::post;

use super::earlier::{LOOKED_BACK, Played};
use super::here::{Cleared, Mark};
use super::{Attempt, Day, Progress, Try, Uptime};
pub use super::{Facts, Write};
use crate::kit::{Place, PlayerId, RequestId};
use crate::store::{Holds, Result, Row, Statement, Store, Table, loads, numbers, sql, values};

pub const TABLES: &[Table] = &[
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

numbers! {
    Day: Day::number, Day::numbered;
    Mark: |it| 2 * it.right + u64::from(it.star), |code| Self { right: code / 2, star: code % 2 == 1 };
}

loads!(progress, cleared, groups, finishers, mark, post, uptime, latest_days);

async fn cleared(store: &Store, (player, place): (PlayerId, Place)) -> Result<Cleared> {
    let query = "SELECT cleared, day, COALESCE((SELECT total FROM daily_points
            WHERE player = $1 AND request < cleared ORDER BY request DESC LIMIT 1), 0) AS total
        FROM (SELECT MAX(request) AS cleared FROM (
            SELECT request FROM resets WHERE place = $2 UNION ALL
            SELECT request FROM removals WHERE player = $1 AND place = $2) AS clearings) AS last
        LEFT JOIN daily_bonuses ON player = $1 AND is_right = 1 AND request > COALESCE(cleared, 0)";
    let mut cleared = Cleared::default();
    for row in store.rows(sql!(query, player, place)).await? {
        (cleared.by, cleared.right_before) = (row.get("cleared")?, row.get("total")?);
        cleared.stars_since.extend(row.get::<Option<Day>>("day")?);
    }
    Ok(cleared)
}

async fn uptime(store: &Store, after: Day) -> Result<Vec<Uptime>> {
    let query = "SELECT first_day, last_day FROM uptime
                 WHERE last_day >= $1 OR first_day = (SELECT MIN(first_day) FROM uptime)";
    let days = |row: &Row| Ok(Uptime { first: row.get("first_day")?, last: row.get("last_day")? });
    store.all(sql!(query, after), days).await
}

async fn latest_days(store: &Store, player: PlayerId) -> Result<Vec<Played>> {
    let query = "SELECT day, answers, chosen, is_right FROM daily_answers
                 LEFT JOIN daily_bonuses USING (player, day) WHERE player = $1 ORDER BY day DESC LIMIT $2";
    let played = |row: &Row| {
        Ok(Played { day: row.get("day")?, answers: row.get("answers")?, bonus: bonus(row)? })
    };
    store.all(sql!(query, player, LOOKED_BACK), played).await
}

fn bonus(row: &Row) -> Result<Option<Try>> {
    let both = Option::zip(row.get("chosen")?, row.get("is_right")?);
    Ok(both.map(|(chosen, is_right)| Try { chosen, is_right }))
}

async fn progress(store: &Store, player: PlayerId) -> Result<Option<Progress>> {
    let query = "SELECT revision, day, COALESCE(answers, '') AS answers, last_finished, streak,
            right_in_month, right_ever, second_try, streak_until, chosen, is_right
        FROM daily_progress LEFT JOIN daily_bonuses USING (player, day)
        LEFT JOIN daily_answers USING (player, day) WHERE player = $1";
    let progress = |row: &Row| {
        Ok(Progress {
            bonus: bonus(row)?,
            streak_until: row.get("streak_until")?,
            revision: row.get("revision")?,
            day: row.get("day")?,
            answers: row.get("answers")?,
            last_finished: row.get("last_finished")?,
            streak: row.get("streak")?,
            right_in_month: row.get("right_in_month")?,
            right_ever: row.get("right_ever")?,
            is_second_try: row.get("second_try")?,
        })
    };
    store.one(sql!(query, player), progress).await
}

pub fn statements(write: &Write, _: RequestId) -> Vec<Statement> {
    vec![match write.clone() {
        Write::Progress(player, progress) => save(player, progress),
        Write::Answers(Attempt { player, day }, answers) => {
            let sql = "INSERT INTO daily_answers (player, day, answers) VALUES ($1, $2, $3)
                       ON CONFLICT (player, day) DO UPDATE SET answers = $3";
            sql!(sql, player, day, answers)
        }
        Write::Point { player, request, total } => {
            let sql = "INSERT INTO daily_points (player, request, total) VALUES ($1, $2, $3)";
            sql!(sql, player, request, total)
        }
        Write::Bonus(Attempt { player, day }, Try { chosen, is_right }, request) => {
            let sql = "INSERT INTO daily_bonuses (player, day, chosen, is_right, request)
                       VALUES ($1, $2, $3, $4, $5)";
            // A star counts where its request is later than the last clearing, and 0 never is.
            sql!(sql, player, day, chosen, is_right, request.unwrap_or(RequestId(0)))
        }
        Write::Enter(attempt, place) => return entries::enter(attempt, place),
        Write::Entries(of, all, mark, streak) => return entries::update(of, all, mark, streak),
        Write::Post(place, post) => posts::save(place, post),
        Write::WakePost(place, day) => posts::played_on(place, day.number() - 1),
        Write::LookAtPost(place) => sql!(
            "UPDATE daily_posts SET turns_at = 0, revision = revision + 1 WHERE place = $1",
            place
        ),
        Write::Uptime(Uptime { first, last }) => {
            let sql = "INSERT INTO uptime (first_day, last_day) VALUES ($1, $2)
                ON CONFLICT (first_day) DO UPDATE SET last_day = $2 WHERE uptime.last_day < $2";
            sql!(sql, first, last)
        }
    }]
}

fn save(player: PlayerId, progress: Progress) -> Statement {
    let insert = "INSERT INTO daily_progress
        (player, day, revision, last_finished, streak, right_in_month, right_ever, second_try, streak_until)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
    let update = "UPDATE daily_progress SET day = $2, revision = $3, last_finished = $4,
        streak = $5, right_in_month = $6, right_ever = $7, second_try = $8, streak_until = $9
        WHERE player = $1 AND revision + 1 = $3";
    let Progress { day, revision, last_finished, streak, right_in_month, .. } = progress;
    let sql = if revision == 1 { insert } else { update };
    sql!(sql, player, day, revision, last_finished, streak, right_in_month)
        .with(values![progress.right_ever, progress.is_second_try, progress.streak_until])
        .must_change_a_row()
}

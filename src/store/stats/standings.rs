//! The leaderboards. Every ranking keeps the same kind of row, so they are all read alike.

use super::names::name_of_own;
use crate::game::stats::{
    Board, Chance, GAMES_TO_RANK, HINT_COST, Month, OwnRank, Period, RECENT_GAMES, Ranking,
    Results, Score, Standing,
};
use crate::game::{Name, PlayerId, RequestId};
use crate::store::driver::{Row, Statement};
use crate::store::{Result, Store};

/// The era of the place `$1`.
macro_rules! era {
    () => {
        "COALESCE((SELECT request FROM resets WHERE place = $1), 0)"
    };
}

/// Picks the rows of a [`with_board`] statement's leaderboard.
macro_rules! on_board {
    () => {
        concat!("place = $1 AND era = ", era!(), " AND ranking = $2 AND period = $3")
    };
}

/// Adds a leaderboard's place, ranking and period to the values.
pub(super) fn with_board(statement: Statement, board: Board) -> Statement {
    let ranking = match board.by {
        Ranking::Wins => "wins",
        Ranking::Skill => "skill",
        Ranking::Daily => "daily",
    };
    let period = match board.period {
        Period::AllTime => 0,
        Period::Month(month) => month.number(),
    };
    statement.number(board.place.0).text(ranking).number(period)
}

/// A statement whose first four parameters are a leaderboard and a player.
fn about(sql: &'static str, board: Board, player: PlayerId) -> Statement {
    with_board(Statement::new(sql), board).number(player.0)
}

pub(super) fn add_result(board: Board, player: PlayerId, won: bool) -> Statement {
    let sql = concat!(
        "INSERT INTO standings (place, era, ranking, period, player, score, losses, games)
         VALUES ($1, ",
        era!(),
        ", $2, $3, $4, $5, $6, 1)
         ON CONFLICT (player, place, era, ranking, period) DO UPDATE SET
             score = COALESCE(standings.score + excluded.score, standings.score, excluded.score),
             losses = standings.losses + excluded.losses, games = standings.games + 1"
    );
    about(sql, board, player).number(won.then_some(1)).number(u64::from(!won))
}

/// The games that a row has counted are the player's latest, so their number tells which grades
/// belong to its period and came after any removal.
pub(super) fn add_grade(board: Board, player: PlayerId, ended_by: RequestId) -> Statement {
    let sql = concat!(
        "INSERT INTO standings (place, era, ranking, period, player, score, losses, games)
         VALUES ($1, ",
        era!(),
        ", $2, $3, $4, NULL, 0, 1)
         ON CONFLICT (player, place, era, ranking, period) DO UPDATE SET
             games = standings.games + 1, score = (
             SELECT CASE WHEN COUNT(*) >= $5 THEN -CAST(SUM(cost) AS BIGINT) / COUNT(*) END
             FROM (SELECT cost, ROW_NUMBER() OVER (ORDER BY ended_by DESC) AS age
                   FROM (SELECT thrown + hints * $6 AS cost, ended_by FROM grades
                         WHERE player = $4 AND place = $1 AND level = 'perfect' AND ended_by <= $7
                         ORDER BY ended_by DESC LIMIT $8) AS latest) AS numbered
             WHERE age <= standings.games + 1)"
    );
    // A request that was overtaken at midnight must not take in a game of the next month.
    let up_to = if board.period == Period::AllTime { i64::MAX.cast_unsigned() } else { ended_by.0 };
    let statement = about(sql, board, player).number(GAMES_TO_RANK).number(HINT_COST.0);
    statement.number(up_to).number(RECENT_GAMES)
}

/// The score is that of the period, but no more than the player has earned since the place's last
/// reset or their own last removal.
pub(super) fn list_daily(board: Board, player: PlayerId, in_month: u64, ever: u64) -> Statement {
    let sql = concat!(
        "INSERT INTO standings (place, era, ranking, period, player, score, losses, games)
         SELECT $1, ",
        era!(),
        ", $2, $3, $4, NULLIF(CASE WHEN since < $5 THEN since ELSE $5 END, 0), 0, 0
         FROM (SELECT $6 - COALESCE((
             SELECT total FROM daily_points WHERE player = $4 AND request < (
                 SELECT MAX(request) FROM (
                     SELECT request FROM resets WHERE place = $1 UNION ALL
                     SELECT request FROM removals WHERE player = $4 AND place = $1) AS cleared)
             ORDER BY request DESC LIMIT 1), 0) AS since) AS earned
         WHERE TRUE ON CONFLICT DO NOTHING"
    );
    let in_period = if board.period == Period::AllTime { ever } else { in_month };
    about(sql, board, player).number(in_period).number(ever)
}

pub(super) fn add_right_answer(player: PlayerId, month: Month) -> Statement {
    let sql = "UPDATE standings SET score = COALESCE(score, 0) + 1
               WHERE player = $1 AND ranking = 'daily' AND period IN (0, $2)";
    Statement::new(sql).number(player.0).number(month.number())
}

pub(super) async fn top(store: &Store, (board, asker): (Board, PlayerId)) -> Result<Vec<Standing>> {
    let sql = concat!(
        "SELECT player, score, losses, ",
        name_of_own!(),
        " AS name FROM standings own
         WHERE ",
        on_board!(),
        " AND score IS NOT NULL ORDER BY score DESC, losses, player LIMIT 10"
    );
    let mut top = Vec::<Standing>::new();
    for (position, row) in (1..).zip(store.rows(with_board(Statement::new(sql), board)).await?) {
        let mut line = standing(&row, board.by, position, asker)?;
        if let Some(equal) = top.last().filter(|above| above.score == line.score) {
            line.rank = equal.rank;
        }
        top.push(line);
    }
    Ok(top)
}

pub(super) async fn own_rank(store: &Store, (board, asker): (Board, PlayerId)) -> Result<OwnRank> {
    let sql = concat!(
        "SELECT player, score, losses, games, ",
        name_of_own!(),
        " AS name,
             (SELECT COUNT(*) FROM standings WHERE ",
        on_board!(),
        " AND score > own.score) +
             (SELECT COUNT(*) FROM standings
              WHERE ",
        on_board!(),
        " AND score = own.score AND losses < own.losses) AS ahead
         FROM standings own WHERE ",
        on_board!(),
        " AND player = $4"
    );
    let Some(row) = store.row(about(sql, board, asker)).await? else {
        return Ok(OwnRank::Unranked { games: 0 });
    };
    Ok(match row.maybe_number("score")? {
        Some(_) => OwnRank::Below(standing(&row, board.by, row.number("ahead")? + 1, asker)?),
        None => OwnRank::Unranked { games: row.number("games")? },
    })
}

fn standing(row: &Row, by: Ranking, rank: u64, asker: PlayerId) -> Result<Standing> {
    let stored = row.number("score")?;
    let score = match by {
        Ranking::Wins => Score::Wins(Results { won: stored, lost: row.number("losses")? }),
        Ranking::Daily => Score::Daily(stored),
        Ranking::Skill => Score::Skill(Chance(stored.wrapping_neg())),
    };
    let name = Name::new(row.maybe_text("name")?.unwrap_or_default());
    Ok(Standing { name, score, rank, is_asker: row.number("player")? == asker.0 })
}

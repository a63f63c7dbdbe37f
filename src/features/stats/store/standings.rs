//! The leaderboards. Every ranking keeps the same kind of row, so they are all read alike.

use std::cmp::Reverse;

use super::cost;
use crate::features::stats::{
    Board, Clearing, Line, Month, OwnRank, Period, RECENT_GAMES, Ranking, Skill, Standing, Title,
};
use crate::kit::{GameId, Place, PlayerId, RequestId};
use crate::store::driver::Value;
use crate::store::{Result, Row, Statement, Store, Stored, sql, values};

/// The request that last reset the place `$1`. A line keeps that in `era`, and is shown only until
/// the next reset, which so has nothing to delete.
pub const LAST_RESET: &str = "COALESCE((SELECT request FROM resets WHERE place = $1), 0)";

/// The name that `own.player` last played under in `own.place`.
pub const NAME_OF_OWN: &str = "COALESCE((SELECT name FROM (
    SELECT name, named_by FROM names WHERE player = own.player AND place = own.place UNION ALL
    SELECT name, named_by FROM pig_tallies WHERE player = own.player AND place = own.place UNION ALL
    SELECT name, named_by FROM dice_tallies WHERE player = own.player AND place = own.place
    ) AS known WHERE name IS NOT NULL ORDER BY named_by DESC LIMIT 1), '')";

const ADD: &str = "UPDATE SET score = COALESCE(standings.score + $5, standings.score, $5),
    losses = standings.losses + $6, games = standings.games + $7";

/// A leaderboard as `$1` to `$3`, and whose line it is as `$4`.
pub fn key(Board { place, by, period }: Board, whose: impl Stored) -> [Value; 4] {
    let period = if let Period::Month(month) = period { month.number() } else { 0 };
    values![place, by, period, whose]
}

/// `{on_board}` in the SQL picks the rows of the leaderboard, and `{name}` is a line's name.
fn about(sql: &str, board: Board, whose: impl Stored) -> Statement {
    let on_board = format!("place = $1 AND era = {LAST_RESET} AND ranking = $2 AND period = $3");
    Statement::new(sql.replace("{on_board}", &on_board).replace("{name}", NAME_OF_OWN))
        .with(key(board, whose))
}

/// Inserts a line for each `player` of a query, and does `instead` if they have one.
fn insert(players: &str, instead: &str, key: [Value; 4], line: Line) -> Statement {
    let sql = format!(
        "INSERT INTO standings (place, era, ranking, period, player, score, losses, games)
         SELECT $1, {LAST_RESET}, $2, $3, player, $5, $6, $7 FROM ({players}) AS players
         WHERE player IS NOT NULL ON CONFLICT (player, place, era, ranking, period) DO {instead}"
    );
    Statement::new(sql).with(key).with(values![line.score, line.losses, line.games])
}

pub fn add_to_line(board: Board, player: PlayerId, add: Line) -> Statement {
    insert("SELECT $4 AS player", ADD, key(board, player), add)
}

/// For everyone in a party who has this score.
pub fn add_to_lines_of_guests(board: Board, party: GameId, score: u32, add: Line) -> Statement {
    let guests = "SELECT player FROM party_guests WHERE party = $4 AND score = $8";
    insert(guests, ADD, key(board, party), add).with(values![score])
}

pub fn next_line(board: Board, player: PlayerId, line: Line) -> Statement {
    let update = "UPDATE standings SET score = $5, losses = $6, games = $7
                  WHERE games + 1 = $7 AND player = $4 AND {on_board}";
    let statement = match line.games {
        1 => insert("SELECT $4 AS player", "NOTHING", key(board, player), line),
        _ => about(update, board, player).with(values![line.score, line.losses, line.games]),
    };
    statement.must_change_a_row()
}

pub fn list(board: Board, player: PlayerId, line: Line, by: Clearing) -> Vec<Statement> {
    let later = "SELECT 1 FROM resets WHERE place = $1 AND request > $3 UNION ALL
                 SELECT 1 FROM removals WHERE place = $1 AND player = $2 AND request > $3";
    let later = sql!(later, board.place, player, by.unwrap_or(RequestId(0))).must_find_nothing();
    vec![later, insert("SELECT $4 AS player", "NOTHING", key(board, player), line)]
}

/// The plus keeps SQLite from the index by place, where it would read every player's lines.
fn first_places() -> String {
    format!(
        "SELECT ranking, period FROM standings own WHERE player = $2 AND +place = $1
         AND era = {LAST_RESET} AND period > 0 AND period < $3 AND (score, losses) = (
             SELECT score, losses FROM standings WHERE place = $1 AND era = own.era
             AND ranking = own.ranking AND period = own.period AND score IS NOT NULL
             ORDER BY score DESC, losses LIMIT 1)"
    )
}

pub async fn titles(store: &Store, of: (Place, PlayerId, Month)) -> Result<Vec<Title>> {
    let title = |row: &Row| Ok((Month::numbered(row.get("period")?), row.get("ranking")?));
    let mut titles = store.all(sql!(first_places(), of.0, of.1, of.2.number()), title).await?;
    titles.sort_by_key(|&(month, by)| (Reverse(month), by));
    Ok(titles)
}

pub async fn skill(
    store: &Store,
    (board, player, up_to): (Board, PlayerId, Option<RequestId>),
) -> Result<Skill> {
    let query = "SELECT games, thrown, hints FROM standings LEFT JOIN (
            SELECT thrown, hints, ended_by FROM grades
            WHERE player = $4 AND place = $1 AND level = 'perfect' AND ended_by <= $5
                AND NOT EXISTS (SELECT 1 FROM games WHERE id = grades.game AND restored = 1)
            ORDER BY ended_by DESC LIMIT $6) AS latest ON TRUE
        WHERE player = $4 AND {on_board} ORDER BY ended_by DESC";
    let up_to = up_to.unwrap_or(RequestId(i64::MAX.cast_unsigned()));
    let mut skill = Skill::default();
    for row in store.rows(about(query, board, player).with(values![up_to, RECENT_GAMES])).await? {
        skill.games = row.get("games")?;
        skill.costs.extend(cost(&row)?);
    }
    Ok(skill)
}

pub async fn top(store: &Store, (board, asker): (Board, PlayerId)) -> Result<Vec<Standing>> {
    let query = "SELECT player, score, losses, {name} AS name FROM standings own
        WHERE {on_board} AND score IS NOT NULL ORDER BY score DESC, losses, player LIMIT $4";
    let mut top = Vec::<Standing>::new();
    for (position, row) in (1..).zip(store.rows(about(query, board, 10_u64)).await?) {
        let line = standing(&row, board.by, position, asker)?;
        let equal = top.last().filter(|above| above.score == line.score);
        top.push(Standing { rank: equal.map_or(position, |above| above.rank), ..line });
    }
    Ok(top)
}

pub async fn own_rank(store: &Store, (board, asker): (Board, PlayerId)) -> Result<OwnRank> {
    let query = "SELECT player, score, losses, games, {name} AS name,
            (SELECT COUNT(*) FROM standings WHERE {on_board} AND score > own.score) +
            (SELECT COUNT(*) FROM standings
             WHERE {on_board} AND score = own.score AND losses < own.losses) + 1 AS rank
        FROM standings own WHERE {on_board} AND player = $4";
    let rank = |row: &Row| match row.get::<Option<i64>>("score")? {
        Some(_) => standing(row, board.by, row.get("rank")?, asker).map(OwnRank::Below),
        None => Ok(OwnRank::Unranked { games: row.get("games")? }),
    };
    Ok(store.one(about(query, board, asker), rank).await?.unwrap_or(OwnRank::Unranked { games: 0 }))
}

fn standing(row: &Row, by: Ranking, rank: u64, asker: PlayerId) -> Result<Standing> {
    let score = Line { score: row.get("score")?, losses: row.get("losses")?, games: 0 }.read_as(by);
    Ok(Standing { name: row.get("name")?, score, rank, is_asker: asker == row.get("player")? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn titles_are_sought_among_the_players_own_lines() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}/pigdice.db", folder.path().display());
        let store = Store::open(&url.parse().unwrap()).await.unwrap();
        let explain = format!("EXPLAIN QUERY PLAN {}", first_places());
        let plan = store.rows(sql!(explain, Place(1), PlayerId(2), 3_u64)).await.unwrap();
        let first_step: String = plan[0].get("detail").unwrap();
        assert!(first_step.contains("(player=?"), "{first_step}");
    }
}

//! The leaderboards. Every ranking keeps the same kind of row, so they are all read alike.

use super::names::name_of_own;
use crate::game::stats::{
    Board, Clearing, Cost, Line, Month, OwnRank, Period, RECENT_GAMES, Ranking, Skill, Standing,
    Title,
};
use crate::game::{GameId, Name, Place, PlayerId, RequestId};
use crate::store::driver::{Row, Statement};
use crate::store::{Result, Store};

/// The request that last reset the place `$1`. A line keeps that in `era`, and is shown only until
/// the next reset, which so has nothing to delete.
macro_rules! last_reset {
    () => {
        "COALESCE((SELECT request FROM resets WHERE place = $1), 0)"
    };
}
pub(crate) use last_reset;

/// Picks the rows of a [`with_board`] statement's leaderboard.
macro_rules! on_board {
    () => {
        concat!("place = $1 AND era = ", last_reset!(), " AND ranking = $2 AND period = $3")
    };
}

fn name_of(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Wins => "wins",
        Ranking::Skill => "skill",
        Ranking::Daily => "daily",
        Ranking::Party => "party",
    }
}

/// Adds a leaderboard's place, ranking and period to the values.
pub(super) fn with_board(statement: Statement, board: Board) -> Statement {
    let period = match board.period {
        Period::AllTime => 0,
        Period::Month(month) => month.number(),
    };
    statement.number(board.place.0).text(name_of(board.by)).number(period)
}

/// A statement whose first four parameters are a leaderboard and a player.
fn about(sql: &'static str, board: Board, player: PlayerId) -> Statement {
    with_board(Statement::new(sql), board).number(player.0)
}

pub(super) fn with_line(statement: Statement, Line { score, losses, games }: Line) -> Statement {
    statement.number(score.map(i64::cast_unsigned)).number(losses.cast_unsigned()).number(games)
}

/// Inserts the line `$5, $6, $7` for each `player` of a query, and does the given thing if they have one.
macro_rules! insert_lines {
    ($players:literal, $instead:expr) => {
        concat!(
            "INSERT INTO standings (place, era, ranking, period, player, score, losses, games)
             SELECT $1, ",
            last_reset!(),
            ", $2, $3, player, $5, $6, $7 FROM (",
            $players,
            ") AS players
             WHERE player IS NOT NULL ON CONFLICT (player, place, era, ranking, period) DO ",
            $instead
        )
    };
}

macro_rules! add {
    () => {
        "UPDATE SET score = COALESCE(standings.score + $5, standings.score, $5),
             losses = standings.losses + $6, games = standings.games + $7"
    };
}

const INSERT_UNLESS_LISTED: &str = insert_lines!("SELECT $4 AS player", "NOTHING");

pub(super) fn add_to_line(board: Board, player: PlayerId, add: Line) -> Statement {
    with_line(about(insert_lines!("SELECT $4 AS player", add!()), board, player), add)
}

/// For everyone in a party who has this score.
pub fn add_to_lines_of_guests(board: Board, party: GameId, score: u32, add: Line) -> Statement {
    let sql =
        insert_lines!("SELECT player FROM party_guests WHERE party = $4 AND score = $8", add!());
    with_line(with_board(Statement::new(sql), board).text(party), add).number(u64::from(score))
}

pub(super) fn next_line(board: Board, player: PlayerId, line: Line) -> Statement {
    let sql = match line.games {
        1 => INSERT_UNLESS_LISTED,
        _ => concat!(
            "UPDATE standings SET score = $5, losses = $6, games = $7
             WHERE games + 1 = $7 AND player = $4 AND ",
            on_board!()
        ),
    };
    with_line(about(sql, board, player), line).must_change_a_row()
}

pub(super) fn list(
    board: Board,
    player: PlayerId,
    line: Line,
    clearing: Clearing,
) -> Vec<Statement> {
    let later = "SELECT 1 FROM resets WHERE place = $1 AND request > $3 UNION ALL
                 SELECT 1 FROM removals WHERE place = $1 AND player = $2 AND request > $3";
    let later = Statement::new(later).number(board.place.0).number(player.0);
    vec![
        later.number(clearing.map_or(0, |request| request.0)).must_find_nothing(),
        with_line(about(INSERT_UNLESS_LISTED, board, player), line),
    ]
}

pub(super) fn add_everywhere(by: Ranking, month: Month, player: PlayerId, add: Line) -> Statement {
    let sql = "UPDATE standings SET score = COALESCE(score + $4, score, $4), losses = losses + $5,
                   games = games + $6
               WHERE player = $1 AND ranking = $2 AND period IN (0, $3)";
    with_line(Statement::new(sql).number(player.0).text(name_of(by)).number(month.number()), add)
}

pub(super) async fn titles(
    store: &Store,
    (place, player, before): (Place, PlayerId, Month),
) -> Result<Vec<Title>> {
    let sql = concat!(
        "SELECT ranking, period FROM standings own WHERE player = $2 AND place = $1 AND era = ",
        last_reset!(),
        " AND period > 0 AND period < $3 AND (score, losses) = (
             SELECT score, losses FROM standings WHERE place = $1 AND era = own.era
                 AND ranking = own.ranking AND period = own.period AND score IS NOT NULL
             ORDER BY score DESC, losses LIMIT 1)"
    );
    let query = Statement::new(sql).number(place.0).number(player.0).number(before.number());
    let mut titles = Vec::new();
    for row in store.rows(query).await? {
        let (month, name) = (Month::numbered(row.number("period")?), row.text("ranking")?);
        titles
            .extend(Ranking::ALL.into_iter().find(|&by| name_of(by) == name).map(|by| (month, by)));
    }
    titles.sort_by_key(|&(month, by)| (std::cmp::Reverse(month), by));
    Ok(titles)
}

pub(super) async fn skill(
    store: &Store,
    (board, player, up_to): (Board, PlayerId, Option<RequestId>),
) -> Result<Skill> {
    let sql = concat!(
        "SELECT games, thrown, hints FROM standings LEFT JOIN (
             SELECT thrown, hints, ended_by FROM grades
             WHERE player = $4 AND place = $1 AND level = 'perfect' AND ended_by <= $5
             ORDER BY ended_by DESC LIMIT $6) AS latest ON TRUE
         WHERE player = $4 AND ",
        on_board!(),
        " ORDER BY ended_by DESC"
    );
    let up_to = up_to.map_or(i64::MAX.cast_unsigned(), |request| request.0);
    let mut skill = Skill::default();
    for row in store.rows(about(sql, board, player).number(up_to).number(RECENT_GAMES)).await? {
        let grade = row.maybe_number("thrown")?.zip(row.maybe_number("hints")?);
        skill.games = row.number("games")?;
        skill.costs.extend(grade.map(|(thrown, hints)| Cost(thrown).with_hints(hints)));
    }
    Ok(skill)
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
    let (score, losses) = (Some(row.number("score")?.cast_signed()), row.number("losses")?);
    let score = Line { score, losses: losses.cast_signed(), games: 0 }.read_as(by);
    let name = Name::new(row.maybe_text("name")?.unwrap_or_default());
    Ok(Standing { name, score, rank, is_asker: row.number("player")? == asker.0 })
}

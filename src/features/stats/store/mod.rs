//! Tallies, the grades of games, and the leaderboards.

mod earlier_games;
mod standings;
mod tallies;

pub use earlier_games::rank as rank_earlier_games;
pub use standings::{LAST_RESET, NAME_OF_OWN, add_to_lines_of_guests};
use standings::{own_rank, skill, titles, top};
use tallies::{total as pig_tally, total as dice_tally};

use super::{Cost, GradedGame, Line, RECENT_GAMES, Ranking};
pub use super::{Facts, Write};
use crate::kit::saved::notation::decode_turns;
use crate::kit::{GameId, PlayerId, RequestId};
use crate::store::{
    DriverResult, Holds, Result, Row, Statement, Store, Table, loads, numbers, sql, texts,
};

pub const TABLES: &[Table] = &[
    Table { name: "pig_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "dice_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "grades", holds: Holds::RowsOfGames },
    Table { name: "standings", holds: Holds::RowsOf(&["player"]) },
    Table { name: "names", holds: Holds::RowsOf(&["player"]) },
];

numbers! {
    Cost: |it| it.0, Self;
}
texts!(Ranking);

loads!(pig_tally, dice_tally, recent_games, last_graded_game, top, skill, own_rank, titles);

async fn recent_games(store: &Store, player: PlayerId) -> Result<Vec<GradedGame>> {
    let query = "SELECT thrown, hints, (SELECT moves FROM games WHERE id = grades.game) AS moves
                 FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2";
    let game = |row: &Row| {
        // The game is gone if its player is just being forgotten.
        let pig = row.get::<Option<String>>("moves")?.and_then(|moves| decode_turns(2, &moves));
        Ok(cost(row)?.zip(pig).map(|(cost, pig)| GradedGame { cost, pig }))
    };
    let games = store.all(sql!(query, player, RECENT_GAMES), game).await?;
    Ok(games.into_iter().rev().flatten().collect())
}

/// Of a row with a game's grade, if it has one.
fn cost(row: &Row) -> DriverResult<Option<Cost>> {
    let grade = Option::<Cost>::zip(row.get("thrown")?, row.get("hints")?);
    Ok(grade.map(|(thrown, hints)| thrown.with_hints(hints)))
}

async fn last_graded_game(store: &Store, player: PlayerId) -> Result<Option<GameId>> {
    let query = "SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT 1";
    store.value(sql!(query, player)).await
}

pub fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
    vec![match write.clone() {
        Write::CountPig(whose, add) => tallies::add(whose, request, add),
        Write::CountDice(whose, add) => tallies::add(whose, request, add),
        Write::Name(player, place) => {
            let sql = "INSERT INTO names (player, place, name, named_by) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (player, place) DO UPDATE SET name = $3, named_by = $4";
            sql!(sql, player.id, place, player.name, request)
        }
        Write::Grade(game, player, thrown) => {
            let sql = "INSERT INTO grades (game, player, place, level, ended_by, thrown, hints)
                       SELECT id, $2, place, level, ended_by, $3, hints FROM games WHERE id = $1";
            sql!(sql, game, player, thrown)
        }
        Write::AddToLine(board, player, add) => standings::add_to_line(board, player, add),
        Write::NextLine(board, player, line) => standings::next_line(board, player, line),
        Write::List(board, player, line, by) => return standings::list(board, player, line, by),
        Write::AddEverywhere(by, month, player, Line { score, losses, games }) => {
            let sql = "UPDATE standings SET score = COALESCE(score + $4, score, $4),
                losses = losses + $5, games = games + $6
                WHERE player = $1 AND ranking = $2 AND period IN (0, $3)";
            sql!(sql, player, by, month.number(), score, losses, games)
        }
    }]
}

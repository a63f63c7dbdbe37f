//! Tallies, the grades of games, and the leaderboards.

mod earlier_games;
mod names;
mod standings;
mod tallies;

pub(super) use earlier_games::rank as rank_earlier_games;
pub(super) use names::name_of_own;
pub(super) use standings::{add_to_lines_of_guests, last_reset};

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, read_wanted};
use crate::game::saved::notation::decode_turns;
use crate::game::stats::{Cost, Facts, GradedGame, RECENT_GAMES, Write};
use crate::game::{GameId, PlayerId, RequestId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "pig_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "dice_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "grades", holds: Holds::RowsOfGames },
    Table { name: "standings", holds: Holds::RowsOf(&["player"]) },
    Table { name: "names", holds: Holds::RowsOf(&["player"]) },
];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, {
        pig_tally: tallies::total,
        dice_tally: tallies::total,
        recent_games: recent_games,
        last_graded_game: last_graded_game,
        top: standings::top,
        skill: standings::skill,
        own_rank: standings::own_rank,
        titles: standings::titles,
    })
}

async fn recent_games(store: &Store, player: PlayerId) -> Result<Vec<GradedGame>> {
    let query = "SELECT thrown, hints, (SELECT moves FROM games WHERE id = grades.game) AS moves
                 FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2";
    let rows = store.rows(Statement::new(query).number(player.0).number(RECENT_GAMES)).await?;
    let mut games = Vec::new();
    for row in rows.iter().rev() {
        let cost = Cost(row.number("thrown")?).with_hints(row.number("hints")?);
        // The game is gone if its player is just being forgotten.
        let pig = row.maybe_text("moves")?.and_then(|moves| decode_turns(2, moves));
        games.extend(pig.map(|pig| GradedGame { cost, pig }));
    }
    Ok(games)
}

async fn last_graded_game(store: &Store, player: PlayerId) -> Result<Option<GameId>> {
    let query = "SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT 1";
    let row = store.row(Statement::new(query).number(player.0)).await?;
    Ok(row.map(|row| row.parse("game")).transpose()?)
}

pub(super) fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
    match write {
        Write::CountPig { player, name, place, add } => {
            vec![tallies::add(*player, *place, name.as_ref(), request, add)]
        }
        Write::CountDice { player, name, place, add } => {
            vec![tallies::add(*player, *place, name.as_ref(), request, add)]
        }
        Write::Name(player, place) => vec![names::keep(player, *place, request)],
        Write::Grade { game, player, thrown } => {
            let sql = "INSERT INTO grades (game, player, place, level, ended_by, thrown, hints)
                       SELECT id, $2, place, level, ended_by, $3, hints FROM games WHERE id = $1";
            vec![Statement::new(sql).text(game).number(player.0).number(thrown.0)]
        }
        &Write::AddToLine(board, player, add) => vec![standings::add_to_line(board, player, add)],
        &Write::NextLine(board, player, line) => vec![standings::next_line(board, player, line)],
        &Write::List(board, player, line, clearing) => {
            standings::list(board, player, line, clearing)
        }
        &Write::AddEverywhere(by, month, player, add) => {
            vec![standings::add_everywhere(by, month, player, add)]
        }
    }
}

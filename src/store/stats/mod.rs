//! Tallies, the grades of games, and the leaderboards.

mod standings;
mod tallies;

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, fill};
use crate::game::stats::{Chance, Facts, RECENT_GAMES, Write};
use crate::game::{GameId, PlayerId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "pig_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "dice_tallies", holds: Holds::RowsOf(&["player"]) },
    Table { name: "grades", holds: Holds::RowsOf(&["player"]) },
    Table { name: "standings", holds: Holds::RowsOf(&["player"]) },
];

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    Ok(fill(&mut facts.pig_tally, |player| tallies::total(store, player)).await?
        + fill(&mut facts.dice_tally, |player| tallies::total(store, player)).await?
        + fill(&mut facts.thrown_lately, |player| thrown_lately(store, player)).await?
        + fill(&mut facts.last_graded_game, |player| last_graded_game(store, player)).await?
        + fill(&mut facts.leaderboard, |key| standings::leaderboard(store, key)).await?)
}

async fn thrown_lately(store: &Store, player: PlayerId) -> Result<Option<Chance>> {
    let query = "SELECT thrown FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT $2";
    let games = store.rows(Statement::new(query).number(player.0).number(RECENT_GAMES)).await?;
    let total: u64 = games.iter().map(|row| row.number("thrown")).sum::<Result<_, _>>()?;
    Ok(total.checked_div(games.len() as u64).map(Chance))
}

async fn last_graded_game(store: &Store, player: PlayerId) -> Result<Option<GameId>> {
    let query = "SELECT game FROM grades WHERE player = $1 ORDER BY ended_by DESC LIMIT 1";
    let row = store.row(Statement::new(query).number(player.0)).await?;
    Ok(row.map(|row| row.parse("game")).transpose()?)
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    vec![match write {
        Write::CountPig { player, place, add } => tallies::add(*player, *place, add),
        Write::CountDice { player, place, add } => tallies::add(*player, *place, add),
        Write::Grade { game, player, thrown } => {
            let sql = "INSERT INTO grades (game, player, place, level, ended_by, thrown, hints)
                       SELECT id, $2, place, level, ended_by, $3, hints FROM games WHERE id = $1";
            Statement::new(sql).text(game).number(player.0).number(thrown.0)
        }
        Write::Rank { player, place, won } => standings::add_result(player, *place, *won),
    }]
}

//! What must be said of each table of the database. Backup and forget follow from it.

use super::driver::placeholders;
use super::{Statement, Stored, sql};
use crate::kit::{GameId, PlayerId};

pub struct Table {
    pub name: &'static str,
    pub holds: Holds,
}

pub enum Holds {
    /// No player's id or name.
    NothingPersonal,
    /// A row belongs to the players in these columns, and goes when one of them is forgotten.
    RowsOf(&'static [&'static str]),
    /// The same for a row for each `game` of each `player`. There may be very many, so they are
    /// erased some games at a time, for which the table needs an index on `game`.
    RowsOfGames,
    /// Rows that outlive a player. `erase` takes player `$1` out of them, and out of `column`, for
    /// the games that `{games}` stands for.
    SharedRows { column: Option<&'static str>, erase: &'static [&'static str] },
    /// The same for rows that are not about games, and are erased all at once.
    Anonymised { column: Option<&'static str>, erase: &'static [&'static str] },
}

impl Table {
    pub fn player_columns(&self) -> &[&'static str] {
        match &self.holds {
            Holds::NothingPersonal => &[],
            Holds::RowsOf(columns) => columns,
            Holds::RowsOfGames => &["player"],
            Holds::SharedRows { column, .. } | Holds::Anonymised { column, .. } => {
                column.as_slice()
            }
        }
    }

    pub fn erase(&self, player: PlayerId) -> Vec<Statement> {
        let all = match self.holds {
            Holds::SharedRows { erase, .. } | Holds::Anonymised { erase, .. } => {
                with_games(erase, "SELECT game FROM seats WHERE player = $1")
            }
            _ => Vec::from_iter(self.rows_of_player().map(|rows| format!("DELETE {rows}"))),
        };
        all.into_iter().map(|sql| sql!(sql, player)).collect()
    }

    pub fn erase_from(&self, games: &[GameId], player: PlayerId) -> Vec<Statement> {
        let (table, list) = (self.name, placeholders(2..=games.len() + 1));
        let all = match self.holds {
            Holds::SharedRows { erase, .. } => with_games(erase, &list),
            // `+ 0` keeps the planner from walking through all of the player's rows.
            Holds::RowsOfGames => {
                vec![format!("DELETE FROM {table} WHERE player + 0 = $1 AND game IN ({list})")]
            }
            Holds::NothingPersonal | Holds::RowsOf(_) | Holds::Anonymised { .. } => Vec::new(),
        };
        all.into_iter().map(|sql| sql!(sql, player).with(games.iter().map(Stored::write))).collect()
    }

    /// Fails if another process has added a row about the player since it was erased.
    pub fn check_erased(&self, player: PlayerId) -> Option<Statement> {
        Some(sql!(format!("SELECT 1 {}", self.rows_of_player()?), player).must_find_nothing())
    }

    /// SQL for its rows about player `$1`, from `FROM` on.
    pub fn rows_of_player(&self) -> Option<String> {
        let tests = self.player_columns().iter().map(|column| format!("{column} = $1"));
        let test = tests.reduce(|earlier, next| format!("{earlier} OR {next}"))?;
        Some(format!("FROM {} WHERE {test}", self.name))
    }
}

fn with_games(statements: &[&str], games: &str) -> Vec<String> {
    statements.iter().map(|sql| sql.replace("{games}", games)).collect()
}

//! What must be said of each table of the database. Backup and forget follow from it.

use super::driver::{Statement, placeholders};
use crate::game::{GameId, PlayerId};

pub(super) struct Table {
    pub name: &'static str,
    pub holds: Holds,
}

pub(super) enum Holds {
    NothingPersonal,
    /// A row belongs to the players in these columns, and goes when one of them is forgotten.
    RowsOf(&'static [&'static str]),
    /// The same for a row for each `game` of each `player`. There may be very many, so they are
    /// erased some games at a time, for which the table needs an index on `game`.
    RowsOfGames,
    /// Rows that outlive a player. `erase` takes player `$1` out of them, and out of `column`, for
    /// the games that `{games}` stands for.
    SharedRows {
        column: Option<&'static str>,
        erase: &'static [&'static str],
    },
    /// The same for rows that are not about games, and are erased all at once.
    Anonymised {
        column: Option<&'static str>,
        erase: &'static [&'static str],
    },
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
        let statements = match self.holds {
            Holds::SharedRows { erase, .. } | Holds::Anonymised { erase, .. } => {
                with_games(erase, "SELECT game FROM seats WHERE player = $1")
            }
            _ => self.for_rows_of_player("DELETE").into_iter().collect(),
        };
        statements.into_iter().map(|statement| statement.number(player.0)).collect()
    }

    pub fn erase_from(&self, games: &[GameId], player: PlayerId) -> Vec<Statement> {
        let list = placeholders(2..=games.len() + 1);
        let statements = match self.holds {
            Holds::SharedRows { erase, .. } => with_games(erase, &list),
            // `+ 0` keeps the planner from walking through all of the player's rows.
            Holds::RowsOfGames => {
                let sql =
                    format!("DELETE FROM {} WHERE player + 0 = $1 AND game IN ({list})", self.name);
                vec![Statement::new(sql)]
            }
            Holds::NothingPersonal | Holds::RowsOf(_) | Holds::Anonymised { .. } => Vec::new(),
        };
        let bind =
            |statement: Statement| games.iter().fold(statement.number(player.0), Statement::text);
        statements.into_iter().map(bind).collect()
    }

    /// Fails if another process has added a row about the player since it was erased.
    pub fn check_erased(&self, player: PlayerId) -> Option<Statement> {
        Some(self.for_rows_of_player("SELECT 1")?.number(player.0).must_find_nothing())
    }

    /// SQL for its rows about player `$1`, from `FROM` on.
    pub fn rows_of_player(&self) -> Option<String> {
        let tests = self.player_columns().iter().map(|column| format!("{column} = $1"));
        let test = tests.reduce(|earlier, next| format!("{earlier} OR {next}"))?;
        Some(format!("FROM {} WHERE {test}", self.name))
    }

    fn for_rows_of_player(&self, verb: &str) -> Option<Statement> {
        Some(Statement::new(format!("{verb} {}", self.rows_of_player()?)))
    }
}

fn with_games(statements: &[&str], games: &str) -> Vec<Statement> {
    statements.iter().map(|sql| Statement::new(sql.replace("{games}", games))).collect()
}

//! What must be said of each table of the database. Backup and forget follow from it.

use super::driver::Statement;
use crate::game::PlayerId;

pub(super) struct Table {
    pub name: &'static str,
    pub holds: Holds,
}

pub(super) enum Holds {
    NothingPersonal,
    /// A row belongs to the players in these columns, and goes when one of them is forgotten.
    RowsOf(&'static [&'static str]),
    /// Rows that outlive a player. `erase` takes player `$1` out of them, and out of `column`.
    SharedRows {
        column: Option<&'static str>,
        erase: &'static [&'static str],
    },
}

impl Table {
    pub fn player_columns(&self) -> &[&'static str] {
        match &self.holds {
            Holds::NothingPersonal => &[],
            Holds::RowsOf(columns) => columns,
            Holds::SharedRows { column, .. } => column.as_slice(),
        }
    }

    pub fn erase(&self, player: PlayerId) -> Vec<Statement> {
        let statements = match self.holds {
            Holds::NothingPersonal => Vec::new(),
            Holds::RowsOf(_) => self.for_rows_of_player("DELETE").into_iter().collect(),
            Holds::SharedRows { erase, .. } => {
                erase.iter().map(|&sql| Statement::new(sql)).collect()
            }
        };
        statements.into_iter().map(|statement| statement.number(player.0)).collect()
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

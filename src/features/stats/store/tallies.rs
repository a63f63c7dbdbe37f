//! Tallies: added to by player and place, and summed over places when read.

use std::iter::zip;
use std::sync::LazyLock;

use crate::features::stats::{DiceTally, PigTally, Scope, Whose};
use crate::kit::RequestId;
use crate::store::driver::placeholders;
use crate::store::{Result, Row, Statement, Store, Stored, sql};

/// A column whose name starts with `best_` keeps a maximum, and every other a sum.
type Cells<'a> = Vec<(&'static str, &'a mut u64)>;

pub trait Tally: Clone + Default {
    fn sql() -> &'static Sql;
    fn cells(&mut self) -> Cells<'_>;
}

impl Tally for PigTally {
    fn sql() -> &'static Sql {
        static SQL: LazyLock<Sql> = LazyLock::new(|| Sql::of::<PigTally>("pig_tallies"));
        &SQL
    }

    fn cells(&mut self) -> Cells<'_> {
        let mut cells = vec![
            ("easy_won", &mut self.easy.won),
            ("easy_lost", &mut self.easy.lost),
            ("steady_won", &mut self.steady.won),
            ("steady_lost", &mut self.steady.lost),
            ("perfect_won", &mut self.perfect.won),
            ("perfect_lost", &mut self.perfect.lost),
            ("table_won", &mut self.tables.won),
            ("table_lost", &mut self.tables.lost),
            ("turns", &mut self.turns),
            ("busts", &mut self.busts),
            ("best_turn", &mut self.best_turn),
        ];
        let own = ["own_1", "own_2", "own_3", "own_4", "own_5", "own_6"];
        let computer =
            ["computer_1", "computer_2", "computer_3", "computer_4", "computer_5", "computer_6"];
        cells.extend(zip(own, &mut self.faces).chain(zip(computer, &mut self.computer_faces)));
        cells
    }
}

impl Tally for DiceTally {
    fn sql() -> &'static Sql {
        static SQL: LazyLock<Sql> = LazyLock::new(|| Sql::of::<DiceTally>("dice_tallies"));
        &SQL
    }

    fn cells(&mut self) -> Cells<'_> {
        let mut cells = vec![
            ("won", &mut self.score.won),
            ("tied", &mut self.score.tied),
            ("lost", &mut self.score.lost),
            ("best_run", &mut self.best_run),
        ];
        cells.extend(zip(["triples", "straights", "pairs", "junk"], &mut self.hands));
        let own = ["own_2", "own_3", "own_5", "own_7"];
        let computer = ["computer_2", "computer_3", "computer_5", "computer_7"];
        cells.extend(zip(own, &mut self.faces).chain(zip(computer, &mut self.computer_faces)));
        cells
    }
}

pub struct Sql {
    add: String,
    total: String,
}

impl Sql {
    fn of<T: Tally>(table: &str) -> Self {
        let columns: Vec<_> = T::default().cells().into_iter().map(|(column, _)| column).collect();
        let (merges, totals): (Vec<_>, Vec<_>) = columns
            .iter()
            .map(|column| {
                let (old, new) = (format!("{table}.{column}"), format!("excluded.{column}"));
                let (merge, total) = match column.starts_with("best_") {
                    true => (format!("CASE WHEN {new} > {old} THEN {new} ELSE {old} END"), "MAX"),
                    false => (format!("{old} + {new}"), "SUM"),
                };
                let total = format!("CAST({total}({column}) AS BIGINT) AS {column}");
                (format!("{column} = {merge}"), total)
            })
            .unzip();
        let values = placeholders(1..=columns.len() + 4);
        let (columns, merges, totals) = (columns.join(", "), merges.join(", "), totals.join(", "));
        Self {
            add: format!(
                "INSERT INTO {table} (player, place, name, named_by, {columns}) VALUES ({values})
                 ON CONFLICT (player, place) DO UPDATE SET {merges},
                     name = COALESCE($3, {table}.name), named_by = COALESCE($4, {table}.named_by)"
            ),
            total: format!(
                "SELECT {totals} FROM {table} WHERE player = $1 AND place = COALESCE($2, place)
                 GROUP BY player"
            ),
        }
    }
}

pub fn add<T: Tally>((player, place, name): Whose, by: RequestId, mut add: T) -> Statement {
    let cells = add.cells().into_iter().map(|(_, cell)| cell.write());
    sql!(T::sql().add.as_str(), player, place, name, name.as_ref().map(|_| by)).with(cells)
}

pub async fn total<T: Tally>(store: &Store, scope: Scope) -> Result<Option<T>> {
    let tally = |row: &Row| {
        let mut tally = T::default();
        for (column, cell) in tally.cells() {
            *cell = row.get(column)?;
        }
        Ok(tally)
    };
    store.one(sql!(T::sql().total.as_str(), scope.player, scope.place), tally).await
}

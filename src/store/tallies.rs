//! Tallies: added to by player and place, and summed over places when read.

use std::sync::LazyLock;

use super::driver::{Statement, placeholders};
use super::{Result, Store};
use crate::game::{DiceTally, PigTally, Place, PlayerId};

pub trait Tally: Clone + Default {
    /// Its table, as read and written.
    fn sql() -> &'static Sql;
    /// Its values, in the order of the columns given to [`Sql::new`].
    fn cells(&mut self) -> impl Iterator<Item = &mut u64>;
}

impl Tally for PigTally {
    fn sql() -> &'static Sql {
        static SQL: LazyLock<Sql> = LazyLock::new(|| {
            let columns = "easy_won easy_lost steady_won steady_lost perfect_won perfect_lost
                table_won table_lost turns busts best_turn thrown own_1 own_2 own_3 own_4 own_5 own_6
                computer_1 computer_2 computer_3 computer_4 computer_5 computer_6";
            Sql::new("pig_tallies", columns)
        });
        &SQL
    }

    fn cells(&mut self) -> impl Iterator<Item = &mut u64> {
        let results = self.levels.iter_mut().chain([&mut self.tables]);
        results
            .flat_map(|results| [&mut results.won, &mut results.lost])
            .chain([&mut self.turns, &mut self.busts, &mut self.best_turn, &mut self.thrown.0])
            .chain(&mut self.faces)
            .chain(&mut self.computer_faces)
    }
}

impl Tally for DiceTally {
    fn sql() -> &'static Sql {
        static SQL: LazyLock<Sql> = LazyLock::new(|| {
            let columns = "won tied lost best_run triples straights pairs junk
                own_2 own_3 own_5 own_7 computer_2 computer_3 computer_5 computer_7";
            Sql::new("dice_tallies", columns)
        });
        &SQL
    }

    fn cells(&mut self) -> impl Iterator<Item = &mut u64> {
        [&mut self.score.won, &mut self.score.tied, &mut self.score.lost, &mut self.best_run]
            .into_iter()
            .chain(&mut self.hands)
            .chain(&mut self.faces)
            .chain(&mut self.computer_faces)
    }
}

pub struct Sql {
    columns: Vec<&'static str>,
    add: String,
    total: String,
}

impl Sql {
    /// A column whose name starts with `best_` keeps a maximum, and every other a sum.
    fn new(table: &str, columns: &'static str) -> Self {
        let columns: Vec<_> = columns.split_whitespace().collect();
        let (merges, totals): (Vec<_>, Vec<_>) = columns
            .iter()
            .map(|column| {
                let (old, new) = (format!("{table}.{column}"), format!("excluded.{column}"));
                let (merge, total) = match column.starts_with("best_") {
                    true => (format!("CASE WHEN {new} > {old} THEN {new} ELSE {old} END"), "MAX"),
                    false => (format!("{old} + {new}"), "SUM"),
                };
                (
                    format!("{column} = {merge}"),
                    format!("CAST({total}({column}) AS BIGINT) AS {column}"),
                )
            })
            .unzip();
        Self {
            add: format!(
                "INSERT INTO {table} (player, place, {}) VALUES ({})
                 ON CONFLICT (player, place) DO UPDATE SET {}",
                columns.join(", "),
                placeholders(1..=columns.len() + 2),
                merges.join(", "),
            ),
            total: format!(
                "SELECT {} FROM {table} WHERE player = $1 GROUP BY player",
                totals.join(", ")
            ),
            columns,
        }
    }
}

pub(super) fn add<T: Tally>(player: PlayerId, place: Place, increments: &T) -> Statement {
    let statement = Statement::new(T::sql().add.as_str()).number(player.0).number(place.0);
    increments.clone().cells().fold(statement, |statement, cell| statement.number(*cell))
}

impl Store {
    /// A player's totals over every place; `None` if they have never played this game.
    pub async fn tally<T: Tally>(&self, player: PlayerId) -> Result<Option<T>> {
        let query = Statement::new(T::sql().total.as_str()).number(player.0);
        let Some(row) = self.row(query).await? else { return Ok(None) };
        let mut tally = T::default();
        for (column, cell) in T::sql().columns.iter().zip(tally.cells()) {
            *cell = row.number(column)?;
        }
        Ok(Some(tally))
    }
}

//! SQL that both databases accept, with its values and its condition.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::Value;

/// Values for a statement's parameters.
macro_rules! values {
    ($($value:expr),* $(,)?) => { [$($crate::store::Stored::write(&$value)),*] };
}

/// SQL with its values, as in `sql!("SELECT ... WHERE id = $1", id)`.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement::new($sql).with($crate::store::values![$($value),*])
    };
}
pub(crate) use {sql, values};

pub struct Statement {
    pub(super) sql: Cow<'static, str>,
    pub(super) values: Vec<Value>,
    pub(super) condition: Option<Condition>,
    pub(super) is_quick: bool,
}

/// What must hold, or the change that the statement belongs to is not stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Condition {
    ChangesARow,
    FindsARow,
    /// The same, and nobody can change the row until the commit. Others may keep it too.
    KeepsARow,
    FindsNothing,
    /// An `INSERT` whose key is not taken.
    IsNew,
    /// An `UPDATE` that ends in its `WHERE`, and needs no row. It waits a while for a locked one,
    /// where any other statement would back off.
    GetsItsTurn,
}

impl Statement {
    /// `sql` may use `$` for nothing but its parameters.
    pub fn new(sql: impl Into<Cow<'static, str>>) -> Self {
        Self { sql: sql.into(), values: Vec::new(), condition: None, is_quick: false }
    }

    /// A read of a few rows that were used a moment ago, which is less work than waking a thread.
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    pub(super) fn insert(into: &str, rows: impl Iterator<Item = Vec<Value>>) -> Self {
        let (mut values, mut tuples) = (Vec::new(), Vec::new());
        for row in rows {
            // A NULL is spelt out, since SQLite does not say what type it has.
            let cells = row.into_iter().map(|value| match value.is_null() {
                true => "NULL".to_owned(),
                false => {
                    values.push(value);
                    format!("${}", values.len())
                }
            });
            tuples.push(format!("({})", cells.collect::<Vec<_>>().join(", ")));
        }
        Self::new(format!("INSERT INTO {into} VALUES {}", tuples.join(", "))).with(values)
    }

    pub fn with(mut self, values: impl IntoIterator<Item = Value>) -> Self {
        self.values.extend(values);
        self
    }

    pub fn must_change_a_row(self) -> Self {
        Self { condition: Some(Condition::ChangesARow), ..self }
    }

    pub fn must_find_a_row(self) -> Self {
        Self { condition: Some(Condition::FindsARow), ..self }
    }

    pub fn must_keep_a_row(self) -> Self {
        Self { condition: Some(Condition::KeepsARow), ..self }
    }

    pub fn must_find_nothing(self) -> Self {
        Self { condition: Some(Condition::FindsNothing), ..self }
    }

    pub fn must_get_its_turn(self) -> Self {
        Self { condition: Some(Condition::GetsItsTurn), ..self }
    }

    pub fn must_be_new(self) -> Self {
        Self { condition: Some(Condition::IsNew), ..self }
    }
}

/// `$1, $2, ...` for the given numbers.
pub fn placeholders(numbers: RangeInclusive<usize>) -> String {
    numbers.map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

//! SQL that both databases accept, with its values and its condition.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::Value;

pub struct Statement {
    pub(super) sql: Cow<'static, str>,
    pub(super) values: Vec<Value>,
    pub(super) condition: Option<Condition>,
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
        Self { sql: sql.into(), values: Vec::new(), condition: None }
    }

    pub fn value(mut self, value: Value) -> Self {
        self.values.push(value);
        self
    }

    /// Neither database has unsigned integers. The cast keeps every bit, so any id comes back whole.
    pub fn number(self, value: impl Into<Option<u64>>) -> Self {
        self.value(Value::Number(value.into().map(u64::cast_signed)))
    }

    pub fn text(self, value: impl ToString) -> Self {
        self.maybe_text(Some(value))
    }

    pub fn maybe_text(self, value: Option<impl ToString>) -> Self {
        self.value(Value::Text(value.map(|value| value.to_string())))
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

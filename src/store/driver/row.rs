//! A row from either database, read by the names of its columns.

use std::str::FromStr;
use std::sync::Arc;

use super::{Cause, DriverError, DriverResult};

/// PostgreSQL wants to know the type even of a NULL.
#[derive(Clone)]
pub enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

impl Value {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Number(None) | Self::Text(None))
    }
}

pub struct Row {
    pub columns: Arc<[String]>,
    pub values: Vec<Value>,
}

impl Row {
    pub fn maybe_number(&self, column: &str) -> DriverResult<Option<u64>> {
        match self.value(column)? {
            Some(Value::Number(number)) => Ok(number.map(i64::cast_unsigned)),
            Some(Value::Text(_)) => Err(damaged(column)),
            None => Ok(None),
        }
    }

    pub fn number(&self, column: &str) -> DriverResult<u64> {
        self.maybe_number(column)?.ok_or_else(|| damaged(column))
    }

    pub fn maybe_text(&self, column: &str) -> DriverResult<Option<&str>> {
        match self.value(column)? {
            Some(Value::Text(text)) => Ok(text.as_deref()),
            Some(Value::Number(_)) => Err(damaged(column)),
            None => Ok(None),
        }
    }

    pub fn text(&self, column: &str) -> DriverResult<&str> {
        self.maybe_text(column)?.ok_or_else(|| damaged(column))
    }

    pub fn maybe_parse<T: FromStr>(&self, column: &str) -> DriverResult<Option<T>> {
        self.maybe_text(column)?.map(|text| text.parse().map_err(|_| damaged(column))).transpose()
    }

    pub fn parse<T: FromStr>(&self, column: &str) -> DriverResult<T> {
        self.maybe_parse(column)?.ok_or_else(|| damaged(column))
    }

    fn value(&self, column: &str) -> DriverResult<Option<&Value>> {
        let index = self.columns.iter().position(|name| name == column);
        let value =
            index.and_then(|index| self.values.get(index)).ok_or_else(|| damaged(column))?;
        Ok(Some(value).filter(|value| !value.is_null()))
    }
}

fn damaged(column: &str) -> DriverError {
    Cause::Corrupt.error(format_args!("a stored {column} is missing or damaged"))
}

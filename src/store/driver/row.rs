//! Values, and a row from either database, read by the names of its columns.

use std::sync::Arc;

use crate::store::{Cause, DriverResult};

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

/// What a column can hold. As an `Option` it may be NULL.
pub trait Stored: Sized {
    const NULL: Value;
    fn write(&self) -> Value;
    fn read(value: &Value) -> Option<Self>;
}

impl<T: Stored> Stored for Option<T> {
    const NULL: Value = T::NULL;

    fn write(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::write)
    }

    fn read(value: &Value) -> Option<Self> {
        if value.is_null() { Some(None) } else { T::read(value).map(Some) }
    }
}

pub struct Row {
    pub columns: Arc<[String]>,
    pub values: Vec<Value>,
}

impl Row {
    pub fn get<T: Stored>(&self, column: &str) -> DriverResult<T> {
        let index = self.columns.iter().position(|name| name == column);
        let value = index.and_then(|index| T::read(self.values.get(index)?));
        value
            .ok_or_else(|| Cause::Corrupt.error(format!("a stored {column} is missing or damaged")))
    }
}

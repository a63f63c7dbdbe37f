//! SQL with its values and its condition, and how a list of them is run.

use std::fmt::Write as _;

use futures_util::TryStreamExt;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Executor};

use super::{Error, int};

pub(super) struct Statement {
    sql: &'static str,
    values: Vec<Value>,
    guard: Option<Guard>,
}

/// PostgreSQL wants to know the type even of a NULL.
enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

/// How many rows a statement must change, and what it means if it does not.
struct Guard {
    rows: u64,
    otherwise: Rejection,
}

/// Why a change must be rolled back.
pub(super) enum Rejection {
    Conflict,
    Repeated,
    Database(sqlx::Error),
}

impl From<sqlx::Error> for Rejection {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Conflict => Self::Conflict,
            Rejection::Repeated => Self::Repeated,
            Rejection::Database(error) => error.into(),
        }
    }
}

impl Statement {
    /// `sql` may use `$` for nothing but its parameters.
    pub fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new(), guard: None }
    }

    pub fn number(mut self, value: impl Into<Option<u64>>) -> Self {
        self.values.push(Value::Number(value.into().map(int)));
        self
    }

    pub fn text(self, value: impl ToString) -> Self {
        self.maybe_text(Some(value))
    }

    pub fn maybe_text(mut self, value: Option<impl ToString>) -> Self {
        self.values.push(Value::Text(value.map(|value| value.to_string())));
        self
    }

    pub fn must_change(self, rows: u64, otherwise: Rejection) -> Self {
        Self { guard: Some(Guard { rows, otherwise }), ..self }
    }

    /// For a statement that changes its row exactly when the write's condition holds.
    pub fn guarded(self) -> Self {
        self.must_change(1, Rejection::Conflict)
    }
}

/// SQLite runs on a thread of its own, and waking it costs more than a statement does, so it gets
/// them all at once. PostgreSQL takes parameters for only one statement at a time.
pub(super) async fn run_all(
    connection: &mut AnyConnection,
    statements: Vec<Statement>,
) -> Result<(), Rejection> {
    if connection.backend_name() == "SQLite" {
        return run_together(connection, statements).await;
    }
    for Statement { sql, values, guard } in statements {
        check(
            guard,
            bind(sqlx::query(sql), values).execute(&mut *connection).await?.rows_affected(),
        )?;
    }
    Ok(())
}

/// A statement with no values and no condition, such as `COMMIT`.
pub(super) async fn run(connection: &mut AnyConnection, sql: &'static str) -> sqlx::Result<()> {
    match run_all(connection, vec![Statement::new(sql)]).await {
        Err(Rejection::Database(error)) => Err(error),
        _ => Ok(()),
    }
}

async fn run_together(
    connection: &mut AnyConnection,
    statements: Vec<Statement>,
) -> Result<(), Rejection> {
    let (mut script, mut values, mut guards) = (String::new(), Vec::new(), Vec::new());
    for statement in statements {
        append_renumbered(&mut script, statement.sql, values.len());
        values.extend(statement.values);
        guards.push(statement.guard);
    }
    let mut results = connection.execute_many(bind(sqlx::query(AssertSqlSafe(script)), values));
    // One result for each statement. Waiting for the stream to end would cost another wake-up.
    for guard in guards {
        check(guard, results.try_next().await?.ok_or(sqlx::Error::WorkerCrashed)?.rows_affected())?;
    }
    Ok(())
}

fn bind(query: Query<'_, Any, AnyArguments>, values: Vec<Value>) -> Query<'_, Any, AnyArguments> {
    values.into_iter().fold(query, |query, value| match value {
        Value::Number(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
    })
}

fn check(guard: Option<Guard>, changed: u64) -> Result<(), Rejection> {
    guard.filter(|guard| guard.rows != changed).map_or(Ok(()), |guard| Err(guard.otherwise))
}

/// A script's statements share one list of values.
fn append_renumbered(script: &mut String, sql: &str, values_before: usize) {
    let mut parts = sql.split('$');
    script.extend(parts.next());
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize =
            part[..part.len() - rest.len()].parse().expect("a number follows every $");
        let _ = write!(script, "${}{rest}", values_before + number);
    }
    script.push(';');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_are_numbered_through_a_script() {
        let mut script = String::new();
        append_renumbered(&mut script, "SELECT $2, $1", 0);
        append_renumbered(&mut script, "SELECT ($10-1), $1", 2);
        assert_eq!(script, "SELECT $2, $1;SELECT ($12-1), $3;");
    }
}

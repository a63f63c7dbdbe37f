//! The database: reads, migrations, and one way to write.

mod backup;
mod games;
mod location;
mod reads;
mod schema;
mod standings;
mod statement;
mod tallies;
#[cfg(test)]
mod tests;
mod writer;
mod writes;

use std::sync::Arc;
use std::time::Duration;

pub use backup::backup;
pub use location::Location;
pub use schema::{OpenError, examine};
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;
use writer::Writer;

use crate::game::Change;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// What the change was decided on is no longer what is stored. Nothing was written.
    #[error("another change came first")]
    Conflict,
    #[error("the request has taken effect already")]
    Repeated,
    /// Nothing was written.
    #[error("{0}")]
    Failed(Arc<str>),
    /// The change may or may not have been written.
    #[error("{0} during a commit")]
    Unconfirmed(Arc<str>),
}

impl Error {
    pub fn timed_out() -> Self {
        Self::Failed("the database did not answer in time".into())
    }
}

impl From<sqlx::Error> for Error {
    /// Keeps only the message: PostgreSQL's details can quote a row, seed and all.
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.to_string().into())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    writer: Writer,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let connection = schema::prepare(location).await?;
        let tuning = location.clone();
        let readers = AnyPoolOptions::new()
            .min_connections(1)
            .max_connections(if location.is_postgres() { 8 } else { 4 })
            .acquire_timeout(Duration::from_millis(1500))
            .max_lifetime(None)
            // Only a server can go away behind a connection's back.
            .test_before_acquire(location.is_postgres())
            .after_connect(move |connection, _| {
                let location = tuning.clone();
                Box::pin(async move { location.tune(connection).await })
            })
            .connect_with(location.options()?)
            .await?;
        Ok(Self { readers, writer: Writer::start(location.clone(), connection) })
    }

    /// Stores all of a change, synced to disk, or none of it.
    pub async fn commit(&self, change: Change) -> Result<()> {
        self.writer.commit(change).await
    }

    /// Finishes the commits under way, and leaves a SQLite database as a single file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Neither database has unsigned integers. The cast keeps every bit, so any id comes back whole.
fn int(value: u64) -> i64 {
    value.cast_signed()
}

fn unsigned(row: &sqlx::any::AnyRow, column: &str) -> Result<u64> {
    Ok(sqlx::Row::try_get::<i64, _>(row, column)?.cast_unsigned())
}

fn maybe_unsigned(row: &sqlx::any::AnyRow, column: &str) -> Result<Option<u64>> {
    Ok(sqlx::Row::try_get::<Option<i64>, _>(row, column)?.map(i64::cast_unsigned))
}

/// `$1, $2, ...` for the given numbers.
fn placeholders(numbers: std::ops::RangeInclusive<usize>) -> String {
    numbers.map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

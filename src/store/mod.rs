//! The database: reads, migrations, and one way to write.

mod backup;
mod declaration;
mod driver;
mod games;
mod location;
mod reads;
mod schema;
mod standings;
mod tallies;
#[cfg(test)]
mod tests;
mod writes;

use std::sync::Arc;

pub use backup::backup;
use declaration::Table;
use driver::{Cause, DriverError, Readers, Row, Statement, Writer};
pub use location::Location;
pub use reads::finished_games;
pub use schema::{OpenError, examine};

use crate::game::{Change, Write};

fn tables() -> impl Iterator<Item = &'static Table> {
    writes::TABLES.iter()
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// What the change was decided on is no longer what is stored. Nothing was written.
    #[error("another change came first")]
    Conflict,
    #[error("the request has taken effect already")]
    Repeated,
    /// Nothing was written.
    #[error("{0}")]
    Failed(String),
    /// The change may or may not have been written.
    #[error("{0}, so a change may or may not be stored")]
    Unconfirmed(String),
}

impl Error {
    pub fn timed_out() -> Self {
        Self::Failed("the database did not answer in time".into())
    }
}

impl From<DriverError> for Error {
    fn from(error: DriverError) -> Self {
        Self::Failed(error.to_string())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    location: Location,
    readers: Arc<Readers>,
    writer: Arc<Writer>,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        // A database in memory lasts only as long as some connection to it.
        let _first = schema::prepare(location, schema::LATEST).await?;
        let (readers, writer) = driver::start(location)?;
        Ok(Self { location: location.clone(), readers: readers.into(), writer: writer.into() })
    }

    /// Stores all of a change, synced to disk, or none of it.
    pub async fn commit(&self, change: Change) -> Result<()> {
        let erases = change.writes.iter().any(|write| matches!(write, Write::Forget(_)));
        let committed = self.writer.commit(writes::statements(&change).into(), erases).await;
        committed.map_err(|error| match error.cause {
            Cause::Condition => Error::Conflict,
            Cause::Duplicate => Error::Repeated,
            Cause::NoAnswer => Error::Unconfirmed(error.to_string()),
            _ => error.into(),
        })
    }

    /// Finishes the commits under way, and leaves a SQLite database as a single file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn rows(&self, query: Statement) -> Result<Vec<Row>> {
        Ok(self.readers.rows(query).await?)
    }

    async fn row(&self, query: Statement) -> Result<Option<Row>> {
        Ok(self.rows(query).await?.pop())
    }
}

//! SQLite and PostgreSQL behind one interface. Nothing here knows what is stored.

mod file_watch;
mod log_stamp;
mod postgres;
mod queue;
mod row;
mod sqlite;
mod sqlite_readers;
mod sqlite_writer;
mod statement;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::BoxStream;
pub use log_stamp::LogStamp;
pub use postgres::ConnectionUrl;
pub use row::{Row, Stored, Value};
pub use sqlite::{beside, create_private, unused_name};
pub use statement::{Statement, placeholders};
pub(crate) use statement::{sql, values};
pub use writer::Writer;

use super::Location;

/// How long a player is kept waiting for a slow database. Discord would allow a quarter of an hour.
const ANSWER_WITHIN: Duration = Duration::from_mins(1);
pub const ROWS_PER_INSERT: usize = 200;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct DriverError {
    pub cause: Cause,
    /// Never PostgreSQL's details, which can quote a row, seed and all.
    message: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A statement's condition did not hold.
    Condition,
    /// A row that had to be new was there already.
    Duplicate,
    /// Another change in the same transaction failed.
    Neighbour,
    Locked,
    /// Too many changes were waiting.
    Overloaded,
    /// The server was not reached, or went away before it could commit.
    Unreachable,
    /// The server takes no connections yet.
    Starting,
    /// What was sent may or may not have been done.
    NoAnswer,
    Corrupt,
    /// A wrong address, password or setting.
    Denied,
    /// The PostgreSQL user may not do this.
    NoRight,
    /// A table or an index cannot be created, because something else has its name.
    NameTaken,
    /// A SQLite file that may not be written.
    ReadOnly,
    Other,
}

impl Cause {
    pub fn error(self, message: impl ToString) -> DriverError {
        DriverError { cause: self, message: message.to_string().into() }
    }
}

pub type DriverResult<T> = Result<T, DriverError>;

async fn unless_too_late<T>(answer: impl Future<Output = DriverResult<T>>) -> DriverResult<T> {
    let answer = tokio::time::timeout(ANSWER_WITHIN, answer).await;
    answer.map_err(|_| Cause::NoAnswer.error("the database did not answer"))?
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Cannot change a SQLite file, not even on closing.
    Read,
    /// Reads a SQLite file as if it had no write-ahead log beside it.
    ReadWithoutLog,
    Write,
    /// Does not move a SQLite file's log into it on closing, since the log may be another's.
    WriteLeavingLog,
}

/// One connection, for work that may take long: migrations, backups and exports.
pub enum Connection {
    Sqlite(sqlite::Shared),
    Postgres(Box<postgres::Session>),
}

impl Connection {
    pub async fn open(location: &Location, access: Access) -> DriverResult<Self> {
        Ok(match location {
            Location::Postgres(url) => {
                Self::Postgres(postgres::Server::at(&url.for_a_task())?.connect().await?.into())
            }
            _ => Self::Sqlite(sqlite::Shared::open(location, access)?),
        })
    }

    /// Runs statements that have no parameters.
    pub async fn run(&self, script: &str) -> DriverResult<()> {
        match self {
            Self::Sqlite(connection) => connection.run(script.to_owned()).await,
            Self::Postgres(session) => session.run(script).await,
        }
    }

    /// Begins a transaction in which every read sees the same moment.
    pub async fn begin_snapshot(&self) -> DriverResult<()> {
        self.run(match self {
            Self::Sqlite(_) => "BEGIN",
            Self::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        })
        .await
    }

    pub async fn rows(&self, statement: Statement) -> DriverResult<Vec<Row>> {
        futures_util::TryStreamExt::try_collect(self.stream(statement).await?).await
    }

    /// `into` is a table with its columns.
    pub async fn insert(
        &self,
        into: &str,
        rows: impl Iterator<Item = Vec<Value>>,
    ) -> DriverResult<()> {
        let mut rows = rows.peekable();
        while rows.peek().is_some() {
            self.rows(Statement::insert(into, rows.by_ref().take(ROWS_PER_INSERT))).await?;
        }
        Ok(())
    }

    /// Holds only a few rows in memory at a time.
    pub async fn stream(&self, query: Statement) -> DriverResult<BoxStream<'_, DriverResult<Row>>> {
        match self {
            Self::Sqlite(connection) => Ok(connection.stream(query).await),
            Self::Postgres(session) => session.stream(query).await,
        }
    }
}

/// The connections that all short reads share.
pub enum Readers {
    Sqlite(sqlite_readers::Readers),
    Postgres(postgres::Readers),
    InMemory(sqlite::Shared),
}

impl Readers {
    pub async fn rows(&self, query: Statement) -> DriverResult<Vec<Row>> {
        match self {
            Self::Sqlite(readers) => readers.rows(query).await,
            Self::InMemory(connection) => connection.rows_at_once(&query).await,
            // Boxed, or its size would weigh on every request, even one that reads nothing.
            Self::Postgres(readers) => unless_too_late(Box::pin(readers.rows(&query))).await,
        }
    }

    pub async fn close(&self) {
        if let Self::Sqlite(readers) = self {
            readers.close().await;
        }
    }
}

/// Starts serving a database that is already migrated.
pub fn start(location: &Location) -> DriverResult<(Readers, Writer)> {
    if let Location::Postgres(url) = location {
        let server = postgres::Server::at(url)?;
        let writer = Writer::new(postgres::LARGEST_BATCH, Some(server.clone()));
        postgres::spawn_writers(&server, &writer);
        return Ok((Readers::Postgres(postgres::Readers::new(&server)), writer));
    }
    let mut writer = Writer::new(sqlite_writer::LARGEST_BATCH, None);
    if let Location::Memory(_) = location {
        writer.inline = Some(sqlite_writer::SqliteWriter::open(location)?.into());
        return Ok((Readers::InMemory(sqlite::Shared::open(location, Access::Write)?), writer));
    }
    sqlite_writer::spawn(location, &writer)?;
    Ok((Readers::Sqlite(sqlite_readers::Readers::open(location)?), writer))
}

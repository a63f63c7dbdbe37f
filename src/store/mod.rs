//! The database: reads, migrations, and one way to write.

mod backup;
mod columns;
mod copy_mark;
mod declaration;
pub mod driver;
pub mod export;
mod file_check;
pub mod forgotten;
mod grants;
mod inspection;
mod location;
mod open_error;
mod opening;
mod restore;
pub mod saved;
mod schema;
pub mod settings;
#[cfg(test)]
mod tests;
mod upkeep;

use std::sync::Arc;

pub use backup::{BackupError, backup};
pub(crate) use columns::{numbers, texts};
pub use declaration::{Holds, Table};
pub use driver::{Cause, Connection, DriverError, DriverResult, Row, Statement, Stored, Value};
use driver::{Readers, Writer};
pub(crate) use driver::{sql, values};
pub use export::Snapshot;
use futures_util::future::{BoxFuture, try_join_all};
pub use inspection::is_blank;
pub use location::Location;
pub use open_error::OpenError;
pub use opening::examine;
pub use restore::Restoration;
pub use upkeep::Upkeep;

use crate::features::{self, Write};
use crate::kit::{self, Lookup, RequestId};

pub fn tables() -> impl Iterator<Item = &'static Table> {
    let (first, last) = ([saved::TABLES, settings::TABLES], [upkeep::TABLES]);
    first.into_iter().chain(features::TABLES.iter().copied()).chain(last).flatten()
}

/// Writes that are stored together or not at all.
pub struct Change {
    /// The request during which it was decided. It dates the games that it ends.
    pub request: RequestId,
    /// Whether it is that request's one effect, and not something that was due on the way.
    pub spends_request: bool,
    pub writes: Vec<Write>,
}

impl Change {
    /// One that no player's request is behind.
    pub fn unasked(writes: Vec<Write>) -> Self {
        Self { request: RequestId(0), spends_request: false, writes }
    }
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
    Overloaded(String),
    /// Nothing was written.
    #[error("{0}")]
    Failed(String),
    /// The change may or may not have been written.
    #[error("{0}, so a change may or may not be stored")]
    Unconfirmed(String),
}

impl From<DriverError> for Error {
    fn from(error: DriverError) -> Self {
        match error.cause {
            Cause::Overloaded => Self::Overloaded(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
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
        let _first = opening::prepare_to_serve(location).await?;
        let (readers, writer) = driver::start(location)?;
        Ok(Self { location: location.clone(), readers: readers.into(), writer: writer.into() })
    }

    /// Stores all of a change, synced to disk, or none of it.
    pub async fn commit(
        &self,
        &Change { request, spends_request, ref writes }: &Change,
    ) -> Result<()> {
        let mark = "INSERT INTO handled (request) VALUES ($1)";
        let mark = spends_request.then(|| sql!(mark, request).must_be_new());
        let all = mark
            .into_iter()
            .chain(writes.iter().flat_map(|write| features::statements(write, request)));
        let forgets = |write: &Write| matches!(write, Write::Saved(kit::saved::Write::Forget(_)));
        self.write(all.collect(), writes.iter().any(forgets)).await
    }

    pub async fn has_handled(&self, request: RequestId) -> Result<bool> {
        self.finds(sql!("SELECT request FROM handled WHERE request = $1", request)).await
    }

    pub fn upkeep(&self) -> Upkeep<'_> {
        Upkeep(self)
    }

    async fn write(&self, statements: Vec<Statement>, erases: bool) -> Result<()> {
        let committed = self.writer.commit(statements.into(), erases).await;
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

    pub async fn rows(&self, query: Statement) -> Result<Vec<Row>> {
        Ok(self.readers.rows(query).await?)
    }

    pub async fn all<T>(
        &self,
        query: Statement,
        decode: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(decode).collect()
    }

    pub async fn one<T>(
        &self,
        query: Statement,
        decode: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(query, decode).await?.pop())
    }

    /// For a query of one column.
    pub async fn values<T: Stored>(&self, query: Statement) -> Result<Vec<T>> {
        self.all(query, |row| Ok(row.get(&row.columns[0])?)).await
    }

    pub async fn value<T: Stored>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.values::<Option<T>>(query).await?.pop().flatten())
    }

    pub async fn finds(&self, query: Statement) -> Result<bool> {
        Ok(!self.rows(query).await?.is_empty())
    }
}

/// Boxed, so that the code that runs many at once is compiled once, and not for every lookup.
pub type Reading<'a> = BoxFuture<'a, Result<()>>;

/// Makes a feature's `readings`, of what is wanted of its `Facts`. Each lookup is read by the
/// function of the same name, and it does not compile if one is left out.
macro_rules! loads {
    ($($lookup:ident),*) => {
        pub fn readings<'a>(store: &'a Store, facts: &'a mut Facts) -> Vec<$crate::store::Reading<'a>> {
            let Facts { $($lookup: _),* } = facts;
            let mut all = Vec::new();
            $(all.extend($crate::store::fill(&mut facts.$lookup, |key| $lookup(store, key)));)*
            all
        }
    };
}
pub(crate) use loads;

/// Reads what is wanted of one lookup, if anything is.
pub fn fill<
    'a,
    K: Copy + PartialEq + Send + Sync,
    V: Send,
    F: Future<Output = Result<V>> + Send + 'a,
>(
    lookup: &'a mut Lookup<K, V>,
    read: impl Fn(K) -> F + Send + Sync + 'a,
) -> Option<Reading<'a>> {
    let keys = lookup.take_wanted();
    if keys.is_empty() {
        return None;
    }
    Some(Box::pin(async move {
        let (lookup, mut readings) = (parking_lot::Mutex::new(lookup), Vec::<Reading>::new());
        for key in keys {
            let (lookup, value) = (&lookup, read(key));
            readings
                .push(Box::pin(async move { value.await.map(|it| lookup.lock().insert(key, it)) }));
        }
        read_at_once(readings).await
    }))
}

pub async fn read_at_once(readings: Vec<Reading<'_>>) -> Result<()> {
    try_join_all(readings).await.map(drop)
}

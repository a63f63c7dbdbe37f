//! All that one player has played, a record at a time, from one moment of the database.

use std::time::Duration;

use futures_util::future::ready;
use futures_util::{Stream, TryStreamExt, stream};

use super::driver::Access;
use super::schema::LATEST;
use super::{
    Connection, Error, Location, OpenError, Result, Row, Statement, Store, inspection, opening,
};
use crate::features;
use crate::kit::PlayerId;
use crate::kit::export::{Files, Splitter};

/// Long, since the first row of a large export waits for all of them to be sorted.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

/// A connection of its own, in a transaction that is never committed.
pub struct Snapshot(Connection);

impl Snapshot {
    /// An older database is read through the migrations that it lacks.
    pub async fn of_any_version(location: &Location) -> Result<Self, OpenError> {
        let version = inspection::usable_version(location, 0).await?;
        if version == LATEST {
            return Ok(Self::of(location).await?);
        }
        let connection = Connection::open(location, Access::Write).await?;
        opening::begin_rehearsal(&connection, version).await?;
        Ok(Self(connection))
    }

    async fn of(location: &Location) -> super::DriverResult<Self> {
        let connection = Connection::open(location, Access::Read).await?;
        connection.begin_snapshot().await?;
        Ok(Self(connection))
    }

    /// The query runs once its first row is wanted. No other can run until its last is taken.
    pub fn rows(&self, query: Statement) -> impl Stream<Item = Result<Row>> + Send {
        stream::once(self.0.stream(query)).try_flatten().err_into()
    }

    pub fn each<T: Send>(
        &self,
        query: Statement,
        decode: fn(&Row) -> Result<T>,
    ) -> impl Stream<Item = Result<T>> + Send {
        self.rows(query).and_then(move |row| ready(decode(&row)))
    }
}

/// `None` as soon as it proves too large.
pub async fn files(store: &Store, (player, limit): (PlayerId, usize)) -> Result<Option<Files>> {
    let snapshot = unless_silent(Snapshot::of(&store.location)).await??;
    let (mut entries, mut splitter) = (features::exported(&snapshot, player), Splitter::new(limit));
    while let Some(entry) = unless_silent(entries.try_next()).await?? {
        if !splitter.add(&entry) {
            return Ok(None);
        }
        // A long export must not keep the thread from other players.
        tokio::task::yield_now().await;
    }
    Ok(Some(splitter.finish()))
}

async fn unless_silent<T>(reading: impl Future<Output = T>) -> Result<T> {
    let read = tokio::time::timeout(LONGEST_SILENCE, reading).await;
    read.map_err(|_| Error::Failed("the database went silent during an export".into()))
}

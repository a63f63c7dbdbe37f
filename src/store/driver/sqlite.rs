//! SQLite's connections, and long work through one without blocking the runtime.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::ValueRef;
use rusqlite::{CachedStatement, Connection, ErrorCode, OpenFlags, ffi};
use tokio::sync::{Mutex, mpsc};
use tokio::task::{JoinHandle, spawn_blocking};

use super::{Access, Location, Value};
use crate::store::{Cause, DriverError, DriverResult, Row, Statement};

/// `fullfsync` is for macOS, whose plain sync leaves a commit in the disk's cache.
const SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
    PRAGMA cache_size = -1024; PRAGMA journal_size_limit = 8388608";
const WAIT_FOR_LOCK: Duration = Duration::from_millis(800);
const ROWS_READ_AHEAD: usize = 256;

impl From<rusqlite::Error> for DriverError {
    fn from(error: rusqlite::Error) -> Self {
        // This one has no code of its own.
        if let rusqlite::Error::SqlInputError { msg, .. } = &error
            && msg.ends_with("already exists")
        {
            return Cause::NameTaken.error(msg);
        }
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Cause::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Cause::Corrupt,
            Some(ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Cause::Denied,
            Some(ErrorCode::ReadOnly) => Cause::ReadOnly,
            _ => Cause::Other,
        };
        cause.error(error)
    }
}

pub(super) fn open(location: &Location, access: Access) -> DriverResult<Connection> {
    let uri = match location {
        Location::File(path) => {
            let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
            match access {
                Access::Read => format!("file:{path}?mode=ro"),
                Access::ReadWithoutLog => format!("file:{path}?mode=ro&immutable=1"),
                Access::Write | Access::WriteLeavingLog => format!("file:{path}?mode=rw"),
            }
        }
        Location::Memory(name) => format!("file:/{name}?vfs=memdb"),
        Location::Postgres(_) => return Err(Cause::Denied.error("this is no SQLite database")),
    };
    match connect(&uri, access) {
        // A write was cut short, and left a `-journal` file. Only a writer can undo it.
        Err(error) if access == Access::Read && needs_rollback(&error) => {
            open(location, Access::Write)?;
            Ok(connect(&uri, access)?)
        }
        connected => Ok(connected?),
    }
}

fn connect(uri: &str, access: Access) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(uri, OpenFlags::default())?;
    connection
        .set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, access == Access::WriteLeavingLog)?;
    connection.busy_timeout(WAIT_FOR_LOCK)?;
    connection.set_prepared_statement_cache_capacity(96);
    connection.execute_batch(SETTINGS)?;
    Ok(connection)
}

fn needs_rollback(error: &rusqlite::Error) -> bool {
    error.sqlite_error().is_some_and(|it| it.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK)
}

pub(super) fn bind<'c>(
    connection: &'c Connection,
    statement: &Statement,
) -> rusqlite::Result<CachedStatement<'c>> {
    // To SQLite `$2` is a name, and `?2` the second value.
    let mut prepared = connection.prepare_cached(&statement.sql.replace('$', "?"))?;
    for (number, value) in (1..).zip(&statement.values) {
        match value {
            Value::Number(value) => prepared.raw_bind_parameter(number, value)?,
            Value::Text(value) => prepared.raw_bind_parameter(number, value)?,
        }
    }
    Ok(prepared)
}

/// Hands over rows for as long as `wants_more` says so.
pub(super) fn read(
    connection: &Connection,
    query: &Statement,
    mut wants_more: impl FnMut(Row) -> bool,
) -> DriverResult<()> {
    let mut prepared = bind(connection, query)?;
    let columns: Arc<[_]> = prepared.column_names().map(str::to_owned).collect();
    let mut rows = prepared.raw_query();
    while let Some(row) = rows.next()? {
        let values = (0..columns.len()).map(|index| match row.get_ref(index)? {
            ValueRef::Text(text) => Ok(Value::Text(Some(String::from_utf8_lossy(text).into()))),
            _ => row.get(index).map(Value::Number),
        });
        let values = values.collect::<rusqlite::Result<_>>()?;
        if !wants_more(Row { columns: columns.clone(), values }) {
            break;
        }
    }
    Ok(())
}

pub(super) fn read_all(connection: &Connection, query: &Statement) -> DriverResult<Vec<Row>> {
    let mut rows = Vec::new();
    let done = read(connection, query, |row| {
        rows.push(row);
        true
    });
    done.map(|()| rows)
}

/// A connection that tasks take turns to use, each on a blocking thread.
pub struct Shared {
    connection: Arc<Mutex<Connection>>,
    /// It then waits for no disk, and needs no thread. So things happen in the same order each time.
    is_in_memory: bool,
}

impl Shared {
    pub fn open(location: &Location, access: Access) -> DriverResult<Self> {
        let connection = Arc::new(Mutex::new(open(location, access)?));
        Ok(Self { connection, is_in_memory: matches!(location, Location::Memory(_)) })
    }

    /// On the caller's thread.
    pub async fn rows_at_once(&self, query: &Statement) -> DriverResult<Vec<Row>> {
        read_all(&*self.connection.lock().await, query)
    }

    async fn begin<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> DriverResult<T> + Send + 'static,
    ) -> JoinHandle<DriverResult<T>> {
        let connection = self.connection.clone().lock_owned().await;
        spawn_blocking(move || work(&connection))
    }

    pub async fn run(&self, script: String) -> DriverResult<()> {
        if self.is_in_memory {
            return Ok(self.connection.lock().await.execute_batch(&script)?);
        }
        finish(self.begin(move |connection| Ok(connection.execute_batch(&script)?)).await).await
    }

    pub async fn stream(&self, query: Statement) -> BoxStream<'static, DriverResult<Row>> {
        if self.is_in_memory {
            let rows = self.rows_at_once(&query).await.map(|rows| stream::iter(rows).map(Ok));
            return stream::iter([rows]).try_flatten().boxed();
        }
        let (sender, mut rows) = mpsc::channel(ROWS_READ_AHEAD);
        let send = move |row| sender.blocking_send(Ok(row)).is_ok();
        let reading = self.begin(move |connection| read(connection, &query, send)).await;
        let failure = stream::once(finish(reading)).filter_map(async |ended| ended.err().map(Err));
        stream::poll_fn(move |context| rows.poll_recv(context)).chain(failure).boxed()
    }
}

async fn finish<T>(work: JoinHandle<DriverResult<T>>) -> DriverResult<T> {
    work.await.map_err(|error| Cause::Other.error(error))?
}

/// A database's name with a suffix. SQLite keeps its log beside the real file, not beside a link.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// The same, with a number after it if a database of that name exists.
pub fn unused_name(path: &Path, suffix: &str) -> PathBuf {
    let (mut name, mut number) = (beside(path, suffix), 1);
    while name.exists() || beside(&name, "-wal").exists() {
        number += 1;
        name = beside(path, &format!("{suffix}{number}"));
    }
    name
}

/// A database holds the seeds of running games, so only its owner may read it.
pub fn create_private(path: &Path) -> io::Result<()> {
    let mut options = std::fs::File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path).map(drop)
}

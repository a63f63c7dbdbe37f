//! Migrations, and the look at a database that comes before anything is written to it.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;

use sha2::{Digest, Sha384};
use tokio::time::{Instant, timeout};

use super::driver::{
    Access, Cause, Connection, DriverError, DriverResult, Statement, beside, create_private,
};
use super::{Location, file_check, stats, tables};

/// In order. Never edit one that has been released: add another.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("handled", include_str!("../../migrations/0002_handled.sql")),
    ("settings", include_str!("../../migrations/0003_settings.sql")),
    ("daily", include_str!("../../migrations/0004_daily.sql")),
    ("standings", include_str!("../../migrations/0005_standings.sql")),
    ("training", include_str!("../../migrations/0006_training.sql")),
    ("forgetting", include_str!("../../migrations/0007_forgetting.sql")),
];
pub(super) const LATEST: usize = MIGRATIONS.len();

/// The list of migrations that have run, under the name and in the form that sqlx gives it.
const CREATE_LEDGER: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY, description TEXT NOT NULL,
    installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL,
    checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL)";

/// A larger file gets only a quick look at start, which would otherwise slow down as it grows.
const CHECK_IN_FULL_UP_TO: u64 = 32 << 20;
const REPORT_EVERY: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "it is corrupt, or is no SQLite database ({0}). It was left untouched: restore a backup, or move it away to start afresh"
    )]
    Corrupt(String),
    #[error(
        "it belongs to another program, and was left untouched. Point DATABASE_URL at a file of its own"
    )]
    Foreign,
    #[error(
        "a newer pigdice wrote it (schema {0}; this one knows up to {LATEST}). It was left untouched: upgrade pigdice"
    )]
    Newer(usize),
    #[error(
        "it cannot be created ({0}). Check that its folder exists and that you may write there"
    )]
    Create(io::Error),
    #[error(
        "it may not be written ({0}). The user who runs pigdice must be allowed to write to the file, to any -wal and -shm file beside it, and to their folder"
    )]
    NotWritable(String),
    #[error(
        "{} does not belong to it, and is probably left over from the database that it replaced. Both were left untouched: move that file and the -shm one away, and start again",
        .0.display()
    )]
    LeftoverLog(PathBuf),
    #[error("{0}. Check that DATABASE_URL is right, and that this user may use the database")]
    Denied(DriverError),
    #[error(
        "{0}. Check that it is running, reachable, writable and not locked, and that its disk has room"
    )]
    Unavailable(DriverError),
}

impl OpenError {
    /// Whether it may go away with nobody's help.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }
}

impl From<DriverError> for OpenError {
    fn from(error: DriverError) -> Self {
        match error.cause {
            Cause::Corrupt => Self::Corrupt(error.to_string()),
            Cause::ReadOnly => Self::NotWritable(error.to_string()),
            Cause::Denied => Self::Denied(error),
            _ => Self::Unavailable(error),
        }
    }
}

/// Checks a database through and through, and that it takes writes, without changing it.
pub async fn examine(location: &Location) -> Result<(), OpenError> {
    if let Location::File(path) = location
        && location.is_missing()
    {
        return create_private(path)
            .and_then(|()| std::fs::remove_file(path))
            .map_err(OpenError::Create);
    }
    if let Location::File(path) = location {
        file_check::is_writable(path)?;
    }
    let version = look(location, u64::MAX).await?;
    Ok(try_a_write(&Connection::open(location, Access::Write).await?, version).await?)
}

async fn try_a_write(connection: &Connection, version: usize) -> DriverResult<()> {
    let write = match version {
        0 => "CREATE TABLE trial (value BIGINT)",
        _ => "INSERT INTO notes (name, value) VALUES ('trial', '')",
    };
    connection.run(&format!("BEGIN; {write}; ROLLBACK")).await
}

/// A connection to a database that is sound, fully migrated, and takes writes.
pub(super) async fn prepare_to_serve(location: &Location) -> Result<Connection, OpenError> {
    let connection = prepare(location, LATEST).await?;
    match try_a_write(&connection, LATEST).await {
        // Whoever holds the lock will let go of it.
        Err(error) if error.cause != Cause::Locked => Err(error.into()),
        _ => Ok(connection),
    }
}

/// A connection to a database that is known to be sound, and is migrated if it is behind `version`.
pub(super) async fn prepare(location: &Location, version: usize) -> Result<Connection, OpenError> {
    if let Location::File(path) = location {
        match create_private(path) {
            Err(error) if location.is_missing() => return Err(OpenError::Create(error)),
            _ => file_check::is_writable(path)?,
        }
    }
    let found = look(location, CHECK_IN_FULL_UP_TO).await?;
    let connection = Connection::open(location, Access::Write).await?;
    if let Location::File(_) = location {
        // Before migrating, so that an upgrade that is cut short leaves the file itself as it was.
        connection.run("PRAGMA journal_mode = WAL").await?;
    }
    match found {
        0 => {
            tracing::info!("there is no database at {location} yet, so a new, empty one is created")
        }
        1..LATEST => tracing::info!(
            "upgrading the database from schema {found} to {LATEST}. If this is stopped, nothing is lost, and the next start begins it again"
        ),
        _ => {}
    }
    if found < version {
        upgrade(&connection).await?;
    }
    Ok(connection)
}

/// Processes that start together migrate once: the second waits, and finds nothing left to do.
async fn upgrade(connection: &Connection) -> DriverResult<()> {
    let begin = match connection {
        Connection::Sqlite(_) => "BEGIN IMMEDIATE",
        // Any number would do for the lock. This one spells "pigdice".
        Connection::Postgres(_) => {
            "BEGIN; SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(31641090178769765)"
        }
    };
    let began = Instant::now();
    let begin = format!("{begin}; {CREATE_LEDGER}");
    reporting("waiting for another process", began, connection.run(&begin)).await?;
    let done = version_of(connection).await?;
    for (version, (name, _)) in (1..).zip(MIGRATIONS).skip(done) {
        let step = async {
            migrate_tables(connection, version - 1..version).await?;
            match *name {
                "standings" => stats::rank_earlier_games(connection).await,
                _ => Ok(()),
            }
        };
        reporting(&format!("at schema {version} of {LATEST} ({name})"), began, step).await?;
    }
    connection.run("COMMIT").await
}

/// Shows in the log that a long step of an upgrade is still under way.
async fn reporting<T>(step: &str, began: Instant, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        match timeout(REPORT_EVERY, &mut work).await {
            Ok(done) => return done,
            Err(_) => tracing::info!("still upgrading after {:.0?}: {step}", began.elapsed()),
        }
    }
}

/// Takes the tables from one version to another, in the caller's transaction. It runs only the
/// SQL, and fills in nothing that the program works out from stored games.
pub(super) async fn migrate_tables(
    connection: &Connection,
    versions: Range<usize>,
) -> DriverResult<()> {
    for (version, (name, sql)) in (1..=versions.end).zip(MIGRATIONS).skip(versions.start) {
        let digest = hex::encode(Sha384::digest(sql));
        let checksum = match connection {
            Connection::Sqlite(_) => format!("X'{digest}'"),
            Connection::Postgres(_) => format!("decode('{digest}', 'hex')"),
        };
        let record = format!(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             VALUES ({version}, '{name}', TRUE, {checksum}, 0)"
        );
        connection.run(&format!("{CREATE_LEDGER};\n{sql};\n{record}")).await?;
    }
    Ok(())
}

async fn version_of(connection: &Connection) -> DriverResult<usize> {
    let query = "SELECT COALESCE(MAX(version), 0) AS version FROM _sqlx_migrations";
    let rows = connection.rows(Statement::new(query)).await?;
    rows.first().map_or(Ok(0), |row| Ok(row.number("version")? as usize))
}

pub(super) async fn table_names(connection: &Connection) -> DriverResult<Vec<String>> {
    let query = match connection {
        Connection::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        Connection::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    connection.rows(Statement::new(query)).await?.iter().map(|row| row.parse("name")).collect()
}

/// The schema's version, if the database is ours to use. A file larger than `check_up_to` gets only
/// a quick check.
pub(super) async fn look(location: &Location, check_up_to: u64) -> Result<usize, OpenError> {
    let Location::File(path) = location else { return look_with(location, Access::Read, 0).await };
    file_check::has_no_foreign_log(path)?;
    match look_with(location, Access::Read, check_up_to).await {
        Err(OpenError::Corrupt(_))
            if file_check::has_log(path)
                && look_with(location, Access::ReadWithoutLog, u64::MAX)
                    .await
                    .is_ok_and(|version| version > 0) =>
        {
            Err(OpenError::LeftoverLog(beside(path, "-wal")))
        }
        found => found,
    }
}

async fn look_with(
    location: &Location,
    access: Access,
    check_up_to: u64,
) -> Result<usize, OpenError> {
    let connection = Connection::open(location, access).await?;
    // One snapshot, since another process may be migrating.
    connection.begin_snapshot().await?;
    let names = table_names(&connection).await?;
    let has = |name: &str| names.iter().any(|table| table == name);

    let version = if has("_sqlx_migrations") { version_of(&connection).await? } else { 0 };
    let shares_a_file = version == 0 && !names.is_empty() && !location.is_postgres();
    if shares_a_file || (version > 0 && !has("slots")) {
        return Err(OpenError::Foreign);
    }
    if version > LATEST {
        return Err(OpenError::Newer(version));
    }
    match location {
        Location::File(path) if size_of(path) <= check_up_to => {
            check_every_page(&connection).await?
        }
        Location::File(_) => {
            let ends = tables().filter(|table| has(table.name)).map(|table| {
                format!("SELECT MIN(rowid) FROM {0}; SELECT MAX(rowid) FROM {0};", table.name)
            });
            connection.run(&ends.collect::<String>()).await?;
        }
        _ => {}
    }
    Ok(version)
}

fn size_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

async fn check_every_page(connection: &Connection) -> Result<(), OpenError> {
    for row in connection.rows(Statement::new("PRAGMA quick_check(1)")).await? {
        match row.text("quick_check")? {
            "ok" => {}
            verdict => return Err(OpenError::Corrupt(verdict.replace('\n', " "))),
        }
    }
    Ok(())
}

//! Migrations, and the look at a database that comes before anything is written to it.

use std::io;
use std::path::Path;

use sha2::{Digest, Sha384};

use super::driver::{
    Access, Cause, Connection, DriverError, DriverResult, Statement, create_private,
};
use super::{Location, stats, tables};

/// In order. Never edit one that has been released: add another.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("handled", include_str!("../../migrations/0002_handled.sql")),
    ("settings", include_str!("../../migrations/0003_settings.sql")),
    ("daily", include_str!("../../migrations/0004_daily.sql")),
    ("standings", include_str!("../../migrations/0005_standings.sql")),
    ("training", include_str!("../../migrations/0006_training.sql")),
];
pub(super) const LATEST: usize = MIGRATIONS.len();

/// The list of migrations that have run, under the name and in the form that sqlx gives it.
const CREATE_LEDGER: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY, description TEXT NOT NULL,
    installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL,
    checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL)";

/// A larger file gets only a quick look at start, which would otherwise slow down as it grows.
const CHECK_IN_FULL_UP_TO: u64 = 32 << 20;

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
    let write = match look(location, u64::MAX).await? {
        0 => "CREATE TABLE trial (value BIGINT)",
        _ => "INSERT INTO notes (name, value) VALUES ('trial', '')",
    };
    let connection = Connection::open(location, Access::Write).await?;
    Ok(connection.run(&format!("BEGIN; {write}; ROLLBACK")).await?)
}

/// A connection to a database that is known to be sound, and is migrated at least to `version`.
pub(super) async fn prepare(location: &Location, version: usize) -> Result<Connection, OpenError> {
    if let Location::File(path) = location
        && let Err(error) = create_private(path)
        && location.is_missing()
    {
        return Err(OpenError::Create(error));
    }
    let found = look(location, CHECK_IN_FULL_UP_TO).await?;
    let connection = Connection::open(location, Access::Write).await?;
    if let Location::File(_) = location {
        connection.run("PRAGMA journal_mode = WAL").await?;
    }
    if found < version {
        migrate(&connection, version).await?;
    }
    Ok(connection)
}

/// Processes that start together migrate once: the second waits, and finds nothing left to do.
async fn migrate(connection: &Connection, up_to: usize) -> DriverResult<()> {
    let (begin, bytes): (_, fn(String) -> String) = match connection {
        Connection::Sqlite(_) => ("BEGIN IMMEDIATE", |hex| format!("X'{hex}'")),
        // Any number would do for the lock. This one spells "pigdice".
        Connection::Postgres(_) => (
            "BEGIN; SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(31641090178769765)",
            |hex| format!("decode('{hex}', 'hex')"),
        ),
    };
    connection.run(&format!("{begin}; {CREATE_LEDGER}")).await?;
    let done = version_of(connection).await?;
    for (version, (name, sql)) in (1..=up_to).zip(MIGRATIONS).skip(done) {
        let checksum = bytes(hex::encode(Sha384::digest(sql)));
        let record = format!(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             VALUES ({version}, '{name}', TRUE, {checksum}, 0)"
        );
        connection.run(&format!("{sql};\n{record}")).await?;
        if *name == "standings" {
            stats::rank_earlier_games(connection).await?;
        }
    }
    connection.run("COMMIT").await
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
    let connection = Connection::open(location, Access::Read).await?;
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

//! Migrations, and the look at a database that comes before anything is written to it.

use std::io;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, SqlSafeStr};

use super::location::{Location, create_private};

/// In order. Never edit one that has been released: add another.
const MIGRATIONS: [(&str, &str); 1] = [("games", include_str!("../../migrations/0001_games.sql"))];

/// Every table that holds the bot's data.
pub(super) const TABLES: [&str; 10] = [
    "games",
    "seats",
    "slots",
    "handled",
    "pig_tallies",
    "dice_tallies",
    "grades",
    "standings",
    "pings",
    "notes",
];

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
        "a newer pigdice wrote it (schema {0}; this one knows up to {known}). It was left untouched: upgrade pigdice",
        known = MIGRATIONS.len()
    )]
    Newer(i64),
    #[error(
        "it cannot be created ({0}). Check that its folder exists and that you may write there"
    )]
    Create(io::Error),
    #[error("{0}. Check that DATABASE_URL is right, and that this user may use the database")]
    Refused(String),
    #[error(
        "{0}. Check that it is running, reachable, writable and not locked, and that its disk has room"
    )]
    Unavailable(String),
    #[error("its migrations failed: {0}")]
    Migration(MigrateError),
}

impl OpenError {
    /// Whether it may go away with nobody's help.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
        match &*code {
            // SQLITE_CORRUPT and SQLITE_NOTADB
            "11" | "26" => Self::Corrupt(error.to_string()),
            // SQLITE_CANTOPEN, and PostgreSQL's bad role, password, database and privileges
            "14" | "28000" | "28P01" | "3D000" | "42501" => Self::Refused(error.to_string()),
            _ if matches!(error, sqlx::Error::Configuration(_)) => Self::Refused(error.to_string()),
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Migration(other),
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
    let version = look(location, u64::MAX).await?;
    let mut connection = location.connect().await?;
    let mut trial = connection.begin().await?;
    let write = match version {
        0 => "CREATE TABLE trial (value BIGINT)",
        _ => "INSERT INTO notes VALUES ('trial', '')",
    };
    trial.execute(write).await?;
    trial.rollback().await?;
    Ok(connection.close().await?)
}

/// A connection to a database that is known to be sound and is fully migrated.
pub(super) async fn prepare(location: &Location) -> Result<AnyConnection, OpenError> {
    if let Location::File(path) = location
        && let Err(error) = create_private(path)
        && location.is_missing()
    {
        return Err(OpenError::Create(error));
    }
    let version = look(location, CHECK_IN_FULL_UP_TO).await?;
    let mut connection = location.connect().await?;
    if let Location::File(_) = location {
        connection.execute("PRAGMA journal_mode = WAL").await?;
    }
    if version < MIGRATIONS.len() as i64 {
        migrate(location, &mut connection).await?;
    }
    Ok(connection)
}

/// Processes that start together migrate once: sqlx locks PostgreSQL, and SQLite is locked here.
async fn migrate(location: &Location, connection: &mut AnyConnection) -> Result<(), OpenError> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    if location.is_postgres() {
        connection.execute("SET lock_timeout = 0").await?;
        migrator.run_direct(None, connection, false).await?;
        return Ok(location.tune(connection).await?);
    }
    let mut locked = connection.begin_with("BEGIN IMMEDIATE").await?;
    migrator.run_direct(None, &mut *locked, false).await?;
    Ok(locked.commit().await?)
}

/// The schema's version, if the database is ours to use.
pub(super) async fn look(location: &Location, check_up_to: u64) -> Result<i64, OpenError> {
    let mut connection = location.connect_to_look().await?;
    // One snapshot, since another process may be migrating.
    connection.execute(location.begin_snapshot()).await?;
    let list_tables = if location.is_postgres() {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    };
    let tables: Vec<String> = sqlx::query_scalar(list_tables).fetch_all(&mut connection).await?;
    let has = |name: &str| tables.iter().any(|table| table == name);

    let mut version = 0;
    if has("_sqlx_migrations") {
        let latest = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
        version = latest.fetch_one(&mut connection).await?;
    }
    let shares_a_file = version == 0 && !tables.is_empty() && !location.is_postgres();
    if shares_a_file || (version > 0 && !has("slots")) {
        return Err(OpenError::Foreign);
    }
    if version > MIGRATIONS.len() as i64 {
        return Err(OpenError::Newer(version));
    }
    if let Location::File(path) = location {
        let in_full = path.metadata().is_ok_and(|file| file.len() <= check_up_to);
        check_pages(&mut connection, in_full, TABLES.into_iter().filter(|table| has(table)))
            .await?;
    }
    connection.close().await?;
    Ok(version)
}

async fn check_pages(
    connection: &mut AnyConnection,
    in_full: bool,
    tables: impl Iterator<Item = &'static str>,
) -> Result<(), OpenError> {
    if in_full {
        let verdict: String =
            sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await?;
        let sound = verdict == "ok";
        return if sound { Ok(()) } else { Err(OpenError::Corrupt(verdict.replace('\n', " "))) };
    }
    for table in tables {
        let ends = format!("SELECT MIN(rowid) FROM {table}; SELECT MAX(rowid) FROM {table}");
        connection.execute(AssertSqlSafe(ends)).await?;
    }
    Ok(())
}

//! Making a database ready for the bot, and `doctor`'s trial of the same.

use super::driver::{Access, create_private};
use super::inspection::usable_version;
use super::schema::{self, LATEST};
use super::{
    Cause, Connection, DriverResult, Location, OpenError, Statement, copy_mark, file_check,
};

/// A larger file gets only a quick look at start, which would otherwise slow down as it grows.
const CHECK_IN_FULL_UP_TO: u64 = 32 << 20;

/// Checks a database through and through, and that the bot can start on it, without changing it.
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
    let version = usable_version(location, u64::MAX).await?;
    let connection = Connection::open(location, Access::Write).await?;
    check_encoding(&connection).await?;
    Ok(rehearse(&connection, version).await?)
}

/// SQL_ASCII keeps whatever bytes it is given.
pub(super) async fn check_encoding(connection: &Connection) -> Result<(), OpenError> {
    let Connection::Postgres(_) = connection else { return Ok(()) };
    let query = "SELECT current_setting('server_encoding') AS name
                 WHERE current_setting('server_encoding') NOT IN ('UTF8', 'SQL_ASCII')";
    match connection.rows(Statement::new(query)).await?.first() {
        Some(narrow) => Err(OpenError::Encoding(narrow.get("name")?)),
        None => Ok(()),
    }
}

/// Runs the migrations that a database at `version` lacks, and a write, and keeps none of it.
pub(super) async fn rehearse(connection: &Connection, version: usize) -> DriverResult<()> {
    begin_rehearsal(connection, version).await?;
    connection.run("INSERT INTO notes (name, value) VALUES ('trial', ''); ROLLBACK").await
}

/// Begins a transaction that sees one moment, and runs those migrations in it.
pub(super) async fn begin_rehearsal(connection: &Connection, version: usize) -> DriverResult<()> {
    let begin = match connection {
        Connection::Sqlite(_) => "BEGIN IMMEDIATE",
        // A running bot would queue up behind a long wait for a lock.
        Connection::Postgres(_) => {
            "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL lock_timeout = '1s'"
        }
    };
    connection.run(begin).await?;
    schema::migrate_tables(connection, version..LATEST).await
}

/// A connection to a database that is sound, fully migrated, and takes writes.
pub(super) async fn prepare_to_serve(location: &Location) -> Result<Connection, OpenError> {
    if let Location::File(path) = location {
        match create_private(path) {
            Err(error) if location.is_missing() => return Err(OpenError::Create(error)),
            _ => file_check::is_writable(path)?,
        }
    }
    let found = usable_version(location, CHECK_IN_FULL_UP_TO).await?;
    let connection = Connection::open(location, Access::Write).await?;
    check_encoding(&connection).await?;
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
    if found < LATEST {
        schema::upgrade(&connection).await?;
    }
    copy_mark::retire_seeds(&connection).await?;
    match rehearse(&connection, LATEST).await {
        // Whoever holds the lock will let go of it.
        Err(error) if error.cause != Cause::Locked => Err(error.into()),
        _ => Ok(connection),
    }
}

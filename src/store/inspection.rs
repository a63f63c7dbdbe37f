//! The checks that come before anything is written to a database.

use std::path::Path;

use super::driver::{Access, LogStamp, beside};
use super::schema::{LATEST, table_names, version_of};
use super::{Connection, DriverResult, Location, OpenError, Statement, file_check, tables};

/// The schema's version, if the database is ours to use. A file larger than `check_up_to` gets only
/// a quick check.
pub(super) async fn usable_version(
    location: &Location,
    check_up_to: u64,
) -> Result<usize, OpenError> {
    let Location::File(path) = location else { return inspect(location, Access::Read, 0).await };
    file_check::has_no_foreign_log(path)?;
    // What keeps the stamps from being read is reported below, if it matters. The file by itself
    // may be unreadable halfway through a checkpoint.
    if file_check::has_log(path) && matches!(log_continues_file(location).await, Ok(false)) {
        return Err(OpenError::LeftoverLog(beside(path, "-wal")));
    }
    match inspect(location, Access::Read, check_up_to).await {
        Err(OpenError::Corrupt(_))
            if file_check::has_log(path)
                && inspect(location, Access::ReadWithoutLog, u64::MAX)
                    .await
                    .is_ok_and(|version| version > 0) =>
        {
            Err(OpenError::LeftoverLog(beside(path, "-wal")))
        }
        found => found,
    }
}

/// Whether it is a SQLite file that is missing, or that no pigdice has ever filled.
pub async fn is_blank(location: &Location) -> bool {
    let Location::File(path) = location else { return false };
    size_of(path) == 0 || matches!(usable_version(location, 0).await, Ok(0))
}

async fn log_continues_file(location: &Location) -> DriverResult<bool> {
    // While this snapshot lasts, a running bot cannot take the file past it.
    let with_log = Connection::open(location, Access::Read).await?;
    with_log.begin_snapshot().await?;
    let log = stamp_of(&with_log).await?;
    let file = stamp_of(&Connection::open(location, Access::ReadWithoutLog).await?).await?;
    Ok(log.continues(file))
}

async fn stamp_of(connection: &Connection) -> DriverResult<LogStamp> {
    let rows = connection.rows(Statement::new(LogStamp::QUERY)).await?;
    rows.first().map_or(Ok(0), |row| row.get("user_version")).map(LogStamp::from_stored)
}

async fn inspect(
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
        match &*row.get::<String>("quick_check")? {
            "ok" => {}
            verdict => return Err(OpenError::Corrupt(verdict.replace('\n', " "))),
        }
    }
    Ok(())
}

//! Copying a database while it is in use. The source is only read, and the copy is of its version.

use std::path::Path;

use futures_util::TryStreamExt;

use super::driver::{Access, ROWS_PER_INSERT, create_private};
use super::inspection::usable_version;
use super::{
    Connection, DriverError, DriverResult, Location, OpenError, Statement, copy_mark, opening,
    schema, sql, tables,
};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0} is not empty, and was left untouched. Name a new file or an empty database")]
    Occupied(String),
    #[error("the database at {0} cannot be used: {1}")]
    Open(String, OpenError),
    #[error(
        "{0} cannot be created ({1}). Check that its folder exists and that you may write there"
    )]
    Create(String, std::io::Error),
    #[error("the copy failed, and none of it was kept: {0}")]
    Copy(#[from] DriverError),
    #[error("{0} is no backup of pigdice's. Name a file that `pigdice backup` made")]
    NoBackup(String),
    #[error("a bot is running on {0}, so nothing was changed. Stop it first")]
    InUse(String),
    #[error("{0} cannot be moved ({1}). Check that you may write to its folder")]
    Move(String, std::io::Error),
}

impl BackupError {
    /// Whether one of the two databases must be mended first.
    pub fn needs_mending(&self) -> bool {
        matches!(self, Self::Open(_, error) if !error.is_transient())
    }
}

pub(super) fn at(location: &Location) -> impl FnOnce(OpenError) -> BackupError {
    move |error| BackupError::Open(location.to_string(), error)
}

/// Copies one moment of `source` to a new file or an empty PostgreSQL database.
pub async fn backup(source: &Location, destination: &Location) -> Result<(), BackupError> {
    let version = usable_version(source, 0).await.map_err(at(source))?;
    let from = Connection::open(source, Access::Read).await?;
    let Location::File(path) = destination else {
        return copy_tables(&from, version, destination).await;
    };
    if !destination.is_missing() {
        return Err(BackupError::Occupied(destination.to_string()));
    }
    create_private(path).map_err(|error| BackupError::Create(destination.to_string(), error))?;
    let copied = match source {
        Location::File(_) => copy_file(&from, path).await.map_err(BackupError::Copy),
        _ => copy_tables(&from, version, destination).await,
    };
    if copied.is_err() {
        let _ = std::fs::remove_file(path);
    }
    copied
}

async fn copy_file(from: &Connection, path: &Path) -> DriverResult<()> {
    // An absolute path cannot be taken for a `file:` URI or for `:memory:`.
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    from.rows(sql!("VACUUM INTO $1", path.display().to_string())).await?;
    copy_mark::set(&Connection::open(&Location::File(path), Access::Write).await?).await
}

async fn copy_tables(
    from: &Connection,
    version: usize,
    destination: &Location,
) -> Result<(), BackupError> {
    if usable_version(destination, 0).await.map_err(at(destination))? > 0 {
        return Err(BackupError::Occupied(destination.to_string()));
    }
    let to = Connection::open(destination, Access::Write).await?;
    // A copy is of no use where the bot could not start on it.
    opening::check_encoding(&to).await.map_err(at(destination))?;
    opening::rehearse(&to, 0).await.map_err(OpenError::from).map_err(at(destination))?;
    from.begin_snapshot().await?;
    // One transaction, so that a copy that fails leaves not even its tables.
    to.run("BEGIN").await?;
    schema::migrate_tables(&to, 0..version).await?;
    copy_rows(from, &to).await?;
    if version > 0 {
        copy_mark::set(&to).await?;
    }
    Ok(to.run("COMMIT").await?)
}

/// Fills the tables that `to` has. An older source may have another program's under the other names.
pub(super) async fn copy_rows(from: &Connection, to: &Connection) -> DriverResult<()> {
    let created = schema::table_names(to).await?;
    for table in tables().map(|it| it.name).filter(|name| created.iter().any(|it| it == name)) {
        let rows = from.stream(Statement::new(format!("SELECT * FROM {table}"))).await?;
        let mut chunks = rows.try_chunks(ROWS_PER_INSERT);
        while let Some(rows) = chunks.try_next().await.map_err(|failed| failed.1)? {
            let into = format!("{table} ({})", rows[0].columns.join(", "));
            to.insert(&into, rows.into_iter().map(|row| row.values)).await?;
        }
    }
    Ok(())
}

//! Copying a database while it is in use.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row};

use super::location::create_private;
use super::schema::{self, OpenError, TABLES};
use super::{Location, placeholders};

const ROWS_PER_INSERT: usize = 200;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0} is not empty, and was left untouched. Name a new file or an empty database")]
    Occupied(String),
    #[error("the database at {0} cannot be used: {1}")]
    Open(String, OpenError),
    #[error("the copy failed, and none of it was kept: {0}")]
    Copy(#[from] sqlx::Error),
}

fn at(location: &Location) -> impl FnOnce(OpenError) -> BackupError {
    move |error| BackupError::Open(location.to_string(), error)
}

/// Copies one moment of `source` to a new file or an empty PostgreSQL database.
pub async fn backup(source: &Location, destination: &Location) -> Result<(), BackupError> {
    let Location::File(path) = destination else { return copy_tables(source, destination).await };
    if !destination.is_missing() {
        return Err(BackupError::Occupied(destination.to_string()));
    }
    create_private(path).map_err(OpenError::Create).map_err(at(destination))?;
    let copied = match source {
        Location::File(_) => copy_file(source, path).await,
        _ => copy_tables(source, destination).await,
    };
    if copied.is_err() {
        let _ = std::fs::remove_file(path);
    }
    copied
}

/// Migrates nothing, so the copy still suits the version that wrote the source.
async fn copy_file(source: &Location, path: &Path) -> Result<(), BackupError> {
    schema::look(source, 0).await.map_err(at(source))?;
    let mut from = source.connect().await?;
    // An absolute path cannot be taken for a `file:` URI or for `:memory:`.
    let path = std::path::absolute(path).map_err(sqlx::Error::Io)?;
    sqlx::query("VACUUM INTO $1").bind(&*path.to_string_lossy()).execute(&mut from).await?;
    Ok(from.close().await?)
}

async fn copy_tables(source: &Location, destination: &Location) -> Result<(), BackupError> {
    let mut from = schema::prepare(source).await.map_err(at(source))?;
    let mut to = schema::prepare(destination).await.map_err(at(destination))?;
    from.execute(source.begin_snapshot()).await?;
    let mut copy = to.begin().await?;
    for table in TABLES {
        let any_row = AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"));
        if copy.fetch_optional(any_row).await?.is_some() {
            return Err(BackupError::Occupied(destination.to_string()));
        }
    }
    for table in TABLES {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut from);
        let mut chunks = rows.try_chunks(ROWS_PER_INSERT);
        while let Some(rows) = chunks.try_next().await.map_err(|failed| failed.1)? {
            insert(&mut copy, table, &rows).await?;
        }
    }
    copy.commit().await?;
    from.close().await?;
    Ok(to.close().await?)
}

async fn insert(to: &mut AnyConnection, table: &str, rows: &[AnyRow]) -> sqlx::Result<()> {
    let columns = rows.first().map_or(&[][..], Row::columns);
    let names: Vec<_> = columns.iter().map(Column::name).collect();
    let tuple =
        |row| format!("({})", placeholders(row * names.len() + 1..=(row + 1) * names.len()));
    let tuples: Vec<_> = (0..rows.len()).map(tuple).collect();
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));

    let mut query = sqlx::query(AssertSqlSafe(sql));
    for row in rows {
        for (index, column) in columns.iter().enumerate() {
            query = match column.type_info().kind() {
                AnyTypeInfoKind::Text => query.bind(row.try_get::<Option<String>, _>(index)?),
                _ => query.bind(row.try_get::<Option<i64>, _>(index)?),
            };
        }
    }
    query.execute(to).await.map(drop)
}

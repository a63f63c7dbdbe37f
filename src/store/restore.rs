//! Putting a backup in place of the database. It is made ready as a copy, so that nothing changes
//! until the last step.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::backup::{BackupError, at, backup, copy_rows};
use super::driver::{Access, beside, unused_name};
use super::forgotten::List;
use super::inspection::{is_blank, usable_version};
use super::{Cause, Connection, Location, OpenError, Store, opening, sql, tables};
use crate::kit::{Moment, PlayerId};

const COPY: &str = "pigdice.db";

/// A bot asks something at least once a minute. A pooler keeps its connections for longer.
const BOTS_SESSIONS: &str = "SELECT CAST(pid AS BIGINT) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND application_name = $1
        AND state_change > now() - INTERVAL '90 s'";

pub struct Restoration {
    database: Location,
    /// To the database, if it can be opened. It keeps a bot from starting on a SQLite file.
    held: Option<Connection>,
    /// Holds the copy, on the same disk as the database.
    folder: TempDir,
    /// What a file that takes the replaced database is named after.
    path: PathBuf,
}

impl Restoration {
    pub async fn begin(file: &Path, database: &Location) -> Result<Self, BackupError> {
        let source = Location::File(file.into());
        if is_blank(&source).await {
            return Err(BackupError::NoBackup(source.to_string()));
        }
        usable_version(&source, u64::MAX).await.map_err(at(&source))?;
        let path = match database {
            Location::File(path) => beside(path, ""),
            _ => COPY.into(),
        };
        let folder = TempDir::with_prefix_in(".restoring", path.parent().unwrap_or(&path));
        let folder =
            folder.map_err(|error| BackupError::Create(path.display().to_string(), error))?;
        backup(&source, &Location::File(folder.path().join(COPY))).await?;
        Ok(Self { database: database.clone(), held: hold(database).await?, folder, path })
    }

    /// With those in it who have been forgotten since, unless nothing is left that knows them.
    pub async fn open_copy(
        &mut self,
    ) -> Result<(Store, Option<Vec<(PlayerId, Moment)>>), BackupError> {
        let copy = Location::File(self.folder.path().join(COPY));
        let store = Store::open(&copy).await.map_err(at(&copy))?;
        let Some(held) = &self.held else { return Ok((store, None)) };
        let list = match List::read(held).await {
            Err(error) if error.cause == Cause::Corrupt => return Ok((store, None)),
            list => list?,
        };
        Ok((store, Some(list.add_to(&Connection::open(&copy, Access::Write).await?).await?)))
    }

    /// The copy's store must be closed. Gives the file in which the replaced database is kept.
    pub async fn finish(self) -> Result<Option<PathBuf>, BackupError> {
        let (copy, aside) = (self.folder.path().join(COPY), unused_name(&self.path, ".replaced"));
        drop(self.held);
        if self.database.is_postgres() {
            backup(&self.database, &Location::File(aside.clone())).await?;
            let to = opening::prepare_to_serve(&self.database).await.map_err(at(&self.database))?;
            let names = Vec::from_iter(tables().map(|table| table.name)).join(", ");
            to.run(&format!("BEGIN; TRUNCATE {names}")).await?;
            copy_rows(&Connection::open(&Location::File(copy), Access::Read).await?, &to).await?;
            to.run("COMMIT").await?;
        } else {
            for suffix in ["", "-wal", "-shm", "-journal"] {
                rename(&beside(&self.path, suffix), &beside(&aside, suffix))?;
            }
            rename(&copy, &self.path)?;
        }
        Ok(aside.exists().then_some(aside))
    }
}

/// Fails if a bot is running on it.
async fn hold(database: &Location) -> Result<Option<Connection>, BackupError> {
    let in_use = || BackupError::InUse(database.to_string());
    if let Location::Postgres(url) = database {
        let connection = Connection::open(database, Access::Write)
            .await
            .map_err(OpenError::from)
            .map_err(at(database))?;
        let sessions = connection.rows(sql!(BOTS_SESSIONS, url.application_name())).await?;
        return if sessions.is_empty() { Ok(Some(connection)) } else { Err(in_use()) };
    }
    if is_blank(database).await {
        return Ok(None);
    }
    let access = match usable_version(database, 0).await {
        Ok(_) | Err(OpenError::Newer(_)) => Access::Write,
        Err(OpenError::Corrupt(_) | OpenError::LeftoverLog(_)) => Access::WriteLeavingLog,
        Err(error) => return Err(at(database)(error)),
    };
    let alone = async {
        let connection = Connection::open(database, access).await?;
        connection
            .run("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            .await
            .map(|()| connection)
    };
    match alone.await {
        Err(error) if error.cause == Cause::Locked => Err(in_use()),
        Err(error) if error.cause == Cause::Corrupt => Ok(None),
        held => Ok(Some(held.map_err(OpenError::from).map_err(at(database))?)),
    }
}

fn rename(from: &Path, to: &Path) -> Result<(), BackupError> {
    match fs::rename(from, to) {
        Err(error) if from.exists() => Err(BackupError::Move(from.display().to_string(), error)),
        _ => Ok(()),
    }
}

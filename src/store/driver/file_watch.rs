//! Notices when a SQLite file is deleted or replaced while it is open. SQLite would go on writing
//! to a file that nobody can open again.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{beside, create_private, unused_name};
use crate::store::{Cause, DriverResult};

pub(super) struct FileWatch {
    /// The database and its log, each with the identity that it had when it was opened.
    files: [(PathBuf, Option<Identity>); 2],
    is_lost: bool,
}

type Identity = (u64, u64);

impl FileWatch {
    /// The log must be open already.
    pub fn new(path: &Path) -> Self {
        let files = [path.to_owned(), beside(path, "-wal")];
        Self { files: files.map(|file| (file.clone(), identity(&file))), is_lost: false }
    }

    /// The first time that it fails, it also saves what `connection` can still read.
    pub fn check(&mut self, connection: &Connection) -> DriverResult<()> {
        let lost = self.files.iter().find(|(file, opened)| identity(file) != *opened);
        let was_lost = std::mem::replace(&mut self.is_lost, lost.is_some());
        let Some((file, _)) = lost else { return Ok(()) };
        let what = format!("{} was deleted or replaced while the bot ran", file.display());
        if !was_lost {
            let cure = match self.rescue(connection) {
                Ok(copy) => format!(
                    "Everything up to now has been saved as {}. Stop the bot, run `pigdice restore` with that file, and start it again",
                    copy.display()
                ),
                Err(why) => {
                    format!("No copy could be saved ({why}). Stop the bot, and restore a backup")
                }
            };
            tracing::error!("{what}, so moves are refused. {cure}");
        }
        Err(Cause::Other.error(what))
    }

    fn rescue(&self, connection: &Connection) -> Result<PathBuf, Box<dyn std::error::Error>> {
        let copy = std::path::absolute(unused_name(&self.files[0].0, ".rescued"))?;
        create_private(&copy)?;
        connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
        Ok(copy)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

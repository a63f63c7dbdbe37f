//! Why a database cannot be used, and what to do about it.

use std::io;
use std::path::PathBuf;

use super::schema::LATEST;
use super::{Cause, DriverError};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "it is corrupt, or is no SQLite database ({0}). It was left untouched: run `pigdice restore` with a backup"
    )]
    Corrupt(String),
    #[error(
        "it belongs to another program, and was left untouched. Point DATABASE_URL at a database of its own"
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
        "{0}. The user in DATABASE_URL should own the database, its schema and pigdice's tables. Have an administrator run, in that database: ALTER DATABASE <database> OWNER TO <user>; GRANT ALL ON SCHEMA public TO <user>"
    )]
    NoRight(DriverError),
    #[error(
        "another program has taken a name that pigdice needs ({0}). It was left untouched: give pigdice a database of its own. If it has games in this one, `pigdice backup` copies them there"
    )]
    NameTaken(DriverError),
    #[error(
        "its encoding is {0}, which cannot hold every player's name. It was left untouched: make one with CREATE DATABASE ... ENCODING 'UTF8' TEMPLATE template0. If it has games in this one, `pigdice backup` copies them there"
    )]
    Encoding(String),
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
            Cause::NoRight => Self::NoRight(error),
            Cause::NameTaken => Self::NameTaken(error),
            _ => Self::Unavailable(error),
        }
    }
}

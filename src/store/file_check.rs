//! What can be wrong with a SQLite file that SQLite would not report, or would report misleadingly.
//!
//! Closing any handle on a file drops the process's locks on it, so this comes before connecting.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::OpenError;
use super::driver::beside;

/// Where the header says whether the file uses a write-ahead log, and the value for "no".
const JOURNAL_KIND_AT: usize = 18;
const USES_NO_LOG: u8 = 1;

/// SQLite opens what it may not write for reading, and says nothing until the first move.
pub(super) fn is_writable(path: &Path) -> Result<(), OpenError> {
    for file in [path.to_owned(), beside(path, "-wal"), beside(path, "-shm")] {
        match File::options().write(true).open(&file) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(OpenError::NotWritable(format!("{}: {error}", file.display())));
            }
            _ => {}
        }
    }
    Ok(())
}

/// A fresh backup uses no log, so one beside it is left over, and SQLite would mix the two.
pub(super) fn has_no_foreign_log(path: &Path) -> Result<(), OpenError> {
    let mut header = [0; JOURNAL_KIND_AT + 1];
    let read =
        has_log(path) && File::open(path).and_then(|mut it| it.read_exact(&mut header)).is_ok();
    match read && header[JOURNAL_KIND_AT] == USES_NO_LOG {
        true => Err(OpenError::LeftoverLog(beside(path, "-wal"))),
        false => Ok(()),
    }
}

pub(super) fn has_log(path: &Path) -> bool {
    beside(path, "-wal").metadata().is_ok_and(|log| log.len() > 0)
}

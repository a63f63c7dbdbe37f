//! Ties a SQLite file to its write-ahead log. SQLite itself would apply a log to any copy of the
//! file, and serve a mixture of two moments.
//!
//! The first transaction in each log gives the database a new stamp, which names the one before.
//! So the file by itself has either the stamp that its log gives it, or the previous one.

use rusqlite::{Connection, Result};

/// It is kept in `user_version`: 16 bits of the previous stamp, and then 16 random ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LogStamp(u32);

impl LogStamp {
    pub const QUERY: &str = "PRAGMA user_version";

    pub fn from_stored(number: u64) -> Self {
        Self(number as u32)
    }

    /// Whether a log with this stamp carries on from a file that has the other.
    pub fn continues(self, file: Self) -> bool {
        self == file || self.0 >> 16 == file.0 & 0xffff
    }

    /// The present stamp, if the file has all that is in the log, so that the next transaction may
    /// begin a new log. It must be asked outside a transaction.
    pub(super) fn due_for_renewal(connection: &Connection) -> Result<Option<Self>> {
        if !is_log_spent(connection)? {
            return Ok(None);
        }
        // Another process may have stamped the log meanwhile, and the file would lack that stamp.
        let stamp = Self::read(connection)?;
        Ok(is_log_spent(connection)?.then_some(stamp))
    }

    /// Replaces this stamp in the transaction under way, unless another process has done so.
    pub(super) fn renew(self, connection: &Connection) -> Result<()> {
        if Self::read(connection)? != self {
            return Ok(());
        }
        let random: u32 = connection.query_row("SELECT random() & 65535", [], |row| row.get(0))?;
        let next = (self.0 << 16 | random).cast_signed();
        connection.execute_batch(&format!("{} = {next}", Self::QUERY))
    }

    fn read(connection: &Connection) -> Result<Self> {
        connection.query_row(Self::QUERY, [], |row| row.get(0).map(i32::cast_unsigned).map(Self))
    }
}

fn is_log_spent(connection: &Connection) -> Result<bool> {
    connection.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| {
        let (pages, copied): (i64, i64) = (row.get("log")?, row.get("checkpointed")?);
        // Both are -1 if there is no log, or no answer.
        Ok(pages >= 0 && pages == copied)
    })
}

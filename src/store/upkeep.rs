//! What the bot stores and reads for itself, and not for a player.

use super::{Holds, Result, Store, Table, sql};
use crate::features;
use crate::kit::{Moment, RequestId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "handled", holds: Holds::NothingPersonal },
    Table { name: "notes", holds: Holds::NothingPersonal },
];

/// Few enough that moves do not notice.
const PRUNE_AT_ONCE: u64 = 2_000;

pub struct Upkeep<'a>(pub(super) &'a Store);

impl Upkeep<'_> {
    /// Something that the bot remembers between runs.
    pub async fn note(&self, name: &str) -> Result<Option<String>> {
        self.0.value(sql!("SELECT value FROM notes WHERE name = $1", name.to_owned())).await
    }

    pub async fn set_note(&self, name: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO notes (name, value) VALUES ($1, $2)
                   ON CONFLICT (name) DO UPDATE SET value = $2";
        self.0.write(vec![sql!(sql, name.to_owned(), value.to_owned())], false).await
    }

    /// Drops the marks of requests, and whatever else, that are too old to matter.
    pub async fn prune(&self, before: RequestId, its_time: Moment) -> Result<()> {
        let old = "SELECT request FROM handled WHERE request < $1 ORDER BY request LIMIT $2";
        while self.0.finds(sql!(old, before, 1_u64)).await? {
            let delete = format!("DELETE FROM handled WHERE request IN ({old})");
            self.0.write(vec![sql!(delete, before, PRUNE_AT_ONCE)], false).await?;
        }
        self.0.write(features::due::prune(its_time), false).await
    }

    pub async fn count_live_games(&self) -> Result<u64> {
        let query = "SELECT COUNT(DISTINCT live_game) FROM slots WHERE live_game IS NOT NULL";
        Ok(self.0.value(sql!(query)).await?.unwrap_or(0))
    }
}

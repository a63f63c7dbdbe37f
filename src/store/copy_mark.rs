//! A backup knows that it is one. Its secret seeds may have been revealed by the time it is used.

use super::{Connection, DriverResult, Statement};

const MARK: &str = "FROM notes WHERE name = 'copy'";

pub(super) async fn set(copy: &Connection) -> DriverResult<()> {
    copy.run("INSERT INTO notes (name, value) VALUES ('copy', '') ON CONFLICT DO NOTHING").await
}

/// At a copy's first use, drops the seeds of games to come, and takes those that are running off
/// the leaderboards.
pub(super) async fn retire_seeds(connection: &Connection) -> DriverResult<()> {
    if connection.rows(Statement::new(format!("SELECT name {MARK}"))).await?.is_empty() {
        return Ok(());
    }
    tracing::info!(
        "the database is a backup, so the games that run in it count for no leaderboard"
    );
    // Another process may have done it meanwhile, and have begun new games.
    let is_marked = format!("EXISTS (SELECT 1 {MARK})");
    let script = format!(
        "BEGIN;
         UPDATE slots SET next_seed = NULL WHERE next_seed IS NOT NULL AND {is_marked};
         UPDATE games SET restored = 1 WHERE ended_by IS NULL AND {is_marked};
         UPDATE parties SET restored = 1 WHERE ended_at IS NULL AND {is_marked};
         DELETE {MARK};
         COMMIT"
    );
    connection.run(&script).await
}

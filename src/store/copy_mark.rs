//! A backup knows that it is one. Its secret seeds may have been revealed by the time it is used.

use super::{Connection, DriverResult, Statement};
use crate::features::due;

const MARK: &str = "FROM notes WHERE name = 'copy'";
const RETIRE_SEEDS: [&str; 2] = [
    "UPDATE slots SET next_seed = NULL WHERE next_seed IS NOT NULL",
    "UPDATE games SET restored = 1 WHERE ended_by IS NULL",
];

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
    let updates = RETIRE_SEEDS.iter().chain(due::AFTER_A_RESTORE);
    let updates = String::from_iter(updates.map(|update| format!("{update} AND {is_marked};")));
    connection.run(&format!("BEGIN; {updates} DELETE {MARK}; COMMIT")).await
}

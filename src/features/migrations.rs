//! The list of migrations, which both databases run.

use crate::features::stats;
use crate::store::{Connection, DriverResult};

/// In order. Never edit one that has been released: add another.
pub const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("handled", include_str!("../../migrations/0002_handled.sql")),
    ("settings", include_str!("../../migrations/0003_settings.sql")),
    ("daily", include_str!("../../migrations/0004_daily.sql")),
    ("standings", include_str!("../../migrations/0005_standings.sql")),
    ("training", include_str!("../../migrations/0006_training.sql")),
    ("forgetting", include_str!("../../migrations/0007_forgetting.sql")),
    ("parties", include_str!("../../migrations/0008_parties.sql")),
    ("daily_together", include_str!("../../migrations/0009_daily_together.sql")),
    ("tables_and_coach", include_str!("../../migrations/0010_tables_and_coach.sql")),
    ("restored", include_str!("../../migrations/0011_restored.sql")),
    ("forgotten", include_str!("../../migrations/0012_forgotten.sql")),
    ("promised", include_str!("../../migrations/0013_promised.sql")),
    ("reconciled", include_str!("../../migrations/0014_reconciled.sql")),
    ("secret_holds", include_str!("../../migrations/0015_secret_holds.sql")),
    ("calendars", include_str!("../../migrations/0016_calendars.sql")),
    ("game_nights", include_str!("../../migrations/0017_game_nights.sql")),
];

/// Fills in, after a migration's SQL, what the program has to work out from stored games.
pub async fn fill_in(connection: &Connection, migration: &str) -> DriverResult<()> {
    match migration {
        "standings" => stats::store::rank_earlier_games(connection).await,
        _ => Ok(()),
    }
}

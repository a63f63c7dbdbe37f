//! Migrations: which there are, which have run, and running the rest.

use std::ops::Range;
use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::{Connection, DriverResult, Statement, grants, tables};
use crate::features::migrations::{MIGRATIONS, fill_in};

pub(super) const LATEST: usize = MIGRATIONS.len();
/// From this version on, no table has the grants that it got by default.
const PRIVATE_FROM: usize = 11;

/// The list of migrations that have run. Every release looks for it in this form, but reads only `version`.
const CREATE_LEDGER: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY, description TEXT NOT NULL,
    installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL,
    checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL)";

const REPORT_EVERY: Duration = Duration::from_secs(5);

/// Processes that start together migrate once: the second waits, and finds nothing left to do.
pub(super) async fn upgrade(connection: &Connection) -> DriverResult<()> {
    let begin = match connection {
        Connection::Sqlite(_) => "BEGIN IMMEDIATE",
        // Any number would do for the lock. This one spells "pigdice".
        Connection::Postgres(_) => {
            "BEGIN; SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(31641090178769765)"
        }
    };
    let began = Instant::now();
    let begin = format!("{begin}; {CREATE_LEDGER}");
    reporting("waiting for another process", began, connection.run(&begin)).await?;
    let done = version_of(connection).await?;
    for (version, (name, _)) in (1..).zip(MIGRATIONS).skip(done) {
        let step = async {
            migrate_tables(connection, version - 1..version).await?;
            fill_in(connection, name).await
        };
        reporting(&format!("at schema {version} of {LATEST} ({name})"), began, step).await?;
    }
    connection.run("COMMIT").await
}

/// Shows in the log that a long step of an upgrade is still under way.
async fn reporting<T>(step: &str, began: Instant, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        match timeout(REPORT_EVERY, &mut work).await {
            Ok(done) => return done,
            Err(_) => tracing::info!("still upgrading after {:.0?}: {step}", began.elapsed()),
        }
    }
}

/// Takes the tables from one version to another, in the caller's transaction. It runs only the
/// SQL, and fills in nothing that the program works out from stored games.
pub(super) async fn migrate_tables(
    connection: &Connection,
    versions: Range<usize>,
) -> DriverResult<()> {
    let closed = match versions.start >= PRIVATE_FROM {
        true => table_names(connection).await?,
        false => Vec::new(),
    };
    for (version, (name, sql)) in (1..=versions.end).zip(MIGRATIONS).skip(versions.start) {
        let record = format!(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             VALUES ({version}, '{name}', TRUE, '', 0)"
        );
        connection.run(&format!("{CREATE_LEDGER};\n{sql};\n{record}")).await?;
    }
    let ours = tables().map(|table| table.name).chain(["_sqlx_migrations"]);
    let open = ours.filter(|name| !closed.iter().any(|it| it == name));
    grants::revoke_defaults(connection, &Vec::from_iter(open)).await
}

pub(super) async fn version_of(connection: &Connection) -> DriverResult<usize> {
    let query = "SELECT COALESCE(MAX(version), 0) AS version FROM _sqlx_migrations";
    let rows = connection.rows(Statement::new(query)).await?;
    rows.first().map_or(Ok(0), |row| row.get("version"))
}

pub(super) async fn table_names(connection: &Connection) -> DriverResult<Vec<String>> {
    let query = match connection {
        Connection::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        Connection::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    connection.rows(Statement::new(query)).await?.iter().map(|row| row.get("name")).collect()
}

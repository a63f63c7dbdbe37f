//! What the server is working on for this user. A slow server and a dead connection are equally
//! silent, so the server is asked which it is.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::{Server, Session};
use crate::store::{DriverResult, Row, Statement};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// However many are waiting, they share what one has seen. Shorter than [`LOOK_EVERY`].
const SHARE_FOR: Duration = Duration::from_millis(400);

/// A process that is between two statements counts as working.
const WORK: &str = "SELECT CAST(pid AS BIGINT) AS process,
        CASE WHEN xact_start < now() - INTERVAL '250 ms' THEN 1 ELSE CAST(0 AS BIGINT) END AS is_slow,
        CASE WHEN pid IN (SELECT pid FROM pg_locks WHERE mode = 'RowExclusiveLock' AND granted)
            THEN 1 ELSE CAST(0 AS BIGINT) END AS is_writing
    FROM pg_stat_activity
    WHERE usename = session_user AND datname = current_database() AND pid <> pg_backend_pid()
        AND (state = 'active' OR state_change > now() - INTERVAL '250 ms')";

struct Work {
    process: u64,
    is_slow: bool,
    is_writing: bool,
}

type Seen = DriverResult<Arc<[Work]>>;

#[derive(Default)]
pub(super) struct LastLook(Mutex<Option<(Instant, Seen)>>);

impl Server {
    /// Ends only when the server itself says that it is not working for this session. A server that
    /// cannot be asked may be slow at that too, and would have no use for a new connection.
    pub(super) async fn until_not_serving(&self, session: &Session) {
        // Behind a pooler, any of the server's processes may be the one.
        let serves = |work: &Work| session.process().map_or(work.is_slow, |it| it == work.process);
        while self.until_none(serves).await.is_err() {
            sleep(LOOK_EVERY).await;
        }
    }

    /// Waits for slow commits to end, whichever process made them, and says if there were any.
    pub async fn wait_for_slow_commits(&self) -> DriverResult<bool> {
        self.until_none(|work| work.is_slow && work.is_writing).await
    }

    /// It takes two looks to be sure, since work that has only just begun is not yet slow.
    async fn until_none(&self, is_meant: impl Fn(&Work) -> bool) -> DriverResult<bool> {
        let (mut was_any, mut was_quiet) = (false, false);
        loop {
            let is_quiet = !self.look().await?.iter().any(&is_meant);
            if is_quiet && was_quiet {
                return Ok(was_any);
            }
            (was_any, was_quiet) = (was_any || !is_quiet, is_quiet);
            sleep(LOOK_EVERY).await;
        }
    }

    async fn look(&self) -> Seen {
        let mut last = self.last_look.0.lock().await;
        if let Some((_, seen)) = last.as_ref().filter(|(at, _)| at.elapsed() < SHARE_FOR) {
            return seen.clone();
        }
        let seen = Box::pin(self.ask()).await;
        last.insert((Instant::now(), seen)).1.clone()
    }

    /// On a new connection, because after a failover only those reach the server.
    async fn ask(&self) -> Seen {
        let (session, query) = (self.connect().await?, Statement::new(WORK));
        let rows = self.unless_slow_to_connect(session.rows(&query)).await?;
        let work = |row: &Row| {
            let (is_slow, is_writing) = (row.get("is_slow")?, row.get("is_writing")?);
            Ok(Work { process: row.get("process")?, is_slow, is_writing })
        };
        rows.iter().map(work).collect()
    }
}

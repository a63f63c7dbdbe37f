//! A caller's side of writing: queue a change, and try again while that is safe and may help.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use super::postgres::Server;
use super::queue::{Job, Queue};
use super::sqlite_writer::SqliteWriter;
use super::unless_too_late;
use crate::store::{Cause, DriverResult, Statement};

/// How long a change is tried again after it has first met a lock or a failed connection.
const PATIENCE: Duration = Duration::from_secs(2);
const SHORTEST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

pub struct Writer {
    pub(super) queue: Arc<Queue>,
    /// The threads or tasks that empty the queue.
    pub(super) workers: TaskTracker,
    /// `None` for SQLite.
    server: Option<Arc<Server>>,
    /// For a database in memory, which has no workers.
    pub(super) inline: Option<Mutex<SqliteWriter>>,
}

impl Writer {
    pub(super) fn new(largest_batch: usize, server: Option<Arc<Server>>) -> Self {
        let queue = Arc::new(Queue::new(largest_batch));
        Self { queue, workers: TaskTracker::new(), server, inline: None }
    }

    /// Stores all of the statements, synced to disk, or none. Any error but [`Cause::NoAnswer`]
    /// means none, for good. The statements must fail if they have been stored before.
    pub async fn commit(&self, statements: Arc<[Statement]>, erases: bool) -> DriverResult<()> {
        unless_too_late(async {
            loop {
                let Err(error) = self.try_patiently(&statements, erases).await else {
                    return Ok(());
                };
                if !self.was_racing_a_slow_commit(error.cause).await? {
                    return Err(error);
                }
            }
        })
        .await
    }

    /// Another process may be storing the very same change, which nobody can see until its commit
    /// ends. So a failure is certain only once no commit is slow.
    async fn was_racing_a_slow_commit(&self, failure: Cause) -> DriverResult<bool> {
        match (&self.server, failure) {
            (
                Some(server),
                Cause::Locked | Cause::Unreachable | Cause::Denied | Cause::NoRight | Cause::Other,
            ) => {
                let waited = Box::pin(server.wait_for_slow_commits()).await;
                waited.map_err(|error| Cause::NoAnswer.error(error))
            }
            _ => Ok(false),
        }
    }

    async fn try_patiently(&self, statements: &Arc<[Statement]>, erases: bool) -> DriverResult<()> {
        let (mut pause, mut is_retry, mut failing_since) = (SHORTEST_PAUSE, false, None);
        let (mut unanswered, mut obstacle) = (None, None);
        loop {
            let (answer, answered) = oneshot::channel();
            let (statements, queued_at) = (statements.clone(), Instant::now());
            self.queue.push(Job { statements, erases, is_retry, queued_at, answer });
            self.inline.as_ref().inspect(|writer| writer.lock().work_off(&self.queue));
            let error = match answered.await {
                Ok(Ok(())) => return Ok(()),
                Ok(Err(error)) => error,
                Err(_) => return Err(Cause::NoAnswer.error("the database did not answer")),
            };
            is_retry = true;
            match error.cause {
                Cause::Neighbour => continue,
                Cause::NoAnswer => unanswered = Some(error.clone()),
                Cause::Locked | Cause::Unreachable => obstacle = Some(error.clone()),
                Cause::Overloaded => return Err(unanswered.or(obstacle).unwrap_or(error)),
                _ => return Err(unanswered.unwrap_or(error)),
            }
            if failing_since.get_or_insert_with(Instant::now).elapsed() + pause > PATIENCE {
                return Err(unanswered.unwrap_or(error));
            }
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    /// Waits for the transactions under way.
    pub async fn close(&self) {
        self.queue.close();
        self.workers.close();
        self.workers.wait().await;
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue.close();
    }
}

//! A caller's side of writing: queue a change, and try again while that is safe and may help.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::queue::{Job, Queue};
use super::{Cause, DriverResult, Statement};

/// How long a change may wait for its turn, a lock or a connection.
const PATIENCE: Duration = Duration::from_secs(2);
/// Writers answer sooner than this, unless a disk hangs.
const ANSWER_WITHIN: Duration = Duration::from_secs(10);
const SHORTEST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

pub struct Writer {
    pub(super) queue: Arc<Queue>,
    /// The threads or tasks that empty the queue.
    pub(super) workers: TaskTracker,
}

impl Writer {
    pub(super) fn new(largest_batch: usize) -> Self {
        Self { queue: Arc::new(Queue::new(largest_batch)), workers: TaskTracker::new() }
    }

    /// Stores all of the statements, synced to disk, or none. Any error but [`Cause::NoAnswer`]
    /// means none, for good. The statements must fail if they have been stored before.
    pub async fn commit(&self, statements: Arc<[Statement]>, erases: bool) -> DriverResult<()> {
        let begin_by = Instant::now() + PATIENCE;
        let (mut pause, mut is_retry) = (SHORTEST_PAUSE, false);
        let (mut unanswered, mut obstacle) = (None, None);
        loop {
            let (answer, answered) = oneshot::channel();
            let (statements, queued_at) = (statements.clone(), Instant::now());
            self.queue.push(Job { statements, erases, is_retry, queued_at, begin_by, answer });
            let error = match timeout(ANSWER_WITHIN, answered).await {
                Ok(Ok(Ok(()))) => return Ok(()),
                Ok(Ok(Err(error))) => error,
                _ => return Err(Cause::NoAnswer.error("the database did not answer")),
            };
            is_retry = true;
            match error.cause {
                Cause::Neighbour => continue,
                Cause::NoAnswer => unanswered = Some(error.clone()),
                Cause::Locked | Cause::Unreachable => obstacle = Some(error.clone()),
                Cause::Overloaded => return Err(unanswered.or(obstacle).unwrap_or(error)),
                _ => return Err(unanswered.unwrap_or(error)),
            }
            // The last try leaves itself time to reach the front of the queue.
            if Instant::now() + pause + LONGEST_PAUSE > begin_by {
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

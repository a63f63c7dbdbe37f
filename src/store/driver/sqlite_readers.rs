//! SQLite's short reads, on threads of their own. The runtime's pool would spread them over many
//! threads, each of which keeps megabytes of the allocator's.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::sqlite::{open, read_all};
use super::{Access, Location};
use crate::store::{Cause, DriverResult, Row, Statement};

/// So that one slow read holds up no other.
const THREADS: usize = 2;
const READ_WITHIN: Duration = Duration::from_secs(2);

/// `None` ends a thread.
type Job = Option<(Statement, oneshot::Sender<DriverResult<Vec<Row>>>)>;

pub struct Readers {
    jobs: mpsc::UnboundedSender<Job>,
    threads: TaskTracker,
    /// For quick reads on the caller's thread. It waits for no lock. `None` once it is closed.
    at_hand: Mutex<Option<Connection>>,
}

impl Readers {
    pub fn open(location: &Location) -> DriverResult<Self> {
        let ((jobs, queue), threads) = (mpsc::unbounded_channel(), TaskTracker::new());
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..THREADS {
            let connection = open(location, Access::Write)?;
            let (queue, running) = (queue.clone(), threads.token());
            let spawned = std::thread::Builder::new().name("reader".into()).spawn(move || {
                work(connection, queue);
                drop(running);
            });
            spawned.map_err(|error| Cause::Other.error(error))?;
        }
        let at_hand = open(location, Access::Write)?;
        at_hand.busy_timeout(Duration::ZERO)?;
        Ok(Self { jobs, threads, at_hand: Some(at_hand).into() })
    }

    pub async fn rows(&self, query: Statement) -> DriverResult<Vec<Row>> {
        if query.is_quick
            && let Some(Ok(rows)) = self.at_hand.lock().as_ref().map(|it| read_all(it, &query))
        {
            return Ok(rows);
        }
        let (answer, answered) = oneshot::channel();
        let _ = self.jobs.send(Some((query, answer)));
        let rows = timeout(READ_WITHIN, answered).await;
        rows.map_err(|_| Cause::Overloaded.error("the database did not answer in time"))?
            .map_err(|_| Cause::Other.error("the database has been closed"))?
    }

    pub async fn close(&self) {
        self.at_hand.lock().take();
        (0..THREADS).for_each(|_| drop(self.jobs.send(None)));
        self.threads.close();
        self.threads.wait().await;
    }
}

fn work(connection: Connection, queue: Arc<Mutex<mpsc::UnboundedReceiver<Job>>>) {
    let next = || queue.lock().blocking_recv().flatten();
    for (query, answer) in std::iter::from_fn(next).filter(|(_, answer)| !answer.is_closed()) {
        let _ = answer.send(read_all(&connection, &query));
    }
}

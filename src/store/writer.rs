//! The one writer. Changes that arrive together share a transaction, and so a sync.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::statement::{Rejection, Statement, run, run_all};
use super::{Error, Location, Result, writes};
use crate::game::{Change, Write};

/// How long a caller waits, which leaves time to tell the player within three seconds.
const PATIENCE: Duration = Duration::from_millis(2200);
/// After this a connection is taken for dead.
const BATCH_LIMIT: Duration = Duration::from_secs(30);
const LARGEST_BATCH: usize = 256;
const SCRUB_AGAIN: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(super) struct Writer {
    /// Unbounded, since each sender waits for its answer and the front ends bound the senders.
    queue: mpsc::UnboundedSender<Job>,
    closing: CancellationToken,
}

struct Job {
    change: Change,
    /// Whoever sets it first decides: the writer to commit, or the caller to give up. So a caller
    /// that gives up first knows that nothing will be stored.
    settled: Arc<AtomicBool>,
    /// Whether the writer was the one to set it.
    committing: bool,
    answer: oneshot::Sender<Result<()>>,
}

impl Job {
    fn is_abandoned(&self) -> bool {
        !self.committing && self.settled.load(Ordering::Acquire)
    }

    fn claim(&mut self) -> bool {
        self.committing = self.committing || !self.settled.swap(true, Ordering::AcqRel);
        self.committing
    }

    fn forgets(&self) -> bool {
        self.change.writes.iter().any(|write| matches!(write, Write::Forget(_)))
    }
}

impl Writer {
    pub fn start(location: Location, connection: AnyConnection) -> Self {
        let (queue, jobs) = mpsc::unbounded_channel();
        let closing = CancellationToken::new();
        // The last run may have ended between forgetting someone and wiping the log.
        let desk = Desk { location, connection: Some(connection), scrub_at: Some(Instant::now()) };
        tokio::spawn(desk.work(jobs, closing.clone()));
        Self { queue, closing }
    }

    pub async fn commit(&self, change: Change) -> Result<()> {
        let (answer, answered) = oneshot::channel();
        let settled = Arc::new(AtomicBool::new(false));
        // If the writer has closed, the job is dropped and `answered` fails at once.
        let _ =
            self.queue.send(Job { change, settled: settled.clone(), committing: false, answer });
        match timeout(PATIENCE, answered).await {
            Ok(Ok(result)) => result,
            _ if settled.swap(true, Ordering::AcqRel) => {
                Err(Error::Unconfirmed("no answer".into()))
            }
            _ => Err(Error::timed_out()),
        }
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}

struct Desk {
    location: Location,
    /// Dropped after any failure, which rolls back, so that a fault leaves nothing behind.
    connection: Option<AnyConnection>,
    /// When to try again to wipe a forgotten player from SQLite's files.
    scrub_at: Option<Instant>,
}

impl Desk {
    async fn work(mut self, mut jobs: mpsc::UnboundedReceiver<Job>, closing: CancellationToken) {
        let mut batch = Vec::new();
        loop {
            let scrub_at = self.scrub_at;
            tokio::select! {
                biased;
                () = async { sleep_until(scrub_at.unwrap_or_else(Instant::now)).await },
                    if scrub_at.is_some() => self.scrub().await,
                received = jobs.recv_many(&mut batch, LARGEST_BATCH) => match received {
                    0 => break,
                    _ => self.serve(&mut batch).await,
                },
                () = closing.cancelled() => break,
            }
        }
        if let Some(connection) = self.connection {
            let _ = connection.close().await;
        }
    }

    async fn serve(&mut self, batch: &mut Vec<Job>) {
        // Two processes that are sent the same requests then take their locks in the same order.
        batch.sort_by_key(|job| job.change.request);
        let results = match timeout(BATCH_LIMIT, self.store(batch)).await {
            Ok(Ok(results)) => results,
            Ok(Err(error)) => vec![Err(error); batch.len()],
            Err(_) => vec![Err(Error::Unconfirmed("no answer".into())); batch.len()],
        };
        if batch.iter().any(Job::forgets) {
            self.scrub().await;
        }
        for (job, result) in batch.drain(..).zip(results) {
            let _ = job.answer.send(result);
        }
    }

    /// One result for each job that is left in `batch`, or an error that they all share.
    async fn store(&mut self, batch: &mut Vec<Job>) -> Result<Vec<Result<()>>> {
        // Savepoints cost two statements a change, so they are used only once something has failed.
        let mut isolate = false;
        loop {
            batch.retain(|job| !job.is_abandoned());
            if batch.is_empty() {
                return Ok(Vec::new());
            }
            let (mut connection, opening) = self.begin(batch.iter().any(Job::forgets)).await?;
            let results = if isolate {
                run_all(&mut connection, opening).await?;
                apply_each(&mut connection, batch).await?
            } else if let Err(rejection) = apply_all(&mut connection, opening, batch).await {
                self.roll_back(connection).await;
                self.connection.take_if(|_| matches!(rejection, Rejection::Database(_)));
                if batch.len() == 1 {
                    return Ok(vec![Err(blame(rejection))]);
                }
                isolate = true;
                continue;
            } else {
                vec![Ok(()); batch.len()]
            };
            if !batch.iter_mut().all(Job::claim) {
                self.roll_back(connection).await;
                continue;
            }
            run(&mut connection, "COMMIT").await.map_err(commit_error)?;
            let broken = results.iter().any(|result| matches!(result, Err(Error::Failed(_))));
            self.connection = (!broken).then_some(connection);
            return Ok(results);
        }
    }

    /// A connection, and what must still be run on it to begin the batch's transaction.
    async fn begin(&mut self, forgets: bool) -> Result<(AnyConnection, Vec<Statement>)> {
        if !self.location.is_postgres() {
            let connection = match self.connection.take() {
                Some(kept) => kept,
                None => self.location.connect().await?,
            };
            return Ok((connection, vec![Statement::new("BEGIN IMMEDIATE")]));
        }
        // Every move starts by writing to `handled`, so this keeps other processes from adding
        // to a player who is half erased. SQLite has only one writer anyway.
        let lock = forgets.then(|| Statement::new("LOCK TABLE handled IN EXCLUSIVE MODE"));
        // The server may have restarted since the last batch, which is no reason to fail this one.
        if let Some(mut kept) = self.connection.take()
            && run(&mut kept, "BEGIN").await.is_ok()
        {
            return Ok((kept, lock.into_iter().collect()));
        }
        let mut fresh = self.location.connect().await?;
        run(&mut fresh, "BEGIN").await?;
        Ok((fresh, lock.into_iter().collect()))
    }

    async fn roll_back(&mut self, mut connection: AnyConnection) {
        self.connection = run(&mut connection, "ROLLBACK").await.ok().map(|()| connection);
    }

    /// `secure_delete` zeroes the pages, but their earlier versions stay in the write-ahead log.
    async fn scrub(&mut self) {
        if !matches!(self.location, Location::File(_)) {
            self.scrub_at = None;
            return;
        }
        let emptied = async {
            let mut connection = self.location.connect().await?;
            // Moves wait while this does, and a long reader such as a backup would hold it up.
            connection.execute("PRAGMA busy_timeout = 100").await?;
            let checkpoint = sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)");
            checkpoint.fetch_one(&mut connection).await.map(|busy| busy == 0)
        };
        self.scrub_at = (!emptied.await.unwrap_or(false)).then(|| Instant::now() + SCRUB_AGAIN);
    }
}

async fn apply_all(
    connection: &mut AnyConnection,
    mut statements: Vec<Statement>,
    batch: &[Job],
) -> Result<(), Rejection> {
    for job in batch {
        statements.extend(writes::statements(&job.change));
        run_all(connection, std::mem::take(&mut statements)).await?;
    }
    Ok(())
}

async fn apply_each(connection: &mut AnyConnection, batch: &[Job]) -> Result<Vec<Result<()>>> {
    let mut results = Vec::new();
    for job in batch {
        if job.is_abandoned() {
            results.push(Err(Error::timed_out()));
            continue;
        }
        run(connection, "SAVEPOINT change").await?;
        let result = run_all(connection, writes::statements(&job.change)).await.map_err(blame);
        if let Err(cause) = &result {
            // A full disk ends the whole transaction, and is the more useful thing to report.
            run(connection, "ROLLBACK TO change").await.map_err(|error| match cause {
                Error::Failed(_) => cause.clone(),
                _ => error.into(),
            })?;
        }
        run(connection, "RELEASE change").await?;
        results.push(result);
    }
    Ok(results)
}

fn has_code(error: &sqlx::Error, codes: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| codes.contains(&&*code))
}

/// The victim of a deadlock lost a race, and should decide again.
fn blame(rejection: Rejection) -> Error {
    match rejection {
        Rejection::Database(error) if has_code(&error, &["40P01"]) => Error::Conflict,
        other => other.into(),
    }
}

fn commit_error(error: sqlx::Error) -> Error {
    // SQLite's BUSY, READONLY, FULL and IOERR_WRITE all come before the commit record is whole.
    if has_code(&error, &["5", "8", "13", "778"]) {
        error.into()
    } else {
        Error::Unconfirmed(error.to_string().into())
    }
}

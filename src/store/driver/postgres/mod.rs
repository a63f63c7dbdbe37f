//! PostgreSQL: connections that replace themselves, and the readers and writers on them.

mod activity;
mod connection_url;
mod server;
mod session;
mod tls;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use connection_url::ConnectionUrl;
pub use server::Server;
pub use session::Session;
use tokio::sync::{Mutex, MutexGuard};

use super::queue::{Job, Queue};
use crate::store::{Cause, DriverResult, Row, Statement, Writer};

pub(super) const LARGEST_BATCH: usize = 128;
/// Each has one batch on its way at a time, so a distant server is never left waiting.
const WRITERS: usize = 4;
const READERS: usize = 3;
const READS_AT_ONCE: usize = 32;

/// A place for one connection, which is opened when it is needed and again when it has failed.
struct Link {
    server: Arc<Server>,
    open: Mutex<Open>,
    reads_at_once: AtomicUsize,
}

/// With the generation in which it was opened.
type Open = Option<(u64, Arc<Session>)>;

impl Link {
    fn to(server: &Arc<Server>) -> Self {
        Self { server: server.clone(), open: Mutex::new(None), reads_at_once: READS_AT_ONCE.into() }
    }

    async fn session(&self) -> DriverResult<(Arc<Session>, MutexGuard<'_, Open>)> {
        let mut open = self.open.lock().await;
        let generation = self.server.generation.load(Ordering::Relaxed);
        open.take_if(|(opened_in, session)| *opened_in != generation || !session.is_sound());
        if let Some((_, session)) = &*open {
            return Ok((session.clone(), open));
        }
        let session = Arc::new(Box::pin(self.server.connect()).await?);
        let reads_at_once = if session.may_overlap() { READS_AT_ONCE } else { 1 };
        self.reads_at_once.store(reads_at_once, Ordering::Relaxed);
        *open = Some((generation, session.clone()));
        Ok((session, open))
    }

    async fn rows(&self, query: &Statement) -> DriverResult<Vec<Row>> {
        let (session, mut open) = self.server.unless_slow_to_connect(self.session()).await?;
        // A connection that takes one read at a time keeps the lock, and is put back only when that
        // read has been answered. Any other is unlocked here.
        let borrowed = open.take_if(|_| !session.may_overlap()).map(|taken| (taken, open));
        let rows = self.server.unless_dead(&session, session.rows(query)).await??;
        if let Some((taken, mut open)) = borrowed {
            *open = Some(taken);
        }
        Ok(rows)
    }
}

/// Reads share connections. Unless a pooler is in the way, none waits for those before it.
pub struct Readers([Arc<Link>; READERS]);

impl Readers {
    pub fn new(server: &Arc<Server>) -> Self {
        Self(std::array::from_fn(|_| Link::to(server).into()))
    }

    /// A second try gets a new connection, if the first has failed.
    pub async fn rows(&self, query: &Statement) -> DriverResult<Vec<Row>> {
        match self.try_once(query).await {
            Err(error) if matches!(error.cause, Cause::NoAnswer | Cause::Locked) => {
                self.try_once(query).await
            }
            rows => rows,
        }
    }

    async fn try_once(&self, query: &Statement) -> DriverResult<Vec<Row>> {
        // Each read holds its link, and a further link is opened only when the others are busy.
        let is_free = |link: &&Arc<Link>| {
            Arc::strong_count(link) <= link.reads_at_once.load(Ordering::Relaxed)
        };
        let least_busy = || self.0.iter().min_by_key(|link| Arc::strong_count(link));
        let link = self.0.iter().find(is_free).or_else(least_busy).unwrap_or(&self.0[0]).clone();
        link.rows(query).await
    }
}

pub(super) fn spawn_writers(server: &Arc<Server>, writer: &Writer) {
    for _ in 0..WRITERS {
        writer.workers.spawn(write_batches(Link::to(server), writer.queue.clone()));
    }
}

async fn write_batches(link: Link, queue: Arc<Queue>) {
    while let Some(batch) = queue.next_batch().await {
        let prepared = async {
            let (session, _) = link.session().await?;
            let statements = batch.iter().flat_map(|job| job.statements.iter());
            let prepared =
                link.server.unless_dead(&session, session.prepare(statements)).await.flatten();
            // Whatever could not be prepared is sent as text, and fails only its own change.
            match prepared {
                Err(error) if error.cause == Cause::NoAnswer => {
                    Err(Cause::Unreachable.error(error))
                }
                _ => Ok(session),
            }
        };
        match prepared.await {
            Ok(session) => write(&link.server, &session, batch).await,
            Err(error) => batch.into_iter().for_each(|job| job.answer(Err(error.clone()))),
        }
    }
}

/// New changes share a transaction, and so a sync. One that has been in a failed transaction gets
/// its own, so that no change is held up twice by another.
async fn write(server: &Server, session: &Session, batch: Vec<Job>) {
    let (retries, new): (Vec<_>, Vec<_>) = batch.into_iter().partition(|job| job.is_retry);
    let alone = retries.into_iter().map(|job| vec![job]);
    let groups: Vec<_> = std::iter::once(new).filter(|new| !new.is_empty()).chain(alone).collect();
    if session.may_overlap() {
        return write_in_one_go(server, session, groups).await;
    }
    for group in groups {
        write_in_one_go(server, session, vec![group]).await;
    }
}

async fn write_in_one_go(server: &Server, session: &Session, transactions: Vec<Vec<Job>>) {
    let send = |jobs: Vec<Job>| {
        (session.send_transaction(jobs.iter().map(|job| job.statements.clone()).collect()), jobs)
    };
    let mut silence = None;
    for (transaction, jobs) in transactions.into_iter().map(send).collect::<Vec<_>>() {
        let ended = match silence.clone() {
            None => server.unless_dead(session, transaction).await,
            Some(error) => Err(error),
        };
        silence = ended.as_ref().err().cloned();
        for (index, job) in jobs.into_iter().enumerate() {
            job.answer(match &ended {
                Ok(Ok(())) => Ok(()),
                Ok(Err((Some(culprit), error))) if *culprit != index => {
                    Err(Cause::Neighbour.error(error))
                }
                Ok(Err((_, error))) | Err(error) => Err(error.clone()),
            });
        }
    }
}

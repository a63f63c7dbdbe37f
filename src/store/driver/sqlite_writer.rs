//! SQLite's one writer, on a thread of its own. Changes that queue up share a transaction, and so
//! a sync.

use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, ffi};

use super::file_watch::FileWatch;
use super::queue::{Job, Queue};
use super::sqlite::{bind, open};
use super::statement::Condition;
use super::{Access, Location, LogStamp};
use crate::store::{Cause, DriverError, DriverResult, Statement, Writer};

pub(super) const LARGEST_BATCH: usize = 256;
/// Short, since each change's caller tries again until its own time is up.
const WAIT_FOR_LOCK: Duration = Duration::from_millis(50);
const SCRUB_AGAIN: Duration = Duration::from_secs(5);
/// People copy the file without its log, so it is never behind that for long.
const CATCH_UP_AFTER: Duration = Duration::from_secs(2);
/// Even an idle writer looks after its files.
const WAKE_EVERY: Duration = Duration::from_secs(1);

pub(super) fn spawn(location: &Location, writer: &Writer) -> DriverResult<()> {
    let thread = SqliteWriter::open(location)?;
    let (queue, running) = (writer.queue.clone(), writer.workers.token());
    let spawned = std::thread::Builder::new().name("writer".into()).spawn(move || {
        thread.work(&queue);
        drop(running);
    });
    spawned.map(drop).map_err(|error| Cause::Other.error(error))
}

pub(super) struct SqliteWriter {
    connection: Connection,
    watch: Option<FileWatch>,
    /// When to try to wipe what was erased from the write-ahead log.
    scrub_at: Option<Instant>,
    /// When to copy into the file what is only in the log.
    catch_up_at: Option<Instant>,
}

impl SqliteWriter {
    pub fn open(location: &Location) -> DriverResult<Self> {
        let connection = open(location, Access::Write)?;
        connection.busy_timeout(WAIT_FOR_LOCK)?;
        // A savepoint's copies of pages then stay out of temporary files.
        connection.execute_batch("PRAGMA temp_store = MEMORY")?;
        // A read opens the log.
        connection.execute_batch("PRAGMA schema_version")?;
        let watch =
            if let Location::File(path) = location { Some(FileWatch::new(path)) } else { None };
        Ok(Self { connection, watch, scrub_at: None, catch_up_at: None })
    }

    /// Stores what is queued, on the caller's thread.
    pub fn work_off(&mut self, queue: &Queue) {
        for job in queue.wait_for_batch(Duration::ZERO).into_iter().flatten() {
            let stored = self.store(std::slice::from_ref(&job)).and_then(|mut all| all.remove(0));
            job.answer(stored);
        }
    }

    fn work(mut self, queue: &Queue) {
        // The last run may have ended between forgetting someone and wiping the log.
        self.scrub();
        // A new stamp in the file itself tells it from every copy that was made before this run.
        if self.transact(&[]).is_ok() {
            self.scrub();
        }
        while let Some(batch) = queue.wait_for_batch(WAKE_EVERY) {
            let results = self.store(&batch).unwrap_or_else(|error| vec![Err(error); batch.len()]);
            if batch.iter().any(|job| job.erases)
                || self.scrub_at.is_some_and(|at| at <= Instant::now())
            {
                self.scrub();
            }
            if !batch.is_empty() {
                self.catch_up_at.get_or_insert_with(|| Instant::now() + CATCH_UP_AFTER);
            }
            batch.into_iter().zip(results).for_each(|(job, result)| job.answer(result));
            if self.catch_up_at.is_some_and(|at| at <= Instant::now()) {
                self.catch_up();
            }
        }
    }

    /// One result for each job, or an error that they all share.
    fn store(&mut self, batch: &[Job]) -> DriverResult<Vec<DriverResult<()>>> {
        if let Some(watch) = &mut self.watch {
            watch.check(&self.connection)?;
        }
        if batch.is_empty() {
            return Ok(Vec::new());
        }
        self.transact(batch)
    }

    fn transact(&self, batch: &[Job]) -> DriverResult<Vec<DriverResult<()>>> {
        self.try_to_commit(batch).inspect_err(|_| drop(self.run("ROLLBACK")))
    }

    fn try_to_commit(&self, batch: &[Job]) -> DriverResult<Vec<DriverResult<()>>> {
        self.begin()?;
        // A savepoint copies each page that its job changes, so there are none until a job fails.
        let results = match batch.iter().try_for_each(|job| self.execute_all(job)) {
            Ok(()) => vec![Ok(()); batch.len()],
            Err(error) if batch.len() == 1 => return Err(error),
            Err(error) => {
                self.roll_back("ROLLBACK", &error)?;
                self.begin()?;
                batch.iter().map(|job| self.execute_apart(job)).collect::<DriverResult<_>>()?
            }
        };
        self.run("COMMIT").map_err(commit_error)?;
        Ok(results)
    }

    fn begin(&self) -> rusqlite::Result<()> {
        let old_stamp = LogStamp::due_for_renewal(&self.connection)?;
        self.run("BEGIN IMMEDIATE")?;
        old_stamp.map_or(Ok(()), |stamp| stamp.renew(&self.connection))
    }

    /// A full disk ends the whole transaction, so that this fails too. The cause says more.
    fn roll_back(&self, sql: &str, cause: &DriverError) -> DriverResult<()> {
        self.run(sql).map_err(|_| cause.clone())
    }

    fn execute_apart(&self, job: &Job) -> DriverResult<DriverResult<()>> {
        self.run("SAVEPOINT change")?;
        let result = self.execute_all(job);
        if let Err(error) = &result {
            self.roll_back("ROLLBACK TO change", error)?;
        }
        self.run("RELEASE change")?;
        Ok(result)
    }

    fn execute_all(&self, job: &Job) -> DriverResult<()> {
        job.statements.iter().try_for_each(|statement| self.execute(statement))
    }

    fn execute(&self, statement: &Statement) -> DriverResult<()> {
        let mut bound = bind(&self.connection, statement)?;
        let holds = match statement.condition {
            None | Some(Condition::GetsItsTurn) => bound.raw_execute().map(|_| true)?,
            Some(Condition::ChangesARow) => bound.raw_execute()? > 0,
            Some(Condition::FindsARow | Condition::KeepsARow) => {
                bound.raw_query().next()?.is_some()
            }
            Some(Condition::FindsNothing) => bound.raw_query().next()?.is_none(),
            Some(Condition::IsNew) => match bound.raw_execute() {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                    return Err(Cause::Duplicate.error(error));
                }
                inserted => inserted.map(|_| true)?,
            },
        };
        if holds { Ok(()) } else { Err(Cause::Condition.error("another change came first")) }
    }

    fn run(&self, sql: &str) -> rusqlite::Result<()> {
        self.connection.prepare_cached(sql)?.raw_execute().map(drop)
    }

    /// It waits for no reader, and so may have to try again.
    fn catch_up(&mut self) {
        let is_whole = self.connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| {
            Ok(!row.get::<_, bool>("busy")?
                && row.get::<_, i64>("log")? == row.get::<_, i64>("checkpointed")?)
        });
        self.catch_up_at = (is_whole != Ok(true)).then(|| Instant::now() + WAKE_EVERY);
    }

    /// `secure_delete` zeroes the pages, but their earlier versions stay in the write-ahead log.
    /// A long reader, such as a backup, keeps the log from being emptied.
    fn scrub(&mut self) {
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        let busy = self.connection.query_row(checkpoint, [], |row| row.get("busy")).unwrap_or(true);
        self.scrub_at = busy.then(|| Instant::now() + SCRUB_AGAIN);
    }
}

fn commit_error(error: rusqlite::Error) -> DriverError {
    // These all come before the commit record is whole.
    let harmless =
        [ffi::SQLITE_BUSY, ffi::SQLITE_READONLY, ffi::SQLITE_FULL, ffi::SQLITE_IOERR_WRITE];
    match error.sqlite_error() {
        Some(code) if harmless.contains(&code.extended_code.get()) => error.into(),
        _ => Cause::NoAnswer.error(error),
    }
}

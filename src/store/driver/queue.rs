//! The changes that wait to be written.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};
use tokio::sync::{Notify, oneshot};

use crate::store::{Cause, DriverResult, Statement};

/// While more wait than fit a batch, none waits longer than this. So under overload the writers
/// spend all their time on changes that are still wanted, and the rest hear "busy" quickly.
const LONGEST_WAIT_IN_A_CROWD: Duration = Duration::from_millis(600);

pub(super) struct Job {
    pub statements: Arc<[Statement]>,
    /// Whether what it deletes must also be wiped from SQLite's log.
    pub erases: bool,
    /// Whether it has been in a transaction that failed.
    pub is_retry: bool,
    pub queued_at: Instant,
    /// It is not begun once nobody waits for this.
    pub answer: oneshot::Sender<DriverResult<()>>,
}

impl Job {
    pub fn answer(self, result: DriverResult<()>) {
        let _ = self.answer.send(result);
    }
}

pub(super) struct Queue {
    /// `None` once closed. Each sender waits for its answer, and the front ends bound the senders.
    jobs: Mutex<Option<VecDeque<Job>>>,
    largest_batch: usize,
    wake_thread: Condvar,
    /// Wakes the writer that worked last, so that a quiet bot keeps to one connection.
    wake_task: Notify,
}

impl Queue {
    pub fn new(largest_batch: usize) -> Self {
        let jobs = Mutex::new(Some(VecDeque::new()));
        Self { jobs, largest_batch, wake_thread: Condvar::new(), wake_task: Notify::new() }
    }

    pub fn push(&self, job: Job) {
        let mut guard = self.jobs.lock();
        let Some(jobs) = &mut *guard else {
            return job.answer(Err(Cause::Other.error("the database has been closed")));
        };
        self.shed(jobs, job.queued_at);
        jobs.push_back(job);
        let was_empty = jobs.len() == 1;
        drop(guard);
        if was_empty {
            self.wake_thread.notify_one();
            self.wake_task.notify_last();
        }
    }

    /// The next batch, or `None` once the queue is closed.
    pub async fn next_batch(&self) -> Option<Vec<Job>> {
        loop {
            let woken = self.wake_task.notified();
            let batch = self.take(self.jobs.lock())?;
            if !batch.is_empty() {
                return Some(batch);
            }
            woken.await;
        }
    }

    /// The same for a thread. The batch is empty if nothing came in time.
    pub fn wait_for_batch(&self, at_most: Duration) -> Option<Vec<Job>> {
        let mut jobs = self.jobs.lock();
        self.wake_thread.wait_while_for(
            &mut jobs,
            |it| it.as_ref().is_some_and(VecDeque::is_empty),
            at_most,
        );
        self.take(jobs)
    }

    pub fn close(&self) {
        for job in self.jobs.lock().take().into_iter().flatten() {
            job.answer(Err(Cause::Other.error("the database has been closed")));
        }
        self.wake_thread.notify_all();
        self.wake_task.notify_waiters();
    }

    fn take(&self, mut guard: MutexGuard<Option<VecDeque<Job>>>) -> Option<Vec<Job>> {
        let jobs = guard.as_mut()?;
        self.shed(jobs, Instant::now());
        let batch = jobs.drain(..jobs.len().min(self.largest_batch)).collect();
        if !jobs.is_empty() {
            self.wake_task.notify_last();
        }
        Some(batch)
    }

    fn shed(&self, jobs: &mut VecDeque<Job>, now: Instant) {
        loop {
            let crowded = jobs.len() > self.largest_batch;
            let Some(job) = jobs.pop_front_if(|job| {
                job.answer.is_closed() || (crowded && now > job.queued_at + LONGEST_WAIT_IN_A_CROWD)
            }) else {
                return;
            };
            job.answer(Err(Cause::Overloaded.error("the database is too slow for so many moves")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn push(queue: &Queue, queued_at: Instant) -> oneshot::Receiver<DriverResult<()>> {
        let (answer, answered) = oneshot::channel();
        let (statements, erases, is_retry) = ([].into(), false, false);
        queue.push(Job { statements, erases, is_retry, queued_at, answer });
        answered
    }

    #[test]
    fn a_change_that_nobody_waits_for_is_dropped_and_takes_no_other_with_it() {
        let (queue, long_ago) = (Queue::new(4), Instant::now() - Duration::from_secs(5));
        let [given_up, _wanted] = [(); 2].map(|()| push(&queue, long_ago));
        drop(given_up);
        let batch = queue.wait_for_batch(Duration::ZERO).unwrap();
        assert!(matches!(&batch[..], [job] if !job.answer.is_closed()));
    }

    #[test]
    fn under_overload_the_stale_hear_busy_and_the_fresh_are_written() {
        let (queue, now) = (Queue::new(4), Instant::now());
        let push = |waited| push(&queue, now - Duration::from_secs(waited));
        let mut answers = [1, 1, 1, 1, 1, 1, 0, 0, 0].map(push);
        let batch = queue.wait_for_batch(Duration::ZERO).unwrap();
        let busy = answers.each_mut().map(|answer| {
            answer.try_recv().is_ok_and(|result| result.unwrap_err().cause == Cause::Overloaded)
        });
        assert_eq!(
            (batch.len(), busy),
            (4, [true, true, true, true, true, false, false, false, false])
        );
    }
}

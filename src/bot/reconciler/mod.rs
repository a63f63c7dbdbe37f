//! Makes what goes on by itself show what the database says that it should.
//!
//! Each subject that is owed something has a task, which looks, shows, notes what came of that, and
//! looks again. A press, a timer and a line that comes back only make it look sooner.

mod inbox;
mod live_message;
mod pulse;
mod reach;
mod task;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use inbox::Inbox;
pub use inbox::Visit;
pub use live_message::Handle;
use parking_lot::Mutex;
use task::Task;
use tokio::sync::Notify;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::Chat;
use super::host::{Host, StoreError};
use crate::features::due;
use crate::features::subjects::Subject;
use crate::kit::timed::{Keeper, Tick};
use crate::kit::view::Audience;
use crate::kit::{Moment, Request};

/// Forty-five a second, of the fifty calls that a bot may make in its own name. A subject that
/// another process has claimed still takes this long, so several are no faster than one.
const BETWEEN_UNASKED: Duration = Duration::from_micros(22_223);
const UNASKED_AT_ONCE: u64 = 100;
const LOOK_EVERY: Duration = Duration::from_secs(5);
const IDLE_LOOK_EVERY: Duration = Duration::from_mins(1);
const AFTER_DATABASE_FAILURE: Duration = Duration::from_secs(15);

pub struct Reconciler<C: Chat> {
    chat: Arc<C>,
    host: Arc<Host>,
    stopping: CancellationToken,
    /// The requests under way are among them, so that a stop waits for both.
    pub tasks: TaskTracker,
    id: u64,
    started: Instant,
    subjects: Mutex<HashMap<Subject, Arc<Inbox<C>>>>,
    more_may_be_due: Notify,
    database_has_failed: AtomicBool,
    reach: Mutex<reach::Noted>,
}

/// Who asked, which says where and how a subject is shown.
pub type Origin = (Request, Audience);

impl<C: Chat> Reconciler<C> {
    pub fn new(chat: Arc<C>, host: Arc<Host>, stopping: CancellationToken) -> Self {
        let (id, started) = (host.entropy.number(), Instant::now());
        let (tasks, subjects, more_may_be_due, database_has_failed, reach) = Default::default();
        Self {
            chat,
            host,
            stopping,
            tasks,
            id,
            started,
            subjects,
            more_may_be_due,
            database_has_failed,
            reach,
        }
    }

    /// Finds the subjects that no player's request will lead to, at one steady pace.
    pub async fn look_for_the_unasked(self: &Arc<Self>) -> Infallible {
        let mut pace = interval(BETWEEN_UNASKED);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut was_read = true;
        loop {
            self.note_reach(None).await;
            let due = due::unasked(&self.host.store, self.chat.now(), UNASKED_AT_ONCE).await;
            if let (Err(error), true) = (&due, was_read) {
                tracing::warn!("what goes on by itself has to wait for the database: {error}");
            }
            was_read = due.is_ok();
            let pause = if due == Ok(None) { IDLE_LOOK_EVERY } else { LOOK_EVERY };
            let subjects = due.ok().flatten().unwrap_or_default();
            for &subject in &subjects {
                pace.tick().await;
                self.look_after(subject, self.inbox(subject));
            }
            if self.database_has_failed.swap(false, Ordering::Relaxed) && !subjects.is_empty() {
                sleep(AFTER_DATABASE_FAILURE).await;
            } else if subjects.len() < UNASKED_AT_ONCE as usize {
                let _ = timeout(pause, self.more_may_be_due.notified()).await;
            }
        }
    }

    /// Gives a subject a message to write.
    pub fn hand_over(
        self: &Arc<Self>,
        subject: Subject,
        handle: Handle<C::Message>,
        origin: Origin,
    ) {
        let inbox = self.inbox(subject);
        inbox.give(handle, origin);
        if self.look_after(subject, inbox) {
            self.more_may_be_due.notify_one();
        }
    }

    /// Ends what nobody has woken in time.
    pub async fn end_neglected(&self, now: Moment) -> Result<(), StoreError> {
        for subject in due::neglected(&self.host.store, now).await? {
            self.host.handle_timed(&Tick { at: now, ..self.tick(subject) }).await?;
        }
        Ok(())
    }

    /// Starts the subject's task, and says whether it had none.
    fn look_after(self: &Arc<Self>, subject: Subject, inbox: Arc<Inbox<C>>) -> bool {
        let is_new = inbox.claim_task();
        if is_new {
            self.tasks.spawn(Task::new(self.clone(), subject, inbox).run());
        }
        is_new
    }

    fn inbox(&self, subject: Subject) -> Arc<Inbox<C>> {
        self.subjects.lock().entry(subject).or_default().clone()
    }

    /// Forgets a subject that has neither a task nor a press under way, but for the caller's.
    fn release(&self, subject: Subject, inbox: &Arc<Inbox<C>>) {
        let mut subjects = self.subjects.lock();
        if Arc::strong_count(inbox) == 2 {
            subjects.remove(&subject);
        }
    }

    /// One that only asks how things stand.
    fn tick(&self, subject: Subject) -> Tick {
        let at = self.chat.now();
        let keeper = Keeper { id: self.id, started_at: at.minus(self.started.elapsed()) };
        Tick {
            subject,
            at,
            keeper,
            entropy: self.host.entropy,
            waited_for: None,
            is_paused: true,
            follows_a_failure: false,
        }
    }
}

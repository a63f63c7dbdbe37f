//! Keeps the time of whatever goes on by itself. Each subject has a task, which sleeps until it is
//! due or a player is heard from. The daily posts, which are many and slow, share one.

mod posts;
mod task;
mod uptime;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use task::Task;
use tokio::sync::{Notify, RwLock};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::Api;
use super::gateway::ShardInfo;
use super::live_message::Handle;
use crate::bot::host::{Host, StoreError};
use crate::kit::timed::{Keeper, Subject, Tick};
use crate::kit::view::Audience;
use crate::kit::{ChatKind, Moment, NotServed, Request};

/// A token lasts fifteen minutes, so a press is asked for a new one well before.
const RENEW_TOKEN_AFTER: Duration = Duration::from_mins(12);

pub struct Scheduler {
    api: Arc<Api>,
    host: Arc<Host>,
    stopping: CancellationToken,
    /// The interactions under way are among them, so that a stop waits for both.
    pub tasks: TaskTracker,
    id: u64,
    started: Instant,
    subjects: Mutex<HashMap<Subject, Arc<Inbox>>>,
    pub posts_may_be_due: Notify,
    uptime: Mutex<uptime::Noted>,
}

/// Who asked, which says where and how a subject is shown.
pub type Origin = (Request, Audience);

/// What a subject's task is told.
#[derive(Default)]
struct Inbox {
    news: Mutex<News>,
    heard: Notify,
    /// Presses share it and a step takes it alone, so those that came before the step count before it.
    turn: RwLock<()>,
}

#[derive(Default)]
struct News {
    /// That of the latest token.
    origin: Option<Origin>,
    handles: Vec<Handle>,
    /// When the task's token was made, if it has one.
    token_from: Option<Instant>,
    /// A press is under way that will lend its token.
    is_borrowing: bool,
    has_task: bool,
    /// Players could not answer for a while, so they are owed a full count.
    was_interrupted: bool,
    is_offline: bool,
}

/// A press that is under way.
pub struct Visit<'a> {
    scheduler: &'a Scheduler,
    subject: Subject,
    inbox: Arc<Inbox>,
    pub lends_token: bool,
}

impl Scheduler {
    pub fn new(api: Arc<Api>, host: Arc<Host>, stopping: CancellationToken) -> Self {
        let (id, started) = (RandomState::new().hash_one(std::process::id()), Instant::now());
        let (tasks, subjects, posts_may_be_due, uptime) = Default::default();
        Self { api, host, stopping, tasks, id, started, subjects, posts_may_be_due, uptime }
    }

    /// `may_lend` is whether the press's token could write to the channel.
    pub fn visit(&self, subject: Subject, may_lend: bool) -> Visit<'_> {
        let inbox = self.subjects.lock().entry(subject).or_default().clone();
        let lends_token = {
            let mut news = inbox.news.lock();
            let is_wanted = news.token_from.is_none_or(|from| from.elapsed() > RENEW_TOKEN_AFTER);
            may_lend && is_wanted && !std::mem::replace(&mut news.is_borrowing, true)
        };
        Visit { scheduler: self, subject, inbox, lends_token }
    }

    /// Gives a subject's task a message to write, and starts the task if there is none.
    pub fn hand_over(self: &Arc<Self>, subject: Subject, handle: Handle, origin: Origin) {
        let mut subjects = self.subjects.lock();
        let inbox = subjects.entry(subject).or_default();
        let mut news = inbox.news.lock();
        news.token_from = Some(handle.posted.webhook.received);
        news.handles.push(handle);
        news.origin = Some(origin);
        if !std::mem::replace(&mut news.has_task, true) {
            self.tasks.spawn(Task::new(self.clone(), subject, inbox.clone()).run());
        }
        inbox.heard.notify_one();
    }

    /// Something about a subject may have changed.
    pub fn nudge(&self, subject: Subject) {
        self.subjects.lock().get(&subject).inspect(|inbox| inbox.heard.notify_one());
    }

    /// Nobody on a shard that is down can answer.
    pub fn set_online(&self, shard: ShardInfo, is_online: bool) {
        for inbox in self.subjects.lock().values() {
            let mut news = inbox.news.lock();
            let request = news.origin.as_ref().map(|(request, _)| request);
            let server =
                request.filter(|it| it.chat == ChatKind::Server).map_or(0, |it| it.place.0);
            if (server >> 22) % u64::from(shard.total) == u64::from(shard.id.0) {
                (news.is_offline, news.was_interrupted) = (!is_online, true);
                inbox.heard.notify_one();
            }
        }
    }

    /// Ends what nobody has woken in time.
    pub async fn end_neglected(&self, now: Moment) -> Result<(), StoreError> {
        for subject in crate::features::due::neglected(&self.host.store, now).await? {
            self.host.handle_timed(&Tick { at: now, ..self.tick(subject) }).await?;
        }
        Ok(())
    }

    fn tick(&self, subject: Subject) -> Tick {
        let at = self.api.clock.now();
        let keeper = Keeper { id: self.id, started_at: self.started_at(at) };
        Tick { subject, at, keeper, waited_for: None, follows_a_failure: false }
    }

    fn started_at(&self, now: Moment) -> Moment {
        Moment(now.0.saturating_sub(self.started.elapsed().as_millis() as u64))
    }

    /// Forgets a subject that has neither a task nor a press under way, but for the caller's.
    fn release(&self, subject: Subject, inbox: &Arc<Inbox>) {
        let mut subjects = self.subjects.lock();
        if Arc::strong_count(inbox) == 2 {
            subjects.remove(&subject);
        }
    }
}

impl Visit<'_> {
    /// Decides the press, while the subject's next step waits.
    pub async fn during<T>(
        &self,
        deciding: impl Future<Output = Result<T, NotServed>>,
    ) -> Result<T, NotServed> {
        let _turn = self.inbox.turn.read().await;
        let decided = deciding.await;
        self.report(decided.as_ref().err().copied());
        decided
    }

    pub fn report(&self, failure: Option<NotServed>) {
        let is_lost = !matches!(failure, None | Some(NotServed::Repeated | NotServed::Flooding));
        self.inbox.news.lock().was_interrupted |= is_lost;
        self.inbox.heard.notify_one();
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.inbox.news.lock().is_borrowing &= !self.lends_token;
        self.scheduler.release(self.subject, &self.inbox);
    }
}

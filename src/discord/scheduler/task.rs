//! One subject's time: ask how it stands, show that, wait, and ask for its next step.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{Inbox, Origin, Scheduler};
use crate::discord::live_message::{LiveMessage, NotShown};
use crate::kit::Moment;
use crate::kit::timed::{Live, Progress, Subject, Tick, Wait};
use crate::kit::view::live::{self, Next};

/// Discord allows a token about five calls in two seconds.
const BETWEEN_EDITS: Duration = Duration::from_secs(1);
/// An edit this close to a step could hold the step up.
const QUIET_BEFORE_A_STEP: Duration = Duration::from_millis(600);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// Of the last frame, which nobody is left to ask for again.
const MOST_FAILURES_AT_THE_END: u32 = 6;

pub struct Task {
    scheduler: Arc<Scheduler>,
    subject: Subject,
    inbox: Arc<Inbox>,
    message: LiveMessage,
    count: Option<Count>,
    /// In a row.
    failures: u32,
}

/// The wait for a step. It runs only while players can see and answer what it follows.
#[derive(Clone, Copy)]
struct Count {
    revision: u64,
    ends: Instant,
    /// What the players were told, which no later edit changes.
    announced: Moment,
}

/// When to look again: at the latest, and at the earliest if there is news.
struct Pause {
    until: Instant,
    at_least_until: Instant,
}

impl Task {
    pub(super) fn new(scheduler: Arc<Scheduler>, subject: Subject, inbox: Arc<Inbox>) -> Self {
        let (message, count, failures) = Default::default();
        Self { scheduler, subject, inbox, message, count, failures }
    }

    pub async fn run(mut self) {
        loop {
            // After a stop there is one more frame, which says that it is paused.
            let is_last = self.scheduler.stopping.is_cancelled();
            let Some(pause) = Box::pin(self.look()).await.filter(|_| !is_last) else { break };
            let news = async {
                self.inbox.heard.notified().await;
                sleep_until(pause.at_least_until).await;
                if self.count.is_some_and(|count| Instant::now() + QUIET_BEFORE_A_STEP > count.ends)
                {
                    sleep_until(pause.until).await;
                }
            };
            tokio::select! {
                () = sleep_until(pause.until) => {}
                () = news => {}
                () = self.scheduler.stopping.cancelled() => {}
            }
        }
        let mut news = self.inbox.news.lock();
        (news.has_task, news.token_from) = (false, None);
        drop(news);
        self.scheduler.release(self.subject, &self.inbox);
    }

    /// `None` once there is no more to do.
    async fn look(&mut self) -> Option<Pause> {
        let is_due = self.count.is_some_and(|count| count.ends <= Instant::now());
        let turn = if is_due { Some(self.inbox.turn.write().await) } else { None };
        let (is_paused, follows_a_failure) = {
            let mut news = self.inbox.news.lock();
            news.handles.drain(..).for_each(|handle| self.message.take_up(handle));
            let is_paused = news.is_offline || self.scheduler.stopping.is_cancelled();
            (is_paused, std::mem::take(&mut news.was_interrupted))
        };
        self.count.take_if(|_| is_paused || follows_a_failure);
        let waited_for = self.count.filter(|_| is_due).map(|count| count.revision);
        let tick = Tick { waited_for, follows_a_failure, ..self.scheduler.tick(self.subject) };
        let progress = self.scheduler.host.handle_timed(&tick).await;
        drop(turn);
        match progress {
            Ok(Progress { shows: Some(live), wait }) => self.show(&live, wait, is_paused).await,
            Ok(Progress { shows: None, wait }) => {
                self.count = None;
                wait.map(|wait| Pause::of(wait.length, BETWEEN_EDITS))
            }
            Err(error) => {
                tracing::warn!("a game has to wait for the database: {error}");
                self.inbox.news.lock().was_interrupted = true;
                Some(self.fail(Duration::ZERO))
            }
        }
    }

    async fn show(&mut self, live: &Live, wait: Option<Wait>, is_paused: bool) -> Option<Pause> {
        let Scheduler { api, host, .. } = &*self.scheduler;
        self.count.take_if(|count| Some(count.revision) != wait.map(|wait| wait.revision));
        let length = wait.map_or(Duration::ZERO, |wait| wait.length);
        let announced =
            self.count.map_or_else(|| api.clock.now().plus(length), |count| count.announced);
        let under_settings = |(request, to): &Origin| to.clone().under(host.settings(request));
        let to = self.inbox.news.lock().origin.as_ref().map(under_settings)?;
        let frame =
            live::frame(&to, live, if is_paused { Next::Paused } else { Next::At(announced) });
        match self.message.show(api, &frame).await {
            Ok(()) => self.failures = 0,
            Err(_) if wait.is_none() && self.failures >= MOST_FAILURES_AT_THE_END => return None,
            Err(NotShown::ForNow(at_least)) => return Some(self.fail(at_least)),
            Err(NotShown::NoMessage) => {
                let mut news = self.inbox.news.lock();
                news.token_from = news.token_from.filter(|_| !news.handles.is_empty());
                self.count = None;
                return wait.map(|_| Pause::of(LONGEST_PAUSE, Duration::ZERO));
            }
        }
        if let Some(Wait { revision, .. }) = wait.filter(|_| !is_paused) {
            self.count.get_or_insert(Count { revision, ends: Instant::now() + length, announced });
        }
        self.message.tidy(api, &frame).await;
        let pause = Pause::of(LONGEST_PAUSE, BETWEEN_EDITS);
        wait.map(|_| Pause { until: self.count.map_or(pause.until, |count| count.ends), ..pause })
    }

    /// The count begins anew once all is well again.
    fn fail(&mut self, at_least: Duration) -> Pause {
        self.count = None;
        let backoff = LONGEST_PAUSE.min(BETWEEN_EDITS * (1 << self.failures.min(5)));
        self.failures += 1;
        Pause::of(backoff.max(at_least), BETWEEN_EDITS.max(at_least))
    }
}

impl Pause {
    fn of(length: Duration, at_least: Duration) -> Self {
        Self { until: Instant::now() + length, at_least_until: Instant::now() + at_least }
    }
}

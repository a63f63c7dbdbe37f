//! One subject's loop: ask what it should show, show that, note what came of it, and wait.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::inbox::{Inbox, News};
use super::live_message::LiveMessage;
use super::pulse::Pulse;
use super::{Handle, Origin, Reconciler};
use crate::bot::host::StoreError;
use crate::bot::{Chat, Line};
use crate::features::subjects::{Live, Subject};
use crate::kit::timed::{NotShown, Progress, Report, Tick, Wait};
use crate::kit::view::Audience;
use crate::kit::view::live::{Frame, Next};
use crate::kit::{ChatKind, Moment, Place};

/// A request allows about five calls in two seconds.
const BETWEEN_EDITS: Duration = Duration::from_secs(1);
/// An edit this close to a step could hold the step up.
const QUIET_BEFORE_A_STEP: Duration = Duration::from_millis(600);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const READ_LINE_EVERY: Duration = Duration::from_millis(500);
/// A line that is asked for a sign of life gives one within this.
const PROBE_TAKES: Duration = Duration::from_millis(2500);
/// A request has been answered by then, or never will be.
const ANSWERED_WITHIN: Duration = Duration::from_secs(3);

pub struct Task<C: Chat> {
    reconciler: Arc<Reconciler<C>>,
    subject: Subject,
    inbox: Arc<Inbox<C>>,
    pulse: Arc<Pulse>,
    origin: Option<Origin>,
    /// Those that the board's writer has yet to be given.
    handles: Vec<Handle<C::Message>>,
    message: LiveMessage<C>,
    /// What was last shown with a count, to say of it that it is paused.
    counting_for: Option<Live>,
    count: Option<Count>,
    /// What the chat has just refused, for whoever asked for it.
    refused: Option<(Live, NotShown)>,
    /// The line was asked for a sign of life then, and has given none.
    silent_since: Option<Instant>,
    /// Whether a press or a step could not be stored.
    was_interrupted: bool,
    /// In a row.
    failures: u32,
}

/// The wait for a step. It runs only while players can see and answer what it follows.
#[derive(Clone, Copy)]
struct Count {
    revision: u64,
    began: Instant,
    ends: Instant,
    /// What the players were told, which no later edit changes.
    announced: Moment,
}

/// When to look again: at the latest, and at the earliest if there is news.
struct Pause {
    until: Instant,
    at_least_until: Instant,
}

impl<C: Chat> Task<C> {
    pub(super) fn new(
        reconciler: Arc<Reconciler<C>>,
        subject: Subject,
        inbox: Arc<Inbox<C>>,
    ) -> Self {
        Self {
            reconciler,
            subject,
            inbox,
            pulse: Pulse::new().into(),
            origin: None,
            handles: Vec::new(),
            message: LiveMessage::new(),
            counting_for: None,
            count: None,
            refused: None,
            silent_since: None,
            was_interrupted: false,
            failures: 0,
        }
    }

    pub async fn run(mut self) {
        let pulse = self.pulse.clone();
        tokio::select! {
            biased;
            () = self.look_until_done() => self.reconciler.release(self.subject, &self.inbox),
            never = pulse.keep_beating() => match never {},
        }
    }

    async fn look_until_done(&mut self) {
        loop {
            // After a stop there is one more look, which says that it is paused.
            let is_last = self.reconciler.stopping.is_cancelled();
            let pause = match Box::pin(self.look()).await {
                Ok(pause) => pause,
                Err(error) => Box::pin(self.wait_for_the_database(&error)).await,
            };
            self.inbox.note_board(self.message.current.as_ref(), self.failures > 0);
            match pause {
                _ if is_last => break,
                Some(pause) => self.wait(pause).await,
                None if self.inbox.end_task() => break,
                None => self.message = LiveMessage::new(),
            }
        }
    }

    /// `None` once there is no more to do.
    async fn look(&mut self) -> Result<Option<Pause>, StoreError> {
        let (reconciler, inbox) = (self.reconciler.clone(), self.inbox.clone());
        let is_due = self.count.is_some_and(|count| count.ends <= Instant::now());
        if is_due && !self.could_be_answered().await? {
            self.count = None;
        }
        let turn = if is_due { Some(inbox.turn.write().await) } else { None };
        self.read_news();
        let (is_paused, follows_a_failure) =
            (self.is_paused(), std::mem::take(&mut self.was_interrupted));
        let up_since = self.line().up_since.max(Some(self.pulse.steady_since()));
        self.count.take_if(|count| is_paused || follows_a_failure || up_since > Some(count.began));
        let waited_for = self.count.filter(|_| is_due).map(|count| count.revision);
        let tick =
            Tick { waited_for, is_paused, follows_a_failure, ..reconciler.tick(self.subject) };
        let Progress { shows, wait } = reconciler.host.handle_timed(&tick).await?;
        drop(turn);

        let handles = std::mem::take(&mut self.handles);
        self.count
            .take_if(|count| shows.is_none() || Some(count.revision) != wait.map(|it| it.revision));
        self.counting_for = None;
        match (shows, wait) {
            (Some(live), _) => {
                handles.into_iter().for_each(|handle| self.message.take_up(handle));
                return self.show(live, wait, is_paused).await;
            }
            (None, Some(_)) => self.message.follow(handles),
            (None, None) if self.refused.is_some() => {
                handles.into_iter().for_each(|handle| self.message.take_up(handle));
                self.explain().await;
            }
            // What was pressed while the subject went on may be its last message.
            (None, None) => {}
        }
        Ok(wait.map(|wait| Pause::of(wait.length, BETWEEN_EDITS)))
    }

    /// Whether the count that has just ended was one that players could see and answer.
    async fn could_be_answered(&mut self) -> Result<bool, StoreError> {
        let unheard = self
            .count
            .filter(|it| it.ends - it.began >= PROBE_TAKES && self.line().heard_at < it.began);
        self.silent_since = unheard.map(|count| count.began);
        let is_found = !self.is_paused() && self.message.is_found(&self.reconciler.chat).await;
        // Another process may have taken over meanwhile, and its board must not be written back to this one.
        let Progress { shows, wait } =
            self.reconciler.host.handle_timed(&self.reconciler.tick(self.subject)).await?;
        let is_current =
            shows.is_some() && wait.map(|it| it.revision) == self.count.map(|it| it.revision);
        Ok(is_current
            && !self.is_paused()
            && (is_found || self.message.write_again(&self.reconciler.chat).await))
    }

    async fn show(
        &mut self,
        live: Live,
        wait: Option<Wait>,
        is_paused: bool,
    ) -> Result<Option<Pause>, StoreError> {
        let reconciler = self.reconciler.clone();
        let Reconciler { chat, host, .. } = &*reconciler;
        let length = wait.map_or(Duration::ZERO, |wait| wait.length);
        let announced = self.count.map_or_else(|| chat.now().plus(length), |count| count.announced);
        let next = if is_paused { Next::Paused } else { Next::At(announced) };
        let Some(frame) = live.frame(self.audience().as_ref(), chat.assets(), next) else {
            return Ok(None);
        };
        let fate = match &frame {
            Frame::Board { board, may_post_anew } => {
                self.message.show(chat, board, *may_post_anew).await
            }
            Frame::Unasked(address, screen) => chat.write_unasked(address, screen).await,
        };
        if let Some(Wait { revision, .. }) =
            wait.filter(|_| fate.is_ok() && !is_paused && self.count.is_none())
        {
            let began = Instant::now();
            self.count = Some(Count { revision, began, ends: began + length, announced });
            chat.probe_line(self.server());
        }
        let looks_again = host.handle_timed(&Report { live: &live, at: chat.now(), fate }).await;
        let Frame::Board { board, .. } = frame else {
            tracing::debug!("unasked message done");
            self.refused =
                fate.err().filter(|why| matches!(why, NotShown::Refused(_))).map(|why| (live, why));
            // It may have been found due before the request that made it so was answered.
            if self.refused.is_some() && self.message.beside.is_none() {
                return looks_again.map(|_| Some(Pause::of(ANSWERED_WITHIN, Duration::ZERO)));
            }
            self.explain().await;
            return Ok(looks_again?.then(|| Pause::of(Duration::ZERO, Duration::ZERO)));
        };
        self.counting_for = wait.map(|_| live);
        if fate.is_ok() {
            self.failures = 0;
            self.message.tidy(chat, &board).await;
        }
        looks_again?;
        if std::mem::take(&mut self.message.had_a_gap) && self.count.take().is_some() {
            return Ok(Some(Pause::of(BETWEEN_EDITS, BETWEEN_EDITS)));
        }
        let pause = Pause::of(LONGEST_PAUSE, BETWEEN_EDITS);
        Ok(match fate {
            Ok(_) => {
                wait.map(|_| Pause { until: self.count.map_or(pause.until, |it| it.ends), ..pause })
            }
            Err(NotShown::NotYet(at_least)) => Some(self.fail(at_least)),
            Err(NotShown::Unknown) => Some(self.fail(Duration::ZERO)),
            // It has no message, and waits for a press to bring one.
            Err(_) => {
                wait.map(|_| Pause { at_least_until: Instant::now(), ..self.fail(Duration::ZERO) })
            }
        })
    }

    /// Tells whoever asked for it why it was not shown.
    async fn explain(&mut self) {
        if let Some((live, why)) = self.refused.take()
            && let Some(screen) = self.audience().and_then(|to| live.explain(&to, why))
            && let Some(beside) = self.message.beside.take()
        {
            let _ = self.reconciler.chat.post_beside(&beside.message, &screen).await;
        }
    }

    async fn wait_for_the_database(&mut self, error: &StoreError) -> Option<Pause> {
        tracing::warn!("what goes on by itself has to wait for the database: {error}");
        self.reconciler.database_has_failed.store(true, Ordering::Relaxed);
        self.was_interrupted = true;
        let (chat, to) = (&*self.reconciler.chat, self.audience());
        let paused = self
            .counting_for
            .as_ref()
            .and_then(|it| it.frame(to.as_ref(), chat.assets(), Next::Paused));
        if let Some(Frame::Board { board, .. }) = paused {
            let _ = self.message.show(chat, &board, false).await;
        }
        // What nobody asked for is found again.
        to.map(|_| self.fail(Duration::ZERO))
    }

    async fn wait(&mut self, Pause { mut until, at_least_until }: Pause) {
        let was_paused = self.is_paused();
        while Instant::now() < until {
            let read_line_at = until.min(Instant::now() + READ_LINE_EVERY);
            let has_news = tokio::select! {
                biased;
                () = self.reconciler.stopping.cancelled() => return,
                () = self.inbox.heard.notified() => true,
                () = sleep_until(read_line_at) => false,
            };
            if self.silent_since.is_some() {
                self.reconciler.chat.probe_line(self.server());
            }
            let soonest = at_least_until.max(Instant::now());
            let is_near_a_step =
                self.count.is_some_and(|it| soonest + QUIET_BEFORE_A_STEP > it.ends);
            if (has_news || self.is_paused() != was_paused) && !is_near_a_step {
                until = until.min(soonest);
            }
        }
    }

    /// The count begins anew once all is well again.
    fn fail(&mut self, at_least: Duration) -> Pause {
        self.count = None;
        let backoff = LONGEST_PAUSE.min(BETWEEN_EDITS * (1 << self.failures.min(5)));
        self.failures += 1;
        Pause::of(backoff.max(at_least), BETWEEN_EDITS.max(at_least))
    }

    fn read_news(&mut self) {
        let News { handles, origin, was_interrupted } = self.inbox.take_news();
        self.handles.extend(handles);
        self.origin = origin.or(self.origin.take());
        self.was_interrupted |= was_interrupted;
    }

    fn is_paused(&self) -> bool {
        let Line { up_since, heard_at } = self.line();
        up_since.is_none()
            || Some(heard_at) < self.silent_since
            || self.reconciler.stopping.is_cancelled()
    }

    fn line(&self) -> Line {
        self.reconciler.chat.line(self.server())
    }

    fn server(&self) -> Option<Place> {
        let (request, _) = self.origin.as_ref()?;
        (request.chat == ChatKind::Server).then_some(request.place)
    }

    fn audience(&self) -> Option<Audience> {
        let (request, to) = self.origin.as_ref()?;
        Some(to.clone().under(self.reconciler.host.settings(request)))
    }
}

impl Pause {
    fn of(length: Duration, at_least: Duration) -> Self {
        Self { until: Instant::now() + length, at_least_until: Instant::now() + at_least }
    }
}

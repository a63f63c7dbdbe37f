//! How presses reach a subject's task.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, RwLock};
use tokio::time::Instant;

use super::{Handle, Origin, Reconciler};
use crate::bot::Chat;
use crate::features::subjects::Subject;
use crate::kit::{Manner, NotServed, Request};

/// A message can be changed for fifteen minutes, so a press is asked for a new hold on it before.
const RENEW_AFTER: Duration = Duration::from_mins(12);
/// How long presses on a board may still arrive once it has lost its buttons.
const LATE_PRESSES: Duration = Duration::from_secs(5);

pub struct Inbox<C: Chat> {
    state: Mutex<State<C::Message>>,
    pub heard: Notify,
    /// Presses share it and a step takes it alone, so those that came before the step count before it.
    pub turn: RwLock<()>,
}

struct State<M> {
    news: News<M>,
    wants: Wants,
    has_task: bool,
}

/// What has happened since the task last looked.
pub struct News<M> {
    pub handles: Vec<Handle<M>>,
    /// That of the latest handle.
    pub origin: Option<Origin>,
    /// A press was lost, so players are owed a full count.
    pub was_interrupted: bool,
}

/// Which presses the task wants the message of.
#[derive(Default)]
struct Wants {
    /// Since when it has been able to write its board.
    holds_since: Option<Instant>,
    board: Option<u64>,
    /// Those that it has just been given, or has just replaced. Any other may be stale.
    recent: Vec<(u64, Instant)>,
    /// A press is under way that will lend its message.
    is_borrowing: bool,
}

impl Wants {
    fn may_be_stale(&self, pressed: u64) -> bool {
        let is_recent =
            |&(id, since): &(u64, Instant)| id == pressed && since.elapsed() < LATE_PRESSES;
        self.board.is_some_and(|board| board != pressed) && !self.recent.iter().any(is_recent)
    }
}

impl<M> Default for News<M> {
    fn default() -> Self {
        Self { handles: Vec::new(), origin: None, was_interrupted: false }
    }
}

impl<C: Chat> Default for Inbox<C> {
    fn default() -> Self {
        let state = State { news: News::default(), wants: Wants::default(), has_task: false };
        Self { state: state.into(), heard: Notify::new(), turn: RwLock::default() }
    }
}

impl<C: Chat> Inbox<C> {
    pub fn give(&self, handle: Handle<C::Message>, origin: Origin) {
        let State { news, wants, .. } = &mut *self.state.lock();
        wants.recent.extend(handle.id.zip(Some(Instant::now())));
        wants.holds_since = handle.part().map(|_| handle.received).or(wants.holds_since);
        news.handles.push(handle);
        news.origin = Some(origin);
        self.heard.notify_one();
    }

    pub fn take_news(&self) -> News<C::Message> {
        std::mem::take(&mut self.state.lock().news)
    }

    /// Says which board the task has. While writing it fails, the hold on it may be no good.
    pub fn note_board(&self, board: Option<&Handle<C::Message>>, is_failing: bool) {
        let State { news, wants, .. } = &mut *self.state.lock();
        if news.handles.is_empty() {
            wants.holds_since = board.filter(|_| !is_failing).map(|it| it.received);
        }
        let id = board.and_then(|it| it.id);
        let replaced = std::mem::replace(&mut wants.board, id).filter(|&old| Some(old) != id);
        wants.recent.retain(|(_, since)| since.elapsed() < LATE_PRESSES);
        wants.recent.extend(replaced.zip(Some(Instant::now())));
    }

    /// `false` if there is a task already.
    pub fn claim_task(&self) -> bool {
        !std::mem::replace(&mut self.state.lock().has_task, true)
    }

    /// `false` if it has just been given more to do.
    pub fn end_task(&self) -> bool {
        let state = &mut *self.state.lock();
        state.has_task = !state.news.handles.is_empty();
        if !state.has_task {
            state.wants = Wants { is_borrowing: state.wants.is_borrowing, ..Wants::default() };
        }
        !state.has_task
    }
}

/// A press that is under way.
pub struct Visit<'a, C: Chat> {
    reconciler: &'a Reconciler<C>,
    subject: Subject,
    inbox: Arc<Inbox<C>>,
    pub lends_its_message: bool,
    changes_subject: bool,
}

impl<C: Chat> Reconciler<C> {
    /// `None` unless the request is a press on something that goes on by itself.
    pub fn visit(&self, request: &Request, pressed: Option<u64>) -> Option<Visit<'_, C>> {
        let Manner { subject, changes_subject, .. } = request.ask.manner();
        let subject = subject?;
        let inbox = self.inbox(subject);
        let lends_its_message = {
            let wants = &mut inbox.state.lock().wants;
            let is_wanted = wants.holds_since.is_none_or(|since| since.elapsed() > RENEW_AFTER)
                || pressed.is_some_and(|id| wants.may_be_stale(id));
            is_wanted
                && !request.replies_private
                && !std::mem::replace(&mut wants.is_borrowing, true)
        };
        Some(Visit { reconciler: self, subject, inbox, lends_its_message, changes_subject })
    }
}

impl<C: Chat> Visit<'_, C> {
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
        self.inbox.state.lock().news.was_interrupted |= is_lost;
        if is_lost || self.changes_subject {
            self.inbox.heard.notify_one();
        }
    }
}

impl<C: Chat> Drop for Visit<'_, C> {
    fn drop(&mut self) {
        self.inbox.state.lock().wants.is_borrowing &= !self.lends_its_message;
        self.reconciler.release(self.subject, &self.inbox);
    }
}

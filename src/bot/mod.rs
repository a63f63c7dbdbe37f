//! The life of one request, from its arrival to its reply, whatever the chat and the feature.

mod admission;
mod chat;
pub mod host;
mod reconciler;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use admission::{Admission, ExportTurn, Verdict};
pub use chat::{Chat, Incoming, Line, Placeholder, Responder};
use futures_util::FutureExt;
use host::{Gate, Host};
use reconciler::{Handle, Origin, Reconciler, Visit};
use tokio::sync::Semaphore;
use tokio::time::{sleep_until, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use crate::features::{self, Outcome};
use crate::kit::settings::Messages;
use crate::kit::timed::NotShown;
use crate::kit::view::live::{Link, Via};
use crate::kit::view::{self, Audience, Language, Reply};
use crate::kit::{NotServed, Readers, Request};

/// For a request a second old, this leaves half a second of the usual three for the call itself.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Charts that are made at once.
const SLOW_REPLIES: usize = 2;
const FINISH_WITHIN: Duration = Duration::from_millis(3200);

pub struct Bot<C: Chat> {
    pub chat: Arc<C>,
    pub host: Arc<Host>,
    pub admission: Admission,
    pub reconciler: Arc<Reconciler<C>>,
    slow_replies: Semaphore,
    stopping: CancellationToken,
}

/// A reply that is ready to be sent.
#[derive(Default)]
struct Prepared<'a> {
    reply: Reply,
    /// For the reconciler, if the reply has a link.
    origin: Option<Box<Origin>>,
    _export_turn: Option<ExportTurn<'a>>,
    /// Someone else has answered, or nobody is waiting.
    unwanted: bool,
    /// What the request is counted as.
    label: &'static str,
}

/// Acknowledges first whatever may be too late, and lets it move only if the chat accepts that. So
/// a command that the player saw fail changes nothing.
struct InTime<'a, R> {
    responder: &'a R,
    may_be_late: bool,
}

impl<R: Responder> Gate for InTime<'_, R> {
    async fn may_commit(&self) -> bool {
        tracing::trace!("about to commit");
        let surely = !self.may_be_late && self.responder.received().elapsed() < DEFER_AFTER;
        surely || self.responder.defer().await.is_ok()
    }
}

impl<C: Chat> Bot<C> {
    pub fn new(chat: Arc<C>, host: Arc<Host>, stopping: CancellationToken) -> Self {
        let reconciler = Reconciler::new(chat.clone(), host.clone(), stopping.clone()).into();
        let (admission, slow_replies) = (Admission::default(), Semaphore::new(SLOW_REPLIES));
        Self { chat, host, admission, reconciler, slow_replies, stopping }
    }

    /// Handles a request in a task of its own, and then says what it counts as.
    pub fn spawn(
        self: &Arc<Self>,
        incoming: Incoming<C::Responder>,
        count: impl FnOnce(&'static str) + Send + 'static,
    ) {
        let (bot, id) = (self.clone(), incoming.id);
        self.reconciler.tasks.spawn(async move {
            let player = incoming.request.as_ref().ok().map(|(request, _)| request.player.id);
            // Boxed, since a task is copied several times on its way to the runtime.
            let serve = |incoming| Box::pin(bot.serve(incoming));
            let outcome = match bot.admission.judge(id, player) {
                Verdict::Serve(_permit) => serve(incoming).await,
                Verdict::Refuse(why, _permit) => serve(bot.turned_away(incoming, why)).await,
                Verdict::Repeat => label(NotServed::Repeated),
                Verdict::Overrun => "dropped",
            };
            count(outcome);
            tracing::debug!(id = id.0, outcome, "interaction done");
        });
    }

    /// Whatever it was pressed on then owes its players a full count.
    fn turned_away(
        &self,
        incoming: Incoming<C::Responder>,
        why: NotServed,
    ) -> Incoming<C::Responder> {
        let asked = incoming.request.as_ref().ok();
        if let Some(visit) = asked.and_then(|(request, _)| self.reconciler.visit(request, None)) {
            visit.report(Some(why));
        }
        Incoming { request: Err(why), ..incoming }
    }

    async fn serve(&self, incoming: Incoming<C::Responder>) -> &'static str {
        let Incoming { language, request, pressed, may_be_late, mut responder, .. } = incoming;
        let asked = request.as_ref().ok().map(|(request, _)| request);
        let visit = asked.and_then(|request| self.reconciler.visit(request, pressed));
        let lends = visit.as_ref().is_some_and(|visit| visit.lends_its_message);
        responder
            .set_placeholder(asked.map_or(Placeholder::Private, |it| self.placeholder(it, lends)));
        let Prepared { reply, origin, _export_turn, unwanted, label } = match request {
            Err(why) => self.not_served(language, why),
            Ok((request, audience)) => {
                let gate = InTime { responder: &responder, may_be_late };
                // A panic leaves nothing half done, since a move is one transaction.
                let work = Box::pin(self.work(&request, audience, &gate, visit.as_ref()));
                let mut work = AssertUnwindSafe(work).catch_unwind();
                let done = match timeout_at(responder.received() + DEFER_AFTER, &mut work).await {
                    Ok(done) => done,
                    Err(_) => tokio::join!(responder.defer(), work).1,
                };
                done.unwrap_or_else(|_| self.panicked(language))
            }
        };
        // A placeholder has to be filled all the same.
        if unwanted && !responder.has_deferred() {
            return label;
        }
        let hand_over = |Link { subject, via }, origin: Box<Origin>| {
            let (message, received) = (responder.message(), responder.received());
            let id = pressed.filter(|_| matches!(via, Via::Pressed(_)));
            self.reconciler.hand_over(subject, Handle { message, id, via, received }, *origin);
        };
        let mut linked = reply.link.zip(origin);
        if let Some((link, origin)) = linked.take_if(|(it, _)| matches!(it.via, Via::Pressed(_)))
            && lends
            && responder.defer().await.is_ok()
        {
            hand_over(link, origin);
        }
        let delivered = Box::pin(responder.deliver(reply, &self.stopping)).await;
        if let Some((link, origin)) = linked {
            let beside = Link { via: Via::Beside, ..link };
            match delivered {
                // If any process has deferred it, a write would land on the pressed message.
                Err(NotShown::Unknown) if pressed.is_some() => hand_over(beside, origin),
                Ok(()) | Err(NotShown::Unknown) => hand_over(link, origin),
                // Its answer is not this one's to write on.
                Err(NotShown::AnsweredByAnother) => hand_over(beside, origin),
                Err(_) => {}
            }
        }
        if delivered.is_ok() { label } else { "undelivered" }
    }

    /// It is chosen before the answer is known. A wrong guess costs two more calls.
    fn placeholder(&self, request: &Request, lends_its_message: bool) -> Placeholder {
        let messages = self.host.settings(request).messages.unwrap_or(request.usual_messages);
        match request.ask.manner().readers {
            Readers::AskerOnANewPage if !lends_its_message => Placeholder::Private,
            _ if request.by_button => Placeholder::None,
            Readers::Everyone => Placeholder::Public,
            Readers::AsTheServerChose if messages != Messages::Private => Placeholder::Public,
            _ => Placeholder::Private,
        }
    }

    async fn work(
        &self,
        request: &Request,
        to: Audience,
        gate: &InTime<'_, C::Responder>,
        visit: Option<&Visit<'_, C>>,
    ) -> Prepared<'_> {
        let (manner, language, mut _export_turn) =
            (request.ask.manner(), to.private_language, None);
        if manner.one_at_a_time {
            match self.admission.export_turn(request.player.id).await {
                Ok(turn) => _export_turn = Some(turn),
                Err(why) => return self.not_served(language, why),
            }
        }
        if manner.counts_days {
            Box::pin(self.reconciler.note_reach(Some(request.at))).await;
        }
        let handled = match visit {
            Some(visit) => Box::pin(visit.during(self.host.handle(request, gate))).await,
            None => self.host.handle(request, gate).await,
        };
        let outcome = match handled {
            Ok(outcome) => outcome,
            // A press that is acknowledged needs no other answer.
            Err(why @ NotServed::Repeated) if request.by_button => {
                return Prepared { reply: Reply::default(), ..self.not_served(language, why) };
            }
            Err(why) => {
                // Another process may have been sent it too, and gets the time to do better.
                if matches!(why, NotServed::Unconfirmed | NotServed::NotStored) {
                    sleep_until(gate.responder.received() + DEFER_AFTER).await;
                }
                return self.not_served(language, why.of(&request.ask));
            }
        };
        let label = match outcome {
            Outcome::Refused(_) => "refused",
            Outcome::DoubleClick => "double_click",
            _ => "served",
        };
        let (to, mut origin) = (to.under(self.host.settings(request)), None);
        let reply = if manner.is_slow {
            let _slot = self.slow_replies.acquire().await;
            let reply = self.chat.make_aside(move || features::reply(&to, &outcome)).await;
            let Some(reply) = reply else { return self.panicked(language) };
            reply
        } else {
            let reply = features::reply(&to, &outcome);
            origin = reply.link.map(|_| (request.clone(), to).into());
            reply
        };
        Prepared { reply, origin, _export_turn, unwanted: false, label }
    }

    fn not_served(&self, language: Language, why: NotServed) -> Prepared<'static> {
        let unwanted = matches!(why, NotServed::Repeated | NotServed::TooLate);
        let reply = view::not_served(language.for_discord().with(self.chat.assets()), why);
        Prepared { reply, unwanted, label: label(why), ..Prepared::default() }
    }

    fn panicked(&self, language: Language) -> Prepared<'static> {
        Prepared { label: "panicked", ..self.not_served(language, NotServed::Unconfirmed) }
    }

    /// Waits for the requests under way.
    pub async fn finish(&self) {
        let under_way = &self.reconciler.tasks;
        under_way.close();
        if timeout(FINISH_WITHIN, under_way.wait()).await.is_err() {
            let unsent = under_way.len();
            tracing::warn!("stopping with {unsent} replies unsent; their moves are safe");
        }
    }
}

fn label(why: NotServed) -> &'static str {
    match why {
        NotServed::Flooding => "flooding",
        NotServed::Busy | NotServed::StillExporting => "busy",
        NotServed::NotStored | NotServed::Unconfirmed | NotServed::PartlyForgotten => {
            "database_error"
        }
        NotServed::Unreadable => "unreadable",
        NotServed::UnknownButton | NotServed::UnknownCommand | NotServed::BadLuckyWord => "refused",
        NotServed::Repeated => "repeated",
        NotServed::TooLate => "dropped",
    }
}

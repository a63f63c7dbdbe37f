//! The life of one interaction, from the gateway to its reply.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Semaphore;
use tokio::time::{sleep, sleep_until, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use super::clock::time_of;
use super::incoming::{self, Incoming};
use super::live_message::Handle;
use super::posters::Posters;
use super::responder::Responder;
use super::scheduler::{Origin, Scheduler, Visit};
use super::{ASSETS, Api, ApiError, code};
use crate::bot::admission::{Admission, ExportTurn, Verdict};
use crate::bot::host::{Gate, Host, StoreError};
use crate::features::{self, Outcome};
use crate::kit::settings::Messages;
use crate::kit::view::live::Link;
use crate::kit::view::{self, Audience, Language, Pressable, Reply};
use crate::kit::{NotServed, Readers, Request};

/// For an interaction a second old, this leaves half a second of Discord's three for the call itself.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long another process that has made a move gets to show it.
const WAIT_FOR_OTHER_PROCESS: Duration = Duration::from_secs(3);
/// Charts that are made at once.
const HEAVY_JOBS: usize = 2;
const FINISH_WITHIN: Duration = Duration::from_millis(3200);

/// A reply that is ready to be sent.
#[derive(Default)]
struct Prepared<'a> {
    reply: Reply,
    /// What the reply was made from, if this process has stored it.
    stored: Option<(Audience, Outcome)>,
    /// For the scheduler, if the reply has a link.
    origin: Option<Box<Origin>>,
    _export_turn: Option<ExportTurn<'a>>,
    /// Someone else has answered, or nobody is waiting.
    unwanted: bool,
    /// What the interaction is counted as.
    label: &'static str,
}

pub struct Bot {
    pub api: Arc<Api>,
    pub host: Arc<Host>,
    usual_messages: Messages,
    pub admission: Admission,
    pub scheduler: Arc<Scheduler>,
    pub posters: Posters,
    heavy_jobs: Semaphore,
    stopping: CancellationToken,
}

/// Acknowledges first whatever may be too late, and lets it move only if Discord accepts that. So
/// a command that the player saw fail changes nothing.
struct InTime<'a> {
    responder: &'a Responder<'a>,
    doubtful: bool,
    passed: AtomicBool,
}

impl Gate for InTime<'_> {
    async fn may_commit(&self) -> bool {
        tracing::trace!("about to commit");
        let surely = !self.doubtful && self.responder.received().elapsed() < DEFER_AFTER;
        let passes = surely || self.responder.defer().await.is_ok();
        self.passed.store(passes, Ordering::Relaxed);
        passes
    }
}

impl Bot {
    pub fn new(api: Api, host: Arc<Host>, usual: Messages, stopping: CancellationToken) -> Self {
        let (api, heavy_jobs) = (Arc::new(api), Semaphore::new(HEAVY_JOBS));
        let scheduler = Scheduler::new(api.clone(), host.clone(), stopping.clone()).into();
        let (admission, posters) = Default::default();
        Self {
            api,
            host,
            usual_messages: usual,
            admission,
            scheduler,
            posters,
            heavy_jobs,
            stopping,
        }
    }

    /// Handles an interaction in a task of its own.
    pub fn spawn(self: &Arc<Self>, payload: &str, replayed: bool) {
        if let Some(incoming) = incoming::read(payload, self.usual_messages) {
            self.scheduler.tasks.spawn(self.clone().admit(incoming, replayed));
        }
    }

    async fn admit(self: Arc<Self>, incoming: Incoming, replayed: bool) {
        let id = incoming.ticket.id;
        let player = incoming.request.as_ref().ok().map(|(request, _)| request.player.id);
        let outcome = match self.admission.judge(id, player) {
            Verdict::Serve(_permit) => self.serve(incoming, replayed).await,
            Verdict::Refuse(why, _permit) => {
                self.serve(Incoming { request: Err(why), ..incoming }, replayed).await
            }
            Verdict::Repeat => label(NotServed::Repeated),
            Verdict::Overrun => "dropped",
        };
        self.api.metrics.count_interaction(outcome);
        tracing::debug!(id = id.0, outcome, "interaction done");
    }

    async fn serve(&self, Incoming { ticket, request }: Incoming, replayed: bool) -> &'static str {
        let (id, language) = (ticket.id, ticket.language);
        let private =
            request.as_ref().ok().is_none_or(|(request, _)| self.expects_private(request));
        let may_lend = request.as_ref().is_ok_and(|(request, _)| !request.replies_private);
        let subject = ticket.pressed.and_then(|press| press.ask().manner().subject);
        let visit = subject.map(|subject| self.scheduler.visit(subject, may_lend));
        let mut responder = Responder::new(&self.api, &self.posters, ticket, private);
        responder.lends_token = visit.as_ref().is_some_and(|visit| visit.lends_token);
        let Prepared { reply, stored, origin, _export_turn, unwanted, label } = match request {
            Err(why) => {
                visit.as_ref().inspect(|visit| visit.report(Some(why)));
                not_served(language, why)
            }
            Ok((request, audience)) => {
                let doubtful = !self.api.clock.hear(request.at) || replayed;
                let gate = InTime { responder: &responder, doubtful, passed: false.into() };
                // A panic leaves nothing half done, since a move is one transaction.
                let work = AssertUnwindSafe(self.work(&request, audience, &gate, visit.as_ref()))
                    .catch_unwind();
                let mut work =
                    Box::pin(async { work.await.unwrap_or_else(|_| panicked(language)) });
                match timeout_at(responder.received() + DEFER_AFTER, &mut work).await {
                    Ok(done) => done,
                    Err(_) => tokio::join!(responder.defer(), work).1,
                }
            }
        };
        // A placeholder has to be filled all the same.
        if unwanted && !responder.has_deferred() {
            return label;
        }
        let mut linked = reply.link.zip(origin);
        if let Some(lent) = linked.take_if(|(link, _)| responder.lends_token && !link.is_posted) {
            self.hand_over(lent, &responder.defer().await, &responder);
        }
        let mut delivered = Box::pin(responder.deliver(reply, &self.stopping)).await;
        // Another process on this shard answered first, but only this one knows the move.
        if let (Err(error), Some((to, outcome))) = (&delivered, stored)
            && error.has_code(code::ALREADY_ACKNOWLEDGED)
            && self.host.upkeep().take_over(id).await != Err(StoreError::Conflict)
        {
            responder.take_over();
            delivered =
                Box::pin(responder.deliver(features::reply(&to, &outcome), &self.stopping)).await;
        }
        match linked {
            Some(posted) if posted.0.is_posted => self.hand_over(posted, &delivered, &responder),
            Some((link, _)) => self.scheduler.nudge(link.subject),
            None => {}
        }
        if let Some(&took) = responder.answered_after.get() {
            self.api.metrics.time_answer(took);
            self.api.clock.confirm(time_of(id), responder.received());
        }
        let Err(failure) = delivered else { return label };
        tracing::warn!(id = id.0, "a reply was not delivered: {failure}");
        "undelivered"
    }

    /// Lets the scheduler write to an interaction's message, unless it surely was never answered.
    fn hand_over(
        &self,
        (link, origin): (Link, Box<Origin>),
        answered: &Result<(), ApiError>,
        responder: &Responder,
    ) {
        // Whichever process posted the message, the token reaches it.
        let may_exist = |it: &ApiError| {
            matches!(it, ApiError::Lost(_))
                || (link.is_posted && it.has_code(code::ALREADY_ACKNOWLEDGED))
        };
        if answered.as_ref().err().is_none_or(may_exist) {
            let (posted, part, is_new) = (responder.message(), link.part, link.is_posted);
            self.scheduler.hand_over(link.subject, Handle { posted, part, is_new }, *origin);
        }
    }

    /// A placeholder is made before the answer is known. A wrong guess costs two more calls.
    fn expects_private(&self, request: &Request) -> bool {
        let messages = self.host.settings(request).messages.unwrap_or(self.usual_messages);
        let manner = request.ask.manner();
        manner.is_private()
            || (manner.readers, messages) == (Readers::AsTheServerChose, Messages::Private)
    }

    async fn work(
        &self,
        request: &Request,
        to: Audience,
        gate: &InTime<'_>,
        visit: Option<&Visit<'_>>,
    ) -> Prepared<'_> {
        let (language, mut _export_turn) = (to.private_language, None);
        let manner = request.ask.manner();
        if manner.one_at_a_time {
            match self.admission.export_turn(request.player.id).await {
                Ok(turn) => _export_turn = Some(turn),
                Err(why) => return not_served(language, why),
            }
        }
        // Only these tell a streak, and no move should wait for it.
        if manner.counts_days {
            Box::pin(self.scheduler.note_uptime(Some(request.at))).await;
        }
        let handled = match visit {
            Some(visit) => Box::pin(visit.during(self.host.handle(request, gate))).await,
            None => self.host.handle(request, gate).await,
        };
        let outcome = match handled {
            Ok(outcome) => outcome,
            Err(why) => {
                let answer = not_served(language, why.of(&request.ask));
                return self.wait_for_other_process(request, answer, why, gate.responder).await;
            }
        };
        if let Outcome::Server(_) = outcome {
            self.scheduler.posts_may_be_due.notify_one();
        }
        let label = match outcome {
            Outcome::Refused(_) => "refused",
            Outcome::DoubleClick => "double_click",
            _ => "served",
        };
        let mut origin = None;
        let to = to.under(self.host.settings(request));
        let (reply, stored) = if manner.is_slow {
            let _slot = self.heavy_jobs.acquire().await;
            match tokio::task::spawn_blocking(move || features::reply(&to, &outcome)).await {
                Ok(reply) => (reply, None),
                Err(_) => return panicked(language),
            }
        } else {
            let reply = features::reply(&to, &outcome);
            origin = reply.link.map(|_| (request.clone(), to.clone()).into());
            (reply, gate.passed.load(Ordering::Relaxed).then_some((to, outcome)))
        };
        Prepared { reply, stored, origin, _export_turn, unwanted: false, label }
    }

    /// Another process on this shard may have a better answer, and gets the time to give it.
    async fn wait_for_other_process<'a>(
        &self,
        request: &Request,
        answer: Prepared<'a>,
        why: NotServed,
        responder: &Responder<'_>,
    ) -> Prepared<'a> {
        let says_nothing = match why {
            // A press that is acknowledged needs no other answer.
            NotServed::Repeated if request.by_button => true,
            NotServed::Repeated if responder.has_deferred() && responder.defer().await.is_ok() => {
                self.stopping.run_until_cancelled(sleep(WAIT_FOR_OTHER_PROCESS)).await;
                self.host.upkeep().is_taken_over(request.id).await == Ok(true)
            }
            NotServed::Unconfirmed | NotServed::NotStored => {
                sleep_until(responder.received() + DEFER_AFTER).await;
                false
            }
            _ => false,
        };
        if says_nothing { Prepared { reply: Reply::default(), ..answer } } else { answer }
    }

    /// Waits for the interactions under way.
    pub async fn finish(&self) {
        let under_way = &self.scheduler.tasks;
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

fn not_served(language: Language, why: NotServed) -> Prepared<'static> {
    let unwanted = matches!(why, NotServed::Repeated | NotServed::TooLate);
    let reply = view::not_served(language.for_discord().with(&ASSETS), why);
    Prepared { reply, unwanted, label: label(why), ..Prepared::default() }
}

fn panicked(language: Language) -> Prepared<'static> {
    Prepared { label: "panicked", ..not_served(language, NotServed::Unconfirmed) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

    use super::*;
    use crate::bot::host::tests::host_in_memory;

    /// Plants a panic inside the host, by way of the line that is logged before a commit.
    struct PanicOnce(AtomicBool);

    impl<S: tracing::Subscriber> Layer<S> for PanicOnce {
        fn on_event(&self, event: &tracing::Event, _: Context<S>) {
            let commits = format!("{event:?}").contains("about to commit");
            assert!(!commits || self.0.swap(true, Ordering::Relaxed), "planted");
        }
    }

    #[tokio::test]
    async fn a_panic_is_answered_and_the_bot_goes_on() {
        let discord = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", discord.local_addr().unwrap()).parse().unwrap();
        let (sender, mut calls) = tokio::sync::mpsc::unbounded_channel();
        let routes =
            axum::Router::new().fallback(async move |body: String| drop(sender.send(body)));
        tokio::spawn(async { axum::serve(discord, routes).await });
        let (api, host) = (Api::new(Some(&url), "a.b.c".parse().unwrap()), host_in_memory().await);
        let bot = Bot::new(api, host.into(), Messages::Turn, CancellationToken::new());
        let bot = Arc::new(bot);

        let planted = tracing_subscriber::registry().with(PanicOnce(AtomicBool::new(false)));
        let _planted = tracing::subscriber::set_default(planted);
        for (id, expected) in [("1", "cannot tell if"), ("2", "Round 1")] {
            let round = json!({
                "type": 2, "id": id, "token": "t", "application_id": "3", "channel_id": "4",
                "user": { "id": "5" }, "data": { "name": "dice", "options": [{ "name": "round", "type": 1 }] },
            });
            bot.spawn(&round.to_string(), false);
            let answer = async { while !calls.recv().await.unwrap().contains(expected) {} };
            timeout(Duration::from_secs(60), answer).await.expect(expected);
        }
    }
}

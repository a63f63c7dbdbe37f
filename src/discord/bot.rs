//! The life of one interaction, from the gateway to its reply.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::FutureExt;
use serenity::all::Event;
use tokio::sync::{Semaphore, SetOnce};
use tokio::time::{sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::admission::{Admission, Verdict};
use super::api::Api;
use super::incoming::{self, Incoming, earlier, time_of};
use super::monitor::Metrics;
use super::responder::Responder;
use crate::game::{Outcome, Refusal, Request, Write};
use crate::host::{Gate, Host};
use crate::view::{self, Audience, Pace, Reply};

/// With [`FRESH`], this leaves half a second of Discord's three for the call itself.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// An interaction whose time differs from ours by more may be too old to answer.
const FRESH: Duration = Duration::from_secs(1);
/// Charts and exports that are made at once.
const HEAVY_JOBS: usize = 2;
const FINISH_WITHIN: Duration = Duration::from_millis(3200);
/// Far longer than an interaction can be answered, or a ping is remembered.
const KEEP_MARKS_FOR: Duration = Duration::from_hours(1);

const REPEATED: &str = "repeated";

/// A reply, with the label under which its interaction is counted.
type Answer = (&'static str, Reply);

pub struct Identity {
    pub application: u64,
    pub name: String,
}

pub struct Bot {
    pub api: Api,
    pub host: Arc<Host>,
    pub metrics: Arc<Metrics>,
    pub identity: SetOnce<Identity>,
    pace: Pace,
    admission: Admission,
    heavy_jobs: Semaphore,
    under_way: TaskTracker,
    stopping: CancellationToken,
}

/// Acknowledges first whatever may be too late, and lets it move only if Discord accepts that. So
/// a command that the player saw fail changes nothing, and a wrong clock only costs an extra call.
struct InTime<'a> {
    responder: &'a Responder<'a>,
    doubtful: bool,
}

impl Gate for InTime<'_> {
    async fn may_commit(&self) -> bool {
        let surely = !self.doubtful && self.responder.received.elapsed() < DEFER_AFTER;
        surely || self.responder.defer().await.is_ok()
    }
}

impl Bot {
    pub fn new(
        api: Api,
        host: Arc<Host>,
        metrics: Arc<Metrics>,
        pace: Pace,
        stopping: CancellationToken,
    ) -> Self {
        Self {
            api,
            host,
            metrics,
            identity: SetOnce::new(),
            pace,
            admission: Admission::default(),
            heavy_jobs: Semaphore::new(HEAVY_JOBS),
            under_way: TaskTracker::new(),
            stopping,
        }
    }

    /// `replayed` is whether the event may have waited out a break in the connection.
    pub async fn receive(&self, event: Event, replayed: bool) {
        let _under_way = self.under_way.token();
        let Some(incoming) =
            incoming::read(event, self.pace).filter(|_| !self.under_way.is_closed())
        else {
            return;
        };
        let id = incoming.ticket.id;
        let player = incoming.request.as_ref().ok().map(|(request, _)| request.player.id);
        let outcome = match self.admission.judge(id, player) {
            Verdict::Serve(_permit) => self.serve(incoming, replayed).await,
            Verdict::Refuse(why, _permit) => {
                self.serve(Incoming { request: Err(why), ..incoming }, replayed).await
            }
            Verdict::Repeat => REPEATED,
            Verdict::Overrun => "dropped",
        };
        self.metrics.count_interaction(outcome);
        tracing::debug!(id = id.0, outcome, "interaction done");
    }

    async fn serve(&self, Incoming { ticket, request }: Incoming, replayed: bool) -> &'static str {
        let id = ticket.id;
        let private = request.as_ref().is_ok_and(|(request, _)| request.ask.is_private());
        let responder = Responder::new(&self.api, ticket, private);
        let (label, reply) = match request {
            Err(refusal) => (refusal_label(&refusal), view::refuse(&refusal)),
            Ok((request, audience)) => {
                let gate =
                    InTime { responder: &responder, doubtful: replayed || !is_fresh(&request) };
                let mut work = Box::pin(survive(self.work(&request, audience, &gate)));
                match timeout_at(responder.received + DEFER_AFTER, &mut work).await {
                    Ok(done) => done,
                    Err(_) => tokio::join!(responder.defer(), work).1,
                }
            }
        };
        // A repeat is answered only if it left a placeholder behind.
        if label == REPEATED && !responder.has_deferred() {
            return label;
        }
        let delivered = Box::pin(responder.deliver(reply, &self.stopping)).await;
        if let Some(&took) = responder.answered_after.get() {
            self.metrics.time_answer(took);
        }
        match delivered {
            Ok(()) => label,
            Err(failure) => {
                tracing::warn!(id = id.0, "a reply was not delivered: {failure}");
                "undelivered"
            }
        }
    }

    async fn work(&self, request: &Request, to: Audience, gate: &InTime<'_>) -> Answer {
        let outcome = self.host.handle(request, gate).await;
        let label = match &outcome {
            Outcome::Refused(refusal) => refusal_label(refusal),
            Outcome::Repeated => REPEATED,
            Outcome::DoubleClick => "double_click",
            _ => "served",
        };
        if !view::is_heavy(&outcome) {
            return (label, view::reply(&to, &outcome));
        }
        let _slot = self.heavy_jobs.acquire().await;
        match tokio::task::spawn_blocking(move || view::reply(&to, &outcome)).await {
            Ok(reply) => (label, reply),
            Err(_) => panicked(),
        }
    }

    /// Keeps memory and the database from growing with the number of interactions served.
    pub async fn tidy_regularly(&self) -> Infallible {
        let mut pruned = None;
        loop {
            for _ in 0..5 {
                sleep(Duration::from_mins(1)).await;
                self.admission.tidy();
                // The latest id is the clock, since this machine's own may be wrong.
                if let Some(latest) =
                    self.admission.latest().filter(|&latest| Some(latest) != pruned)
                {
                    let before = earlier(latest, KEEP_MARKS_FOR);
                    let prune = Write::Prune { before, at: time_of(before) };
                    pruned = self.host.keep_house(latest, vec![prune]).await.ok().map(|()| latest);
                }
            }
            self.host.drop_idle_games();
        }
    }

    /// Takes no more interactions, and waits for those under way.
    pub async fn finish(&self) {
        self.under_way.close();
        if timeout(FINISH_WITHIN, self.under_way.wait()).await.is_err() {
            tracing::warn!(
                "stopping with {} replies unsent; their moves are safe",
                self.under_way.len()
            );
        }
    }
}

fn is_fresh(request: &Request) -> bool {
    let sent = SystemTime::UNIX_EPOCH + Duration::from_millis(request.at.0);
    sent.elapsed().unwrap_or_else(|ahead| ahead.duration()) <= FRESH
}

fn refusal_label(refusal: &Refusal) -> &'static str {
    match refusal {
        Refusal::Flooding => "flooding",
        Refusal::Busy => "busy",
        Refusal::NotMade | Refusal::Unconfirmed => "database_error",
        Refusal::Unreadable => "unreadable",
        _ => "refused",
    }
}

/// Turns a panic into an answer. Nothing is left half done: a move is one transaction.
async fn survive(work: impl Future<Output = Answer>) -> Answer {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| panicked())
}

fn panicked() -> Answer {
    ("panicked", view::refuse(&Refusal::Unconfirmed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::tests::{Casino, ann, start_pig};

    struct Trapdoor;

    impl Gate for Trapdoor {
        async fn may_commit(&self) -> bool {
            panic!("in the middle of a request")
        }
    }

    #[tokio::test]
    async fn a_panic_is_answered_and_leaves_the_host_serving() {
        let casino = Casino::open().await;
        let (label, reply) = survive(async {
            casino.host.handle(&casino.request(ann(), start_pig()), &Trapdoor).await;
            unreachable!()
        })
        .await;
        assert_eq!(label, "panicked");
        assert!(reply.posts[0].text.contains("could not be confirmed"));
        assert!(matches!(casino.ask(ann(), start_pig()).await, Outcome::Pig { .. }));
    }
}

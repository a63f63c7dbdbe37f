//! The loop: load, decide, commit. On a conflict, forget the copy and try again.

mod cache;
mod decide;
#[cfg(test)]
pub mod tests;
mod turnstile;

use std::sync::Arc;
use std::time::Duration;

use cache::Cache;
use decide::Attempt;
use tokio::time::{Instant, timeout, timeout_at};
use turnstile::Turnstile;

use crate::fair::Entropy;
use crate::game::{Ask, Change, Context, Decision, Outcome, Refusal, Request, RequestId, Write};
use crate::solver::Solver;
use crate::store::{Error, Store};

/// How long a request may spend queueing, reading and retrying before the player is told.
const PATIENCE: Duration = Duration::from_secs(2);
/// An export reads every game that a player has.
const EXPORT_PATIENCE: Duration = Duration::from_secs(60);

pub struct Host {
    store: Store,
    solver: Arc<Solver>,
    cache: Cache,
    turnstile: Turnstile,
}

/// A front end's last word before a request first changes anything.
pub trait Gate: Sync {
    /// `false` drops the request, as if it had never come.
    fn may_commit(&self) -> impl Future<Output = bool> + Send;
}

/// The gate of a front end whose requests are never too late.
pub struct Open;

impl Gate for Open {
    async fn may_commit(&self) -> bool {
        true
    }
}

impl Host {
    pub fn new(store: Store, solver: Arc<Solver>) -> Self {
        Self { store, solver, cache: Cache::default(), turnstile: Turnstile::default() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Carries out a request. Whatever the outcome shows has been committed.
    pub async fn handle(&self, request: &Request, gate: &impl Gate) -> Outcome {
        let deadline = Instant::now() + PATIENCE;
        let Ok(_turn) = timeout_at(deadline, self.turnstile.enter(request.player.id)).await else {
            return Outcome::Refused(Refusal::Busy);
        };
        let mut trust_cache = true;
        loop {
            let error = match self.attempt(request, gate, trust_cache).await {
                Ok(outcome) => return outcome,
                Err(error) => error,
            };
            self.cache.drop_games(request.place, request.player.id);
            let refusal = match error {
                Error::Repeated => return Outcome::Repeated,
                Error::Conflict if trust_cache || Instant::now() < deadline => {
                    trust_cache = false;
                    continue;
                }
                Error::Conflict => Refusal::Busy,
                Error::Failed(_) => Refusal::NotMade,
                Error::Unconfirmed(_) => Refusal::Unconfirmed,
            };
            tracing::error!(request = request.id.0, "the database failed a request: {error}");
            return Outcome::Refused(refusal);
        }
    }

    /// Stores something that no player asked for.
    pub async fn keep_house(&self, request: RequestId, writes: Vec<Write>) -> Result<(), Error> {
        self.store.commit(Change { request, spends_request: false, writes }).await
    }

    /// Drops from memory the games that nobody has touched since the last call.
    pub fn drop_idle_games(&self) {
        self.cache.sweep();
    }

    async fn attempt(
        &self,
        request: &Request,
        gate: &impl Gate,
        trust_cache: bool,
    ) -> Result<Outcome, Error> {
        let cx = Context { request, solver: &self.solver, entropy: Entropy::SYSTEM };
        let mut attempt = Attempt { host: self, cx, trust_cache, used_cache: false };
        let patience = if matches!(request.ask, Ask::Export) { EXPORT_PATIENCE } else { PATIENCE };
        let Decision { writes, outcome } =
            timeout(patience, attempt.decide()).await.map_err(|_| Error::timed_out())??;

        if writes.is_empty() {
            return match outcome {
                // Only a commit proves a cached copy right.
                _ if attempt.used_cache => Err(Error::Conflict),
                Outcome::Page(_) => Ok(outcome),
                // A repeat finds its own move made, and must not answer as if it came second.
                _ if self.has_handled(request.id).await? => Err(Error::Repeated),
                _ => Ok(outcome),
            };
        }
        if !gate.may_commit().await {
            return Ok(Outcome::Repeated);
        }
        self.store.commit(Change { request: request.id, spends_request: true, writes }).await?;
        self.cache.remember(request, &outcome);
        Ok(outcome)
    }

    async fn has_handled(&self, request: RequestId) -> Result<bool, Error> {
        timeout(PATIENCE, self.store.has_handled(request)).await.map_err(|_| Error::timed_out())?
    }
}

//! The loop: load what a decision asks for, let it decide, commit, and on a conflict start again.

mod cache;
mod one_at_a_time;
mod settings;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;
use std::time::Duration;

use cache::{Cache, with_checks};
use one_at_a_time::OneAtATime;
use settings::KnownSettings;
use tokio::time::{Instant, timeout};

use crate::fair::{Entropy, Seed};
use crate::features::{self, Facts, Memo, Outcome, Write};
use crate::kit::settings::Settings;
use crate::kit::timed::Timed;
use crate::kit::{
    Decision, Moment, Name, NotServed, Pending, Player, Request, RequestId, SlotKey, saved,
};
use crate::solver::Solver;
use crate::store::{Change, Store, read_at_once};
pub use crate::store::{Error as StoreError, Upkeep};

/// How long a request may wait for the player's earlier ones, and then how long it may conflict.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Host {
    pub store: Store,
    pub solver: Arc<Solver>,
    pub entropy: Entropy,
    memo: Memo,
    cache: Cache,
    settings: KnownSettings,
    players: OneAtATime,
}

/// A front end's last word before a request changes anything.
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

enum Attempt {
    Done(Box<Outcome>),
    /// It was decided on the cache, and stores nothing that would prove the cache right.
    Unproven,
    /// Something else had to be stored first, and has been.
    Prepared,
    TooLate,
}

impl Host {
    pub fn new(store: Store, solver: Arc<Solver>) -> Self {
        Self {
            store,
            solver,
            entropy: Entropy::SYSTEM,
            memo: Memo::default(),
            cache: Cache::default(),
            settings: KnownSettings::default(),
            players: OneAtATime::default(),
        }
    }

    /// The work on the database that no player asks for.
    pub fn upkeep(&self) -> Upkeep<'_> {
        self.store.upkeep()
    }

    /// Those of the request's server: a good guess before it is handled, and certain after, unless
    /// its outcome needed nothing from the database.
    pub fn settings(&self, request: &Request) -> Settings {
        self.settings.of(request)
    }

    /// Carries out a request. Whatever the outcome shows has been committed.
    pub async fn handle(&self, request: &Request, gate: &impl Gate) -> Result<Outcome, NotServed> {
        let enter = || timeout(PATIENCE, self.players.enter(request.player.id));
        let mut _turn = enter().await.map_err(|_| NotServed::Busy)?;
        let (mut cache, mut conflicts_since) = (Some(&self.cache), None);
        loop {
            match self.attempt(request, gate, cache.take()).await {
                Ok(Attempt::Done(outcome)) => return Ok(*outcome),
                Ok(Attempt::TooLate) => return Err(NotServed::TooLate),
                Ok(Attempt::Unproven) => {}
                // There may be many steps, so the player's other requests go between them.
                Ok(Attempt::Prepared) => {
                    drop(_turn);
                    _turn = enter().await.map_err(|_| NotServed::Busy)?;
                    conflicts_since = None;
                }
                Err(error) => {
                    self.cache.drop_slots_of(request);
                    let since = conflicts_since.get_or_insert_with(Instant::now);
                    if error != StoreError::Conflict || since.elapsed() > PATIENCE {
                        return Err(self.give_up(request, &error).await);
                    }
                }
            }
        }
    }

    /// Carries out a request that has a time and no player.
    pub async fn handle_timed<T: Timed>(&self, timed: &T) -> Result<T::Answer, StoreError> {
        let (began, mut facts) = (Instant::now(), Facts::default());
        loop {
            let Ok((writes, answer)) = timed.decide(&facts, &self.solver) else {
                self.load(&mut facts).await?;
                continue;
            };
            if writes.is_empty() {
                return Ok(answer);
            }
            match self.store.commit(&Change::unasked(writes)).await {
                Err(StoreError::Conflict) if began.elapsed() < PATIENCE => facts = Facts::default(),
                committed => return committed.map(|()| answer),
            }
        }
    }

    async fn load(&self, facts: &mut Facts) -> Result<(), StoreError> {
        let readings = features::readings(&self.store, facts);
        if readings.is_empty() {
            return Err(StoreError::Failed("a decision wants a fact that nothing loads".into()));
        }
        read_at_once(readings).await
    }

    /// Carries on with what a stop or a failure left half done. `first` is an unused id.
    pub async fn finish_unfinished(&self, first: RequestId, at: Moment) -> Result<(), StoreError> {
        for (id, (player, ask)) in (first.0..).zip(features::due::unfinished(&self.store).await?) {
            if !self.players.has(player) {
                let player = Player { id: player, name: Name::new("") };
                let request = Request::in_private(RequestId(id), at, player, ask);
                if self.handle(&request, &Open).await.is_ok() {
                    tracing::info!("a request that was broken off is finished");
                }
            }
        }
        Ok(())
    }

    async fn attempt(
        &self,
        request: &Request,
        gate: &impl Gate,
        cache: Option<&Cache>,
    ) -> Result<Attempt, StoreError> {
        let settings = match cache {
            Some(_) => self.settings.of(request),
            None => self.settings.refresh(&self.store, request).await?,
        };
        let mut facts = Facts { settings, ..Facts::default() };
        let (mut checks, mut has_read) = (Vec::new(), false);
        let (writes, outcome) = loop {
            match Decision::of(request, &mut facts, &self.solver, &self.memo, self.entropy) {
                Ok(Decision { writes, outcome }) => break (writes, Some(outcome)),
                Err(Pending::Store(writes)) => break (writes, None),
                Err(Pending::Load) => {}
            }
            let cached =
                cache.map(|cache| cache.supply(request, &mut facts.saved)).unwrap_or_default();
            if cached.is_empty() {
                self.load(&mut facts).await?;
            }
            checks.extend(cached);
            has_read = true;
        };
        if writes.is_empty() && !checks.is_empty() {
            return Ok(Attempt::Unproven);
        }
        if writes.is_empty() {
            // A repeat finds its own move made, and must not answer as if it came second.
            if has_read && self.store.has_handled(request.id).await? {
                return Err(StoreError::Repeated);
            }
            let in_doubt = has_read && cache.is_some();
            if in_doubt && self.settings.refresh(&self.store, request).await? != settings {
                return Ok(Attempt::Unproven);
            }
        } else if gate.may_commit().await {
            let writes = settings::with_check(request, settings, with_checks(checks, writes));
            let change = Change { request: request.id, spends_request: outcome.is_some(), writes };
            self.store.commit(&change).await?;
            self.settings.follow(&change.writes);
            self.cache.follow(request, &facts.saved, change.writes);
        } else {
            return Ok(Attempt::TooLate);
        }
        Ok(outcome.map(Box::new).map_or(Attempt::Prepared, Attempt::Done))
    }

    async fn give_up(&self, request: &Request, error: &StoreError) -> NotServed {
        let why = match error {
            StoreError::Repeated => return NotServed::Repeated,
            StoreError::Conflict | StoreError::Overloaded(_) => NotServed::Busy,
            StoreError::Unconfirmed(_) => NotServed::Unconfirmed,
            // Another process may have been sent the same request, and have fared better.
            StoreError::Failed(_) => match self.store.has_handled(request.id).await {
                Ok(true) => NotServed::Repeated,
                Ok(false) => NotServed::NotStored,
                Err(_) => NotServed::Unconfirmed,
            },
        };
        tracing::error!(request = request.id.0, "the database failed a request: {error}");
        why
    }

    /// Fixes the seed of a slot's next game.
    pub async fn plant_seed(&self, slot: SlotKey, seed: Seed) -> Result<(), StoreError> {
        let writes = vec![Write::from(saved::Write::Promise { slot, seed })];
        self.store.commit(&Change::unasked(writes)).await
    }

    /// Drops from memory the games that nobody has touched since the last call.
    pub fn drop_idle_games(&self) {
        self.cache.sweep();
    }
}

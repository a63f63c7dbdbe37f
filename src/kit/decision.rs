//! What every decision is given, and what it gives back.

use std::cell::RefCell;

use super::saved::names;
use super::settings::Messages;
use super::{GameId, Header, Lucky, Request};
use crate::fair::{Entropy, Seed};
use crate::features::{self, Facts, Memo, Outcome, Refusal, Write};
use crate::solver::Solver;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub request: &'a Request,
    pub facts: &'a Facts,
    pub solver: &'a Solver,
    pub memo: &'a Memo,
    pub entropy: Entropy,
}

impl Context<'_> {
    /// The header of a game that starts now, on the promised seed if there is one.
    pub fn new_header(&self, promised: Option<Seed>) -> Header {
        let &Request { place, channel, at, language, .. } = self.request;
        let seed = promised.unwrap_or_else(|| self.entropy.seed());
        Header { language, ..Header::new(GameId::new(self.entropy), place, channel, seed, at) }
    }

    /// The header of a game for one player, which is private if they or the server want that.
    pub fn new_own_header(&self, promised: Option<Seed>, private: bool) -> Header {
        let private = private || self.messages() == Messages::Private;
        Header { private, was_promised: promised.is_some(), ..self.new_header(promised) }
    }

    /// The salt comes after the commitment, so that the host cannot shop for a seed.
    pub fn salt(&self, lucky: Option<&Lucky>) -> String {
        lucky.map_or_else(|| self.request.id.0.to_string(), |word| word.as_str().to_owned())
    }
}

/// What to store, all together or not at all, and what to tell the player once it is stored.
#[derive(Debug)]
pub struct Decision {
    pub writes: Vec<Write>,
    pub outcome: Outcome,
}

/// What must happen before a request can be decided. It is then decided again, from the start.
#[derive(Debug)]
pub enum Pending {
    /// Reading the facts that were looked up and not found.
    Load,
    /// Storing something that is due whatever the request is, such as the end of a lapsed table.
    Store(Vec<Write>),
}

pub type Decided = Result<Decision, Pending>;

impl Decision {
    pub fn of(
        request: &Request,
        facts: &mut Facts,
        solver: &Solver,
        memo: &Memo,
        entropy: Entropy,
    ) -> Decided {
        names::bring_up_to_date(facts, request);
        let mut decision = features::decide(Context { request, facts, solver, memo, entropy })?;
        decision.writes.extend(names::rename(facts, request, &decision.writes));
        Ok(decision)
    }

    pub fn new(writes: Vec<Write>, outcome: impl Into<Outcome>) -> Self {
        Self { writes, outcome: outcome.into() }
    }
}

/// An outcome that changes nothing.
pub fn answer(outcome: impl Into<Outcome>) -> Decided {
    Ok(Decision::new(Vec::new(), outcome))
}

pub fn refuse(why: impl Into<Refusal>) -> Decided {
    answer(why.into())
}

/// The answers to one kind of question to the database. It notes what it is asked and lacks.
pub struct Lookup<K, V> {
    known: Vec<(K, V)>,
    wanted: RefCell<Vec<K>>,
}

impl<K, V> Default for Lookup<K, V> {
    fn default() -> Self {
        Self { known: Vec::new(), wanted: RefCell::default() }
    }
}

impl<K: Copy + PartialEq, V> Lookup<K, V> {
    /// Keys that are looked up before the first `?` are read at the same time.
    pub fn get(&self, key: K) -> Result<&V, Pending> {
        let found = self.known.iter().find(|(known, _)| *known == key);
        found.map(|(_, value)| value).ok_or_else(|| {
            let mut wanted = self.wanted.borrow_mut();
            if !wanted.contains(&key) {
                wanted.push(key);
            }
            Pending::Load
        })
    }

    pub fn known(&self) -> &[(K, V)] {
        &self.known
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.known.iter_mut().map(|(_, value)| value)
    }

    pub fn take_wanted(&mut self) -> Vec<K> {
        self.wanted.take()
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.known.push((key, value));
    }

    /// Supplies the wanted values that `at_hand` has. The others stay wanted.
    pub fn supply(&mut self, mut at_hand: impl FnMut(K) -> Option<V>) {
        let Self { known, wanted } = self;
        wanted
            .get_mut()
            .retain(|&key| at_hand(key).map(|value| known.push((key, value))).is_none());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_missed_twice_is_read_once() {
        let mut lookup = Lookup::<u8, ()>::default();
        assert!([1, 2, 1].into_iter().all(|key| lookup.get(key).is_err()));
        assert_eq!(lookup.take_wanted(), [1, 2]);
    }
}

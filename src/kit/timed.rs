//! Requests that have a time and no player. A feature says when it is next due, and is asked again
//! then, so no rule reads a clock or sets a timer.

use std::time::Duration;

use super::{GameId, Moment, Pending};
use crate::features::party::{self, PartyGame};
use crate::features::{Facts, Write};
use crate::solver::Solver;

/// It is decided, committed and decided again on a conflict, like a player's request.
pub trait Timed {
    type Answer;

    fn decide(&self, facts: &Facts, solver: &Solver)
    -> Result<(Vec<Write>, Self::Answer), Pending>;
}

/// Something that goes on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Party(GameId),
}

/// A process. Of several, one at a time keeps a subject's time and shows it.
#[derive(Clone, Copy, Debug)]
pub struct Keeper {
    pub id: u64,
    pub started_at: Moment,
}

/// Asks how a subject stands, and for its next step if that is due.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    pub subject: Subject,
    pub at: Moment,
    pub keeper: Keeper,
    /// The [`Wait::revision`] whose wait is over. With none, it only asks how things stand.
    pub waited_for: Option<u64>,
    /// Whether it must store something, to prove that the database takes writes again.
    pub follows_a_failure: bool,
}

#[derive(Debug, Default)]
pub struct Progress {
    /// `None` if the subject is gone, or is another keeper's.
    pub shows: Option<Live>,
    /// `None` once there is nothing more to do.
    pub wait: Option<Wait>,
}

#[derive(Debug)]
pub enum Live {
    Party(Box<PartyGame>),
}

/// It begins when this revision has first been shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    pub revision: u64,
    pub length: Duration,
}

impl Timed for Tick {
    type Answer = Progress;

    fn decide(&self, facts: &Facts, _: &Solver) -> Result<(Vec<Write>, Progress), Pending> {
        match self.subject {
            Subject::Party(id) => Ok(party::keep_time(self, facts.party.whole.get(id)?.as_ref())),
        }
    }
}

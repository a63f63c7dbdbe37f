//! Pure decisions: a request and a game go in, the writes and an outcome come out.

mod change;
mod ids;
pub mod invitation;
pub mod notation;
mod outcome;
pub mod personal;
pub mod pig_play;
pub mod record;
mod request;
pub mod sitting;
pub mod solo;
mod state;
pub mod table;
mod tally;
pub mod verify;

pub use change::*;
pub use ids::*;
pub use outcome::*;
pub use request::*;
pub use state::*;
pub use tally::*;

use crate::fair::{Entropy, Seed};
use crate::solver::Solver;

/// What every decision is given besides the games that it concerns.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub request: &'a Request,
    pub solver: &'a Solver,
    pub entropy: Entropy,
}

impl Context<'_> {
    /// The header of a game that starts now, on the promised seed if there is one.
    fn new_header(&self, promised: Option<Seed>) -> Header {
        Header {
            id: GameId::new(self.entropy),
            place: self.request.place,
            channel: self.request.channel,
            revision: 0,
            seed: promised.unwrap_or_else(|| self.entropy.seed()),
            moved_at: self.request.at,
        }
    }

    /// The salt comes after the commitment, so that the host cannot shop for a seed.
    fn salt(&self, lucky: Option<&Lucky>) -> String {
        lucky.map_or_else(|| self.request.id.0.to_string(), |word| word.as_str().to_owned())
    }
}

/// What to store, and what to tell the player once it is stored.
#[derive(Debug)]
pub struct Decision {
    pub writes: Vec<Write>,
    pub outcome: Outcome,
}

impl From<Outcome> for Decision {
    fn from(outcome: Outcome) -> Self {
        Self { writes: Vec::new(), outcome }
    }
}

impl From<Refusal> for Decision {
    fn from(refusal: Refusal) -> Self {
        Outcome::Refused(refusal).into()
    }
}

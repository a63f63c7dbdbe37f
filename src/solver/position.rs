//! What a strategy is told, and what the solver answers.

use serde::Serialize;

use crate::rules::pig::Pig;

/// The mover's place in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Opens each round. The computer sits here.
    First,
    /// Closes each round, and so has the last turn.
    Second,
}

/// A moment of a two-seat game, from the side of the one to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The mover's place in the round.
    pub seat: Seat,
    /// The mover's banked points.
    pub mine: u32,
    /// The opponent's banked points.
    pub theirs: u32,
    /// What holding would bank; 0 before the turn's first roll.
    pub turn_total: u32,
}

impl Position {
    /// The mover's position in `game`, if it has two seats and is not over.
    pub fn of(game: &Pig) -> Option<Self> {
        let mover = game.mover().filter(|_| game.seats() == 2)?;
        Some(Self {
            seat: if mover == 0 { Seat::First } else { Seat::Second },
            mine: game.score(mover),
            theirs: game.score(1 - mover),
            turn_total: game.turn_total(),
        })
    }
}

/// The two things that a mover can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    /// Roll once more.
    Roll,
    /// Bank the turn total.
    Hold,
}

/// The mover's chance to win after each choice, if both play perfectly from then on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// After rolling.
    pub roll: f64,
    /// After holding; `None` before the turn's first roll.
    pub hold: Option<f64>,
}

impl Odds {
    /// The better choice. Between equals it is to hold.
    pub fn best(&self) -> Choice {
        match self.hold {
            Some(hold) if hold >= self.roll => Choice::Hold,
            _ => Choice::Roll,
        }
    }

    /// The chance to win after the better choice.
    pub fn chance(&self) -> f64 {
        self.hold.map_or(self.roll, |hold| hold.max(self.roll))
    }

    /// The chance to win after `choice`, if it is allowed.
    pub fn after(&self, choice: Choice) -> Option<f64> {
        match choice {
            Choice::Roll => Some(self.roll),
            Choice::Hold => self.hold,
        }
    }
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The target is outside [`TARGETS`](super::TARGETS).
    #[error("the target must be from 2 to 500, not {0}")]
    Target(u32),
    /// A score or the turn total is 1.
    #[error("no score or turn total can be 1, since rolling a 1 scores nothing")]
    SinglePoint,
    /// No game reaches these scores with this seat to move.
    #[error("with these scores the game would be over before this seat could move")]
    GameOver,
}

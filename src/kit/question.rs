//! "Roll or hold?", as the daily five and training both ask it.

use std::{fmt, str::FromStr};

use serde::Serialize;

use super::NotA;
use crate::coach::{self, Why};
use crate::solver::{Choice, Odds, Position, Solver};

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub at: Position,
    pub odds: Odds,
    pub why: Why,
}

impl Question {
    /// `None` if no game comes to this position, or if it leaves no choice.
    pub fn new(solver: &Solver, at: Position) -> Option<Self> {
        let odds = solver.odds(at).ok().filter(|odds| odds.hold.is_some())?;
        Some(Self { at, odds, why: coach::why(solver, at)? })
    }

    pub fn is_right(&self, answer: Answer) -> bool {
        answer.0 == self.odds.best()
    }
}

/// A player's choice, written `roll` or `hold` in buttons, rows and exports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Answer(pub Choice);

impl Answer {
    pub const ROLL: Self = Self(Choice::Roll);
    pub const HOLD: Self = Self(Choice::Hold);
    pub const BOTH: [Self; 2] = [Self::ROLL, Self::HOLD];
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::ROLL { "roll" } else { "hold" })
    }
}

impl FromStr for Answer {
    type Err = NotA;

    fn from_str(text: &str) -> Result<Self, NotA> {
        Self::BOTH
            .into_iter()
            .find(|answer| answer.to_string() == text)
            .ok_or(NotA("choice of roll or hold"))
    }
}

/// A question with the answer that counts.
#[derive(Clone, Copy, Debug)]
pub struct Answered {
    pub question: Question,
    pub answer: Answer,
    /// The player has just tried the other answer, too late.
    pub tried_to_change: bool,
}

//! The sixth question, for those who have finished today's five.

use super::Day;
use crate::coach::{self, Why};
use crate::kit::question::Question;
use crate::solver::{Position, Solver};

#[derive(Clone, Copy, Debug)]
pub struct Bonus {
    pub choices: [u32; 4],
    /// The last position to roll in, and the first to hold in.
    pub below: Question,
    pub at: Question,
}

impl Bonus {
    pub fn of(solver: &Solver, day: Day) -> Option<Self> {
        let coach::bonus::Bonus { at, choices } = coach::bonus::bonus(solver, day.number() as u32)?;
        let below = Question::new(solver, Position { turn_total: at.turn_total - 1, ..at })?;
        Some(Self { choices, below, at: Question::new(solver, at)? })
    }

    pub fn answer(&self) -> u32 {
        self.at.at.turn_total
    }

    /// Why the answer is as late as it is, or as early.
    pub fn why(&self) -> Why {
        match self.below.why {
            Why::LittleAtStake { .. } if matches!(self.at.why, Why::LeadToProtect { .. }) => {
                self.at.why
            }
            why => why,
        }
    }
}

/// A player's one try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub chosen: u32,
    pub is_right: bool,
}

//! The computer's levels.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Choice, Impossible, Position, Solver};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Holds at 10, or on reaching the target.
    Easy,
    /// Holds at 20, or on reaching the target.
    Steady,
    /// Always makes the move with the highest chance to win.
    #[default]
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Steady, Self::Perfect];

    /// The name used in commands and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Steady => "steady",
            Self::Perfect => "perfect",
        }
    }

    /// This level's move. It is given the position and nothing else, so it cannot see the dice.
    ///
    /// ```
    /// use pigdice::solver::{Choice, Level, Position, Seat, Solver};
    ///
    /// let solver = Solver::standard();
    /// let at = Position { seat: Seat::First, mine: 0, theirs: 0, turn_total: 20 };
    /// assert_eq!(Level::Steady.choose(&solver, at), Ok(Choice::Hold));
    /// assert_eq!(Level::Perfect.choose(&solver, at), Ok(Choice::Roll));
    /// ```
    pub fn choose(self, solver: &Solver, at: Position) -> Result<Choice, Impossible> {
        let enough = match self {
            Self::Easy => 10,
            Self::Steady => 20,
            Self::Perfect => return Ok(solver.odds(at)?.best()),
        };
        let to_go = solver.target().saturating_sub(at.mine);
        let holds = at.turn_total >= enough || (1..=at.turn_total).contains(&to_go);
        Ok(if holds { Choice::Hold } else { Choice::Roll })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Level`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, steady and perfect")]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL.into_iter().find(|level| level.name() == name).ok_or(UnknownLevel)
    }
}

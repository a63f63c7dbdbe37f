//! Three Dice: computer and player each roll three four-sided dice, and the better hand wins.
//!
//! ```
//! use pigdice::rules::three_dice::{Face::*, Outcome, Round};
//!
//! let round = Round { computer: [Three, Three, Three], player: [Seven, Seven, Five] };
//! assert_eq!(round.outcome(), Outcome::Loss);
//! ```

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Dice;

/// A face of the four-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// Worth 2.
    Two,
    /// Worth 3.
    Three,
    /// Worth 5.
    Five,
    /// Worth 7.
    Seven,
}

impl Face {
    /// Every face, lowest first.
    pub const ALL: [Self; 4] = [Self::Two, Self::Three, Self::Five, Self::Seven];

    /// The face that shows `pips`, if the die has one.
    pub fn new(pips: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.pips() == pips)
    }

    /// The number on the face.
    pub fn pips(self) -> u8 {
        match self {
            Self::Two => 2,
            Self::Three => 3,
            Self::Five => 5,
            Self::Seven => 7,
        }
    }
}

/// What three dice make. The declaration is the ranking: weakest first, and fields break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hand {
    /// 2-3-7 or 2-5-7. Any Junk ties any other.
    Junk,
    /// Two alike.
    Pair {
        /// The face that came up twice.
        of: Face,
        /// The other die.
        odd: Face,
    },
    /// 2-3-5 or 3-5-7, in any order.
    Straight {
        /// Its lowest face.
        low: Face,
    },
    /// Three alike.
    Triple(Face),
}

impl Hand {
    /// The hand that these dice make.
    pub fn of(mut dice: [Face; 3]) -> Self {
        dice.sort_unstable();
        match dice {
            [low, _, high] if low == high => Self::Triple(low),
            [of, twin, odd] | [odd, of, twin] if of == twin => Self::Pair { of, odd },
            [Face::Two, _, Face::Seven] => Self::Junk,
            [low, ..] => Self::Straight { low },
        }
    }
}

/// How a round went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player's hand is better.
    Win,
    /// The hands are equal.
    Tie,
    /// The computer's hand is better.
    Loss,
}

/// The six dice of one round, in the order rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    /// The computer's dice.
    pub computer: [Face; 3],
    /// The player's dice.
    pub player: [Face; 3],
}

impl Round {
    /// Plays a round. The computer rolls first.
    pub fn roll(dice: &mut impl Dice<Face>) -> Self {
        let computer = std::array::from_fn(|_| dice.roll());
        let player = std::array::from_fn(|_| dice.roll());
        Self { computer, player }
    }

    /// The result, from the player's side.
    pub fn outcome(&self) -> Outcome {
        match Hand::of(self.player).cmp(&Hand::of(self.computer)) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Tie,
            Ordering::Less => Outcome::Loss,
        }
    }
}

/// Rounds counted from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// Rounds won.
    pub won: u64,
    /// Rounds tied.
    pub tied: u64,
    /// Rounds lost.
    pub lost: u64,
}

impl Score {
    /// Counts one more round.
    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.won += 1,
            Outcome::Tie => self.tied += 1,
            Outcome::Loss => self.lost += 1,
        }
    }

    /// Rounds played.
    pub fn rounds(&self) -> u64 {
        self.won + self.tied + self.lost
    }
}

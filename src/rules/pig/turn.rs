//! The die, and a turn once it is over.

use serde::{Deserialize, Serialize};

/// A face of the six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// Every face, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face that shows `pips`, if the die has one.
    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    /// The number on the face.
    pub fn pips(self) -> u8 {
        self.0
    }

    /// Whether this is the 1 that wipes a turn total.
    pub fn is_bust(self) -> bool {
        self.0 == 1
    }
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The mover banked the turn total.
    Hold,
    /// The last roll was a 1.
    Bust,
    /// The others moved on, and the turn total was banked.
    Skip,
    /// The seat left the game. A quit out of turn has no rolls, and is listed before the turn that
    /// it interrupts.
    Quit,
    /// The game ended during this turn, which banks nothing and comes last.
    Unfinished,
}

/// One finished turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Whose turn it was, counted from 0 in the order of play.
    pub seat: usize,
    /// Its rolls, in order.
    pub rolls: Vec<Face>,
    /// How it ended.
    pub end: End,
}

impl Turn {
    /// The points that this turn added to its seat's score.
    pub fn banked(&self) -> u32 {
        match self.end {
            End::Hold | End::Skip => total(&self.rolls),
            End::Bust | End::Quit | End::Unfinished => 0,
        }
    }
}

pub(super) fn total(rolls: &[Face]) -> u32 {
    rolls.iter().map(|face| u32::from(face.0)).sum()
}

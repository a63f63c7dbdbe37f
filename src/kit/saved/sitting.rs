//! A sitting of Three Dice as it is kept.

use crate::fair::Stream;
use crate::kit::{Header, Player};
use crate::rules::three_dice::{Round, Score};

/// A sitting ends by itself here, which bounds the size of its record.
pub const MOST_ROUNDS: u64 = 1_000;

/// There is nothing to choose, so its rounds follow from their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub header: Header,
    pub salt: String,
    pub player: Player,
    pub score: Score,
    /// Wins in a row, up to the latest round.
    pub run: u64,
    pub ended: bool,
}

impl Sitting {
    /// The round at `index`, counted from 0.
    pub fn round(&self, index: u64) -> Round {
        Round::roll(&mut Stream::new(&self.header.seed, &self.salt).after_rounds(index))
    }
}

//! Several rolls for one request.

use std::ops::RangeInclusive;

use super::{Holding, PigGame};
use crate::rules::pig::TARGET;

/// A turn total to roll to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(u32);

impl Goal {
    pub const RANGE: RangeInclusive<u32> = 2..=100;
    /// The button's.
    pub const USUAL: Self = Self(15);

    pub fn new(total: i64) -> Option<Self> {
        u32::try_from(total).ok().filter(|total| Self::RANGE.contains(total)).map(Self)
    }

    /// Whether the turn under way is short of this, and cannot be won by holding.
    pub fn is_ahead(self, game: &PigGame) -> bool {
        game.pig.turn_total() < self.0 && game.holding() != Some(Holding::Wins)
    }

    /// Whether another roll follows the one just made. The roll that reaches the target is the last.
    pub fn wants_more(self, game: &PigGame) -> bool {
        let (Some(mover), Some(latest)) = (game.mover(), game.pig.rolls().last()) else {
            return false;
        };
        let held = game.score(mover) + game.pig.turn_total();
        let reached_target = held >= TARGET && held - u32::from(latest.pips()) < TARGET;
        self.is_ahead(game) && !reached_target
    }
}

//! The exact solution of two-seat Pig, and the computer's levels.
//!
//! Only the chances at the start of a turn are kept. Any other position is one short pass away.
//!
//! ```
//! use pigdice::solver::{Choice, Position, Seat, Solver, Variant};
//!
//! // The first seat often rolls on past 100, because the second will chase its score.
//! let at = Position { seat: Seat::First, mine: 90, theirs: 90, turn_total: 13 };
//! assert_eq!(Solver::standard().odds(at)?.best(), Choice::Roll);
//!
//! // In classic Pig it has simply won.
//! let classic = Solver::new(Variant::Classic, 100)?;
//! assert_eq!(classic.odds(at)?.hold, Some(1.0));
//! # Ok::<(), pigdice::solver::Impossible>(())
//! ```

mod chase;
mod level;
mod position;
mod turn;

use std::ops::RangeInclusive;

use chase::Chase;
pub use level::{Level, UnknownLevel};
pub use position::{Choice, Impossible, Odds, Position, Seat};
use turn::{Estimate, roll_value, settle};

use crate::rules::pig::TARGET;

/// The targets that can be solved.
pub const TARGETS: RangeInclusive<u32> = 2..=500;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The round is played out, and ties play on: the rules of [`crate::rules::pig`].
    LastTurn,
    /// The first to reach the target wins at once.
    Classic,
}

/// A solved game. Build it once and share it.
#[derive(Clone, Debug)]
pub struct Solver {
    variant: Variant,
    target: usize,
    /// Each seat's start-of-turn chances at `[mine * target + theirs]`. A turn reads the opponent's
    /// chances against each score that it might bank, which lie side by side this way.
    starts: [Vec<f64>; 2],
    chase: Chase,
    /// The first seat's chance at the start of a tie-break, which no score affects.
    tie_break: f64,
}

impl Solver {
    /// Solves the game that the bot plays.
    pub fn standard() -> Self {
        Self::solve(Variant::LastTurn, TARGET as usize)
    }

    /// Solves `variant` for a target within [`TARGETS`].
    pub fn new(variant: Variant, target: u32) -> Result<Self, Impossible> {
        if !TARGETS.contains(&target) {
            return Err(Impossible::Target(target));
        }
        Ok(Self::solve(variant, target as usize))
    }

    /// The score that ends the game.
    pub fn target(&self) -> u32 {
        self.target as u32
    }

    /// The memory that this solution keeps, in bytes.
    pub fn bytes_kept(&self) -> usize {
        let tables: usize = self.starts.iter().map(|table| size_of_val(&**table)).sum();
        size_of::<Self>() + tables + self.chase.heap_bytes()
    }

    /// The mover's chance to win after each choice.
    pub fn odds(&self, at: Position) -> Result<Odds, Impossible> {
        if [at.mine, at.theirs, at.turn_total].contains(&1) {
            return Err(Impossible::SinglePoint);
        }
        let (mine, theirs) = (at.mine as usize, at.theirs as usize);
        // Every total this large has the same odds, and the cap keeps sums from overflowing.
        let total = at.turn_total.min(1 << 20) as usize;
        let (roll, hold) = match (self.variant, at.seat) {
            _ if mine < self.target && theirs < self.target => {
                let bust = 1.0 - self.replies(at.seat, theirs)[mine];
                let roll = self.race_roll(at.seat, mine, theirs, total, bust).chance;
                (roll, self.race_hold(at.seat, theirs)(mine + total))
            }
            (Variant::LastTurn, Seat::First) if mine == theirs => {
                let roll = self.tie_break_roll(total, self.tie_break / 6.0).chance;
                (roll, 1.0 - self.chase.chance(total as i64))
            }
            (Variant::LastTurn, Seat::Second) if mine <= theirs => self.last_turn(at),
            _ => return Err(Impossible::GameOver),
        };
        Ok(Odds { roll, hold: (total > 0).then_some(hold) })
    }

    fn solve(variant: Variant, target: usize) -> Self {
        let table = vec![0.0; target * target];
        let starts = [table.clone(), table];
        let mut solver = Self { variant, target, starts, chase: Chase::new(), tie_break: 0.0 };

        // After the first seat's bust, the second wins with any roll but a 1.
        let reply = |bust: f64| Estimate { chance: (5.0 + bust) / 6.0, slope: 1.0 / 6.0 };
        solver.tie_break = settle(0.5, |bust| solver.tie_break_roll(0, bust), reply).0;

        // A pair of scores depends only on itself and on pairs that have gained points.
        let mut guess = 0.5;
        for first in (0..target).rev() {
            for second in (0..target).rev() {
                let (opening, reply) = settle(
                    guess,
                    |bust| solver.race_roll(Seat::First, first, second, 0, bust),
                    |bust| solver.race_roll(Seat::Second, second, first, 0, bust),
                );
                solver.starts[Seat::First as usize][first * target + second] = opening;
                solver.starts[Seat::Second as usize][second * target + first] = reply;
                guess = opening;
            }
        }
        solver
    }

    /// The opponent's start-of-turn chances on `theirs` points, by the score that `seat` leaves.
    fn replies(&self, seat: Seat, theirs: usize) -> &[f64] {
        &self.starts[1 - seat as usize][theirs * self.target..][..self.target]
    }

    fn is_chased(&self, seat: Seat) -> bool {
        (self.variant, seat) == (Variant::LastTurn, Seat::First)
    }

    /// The chance after holding, by the new score, while the opponent is short of the target.
    fn race_hold(&self, seat: Seat, theirs: usize) -> impl Fn(usize) -> f64 {
        let (replies, chased) = (self.replies(seat, theirs), self.is_chased(seat));
        move |score| match replies.get(score) {
            Some(reply) => 1.0 - reply,
            None if chased => 1.0 - self.chase.chance((score - theirs) as i64),
            None => 1.0,
        }
    }

    /// The chance after rolling while both seats are short of the target.
    fn race_roll(
        &self,
        seat: Seat,
        mine: usize,
        theirs: usize,
        total: usize,
        bust: f64,
    ) -> Estimate {
        let safe_score = if self.is_chased(seat) { theirs + self.chase.safe_lead(bust) } else { 0 };
        roll_value(mine + total, safe_score.max(self.target), bust, self.race_hold(seat, theirs))
    }

    fn tie_break_roll(&self, total: usize, bust: f64) -> Estimate {
        let hold = |lead| 1.0 - self.chase.chance(lead as i64);
        roll_value(total, self.chase.safe_lead(bust), bust, hold)
    }

    /// The chances after rolling and after holding, for a second seat whose turn ends the game.
    fn last_turn(&self, at: Position) -> (f64, f64) {
        let stopping = |deficit: i64| match deficit {
            ..0 => 1.0,
            0 => 1.0 - self.tie_break,
            1.. => 0.0,
        };
        let behind = i64::from(at.theirs) - i64::from(at.mine);
        let deficit = behind - i64::from(at.turn_total);
        (stopping(behind) / 6.0 + self.chase.after_safe_rolls(deficit), stopping(deficit))
    }
}

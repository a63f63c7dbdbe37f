//! Pig solved the plain way, to check the solver against: sweep every state until nothing moves.
//! It shares no code and no shortcut with the solver, and knows only how a round ends.

use pigdice::solver::{Odds, Position, Seat, Variant};

/// How far past the target, or past a tied score, a turn is followed before it must hold.
const OVERSHOOT: usize = 40;

pub struct ValueIteration {
    variant: Variant,
    target: usize,
    /// By seat, mine, theirs and turn total. A tie-break is kept at the scores (target, target).
    chances: [Vec<Vec<Vec<f64>>>; 2],
}

impl ValueIteration {
    pub fn solve(variant: Variant, target: u32, precision: f64) -> Self {
        let target = target as usize;
        let mut plain = Self { variant, target, chances: Default::default() };
        let ceiling = if variant == Variant::Classic { target } else { target + OVERSHOOT };
        for seat in 0..2 {
            let totals = |mine: usize, theirs: usize| match plain.is_live(seat, mine, theirs) {
                true if seat == 0 => vec![0.0; ceiling - mine],
                true => vec![0.0; target.max(theirs + 1) - mine],
                false => Vec::new(),
            };
            let row = |mine| (0..ceiling + 6).map(|theirs| totals(mine, theirs)).collect();
            plain.chances[seat] = (0..=target).map(row).collect();
        }
        while plain.sweep() > precision {}
        plain
    }

    pub fn odds(&self, at: Position) -> Odds {
        let seat = usize::from(at.seat == Seat::Second);
        let [mine, theirs, total] = [at.mine, at.theirs, at.turn_total].map(|n| n as usize);
        Odds {
            roll: self.roll(seat, mine, theirs, total),
            hold: (total > 0).then(|| self.end_turn(seat, mine + total, theirs)),
        }
    }

    fn is_live(&self, seat: usize, mine: usize, theirs: usize) -> bool {
        let racing = mine < self.target && theirs < self.target;
        let closing = if seat == 0 { mine == theirs } else { mine <= theirs };
        racing || (self.variant == Variant::LastTurn && closing)
    }

    fn sweep(&mut self) -> f64 {
        let mut moved = 0.0_f64;
        for mine in (0..=self.target).rev() {
            for theirs in (0..self.chances[0][mine].len()).rev() {
                for seat in 0..2 {
                    for total in (0..self.chances[seat][mine][theirs].len()).rev() {
                        let mut best = self.roll(seat, mine, theirs, total);
                        if total > 0 {
                            best = best.max(self.end_turn(seat, mine + total, theirs));
                        }
                        let chance = &mut self.chances[seat][mine][theirs][total];
                        moved = moved.max((best - *chance).abs());
                        *chance = best;
                    }
                }
            }
        }
        moved
    }

    fn roll(&self, seat: usize, mine: usize, theirs: usize, total: usize) -> f64 {
        let totals = &self.chances[seat][mine][theirs];
        let chance_at = |total: usize| match totals.get(total) {
            Some(&chance) => chance,
            None => self.end_turn(seat, mine + total, theirs),
        };
        let safe: f64 = (2..=6).map(|pips| chance_at(total + pips)).sum();
        (self.end_turn(seat, mine, theirs) + safe) / 6.0
    }

    /// The chance of the seat that has just ended its turn on `mine` points.
    fn end_turn(&self, seat: usize, mine: usize, theirs: usize) -> f64 {
        let may_end = seat == 1 || self.variant == Variant::Classic;
        if !may_end || mine.max(theirs) < self.target {
            1.0 - self.chances[1 - seat][theirs][mine][0]
        } else if mine == theirs {
            1.0 - self.chances[0][self.target][self.target][0]
        } else {
            f64::from(mine > theirs)
        }
    }
}

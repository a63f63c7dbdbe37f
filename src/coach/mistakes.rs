//! The player's costly choices in a game, for less work than a whole review.

use super::PLAYER;
use crate::rules::pig::{End, Pig};
use crate::solver::{Position, Seat, Solver};

/// A cheaper move is not worth practising.
const LEAST_COST: f64 = 0.005;

/// Where the player rolled or held wrongly against the computer, each with what it cost.
pub fn mistakes(solver: &Solver, game: &Pig) -> Vec<(Position, f64)> {
    let mut at = Position { seat: Seat::Second, mine: 0, theirs: 0, turn_total: 0 };
    let mut found = Vec::new();
    for turn in game.turns() {
        if turn.seat != PLAYER {
            at.theirs += turn.banked();
            continue;
        }
        let mut judge = |at, rolled: bool| {
            let Ok(odds) = solver.odds(at) else { return };
            let cost = odds.chance() - odds.hold.filter(|_| !rolled).unwrap_or(odds.roll);
            found.extend((cost >= LEAST_COST).then_some((at, cost)));
        };
        for face in &turn.rolls {
            judge(at, true);
            at.turn_total += u32::from(face.pips());
        }
        if turn.end == End::Hold {
            judge(at, false);
        }
        (at.mine, at.turn_total) = (at.mine + turn.banked(), 0);
    }
    found
}

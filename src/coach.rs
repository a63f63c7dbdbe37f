//! Judges play by the solver's chances: hints, reasons, reviews, accuracy and habits.

mod accuracy;
pub(crate) mod bonus;
mod habit;
pub mod puzzles;
mod review;
mod why;

pub use accuracy::{Accuracy, Band, HINT_COST};
pub use habit::{Habit, Situation};
pub use review::{CostlyTurn, GoodMove, Grade, Review, Roll, Slip, review, review_seat};
pub use why::{Why, why};

use crate::rules::pig::Pig;
use crate::solver::{Odds, Position, Solver};

/// The computer always moves first.
pub const COMPUTER: usize = 0;
pub const PLAYER: usize = 1;

/// The mover's position and chances, in a two-seat game that is not over.
pub fn hint(solver: &Solver, game: &Pig) -> Option<(Position, Odds)> {
    let at = Position::of(game)?;
    Some((at, solver.odds(at).ok()?))
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::bot::host::tests::solver;
    use crate::fair::Stream;
    use crate::fair::tests::counting_seed;
    use crate::rules::pig::Action;
    use crate::solver::Choice;

    /// Games on fixed dice against a perfect opponent, by a player who `holds` as told.
    pub fn games(count: u32, holds: impl Fn(Position) -> bool) -> Vec<Pig> {
        let play = |number: u32| {
            let mut dice = Stream::new(&counting_seed(), &number.to_string());
            let mut game = Pig::new(2).unwrap();
            while let Some((at, odds)) = hint(solver(), &game) {
                let holds = match game.mover() {
                    Some(COMPUTER) => odds.best() == Choice::Hold,
                    _ => at.turn_total > 0 && holds(at),
                };
                game.apply(if holds { Action::Hold } else { Action::Roll }, &mut dice).unwrap();
            }
            game
        };
        (0..count).map(play).collect()
    }
}

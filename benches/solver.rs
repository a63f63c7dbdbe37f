//! The solver beside a plain value iteration that is run to the same precision.

#[allow(dead_code, unused_imports, reason = "only the daily five are measured")]
#[path = "../src/coach/puzzles.rs"]
mod puzzles;
#[path = "../tests/common/value_iteration.rs"]
mod value_iteration;
#[allow(dead_code, unused_imports, reason = "its tests do not run here")]
#[path = "../src/coach/why.rs"]
mod why;

use divan::{Bencher, black_box};
use pigdice::solver::{Odds, Position, Seat, Solver, Variant};
use pigdice::{rules, solver};
use value_iteration::ValueIteration;

/// The dearest decision: its pass is the longest.
const OPENING: Position = Position { seat: Seat::First, mine: 0, theirs: 0, turn_total: 2 };

fn main() {
    println!("The solution keeps {} bytes.", Solver::standard().bytes_kept());
    divan::main();
}

#[divan::bench]
fn full_solve() -> Solver {
    Solver::standard()
}

/// Stops as soon as a sweep moves nothing by 1e-9, which is less than the solver achieves.
#[divan::bench(sample_count = 5)]
fn plain_value_iteration() -> Odds {
    ValueIteration::solve(Variant::LastTurn, 100, 1e-9).odds(OPENING)
}

#[divan::bench]
fn one_decision(bencher: Bencher) {
    let solver = Solver::standard();
    bencher.bench(|| solver.odds(black_box(OPENING)));
}

/// A day's positions and their reasons, which the bot makes anew for each request.
#[divan::bench]
fn daily_five(bencher: Bencher) {
    let (solver, mut day) = (Solver::standard(), 0);
    bencher.bench_local(|| {
        day += 1;
        Vec::from_iter(puzzles::daily(&solver, day).into_iter().map(|at| why::why(&solver, at)))
    });
}
